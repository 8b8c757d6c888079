//! All that crosses the wire, as described in docs/protocol.md. There is no field for analysis.

use serde::{Deserialize, Serialize};

use super::{Event, Finished, Nickname, Receipt, Refusal, RoomCode, RoomCommand, RoomRequest, RoomTable, Seat, Secret};
use crate::chess::Millis;

/// The only version that the app and the server speak.
pub const PROTOCOL: u32 = 2;

/// The first message on a socket.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Hello {
    pub protocol: u32,
    pub secret: Secret,
    #[serde(default)]
    pub name: Nickname,
    /// The secret is meant to hold a seat already, and is refused if it does not.
    #[serde(default)]
    pub seated: bool,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum ToServer {
    Hello(Hello),
    /// Only a refusal is answered.
    Command(RoomCommand),
    /// Gets a [`ToClient::Answer`], and the same one if it is sent again.
    #[serde(rename = "letter")]
    Request(RoomRequest),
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
        table: Box<RoomTable>,
        /// The answer to this secret's latest request.
        #[serde(default, skip_serializing_if = "Option::is_none")]
        answered: Option<Receipt>,
    },
    Events {
        now: Millis,
        events: Vec<Event>,
    },
    /// This socket's secret has taken or left a seat.
    Seat(Option<Seat>),
    Refused(Refusal),
    /// It comes after the events that the request led to.
    Answer(Receipt),
    /// A game that this secret played in before it lost its seat.
    Finished(Box<Finished>),
    /// Shows that the line is alive, and tells the server's time.
    Beat(Millis),
}
