//! The app's own [`Visit`] on a real socket, with storage that outlasts a reload, and a restless player.

use std::{
    collections::BTreeSet,
    net::SocketAddr,
    time::{Duration, SystemTime},
};

use shakmaty::{ByColor, Color, Position};
use sjakk::{
    chess::{HelpLevel, Millis},
    library::format,
    room::{
        Connection, Device, Hello, Nickname, Offer, Outbox, Outboxes, RoomCode, RoomCommand, RoomKey, RoomRequest,
        RoomView, Rule, Seat, Timeouts, ToServer, Visit, VisitEffect, VisitInput,
    },
    server::{Result, load::Person},
};
use tokio::{
    sync::mpsc::{UnboundedReceiver, UnboundedSender, unbounded_channel},
    task::JoinSet,
    time::{Instant, sleep_until},
};

/// A clock as the screen would show it.
#[derive(Debug)]
pub struct Glance {
    /// By the machine's clock, which is the server's too.
    pub at: Millis,
    /// What the phone took the server's time to be.
    pub believed: Millis,
    pub running: Option<Color>,
    pub left: ByColor<u64>,
    /// It was not marked as uncertain.
    pub is_sure: bool,
    pub has_unsent_move: bool,
}

/// What the player has done and been shown.
#[derive(Default)]
pub struct Diary {
    pub written: Vec<RoomRequest>,
    pub reported_dropped: Vec<RoomRequest>,
    pub glances: Vec<Glance>,
    pub saved_games: BTreeSet<u32>,
    pub sendings: usize,
    pub reloads: usize,
    pub dials: usize,
}

struct Socket {
    outgoing: UnboundedSender<ToServer>,
    incoming: UnboundedReceiver<VisitInput>,
    _task: JoinSet<()>,
}

pub struct Phone {
    pub visit: Visit,
    pub diary: Diary,
    person: Person,
    proxy: SocketAddr,
    timeouts: Timeouts,
    key: RoomKey,
    stored_outbox: String,
    page_opened: Instant,
    socket: Option<Socket>,
    rng: fastrand::Rng,
}

pub fn machine_time() -> Millis {
    Millis(SystemTime::UNIX_EPOCH.elapsed().unwrap().as_millis() as u64)
}

impl Phone {
    pub fn new(person: Person, code: RoomCode, proxy: SocketAddr, timeouts: Timeouts, mut rng: fastrand::Rng) -> Phone {
        let mut phone = Phone {
            visit: Visit::new(timeouts, rng.fork()),
            diary: Diary::default(),
            key: RoomKey::new(code, person.hello.secret.clone()),
            person,
            proxy,
            timeouts,
            stored_outbox: format::encode(&Outboxes::default()),
            page_opened: Instant::now(),
            socket: None,
            rng,
        };
        phone.handle(VisitInput::InSight(true));
        phone
    }

    fn now(&self) -> Millis {
        Millis(self.page_opened.elapsed().as_millis() as u64)
    }

    pub fn outbox(&self) -> Outbox {
        format::decode::<Outboxes>(&self.stored_outbox).unwrap().of(&self.key.code)
    }

    fn handle(&mut self, input: VisitInput) {
        let (before, now) = (self.outbox(), self.now());
        let nickname = self.person.hello.name.clone();
        let mut device = Device { key: self.key.clone(), outbox: before.clone(), nickname, today: machine_time() };
        let effects = self.visit.handle(input, &mut device, now);
        let Outbox { unsent, dropped } = &device.outbox;
        self.diary.written.extend(unsent.iter().filter(|request| !before.unsent.contains(request)).cloned());
        self.diary
            .reported_dropped
            .extend(dropped.iter().filter(|it| !before.dropped.contains(it)).map(|it| it.request.clone()));
        let mut outboxes = Outboxes::default();
        outboxes.put(&self.key.code, device.outbox, |_| true);
        (self.key, self.stored_outbox) = (device.key, format::encode(&outboxes));
        effects.into_iter().for_each(|effect| self.carry_out(effect));
        self.glance(now);
    }

    fn carry_out(&mut self, effect: VisitEffect) {
        match effect {
            VisitEffect::Dial(hello) => self.dial(hello),
            VisitEffect::Send(message) => {
                self.diary.sendings += usize::from(matches!(message, ToServer::Request(_)));
                _ = self.socket.as_ref().expect("nothing is sent without a socket").outgoing.send(message);
            }
            VisitEffect::HangUp => self.socket = None,
            VisitEffect::Save(finished) => {
                self.key.saved = finished.game.number;
                self.diary.saved_games.insert(finished.game.number);
            }
            VisitEffect::Tell(_) => {}
        }
    }

