//! What a player has done, kept on the device until the server has answered, or until its loss has been seen.

use std::mem::discriminant;

use serde::{Deserialize, Serialize};

use super::{Receipt, Refusal, RoomCode, RoomCommand, RoomRequest};

/// Of each kind, for one room.
const MAX_REQUESTS: usize = 32;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Dropped {
    #[serde(rename = "letter")]
    pub request: RoomRequest,
    pub reason: Refusal,
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Outbox {
    /// In the order written. Only the first is ever on its way.
    pub unsent: Vec<RoomRequest>,
    pub dropped: Vec<Dropped>,
}

impl Outbox {
    pub fn is_full(&self) -> bool {
        self.unsent.len() >= MAX_REQUESTS
    }

    pub fn holds(&self, wanted: impl Fn(&RoomCommand) -> bool) -> bool {
        self.unsent.iter().any(|request| wanted(&request.command))
    }

    /// Doing a thing again shows that its loss has been seen.
    pub(super) fn add(&mut self, request: RoomRequest) {
        self.dropped.retain(|dropped| match (&dropped.request.command, &request.command) {
            (old @ RoomCommand::Move { .. }, new) => discriminant(old) != discriminant(new),
            (old, new) => old != new,
        });
        self.unsent.push(request);
    }

    /// Another tab may have had the same answer first.
    pub(super) fn settle(&mut self, receipt: Receipt) {
        let Some(index) = self.unsent.iter().position(|request| request.id == receipt.id) else { return };
        let request = self.unsent.remove(index);
        if let Some(reason) = receipt.refused {
            if self.dropped.len() >= MAX_REQUESTS {
                self.dropped.remove(0);
            }
            self.dropped.push(Dropped { request, reason });
        }
    }

    pub(super) fn drop_all(&mut self, reason: Refusal) {
        while let Some(first) = self.unsent.first() {
            self.settle(Receipt { id: first.id, refused: Some(reason) });
        }
    }
}

/// The outboxes that have something in them.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Outboxes(Vec<(RoomCode, Outbox)>);

impl Outboxes {
    pub fn of(&self, code: &RoomCode) -> Outbox {
        self.0.iter().find(|(room, _)| room == code).map(|(_, outbox)| outbox.clone()).unwrap_or_default()
    }

    /// Letters to a room that the device no longer `has_key` to can never be sent, and go.
    pub fn put(&mut self, code: &RoomCode, outbox: Outbox, has_key: impl Fn(&RoomCode) -> bool) {
        self.0.retain(|(room, _)| room != code && has_key(room));
        if outbox != Outbox::default() {
            self.0.push((code.clone(), outbox));
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{library::format, room::Offer};

    const SAMPLE: &str = include_str!("../../tests/fixtures/room-outbox-v1.json");

    #[test]
    fn reads_version_1() {
        let outboxes: Outboxes = format::decode(SAMPLE.trim()).unwrap();
        let outbox = outboxes.of(&RoomCode::parse("AB3K7M").unwrap());
        let unsent: Vec<_> = outbox.unsent.into_iter().map(|request| request.command).collect();
        assert_eq!(
            unsent,
            [RoomCommand::Move { game: 1, ply: 2, uci: "g1f3".into() }, RoomCommand::Offer(Offer::Draw)]
        );
        assert_eq!(outbox.dropped[0].reason, Refusal::Stale);
        assert_eq!(format::encode(&outboxes), SAMPLE.trim());
    }

    #[test]
    fn one_rooms_requests_leave_anothers_alone_while_it_has_a_key() {
        let mut outboxes: Outboxes = format::decode(SAMPLE.trim()).unwrap();
        let [first, second] = ["AB3K7M", "BXQ42Z"].map(|code| RoomCode::parse(code).unwrap());
        let outbox = outboxes.of(&first);
        outboxes.put(&second, outbox.clone(), |_| true);
        assert_eq!([outboxes.of(&first), outboxes.of(&second)], [outbox.clone(), outbox]);
        outboxes.put(&second, Outbox::default(), |code| *code == second);
        assert_eq!(outboxes, Outboxes::default());
    }
}
