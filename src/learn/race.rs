//! The pawn race. The first to reach the far side, or to take all the other's pawns, wins.

use fastrand::Rng;
use shakmaty::Color;

use super::{Scene, Step};

const WON: i32 = 1_000;
/// Black sees its own move and the answer to it: it takes what it is given, and can be outrun.
pub(super) const DEPTH: u8 = 2;

pub(super) fn has_won(scene: &Scene, side: Color) -> bool {
    (scene.board.queens() & scene.board.by_color(side)).any() || scene.board.by_color(!side).is_empty()
}

/// Any of the moves that look best, `depth` plies ahead.
pub(super) fn choose(scene: &Scene, side: Color, depth: u8, rng: &mut Rng) -> Option<Step> {
    scene.steps(side).max_by_key(|&step| (-score(&scene.after(step), !side, depth - 1), rng.u16(..)))
}

/// For `side`, which is to move.
fn score(scene: &Scene, side: Color, depth: u8) -> i32 {
    // A pawn on the seventh is all but through.
    let strength = |side: Color| -> i32 {
        scene
            .board
            .by_color(side)
            .into_iter()
            .map(|pawn| 20 + [0, 0, 0, 0, 1, 4, 30, 0][side.relative_rank(pawn.rank()) as usize])
            .sum()
    };
    match depth {
        _ if has_won(scene, !side) => -WON - i32::from(depth),
        0 => strength(side) - strength(!side),
        _ => scene.steps(side).map(|step| -score(&scene.after(step), !side, depth - 1)).max().unwrap_or(0),
    }
}
