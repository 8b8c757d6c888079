//! What the server turns down, with a reason and without harm to the room.

use futures_util::SinkExt;
use sjakk::{
    chess::HelpLevel,
    room::{Nickname, Offer, ToServer},
};
use tokio_tungstenite::tungstenite::Message;

use super::*;

const HELP: RoomCommand = RoomCommand::Set(Rule::Help(Seat::Guest, HelpLevel::BestMove));

#[tokio::test]
async fn moves_that_are_illegal_out_of_turn_or_a_spectators() -> Result {
    let mut room = Room::open(&[]).await?;
    let (mut spectator, _) = room.enter(stranger()).await?;
    for uci in ["e2e5", "e7e5", "0000", "Q@e4", "", "æ2ø4"] {
        assert_eq!(refused(&mut room.host, move_at(0, uci)).await?, Refusal::IllegalMove, "{uci}");
    }
    assert_eq!(refused(&mut room.host, move_at(usize::MAX, "e2e4")).await?, Refusal::Stale);
    assert_eq!(refused(&mut room.guest, move_at(0, "d2d4")).await?, Refusal::NotYourTurn);
    for command in [move_at(0, "d2d4"), RoomCommand::Resign, HELP, RoomCommand::FreeSeat] {
        assert_eq!(refused(&mut spectator, command).await?, Refusal::NotSeated);
    }
    assert_eq!(refused(&mut spectator, RoomCommand::Sit(Nickname::default())).await?, Refusal::SeatTaken);
    room.assert_unharmed().await
}

#[tokio::test]
async fn a_guests_rule_change_and_any_change_after_the_lock() -> Result {
    let mut room = Room::open(&[]).await?;
    let others = [Rule::Clock(None), Rule::FirstWhite(None), Rule::NextWhite(sjakk::room::NextWhite::Loser)];
    let changes = [&others.map(RoomCommand::Set)[..], &[HELP, RoomCommand::Lock]].concat();
    for change in &changes {
        assert_eq!(refused(&mut room.guest, change.clone()).await?, Refusal::HostOnly);
    }
    room.host.command(RoomCommand::Lock).await?;
    for change in changes {
        assert_eq!(refused(&mut room.host, change).await?, Refusal::Locked);
    }
    room.assert_unharmed().await
}

#[tokio::test]
async fn a_wrong_secret() -> Result {
    let room = Room::open(&[]).await?;
    assert_eq!(room.knock(seated(stranger()), room.code.as_str()).await?, ToClient::Refused(Refusal::WrongSecret));
    room.assert_unharmed().await
}

#[tokio::test]
async fn the_secret_of_a_seat_that_was_freed() -> Result {
    let mut room = Room::open(&[]).await?;
    room.play("e2e4").await?;
    let (mut spectator, _) = room.enter(stranger()).await?;
    room.guest.0.close(None).await?;
    room.host.wait_for(&Event::Present(Seat::Guest, false)).await?;
    room.host.command(RoomCommand::FreeSeat).await?;
    spectator.wait_for(&Event::Freed).await?;
    assert_eq!(room.knock(seated(child()), room.code.as_str()).await?, ToClient::Refused(Refusal::WrongSecret));

    spectator.command(RoomCommand::Sit(Nickname::new("Tante"))).await?;
    spectator.wait_for(&Event::Sat { name: Nickname::new("Tante"), again: false, score: None }).await?;
    assert_eq!(spectator.receive().await?, ToClient::Seat(Some(Seat::Guest)));
    assert_eq!(refused(&mut room.enter(child()).await?.0, move_at(1, "e7e5")).await?, Refusal::NotSeated);
    room.guest = spectator;
    room.play("e7e5").await
}

