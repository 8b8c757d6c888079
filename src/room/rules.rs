//! What the host decides.

use serde::{Deserialize, Serialize};

use super::{BySeat, Seat};
use crate::chess::{HelpLevel, TimeControl};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum NextWhite {
    #[default]
    Swap,
    /// A swap when nobody lost.
    Loser,
    /// Whoever offers the rematch proposes the colours.
    Agreed,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Rules {
    pub help: BySeat<HelpLevel>,
    pub clock: Option<TimeControl>,
    /// Who has White when a guest sits down in the waiting room. `None` draws lots.
    pub first_white: Option<Seat>,
    pub next_white: NextWhite,
}

/// One rule with its value.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Rule {
    Help(Seat, HelpLevel),
    Clock(Option<TimeControl>),
    FirstWhite(Option<Seat>),
    NextWhite(NextWhite),
}

impl Rules {
    /// Sets `rule`, and returns the same rule with the value that it had.
    pub fn replace(&mut self, rule: Rule) -> Rule {
        use std::mem::replace;
        match rule {
            Rule::Help(seat, level) => Rule::Help(seat, replace(&mut self.help[seat], level)),
            Rule::Clock(control) => Rule::Clock(replace(&mut self.clock, control)),
            Rule::FirstWhite(seat) => Rule::FirstWhite(replace(&mut self.first_white, seat)),
            Rule::NextWhite(next) => Rule::NextWhite(replace(&mut self.next_white, next)),
        }
    }
}
