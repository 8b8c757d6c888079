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
pub use process::{Scratch, ServerProcess};
use serde::Serialize;
use serde_json::json;
use shakmaty::{ByColor, Color, Position};
use tokio::time::{Instant, sleep_until};

use super::Result;
use crate::{
    chess::{Game, TimeControl, to_uci},
    room::{BoardVersion, Event, RequestId, RoomCode, RoomCommand, RoomRequest, Rule, Seat, ToServer},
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
struct LoadOptions {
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
struct LoadGame {
    clients: ByColor<Client>,
    moves: Arc<[String]>,
    /// `None` on the relay.
    code: Option<RoomCode>,
}

#[derive(Serialize)]
struct LoadFigures {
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
    let options = LoadOptions::parse();
    if options.be_the_relay {
        return relay::serve().await;
    }
    let timed = options.seconds as usize;
    let games: Vec<_> = (0..options.rooms).map(|number| random_game(number, OPENING_PLIES + timed)).collect();

    eprintln!("Timing the relay");
    let process = ServerProcess::start(std::process::Command::new(env::current_exe()?).arg("--be-the-relay"))?;
    let pairs = for_each(0..options.rooms, async |n| LoadGame::on_relay(process.address, n, &games[n as usize]).await);
    let (relay, pairs) = measure(pairs.await?, &process).await?;
    drop((process, pairs));

    eprintln!("Timing the server");
    let program = options.server.unwrap_or(env::current_exe()?.with_file_name("sjakk-server"));
    // Each player claims an address of their own, so the limits stay on.
    let (data, flags) = (Scratch::create()?, ["--trusted-proxy", "127.0.0.1"]);
    let process = ServerProcess::server(&program, &data, &flags)?;
    let pairs = for_each(0..options.rooms, async |n| LoadGame::in_room(process.address, n, &games[n as usize]).await);
    let (server, pairs) = measure(pairs.await?, &process).await?;

    eprintln!("Killing the server, and reading every game back");
    drop(process);
    let process = ServerProcess::server(&program, &data, &flags)?;
    let lost = for_each(pairs.into_iter().zip(0..), async |(game, n)| game.lost_moves(process.address, n).await);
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

async fn measure(pairs: Vec<LoadGame>, process: &ServerProcess) -> Result<(LoadFigures, Vec<LoadGame>)> {
    let (start, count) = (Instant::now() + PLY_EVERY, pairs.len() as u32);
    let mut rng = fastrand::Rng::with_seed(1);
    let tasks = pairs.into_iter().map(|mut game| {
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
    let (delays, pairs): (Vec<_>, _) = try_join_all(tasks).await?.into_iter().collect::<Result<_>>()?;
    let seconds = (start.elapsed().as_secs_f64() * 100.0).round() / 100.0;
    let mut delays = delays.concat();
    delays.sort();
    let percentile = |percent: usize| delays[(delays.len() * percent).div_ceil(100) - 1].as_micros() as f64 / 1_000.0;
    let (median_ms, p99_ms, max_ms) = (percentile(50), percentile(99), percentile(100));
    let peak_megabytes = process.peak_megabytes()?;
    Ok((LoadFigures { moves: delays.len(), seconds, median_ms, p99_ms, max_ms, peak_megabytes }, pairs))
}

fn players(number: u32) -> ByColor<Person> {
    ByColor { white: Person::new(2 * number, "Hvit"), black: Person::new(2 * number + 1, "Svart") }
}

impl LoadGame {
    async fn on_relay(relay: SocketAddr, number: u32, moves: &Arc<[String]>) -> Result<LoadGame> {
        let (ByColor { white, black }, path) = (players(number), number.to_string());
        let clients = ByColor { white: white.connect(relay, &path).await?, black: black.connect(relay, &path).await? };
        LoadGame { clients, moves: Arc::clone(moves), code: None }.play_opening().await
    }

    async fn in_room(server: SocketAddr, number: u32, moves: &Arc<[String]>) -> Result<LoadGame> {
        let ByColor { white, black } = players(number);
        let code = white.create(server).await?;
        let (mut host, _) = white.enter(server, &code).await?;
        let clock = Rule::Clock(Some(TimeControl { minutes: 10, increment: 5 }));
        host.command(RoomCommand::Set(Rule::FirstWhite(Some(Seat::Host)))).await?;
        host.command(RoomCommand::Set(clock)).await?;
        host.wait_for(&Event::Changed { from: Rule::Clock(None), to: clock }).await?;
        let (guest, _) = black.enter(server, &code).await?;
        LoadGame { clients: ByColor { white: host, black: guest }, moves: Arc::clone(moves), code: Some(code) }
            .play_opening()
            .await
    }

    async fn play_opening(mut self) -> Result<LoadGame> {
        for ply in 0..OPENING_PLIES {
            self.play(ply).await?;
        }
        Ok(self)
    }

    /// The time from sending the move until the opponent has it.
    async fn play(&mut self, ply: usize) -> Result<Duration> {
        let uci = self.moves[ply].clone();
        let mover = Color::from_white(ply.is_multiple_of(2));
        let (seen, command) =
            (BoardVersion { game: 1, ply, takebacks: 0 }, RoomCommand::Move { game: 1, ply, uci: uci.clone() });
        let sent = Instant::now();
        self.clients[mover].send(&ToServer::Request(RoomRequest { id: RequestId(ply as u64), seen, command })).await?;
        if self.code.is_none() {
            self.clients[!mover].receive_text().await?;
            return Ok(sent.elapsed());
        }
        let moved = Event::Moved(uci);
        self.clients[!mover].wait_for(&moved).await?;
        let delay = sent.elapsed();
        self.clients[mover].wait_for(&moved).await?;
        self.clients[mover].receipt().await?.refused.map_or(Ok(delay), |reason| Err(reason.into()))
    }

    async fn lost_moves(self, server: SocketAddr, number: u32) -> Result<usize> {
        let white = players(number).white;
        let (_, table) = white.enter(server, self.code.as_ref().ok_or("the relay keeps no games")?).await?;
        let stored = table.current.game.moves();
        let kept = stored.iter().zip(&*self.moves).take_while(|&(&stored, sent)| to_uci(stored) == *sent).count();
        Ok(self.moves.len().max(stored.len()) - kept)
    }
}
