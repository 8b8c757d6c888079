//! One room while it is awake: it takes commands one at a time, stores what they lead to, and then tells everybody.

use std::{sync::Arc, time::Duration};

use axum::extract::ws::Utf8Bytes;
use tokio::sync::{mpsc, oneshot};

use super::{
    ledger::Key,
    limits::{MAX_SOCKETS_A_SEAT, MAX_SPECTATORS},
    member::Member,
    record::RoomRecord,
    shared::{Shared, encode, fresh_rng},
};
use crate::{
    chess::Millis,
    room::{Event, Nickname, Receipt, Refusal, RequestId, RoomCode, RoomCommand, RoomRequest, Seat, ToClient},
};

/// How long a clock stands after a write has failed, before the disk is tried again.
const STALL_MS: u64 = 5_000;

#[derive(Clone)]
pub struct Visitor {
    pub key: Key,
    pub name: Nickname,
    /// It is refused unless the key holds a seat.
    pub expects_seat: bool,
}

pub struct Admission {
    pub id: u64,
    pub room: mpsc::Sender<RoomInput>,
    pub outbox: mpsc::Receiver<Utf8Bytes>,
}

pub enum RoomInput {
    Enter(Visitor, mpsc::Sender<RoomInput>, oneshot::Sender<Result<Admission, Refusal>>),
    Command(u64, RoomCommand),
    Request(u64, RoomRequest),
    Leave(u64),
}

struct RoomTask {
    shared: Arc<Shared>,
    code: RoomCode,
    record: RoomRecord,
    members: Vec<Member>,
    last_id: u64,
    /// Set while a clock stands because nothing can be stored.
    stalled_until: Option<Millis>,
    rng: fastrand::Rng,
}

pub fn spawn(
    shared: Arc<Shared>,
    code: RoomCode,
    fell_asleep: impl FnOnce() + Send + 'static,
) -> mpsc::Sender<RoomInput> {
    let (room, mut inbox) = mpsc::channel(16);
    let mut shutdown = shared.shutdown.subscribe();
    tokio::spawn(async move {
        match RoomTask::load(&shared, &code).await {
            Ok(room) => room.serve(&mut inbox, async { _ = shutdown.wait_for(|&stop| stop).await }).await,
            Err(refusal) => {
                if let Some(RoomInput::Enter(_, _, answer)) = inbox.recv().await {
                    _ = answer.send(Err(refusal));
                }
            }
        }
        fell_asleep();
        inbox.close();
        // Whoever was in the middle of sending must be dropped too, to learn that they should try again.
        while inbox.recv().await.is_some() {}
    });
    room
}

impl RoomTask {
    async fn load(shared: &Arc<Shared>, code: &RoomCode) -> Result<RoomTask, Refusal> {
        let mut record = shared.store.load(code, shared.now()).await?;
        record.table.wake(shared.up_since, shared.now());
        let (shared, code) = (Arc::clone(shared), code.clone());
        Ok(RoomTask { shared, code, record, members: Vec::new(), last_id: 0, stalled_until: None, rng: fresh_rng()? })
    }

    /// Until the room is empty with no clock to run, or the server stops.
    async fn serve(mut self, inbox: &mut mpsc::Receiver<RoomInput>, shutdown: impl Future<Output = ()>) {
        tokio::pin!(shutdown);
        loop {
            let wait =
                self.stalled_until.or(self.record.table.deadline()).map(|deadline| deadline.since(self.shared.now()));
            let input = tokio::select! {
                biased;
                () = &mut shutdown => break,
                input = inbox.recv() => input,
                () = tokio::time::sleep(Duration::from_millis(wait.unwrap_or_default())), if wait.is_some() => None,
            };
            let now = self.shared.now();
            if self.stalled_until.is_some_and(|until| until <= now) {
                _ = self.store(self.record.clone(), now).await;
            }
            if let Some(event) = self.record.table.due(now).filter(|_| self.stalled_until.is_none()) {
                self.announce(vec![event], now).await;
            }
            match input {
                Some(RoomInput::Enter(visitor, room, answer)) => _ = answer.send(self.enter(visitor, room, now).await),
                Some(RoomInput::Command(id, command)) => self.obey(id, &command, now).await,
                Some(RoomInput::Request(id, request)) => self.answer(id, &request, now).await,
                Some(RoomInput::Leave(id)) => self.members.retain(|member| member.id != id),
                None => {}
            }
            self.count_heads(now).await;
            if self.members.is_empty() && self.record.table.deadline().is_none() {
                return;
            }
        }
        if self.record.table.deadline().is_some() {
            self.announce(vec![Event::ClockRuns(false)], self.shared.now()).await;
        }
    }

