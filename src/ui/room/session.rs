//! The line to one room: it keeps a copy of the table, and comes back when it drops.

use std::rc::{Rc, Weak};

use dioxus::core::Task;
use dioxus::prelude::*;
use gloo_timers::future::TimeoutFuture;
use shakmaty::Move;

use super::{keys, saving, wording};
use crate::{
    browser::{
        page,
        socket::{self, Socket},
    },
    room::{Command, Event, Refusal, RoomCode, RoomView, Seat, ToClient, ToServer},
    ui::{
        hooks::use_listener,
        library::{Library, use_library},
        widgets::toast,
    },
};

const FIRST_RETRY_MS: u32 = 300;
const LONGEST_RETRY_MS: u32 = 5_000;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Connection {
    Connecting,
    Open,
    /// No answer. It is tried again by itself only where a room is known to be there.
    Lost,
    Refused(Refusal),
}

#[derive(Clone, Copy, PartialEq)]
pub struct Session {
    pub code: CopyValue<RoomCode>,
    pub line: Signal<Connection>,
    pub view: Signal<Option<RoomView>>,
    /// Counts the times that something this device asked for may not have happened.
    pub setbacks: Signal<u32>,
    pub library: Library,
    socket: CopyValue<Weak<Socket>>,
    task: CopyValue<Option<Task>>,
}

pub fn use_session(code: RoomCode) -> Session {
    let library = use_library();
    let session = use_context_provider(|| Session {
        code: CopyValue::new(code),
        line: Signal::new(Connection::Connecting),
        view: Signal::new(None),
        setbacks: Signal::new(0),
        library,
        socket: CopyValue::new(Weak::new()),
        task: CopyValue::new(None),
    });
    use_hook(|| session.connect());
    use_listener(page::document, "visibilitychange", move |_| session.check_line());
    use_listener(page::window, "online", move |_| session.check_line());
    session
}

impl Session {
    pub fn is_open(self) -> bool {
        (self.line)() == Connection::Open
    }

    pub fn allows(self, command: &Command) -> bool {
        self.is_open() && self.view.read().as_ref().is_some_and(|view| view.allows(command, page::now()))
    }

    pub fn send(self, command: Command) {
        if !self.write(&ToServer::Command(command)) {
            toast(t!("room-not-sent"));
        }
    }

    /// A move made while the line is down is sent when it is back.
    pub fn play(mut self, chosen: Move) {
        let command = self.view.write().as_mut().and_then(|view| view.play(chosen, page::now()));
        if let Some(command) = command {
            self.write(&ToServer::Command(command));
        }
    }

    pub fn try_again(mut self) {
        self.line.set(Connection::Connecting);
        self.connect();
    }

    fn connect(mut self) {
        if let Some(earlier) = self.task.replace(Some(spawn(self.stay_connected()))) {
            earlier.cancel();
        }
    }

    fn write(self, message: &ToServer) -> bool {
        self.socket.peek().upgrade().map(|socket| socket.send(message)).is_some()
    }

    fn check_line(self) {
        let line = *self.line.peek();
        match line {
            _ if page::is_hidden() => {}
            Connection::Open => _ = self.write(&ToServer::Ping),
            Connection::Lost => self.try_again(),
            Connection::Connecting | Connection::Refused(_) => {}
        }
    }

    async fn stay_connected(mut self) {
        let mut wait = FIRST_RETRY_MS;
        loop {
            let refusal = self.converse().await;
            let code = self.code.cloned();
            if matches!(refusal, Some(Refusal::WrongSecret | Refusal::NoSuchRoom)) {
                keys::change(&code, |key| key.seated = None);
            }
            match refusal {
                Some(Refusal::WrongSecret) => toast(t!("room-seat-lost")),
                Some(Refusal::Restarting | Refusal::NotStored) | None => {
                    if self.line.replace(Connection::Lost) == Connection::Open {
                        wait = FIRST_RETRY_MS;
                    }
                    let has_seat = keys::keyring().get(&code).is_some_and(|key| key.seated.is_some());
                    if self.view.peek().is_none() && !has_seat {
                        return;
                    }
                }
                Some(refusal) => return self.line.set(Connection::Refused(refusal)),
            }
            // Spread out, so that a server that has restarted is not met by everybody at once.
            TimeoutFuture::new(page::rng().u32(wait / 2..=wait)).await;
            wait = (wait * 2).min(LONGEST_RETRY_MS);
        }
    }

    /// One socket's life, and the refusal that ended it if one did.
    async fn converse(mut self) -> Option<Refusal> {
        let code = self.code.cloned();
        let key = keys::change(&code, |_| ())?;
        let mut inbox = socket::open(Some(&code), keys::hello(key.secret, key.seated.is_some()))?;
        let mut view = match inbox.next().await? {
            ToClient::Welcome { now, seat, table } => RoomView::new(*table, seat, now, page::now()),
            ToClient::Refused(refusal) => return Some(refusal),
            _ => return Some(Refusal::UnknownProtocol),
        };
        if let Some(earlier) = &*self.view.peek() {
            view.follow(earlier);
        }
        self.socket.set(Rc::downgrade(&inbox.socket));
        self.line.set(Connection::Open);
        self.setbacks += 1;
        if let Some(again) = view.unacknowledged() {
            self.send(again);
        }
        self.show(view);
        loop {
            let message = inbox.next().await?;
            let mut view = self.view.peek().clone()?;
            match message {
                ToClient::Events { now, events } => {
                    tell_if_declined(&view, &events);
                    view.apply(&events, now);
                    view.set_time(now, page::now());
                }
                ToClient::Seat(seat) => view.seat = seat,
                ToClient::Refused(refusal @ (Refusal::Restarting | Refusal::UnknownProtocol)) => return Some(refusal),
                ToClient::Refused(refusal) => {
                    view.withdraw_move();
                    self.setbacks += 1;
                    toast(wording::refusal(refusal));
                }
                ToClient::Beat(_) | ToClient::Welcome { .. } | ToClient::Created(_) => continue,
            }
            self.show(view);
        }
    }

    fn show(mut self, view: RoomView) {
        let code = self.code.cloned();
        let opponent = view.seat.map(|seat| view.table.chairs[!seat].name.clone());
        let key = keys::change(&code, |key| {
            key.seated = view.seat.map(|_| page::now());
            key.opponent = opponent.unwrap_or_default();
        });
        if view.played_as().is_some() && key.is_some_and(|key| key.saved < view.table.round.number) {
            saving::save(self.library, code, &view, false);
        }
        if let Some(news) = self.view.peek().as_ref().and_then(|earlier| news(earlier, &view)) {
            toast(news);
        }
        self.view.set(Some(view));
    }
}

fn tell_if_declined(view: &RoomView, events: &[Event]) {
    if let Some((asker, _)) = view.table.offer
        && view.seat == Some(asker)
        && events.contains(&Event::Declined(!asker))
    {
        toast(t!("room-declined", name = wording::holder(&view.table, !asker)));
    }
}

/// The latest of the log's new entries that somebody else is behind, and that the board does not show.
fn news(earlier: &RoomView, view: &RoomView) -> Option<String> {
    let mut fresh = view.table.log.iter().rev().take_while(|&entry| Some(entry) != earlier.table.log.last());
    let entry = fresh.find(|entry| match entry.event {
        Event::Changed { .. } | Event::Locked | Event::Freed => view.seat != Some(Seat::Host),
        Event::Sat { .. } | Event::StoodUp => true,
        _ => false,
    })?;
    Some(wording::log_entry(entry))
}
