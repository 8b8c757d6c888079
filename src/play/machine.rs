//! The opponents that are not people. All that differs between them is here, in `link::new_game`,
//! in `play::ladder`, in `services::opponents`, and in their faces and the chooser.

use serde::{Deserialize, Serialize};
use shakmaty::{Chess, Color};

use crate::{
    friends::Friend,
    ole::{Age, Odds},
    text::Catalog,
};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Machine {
    Ole {
        age: Age,
        odds: Option<Odds>,
    },
    Friend(Friend),
    /// The house engine, which stands in when Stockfish is not on the device.
    House,
}

impl Machine {
    /// With all his pieces.
    pub const fn ole(age: Age) -> Machine {
        Machine::Ole { age, odds: None }
    }

    pub fn name(self, catalog: &Catalog) -> String {
        match self {
            Machine::Ole { age, .. } => catalog.format("player-ole", &[("age", &age.years())]),
            Machine::Friend(friend) => friend.name().to_owned(),
            Machine::House => catalog.format("player-house", &[]),
        }
    }

    /// The position in which it begins a game as `side`.
    pub fn start(self, side: Color) -> Chess {
        match self {
            Machine::Ole { odds: Some(odds), .. } => odds.start(side),
            Machine::Ole { odds: None, .. } | Machine::Friend(_) | Machine::House => Chess::new(),
        }
    }

    /// Whether it is one of those that «Mot maskinen» offers, whatever the odds.
    pub const fn is_on_ladder(self) -> bool {
        match self {
            Machine::Ole { .. } | Machine::Friend(_) => true,
            Machine::House => false,
        }
    }

    /// Who it has become once it is beaten: Ole has a birthday, unless he gave odds.
    pub fn grown(self) -> Option<Machine> {
        match self {
            Machine::Ole { age, odds: None } => Age::new(age.years() + 1).map(Machine::ole),
            Machine::Ole { .. } | Machine::Friend(_) | Machine::House => None,
        }
    }
}
