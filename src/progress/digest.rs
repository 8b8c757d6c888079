//! What one finished review adds to the figures. It is stored, since explaining the errors is slow.

use serde::{Deserialize, Serialize};
use shakmaty::{ByColor, Chess, Color, Position};

use crate::{
    chess::serde_side,
    review::{
        Mark, Review,
        why::{Branch, ReasonKind, Why},
    },
};

const OPENING_MOVES: u32 = 10;
/// Not counting kings and pawns.
const ENDGAME_PIECES: usize = 6;

/// Under this part of the starting time is little time.
const LITTLE_TIME: u32 = 10;
/// A move that takes under this part of it is quick: 4 s in a game of ten minutes.
const QUICK: u32 = 150;
/// With more on the clock, the game is played by correspondence.
const LONGEST_SECONDS: u32 = 3 * 60 * 60;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum GamePhase {
    Opening,
    Middlegame,
    Endgame,
}

impl GamePhase {
    pub fn of(position: &Chess) -> GamePhase {
        let board = position.board();
        if (board.sliders() | board.knights()).count() <= ENDGAME_PIECES {
            GamePhase::Endgame
        } else if position.fullmoves().get() <= OPENING_MOVES {
            GamePhase::Opening
        } else {
            GamePhase::Middlegame
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum TimeUse {
    LittleTime,
    Quick,
    Unhurried,
}

/// In seconds.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Clocks {
    /// What the mover had after each move.
    pub left: Vec<Option<u32>>,
    pub increment: u32,
}

impl Clocks {
    pub fn pace(&self, ply: usize) -> Option<TimeUse> {
        let left = |ply: usize| self.left.get(ply).copied().flatten();
        let start = left(ply % 2).filter(|&start| start <= LONGEST_SECONDS)?;
        let before = left(ply.checked_sub(2)?)?;
        let spent = before.saturating_add(self.increment).saturating_sub(left(ply)?);
        Some(if before.saturating_mul(LITTLE_TIME) < start {
            TimeUse::LittleTime
        } else if spent.saturating_mul(QUICK) < start {
            TimeUse::Quick
        } else {
            TimeUse::Unhurried
        })
    }
}

/// Mistakes and blunders among some moves.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct ErrorRate {
    pub errors: u32,
    pub moves: u32,
}

impl ErrorRate {
    pub const fn add(&mut self, other: ErrorRate) {
        self.errors = self.errors.saturating_add(other.errors);
        self.moves = self.moves.saturating_add(other.moves);
    }

    pub fn share(self) -> f64 {
        f64::from(self.errors) / f64::from(self.moves.max(1))
    }
}

/// One error that has a reason.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Cost {
    pub reason: ReasonKind,
    /// The chance was the player's own, and was let go.
    pub is_missed: bool,
    /// Points of win chance.
    pub loss: u8,
}

/// One side's moves.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct SideDigest {
    pub blunders: u32,
    /// By [`GamePhase`].
    pub phases: [ErrorRate; 3],
    /// By [`TimeUse`], after the opening, where everyone is quick.
    pub paces: [ErrorRate; 3],
    pub costs: Vec<Cost>,
}

/// Of both sides, since the player may name their side later.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Digest(#[serde(with = "serde_side::both")] ByColor<SideDigest>);

impl Digest {
    pub fn of(review: &Review, clocks: &Clocks) -> Digest {
        let mut digest = Digest::default();
        for ply in 0..review.game().plies() {
            let (position, mark) = (review.game().position_at(ply), review.mark(ply));
            let record = &mut digest.0[position.turn()];
            let (phase, is_error) = (GamePhase::of(position), mark >= Some(Mark::Mistake));
            let one = ErrorRate { errors: is_error.into(), moves: 1 };
            record.blunders += u32::from(mark == Some(Mark::Blunder));
            record.phases[phase as usize].add(one);
            if let Some(pace) = clocks.pace(ply).filter(|_| phase != GamePhase::Opening) {
                record.paces[pace as usize].add(one);
            }
            let Some(moment) = is_error.then(|| review.moment(ply)).flatten() else { continue };
            let (why, loss) = (Why::of(&moment), moment.pair().loss().round() as u8);
            let reason = why.cause().filter(|reason| reason.is_instructive());
            let shows = |branch| why.reading(branch).reasons.first().map(|it| it.fact.kind()) == reason;
            let is_missed = shows(Branch::Best) && (why.point() == Branch::Best || !shows(Branch::Played));
            record.costs.extend(reason.map(|reason| Cost { reason, is_missed, loss }));
        }
        digest
    }

    pub fn has(&self, reason: ReasonKind) -> bool {
        self.0.iter().flat_map(|record| &record.costs).any(|cost| cost.reason == reason)
    }

    pub fn into_side(self, side: Color) -> SideDigest {
        let ByColor { white, black } = self.0;
        side.fold_wb(white, black)
    }
}
