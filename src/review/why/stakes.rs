//! Whether the material in the two lines is what the fall in score is about.

use shakmaty::{Color, Position};

use super::continuation::{Continuation, HORIZON_PLIES, Win};
use crate::{
    chess::{Score, material_balance},
    review::chance::clamped,
};

/// Material is given as the reason only if it is worth one part in this many of the fall in score.
const MATERIAL_PARTS: i32 = 4;

/// Material that falls beyond the horizon is given as the reason only for a fall in score this great.
const ROUT_CP: i32 = 400;

/// Material that falls late and unforced is not given as the reason if it is worth this many times the fall in score.
const BAIT: i32 = 2;

/// How far a score may be from the material that is said to explain it.
const LEEWAY_CP: i32 = 200;

/// From the mover's side.
pub struct Stakes {
    fall_cp: i32,
    /// In pawns: in the line played, and in the best one.
    lost: i32,
    missed: i32,
    swing: i32,
    is_mated: bool,
}

impl Stakes {
    pub fn new(best: &Continuation, played: &Continuation) -> Stakes {
        let mover = best.after(0).turn();
        let (lost, missed) = (-played.gain(mover), best.gain(mover));
        let best_cp = clamped(best.score.seen_by(mover));
        // What the best line gives up is a sacrifice, and no loss, as far as its score makes up for it.
        let standing = material_balance(best.after(0).board(), mover);
        Stakes {
            fall_cp: best_cp - clamped(played.score.seen_by(mover)),
            lost,
            missed,
            swing: lost + missed.max((best_cp / 100 - standing).min(0)),
            is_mated: matches!(played.score.seen_by(mover), Score::Mate(..0)),
        }
    }

    /// In pawns.
    pub const fn least_gain(&self) -> i32 {
        (self.fall_cp - 1) / (100 * MATERIAL_PARTS) + 1
    }

    /// Beside a much greater sum in the other line, a stray pawn is noise.
    const fn stands_out(&self, own: i32, other: i32) -> bool {
        own > 1 || own > 0 && other < 3 && !self.is_mated
    }

    const fn is_about_material(&self) -> bool {
        self.is_mated || self.swing > 0 && self.swing >= self.least_gain()
    }

    pub const fn loss_counts(&self) -> bool {
        self.stands_out(self.lost, self.missed) && self.is_about_material()
    }

    pub const fn miss_stands_out(&self) -> bool {
        self.stands_out(self.missed, self.lost)
    }

    pub const fn miss_counts(&self) -> bool {
        self.miss_stands_out() && self.is_about_material()
    }

    /// No material is lost or missed, and the fall is moderate.
    pub const fn is_level(&self) -> bool {
        self.lost <= 0 && self.missed <= 0 && self.fall_cp < ROUT_CP
    }

    /// Whether the fall is far more than the two lines' material accounts for.
    pub fn is_beyond(&self, pawns: i32) -> bool {
        self.fall_cp > 100 * pawns.max(self.swing) + LEEWAY_CP
    }

    /// Whether the line's first gain follows from its first move, and not from a sacrifice that Stockfish fancies
    /// further on.
    pub fn is_real(&self, line: &Continuation, gainer: Color) -> bool {
        let (first, shown) = (line.first_ply(gainer), line.gain_points(gainer).first().copied().unwrap_or_default());
        let Some(&win) = line.wins(gainer, shown).first() else { return true };
        let is_bait = |win: Win| {
            let is_unforced = (first..win.ply).step_by(2).all(|ply| !line.after(ply + 1).is_check());
            win.ply > first + 2 && is_unforced && win.net * 100 > BAIT * self.fall_cp
        };
        let is_gift = (first + 1..win.ply).step_by(2).any(|ply| line.is_gift(ply))
            || self.fall_cp < 100 * win.net.min(3) && line.is_abandoned(&win);
        let balance = material_balance(line.after(shown).board(), gainer);
        let is_borne_out = clamped(line.score.seen_by(gainer)) + LEEWAY_CP >= 100 * balance.min(8);
        let is_soon = win.ply <= first + 4;
        if self.fall_cp >= ROUT_CP {
            is_borne_out && (win.ply < HORIZON_PLIES || win.net > 1) || !is_gift && is_soon
        } else {
            win.ply < HORIZON_PLIES && !is_gift && !is_bait(win) && (is_borne_out || is_soon)
        }
    }
}
