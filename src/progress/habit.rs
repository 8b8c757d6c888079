//! Where the player keeps going wrong early: the same marked move in the same position.

use std::{cmp::Reverse, collections::BTreeMap};

use serde::{Deserialize, Serialize};
use shakmaty::{Color, Move};

use crate::{
    chess::{Game, parse_uci, polyglot_key, to_uci, to_uci_line},
    review::{Mark, Review},
};

/// The first 15 moves.
const EARLY_PLIES: usize = 30;
const FEWEST_GAMES: usize = 2;

/// A marked move. It is kept as text, since only the few that repeat are ever played through.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(super) struct EarlyError {
    position: u64,
    /// The moves before it.
    way: String,
    played: String,
    better: String,
    mark: Mark,
}

impl EarlyError {
    pub(super) fn of(review: &Review, ply: usize) -> Option<EarlyError> {
        let game = review.game();
        let mark = (ply < EARLY_PLIES && game.has_standard_start()).then(|| review.mark(ply))??;
        let (&played, way) = game.moves().get(..=ply)?.split_last()?;
        Some(EarlyError {
            position: polyglot_key(game.position_at(ply)),
            way: to_uci_line(way),
            played: to_uci(played),
            better: to_uci(*review.better_line(ply)?.moves.first()?),
            mark,
        })
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Habit {
    pub side: Color,
    /// How the latest of the games came there.
    pub way: Game,
    pub played: Move,
    pub better: Move,
    /// The mildest that the reviews gave it.
    pub mark: Mark,
    pub games: usize,
}

impl Habit {
    /// Each game's errors, the oldest game first. The most frequent comes first, and of those the worst.
    pub(super) fn among<'a>(games: impl Iterator<Item = (Color, &'a [EarlyError])>) -> Vec<Habit> {
        let mut met = BTreeMap::<_, Vec<_>>::new();
        for (number, (side, errors)) in games.enumerate() {
            errors.iter().for_each(|it| met.entry((it.position, &it.played)).or_default().push((number, side, it)));
        }
        let habit = |mut times: Vec<(usize, Color, &EarlyError)>| {
            times.dedup_by_key(|(number, ..)| *number);
            let (&(_, side, latest), mut way) =
                (times.last().filter(|_| times.len() >= FEWEST_GAMES)?, Game::default());
            latest.way.split_whitespace().try_for_each(|uci| way.play_uci(uci).map(drop)).ok()?;
            let [played, better] = [&latest.played, &latest.better].map(|uci| parse_uci(way.position(), uci));
            let mark = times.iter().map(|(.., error)| error.mark).min()?;
            Some(Habit { side, way, played: played?, better: better?, mark, games: times.len() })
        };
        let mut habits = Vec::from_iter(met.into_values().filter_map(habit));
        habits.sort_by_key(|habit| Reverse((habit.games, habit.mark)));
        habits
    }
}

#[cfg(test)]
mod tests {
    use serde_json::json;

    use super::*;
    use crate::testing::game;

    /// The errors of a game in which White's last move alone is a blunder, and a3 was better.
    fn errors(sans: &str) -> Vec<EarlyError> {
        let game = game("", sans);
        let search = |ply: usize| match game.plies() - ply {
            0 => "-500 h7h6".to_owned(),
            1 => "0 a2a3".to_owned(),
            _ => format!("0 {}", to_uci(game.moves()[ply])),
        };
        let searches = Vec::from_iter((0..=game.plies()).map(|ply| vec![search(ply); 3].join(";")));
        let review: Review = serde_json::from_value(json!({ "game": game, "searches": searches })).unwrap();
        (0..game.plies()).filter_map(|ply| EarlyError::of(&review, ply)).collect()
    }

    #[test]
    fn a_habit_is_one_move_in_one_position_in_two_games() {
        let habits = |games: &[Vec<EarlyError>]| Habit::among(games.iter().map(|errors| (Color::White, &errors[..])));
        let [first, transposed, other_move, other_position] =
            ["e4 e5 Nf3 Nc6 Nxe5", "Nf3 Nc6 e4 e5 Nxe5", "e4 e5 Nf3 Nc6 Ba6", "e4 e5 Nf3 d6 Nxe5"].map(errors);
        let twice_in_one = [first.clone(), first.clone()].concat();
        assert_eq!(habits(&[twice_in_one, other_move.clone(), other_position]), []);
        let [habit] = &habits(&[first, other_move, transposed])[..] else { panic!("one habit") };
        assert_eq!((&habit.way, habit.games, habit.mark), (&game("", "Nf3 Nc6 e4 e5"), 2, Mark::Blunder));
        assert_eq!([habit.played, habit.better].map(to_uci), ["f3e5", "a2a3"]);
    }
}
