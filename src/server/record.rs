//! A room as it is stored: who holds its seats, its table and its ledger.

use super::ledger::{Key, Ledger};
use crate::{
    chess::Millis,
    room::{Actor, Event, Receipt, RoomTable, Seat},
};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct RoomRecord {
    pub host: Key,
    /// The latest guest's. It holds the seat only while the table says that the seat is taken.
    pub guest: Option<Key>,
    pub table: RoomTable,
    pub ledger: Ledger,
}

impl RoomRecord {
    pub fn new(host: Key, table: RoomTable) -> RoomRecord {
        RoomRecord { host, guest: None, table, ledger: Ledger::default() }
    }

    pub fn seat_of(&self, key: Key) -> Option<Seat> {
        let is_guest = self.guest == Some(key) && self.table.chairs[Seat::Guest].taken;
        (self.host == key).then_some(Seat::Host).or(is_guest.then_some(Seat::Guest))
    }

    pub fn actor(&self, key: Key) -> Actor {
        match (self.seat_of(key), self.ledger.score_of(key)) {
            (Some(seat), _) => Actor::Player(seat),
            (None, Some(score)) => Actor::EarlierGuest(score),
            (None, None) => Actor::Spectator { sat_last: self.guest == Some(key) },
        }
    }

    /// `by` is whoever gave the command, if there was one.
    pub fn apply(&mut self, events: &[Event], by: Option<Key>, now: Millis) {
        for event in events {
            match (event, self.guest) {
                (Event::Sat { again: false, .. }, Some(last)) => self.ledger.succeed(last, &self.table, now),
                (Event::StoodUp | Event::Freed, Some(guest)) => self.ledger.owe(guest, &self.table),
                _ => {}
            }
            if let (Event::Sat { .. }, Some(guest)) = (event, by) {
                self.ledger.seat(guest, &self.table);
                self.guest = by;
            }
            self.table.apply(event, now);
            self.ledger.keep_finished(&self.table);
        }
    }

    pub fn note(&mut self, key: Key, receipt: Receipt) {
        let seated = [Some(self.host), self.guest];
        self.ledger.note(key, receipt, |sender| seated.contains(&Some(sender)));
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::room::{BySeat, GameStage, Nickname, Offer, RoomCommand, Rule};

    const HOST: Key = Key([0; 32]);
    const CHILD: Key = Key([1; 32]);
    const AUNT: Key = Key([2; 32]);

    fn act(record: &mut RoomRecord, key: Key, command: RoomCommand) {
        let events = record.table.decide(record.actor(key), &command, Millis(0), &mut fastrand::Rng::with_seed(1));
        record.apply(&events.unwrap(), Some(key), Millis(0));
    }

    fn sit(name: &str) -> RoomCommand {
        RoomCommand::Sit(Nickname::new(name))
    }

    /// The child has Black, after 1. e4.
    fn opened() -> RoomRecord {
        let mut record = RoomRecord::new(HOST, RoomTable::new(Nickname::default(), Millis(0)));
        act(&mut record, HOST, RoomCommand::Set(Rule::FirstWhite(Some(Seat::Host))));
        act(&mut record, CHILD, sit("Åse"));
        act(&mut record, HOST, RoomCommand::Move { game: 1, ply: 0, uci: "e2e4".into() });
        record
    }

    #[test]
    fn a_guest_gets_the_result_only_of_a_game_that_was_theirs_to_the_end() {
        let on_another_device = RoomCommand::SitAs { name: Nickname::new("Åse"), again: true };
        for (successor, plies, is_scored) in [(sit("Tante"), 1, false), (on_another_device, 2, true)] {
            let mut record = opened();
            act(&mut record, CHILD, RoomCommand::StandUp);
            act(&mut record, AUNT, successor);
            act(&mut record, AUNT, RoomCommand::Move { game: 1, ply: 1, uci: "e7e5".into() });
            assert_eq!(record.ledger.finished_for(CHILD, &record.table), None);
            act(&mut record, AUNT, RoomCommand::Resign);
            let owed = record.ledger.finished_for(CHILD, &record.table).unwrap();
            assert_eq!((owed.game.game.plies(), owed.names[Seat::Guest].as_str()), (plies, "Åse"));
            assert_eq!(owed.game.stage, if is_scored { record.table.current.stage } else { GameStage::Over(None) });
        }
    }

    #[test]
    fn a_guest_who_comes_back_to_finish_a_game_is_not_sent_its_first_part() {
        let mut record = opened();
        for (leaving, coming) in [(CHILD, AUNT), (AUNT, CHILD)] {
            act(&mut record, leaving, RoomCommand::StandUp);
            act(&mut record, coming, sit(""));
        }
        act(&mut record, HOST, RoomCommand::Resign);
        assert_eq!(record.ledger.finished_for(CHILD, &record.table), None);
    }

    #[test]
    fn guests_who_take_turns_keep_a_score_each() {
        let mut record = opened();
        act(&mut record, HOST, RoomCommand::Resign);
        act(&mut record, CHILD, RoomCommand::StandUp);
        act(&mut record, AUNT, sit(""));
        assert_eq!(record.table.half_points, BySeat([0, 0]));
        [HOST, AUNT].into_iter().for_each(|key| act(&mut record, key, RoomCommand::Offer(Offer::Rematch(Seat::Guest))));
        act(&mut record, AUNT, RoomCommand::Resign);
        let as_another = || RoomCommand::SitAs { name: Nickname::default(), again: false };
        for (leaving, coming, command, score) in [
            (AUNT, CHILD, as_another(), [0, 2]),
            (CHILD, AUNT, sit(""), [2, 0]),
            // The same device, in other hands.
            (AUNT, AUNT, as_another(), [0, 0]),
            (AUNT, CHILD, sit("Åse"), [0, 2]),
        ] {
            act(&mut record, leaving, RoomCommand::StandUp);
            act(&mut record, coming, command);
            assert_eq!(record.table.half_points, BySeat(score));
        }
    }
}
