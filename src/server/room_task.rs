//! One room while it is awake: it takes commands one at a time, stores what they lead to, and then tells everybody.

use std::{sync::Arc, time::Duration};

use axum::extract::ws::Utf8Bytes;
use tokio::sync::{mpsc, oneshot};

use super::{
    limits::{MAX_SOCKETS_A_SEAT, MAX_SPECTATORS},
    shared::{Shared, encode, fresh_rng},
    store::{Key, Record},
};
use crate::{
    chess::Millis,
    room::{Actor, Command, Event, Name, Refusal, RoomCode, Seat, ToClient},
};

/// How many messages a socket may fall behind before the room lets go of it. The room never waits for one.
const BACKLOG: usize = 256;

#[derive(Clone)]
pub struct Visitor {
    pub key: Key,
    pub name: Name,
    /// The refusal to give unless the key holds a seat.
    pub unless_seated: Option<Refusal>,
}

pub struct Admission {
    pub id: u64,
    pub room: mpsc::Sender<Input>,
    pub outbox: mpsc::Receiver<Utf8Bytes>,
}

pub enum Input {
    Enter(Visitor, mpsc::Sender<Input>, oneshot::Sender<Result<Admission, Refusal>>),
    Command(u64, Command),
    Leave(u64),
}

struct Member {
    id: u64,
    key: Key,
    /// The seat that this socket was last told that it has.
    seat: Option<Seat>,
    outbox: mpsc::Sender<Utf8Bytes>,
}

struct Room {
    shared: Arc<Shared>,
    code: RoomCode,
    record: Record,
    members: Vec<Member>,
    last_id: u64,
    rng: fastrand::Rng,
}

pub fn spawn(shared: Arc<Shared>, code: RoomCode, fell_asleep: impl FnOnce() + Send + 'static) -> mpsc::Sender<Input> {
    let (room, mut inbox) = mpsc::channel(16);
    let mut shutdown = shared.shutdown.subscribe();
    tokio::spawn(async move {
        match Room::load(&shared, &code).await {
            Ok(room) => room.serve(&mut inbox, async { _ = shutdown.wait_for(|&stop| stop).await }).await,
            Err(refusal) => {
                if let Some(Input::Enter(_, _, answer)) = inbox.recv().await {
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

impl Record {
    fn seat_of(&self, key: Key) -> Option<Seat> {
        let is_guest = self.guest == Some(key) && self.table.chairs[Seat::Guest].taken;
        (self.host == key).then_some(Seat::Host).or(is_guest.then_some(Seat::Guest))
    }
}

impl Room {
    async fn load(shared: &Arc<Shared>, code: &RoomCode) -> Result<Room, Refusal> {
        let mut record = shared.store.load(code, shared.now()).await?;
        record.table.wake(shared.up_since, shared.now());
        let (shared, code) = (Arc::clone(shared), code.clone());
        Ok(Room { shared, code, record, members: Vec::new(), last_id: 0, rng: fresh_rng()? })
    }

    /// Until the room is empty with no clock to run, or the server stops.
    async fn serve(mut self, inbox: &mut mpsc::Receiver<Input>, shutdown: impl Future<Output = ()>) {
        tokio::pin!(shutdown);
        loop {
            let wait = self.record.table.deadline().map(|deadline| deadline.since(self.shared.now()));
            let input = tokio::select! {
                biased;
                () = &mut shutdown => break,
                input = inbox.recv() => input,
                () = tokio::time::sleep(Duration::from_millis(wait.unwrap_or_default())), if wait.is_some() => None,
            };
            let now = self.shared.now();
            if let Some(event) = self.record.table.due(now) {
                self.announce(vec![event], now).await;
            }
            match input {
                Some(Input::Enter(visitor, room, answer)) => _ = answer.send(self.enter(visitor, room, now).await),
                Some(Input::Command(id, command)) => self.obey(id, &command, now).await,
                Some(Input::Leave(id)) => self.members.retain(|member| member.id != id),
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

    async fn enter(&mut self, visitor: Visitor, room: mpsc::Sender<Input>, now: Millis) -> Result<Admission, Refusal> {
        let Visitor { key, name, unless_seated } = visitor;
        if self.record.seat_of(key).is_none() {
            if let Some(refusal) = unless_seated {
                return Err(refusal);
            } else if self.record.guest.is_none() {
                self.decide(key, &Command::Sit(name), now).await?;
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
        let (sender, outbox) = mpsc::channel(BACKLOG);
        _ = sender.try_send(encode(&ToClient::Welcome { now, seat, table: Box::new(self.record.table.clone()) }));
        self.last_id += 1;
        self.members.push(Member { id: self.last_id, key, seat, outbox: sender });
        Ok(Admission { id: self.last_id, room, outbox })
    }

    async fn obey(&mut self, id: u64, command: &Command, now: Millis) {
        let Some(key) = self.members.iter().find(|member| member.id == id).map(|member| member.key) else { return };
        if let Err(refusal) = self.decide(key, command, now).await {
            let message = encode(&ToClient::Refused(refusal));
            self.members.retain(|member| member.id != id || member.outbox.try_send(message.clone()).is_ok());
        }
    }

    /// Nothing changes, and nobody is told, unless the result was stored.
    async fn decide(&mut self, key: Key, command: &Command, now: Millis) -> Result<(), Refusal> {
        let spectator = Actor::Spectator { sat_last: self.record.guest == Some(key) };
        let actor = self.record.seat_of(key).map_or(spectator, Actor::Player);
        let events = self.record.table.decide(actor, command, now, &mut self.rng)?;
        if events.is_empty() {
            return Ok(());
        }
        let mut next = self.record.clone();
        for event in &events {
            next.table.apply(event, now);
            if matches!(event, Event::Sat { .. }) {
                next.guest = Some(key);
            }
        }
        self.shared.store.save(&self.code, &next, now).await?;
        self.record = next;
        self.broadcast(events, now);
        Ok(())
    }

    /// For what has happened whether or not it can be stored.
    async fn announce(&mut self, events: Vec<Event>, now: Millis) {
        events.iter().for_each(|event| self.record.table.apply(event, now));
        if !matches!(events[..], [Event::Watching(_)]) {
            _ = self.shared.store.save(&self.code, &self.record, now).await;
        }
        self.broadcast(events, now);
    }

    fn broadcast(&mut self, events: Vec<Event>, now: Millis) {
        let message = encode(&ToClient::Events { now, events });
        self.members.retain_mut(|member| {
            let seat = self.record.seat_of(member.key);
            let moved = std::mem::replace(&mut member.seat, seat) != seat;
            let mut messages = std::iter::once(message.clone()).chain(moved.then(|| encode(&ToClient::Seat(seat))));
            messages.all(|message| member.outbox.try_send(message).is_ok())
        });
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
