//! The app's end of the line to one room, as a state machine. The caller brings the socket, the timer and storage.

use super::{
    BoardVersion, Call, Connection, Finished, GameStage, Hello, News, Nickname, Outbox, PROTOCOL, Receipt, Refusal,
    RequestId, RoomCommand, RoomKey, RoomRequest, RoomView, Timeouts, ToClient, ToServer,
    keyring::LINGER_MS,
    line::{Due, LineMonitor},
    news,
};
use crate::chess::Millis;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum VisitInput {
    /// At [`Visit::wake_at`], or at any other time.
    Tick,
    Heard(ToClient),
    Closed,
    Do(RoomCommand),
    /// The player has seen what was dropped.
    Acknowledge,
    /// The room is on the screen, which is lit or not.
    InSight(bool),
    /// The app is on another screen, until the next [`VisitInput::InSight`].
    Leave,
    /// The device may have been asleep, or on another network.
    Check,
    TryAgain,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum VisitEffect {
    /// Open a socket, in place of any other, and say this.
    Dial(Hello),
    Send(ToServer),
    HangUp,
    Tell(News),
    /// Put it in the library, and then raise [`RoomKey::saved`].
    Save(Box<Finished>),
}

/// What the device knows. Store the key and the outbox again before any effect is carried out.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Device {
    pub key: RoomKey,
    pub outbox: Outbox,
    pub nickname: Nickname,
    /// By the calendar. All other times are on a steady clock.
    pub today: Millis,
}

#[derive(Debug)]
pub struct Visit {
    line: LineMonitor,
    view: Option<RoomView>,
    is_in_sight: bool,
    /// By the calendar, since a steady clock may stand while the device sleeps.
    left_at: Option<Millis>,
    /// The highest that this secret is known to have used.
    last_id: RequestId,
    /// The game that this socket has said is on the screen.
    arrived_at: Option<u32>,
    effects: Vec<VisitEffect>,
}

impl Visit {
    /// It dials at its first input.
    pub fn new(timeouts: Timeouts, rng: fastrand::Rng) -> Visit {
        let line = LineMonitor::new(timeouts, rng);
        Visit {
            line,
            view: None,
            is_in_sight: false,
            left_at: None,
            last_id: RequestId(0),
            arrived_at: None,
            effects: Vec::new(),
        }
    }

    pub fn connection(&self) -> Connection {
        self.line.connection()
    }

    /// From the first welcome on.
    pub fn view(&self) -> Option<&RoomView> {
        self.view.as_ref()
    }

    pub fn has_screen(&self) -> bool {
        self.left_at.is_none()
    }

    /// Whether the line is of use with nothing to send. A player on another screen stays for a while, to hear of a
    /// rematch or of a clock that runs. One who has walked out of a game that no clock will end is seen to be gone.
    pub fn is_wanted(&self, device: &Device) -> bool {
        let Some(left_at) = self.left_at else { return true };
        let has_walked_out = self.view.as_ref().is_some_and(|view| {
            let is_awaited = view.seat.is_some_and(|seat| view.table.awaits(seat));
            view.table.current.stage == GameStage::Playing && view.table.rules.clock.is_none() && !is_awaited
        });
        device.key.seated.is_some() && device.today.since(left_at) < LINGER_MS && !has_walked_out
    }

    pub fn wake_at(&self) -> Option<Millis> {
        self.line.next(self.quiet()).map(|(at, _)| at)
    }

    fn quiet(&self) -> u64 {
        match self.view.as_ref().and_then(|view| view.table.deadline()) {
            _ if !self.is_in_sight => self.line.timeouts.quiet_unseen,
            Some(_) => self.line.timeouts.quiet_timed,
            None => self.line.timeouts.quiet_untimed,
        }
    }

