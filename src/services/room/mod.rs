//! The lines to rooms: each a [`Visit`], with the browser's socket, timer and storage. There is one to the room
//! that was entered last, and one to any other for as long as it has requests to send.

mod creating;
mod keys;
mod news;
mod saving;

use dioxus::prelude::*;
use gloo_timers::callback::Timeout;
use shakmaty::Move;

use super::lifetime::{listen, on_visibility_change, service, spawn_job};
use crate::{
    browser::{
        page,
        socket::{self, Socket},
    },
    library::GameId,
    room::{
        Connection, Device, Handover, Outbox, RoomCode, RoomCommand, RoomKey, RoomView, Timeouts, Visit, VisitEffect,
        VisitInput,
    },
};

pub use self::{
    creating::{CreateError, create_room, nickname},
    keys::room_keys,
    news::room_news,
    saving::{sheet, stand_in_names},
};

struct Stay {
    code: RoomCode,
    visit: Visit,
    socket: Option<Socket>,
    alarm: Option<Timeout>,
}

/// The signals are about the room that was entered last.
#[derive(Clone, Copy, PartialEq)]
pub struct Room {
    pub connection: Signal<Connection>,
    pub view: Signal<Option<RoomView>>,
    /// It is known before there is a view.
    pub outbox: Signal<Outbox>,
    latest: CopyValue<Option<RoomCode>>,
    stays: CopyValue<Vec<Stay>>,
    /// Counts the times that a room has been entered.
    generation: CopyValue<u32>,
    /// The way in for the socket and the timer, which Dioxus does not know of.
    handler: Callback<(RoomCode, VisitInput)>,
}

pub fn room() -> Room {
    service(|| {
        let room = Room {
            connection: Signal::new(Connection::Connecting),
            view: Signal::new(None),
            outbox: Signal::new(Outbox::default()),
            latest: CopyValue::new(None),
            stays: CopyValue::new(Vec::new()),
            generation: CopyValue::new(0),
            handler: Callback::new(|(code, input)| room().pass(&code, input)),
        };
        on_visibility_change(move || room.check_lines());
        listen(&page::window(), "online", move |_| room.check_lines());
        listen(&page::window(), "offline", move |_| room.check_lines());
        room
    })
}

fn set_if_changed<T: PartialEq + 'static>(mut signal: Signal<T>, value: T) {
    if *signal.peek() != value {
        signal.set(value);
    }
}

impl Room {
    /// As the app starts, on whatever screen: sends what is unsent, and goes back to a room that was only just left.
    pub fn resume(mut self) {
        let just_left = room_keys().keyring().just_left(page::now()).map(|key| key.code.clone());
        self.latest.set(just_left.clone());
        just_left.iter().for_each(|code| self.dial_unseen(code));
        self.send_unsent();
    }

    /// Also what a tab that has been closed left behind.
    pub fn send_unsent(self) {
        let keys = room_keys();
        for key in keys.keyring().listed(page::now()).filter(|key| !keys.outbox(&key.code).unsent.is_empty()) {
            self.dial_unseen(&key.code);
        }
    }

    fn dial_unseen(self, code: &RoomCode) {
        if self.add_stay(code) {
            self.pass(code, VisitInput::Leave);
        }
    }

    /// False if there is one.
    fn add_stay(mut self, code: &RoomCode) -> bool {
        let is_new = !self.stays.read().iter().any(|stay| stay.code == *code);
        if is_new {
            let visit = Visit::new(Timeouts::APP, page::rng());
            self.stays.push(Stay { code: code.clone(), visit, socket: None, alarm: None });
        }
        is_new
    }

    /// Leaves any other room. A line that is up is kept, since an offer would fall with it.
    /// Gives what [`Room::leave`] needs.
    pub fn enter(mut self, code: RoomCode) -> u32 {
        if let Some(other) = self.latest.replace(Some(code.clone())).filter(|other| *other != code) {
            self.pass(&other, VisitInput::Leave);
        }
        self.add_stay(&code);
        self.handle(VisitInput::InSight(!page::is_hidden()));
        self.handle(VisitInput::Check);
        *self.generation.write() += 1;
        self.generation.cloned()
    }

    /// Does nothing if another room has been entered since: a new screen comes before the old one goes.
    pub fn leave(self, generation: u32) {
        // Later, since a screen may send a last word as it goes.
        spawn_job(async move {
            if generation == self.generation.cloned() {
                self.handle(VisitInput::Leave);
            }
        });
    }