    fn dial(&mut self, hello: Hello) {
        let ((outgoing, mut to_send), (heard, incoming)) = (unbounded_channel(), unbounded_channel());
        let (person, proxy, code) = (self.person.clone(), self.proxy, self.key.code.clone());
        let mut task = JoinSet::new();
        task.spawn(async move {
            let _: Result = async {
                let mut client = person.connect(proxy, code.as_str()).await?;
                client.send(&ToServer::Hello(hello)).await?;
                loop {
                    tokio::select! {
                        Some(message) = to_send.recv() => client.send(&message).await?,
                        message = client.receive() => heard.send(VisitInput::Heard(message?))?,
                    }
                }
            }
            .await;
        });
        self.socket = Some(Socket { outgoing, incoming, _task: task });
        self.diary.dials += 1;
    }

    fn glance(&mut self, now: Millis) {
        let Some((view, clock)) = self.visit.view().and_then(|view| Some((view, view.clock(now)?))) else { return };
        self.diary.glances.push(Glance {
            at: machine_time(),
            believed: view.server_time(now),
            running: clock.running(),
            left: ByColor::new_with(|side| clock.left(side, now)),
            is_sure: self.visit.connection() == Connection::Open,
            has_unsent_move: view.shown().game.plies() > view.table.current.game.plies(),
        });
    }

    /// Minds the socket and the timer for a while.
    pub async fn idle(&mut self, time: Duration) {
        let until = Instant::now() + time;
        while Instant::now() < until {
            let alarm = self.visit.wake_at().map(|at| self.page_opened + Duration::from_millis(at.0));
            let heard = async { Some(self.socket.as_mut()?.incoming.recv().await.unwrap_or(VisitInput::Closed)) };
            let input = tokio::select! {
                Some(input) = heard => input,
                () = sleep_until(alarm.unwrap_or(until).min(until)) => VisitInput::Tick,
            };
            self.handle(input);
        }
    }

    /// Does something, or nothing, in a room that is to have `games` games. A reload is likeliest with a request unsent.
    pub fn fidget(&mut self, games: u32) {
        if self.rng.u8(..if self.outbox().unsent.is_empty() { 120 } else { 25 }) == 0 {
            (self.visit, self.socket) = (Visit::new(self.timeouts, self.rng.fork()), None);
            self.page_opened = Instant::now();
            self.diary.reloads += 1;
            return self.handle(VisitInput::InSight(true));
        }
        let now = self.now();
        if let Some(command) = self.visit.view().and_then(|view| choose(view, games, now, &mut self.rng)) {
            // Now and then with a double tap.
            for _ in 0..1 + usize::from(
                self.rng.u8(..5) == 0 && !matches!(command, RoomCommand::Rename(_) | RoomCommand::Set(_)),
            ) {
                self.handle(VisitInput::Do(command.clone()));
            }
        } else if self.rng.u8(..5) == 0 {
            self.handle(VisitInput::Acknowledge);
        }
    }
}

fn choose(view: &RoomView, games: u32, now: Millis, rng: &mut fastrand::Rng) -> Option<RoomCommand> {
    let (seat, table, current) = (view.seat?, &view.table, view.shown());
    let is_late = current.game.plies() > 24;
    Some(match (rng.u8(..100), table.offer) {
        _ if view.outbox.unsent.len() > 3 => return None,
        (0..30, _) if current.is_over() && current.number < games => {
            RoomCommand::Offer(Offer::Rematch(table.next_white()?))
        }
        _ if current.is_over() => return None,
        (0..20, Some((asker, offer))) if asker != seat && (is_late || offer == Offer::Takeback) => {
            RoomCommand::Accept(offer)
        }
        (0..45, Some((asker, offer))) => RoomCommand::Dismiss(asker, offer),
        (45..47, _) if is_late || table.offer.is_none() => RoomCommand::Offer(Offer::Draw),
        (47, _) => RoomCommand::Offer(Offer::Takeback),
        (48..50, _) if is_late => RoomCommand::Resign,
        (50, _) => RoomCommand::Rename(Nickname::new(&rng.u64(..).to_string())),
        (51, _) if !view.outbox.holds(|command| matches!(command, RoomCommand::Set(_))) => {
            let is_off = view.expected(now).rules.help[Seat::Guest] == HelpLevel::Off;
            RoomCommand::Set(Rule::Help(Seat::Guest, if is_off { HelpLevel::Guard } else { HelpLevel::Off }))
        }
        _ if current.mover() == seat => {
            let (position, legal) = (current.game.position(), current.game.position().legal_moves());
            let mate = legal.iter().find(|&&next| position.clone().play(next).is_ok_and(|after| after.is_checkmate()));
            view.move_command(mate.copied().or_else(|| rng.choice(legal.clone()))?)
        }
        _ => return None,
    })
}
