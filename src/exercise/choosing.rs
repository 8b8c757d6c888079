//! What to set a player.

use super::round::MOST_OWN;
use crate::{
    chess::Millis,
    motif::MotifKind,
    play::ladder::Experience,
    progress::Weakness,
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

/// One who overlooks threats, hangs men or allows mates needs defences, not more attacks.
pub fn trains(theme: Theme, weakness: Weakness) -> bool {
    use ReasonKind::*;
    match weakness {
        Weakness::Allowed(ThreatIgnored | Threat) => theme.is_defence(),
        Weakness::Allowed(Mate | MateThreat | Motif(MotifKind::BackRank)) => theme == Theme::StopMate,
        Weakness::Allowed(Motif(MotifKind::Hanging)) => matches!(theme, Theme::SavePiece | Theme::Hanging),
        _ if theme.is_defence() => false,
        // A guard that walks away leaves a man to be taken.
        _ => match weakness.reason() {
            Some(ThreatIgnored | DefenderMoved | NotRecaptured) => theme == Theme::Hanging,
            Some(MateThreat) => theme.is_mate(),
            reason => reason == Some(theme.reason()),
        },
    }
}

pub fn has_puzzles(weakness: Weakness) -> bool {
    Theme::all().any(|theme| trains(theme, weakness))
}

/// The positions that are due, and the dearest of the `weaknesses` that there are puzzles for.
pub fn daily(
    deck: &Deck,
    mut weaknesses: impl Iterator<Item = Weakness>,
    now: Millis,
) -> (Vec<Moment>, Option<Weakness>) {
    let due = deck.round(now).into_iter().take(deck.due(now).count().min(MOST_OWN)).collect();
    (due, weaknesses.find(|&weakness| has_puzzles(weakness)))
}
