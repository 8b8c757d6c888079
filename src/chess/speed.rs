//! The classes of time control.

use serde::{Deserialize, Serialize};

/// lichess' classes, by the time that forty moves may take.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Speed {
    Bullet,
    Blitz,
    Rapid,
    Classical,
    Correspondence,
}

impl Speed {
    pub const ALL: [Speed; 5] = [Speed::Bullet, Speed::Blitz, Speed::Rapid, Speed::Classical, Speed::Correspondence];

    /// Both in seconds.
    pub const fn of(start: u32, increment: u32) -> Speed {
        match start.saturating_add(increment.saturating_mul(40)) {
            ..180 => Speed::Bullet,
            180..480 => Speed::Blitz,
            480..1_500 => Speed::Rapid,
            1_500..21_600 => Speed::Classical,
            21_600.. => Speed::Correspondence,
        }
    }

    pub const fn name(self) -> &'static str {
        ["bullet", "blitz", "rapid", "classical", "correspondence"][self as usize]
    }

    pub fn named(name: &str) -> Option<Speed> {
        Speed::ALL.into_iter().find(|speed| speed.name() == name)
    }
}
