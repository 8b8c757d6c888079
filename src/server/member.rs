//! A socket in a room, and what it is told in the version of the protocol that it speaks.

use axum::extract::ws::Utf8Bytes;
use tokio::sync::mpsc;

use super::{ledger::Key, record::Record, shared::encode};
use crate::{
    chess::Millis,
    room::{Event, FIRST_PROTOCOL, Seat, ToClient},
};

/// How many messages a socket may fall behind before the room lets go of it. The room never waits for one.
const BACKLOG: usize = 256;

pub struct Member {
    pub id: u64,
    pub key: Key,
    /// The seat that this socket was last told that it has.
    pub seat: Option<Seat>,
    pub speaks_protocol_1: bool,
    /// The number of the last finished game that it was sent.
    given: Option<u32>,
    outbox: mpsc::Sender<Utf8Bytes>,
}

/// Events that have happened, written once for all who speak the same version.
pub struct Bulletin {
    message: Utf8Bytes,
    /// Unset if nothing is left of it.
    for_protocol_1: Option<Utf8Bytes>,
    /// An app of protocol 1 keeps the increment at a takeback, and only a new welcome sets its clock right.
    misleads_protocol_1: bool,
}

impl Bulletin {
    pub fn new(events: Vec<Event>, record: &Record, now: Millis) -> Bulletin {
        let has_increment = record.table.rules.clock.is_some_and(|control| control.increment > 0);
        let misleads_protocol_1 = has_increment && events.iter().any(|event| matches!(event, Event::TookBack(_)));
        let known: Vec<_> = events.iter().filter(|event| !matches!(event, Event::Arrived(_))).cloned().collect();
        let is_all_known = known.len() == events.len();
        let message = encode(&ToClient::Events { now, events });
        let for_protocol_1 = if is_all_known {
            Some(message.clone())
        } else {
            (!known.is_empty()).then(|| encode(&ToClient::Events { now, events: known }))
        };
        Bulletin { message, for_protocol_1, misleads_protocol_1 }
    }
}

/// Each way of telling gives false if the room is to let go of the socket.
impl Member {
    pub fn welcome(
        id: u64,
        key: Key,
        protocol: u32,
        record: &Record,
        now: Millis,
    ) -> (Member, mpsc::Receiver<Utf8Bytes>) {
        let ((outbox, messages), seat) = (mpsc::channel(BACKLOG), record.seat_of(key));
        let mut member = Member { id, key, seat, speaks_protocol_1: protocol == FIRST_PROTOCOL, given: None, outbox };
        let (table, answered) = (Box::new(record.table.clone()), record.ledger.last_receipt(key));
        member.tell(&ToClient::Welcome { now, seat, table, answered });
        member.give_finished(record);
        (member, messages)
    }

    pub fn tell(&self, message: &ToClient) -> bool {
        self.outbox.try_send(encode(message)).is_ok()
    }

    pub fn bring_up_to_date(&mut self, bulletin: &Bulletin, record: &Record) -> bool {
        let message = if self.speaks_protocol_1 { bulletin.for_protocol_1.as_ref() } else { Some(&bulletin.message) };
        let seat = record.seat_of(self.key);
        message.is_none_or(|message| self.outbox.try_send(message.clone()).is_ok())
            && (std::mem::replace(&mut self.seat, seat) == seat || self.tell(&ToClient::Seat(seat)))
            && self.give_finished(record)
            && !(self.speaks_protocol_1 && bulletin.misleads_protocol_1)
    }

    fn give_finished(&mut self, record: &Record) -> bool {
        let Some(finished) = record.ledger.finished_for(self.key, &record.table).filter(|_| !self.speaks_protocol_1)
        else {
            return true;
        };
        self.given.replace(finished.round.number) == Some(finished.round.number)
            || self.tell(&ToClient::Finished(Box::new(finished.clone())))
    }
}