    pub fn handle(&mut self, input: VisitInput, device: &mut Device, now: Millis) -> Vec<VisitEffect> {
        // Another tab may have changed it.
        self.show_outbox(device);
        let before = (!self.has_screen()).then(|| (self.call(), device.outbox.clone()));
        match input {
            VisitInput::Tick => {}
            VisitInput::Heard(message) => self.hear(message, device, now),
            VisitInput::Closed => self.hang_up(None, device, now),
            VisitInput::Do(command) => self.write(command, &mut device.outbox, now),
            VisitInput::Acknowledge => device.outbox.dropped.clear(),
            VisitInput::InSight(is_in_sight) => (self.is_in_sight, self.left_at) = (is_in_sight, None),
            VisitInput::Leave => (self.is_in_sight, self.left_at) = (false, Some(device.today)),
            VisitInput::Check if self.line.is_up() => self.ping(now),
            VisitInput::Check => self.line.hurry(now),
            VisitInput::TryAgain => self.line.start_over(now),
        }
        self.keep_time(device, now);
        self.arrive();
        self.post(&device.outbox, now);
        self.show_outbox(device);
        if let Some((call, outbox)) = before {
            self.tell_from_afar(call, &outbox, &device.outbox);
        }
        std::mem::take(&mut self.effects)
    }

    fn call(&self) -> Option<Call> {
        self.view.as_ref()?.call()
    }

    /// What has changed that the room's own screen would have shown.
    fn tell_from_afar(&mut self, last_call: Option<Call>, before: &Outbox, after: &Outbox) {
        let has_move = |outbox: &Outbox| outbox.holds(|command| matches!(command, RoomCommand::Move { .. }));
        let delivery = match after.dropped.iter().find(|dropped| !before.dropped.contains(dropped)) {
            Some(dropped) => Some(News::Dropped(dropped.clone())),
            None => (has_move(before) && !has_move(after)).then_some(News::MoveSent),
        };
        let call = self.view.as_ref().and_then(|view| {
            let (call, other) = (view.call().filter(|&call| Some(call) != last_call)?, !view.seat?);
            Some(News::Call(call, (other, view.table.chairs[other].name.clone())))
        });
        self.effects.extend(delivery.into_iter().chain(call).map(VisitEffect::Tell));
    }

    fn show_outbox(&mut self, device: &Device) {
        if let Some(view) = &mut self.view {
            view.outbox.clone_from(&device.outbox);
        }
    }

    fn keep_time(&mut self, device: &mut Device, now: Millis) {
        while let Some((_, due)) = self.line.next(self.quiet()).filter(|&(at, _)| at <= now) {
            match due {
                Due::Dial => {
                    self.line.dial(now);
                    let (secret, name) = (device.key.secret.clone(), device.nickname.clone());
                    let seated = device.key.seated.is_some();
                    self.effects.push(VisitEffect::Dial(Hello { protocol: PROTOCOL, secret, name, seated }));
                }
                Due::Ping => self.ping(now),
                Due::Doubt => self.line.doubt(),
                Due::GiveUp => self.hang_up(None, device, now),
            }
        }
    }

    fn ping(&mut self, now: Millis) {
        if self.line.ping(now) {
            self.effects.push(VisitEffect::Send(ToServer::Ping));
        }
    }

    fn hang_up(&mut self, refusal: Option<Refusal>, device: &mut Device, now: Millis) {
        match refusal {
            Some(Refusal::WrongSecret) => {
                device.key.unlist();
                device.key.watched = Some(device.today);
                self.effects.push(VisitEffect::Tell(News::SeatLost));
            }
            Some(reason @ (Refusal::NoSuchRoom | Refusal::Damaged)) => {
                if reason == Refusal::NoSuchRoom {
                    device.key.unlist();
                }
                device.outbox.drop_all(reason);
            }
            _ => {}
        }
        self.line.close(refusal, now);
        self.effects.push(VisitEffect::HangUp);
    }

    fn write(&mut self, command: RoomCommand, outbox: &mut Outbox, now: Millis) {
        let Some(view) = self.view.as_ref().filter(|view| view.allows(&command, now)) else { return };
        let last = outbox.unsent.iter().map(|request| request.id).fold(self.last_id, RequestId::max);
        // The server's time keeps two windows that share a secret, but no storage, from using the same id.
        self.last_id = RequestId(last.0.saturating_add(1).max(view.server_time(now).0));
        outbox.add(RoomRequest { id: self.last_id, seen: BoardVersion::of(&view.shown()), command });
    }

