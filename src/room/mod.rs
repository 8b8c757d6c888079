//! An online room: its messages, and the table as a state machine.
//!
//! The server asks [`Table::decide`] what a command leads to, stores the result, and sends the events to everybody.
//! Each app keeps a copy of the table in a [`RoomView`] and applies the same events to it. A [`Visit`] is the app's
//! whole end of the line, without its socket, timer and storage.

mod code;
mod handover;
mod keyring;
mod letter;
mod line;
mod message;
mod name;
mod news;
mod notice;
mod outbox;
mod round;
mod rules;
mod seat;
mod table;
mod view;
mod visit;

pub use code::{RoomCode, ServerLetter};
pub use handover::Handover;
pub use keyring::{DAY_MS, IDLE_DAYS, Keyring, RoomKey};
pub use letter::{Letter, LetterId, Moment, Receipt};
pub use line::{Connection, Pace};
pub use message::{Command, Event, Hello, Offer, PROTOCOL, Refusal, ToClient, ToServer};
pub use name::Name;
pub use news::{News, OfferEnd};
pub use notice::RoomNotice;
pub use outbox::{Dropped, Outbox, Outboxes};
pub use round::{Finished, Phase, Round};
pub use rules::{NextWhite, Rule, Rules};
pub use seat::{BySeat, Seat, Secret};
pub use table::{Actor, LogEntry, Occupant, RoundResult, Table};
pub use view::{Call, RoomView};
pub use visit::{Device, Effect, Input, Visit};
