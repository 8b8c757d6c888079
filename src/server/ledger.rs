//! What the server remembers of a room besides its table, and shows only to the secret that it concerns.

use serde::{Deserialize, Serialize};
use sha2::{Digest, Sha256};

use crate::{
    chess::Millis,
    room::{BySeat, Event, Finished, Receipt, Refusal, RequestId, RoomTable, Seat, Secret},
};

const MAX_SENDERS: usize = 12;
/// One is enough for one window, which sends a request only when the last is answered.
const RECEIPTS_A_SENDER: usize = 4;
const MAX_OWED: usize = 4;
const MAX_SCORES: usize = 16;

/// The hash of a secret, which is all that the server keeps of it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Key(pub [u8; 32]);

impl Key {
    pub fn of(secret: &Secret) -> Key {
        Key(Sha256::digest(secret.reveal()).into())
    }
}

/// A game that a guest has left, or has lost the seat in.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
struct Owed {
    to: Key,
    game: u32,
    finished: Option<Finished>,
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Ledger {
    /// The latest last, in each list.
    receipts: Vec<(Key, Vec<Receipt>)>,
    owed: Vec<Owed>,
    /// The half points of guests who have been followed by another.
    scores: Vec<(Key, BySeat<u32>)>,
}

impl Ledger {
    fn receipts_of(&self, key: Key) -> &[Receipt] {
        self.receipts.iter().find(|(sender, _)| *sender == key).map_or(&[], |(_, receipts)| receipts)
    }

    pub fn last_receipt(&self, key: Key) -> Option<Receipt> {
        self.receipts_of(key).last().copied()
    }

    /// `None` for a new request. One that a later request has overtaken is never carried out.
    pub fn answer_to(&self, key: Key, id: RequestId) -> Option<Receipt> {
        self.last_receipt(key).filter(|last| id <= last.id)?;
        let given = self.receipts_of(key).iter().find(|receipt| receipt.id == id);
        Some(given.copied().unwrap_or(Receipt { id, refused: Some(Refusal::Stale) }))
    }

    /// A crowd that races for a free seat pushes out nobody who `is_seated`, and its own refusals first.
    pub fn note(&mut self, key: Key, receipt: Receipt, is_seated: impl Fn(Key) -> bool) {
        let earlier = self.receipts_of(key);
        let receipts = [&earlier[earlier.len().saturating_sub(RECEIPTS_A_SENDER - 1)..], &[receipt]].concat();
        self.receipts.retain(|(sender, _)| *sender != key);
        if self.receipts.len() >= MAX_SENDERS {
            let worth = |(sender, receipts): &(Key, Vec<Receipt>)| {
                (is_seated(*sender), receipts.iter().any(|receipt| receipt.refused.is_none()))
            };
            let least = (0..self.receipts.len()).min_by_key(|&index| worth(&self.receipts[index]));
            self.receipts.remove(least.unwrap_or_default());
        }
        self.receipts.push((key, receipts));
    }

    /// The guest with `key` has just lost the seat at `table`.
    pub fn owe(&mut self, key: Key, table: &RoomTable) {
        if table.guest_has_played() && table.current.game.plies() > 0 {
            self.owed.retain(|owed| owed.to != key);
            if self.owed.len() >= MAX_OWED {
                self.owed.remove(0);
            }
            self.owed.push(Owed { to: key, game: table.current.number, finished: None });
        }
    }

    /// Keeps the game on the board, if it is over, for those who are owed it.
    pub fn keep_finished(&mut self, table: &RoomTable) {
        for owed in self.owed.iter_mut().filter(|owed| owed.game == table.current.number && owed.finished.is_none()) {
            owed.finished = table.finished(Some(Seat::Guest));
        }
    }

    /// A new guest is about to follow the one with `key`. Their part in a game in play ends there, unscored.
    pub fn succeed(&mut self, key: Key, table: &RoomTable, now: Millis) {
        if table.current.is_under_way() {
            let mut left = table.clone();
            left.apply(&Event::Ended(None), now);
            self.keep_finished(&left);
        }
        if table.half_points != BySeat::default() {
            if self.scores.len() >= MAX_SCORES {
                self.scores.remove(0);
            }
            self.scores.push((key, table.half_points));
        }
    }

    /// The guest with `key` is about to sit down. The table has their score from then on, and any game in play.
    pub fn seat(&mut self, key: Key, table: &RoomTable) {
        self.scores.retain(|(guest, _)| *guest != key);
        self.owed.retain(|owed| owed.to != key || !is_in_play(owed.game, table));
    }

    pub fn score_of(&self, key: Key) -> Option<BySeat<u32>> {
        self.scores.iter().find(|(guest, _)| *guest == key).map(|&(_, score)| score)
    }

    /// Nothing while the game goes on, since the guest may yet come back and finish it.
    pub fn finished_for(&self, key: Key, table: &RoomTable) -> Option<&Finished> {
        self.owed.iter().find(|owed| owed.to == key && !is_in_play(owed.game, table))?.finished.as_ref()
    }
}

fn is_in_play(game: u32, table: &RoomTable) -> bool {
    game == table.current.number && !table.current.is_over()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_crowd_pushes_out_no_receipt_that_matters() {
        let (mut ledger, seated, stood_up) = (Ledger::default(), Key([0; 32]), Key([1; 32]));
        let receipt = |id, refused| Receipt { id: RequestId(id), refused };
        (1..=9).for_each(|id| ledger.note(seated, receipt(id, Some(Refusal::Locked)), |key| key == seated));
        ledger.note(stood_up, receipt(5, None), |key| key == seated);
        for spectator in 2..100 {
            ledger.note(Key([spectator; 32]), receipt(1, Some(Refusal::SeatTaken)), |key| key == seated);
        }
        assert_eq!(ledger.receipts.len(), MAX_SENDERS);
        assert_eq!(ledger.answer_to(stood_up, RequestId(5)), Some(receipt(5, None)));
        let answers = [5, 6, 10].map(|id| ledger.answer_to(seated, RequestId(id)).map(|receipt| receipt.refused));
        assert_eq!(answers, [Some(Some(Refusal::Stale)), Some(Some(Refusal::Locked)), None]);
    }
}