    /// One request at a time, so that they are carried out in order however often the line drops.
    fn post(&mut self, outbox: &Outbox, now: Millis) {
        if let Some(request) = outbox.unsent.first().filter(|_| self.line.is_up() && self.line.posted().is_none()) {
            self.line.post(request.id, now);
            self.effects.push(VisitEffect::Send(ToServer::Request(request.clone())));
        }
    }

    /// It is no request, since it is true only while the player is looking.
    fn arrive(&mut self) {
        let Some(view) = self.view.as_ref().filter(|_| self.is_in_sight && self.line.is_up()) else { return };
        let game = view.table.current.number;
        if !view.seat.is_some_and(|seat| view.table.awaits(seat)) {
            self.arrived_at = None;
        } else if self.arrived_at.replace(game) != Some(game) {
            self.effects.push(VisitEffect::Send(ToServer::Command(RoomCommand::Arrive(game))));
        }
    }

    fn settle(&mut self, receipt: Receipt, outbox: &mut Outbox) {
        self.last_id = self.last_id.max(receipt.id);
        outbox.settle(receipt);
    }

    fn hear(&mut self, message: ToClient, device: &mut Device, now: Millis) {
        self.line.hear(&message, now);
        let has_board = self.has_screen();
        match (message, &mut self.view, self.line.posted()) {
            (ToClient::Welcome { now: server_now, seat, table, answered }, earlier, _) => {
                device.key.timing.follow(&table.current, None);
                let news = earlier.as_ref().map(|earlier| news::between(&earlier.table, &table, &[], seat, has_board));
                self.effects.extend(news.into_iter().flatten().map(VisitEffect::Tell));
                (self.view, self.arrived_at) = (Some(RoomView::new(*table, seat, server_now, now)), None);
                self.line.open(now);
                if let Some(receipt) = answered {
                    self.settle(receipt, &mut device.outbox);
                }
                // A welcome is long, and may have been slow. A short answer sets the clocks right.
                self.ping(now);
                self.note_table(device);
            }
            (ToClient::Events { now: server_now, events }, Some(view), _) => {
                let before = view.table.clone();
                for event in &events {
                    view.table.apply(event, server_now);
                    device.key.timing.follow(&view.table.current, Some(server_now));
                }
                view.hear_time(server_now, now);
                let news = news::between(&before, &view.table, &events, view.seat, has_board);
                self.effects.extend(news.into_iter().map(VisitEffect::Tell));
                self.note_table(device);
            }
            (ToClient::Seat(seat), Some(view), _) => {
                view.seat = seat;
                self.note_table(device);
            }
            (ToClient::Beat(server_now), Some(view), _) => view.hear_time(server_now, now),
            (ToClient::Answer(receipt), ..) => self.settle(receipt, &mut device.outbox),
            (ToClient::Finished(finished), ..) => self.save(*finished, &device.key),
            // A request that the server cannot read would hold up all the others.
            (ToClient::Refused(reason @ Refusal::Malformed), _, Some(id)) => {
                self.hear(ToClient::Answer(Receipt { id, refused: Some(reason) }), device, now);
            }
            // An arrival was turned down. The player's first move will tell the same.
            (ToClient::Refused(Refusal::NotStored | Refusal::NotSeated), ..) if self.line.is_up() => {}
            (ToClient::Refused(reason), ..) => self.hang_up(Some(reason), device, now),
            _ => self.hang_up(Some(Refusal::UnknownProtocol), device, now),
        }
    }

    fn note_table(&mut self, device: &mut Device) {
        let Some(view) = &self.view else { return };
        device.key.seated = view.seat.map(|_| device.today);
        device.key.watched = view.seat.is_none().then_some(device.today);
        device.key.in_play = view.seat.is_some() && view.table.current.stage == GameStage::Playing;
        device.key.opponent = view.seat.map(|seat| view.table.chairs[!seat].name.clone()).unwrap_or_default();
        if let Some(finished) = view.played_as().and_then(|seat| view.table.finished(Some(seat))) {
            self.save(finished, &device.key);
        }
    }

    fn save(&mut self, finished: Finished, key: &RoomKey) {
        if key.saved < finished.game.number {
            self.effects.push(VisitEffect::Save(Box::new(finished)));
        }
    }
}

#[cfg(test)]
mod tests;
