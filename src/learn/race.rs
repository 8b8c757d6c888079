//! The small games. The first to get a pawn to the far side, or to take all the other's men, wins.

use fastrand::Rng;
use shakmaty::{Bitboard, Color};

use super::{Scene, Step};

const WON: i32 = 1_000;
/// Black sees its own move and the answer to it: it takes what it is given, and can be outrun.
pub(super) const DEPTH: u8 = 2;

pub(super) fn wins(scene: &Scene, step: Step) -> bool {
    let board = &scene.board;
    let takes_the_last =
        scene.victim(step).is_some_and(|victim| [board.white(), board.black()].contains(&victim.into()));
    takes_the_last || board.pawns().contains(step.from) && Bitboard::BACKRANKS.contains(step.to)
}

/// Any of the moves that look best, `depth` plies ahead.
pub(super) fn choose(scene: &Scene, side: Color, depth: u8, rng: &mut Rng) -> Option<Step> {
    scene.steps(side).max_by_key(|&step| (score(scene, step, side, depth), rng.u16(..)))
}

/// Of `side`'s step, for `side`.
fn score(scene: &Scene, step: Step, side: Color, depth: u8) -> i32 {
    if wins(scene, step) {
        return WON + i32::from(depth);
    }
    let after = scene.after(step);
    // A pawn on the seventh is all but through. A piece is never lost without the game, so it needs no price.
    let strength = |side: Color| -> i32 {
        let pawns = (after.board.by_color(side) & after.board.pawns()).into_iter();
        pawns.map(|pawn| 20 + [0, 0, 0, 0, 1, 4, 30, 0][side.relative_rank(pawn.rank()) as usize]).sum()
    };
    match depth {
        ..=1 => strength(side) - strength(!side),
        _ => -after.steps(!side).map(|reply| score(&after, reply, !side, depth - 1)).max().unwrap_or(0),
    }
}
