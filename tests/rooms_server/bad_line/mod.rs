//! Whole games through a proxy that cuts, delays and silently drops the line, with reloads and restarts.
//!
//! A seed fixes the faults and the players' whims, but not how they interleave. `SJAKK_LINE_SEEDS=1-20` runs more
//! seeds, and `SJAKK_LINE_SPEED=1` runs with the app's own timeouts, in place of a tenth of them.

mod audit;
mod phone;
mod proxy;

use std::{collections::BTreeSet, env, time::Duration};

use futures_util::future::join_all;
use sjakk::{
    chess::{Millis, TimeControl},
    room::{BySeat, Timeouts},
};
use tokio::{
    sync::watch,
    task::{JoinSet, block_in_place},
    time::{sleep, timeout},
};

use self::{
    audit::{History, KEEP_HISTORY},
    phone::{Diary, Phone, machine_time},
};
use super::{Event, Person, Result, RoomCode, RoomCommand, Rule, Scratch, ServerProcess, database, start};

const ROOMS: u32 = 4;
const GAMES: u32 = 2;
const FLAGS: [&str; 2] = ["--trusted-proxy", "127.0.0.1"];
/// For a machine that is busy with other work, in milliseconds.
const SLACK: u64 = 1_500;

fn timeouts(speed: u64) -> Timeouts {
    let app = Timeouts::APP;
    Timeouts {
        doubt: app.doubt / speed,
        give_up: app.give_up / speed,
        connect: app.connect / speed,
        quiet_timed: app.quiet_timed / speed,
        quiet_untimed: app.quiet_untimed / speed,
        quiet_unseen: app.quiet_unseen / speed,
        first_retry: app.first_retry / speed,
        longest_retry: app.longest_retry / speed,
        refused_retry: app.refused_retry / speed,
    }
}

#[tokio::test(flavor = "multi_thread")]
async fn no_command_is_lost_or_doubled_and_no_clock_is_made_up() -> Result {
    let seeds = env::var("SJAKK_LINE_SEEDS").unwrap_or_else(|_| "1".to_owned());
    let (first, last) = seeds.split_once('-').unwrap_or((&seeds, &seeds));
    let speed = env::var("SJAKK_LINE_SPEED").map_or(Ok(10), |speed| speed.parse())?;
    for seed in first.parse()?..=last.parse()? {
        let limit = Duration::from_secs(3_000 / speed);
        timeout(limit, play(seed, speed)).await.map_err(|_| format!("seed {seed}: the games did not finish"))??;
    }
    Ok(())
}

/// A timed room whose guest has sat down, and its host, guest and spectator.
async fn open_room(server: &ServerProcess, number: u32) -> Result<(RoomCode, [Person; 3])> {
    let people = [0, 1, 2].map(|person| Person::new(3 * number + person, ""));
    let code = people[0].create(server.address).await?;
    let (mut host, _) = people[0].enter(server.address, &code).await?;
    let to = Rule::Clock(Some(TimeControl { minutes: 1, increment: 2 }));
    host.command(RoomCommand::Set(to)).await?;
    host.wait_for(&Event::Changed { from: Rule::Clock(None), to }).await?;
    people[1].enter(server.address, &code).await?;
    Ok((code, people))
}

