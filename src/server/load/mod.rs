//! `sjakk-load`: many rooms at once, on a server that it starts itself on loopback, beside a bare relay.
//!
//! The server's tests use its client and its process handling too.

mod client;
mod process;
mod relay;

use std::{env, net::SocketAddr, path::PathBuf, sync::Arc, time::Duration};

use clap::Parser;
pub use client::{Client, Person};
use futures_util::{StreamExt, TryStreamExt, future::try_join_all, stream};
pub use process::{Process, Scratch};
use serde::Serialize;
use serde_json::json;
use shakmaty::Position;
use tokio::time::{Instant, sleep_until};

use super::Result;
use crate::{
    chess::{Game, TimeControl, to_uci},
    room::{Command, Event, Letter, LetterId, Moment, RoomCode, Rule, Seat, ToServer},
};

/// Played before the timing starts, so that the server holds and stores middle games.
const OPENING_PLIES: usize = 40;
/// Each player moves every two seconds.
const PLY_EVERY: Duration = Duration::from_secs(1);
const AT_ONCE: usize = 32;

const MAX_MEGABYTES: f64 = 300.0;
const MAX_RATIO: f64 = 5.0;
const MAX_EXTRA_MS: f64 = 25.0;

/// Measures the room server under load. Exits with 1 if a target is missed.
#[derive(Parser)]
#[command(name = "sjakk-load")]
struct Options {
    #[arg(long, default_value_t = 2_000, value_parser = clap::value_parser!(u32).range(1..=8_000))]
    rooms: u32,
    /// How long each of the two is timed.
    #[arg(long, default_value_t = 20, value_parser = clap::value_parser!(u32).range(1..=120))]
    seconds: u32,
    /// The program to measure [default: the sjakk-server beside this one].
    #[arg(long)]
    server: Option<PathBuf>,
    #[arg(long, hide = true)]
    be_the_relay: bool,
}

/// One game between two sockets.
struct Match {
    /// White's, then Black's.
    clients: [Client; 2],
    moves: Arc<[String]>,
    /// `None` on the relay.
    code: Option<RoomCode>,
}

#[derive(Serialize)]
struct Figures {
    moves: usize,
    /// From the first move being due to the last one arriving. It grows if the pace is not kept.
    seconds: f64,
    median_ms: f64,
    p99_ms: f64,
    max_ms: f64,
    peak_megabytes: f64,
}

#[tokio::main]
pub async fn main() -> Result {
    let options = Options::parse();
    if options.be_the_relay {
        return relay::serve().await;
    }
    let timed = options.seconds as usize;
    let games: Vec<_> = (0..options.rooms).map(|number| random_game(number, OPENING_PLIES + timed)).collect();

    eprintln!("Timing the relay");
    let process = Process::start(std::process::Command::new(env::current_exe()?).arg("--be-the-relay"))?;
    let matches = for_each(0..options.rooms, async |n| Match::on_relay(process.address, n, &games[n as usize]).await);
    let (relay, matches) = measure(matches.await?, &process).await?;
    drop((process, matches));

    eprintln!("Timing the server");
    let program = options.server.unwrap_or(env::current_exe()?.with_file_name("sjakk-server"));
    // Each player claims an address of their own, so the limits stay on.
    let (data, flags) = (Scratch::create()?, ["--trusted-proxy", "127.0.0.1"]);
    let process = Process::server(&program, &data, &flags)?;
    let matches = for_each(0..options.rooms, async |n| Match::in_room(process.address, n, &games[n as usize]).await);
    let (server, matches) = measure(matches.await?, &process).await?;

    eprintln!("Killing the server, and reading every game back");
    drop(process);
    let process = Process::server(&program, &data, &flags)?;
    let lost = for_each(matches.into_iter().zip(0..), async |(game, n)| game.lost_moves(process.address, n).await);
    let lost: usize = lost.await?.into_iter().sum();

    let quick = server.p99_ms <= (relay.p99_ms * MAX_RATIO).max(relay.p99_ms + MAX_EXTRA_MS);
    let met = quick && lost == 0 && server.peak_megabytes < MAX_MEGABYTES;
    println!("{}", json!({ "rooms": options.rooms, "relay": relay, "server": server, "lost": lost, "met": met }));
    if met { Ok(()) } else { Err("a target was missed".into()) }
}

async fn for_each<In, Out>(all: impl Iterator<Item = In>, work: impl AsyncFn(In) -> Result<Out>) -> Result<Vec<Out>> {
    stream::iter(all).map(|one| work(one)).buffered(AT_ONCE).try_collect().await
}