#[tokio::test]
async fn malformed_and_oversized_messages() -> Result {
    let mut room = Room::open(&[]).await?;
    let nested = "[".repeat(1_000);
    let level_nine = r#"{"command":{"set":{"help":["guest",9]}}}"#;
    for text in ["", "e2e4", "{}", r#"{"command":{"move":{"game":1,"ply":-1,"uci":"e2e4"}}}"#, level_nine, &nested] {
        room.host.send_text(text).await?;
        assert_eq!(room.host.refusal().await?, Refusal::Malformed, "{text}");
    }
    for (message, reason) in [
        (Message::binary(vec![0xff; 9]), Refusal::Malformed),
        (Message::text("x".repeat(1_025)), Refusal::TooLarge),
        (Message::text("x".repeat(20_000)), Refusal::TooLarge),
    ] {
        let (mut second_tab, _) = room.enter(mother()).await?;
        second_tab.0.send(message).await?;
        assert_eq!(second_tab.refusal().await?, reason);
    }
    for (hello, reason) in [
        (r#""ping""#, Refusal::Malformed),
        (r#"{"hello":{"protocol":2,"secret":"1234"}}"#, Refusal::Malformed),
        (r#"{"hello":{"protocol":3,"token":[]}}"#, Refusal::UnknownProtocol),
    ] {
        let mut client = stranger().connect(room.server.address, room.code.as_str()).await?;
        client.send_text(hello).await?;
        assert_eq!(client.refusal().await?, reason, "{hello}");
    }
    room.assert_unharmed().await
}

#[tokio::test]
async fn a_flood_of_messages() -> Result {
    let room = Room::open(&[]).await?;
    let (mut flooder, _) = room.enter(stranger()).await?;
    for _ in 0..400 {
        flooder.0.feed(Message::text(serde_json::to_string(&ToServer::Ping)?)).await?;
    }
    assert_eq!(flooder.refusal().await?, Refusal::TooManyMessages);
    assert!(flooder.receive().await.is_err());
    room.assert_unharmed().await
}

#[tokio::test]
async fn a_flood_of_rooms() -> Result {
    let room = Room::open(&["--trusted-proxy", "127.0.0.1", "--max-rooms", "62", "--letter", "K"]).await?;
    for _ in 0..60 {
        assert!(stranger().create(room.server.address).await?.as_str().starts_with('K'));
    }
    assert_eq!(room.knock(stranger(), "").await?, ToClient::Refused(Refusal::TooManyRooms));
    child().create(room.server.address).await?;
    assert_eq!(room.knock(child(), "").await?, ToClient::Refused(Refusal::ServerFull));
    room.assert_unharmed().await
}

#[tokio::test]
async fn a_crowd_of_spectators_keeps_no_player_out() -> Result {
    let room = Room::open(&[]).await?;
    let mut crowd = Vec::new();
    for number in 0..100 {
        crowd.push(room.enter(Person::new(100 + number, "")).await?);
    }
    assert_eq!(room.knock(stranger(), room.code.as_str()).await?, ToClient::Refused(Refusal::RoomFull));
    room.assert_unharmed().await
}

/// The host makes events until the spectator's socket is full and the room lets go of it. Each must be answered.
#[tokio::test]
async fn a_stalled_spectator_holds_nobody_up() -> Result {
    let room = Room::open(&["--trusted-proxy", "127.0.0.1"]).await?;
    let _stalled = room.enter(Person { small_window: true, ..stranger() }).await?;
    for number in 0..1_000 {
        let (mut host, table) = room.enter(Person { from: Person::new(number, "").from, ..mother() }).await?;
        if number > 0 && table.watching == 0 {
            let (guest, _) = room.enter(child()).await?;
            return Room { host, guest, ..room }.assert_unharmed().await;
        }
        for _ in 0..90 {
            host.command(RoomCommand::Offer(Offer::Draw)).await?;
        }
        for _ in 0..90 {
            host.wait_for(&Event::Offered(Seat::Host, Offer::Draw)).await?;
        }
    }
    Err("the room kept the stalled spectator".into())
}

#[tokio::test]
async fn no_secret_is_sent_logged_or_stored() -> Result {
    let mut room = Room::open(&[]).await?;
    let mut spectator = stranger().connect(room.server.address, room.code.as_str()).await?;
    spectator.send(&ToServer::Hello(stranger().hello)).await?;
    let mut seen = spectator.receive_text().await?;
    room.knock(seated(stranger()), room.code.as_str()).await?;
    room.host.send(&ToServer::Hello(mother().hello)).await?;
    assert_eq!(room.host.refusal().await?, Refusal::Malformed);
    room.play("g1f3").await?;
    while !seen.contains("g1f3") {
        seen += &spectator.receive_text().await?;
    }
    seen += &room.server.log()?;
    for file in std::fs::read_dir(&room.data.0)? {
        seen += &String::from_utf8_lossy(&std::fs::read(file?.path())?);
    }
    assert!(seen.contains("WrongSecret") && seen.contains("SQLite format"));
    for person in [mother(), child(), stranger()] {
        assert!(!seen.contains(person.hello.secret.reveal()));
    }
    Ok(())
}
