//! The line to the room that is on screen: a [`Visit`], with the browser's socket, timer and storage.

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
    room::{Command, Connection, Device, Effect, Handover, Input, Outbox, Pace, RoomCode, RoomView, Visit},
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
    /// Without a screen, it lasts only until all is sent.
    has_screen: bool,
    socket: Option<Socket>,
    alarm: Option<Timeout>,
}

#[derive(Clone, Copy, PartialEq)]
pub struct Room {
    pub connection: Signal<Connection>,
    pub view: Signal<Option<RoomView>>,
    /// It is known before there is a view.
    pub outbox: Signal<Outbox>,
    stay: CopyValue<Option<Stay>>,
    /// Counts the times that a room has been entered.
    generation: CopyValue<u32>,
    /// The way in for the socket and the timer, which Dioxus does not know of.
    handler: Callback<Input>,
}

pub fn room() -> Room {
    service(|| {
        let room = Room {
            connection: Signal::new(Connection::Connecting),
            view: Signal::new(None),
            outbox: Signal::new(Outbox::default()),
            stay: CopyValue::new(None),
            generation: CopyValue::new(0),
            handler: Callback::new(|input| room().handle(input)),
        };
        on_visibility_change(move || room.check_line());
        listen(&page::window(), "online", move |_| room.check_line());
        listen(&page::window(), "offline", move |_| room.check_line());
        room
    })
}

fn set_if_changed<T: PartialEq + 'static>(mut signal: Signal<T>, value: T) {
    if *signal.peek() != value {
        signal.set(value);
    }
}

impl Room {
    /// Leaves any other room. Gives what [`Room::leave`] needs.
    pub fn enter(mut self, code: RoomCode) -> u32 {
        let visit = Visit::new(Pace::APP, page::rng());
        self.stay.set(Some(Stay { code, visit, has_screen: true, socket: None, alarm: None }));
        self.handle(Input::InSight(!page::is_hidden()));
        *self.generation.write() += 1;
        self.generation.cloned()
    }

    /// Does nothing if another room has been entered since: a new screen comes before the old one goes.
    pub fn leave(mut self, generation: u32) {
        // Later, since a screen may send a last word as it goes.
        spawn_job(async move {
            if generation == self.generation.cloned() {
                self.stay.write().iter_mut().for_each(|stay| stay.has_screen = false);
                self.handle(Input::InSight(false));
            }
        });
    }

    /// Takes the room off the list of seats. The secret stays, so its code still leads to the seat.
    pub fn forget(mut self, code: &RoomCode) {
        self.stay.write().take_if(|stay| stay.code == *code);
        room_keys().change(code, |key| key.seated = None);
    }

    fn room_code(self) -> Option<RoomCode> {
        self.stay.read().as_ref().map(|stay| stay.code.clone())
    }

    pub fn code(self) -> String {
        self.room_code().as_ref().map(RoomCode::to_string).unwrap_or_default()
    }

    pub fn handover(self) -> Option<Handover> {
        let key = room_keys().key(&self.room_code()?)?;
        Some(Handover { code: key.code, secret: key.secret })
    }

    /// Puts the finished game in the library, unless it is there.
    pub async fn save_game(self) -> Option<GameId> {
        let finished = self.view.peek().as_ref().and_then(|view| view.table.finished(view.played_as()))?;
        Some(saving::save(self.room_code()?, finished).await)
    }

    pub fn is_open(self) -> bool {
        (self.connection)() == Connection::Open
    }

    pub fn allows(self, command: &Command) -> bool {
        self.view.read().as_ref().is_some_and(|view| view.allows(command, page::steady_now()))
    }

    /// It is on the device when this returns, and is sent when there is a line.
    pub fn send(self, command: Command) {
        self.handle(Input::Do(command));
    }

    pub fn play(self, chosen: Move) {
        let command = self.view.peek().as_ref().map(|view| view.move_command(chosen));
        command.into_iter().for_each(|command| self.send(command));
    }

    pub fn acknowledge_dropped(self) {
        self.handle(Input::Acknowledge);
    }

    pub fn try_again(self) {
        self.handle(Input::TryAgain);
    }

    fn check_line(self) {
        let has_screen = self.stay.read().as_ref().is_some_and(|stay| stay.has_screen);
        self.handle(Input::InSight(has_screen && !page::is_hidden()));
        if !page::is_hidden() {
            self.handle(Input::Check);
        }
    }

    fn handle(mut self, input: Input) {
        let (keys, now, handler) = (room_keys(), page::steady_now(), self.handler);
        let Some(mut stay) = self.stay.take() else { return };
        let Some(key) = keys.key(&stay.code) else { return self.connection.set(Connection::Lost) };
        let before = Device { key, outbox: keys.outbox(&stay.code), nickname: nickname(), today: page::now() };
        let mut device = before.clone();
        let effects = stay.visit.handle(input, &mut device, now);
        if device.outbox != before.outbox {
            keys.put_outbox(&stay.code, device.outbox.clone());
        }
        if device.key != before.key {
            keys.put(device.key);
        }
        effects.into_iter().for_each(|effect| stay.carry_out(effect, handler));
        let wait = stay.visit.wake_at().map(|at| at.since(now) as u32);
        stay.alarm = wait.map(|wait| Timeout::new(wait, move || handler.call(Input::Tick)));

        let is_needed = stay.has_screen || !device.outbox.unsent.is_empty();
        set_if_changed(self.connection, stay.visit.connection());
        set_if_changed(self.view, stay.visit.view().cloned());
        set_if_changed(self.outbox, device.outbox);
        self.stay.set(is_needed.then_some(stay));
    }
}

impl Stay {
    fn carry_out(&mut self, effect: Effect, handler: Callback<Input>) {
        match effect {
            Effect::Dial(hello) => {
                let hear = move |message: Option<_>| handler.call(message.map_or(Input::Closed, Input::Heard));
                self.socket = socket::open(Some(&self.code), hello, hear);
            }
            Effect::Send(message) => self.socket.iter().for_each(|socket| socket.send(&message)),
            Effect::HangUp => self.socket = None,
            Effect::Tell(news) => news::tell(news),
            Effect::Save(finished) => {
                let saving = saving::save(self.code.clone(), *finished);
                spawn_job(async { _ = saving.await });
            }
        }
    }
}
