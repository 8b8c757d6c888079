//! Makes rooms and finds them.

use std::{
    collections::HashMap,
    net::IpAddr,
    sync::{Arc, Mutex, MutexGuard, PoisonError},
    time::{Duration, Instant},
};

use tokio::sync::{mpsc, oneshot, watch};

use super::{
    Result, ServerOptions,
    ledger::Key,
    limits::{Addresses, Ticket},
    record::RoomRecord,
    room_task::{self, Admission, RoomInput, Visitor},
    shared::{Shared, fresh_rng},
    store::VisitorStatus,
};
use crate::room::{Hello, Refusal, RoomCode, RoomTable, ServerLetter};

const SWEEP_EVERY: Duration = Duration::from_secs(600);

pub struct Lobby {
    pub shared: Arc<Shared>,
    pub addresses: Addresses,
    pub trusted_proxies: Vec<IpAddr>,
    letter: ServerLetter,
    max_rooms: u32,
    /// The rooms that have a task: those with somebody in them, or with a clock running.
    awake: Mutex<HashMap<RoomCode, mpsc::Sender<RoomInput>>>,
}

impl Lobby {
    pub fn open(options: &ServerOptions, shutdown: watch::Sender<bool>) -> Result<Arc<Lobby>> {
        let lobby = Arc::new(Lobby {
            shared: Arc::new(Shared::open(options, shutdown)?),
            addresses: Addresses::default(),
            trusted_proxies: options.trusted_proxy.iter().map(IpAddr::to_canonical).collect(),
            letter: options.letter,
            max_rooms: options.max_rooms,
            awake: Mutex::default(),
        });
        tokio::spawn(Arc::clone(&lobby).sweep());
        Ok(lobby)
    }

    fn awake(&self) -> MutexGuard<'_, HashMap<RoomCode, mpsc::Sender<RoomInput>>> {
        self.awake.lock().unwrap_or_else(PoisonError::into_inner)
    }

    pub async fn create(&self, hello: Hello) -> Result<RoomCode, Refusal> {
        let now = self.shared.now();
        let record = RoomRecord::new(Key::of(&hello.secret), RoomTable::new(hello.name, now));
        for _ in 0..20 {
            let code = RoomCode::random(self.letter, &mut fresh_rng()?);
            if self.shared.store.create(&code, &record, now, self.max_rooms).await? {
                return Ok(code);
            }
        }
        Err(Refusal::ServerFull)
    }

    pub async fn enter(
        self: &Arc<Lobby>,
        code: &RoomCode,
        visitor: Visitor,
        ticket: &Ticket,
    ) -> Result<Admission, Refusal> {
        let key = visitor.key;
        let status = self.judge(code, key, ticket).await?;
        let admission = self.knock(code, visitor).await?;
        if status == VisitorStatus::Stranger {
            // It costs no more than that this device counts as new next time.
            _ = self.shared.store.add_visitor(code, key).await;
        }
        Ok(admission)
    }

    /// Only a wrong code costs a guess. An address that has none left gets one answer to every new code, right or
    /// wrong, but a device that has been in the room gets back in.
    async fn judge(&self, code: &RoomCode, key: Key, ticket: &Ticket) -> Result<VisitorStatus, Refusal> {
        // One at a time, or many guesses at once could all be answered before the first was counted.
        let _turn = ticket.turn().await;
        let status = match self.shared.store.status(code, key, self.shared.now()).await? {
            // A room does not expire under those who are in it.
            VisitorStatus::NoSuchRoom if self.awake().contains_key(code) => VisitorStatus::Stranger,
            status => status,
        };
        match status {
            VisitorStatus::Returning => Ok(status),
            VisitorStatus::Stranger if ticket.may_guess() => Ok(status),
            VisitorStatus::NoSuchRoom if ticket.count_wrong(code) => Err(Refusal::NoSuchRoom),
            VisitorStatus::Stranger | VisitorStatus::NoSuchRoom => Err(Refusal::TooManyGuesses),
        }
    }

    async fn knock(self: &Arc<Lobby>, code: &RoomCode, visitor: Visitor) -> Result<Admission, Refusal> {
        // A room that is just falling asleep drops the request. It has stored everything, so wake it again.
        while !*self.shared.shutdown.borrow() {
            let room = self.wake(code);
            let (answer, answered) = oneshot::channel();
            _ = room.send(RoomInput::Enter(visitor.clone(), room.clone(), answer)).await;
            if let Ok(admission) = answered.await {
                return admission;
            }
        }
        Err(Refusal::Restarting)
    }

    fn wake(self: &Arc<Lobby>, code: &RoomCode) -> mpsc::Sender<RoomInput> {
        let mut awake = self.awake();
        if let Some(room) = awake.get(code).filter(|room| !room.is_closed()) {
            return room.clone();
        }
        let (lobby, sleeper) = (Arc::clone(self), code.clone());
        let room =
            room_task::spawn(Arc::clone(&self.shared), code.clone(), move || drop(lobby.awake().remove(&sleeper)));
        awake.insert(code.clone(), room.clone());
        room
    }

    async fn sweep(self: Arc<Lobby>) {
        loop {
            if let Ok(count @ 1..) = self.shared.store.delete_expired(self.shared.now()).await {
                tracing::info!(count, "idle rooms expired");
            }
            self.addresses.forget_idle(Instant::now());
            tokio::time::sleep(SWEEP_EVERY).await;
        }
    }
}