/// Legal moves of a game that does not end.
fn random_game(seed: u32, plies: usize) -> Arc<[String]> {
    let (mut game, mut rng) = (Game::default(), fastrand::Rng::with_seed(seed.into()));
    while game.plies() < plies {
        let played = rng.choice(game.position().legal_moves()).is_some_and(|chosen| game.play(chosen).is_ok());
        if !played || game.verdict().is_some() {
            game = Game::default();
        }
    }
    game.moves().iter().map(|&played| to_uci(played)).collect()
}

async fn measure(matches: Vec<Match>, process: &Process) -> Result<(Figures, Vec<Match>)> {
    let (start, count) = (Instant::now() + PLY_EVERY, matches.len() as u32);
    let mut rng = fastrand::Rng::with_seed(1);
    let tasks = matches.into_iter().map(|mut game| {
        let mut due = start + PLY_EVERY * rng.u32(..count) / count;
        tokio::spawn(async move {
            let mut delays = Vec::new();
            for ply in OPENING_PLIES..game.moves.len() {
                sleep_until(due).await;
                delays.push(game.play(ply).await?);
                due += PLY_EVERY;
            }
            Result::<_>::Ok((delays, game))
        })
    });
    let (delays, matches): (Vec<_>, _) = try_join_all(tasks).await?.into_iter().collect::<Result<_>>()?;
    let seconds = (start.elapsed().as_secs_f64() * 100.0).round() / 100.0;
    let mut delays = delays.concat();
    delays.sort();
    let percentile = |percent: usize| delays[(delays.len() * percent).div_ceil(100) - 1].as_micros() as f64 / 1_000.0;
    let (median_ms, p99_ms, max_ms) = (percentile(50), percentile(99), percentile(100));
    let peak_megabytes = process.peak_megabytes()?;
    Ok((Figures { moves: delays.len(), seconds, median_ms, p99_ms, max_ms, peak_megabytes }, matches))
}

fn players(number: u32) -> [Person; 2] {
    [Person::new(2 * number, "Hvit"), Person::new(2 * number + 1, "Svart")]
}

impl Match {
    async fn on_relay(relay: SocketAddr, number: u32, moves: &Arc<[String]>) -> Result<Match> {
        let ([white, black], path) = (players(number), number.to_string());
        let clients = [white.connect(relay, &path).await?, black.connect(relay, &path).await?];
        Match { clients, moves: Arc::clone(moves), code: None }.play_opening().await
    }

    async fn in_room(server: SocketAddr, number: u32, moves: &Arc<[String]>) -> Result<Match> {
        let [white, black] = players(number);
        let code = white.create(server).await?;
        let (mut host, _) = white.enter(server, &code).await?;
        let clock = Rule::Clock(Some(TimeControl { minutes: 10, increment: 5 }));
        host.command(Command::Set(Rule::FirstWhite(Some(Seat::Host)))).await?;
        host.command(Command::Set(clock)).await?;
        host.wait_for(&Event::Changed { from: Rule::Clock(None), to: clock }).await?;
        let (guest, _) = black.enter(server, &code).await?;
        Match { clients: [host, guest], moves: Arc::clone(moves), code: Some(code) }.play_opening().await
    }

    async fn play_opening(mut self) -> Result<Match> {
        for ply in 0..OPENING_PLIES {
            self.play(ply).await?;
        }
        Ok(self)
    }

    /// The time from sending the move until the opponent has it.
    async fn play(&mut self, ply: usize) -> Result<Duration> {
        let uci = self.moves[ply].clone();
        let (mover, opponent) = (ply % 2, 1 - ply % 2);
        let (seen, command) = (Moment { game: 1, ply, takebacks: 0 }, Command::Move { game: 1, ply, uci: uci.clone() });
        let sent = Instant::now();
        self.clients[mover].send(&ToServer::Letter(Letter { id: LetterId(ply as u64), seen, command })).await?;
        if self.code.is_none() {
            self.clients[opponent].receive_text().await?;
            return Ok(sent.elapsed());
        }
        let moved = Event::Moved(uci);
        self.clients[opponent].wait_for(&moved).await?;
        let delay = sent.elapsed();
        self.clients[mover].wait_for(&moved).await?;
        self.clients[mover].receipt().await?.refused.map_or(Ok(delay), |reason| Err(reason.into()))
    }

    async fn lost_moves(self, server: SocketAddr, number: u32) -> Result<usize> {
        let [white, _] = players(number);
        let (_, table) = white.enter(server, self.code.as_ref().ok_or("the relay keeps no games")?).await?;
        let stored = table.round.game.moves();
        let kept = stored.iter().zip(&*self.moves).take_while(|&(&stored, sent)| to_uci(stored) == *sent).count();
        Ok(self.moves.len().max(stored.len()) - kept)
    }
}
