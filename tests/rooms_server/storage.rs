//! What outlives the process.

use std::time::Duration;

use shakmaty::Color;
use sjakk::{
    chess::{HelpLevel, Millis, TimeControl},
    room::{BoardVersion, BySeat, RequestId, RoomRequest},
};

use super::*;

fn blacks_time(table: &RoomTable) -> u64 {
    table.current.clock().unwrap().left(Color::Black, Millis(u64::MAX))
}

async fn timed_game() -> Result<Room> {
    let mut room = Room::open(&[]).await?;
    room.host.command(RoomCommand::Set(Rule::Clock(Some(TimeControl { minutes: 1, increment: 0 })))).await?;
    room.play("e2e4").await?;
    Ok(room)
}

#[tokio::test]
async fn an_acknowledged_move_survives_a_kill_and_the_clock_waits_for_the_player() -> Result {
    let mut room = timed_game().await?;
    room.kill_and_restart()?;
    let table;
    (room.host, table) = room.enter(seated(mother())).await?;
    assert_eq!((moves_of(&table).as_str(), blacks_time(&table)), ("e2e4", 60_000));
    assert_eq!(refused(&mut room.host, move_at(0, "e2e4")).await?, Refusal::Stale);
    (room.guest, _) = room.enter(seated(child())).await?;
    room.host.wait_for(&Event::ClockRuns(true)).await?;
    room.play("e7e5").await
}

#[cfg(unix)]
#[tokio::test]
async fn a_clean_shutdown_tells_the_players_and_keeps_the_time_spent() -> Result {
    let mut room = timed_game().await?;
    tokio::time::sleep(Duration::from_millis(50)).await;
    std::process::Command::new("sh").args(["-c", &format!("kill {}", room.server.child.id())]).status()?;
    assert_eq!(room.guest.refusal().await?, Refusal::Restarting);
    assert!(room.server.child.wait()?.success());
    room.server = start(&room.data, &[])?;
    let left = blacks_time(&room.enter(stranger()).await?.1);
    assert!((1..=59_950).contains(&left), "{left}");
    Ok(())
}

#[tokio::test]
async fn a_move_that_cannot_be_stored_is_not_acknowledged() -> Result {
    let mut room = Room::open(&[]).await?;
    let other_writer = database(&room.data)?;
    other_writer.execute_batch("BEGIN IMMEDIATE")?;
    assert_eq!(refused(&mut room.host, move_at(0, "d2d4")).await?, Refusal::NotStored);
    drop(other_writer);
    room.assert_unharmed().await
}

#[tokio::test]
async fn the_clock_waits_for_as_long_as_nothing_can_be_stored() -> Result {
    let mut room = timed_game().await?;
    let other_writer = database(&room.data)?;
    other_writer.execute_batch("BEGIN IMMEDIATE")?;
    room.guest.command(move_at(1, "e7e5")).await?;
    room.host.wait_for(&Event::ClockRuns(false)).await?;
    assert_eq!(room.guest.refusal().await?, Refusal::NotStored);
    let (_watching, table) = room.enter(seated(child())).await?;
    assert!(blacks_time(&table) > 0, "a clock that runs has nothing left in the end");
    drop(other_writer);
    room.host.wait_for(&Event::ClockRuns(true)).await?;
    room.play("e7e5").await
}

/// The sample is a room in its second game. Its players are `mother` and `child`.
fn format_1() -> Result<(Scratch, RoomCode)> {
    let data = Scratch::create()?;
    database(&data)?.execute_batch(include_str!("../fixtures/rooms-v1.sql"))?;
    Ok((data, RoomCode::parse("AB3K7M").unwrap()))
}

