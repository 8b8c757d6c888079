//! Which Ole is played, and on what terms.

use std::fmt;

use serde::{Deserialize, Serialize};
use shakmaty::{ByColor, Chess, Color, FromSetup, Position, Square};
use thiserror::Error;

/// 3 to 12.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(into = "u8", try_from = "u8")]
pub struct Age(u8);

impl Age {
    pub const YOUNGEST: Age = Age(3);
    pub const OLDEST: Age = Age(12);

    pub fn new(years: u8) -> Option<Age> {
        (Age::YOUNGEST.0..=Age::OLDEST.0).contains(&years).then_some(Age(years))
    }

    pub fn all() -> impl DoubleEndedIterator<Item = Age> {
        (Age::YOUNGEST.0..=Age::OLDEST.0).map(Age)
    }

    pub const fn years(self) -> u8 {
        self.0
    }
}

impl From<Age> for u8 {
    fn from(age: Age) -> u8 {
        age.0
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Error)]
#[error("an age is 3 to 12")]
pub struct InvalidAge;

impl TryFrom<u8> for Age {
    type Error = InvalidAge;

    fn try_from(years: u8) -> Result<Age, InvalidAge> {
        Age::new(years).ok_or(InvalidAge)
    }
}

impl fmt::Display for Age {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}

/// The piece that Ole, or the stronger of two people, plays without.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Odds {
    Queen,
    Rook,
}

impl Odds {
    pub fn start(self, giver: Color) -> Chess {
        Odds::start_without(ByColor::new_with(|side| (side == giver).then_some(self)))
    }

    pub fn start_without(odds: ByColor<Option<Odds>>) -> Chess {
        let mut setup = Chess::new().to_setup(shakmaty::EnPassantMode::Legal);
        for square in Color::ALL.into_iter().filter_map(|giver| Some(odds[giver]?.square(giver))) {
            setup.board.discard_piece_at(square);
            setup.castling_rights.discard(square);
        }
        Chess::from_setup(setup, shakmaty::CastlingMode::Standard).unwrap_or_default()
    }

    /// What each side is without, if `start` is otherwise the usual one.
    pub fn given_in(start: &Chess) -> Option<ByColor<Option<Odds>>> {
        let is_missing = |odds: Odds, giver| !start.board().occupied().contains(odds.square(giver));
        let odds = ByColor::new_with(|giver| [Odds::Queen, Odds::Rook].into_iter().find(|&it| is_missing(it, giver)));
        (Odds::start_without(odds) == *start).then_some(odds)
    }

    /// By custom the rook that goes is the queen's.
    fn square(self, giver: Color) -> Square {
        match self {
            Odds::Queen => giver.fold_wb(Square::D1, Square::D8),
            Odds::Rook => giver.fold_wb(Square::A1, Square::A8),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::chess::to_fen;

    #[test]
    fn odds_take_the_piece_and_its_castling_right() {
        assert_eq!(to_fen(&Odds::Rook.start(Color::Black)), "1nbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQk - 0 1");
        assert_eq!(
            to_fen(&Odds::Queen.start(Color::White)),
            "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNB1KBNR w KQkq - 0 1"
        );
    }
}
