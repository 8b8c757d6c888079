//! All that crosses the wire, as described in docs/protocol.md. There is no field for analysis.

use serde::{Deserialize, Serialize};
use thiserror::Error;

use super::{Name, RoomCode, Rule, Seat, Secret, Table};
use crate::chess::{Millis, Verdict};

pub const PROTOCOL: u32 = 1;

/// The first message on a socket.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Hello {
    pub protocol: u32,
    pub secret: Secret,
    #[serde(default)]
    pub name: Name,
    /// The secret is meant to hold a seat already, and is refused if it does not.
    #[serde(default)]
    pub seated: bool,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum ToServer {
    Hello(Hello),
    Command(Command),
    /// Asks for a [`ToClient::Beat`].
    Ping,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum ToClient {
    Created(RoomCode),
    Welcome {
        now: Millis,
        seat: Option<Seat>,
        table: Box<Table>,
    },
    Events {
        now: Millis,
        events: Vec<Event>,
    },
    /// This socket's secret has taken or left a seat.
    Seat(Option<Seat>),
    Refused(Refusal),
    /// Shows that the line is alive, and tells the server's time.
    Beat(Millis),
}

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
pub enum Command {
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
    EndUnscored,
    Set(Rule),
    Lock,
    Sit(Name),
    StandUp,
    FreeSeat,
    Rename(Name),
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Event {
    /// `again` when it is the one who had the seat last.
    Sat {
        name: Name,
        again: bool,
    },
    StoodUp,
    Freed,
    Renamed(Seat, Name),
    Present(Seat, bool),
    Watching(usize),
    /// With White for this seat.
    Started(Seat),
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
    /// The clock stops while the server is down, and runs again afterwards.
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
