//! Ole's ages and his friends as one ladder, and the rung that suits the player.

use std::sync::LazyLock;

use serde::{Deserialize, Serialize};

use super::Machine;
use crate::{
    friends::{Friend, measured::Strengths},
    ole::{self, Age},
};

/// This many losses, with no win between them, lead a rung down.
const LOSSES_TO_STEP_DOWN: u32 = 3;

/// The weakest first, by the published measurements.
pub fn rungs() -> &'static [Machine] {
    static RUNGS: LazyLock<Vec<Machine>> = LazyLock::new(|| {
        let (oles, friends) = (ole::ladder::Ladder::published(), Strengths::published());
        let oles = Age::all().map(|age| (oles.elo(age).unwrap_or(i32::MAX), Machine::ole(age)));
        let friends =
            Friend::all().map(|friend| (friends.rating(friend).map_or(0, |it| it.elo), Machine::Friend(friend)));
        let mut rated: Vec<_> = friends.chain(oles).collect();
        rated.sort_by_key(|&(elo, _)| elo);
        rated.into_iter().map(|(_, machine)| machine).collect()
    });
    &RUNGS
}

/// An Ole who gives odds has no measured strength, and so no rung.
fn height(machine: Machine) -> Option<usize> {
    rungs().iter().position(|&rung| rung == machine)
}

pub fn above(machine: Machine) -> Option<Machine> {
    rungs().get(height(machine)? + 1).copied()
}

pub fn below(machine: Machine) -> Option<Machine> {
    rungs().get(height(machine)?.checked_sub(1)?).copied()
}

/// The friend who comes nearest to it from below, for when Stockfish cannot be had.
pub fn stand_in(machine: Machine) -> Option<Machine> {
    let Machine::Ole { age, .. } = machine else { return None };
    rungs()[..height(Machine::ole(age))?].iter().copied().rfind(|rung| matches!(rung, Machine::Friend(_)))
}

/// A friend of about the player's strength: the nearest to a `rating` from elsewhere, or else to the `suggested`
/// opponent. The first is a guess, since the friends' ratings are on Stockfish's scale.
pub fn equal_friend(rating: Option<u16>, suggested: Machine) -> Machine {
    let nearest = |rating: u16| {
        let measured = Strengths::published().ratings.into_iter().min_by_key(|it| it.elo.abs_diff(rating.into()));
        measured.map(|it| Machine::Friend(it.friend))
    };
    rating.and_then(nearest).or(stand_in(suggested)).unwrap_or(suggested)
}

/// What the player says of their own chess.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Experience {
    New,
    KnowsTheRules,
    PlaysALot,
}

impl Experience {
    /// Always a friend, so that a first game needs no download.
    fn first_opponent(self) -> Machine {
        let number = match self {
            Experience::New => 1,
            Experience::KnowsTheRules => 4,
            Experience::PlaysALot => 8,
        };
        Machine::Friend(Friend::new(number).unwrap_or(Friend::WEAKEST))
    }
}

/// How the latest game bore on the suggestion.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum RungChange {
    Stay,
    Up,
    Down,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Suggestion {
    pub opponent: Machine,
    pub step: RungChange,
    losses: u32,
}

impl Suggestion {
    /// Whoever has not said how much they know begins with the youngest Ole.
    pub fn first(experience: Option<Experience>) -> Suggestion {
        Suggestion::to(experience.map_or(Machine::ole(Age::YOUNGEST), Experience::first_opponent), RungChange::Stay)
    }

    const fn to(opponent: Machine, step: RungChange) -> Suggestion {
        Suggestion { opponent, step, losses: 0 }
    }

    pub const fn after_draw(self) -> Suggestion {
        Suggestion { step: RungChange::Stay, ..self }
    }

    /// One rung up, however far above it the opponent stood. A win over a weaker one leads no higher.
    pub fn after_win(self, opponent: Machine) -> Suggestion {
        match above(self.opponent) {
            _ if height(opponent).is_none() => self.after_draw(),
            Some(next) if height(opponent) >= height(self.opponent) => Suggestion::to(next, RungChange::Up),
            _ => Suggestion::to(self.opponent, RungChange::Stay),
        }
    }

    /// At most one rung down. A loss to a stronger opponent is no reason to go lower.
    pub fn after_loss(self, opponent: Machine) -> Suggestion {
        if height(opponent).is_none() || height(opponent) > height(self.opponent) {
            return self.after_draw();
        }
        let losses = self.losses + 1;
        match below(self.opponent) {
            Some(lower) if losses >= LOSSES_TO_STEP_DOWN => Suggestion::to(lower, RungChange::Down),
            _ => Suggestion { losses, ..self.after_draw() },
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::ole::Odds;

    #[test]
    fn four_friends_stand_below_ole_and_the_rest_before_he_is_seven() {
        let at = |years| height(Machine::ole(Age::new(years).unwrap())).unwrap();
        assert!(at(3) >= 4);
        assert_eq!(at(7), Friend::all().count() + 4);
        assert!(Age::all().map(|age| at(age.years())).is_sorted());
        assert_eq!(stand_in(Machine::ole(Age::OLDEST)), Some(Machine::Friend(Friend::STRONGEST)));
    }

    #[test]
    fn an_equal_is_always_a_friend() {
        let friend = |number| Machine::Friend(Friend::new(number).unwrap());
        assert_eq!([100, 1_100, 3_000].map(|rating| equal_friend(Some(rating), friend(2))), [1, 7, 10].map(friend));
        assert_eq!([friend(2), Machine::ole(Age::OLDEST)].map(|rung| equal_friend(None, rung)), [2, 10].map(friend));
    }

    #[test]
    fn a_win_leads_up_and_three_losses_down() {
        let (rung, start) = (rungs(), Suggestion::first(Some(Experience::New)));
        let up = start.after_win(rung[0]).after_win(rung[1]);
        assert_eq!((start.opponent, up.opponent, up.step), (rung[0], rung[2], RungChange::Up));
        let twice = up.after_loss(rung[2]).after_draw().after_loss(rung[2]);
        assert_eq!((twice.opponent, twice.step), (rung[2], RungChange::Stay));
        assert_eq!(twice.after_loss(rung[2]), Suggestion::to(rung[1], RungChange::Down));
        assert_eq!(twice.after_win(rung[0]).after_loss(rung[2]).opponent, rung[2]);
        assert_eq!(twice.after_loss(rung[9]), twice);
    }

    #[test]
    fn no_game_moves_the_suggestion_more_than_one_rung() {
        for (&from, &opponent) in rungs().iter().flat_map(|from| rungs().iter().map(move |other| (from, other))) {
            let shaky = Suggestion { opponent: from, step: RungChange::Stay, losses: LOSSES_TO_STEP_DOWN - 1 };
            assert!([Some(from), above(from)].contains(&Some(shaky.after_win(opponent).opponent)));
            assert!([Some(from), below(from)].contains(&Some(shaky.after_loss(opponent).opponent)));
        }
    }

    #[test]
    fn neither_the_ends_of_the_ladder_nor_odds_lead_anywhere() {
        let (start, top) = (Suggestion::first(Some(Experience::New)), Machine::ole(Age::OLDEST));
        assert_eq!((0..5).fold(start, |now, _| now.after_loss(rungs()[0])).opponent, rungs()[0]);
        assert_eq!((0..30).fold(start, |now, _| now.after_win(top)).opponent, top);
        let at_odds = Machine::Ole { age: Age::OLDEST, odds: Some(Odds::Queen) };
        assert_eq!((start.after_win(at_odds), start.after_loss(at_odds)), (start, start));
    }
}
