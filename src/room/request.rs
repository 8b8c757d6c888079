//! A command that may be sent any number of times, and is carried out at most once.

use serde::{Deserialize, Serialize};

use super::{Offer, Refusal, RoomCommand, RoomGame};

/// Each of a secret's requests has a higher one than the last.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct RequestId(pub u64);

/// How far the play in a room has come. No two positions have the same one.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct BoardVersion {
    pub game: u32,
    pub ply: usize,
    pub takebacks: u32,
}

impl BoardVersion {
    pub fn of(current: &RoomGame) -> BoardVersion {
        BoardVersion { game: current.number, ply: current.game.plies(), takebacks: current.takebacks }
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct RoomRequest {
    pub id: RequestId,
    /// What was on the player's board.
    pub seen: BoardVersion,
    pub command: RoomCommand,
}

impl RoomRequest {
    /// Whether it still means what the player meant, however long it has been on its way.
    pub fn fits(&self, current: &RoomGame) -> bool {
        match self.command {
            RoomCommand::Rename(_) => true,
            RoomCommand::Move { .. }
            | RoomCommand::Offer(Offer::Draw | Offer::Takeback)
            | RoomCommand::Accept(Offer::Draw | Offer::Takeback) => self.seen == BoardVersion::of(current),
            _ => self.seen.game == current.number,
        }
    }
}

/// What became of a request.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Receipt {
    pub id: RequestId,
    /// Unset if it was carried out.
    pub refused: Option<Refusal>,
}
