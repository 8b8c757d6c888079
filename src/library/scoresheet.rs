//! Entering a game from a scoresheet.

use std::ops::Range;

use serde::{Deserialize, Serialize};
use shakmaty::{Move, Position};

use super::GameRecord;
use crate::chess::{Game, squares_of};

/// The game that is being entered.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Scoresheet(pub GameRecord);

/// Saved games as they stand while they are being corrected.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Corrections(pub Vec<GameRecord>);

/// Where a backup's unfinished entry or correction goes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Place {
    /// The device has it already, or has finished it.
    Nowhere,
    Sheet,
    /// Other work is in its way, so it waits in the trash.
    Aside,
}

impl Place {
    /// `own` is on the device's sheet, and `saved` is the library's game with the id of `theirs`.
    pub fn of_entry(theirs: &GameRecord, own: &GameRecord, saved: Option<&GameRecord>) -> Place {
        let holds = |longer: &GameRecord, shorter: &GameRecord| {
            longer.id == shorter.id && longer.sheet.game.moves().starts_with(shorter.sheet.game.moves())
        };
        if holds(own, theirs) || saved.is_some_and(|saved| holds(saved, theirs)) {
            Place::Nowhere
        } else if saved.is_none() && (own.sheet.game.plies() == 0 || holds(theirs, own)) {
            Place::Sheet
        } else {
            Place::Aside
        }
    }

    /// `own` is the device's correction of the same game. One that has been saved since counts as the later.
    pub fn of_correction(theirs: &GameRecord, own: Option<&GameRecord>, saved: Option<&GameRecord>) -> Place {
        match own {
            _ if saved.is_none_or(|saved| saved.updated > theirs.updated) => Place::Nowhere,
            Some(own) if own == theirs => Place::Nowhere,
            Some(_) => Place::Aside,
            None => Place::Sheet,
        }
    }
}

/// Puts `chosen` in the place of the moves in `plies` (from 0), and keeps the later moves for as long as
/// they stay legal. Gives the number of those that had to go.
pub fn splice(game: &mut Game, plies: Range<usize>, chosen: &[Move]) -> usize {
    let later = game.moves().get(plies.end..).unwrap_or_default().to_vec();
    game.truncate(plies.start);
    if chosen.iter().any(|&next| game.play(next).is_err()) {
        return later.len();
    }
    // What a move takes may have changed, but not which piece goes where.
    let written = |played: Move| (played.role(), squares_of(played), played.promotion());
    for (kept, &next) in later.iter().enumerate() {
        let legal = game.position().legal_moves();
        if legal.into_iter().find(|&same| written(same) == written(next)).is_none_or(|same| game.play(same).is_err()) {
            return later.len() - kept;
        }
    }
    0
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{chess::parse_uci, testing::game};

    #[test]
    fn a_correction_keeps_the_later_moves_that_still_fit() {
        for (ply, uci, expected, dropped) in [
            (1, "c7c5", "e4 c5 Nf3 Nc6 Bb5 a6", 0),
            (0, "d2d4", "d4 e5 Nf3 Nc6", 2),
            (5, "g8f6", "e4 e5 Nf3 Nc6 Bb5 Nf6", 0),
            (6, "b5a4", "e4 e5 Nf3 Nc6 Bb5 a6 Ba4", 0),
        ] {
            let mut entered = game("", "e4 e5 Nf3 Nc6 Bb5 a6");
            let chosen = parse_uci(entered.position_at(ply), uci).unwrap();
            assert_eq!(splice(&mut entered, ply..ply + 1, &[chosen]), dropped);
            assert_eq!(entered, game("", expected));
        }
    }

    #[test]
    fn a_missed_pair_goes_in_before_either_sides_move() {
        let whole = game("", "e4 e5 Nf3 Nc6 Bb5 a6 Ba4");
        for (entered, ply) in [("e4 e5 Bb5 a6 Ba4", 2), ("e4 Nc6 Bb5 a6 Ba4", 1)] {
            let mut entered = game("", entered);
            assert_eq!(splice(&mut entered, ply..ply, &whole.moves()[ply..ply + 2]), 0);
            assert_eq!(entered, whole);
        }
    }
}
