//! A TCP proxy on loopback that cuts, delays, holds back and silently drops what it carries.

use std::{
    net::SocketAddr,
    sync::{Arc, Mutex},
    time::Duration,
};

use sjakk::server::Result;
use tokio::{
    io::{AsyncReadExt, AsyncWriteExt},
    net::{
        TcpListener, TcpStream,
        tcp::{OwnedReadHalf, OwnedWriteHalf},
    },
    sync::watch,
    task::JoinSet,
    time::{Instant, sleep, sleep_until},
};

const UP: usize = 0;
const DOWN: usize = 1;
const LONGER_THAN_A_PING: usize = 40;

/// What is wrong with one connection.
#[derive(Clone, Copy, Default)]
struct Damage {
    /// For good, and without a word to either end.
    dead: [bool; 2],
    /// What is held back arrives in the end, though its sender may have hung up by then.
    held_until: [Option<Instant>; 2],
    delay: Duration,
}

/// Gives where it listens. The faults are timed in `unit`s.
pub async fn start(
    server: watch::Receiver<SocketAddr>,
    unit: Duration,
    rng: fastrand::Rng,
    tasks: &mut JoinSet<()>,
) -> Result<SocketAddr> {
    let listener = TcpListener::bind("127.0.0.1:0").await?;
    let address = listener.local_addr()?;
    tasks.spawn(run(listener, server, unit, rng));
    Ok(address)
}

async fn run(listener: TcpListener, server: watch::Receiver<SocketAddr>, unit: Duration, mut rng: fastrand::Rng) {
    let (mut pipes, mut open) = (JoinSet::new(), Vec::<Arc<Mutex<Damage>>>::new());
    let (mut for_newcomers, mut next_change) = (Damage::default(), Instant::now());
    loop {
        tokio::select! {
            Ok((phone, _)) = listener.accept() => {
                let address = *server.borrow();
                let Ok(server) = TcpStream::connect(address).await else { continue };
                _ = (phone.set_nodelay(true), server.set_nodelay(true));
                let ((from_phone, to_phone), (from_server, to_server)) = (phone.into_split(), server.into_split());
                let damage = Arc::new(Mutex::new(for_newcomers));
                pipes.spawn(pipe(from_phone, to_server, UP, Arc::clone(&damage), unit, rng.fork()));
                pipes.spawn(pipe(from_server, to_phone, DOWN, Arc::clone(&damage), unit, rng.fork()));
                open.push(damage);
            }
            () = sleep_until(next_change) => {
                next_change = Instant::now() + unit * rng.u32(3..20);
                let (way, mut damage) = (rng.usize(UP..=DOWN), Damage::default());
                match rng.u8(..12) {
                    0 => {
                        pipes.abort_all();
                        open.clear();
                    }
                    1 => damage.dead = [true; 2],
                    2 | 3 => damage.dead[way] = true,
                    4 | 5 => damage.held_until[way] = Some(Instant::now() + unit * rng.u32(1..12)),
                    6 | 7 => damage.delay = unit * rng.u32(1..10) / 10,
                    _ => {}
                }
                for connection in &open {
                    let mut old = connection.lock().unwrap();
                    *old = Damage { dead: [UP, DOWN].map(|way| old.dead[way] || damage.dead[way]), ..damage };
                }
                // Half of the time, a new connection gets past the fault.
                for_newcomers = if rng.bool() { damage } else { Damage::default() };
            }
        }
    }
}

async fn pipe(
    mut from: OwnedReadHalf,
    mut to: OwnedWriteHalf,
    way: usize,
    damage: Arc<Mutex<Damage>>,
    unit: Duration,
    mut rng: fastrand::Rng,
) {
    let mut buffer = vec![0; 64 << 10];
    loop {
        let length = from.read(&mut buffer).await.unwrap_or(0);
        // The worst moment for a fault is just as a command is on its way.
        match rng.u8(..30) {
            _ if way == DOWN || length < LONGER_THAN_A_PING => {}
            0 => damage.lock().unwrap().dead[UP] = true,
            1 | 2 => damage.lock().unwrap().dead[DOWN] = true,
            3 | 4 => damage.lock().unwrap().held_until[UP] = Some(Instant::now() + unit * rng.u32(5..12)),
            _ => {}
        }
        let Damage { dead, held_until, delay } = *damage.lock().unwrap();
        match (dead[way], length) {
            (true, 0) => return to.forget(),
            (true, _) => continue,
            (false, _) => {}
        }
        sleep_until(held_until[way].unwrap_or_else(Instant::now)).await;
        sleep(delay).await;
        if length == 0 || to.write_all(&buffer[..length]).await.is_err() {
            return;
        }
    }
}
