//! How a game ended, and who won.

use serde::{Deserialize, Serialize};
use shakmaty::{Chess, Color, KnownOutcome, Position};

use super::serde_side;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Ending {
    Checkmate,
    Stalemate,
    FiftyMoves,
    Repetition,
    InsufficientMaterial,
    Resignation,
    /// A draw when the other side lacks mating material.
    Timeout,
    Agreement,
    /// The result came from a file or a scoresheet, which does not say why.
    Unstated,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Verdict {
    #[serde(with = "serde_side::optional")]
    pub winner: Option<Color>,
    pub ending: Ending,
}

impl Verdict {
    pub const fn win(winner: Color, ending: Ending) -> Verdict {
        Verdict { winner: Some(winner), ending }
    }

    pub const fn draw(ending: Ending) -> Verdict {
        Verdict { winner: None, ending }
    }

    /// Running out of time loses, unless no series of legal moves lets the other side mate.
    pub fn out_of_time(flagged: Color, position: &Chess) -> Verdict {
        let can_mate = !position.has_insufficient_material(!flagged);
        Verdict { winner: can_mate.then_some(!flagged), ending: Ending::Timeout }
    }

    /// Whether a game of this length was given up by a side that had not moved. On this device that counts as
    /// no game.
    pub fn is_abort(self, plies: usize) -> bool {
        self.ending == Ending::Resignation && plies <= usize::from(self.winner == Some(Color::White))
    }

    /// `1-0`, `0-1` or `1/2-1/2`.
    pub const fn result(self) -> &'static str {
        KnownOutcome::from_winner(self.winner).as_str()
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::testing::position;

    #[test]
    fn a_flag_loses_only_to_mating_material() {
        let bare_king = position("8/8/8/4k3/4p3/8/4K3/8 b");
        assert_eq!(Verdict::out_of_time(Color::Black, &bare_king).result(), "1/2-1/2");
        let knight_against_pawn = position("8/8/8/4k3/4p3/4N3/4K3/8 b");
        assert_eq!(Verdict::out_of_time(Color::Black, &knight_against_pawn).result(), "1-0");
    }
}
