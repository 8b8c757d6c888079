//! The line to the room that is on screen: it keeps a copy of the table, and comes back when it drops.

mod keys;
mod news;
mod saving;

use std::rc::{Rc, Weak};

use dioxus::{core::Task, prelude::*};
use gloo_timers::future::TimeoutFuture;
use shakmaty::Move;
use thiserror::Error;

use self::news::tell;
use super::{
    lifetime::{listen, on_visibility_change, service, spawn_job},
    settings::settings,
};
use crate::{
    browser::{
        page,
        socket::{self, Socket},
    },
    library::GameId,
    room::{Command, Hello, Name, PROTOCOL, Refusal, RoomCode, RoomKey, RoomView, Secret, ToClient, ToServer},
};

pub use self::{
    keys::room_keys,
    news::{News, room_news},
    saving::{is_worth_saving, sheet},
};

const FIRST_RETRY_MS: u32 = 300;
/// Less than this is taken for the line's delay.
const DRIFT_MS: u64 = 1_000;
const LONGEST_RETRY_MS: u32 = 5_000;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Connection {
    Connecting,
    Open,
    /// No answer. It is tried again by itself only where a room is known to be there.
    Lost,
    Refused(Refusal),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Error)]
pub enum CreateError {
    #[error("no server answered")]
    NoAnswer,
    #[error(transparent)]
    Refused(Refusal),
}

#[derive(Clone, Copy, PartialEq)]
pub struct Room {
    pub connection: Signal<Connection>,
    pub view: Signal<Option<RoomView>>,
    /// Counts the times that something this device asked for may not have happened.
    pub setbacks: Signal<u32>,
    /// `None` outside a room.
    code: CopyValue<Option<RoomCode>>,
    /// Counts the times that a room has been entered.
    generation: CopyValue<u32>,
    socket: CopyValue<Weak<Socket>>,
    task: CopyValue<Option<Task>>,
}

pub fn room() -> Room {
    service(|| {
        let room = Room {
            connection: Signal::new(Connection::Connecting),
            view: Signal::new(None),
            setbacks: Signal::new(0),
            code: CopyValue::new(None),
            generation: CopyValue::new(0),
            socket: CopyValue::new(Weak::new()),
            task: CopyValue::new(None),
        };
        on_visibility_change(move || room.check_line());
        listen(&page::window(), "online", move |_| room.check_line());
        room
    })
}

pub fn nickname() -> Name {
    Name::new(&settings().peek().nickname)
}

fn hello(secret: Secret, seated: bool) -> Hello {
    Hello { protocol: PROTOCOL, secret, name: nickname(), seated }
}

impl Room {
    pub async fn create(self) -> Result<RoomCode, CreateError> {
        let secret = socket::new_secret().ok_or(CreateError::NoAnswer)?;
        let mut inbox = socket::open(None, hello(secret.clone(), false)).ok_or(CreateError::NoAnswer)?;
        match inbox.next().await {
            Some(ToClient::Created(code)) => {
                room_keys().put(RoomKey { seated: Some(page::now()), ..RoomKey::new(code.clone(), secret) });
                Ok(code)
            }
            Some(ToClient::Refused(refusal)) => Err(CreateError::Refused(refusal)),
            _ => Err(CreateError::NoAnswer),
        }
    }

    /// Leaves any other room. Gives what [`Room::leave`] needs.
    pub fn enter(mut self, code: RoomCode) -> u32 {
        self.code.set(Some(code));
        self.view.set(None);
        self.try_again();
        *self.generation.write() += 1;
        self.generation.cloned()
    }

    /// Does nothing if another room has been entered since: a new screen comes before the old one goes.
    pub fn leave(mut self, generation: u32) {
        if generation == self.generation.cloned() {
            self.code.set(None);
            // A screen may send a last word as it goes.
            let task = self.task.take();
            spawn_job(async move { _ = task.inspect(|task| task.cancel()) });
        }
    }

    pub fn code(self) -> String {
        self.code.read().as_ref().map(RoomCode::to_string).unwrap_or_default()
    }

    /// Puts the finished game in the library, unless it is there.
    pub async fn save_game(self) -> Option<GameId> {
        let view = self.view.peek().clone().filter(is_worth_saving)?;
        Some(saving::save(self.code.cloned()?, view).await)
    }

    pub fn is_open(self) -> bool {
        (self.connection)() == Connection::Open
    }

    pub fn allows(self, command: &Command) -> bool {
        self.is_open() && self.view.read().as_ref().is_some_and(|view| view.allows(command, page::steady_now()))
    }

    pub fn send(self, command: Command) {
        if !self.write(&ToServer::Command(command)) {
            tell(News::NotSent);
        }
    }

