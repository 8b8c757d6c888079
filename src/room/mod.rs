//! An online room: its messages, and the table as a state machine.
//!
//! The server asks [`RoomTable::decide`] what a command leads to, stores the result, and sends the events to everybody.
//! Each app keeps a copy of the table in a [`RoomView`] and applies the same events to it. A [`Visit`] is the app's
//! whole end of the line, without its socket, timer and storage.

mod code;
mod command;
mod game;
mod handover;
mod keyring;
mod line;
mod message;
mod name;
mod news;
mod notice;
mod outbox;
mod request;
mod rules;
mod seat;
mod table;
mod timing;
mod view;
mod visit;

pub use code::{RoomCode, ServerLetter};
pub use command::{Event, Offer, Refusal, RoomCommand};
pub use game::{Finished, GameStage, RoomGame};
pub use handover::Handover;
pub use keyring::{DAY_MS, IDLE_DAYS, Keyring, RoomKey};
pub use line::{Connection, Timeouts};
pub use message::{Hello, PROTOCOL, ToClient, ToServer};
pub use name::Nickname;
pub use news::{News, OfferEnd};
pub use notice::RoomNotice;
pub use outbox::{Dropped, Outbox, Outboxes};
pub use request::{BoardVersion, Receipt, RequestId, RoomRequest};
pub use rules::{NextWhite, Rule, Rules};
pub use seat::{BySeat, Seat, Secret};
pub use table::{Actor, LogEntry, Occupant, RoomResult, RoomTable};
pub use view::{Call, RoomView};
pub use visit::{Device, Visit, VisitEffect, VisitInput};