    /// Takes the room off the list, and sends nothing more to it until it is opened.
    pub fn forget(mut self, code: &RoomCode) {
        self.stays.retain(|stay| stay.code != *code);
        self.latest.write().take_if(|latest| latest == code);
        room_keys().change(code, RoomKey::unlist);
    }

    pub fn code(self) -> Option<RoomCode> {
        self.latest.cloned()
    }

    pub fn handover(self) -> Option<Handover> {
        let key = room_keys().key(&self.latest.cloned()?)?;
        Some(Handover { code: key.code, secret: key.secret })
    }

    /// Puts the finished game in the library, unless it is there.
    pub async fn save_game(self) -> Option<GameId> {
        let finished = self.view.peek().as_ref().and_then(|view| view.table.finished(view.played_as()))?;
        Some(saving::save(self.latest.cloned()?, finished).await)
    }

    pub fn is_open(self) -> bool {
        (self.connection)() == Connection::Open
    }

    pub fn allows(self, command: &RoomCommand) -> bool {
        self.view.read().as_ref().is_some_and(|view| view.allows(command, page::steady_now()))
    }

    /// It is on the device when this returns, and is sent when there is a line.
    pub fn send(self, command: RoomCommand) {
        self.handle(VisitInput::Do(command));
    }

    pub fn play(self, chosen: Move) {
        let command = self.view.peek().as_ref().map(|view| view.move_command(chosen));
        command.into_iter().for_each(|command| self.send(command));
    }

    pub fn acknowledge_dropped(self) {
        self.handle(VisitInput::Acknowledge);
    }

    pub fn try_again(self) {
        self.handle(VisitInput::TryAgain);
    }

    fn check_lines(self) {
        let stays = Vec::from_iter(self.stays.read().iter().map(|stay| (stay.code.clone(), stay.visit.has_screen())));
        for (code, has_screen) in stays {
            if has_screen {
                self.pass(&code, VisitInput::InSight(!page::is_hidden()));
            }
            if !page::is_hidden() {
                self.pass(&code, VisitInput::Check);
            }
        }
        self.send_unsent();
    }

    fn handle(self, input: VisitInput) {
        if let Some(code) = self.latest.cloned() {
            self.pass(&code, input);
        }
    }

    fn pass(mut self, code: &RoomCode, input: VisitInput) {
        let (keys, now, handler) = (room_keys(), page::steady_now(), self.handler);
        let Some(mut stay) = self.stays.write().extract_if(.., |stay| stay.code == *code).next() else { return };
        let Some(key) = keys.key(code) else { return self.connection.set(Connection::Lost) };
        let before = Device { key, outbox: keys.outbox(code), nickname: nickname(), today: page::now() };
        let mut device = before.clone();
        let effects = stay.visit.handle(input, &mut device, now);
        if device.outbox != before.outbox {
            keys.put_outbox(code, device.outbox.clone());
        }
        if device.key != before.key {
            keys.put(device.key.clone());
        }
        effects.into_iter().for_each(|effect| stay.carry_out(effect, handler));
        let (wait, tick) = (stay.visit.wake_at().map(|at| at.since(now) as u32), (code.clone(), VisitInput::Tick));
        stay.alarm = wait.map(|wait| Timeout::new(wait, move || handler.call(tick)));

        let is_latest = self.latest.read().as_ref() == Some(code);
        let is_needed = !device.outbox.unsent.is_empty() || is_latest && stay.visit.is_wanted(&device);
        if is_latest {
            set_if_changed(self.connection, stay.visit.connection());
            set_if_changed(self.view, stay.visit.view().filter(|_| is_needed).cloned());
            set_if_changed(self.outbox, device.outbox);
        }
        if is_needed {
            self.stays.push(stay);
        }
    }
}

impl Stay {
    fn carry_out(&mut self, effect: VisitEffect, handler: Callback<(RoomCode, VisitInput)>) {
        let code = self.code.clone();
        match effect {
            VisitEffect::Dial(hello) => {
                let hear = move |heard: Option<_>| {
                    handler.call((code.clone(), heard.map_or(VisitInput::Closed, VisitInput::Heard)))
                };
                self.socket = socket::open(Some(&self.code), hello, hear);
            }
            VisitEffect::Send(message) => self.socket.iter().for_each(|socket| socket.send(&message)),
            VisitEffect::HangUp => self.socket = None,
            VisitEffect::Tell(news) => news::tell(news, (!self.visit.has_screen()).then_some(code)),
            VisitEffect::Save(finished) => _ = spawn_job(async { _ = saving::save(code, *finished).await }),
        }
    }
}
