//! Entering a game from a scoresheet.

use std::ops::Range;

use shakmaty::{Chess, Move, Position};

use super::{
    Fetched, GameRecord, Kind, Transaction,
    analysis::{self, Analysis},
    deleting, games,
};
use crate::chess::{
    Game, PieceLetters,
    pgn::{MoveError, read_move},
    tree::as_written,
};

/// Where a backup's unfinished entry or correction goes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Place {
    /// The device has it already, or has finished it.
    Nowhere,
    Scoresheet,
    /// Other work is in its way, so it waits in the trash.
    Aside,
}

impl Place {
    /// `own` is on the device's sheet, and `saved` is the library's game with the id of `theirs`.
    pub fn of_entry(theirs: &GameRecord, own: Option<&GameRecord>, saved: Option<&GameRecord>) -> Place {
        if own.into_iter().chain(saved).any(|here| here.continues(theirs)) {
            Place::Nowhere
        } else if saved.is_none() && own.is_none_or(|own| own.sheet.game.plies() == 0 || theirs.continues(own)) {
            Place::Scoresheet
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
            None => Place::Scoresheet,
        }
    }
}

/// Stores a corrected game. Its analysis follows the moves that stayed.
pub(super) fn correct(transaction: &mut Transaction, record: &GameRecord) -> Fetched {
    let key = Analysis::key(record.id);
    let (old, notes) = (games::load(transaction, record.id)?, transaction.load::<Analysis>(&key)?);
    if let Some(old) = old.as_ref().ok().filter(|old| games::is_correction(old, record)) {
        deleting::trash_uncorrected(transaction, old)?;
    }
    games::keep(transaction, record)?;
    match (old, notes) {
        (Ok(old), Ok(notes)) if old.sheet.game != record.sheet.game => {
            let tree = analysis::tree(&old, Some(&notes)).corrected(&record.sheet.game);
            transaction.put_unless(key, &Analysis { updated: notes.updated, ..Analysis::of(&tree) }, |_| false)
        }
        _ => Ok(()),
    }
}

/// Puts `chosen` in the place of the moves in `plies` (from 0), and keeps the later moves for as long as
/// they are legal as written. Gives the number of those that had to go.
pub fn splice(game: &mut Game, plies: Range<usize>, chosen: &[Move]) -> usize {
    let old = game.clone();
    game.truncate(plies.start);
    if chosen.iter().any(|&next| game.play(next).is_err()) {
        return old.plies().saturating_sub(plies.end);
    }
    for (ply, &next) in old.moves().iter().enumerate().skip(plies.end) {
        if as_written(old.position_at(ply), next, game.position()).is_none_or(|same| game.play(same).is_err()) {
            return old.plies() - ply;
        }
    }
    0
}

/// What a line of typing comes to.
#[derive(Debug, Default, PartialEq)]
pub struct TypedMoves {
    pub moves: Vec<Move>,
    /// Why the next word is no move, and the text from that word on.
    pub fault: Option<(MoveError, String)>,
}

impl TypedMoves {
    /// Reads one move or several, with or without their numbers.
    pub fn read(start: &Chess, typed: &str, letters: PieceLetters) -> TypedMoves {
        let words: Vec<_> =
            typed.split([' ', ',', '\t', '\n']).map(without_number).filter(|it| !it.is_empty()).collect();
        let (mut position, mut read) = (start.clone(), TypedMoves::default());
        for (index, word) in words.iter().enumerate() {
            match read_move(&position, word, letters) {
                Ok(next) => {
                    position.play_unchecked(next);
                    read.moves.push(next);
                }
                Err(error) => {
                    read.fault = Some((error, words[index..].join(" ")));
                    break;
                }
            }
        }
        // One move may have a space in it.
        match read_move(start, typed.trim(), letters) {
            Ok(only) if read.fault.is_some() => TypedMoves { moves: vec![only], fault: None },
            _ => read,
        }
    }
}

fn without_number(word: &str) -> &str {
    let rest = word.trim_start_matches(|ch: char| ch.is_ascii_digit());
    if rest.is_empty() || rest.starts_with(['.', '…']) { rest.trim_start_matches(['.', '…']) } else { word }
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
    fn a_later_move_stays_though_another_knight_square_makes_it() {
        let mut entered = game("", "e4 c6 d4 d5 Nd2 dxe4 Nxe4 Nf6 Qd3 e5 dxe5 Qa5+");
        let chosen = parse_uci(entered.position_at(4), "b1c3").unwrap();
        assert_eq!(splice(&mut entered, 4..5, &[chosen]), 0);
        assert_eq!(entered, game("", "e4 c6 d4 d5 Nc3 dxe4 Nxe4 Nf6 Qd3 e5 dxe5 Qa5+"));
    }

    #[test]
    fn several_moves_are_typed_at_once_as_far_as_they_are_legal() {
        let before = game("", "e4 e6");
        for (typed, sans, left) in [
            ("d4 Sf6 Ld3", "d4 Nf6 Bd3", None),
            (" 2.d4 2… Sf6, 3. Ld3 Le7 4 Sf3 0-0", "d4 Nf6 Bd3 Be7 Nf3 O-O", None),
            ("d4 Sf3 Ld3", "d4", Some("Sf3 Ld3")),
            ("", "", None),
        ] {
            let read = TypedMoves::read(before.position(), typed, PieceLetters::NORWEGIAN);
            assert_eq!(before.after(&read.moves).unwrap(), game("", format!("e4 e6 {sans}").trim()), "{typed}");
            assert_eq!(read.fault, left.map(|left| (MoveError::Illegal, left.to_owned())));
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
