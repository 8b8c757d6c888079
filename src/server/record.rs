//! A room as it is stored: who holds its seats, its table and its ledger.

use super::ledger::{Key, Ledger};
use crate::{
    chess::Millis,
    room::{Actor, Event, Receipt, Seat, Table},
};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Record {
    pub host: Key,
    /// The latest guest's. It holds the seat only while the table says that the seat is taken.
    pub guest: Option<Key>,
    pub table: Table,
    pub ledger: Ledger,
}

impl Record {
    pub fn new(host: Key, table: Table) -> Record {
        Record { host, guest: None, table, ledger: Ledger::default() }
    }

    pub fn seat_of(&self, key: Key) -> Option<Seat> {
        let is_guest = self.guest == Some(key) && self.table.chairs[Seat::Guest].taken;
        (self.host == key).then_some(Seat::Host).or(is_guest.then_some(Seat::Guest))
    }

    pub fn actor(&self, key: Key) -> Actor {
        self.seat_of(key).map_or(Actor::Spectator { sat_last: self.guest == Some(key) }, Actor::Player)
    }

    /// `by` is whoever gave the command, if there was one.
    pub fn apply(&mut self, events: &[Event], by: Option<Key>, now: Millis) {
        for event in events {
            self.table.apply(event, now);
            match (event, self.guest) {
                (Event::Sat { .. }, _) => self.guest = by,
                (Event::StoodUp | Event::Freed, Some(guest)) => self.ledger.owe(guest, &self.table),
                _ => {}
            }
            self.ledger.keep_finished(&self.table);
        }
    }

    pub fn note(&mut self, key: Key, receipt: Receipt) {
        let seated = [Some(self.host), self.guest];
        self.ledger.note(key, receipt, |writer| seated.contains(&Some(writer)));
    }
}
