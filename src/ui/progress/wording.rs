//! Findings in words.

use crate::{
    chess::{Speed, pgn::Date},
    play::Player,
    progress::{Among, Evidence, FollowUp, Played, Proportion, Weakness},
    ui::{
        explaining::reason_name,
        library::date_text,
        words::{opening_name, player_name, side_key},
    },
};

pub fn weakness_name(weakness: Weakness) -> String {
    match weakness {
        Weakness::Allowed(reason) => reason_name(reason),
        Weakness::Missed(reason) => t!("finding-name-missed", reason = reason_name(reason)),
        Weakness::Colour(side) => t!("progress-with", side = side_key(side)),
        Weakness::Opening(side, family) => {
            t!("progress-opening-with", opening = opening_name(family), side = side_key(side))
        }
        Weakness::Defeat(_) | Weakness::Phase(_) | Weakness::Haste => t!("finding-name", what = weakness.to_string()),
    }
}

pub fn speed_name(speed: Speed) -> String {
    t!("progress-speed", speed = speed.name())
}

/// «Mot Per, 3. mars 2025».
pub fn game_name(opponent: &Player, date: Option<Date>) -> String {
    let against = (*opponent != Player::UNNAMED).then(|| player_name(opponent, shakmaty::Color::White, None));
    let parts = against
        .map(|name| t!("progress-against", name = name))
        .into_iter()
        .chain(date.map(|date| date_text(date).replace(' ', "\u{a0}")));
    parts.collect::<Vec<_>>().join(", ")
}

/// «14 av 31 tap».
pub fn counted(Proportion { count, of }: Proportion, among: Among) -> String {
    let among = match among {
        Among::Losses if of == 1 => "loss",
        Among::Games | Among::Unwon if of == 1 => "game",
        Among::Losses => "losses",
        Among::Unwon => "unwon",
        Among::Games => "games",
        Among::Moves => "moves",
    };
    t!("finding-count", count = count, of = of, among = among)
}

pub fn sentence(evidence: &Evidence) -> String {
    let (count, what) = (counted(evidence.count, evidence.among), evidence.weakness.to_string());
    let baseline = evidence.baseline.unwrap_or_default();
    let other = t!("finding-out-of", count = baseline.count, of = baseline.of);
    match evidence.weakness {
        Weakness::Allowed(reason) if evidence.already_lost > 0 => {
            t!("finding-already-lost", count = count, what = reason.name(), lost = evidence.already_lost)
        }
        Weakness::Allowed(reason) => t!("finding-allowed", count = count, what = reason.name()),
        Weakness::Missed(reason) => t!("finding-missed", count = count, what = reason.name()),
        Weakness::Defeat(_) => t!("finding-defeat", count = count, what = what),
        Weakness::Phase(_) => t!("finding-phase", count = count, other = other, what = what),
        Weakness::Haste => t!("finding-haste", count = count, other = other),
        Weakness::Colour(side) => t!("finding-colour", count = count, other = other, side = side_key(side)),
        Weakness::Opening(side, family) => {
            t!("finding-opening", count = count, other = other, side = side_key(side), opening = opening_name(family))
        }
    }
}

pub fn follow_up(weakness: Weakness, later: FollowUp) -> String {
    let [since, before] = [later.since, later.before].map(|it| counted(it, weakness.unit()));
    match (later.is_rarer, later.is_early()) {
        (true, _) => t!("finding-rarer", since = since, before = before),
        (false, true) => t!("finding-too-early", since = since),
        (false, false) => t!("finding-not-rarer", since = since),
    }
}

/// How many reviewed games a figure rests on, and how many of them quickly.
pub fn basis(games: &[Played]) -> String {
    let reviewed = || games.iter().filter(|game| game.digest.is_some());
    match (reviewed().count(), reviewed().filter(|game| game.is_quick).count()) {
        (count, 0) => t!("progress-from-reviewed", count = count),
        (count, quick) if quick == count => t!("progress-from-quick", count = count),
        (count, quick) => t!("progress-from-both", count = count, quick = quick),
    }
}
