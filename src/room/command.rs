//! What can be asked of a table, and what comes of it.

use serde::{Deserialize, Serialize};
use thiserror::Error;

use super::{BySeat, Nickname, Rule, Seat};
use crate::chess::Verdict;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Offer {
    Draw,
    /// Of the asker's last move, and the answer to it if there is one.
    Takeback,
    /// With White for this seat.
    Rematch(Seat),
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum RoomCommand {
    /// It names its place, so a move that is sent twice is played once.
    Move {
        game: u32,
        ply: usize,
        uci: String,
    },
    Resign,
    Offer(Offer),
    /// It repeats the offer, so nobody accepts one that they have not seen.
    Accept(Offer),
    /// Turns down the standing offer, or withdraws one's own.
    Decline,
    /// The same for just this offer by this seat, so that a slow line cannot make it hit another.
    Dismiss(Seat, Offer),
    /// This game is on the player's screen.
    Arrive(u32),
    EndUnscored,
    Set(Rule),
    Lock,
    Sit(Nickname),
    /// Sits down as the guest who had the seat last, whose score goes on, or as a new one.
    SitAs {
        name: Nickname,
        again: bool,
    },
    StandUp,
    FreeSeat,
    Rename(Nickname),
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Event {
    /// `again` when it is the one who had the seat last.
    Sat {
        name: Nickname,
        again: bool,
        /// The half points that an earlier guest comes back to.
        #[serde(default, skip_serializing_if = "Option::is_none")]
        score: Option<BySeat<u32>>,
    },
    StoodUp,
    Freed,
    Renamed(Seat, Nickname),
    Present(Seat, bool),
    Watching(usize),
    /// With White for this seat.
    Started(Seat),
    /// This seat's player has seen the game.
    Arrived(Seat),
    Moved(String),
    Offered(Seat, Offer),
    /// By this seat, which may be the one that made the offer.
    Declined(Seat),
    /// For this seat.
    TookBack(Seat),
    /// Unscored without a verdict.
    Ended(Option<Verdict>),
    Changed {
        from: Rule,
        to: Rule,
    },
    Locked,
    /// The clock stands while the server is down, and until both players have arrived.
    ClockRuns(bool),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, Error)]
#[serde(rename_all = "snake_case")]
#[error("refused: {self:?}")]
pub enum Refusal {
    // The table's answers to a command.
    IllegalMove,
    NotYourTurn,
    Stale,
    NotSeated,
    HostOnly,
    GuestOnly,
    Locked,
    NotPlaying,
    GameUnderWay,
    BadClock,
    TooManyChanges,
    NothingToTakeBack,
    SeatTaken,
    SeatEmpty,
    StillHere,
    // The server's own.
    NotStored,
    Malformed,
    TooLarge,
    TooManyMessages,
    TooManyConnections,
    TooManyRooms,
    TooManyGuesses,
    NoSuchRoom,
    WrongSecret,
    RoomFull,
    ServerFull,
    Damaged,
    UnknownProtocol,
    Restarting,
    /// A reason that a later server has added.
    #[serde(other)]
    Other,
}
