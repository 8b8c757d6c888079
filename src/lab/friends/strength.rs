//! `tools/lab friends`: the matches that place the friends, and the ratings that follow from them.

use std::fs;

use super::{Contestant, contestant::ENDINGS, weights_checksum};
use crate::{
    friends::{
        Friend,
        measured::{FriendMatch, FriendRating, MatchScore, Strengths},
    },
    lab::{
        Result, json_lines,
        ladder::{Series, estimate},
    },
    ole::{Age, ladder::Ladder},
};

const PATH: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/measurements/friends.json");

/// Games without Stockfish cost next to nothing.
const GAMES: u32 = 1_000;
const GAMES_AGAINST_OLE: u32 = 200;
const GAMES_OF_AN_ENDING: u32 = 100;
/// The friends who are expected to win a won ending.
const ENDINGS_FROM: u8 = 8;

/// Outside these scores, a match says little more than who is stronger.
const TELLING: std::ops::RangeInclusive<f64> = 5.0..=95.0;

/// The ages that a friend is measured against: those nearest to it.
fn oles(friend: Friend) -> impl Iterator<Item = Age> {
    let years: &[u8] = match friend.number() {
        ..=4 => &[3],
        5 | 6 => &[3, 4],
        7 => &[4, 5],
        _ => &[5, 6],
    };
    years.iter().copied().filter_map(Age::new)
}

fn pairs() -> impl Iterator<Item = (Friend, Contestant)> {
    Friend::all().flat_map(|friend| {
        let below = Friend::new(friend.number() - 1).map(Contestant::Friend);
        let scripted = [Contestant::Beginner, Contestant::BareKing];
        let endings = ENDINGS.map(Contestant::Defender).into_iter().filter(move |_| friend.number() >= ENDINGS_FROM);
        let others = below.into_iter().chain(scripted).chain(oles(friend).map(Contestant::Ole)).chain(endings);
        others.map(move |other| (friend, other))
    })
}

fn settings(friend: Friend, other: Contestant) -> String {
    format!("{} | {}", friend.setting(), other.settings())
}

fn series(tally: MatchScore, opponent: f64) -> Series {
    let games = f64::from(tally.games());
    Series { opponent, games, points: tally.score() * games / 100.0 }
}

/// From the matches against Ole where they tell, and else from the friend above, whose margin is then added.
fn ratings(strengths: &Strengths) -> Vec<FriendRating> {
    let ladder = Ladder::published();
    let mut ratings: Vec<FriendRating> = Vec::new();
    for friend in Friend::all().rev() {
        let against = |age| {
            let tally = strengths.against(friend, &Contestant::Ole(age).to_string())?;
            TELLING.contains(&tally.score()).then_some(series(tally, ladder.elo(age)?.into()))
        };
        let chained = || {
            let above = ratings.last()?;
            let (lead, margin) = estimate(&[series(strengths.step(above.friend)?, 0.0)])?;
            Some((f64::from(above.elo) - lead, margin.hypot(above.margin.into())))
        };
        let found = estimate(&oles(friend).filter_map(against).collect::<Vec<_>>()).or_else(chained);
        ratings.extend(found.map(|(elo, margin)| FriendRating {
            friend,
            elo: elo.round() as i32,
            margin: margin.round() as u32,
        }));
    }
    ratings.reverse();
    ratings
}

pub fn run() -> Result {
    let weights = weights_checksum()?;
    let stored = fs::read(PATH).ok().and_then(|bytes| serde_json::from_slice::<Strengths>(&bytes).ok());
    let mut strengths =
        stored.filter(|it| it.weights == weights).unwrap_or(Strengths { weights, ..Default::default() });
    let place = |played: &FriendMatch| {
        pairs().position(|(friend, other)| {
            (played.friend, &played.opponent, &played.settings)
                == (friend, &other.to_string(), &settings(friend, other))
        })
    };
    strengths.matches.retain(|played| place(played).is_some());
    for (friend, other) in pairs() {
        let opponent = other.to_string();
        if strengths.against(friend, &opponent).is_none() {
            let games = match other {
                Contestant::Ole(_) => GAMES_AGAINST_OLE,
                Contestant::Defender(_) => GAMES_OF_AN_ENDING,
                _ => GAMES,
            };
            let tally = Contestant::Friend(friend).against(other, games)?;
            let played = FriendMatch { friend, opponent, settings: settings(friend, other), tally };
            json_lines::print(&played)?;
            strengths.matches.push(played);
        }
        strengths.matches.sort_by_key(place);
        strengths.ratings = ratings(&strengths);
        fs::write(PATH, serde_json::to_string_pretty(&strengths)? + "\n")?;
    }
    Ok(())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_published_results_are_of_todays_table_and_weights() {
        let strengths = Strengths::published();
        let measured: Vec<_> = strengths.matches.iter().map(|played| played.settings.clone()).collect();
        let wanted: Vec<_> = pairs().map(|(friend, other)| settings(friend, other)).collect();
        assert_eq!((measured, &strengths.weights), (wanted, &weights_checksum().unwrap()), "run `tools/lab friends`");
        assert_eq!(strengths.ratings, ratings(&strengths));
        assert_eq!(strengths.ratings.len(), Friend::all().count());
        assert!(strengths.ratings.is_sorted_by_key(|rating| rating.elo));
    }

    #[test]
    fn every_step_can_be_felt_and_none_is_a_wall() {
        let strengths = Strengths::published();
        for friend in Friend::all().skip(1) {
            let step = strengths.step(friend).unwrap();
            assert!(step.games() >= 200 && (62.0..=88.0).contains(&step.score()), "{friend}: {step:?}");
        }
    }

    #[test]
    fn the_strongest_mates_stockfish_with_a_queen_and_with_a_rook() {
        for ending in ["ending:KQ-K", "ending:KR-K"] {
            let tally = Strengths::published().against(Friend::STRONGEST, ending).unwrap();
            assert!(tally.games() >= 100 && tally.wins * 10 >= tally.games() * 9, "{ending}: {tally:?}");
        }
    }

    #[test]
    fn a_child_can_beat_the_first_and_the_rest_finish_a_won_game() {
        let strengths = Strengths::published();
        let against = |number, other| strengths.against(Friend::new(number).unwrap(), other).unwrap();
        let (first, fourth) = (against(1, "beginner"), against(4, "beginner"));
        assert!(first.losses * 2 >= first.games() && first.median_plies < 150, "{first:?}");
        assert!(fourth.wins * 2 > fourth.games(), "{fourth:?}");
        assert!(against(4, "ole:3").score() < 50.0);
        for friend in Friend::all().skip(2) {
            let hunt = against(friend.number(), "bare-king");
            assert!(hunt.wins * 10 >= hunt.games() * 9, "{friend}: {hunt:?}");
        }
    }
}
