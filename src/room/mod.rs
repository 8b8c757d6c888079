//! An online room: its messages, and the table as a state machine.
//!
//! The server asks [`Table::decide`] what a command leads to, stores the result, and sends the events to everybody.
//! Each app keeps a copy of the table in a [`RoomView`] and applies the same events to it.

mod code;
mod keyring;
mod message;
mod name;
mod round;
mod rules;
mod seat;
mod table;
mod view;

pub use code::{RoomCode, ServerLetter};
pub use keyring::{DAY_MS, IDLE_DAYS, Keyring, RoomKey};
pub use message::{Command, Event, Hello, Offer, PROTOCOL, Refusal, ToClient, ToServer};
pub use name::Name;
pub use round::{Phase, Round};
pub use rules::{NextWhite, Rule, Rules};
pub use seat::{BySeat, Seat, Secret};
pub use table::{Actor, LogEntry, Occupant, RoundResult, Table};
pub use view::RoomView;