    async fn enter(
        &mut self,
        visitor: Visitor,
        room: mpsc::Sender<RoomInput>,
        now: Millis,
    ) -> Result<Admission, Refusal> {
        let Visitor { key, name, expects_seat } = visitor;
        if self.record.seat_of(key).is_none() {
            if expects_seat {
                return Err(Refusal::WrongSecret);
            } else if self.record.guest.is_none() {
                self.decide(key, &RoomCommand::Sit(name), None, now).await?;
            } else if self.sockets(None) >= MAX_SPECTATORS {
                return Err(Refusal::RoomFull);
            }
        }
        let seat = self.record.seat_of(key);
        if seat.is_some() && self.sockets(seat) >= MAX_SOCKETS_A_SEAT {
            // The oldest is most likely a line that died unnoticed.
            let oldest = self.members.iter().find(|member| member.seat == seat).map(|member| member.id);
            self.members.retain(|member| Some(member.id) != oldest);
        }
        self.last_id += 1;
        let (member, outbox) = Member::welcome(self.last_id, key, &self.record, now);
        self.members.push(member);
        Ok(Admission { id: self.last_id, room, outbox })
    }

    fn key_of(&self, id: u64) -> Option<Key> {
        self.members.iter().find(|member| member.id == id).map(|member| member.key)
    }

    fn tell(&mut self, id: u64, message: &ToClient) {
        self.members.retain(|member| member.id != id || member.tell(message));
    }

    async fn obey(&mut self, id: u64, command: &RoomCommand, now: Millis) {
        let Some(key) = self.key_of(id) else { return };
        if let Err(refusal) = self.decide(key, command, None, now).await {
            self.tell(id, &ToClient::Refused(refusal));
        }
    }

    async fn answer(&mut self, id: u64, request: &RoomRequest, now: Millis) {
        let Some(key) = self.key_of(id) else { return };
        let receipt = match self.record.ledger.answer_to(key, request.id) {
            Some(earlier) => earlier,
            None => self.carry_out(key, request, now).await,
        };
        self.tell(id, &ToClient::Answer(receipt));
    }

    async fn carry_out(&mut self, key: Key, request: &RoomRequest, now: Millis) -> Receipt {
        let outcome = if request.fits(&self.record.table.current) {
            self.decide(key, &request.command, Some(request.id), now).await
        } else {
            Err(Refusal::Stale)
        };
        let receipt = Receipt { id: request.id, refused: outcome.err() };
        // A copy that is still on a slow socket must get the same answer. No socket outlives the process, so a
        // refusal need not be stored at once.
        if outcome.is_err() {
            self.record.note(key, receipt);
        }
        receipt
    }

    /// Nothing changes, and nobody is told, unless the result was stored. A request's receipt is part of that write.
    async fn decide(
        &mut self,
        key: Key,
        command: &RoomCommand,
        request: Option<RequestId>,
        now: Millis,
    ) -> Result<(), Refusal> {
        let events = self.record.table.decide(self.record.actor(key), command, now, &mut self.rng)?;
        if events.is_empty() && request.is_none() {
            return Ok(());
        }
        let mut next = self.record.clone();
        next.apply(&events, Some(key), now);
        if let Some(id) = request {
            next.note(key, Receipt { id, refused: None });
        }
        self.store(next, now).await?;
        self.broadcast(events, now);
        Ok(())
    }

    /// While nothing can be stored nobody can move, so the clock stands from the first attempt that fails.
    async fn store(&mut self, next: RoomRecord, now: Millis) -> Result<(), Refusal> {
        let outcome = self.shared.store.save(&self.code, &next, now).await;
        if outcome.is_ok() {
            (self.record, self.stalled_until) = (next, None);
        } else if self.record.table.deadline().is_some()
            && self.stalled_until.replace(Millis(now.0 + STALL_MS)).is_none()
        {
            self.record.apply(&[Event::ClockRuns(false)], None, now);
            self.broadcast(vec![Event::ClockRuns(false)], now);
        }
        outcome
    }

    /// For what has happened whether or not it can be stored.
    async fn announce(&mut self, events: Vec<Event>, now: Millis) {
        self.record.apply(&events, None, now);
        if !matches!(events[..], [Event::Watching(_)]) {
            _ = self.shared.store.save(&self.code, &self.record, now).await;
        }
        self.broadcast(events, now);
    }

    fn broadcast(&mut self, events: Vec<Event>, now: Millis) {
        if !events.is_empty() {
            let message = encode(&ToClient::Events { now, events });
            self.members.retain_mut(|member| member.bring_up_to_date(&message, &self.record));
        }
    }

    fn sockets(&self, seat: Option<Seat>) -> usize {
        self.members.iter().filter(|member| member.seat == seat).count()
    }

    /// Brings the table's picture of who is here into line with the sockets.
    async fn count_heads(&mut self, now: Millis) {
        let table = &self.record.table;
        let mut events = Vec::new();
        for seat in Seat::ALL {
            let present = self.sockets(Some(seat)) > 0;
            if present != table.chairs[seat].away_since.is_none() {
                events.push(Event::Present(seat, present));
            }
        }
        if self.sockets(None) != table.watching {
            events.push(Event::Watching(self.sockets(None)));
        }
        if !events.is_empty() {
            self.announce(events, now).await;
        }
    }
}