async fn play(seed: u64, speed: u64) -> Result {
    let (mut rng, timeouts, second) =
        (fastrand::Rng::with_seed(seed), timeouts(speed), Duration::from_millis(1_000 / speed));
    let data = Scratch::create()?;
    let mut server = start(&data, &FLAGS)?;
    database(&data)?.execute_batch(KEEP_HISTORY)?;
    let address = watch::Sender::new(server.address);
    let (mut proxies, mut phones, mut codes) = (JoinSet::new(), Vec::new(), Vec::new());
    for number in 0..ROOMS {
        let (code, people) = open_room(&server, number).await?;
        for person in people {
            let proxy = proxy::start(address.subscribe(), second, rng.fork(), &mut proxies).await?;
            phones.push((Phone::new(person, code.clone(), proxy, timeouts, rng.fork()), rng.fork()));
        }
        codes.push(code);
    }

    let mut playing = tokio::spawn(join_all(phones.into_iter().map(move |(mut phone, mut rng)| async move {
        let is_done = |phone: &Phone| {
            phone.visit.view().is_some_and(|view| view.table.results.len() == GAMES as usize)
                && phone.outbox().unsent.is_empty()
        };
        while !is_done(&phone) {
            phone.idle(second * rng.u32(1..8) / 10).await;
            phone.fidget(GAMES);
        }
        phone
    })));
    let mut restarts = Vec::new();
    let phones = loop {
        tokio::select! {
            phones = &mut playing => break phones?,
            () = sleep(second * rng.u32(15..50)) => {}
        }
        server.child.kill()?;
        server.child.wait()?;
        restarts.push(machine_time());
        sleep(second * rng.u32(..5)).await;
        server = block_in_place(|| start(&data, &FLAGS))?;
        address.send_replace(server.address);
    };
    report(seed, &phones, restarts.len());

    for (code, phones) in codes.iter().zip(phones.chunks(3)) {
        let history = History::read(&database(&data)?, code)?;
        history.check_commands(BySeat([&phones[0].diary, &phones[1].diary]));
        let (_, last) = history.0.last().ok_or("nothing was stored")?;
        let played: BTreeSet<_> = history.0.iter().filter_map(|(_, it)| Some(it.finished(None)?.game.number)).collect();
        for (index, phone) in phones.iter().enumerate() {
            check_clocks(&history, &phone.diary, &restarts, timeouts);
            let table = &phone.visit.view().ok_or("no view")?.table;
            assert_eq!((&table.current, &table.results), (&last.current, &last.results));
            assert_eq!(phone.diary.saved_games, if index < 2 { played.clone() } else { BTreeSet::new() });
        }
    }
    Ok(())
}

/// Every clock on a screen is, to the millisecond, one that the server had. Unless it is marked as uncertain, the
/// server had it no longer ago than it takes to notice a dead line.
fn check_clocks(history: &History, diary: &Diary, restarts: &[Millis], timeouts: Timeouts) {
    for glance in &diary.glances {
        let age = history.age_of(glance, restarts).unwrap_or_else(|| panic!("the server never had {glance:?}"));
        let noticing =
            if glance.running.is_some() { timeouts.quiet_timed } else { timeouts.quiet_untimed } + timeouts.give_up;
        assert!(!glance.is_sure || age <= noticing + SLACK, "{age} ms out of date: {glance:?}");
        assert!(!glance.is_sure || glance.at.0.abs_diff(glance.believed.0) <= timeouts.give_up + SLACK, "{glance:?}");
    }
}

/// Also fails a run in which too little went wrong to show anything.
fn report(seed: u64, phones: &[Phone], restarts: usize) {
    let sum = |count: fn(&Diary) -> usize| phones.iter().map(|phone| count(&phone.diary)).sum::<usize>();
    let (commands, dropped) = (sum(|it| it.written.len()), sum(|it| it.reported_dropped.len()));
    let (resent, reloads, dials) = (sum(|it| it.sendings) - commands, sum(|it| it.reloads), sum(|it| it.dials));
    let clocks = sum(|it| it.glances.len());
    let beside_unsent_move = sum(|it| it.glances.iter().filter(|glance| glance.has_unsent_move).count());
    let games = ROOMS * GAMES;
    let figures = serde_json::json!({
        "seed": seed, "games": games, "commands": commands, "dropped": dropped, "resent": resent, "reloads": reloads,
        "sockets": dials, "restarts": restarts, "clocks": clocks,
    });
    println!("{figures}");
    assert!([dropped, resent, reloads, restarts, beside_unsent_move].iter().all(|&count| count > 0), "{figures}");
}
