//! A socket in a room, and what it is told.

use axum::extract::ws::Utf8Bytes;
use tokio::sync::mpsc;

use super::{ledger::Key, record::RoomRecord, shared::encode};
use crate::{
    chess::Millis,
    room::{Seat, ToClient},
};

/// How many messages a socket may fall behind before the room lets go of it. The room never waits for one.
const BACKLOG: usize = 256;

pub struct Member {
    pub id: u64,
    pub key: Key,
    /// The seat that this socket was last told that it has.
    pub seat: Option<Seat>,
    /// The number of the last finished game that it was sent.
    given: Option<u32>,
    outbox: mpsc::Sender<Utf8Bytes>,
}

/// Each way of telling gives false if the room is to let go of the socket.
impl Member {
    pub fn welcome(id: u64, key: Key, record: &RoomRecord, now: Millis) -> (Member, mpsc::Receiver<Utf8Bytes>) {
        let ((outbox, messages), seat) = (mpsc::channel(BACKLOG), record.seat_of(key));
        let mut member = Member { id, key, seat, given: None, outbox };
        let (table, answered) = (Box::new(record.table.clone()), record.ledger.last_receipt(key));
        member.tell(&ToClient::Welcome { now, seat, table, answered });
        member.give_finished(record);
        (member, messages)
    }

    pub fn tell(&self, message: &ToClient) -> bool {
        self.outbox.try_send(encode(message)).is_ok()
    }

    /// `events` is one message, encoded once for everybody.
    pub fn bring_up_to_date(&mut self, events: &Utf8Bytes, record: &RoomRecord) -> bool {
        let seat = record.seat_of(self.key);
        self.outbox.try_send(events.clone()).is_ok()
            && (std::mem::replace(&mut self.seat, seat) == seat || self.tell(&ToClient::Seat(seat)))
            && self.give_finished(record)
    }

    fn give_finished(&mut self, record: &RoomRecord) -> bool {
        let Some(finished) = record.ledger.finished_for(self.key, &record.table) else {
            return true;
        };
        self.given.replace(finished.game.number) == Some(finished.game.number)
            || self.tell(&ToClient::Finished(Box::new(finished.clone())))
    }
}