    /// A move made while the line is down is sent when it is back.
    pub fn play(mut self, chosen: Move) {
        let command = self.view.write().as_mut().and_then(|view| view.play(chosen, page::steady_now()));
        if let Some(command) = command {
            self.write(&ToServer::Command(command));
        }
    }

    pub fn try_again(mut self) {
        self.connection.set(Connection::Connecting);
        let connecting = self.code.cloned().map(|code| spawn_job(self.stay_connected(code)));
        if let Some(earlier) = self.task.replace(connecting) {
            earlier.cancel();
        }
    }

    fn write(self, message: &ToServer) -> bool {
        self.socket.peek().upgrade().map(|socket| socket.send(message)).is_some()
    }

    fn check_line(self) {
        let line = *self.connection.peek();
        match line {
            _ if page::is_hidden() || self.code.read().is_none() => {}
            Connection::Open => _ = self.write(&ToServer::Ping),
            Connection::Lost => self.try_again(),
            Connection::Connecting | Connection::Refused(_) => {}
        }
    }

    async fn stay_connected(mut self, code: RoomCode) {
        let mut wait = FIRST_RETRY_MS;
        loop {
            let refusal = self.converse(&code).await;
            if matches!(refusal, Some(Refusal::WrongSecret | Refusal::NoSuchRoom)) {
                room_keys().change(&code, |key| key.seated = None);
            }
            match refusal {
                Some(Refusal::WrongSecret) => tell(News::SeatLost),
                Some(Refusal::Restarting | Refusal::NotStored) | None => {
                    if self.connection.replace(Connection::Lost) == Connection::Open {
                        wait = FIRST_RETRY_MS;
                    }
                    let has_seat = room_keys().keyring().get(&code).is_some_and(|key| key.seated.is_some());
                    if self.view.peek().is_none() && !has_seat {
                        return;
                    }
                }
                Some(refusal) => return self.connection.set(Connection::Refused(refusal)),
            }
            // Spread out, so that a server that has restarted is not met by everybody at once.
            TimeoutFuture::new(page::rng().u32(wait / 2..=wait)).await;
            wait = (wait * 2).min(LONGEST_RETRY_MS);
        }
    }

    /// One socket's life, and the refusal that ended it if one did.
    async fn converse(mut self, code: &RoomCode) -> Option<Refusal> {
        let key = room_keys().change(code, |_| ())?;
        let mut inbox = socket::open(Some(code), hello(key.secret, key.seated.is_some()))?;
        let mut view = match inbox.next().await? {
            ToClient::Welcome { now, seat, table } => RoomView::new(*table, seat, now, page::steady_now()),
            ToClient::Refused(refusal) => return Some(refusal),
            _ => return Some(Refusal::UnknownProtocol),
        };
        if let Some(earlier) = &*self.view.peek() {
            view.follow(earlier);
        }
        self.socket.set(Rc::downgrade(&inbox.socket));
        self.connection.set(Connection::Open);
        self.setbacks += 1;
        if let Some(again) = view.unacknowledged() {
            self.send(again);
        }
        self.show(code, view);
        loop {
            let message = inbox.next().await?;
            let mut view = self.view.peek().clone()?;
            match message {
                ToClient::Events { now, events } => {
                    news::tell_if_declined(&view, &events);
                    view.apply(&events, now);
                    view.set_time(now, page::steady_now());
                }
                ToClient::Seat(seat) => view.seat = seat,
                ToClient::Refused(refusal @ (Refusal::Restarting | Refusal::UnknownProtocol)) => return Some(refusal),
                ToClient::Refused(refusal) => {
                    view.withdraw_move();
                    self.setbacks += 1;
                    tell(News::Refused(refusal));
                }
                // The steady clock may have stood still while the phone slept.
                ToClient::Beat(now) if view.server_time(page::steady_now()).0.abs_diff(now.0) > DRIFT_MS => {
                    view.set_time(now, page::steady_now());
                }
                ToClient::Beat(_) | ToClient::Welcome { .. } | ToClient::Created(_) => continue,
            }
            self.show(code, view);
        }
    }

    fn show(mut self, code: &RoomCode, view: RoomView) {
        let opponent = view.seat.map(|seat| view.table.chairs[!seat].name.clone());
        let key = room_keys().change(code, |key| {
            key.seated = view.seat.map(|_| page::now());
            key.opponent = opponent.unwrap_or_default();
        });
        let is_unsaved = key.is_some_and(|key| key.saved < view.table.round.number);
        if view.played_as().is_some() && is_worth_saving(&view) && is_unsaved {
            let saving = saving::save(code.clone(), view.clone());
            spawn_job(async { _ = saving.await });
        }
        self.view.peek().as_ref().inspect(|earlier| news::tell_of_log(earlier, &view));
        self.view.set(Some(view));
    }
}
