//! A command that may be sent any number of times, and is carried out at most once.

use serde::{Deserialize, Serialize};

use super::{Command, Offer, Refusal, Round};

/// Each of a secret's letters has a higher one than the last.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct LetterId(pub u64);

/// How far the play in a room has come. No two positions have the same one.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Moment {
    pub game: u32,
    pub ply: usize,
    pub takebacks: u32,
}

impl Moment {
    pub fn of(round: &Round) -> Moment {
        Moment { game: round.number, ply: round.game.plies(), takebacks: round.takebacks }
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Letter {
    pub id: LetterId,
    /// What was on the player's board.
    pub seen: Moment,
    pub command: Command,
}

impl Letter {
    /// Whether it still means what the player meant, however long it has been on its way.
    pub fn fits(&self, round: &Round) -> bool {
        match self.command {
            Command::Rename(_) => true,
            Command::Move { .. }
            | Command::Offer(Offer::Draw | Offer::Takeback)
            | Command::Accept(Offer::Draw | Offer::Takeback) => self.seen == Moment::of(round),
            _ => self.seen.game == round.number,
        }
    }
}

/// What became of a letter.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Receipt {
    pub id: LetterId,
    /// Unset if it was carried out.
    pub refused: Option<Refusal>,
}
