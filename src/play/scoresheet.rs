//! A game's scoresheet: who plays, the moves so far, and on what terms.

use serde::{Deserialize, Serialize};
use shakmaty::{ByColor, Color};

use super::{Machine, ladder};
use crate::{
    chess::{Clock, Game, HelpLevel, MoveTime, Stopwatch, Verdict, serde_side},
    ole::Odds,
};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Player {
    /// The name may be empty.
    Person { name: String },
    #[serde(untagged)]
    Machine(Machine),
}

impl Player {
    pub const UNNAMED: Player = Player::Person { name: String::new() };

    pub const fn machine(&self) -> Option<Machine> {
        if let Player::Machine(machine) = self { Some(*machine) } else { None }
    }

    pub const fn is_machine(&self) -> bool {
        self.machine().is_some()
    }
}

/// One of the marks that a person is known by. Unlike their id, it means the same on any device.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct PersonMark(pub u32);

/// From `ply` on, `side` had `level`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct HelpChange {
    pub ply: usize,
    #[serde(with = "serde_side")]
    pub side: Color,
    pub level: HelpLevel,
}

/// All that is kept of a game's play, wherever it was played.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Scoresheet {
    pub game: Game,
    #[serde(with = "serde_side::both")]
    pub players: ByColor<Player>,
    /// In a game for two, the players who are no guests.
    #[serde(default, with = "serde_side::both", skip_serializing_if = "is_nobody")]
    pub people: ByColor<Option<PersonMark>>,
    /// The side of the person whose game it is, where there is one such side and it is known.
    #[serde(with = "serde_side::optional")]
    pub own_side: Option<Color>,
    pub verdict: Option<Verdict>,
    pub clock: Option<Clock>,
    /// In the order made. A takeback removes none: help once had stays on the record.
    pub help: Vec<HelpChange>,
    pub takebacks: u32,
    /// By ply, for a game that was played in the app. It may be shorter than the game.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub times: Vec<MoveTime>,
    #[serde(default, skip_serializing_if = "Stopwatch::is_at_zero")]
    pub thinking: Stopwatch,
}

fn is_nobody(people: &ByColor<Option<PersonMark>>) -> bool {
    people.iter().all(Option::is_none)
}

impl Scoresheet {
    pub fn new(game: Game, players: ByColor<Player>, own_side: Option<Color>) -> Scoresheet {
        Scoresheet {
            game,
            players,
            people: ByColor::default(),
            own_side,
            verdict: None,
            clock: None,
            help: Vec::new(),
            takebacks: 0,
            times: Vec::new(),
            thinking: Stopwatch::default(),
        }
    }

    fn help_levels(&self, side: Color) -> impl DoubleEndedIterator<Item = HelpLevel> {
        self.help.iter().filter(move |change| change.side == side).map(|change| change.level)
    }

    pub fn help_now(&self, side: Color) -> HelpLevel {
        self.help_levels(side).next_back().unwrap_or_default()
    }

    pub fn highest_help(&self, side: Color) -> HelpLevel {
        self.help_levels(side).max().unwrap_or_default()
    }

    pub fn set_help(&mut self, side: Color, level: HelpLevel) {
        if level != self.help_now(side) {
            self.help.push(HelpChange { ply: self.game.plies(), side, level });
        }
    }

    pub fn machine(&self) -> Option<Machine> {
        self.players.iter().find_map(Player::machine)
    }

    /// Whether it began neither as games do, nor at odds.
    pub fn is_from_a_position(&self) -> bool {
        match self.machine().zip(self.machine_side()) {
            Some((machine, side)) => *self.game.start() != machine.start(side),
            None => Odds::given_in(self.game.start()).is_none(),
        }
    }

    /// The machine, if the result goes into the statistics against it.
    pub fn counted_opponent(&self) -> Option<Machine> {
        self.machine().filter(|machine| machine.is_on_ladder() && !self.is_from_a_position())
    }

    /// After a win that counts, the next on the ladder.
    pub fn next_opponent(&self) -> Option<Machine> {
        let is_beaten = self.players[!self.verdict?.winner?].is_machine();
        ladder::above(self.counted_opponent().filter(|_| is_beaten)?)
    }

    pub fn can_be_reviewed(&self) -> bool {
        self.verdict.is_some_and(|verdict| !verdict.is_abort(self.game.plies())) && self.game.plies() > 0
    }

    /// Nobody wins a game on this device that is [aborted](Verdict::is_abort).
    pub fn winner(&self) -> Option<Color> {
        self.verdict.filter(|verdict| !verdict.is_abort(self.game.plies()))?.winner
    }

    pub fn machine_side(&self) -> Option<Color> {
        self.players.find(Player::is_machine)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{chess::Millis, play::referee::tests::sheet};

    #[test]
    fn a_game_that_was_played_is_reviewed_and_only_a_win_that_counts_leads_up_the_ladder() {
        for (link, moves, resigns, is_reviewed, leads_up) in [
            ("ole=3", "e2e4 e7e5", Some(Color::Black), true, true),
            ("ole=3", "e2e4 e7e5", Some(Color::White), true, false),
            ("ole=3", "e2e4 e7e5", None, false, false),
            ("ole=3&side=black", "e2e4", Some(Color::Black), false, false),
            ("ole=3&fen=8/8/8/4k3/4p3/4N3/3K4/8", "d2e2 e5d4", Some(Color::Black), true, false),
            ("local=1", "e2e4 e7e5", Some(Color::Black), true, false),
        ] {
            let mut sheet = sheet(link, moves);
            resigns.into_iter().for_each(|side| sheet.resign(side, Millis(0)));
            let next = sheet.next_opponent();
            assert_eq!((sheet.can_be_reviewed(), next.is_some()), (is_reviewed, leads_up), "{link} {resigns:?}");
            assert!(next.is_none() || next == sheet.machine().and_then(ladder::above));
        }
    }
}