#[tokio::test]
async fn format_1_is_read_and_played_on() -> Result {
    let (data, code) = format_1()?;
    let server = start(&data, &[])?;
    let (mut host, table) = seated(mother()).enter(server.address, &code).await?;
    assert_eq!((moves_of(&table).as_str(), table.half_points, table.current.locked), ("d2d4", BySeat([0, 2]), true));
    assert_eq!(table.rules.help, BySeat([HelpLevel::Off, HelpLevel::Guard]));
    let (mut guest, _) = seated(child()).enter(server.address, &code).await?;
    host.command(RoomCommand::Move { game: 2, ply: 1, uci: "d7d5".into() }).await?;
    guest.wait_for(&Event::Moved("d7d5".into())).await
}

/// The sample is a room whose guest, `child`, has had the seat freed after a game, with `stranger` watching.
#[tokio::test]
async fn format_2_is_read_with_its_receipts_and_the_game_that_is_owed() -> Result {
    let data = Scratch::create()?;
    database(&data)?.execute_batch(include_str!("../fixtures/rooms-v2.sql"))?;
    let server = start(&data, &[])?;
    let code = RoomCode::parse("AB3K7M").unwrap();
    let (mut host, table) = seated(mother()).enter(server.address, &code).await?;
    assert_eq!((moves_of(&table).as_str(), table.half_points), ("e2e4", BySeat([0, 2])));
    let resignation =
        RoomRequest { id: RequestId(2), seen: BoardVersion::of(&table.current), command: RoomCommand::Resign };
    assert_eq!(host.post(&resignation).await?, None);
    let (mut guest, _) = child().enter(server.address, &code).await?;
    assert!(matches!(guest.receive().await?, ToClient::Finished(finished) if finished.game == table.current));
    Ok(())
}

/// The sample is a room where `child` has won a game, and `stranger` has had the seat since.
#[tokio::test]
async fn format_3_is_read_with_an_earlier_guests_score() -> Result {
    let data = Scratch::create()?;
    database(&data)?.execute_batch(include_str!("../fixtures/rooms-v3.sql"))?;
    let server = start(&data, &[])?;
    let (mut guest, _) = child().enter(server.address, &RoomCode::parse("AB3K7M").unwrap()).await?;
    let name = child().hello.name;
    guest.command(RoomCommand::Sit(name.clone())).await?;
    guest.wait_for(&Event::Sat { name, again: false, score: Some(BySeat([0, 2])) }).await
}

#[tokio::test]
async fn the_clock_runs_out_by_itself() -> Result {
    let (data, code) = format_1()?;
    database(&data)?.execute("UPDATE rooms SET state = json_set(state, '$.round.clock.left[1]', 100)", [])?;
    let server = start(&data, &[])?;
    let (mut host, _) = mother().enter(server.address, &code).await?;
    host.wait_for(&Event::Ended(Some(sjakk::chess::Verdict::win(Color::White, sjakk::chess::Ending::Timeout)))).await
}

#[tokio::test]
async fn an_expired_or_damaged_room_is_refused_by_name() -> Result {
    for (change, reason) in [("expires = 1", Refusal::NoSuchRoom), ("state = '{'", Refusal::Damaged)] {
        let (data, code) = format_1()?;
        database(&data)?.execute(&format!("UPDATE rooms SET {change}"), [])?;
        let server = start(&data, &[])?;
        assert_eq!(mother().knock(server.address, code.as_str()).await?.1, ToClient::Refused(reason));
        mother().create(server.address).await?;
    }
    Ok(())
}

#[test]
fn the_server_stays_out_of_a_folder_that_is_in_use_newer_or_damaged() -> Result {
    let (data, _) = format_1()?;
    let complaint = || start(&data, &[]).err().unwrap().to_string();
    let first = start(&data, &[])?;
    assert!(complaint().contains("another server is using the folder"));
    drop(first);
    database(&data)?.execute_batch("PRAGMA user_version = 4")?;
    assert!(complaint().contains("a newer server wrote the rooms"));
    std::fs::write(data.0.join("rooms.sqlite"), "not a database, but long enough to have a header".repeat(9))?;
    assert!(complaint().contains("not a database"));
    Ok(())
}
