//! The end of a game, without its beginning.

use serde::{Deserialize, Serialize};
use shakmaty::{Chess, Move, Position};

use super::{Game, IllegalMove, Verdict};

/// A game's last position, with as much of the way there as a repetition can reach. Its moves do not fit the
/// game's own start, which is why it is not a [`Game`].
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(transparent)]
pub struct Tail(Game);

impl Tail {
    pub fn of(game: &Game) -> Tail {
        // One ply more, so that the board can show the last move.
        Tail(game.since(game.plies().saturating_sub(game.position().halfmoves() as usize + 1)))
    }

    pub fn position(&self) -> &Chess {
        self.0.position()
    }

    /// The last move, and the position that it was played in.
    pub fn last_step(&self) -> Option<(&Chess, Move)> {
        Some((self.0.position_at(self.0.plies().checked_sub(1)?), *self.0.moves().last()?))
    }

    pub fn verdict(&self) -> Option<Verdict> {
        self.0.verdict()
    }

    pub fn after(&self, moves: &[Move]) -> Result<Tail, IllegalMove> {
        self.0.after(moves).map(Tail)
    }

    /// Another game than the one it was cut from, with a start of its own: for an engine, or a board that stands alone.
    pub fn detached(self) -> Game {
        self.0
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;
    use crate::{
        chess::Ending,
        testing::{any_game, game, seeded},
    };

    #[test]
    fn a_repetition_counts_the_positions_before_the_cut() {
        let whole = game("", "e4 e5 Nf3 Nf6 Ng1 Ng8 Nf3 Nf6 Ng1 Ng8");
        let tail = Tail::of(&whole.up_to(8));
        assert_eq!(tail.after(&whole.moves()[8..]).unwrap().verdict(), Some(Verdict::draw(Ending::Repetition)));
        assert_eq!(Game::default().after(tail.detached().moves()), Err(IllegalMove));
    }

    proptest! {
        #![proptest_config(seeded(32))]
        #[test]
        fn a_tail_ends_as_its_game_does(game in any_game(120)) {
            let tail = Tail::of(&game);
            prop_assert_eq!((tail.position(), tail.verdict()), (game.position(), game.verdict()));
            prop_assert_eq!(tail.last_step().map(|(_, last)| last), game.moves().last().copied());
        }
    }
}
