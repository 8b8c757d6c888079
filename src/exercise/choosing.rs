//! What to set a player.

use super::round::MOST_OWN;
use crate::{
    chess::Millis,
    play::ladder::Experience,
    puzzles::{Difficulty, Theme},
    review::{Moment, practice::Deck, why::ReasonKind},
};

/// Where the level begins, by the answer to Home's question.
pub fn starting_skill(experience: Option<Experience>) -> Difficulty {
    Difficulty(match experience {
        Some(Experience::New) => 60,
        Some(Experience::KnowsTheRules) | None => 110,
        Some(Experience::PlaysALot) => 190,
    })
}

/// The positions that are due, and the dearest of the `weaknesses` that there are puzzles for.
pub fn daily(
    deck: &Deck,
    mut weaknesses: impl Iterator<Item = ReasonKind>,
    now: Millis,
) -> (Vec<Moment>, Option<ReasonKind>) {
    let due = deck.round(now).into_iter().take(deck.due(now).count().min(MOST_OWN)).collect();
    (due, weaknesses.find(|&reason| Theme::any_trains(reason)))
}
