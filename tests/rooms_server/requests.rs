//! Commands that are sent again, or late, and what the server keeps for one who is away.

use sjakk::room::{BoardVersion, Finished, GameStage, Nickname, Offer, Receipt, RequestId, RoomRequest};

use super::*;

fn request(id: u64, ply: usize, command: RoomCommand) -> RoomRequest {
    RoomRequest { id: RequestId(id), seen: BoardVersion { game: 1, ply, takebacks: 0 }, command }
}

#[tokio::test]
async fn a_request_is_carried_out_once_on_any_socket_and_after_a_kill() -> Result {
    let mut room = Room::open(&[]).await?;
    let offer = request(7, 0, RoomCommand::Offer(Offer::Draw));
    assert_eq!(room.host.post(&offer).await?, None);
    assert_eq!(room.guest.post(&request(7, 0, RoomCommand::Dismiss(Seat::Host, Offer::Draw))).await?, None);
    assert_eq!(room.host.post(&offer).await?, None);
    room.kill_and_restart()?;
    let (mut host, welcome) = mother().knock(room.server.address, room.code.as_str()).await?;
    let ToClient::Welcome { answered, .. } = welcome else { return Err("no welcome".into()) };
    assert_eq!(answered, Some(Receipt { id: offer.id, refused: None }));
    assert_eq!(host.post(&offer).await?, None);
    assert_eq!(host.post(&request(6, 0, RoomCommand::Resign)).await?, Some(Refusal::Stale));
    let (_, table) = room.enter(stranger()).await?;
    assert_eq!((table.offer, table.current.is_over()), (None, false));
    Ok(())
}

#[tokio::test]
async fn a_request_that_was_refused_stays_refused() -> Result {
    let mut room = Room::open(&[]).await?;
    let acceptance = request(1, 0, RoomCommand::Accept(Offer::Draw));
    assert_eq!(room.guest.post(&acceptance).await?, Some(Refusal::Stale));
    assert_eq!(room.host.post(&request(1, 0, RoomCommand::Offer(Offer::Draw))).await?, None);
    assert_eq!(room.enter(child()).await?.0.post(&acceptance).await?, Some(Refusal::Stale));
    room.assert_unharmed().await
}

#[tokio::test]
async fn a_late_request_does_not_hit_another_position_or_game() -> Result {
    let mut room = Room::open(&[]).await?;
    room.play("e2e4").await?;
    assert_eq!(room.guest.post(&request(1, 0, RoomCommand::Offer(Offer::Draw))).await?, Some(Refusal::Stale));
    assert_eq!(room.host.post(&request(1, 1, RoomCommand::Offer(Offer::Takeback))).await?, None);
    assert_eq!(room.guest.post(&request(2, 1, RoomCommand::Accept(Offer::Takeback))).await?, None);
    room.plies = 0;
    room.play("d2d4").await?;
    assert_eq!(room.guest.post(&request(3, 1, move_at(1, "e7e5"))).await?, Some(Refusal::Stale));

    assert_eq!(room.host.post(&request(2, 0, RoomCommand::Resign)).await?, None);
    for (id, player) in [(3, &mut room.host), (4, &mut room.guest)] {
        assert_eq!(player.post(&request(id, 1, RoomCommand::Offer(Offer::Rematch(Seat::Guest)))).await?, None);
    }
    assert_eq!(room.guest.post(&request(5, 0, RoomCommand::Resign)).await?, Some(Refusal::Stale));
    assert_eq!(room.guest.post(&request(6, 0, RoomCommand::Rename(Nickname::new("Ny")))).await?, None);
    Ok(())
}

async fn finished(client: &mut Client) -> Result<Finished> {
    loop {
        if let ToClient::Finished(finished) = client.receive().await? {
            return Ok(*finished);
        }
    }
}

#[tokio::test]
async fn a_guest_whose_seat_was_freed_gets_the_game_even_when_the_next_has_begun() -> Result {
    let mut room = Room::open(&[]).await?;
    room.play("e2e4 e7e5").await?;
    room.guest.0.close(None).await?;
    room.host.wait_for(&Event::Present(Seat::Guest, false)).await?;
    assert_eq!(room.host.post(&request(1, 2, RoomCommand::FreeSeat)).await?, None);
    let ((mut watching, _), (mut aunt, _)) = (room.enter(child()).await?, room.enter(stranger()).await?);
    let rematch = RoomCommand::Offer(Offer::Rematch(Seat::Guest));
    for (id, command) in (1..).zip([RoomCommand::Sit(Nickname::new("Tante")), RoomCommand::Resign, rematch.clone()]) {
        assert_eq!(aunt.post(&request(id, 2, command)).await?, None);
    }
    assert_eq!(room.host.post(&request(2, 2, rematch)).await?, None);
    let owed = finished(&mut watching).await?;
    assert_eq!((owed.game.number, owed.game.game.plies(), owed.played_as), (1, 2, Some(Seat::Guest)));
    assert_eq!((owed.game.stage, owed.names[Seat::Guest].as_str()), (GameStage::Over(None), "Åse"));

    room.kill_and_restart()?;
    let (mut back, table) = room.enter(child()).await?;
    assert_eq!((table.current.number, finished(&mut back).await?), (2, owed));
    Ok(())
}
