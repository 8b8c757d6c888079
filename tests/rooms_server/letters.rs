//! Commands that are sent again, or late, and what the server keeps for one who is away.

use sjakk::room::{Finished, Letter, LetterId, Moment, Name, Offer, Phase, Receipt};

use super::*;

fn letter(id: u64, ply: usize, command: Command) -> Letter {
    Letter { id: LetterId(id), seen: Moment { game: 1, ply, takebacks: 0 }, command }
}

#[tokio::test]
async fn a_letter_is_carried_out_once_on_any_socket_and_after_a_kill() -> Result {
    let mut room = Room::open(&[]).await?;
    let offer = letter(7, 0, Command::Offer(Offer::Draw));
    assert_eq!(room.host.post(&offer).await?, None);
    assert_eq!(room.guest.post(&letter(7, 0, Command::Dismiss(Seat::Host, Offer::Draw))).await?, None);
    assert_eq!(room.host.post(&offer).await?, None);
    room.kill_and_restart()?;
    let (mut host, welcome) = mother().knock(room.server.address, room.code.as_str()).await?;
    let ToClient::Welcome { answered, .. } = welcome else { return Err("no welcome".into()) };
    assert_eq!(answered, Some(Receipt { id: offer.id, refused: None }));
    assert_eq!(host.post(&offer).await?, None);
    assert_eq!(host.post(&letter(6, 0, Command::Resign)).await?, Some(Refusal::Stale));
    let (_, table) = room.enter(stranger()).await?;
    assert_eq!((table.offer, table.round.is_over()), (None, false));
    Ok(())
}

#[tokio::test]
async fn a_letter_that_was_refused_stays_refused() -> Result {
    let mut room = Room::open(&[]).await?;
    let acceptance = letter(1, 0, Command::Accept(Offer::Draw));
    assert_eq!(room.guest.post(&acceptance).await?, Some(Refusal::Stale));
    assert_eq!(room.host.post(&letter(1, 0, Command::Offer(Offer::Draw))).await?, None);
    assert_eq!(room.enter(child()).await?.0.post(&acceptance).await?, Some(Refusal::Stale));
    room.assert_unharmed().await
}

#[tokio::test]
async fn a_late_letter_does_not_hit_another_position_or_game() -> Result {
    let mut room = Room::open(&[]).await?;
    room.play("e2e4").await?;
    assert_eq!(room.guest.post(&letter(1, 0, Command::Offer(Offer::Draw))).await?, Some(Refusal::Stale));
    assert_eq!(room.host.post(&letter(1, 1, Command::Offer(Offer::Takeback))).await?, None);
    assert_eq!(room.guest.post(&letter(2, 1, Command::Accept(Offer::Takeback))).await?, None);
    room.plies = 0;
    room.play("d2d4").await?;
    assert_eq!(room.guest.post(&letter(3, 1, move_at(1, "e7e5"))).await?, Some(Refusal::Stale));

    assert_eq!(room.host.post(&letter(2, 0, Command::Resign)).await?, None);
    for (id, player) in [(3, &mut room.host), (4, &mut room.guest)] {
        assert_eq!(player.post(&letter(id, 1, Command::Offer(Offer::Rematch(Seat::Guest)))).await?, None);
    }
    assert_eq!(room.guest.post(&letter(5, 0, Command::Resign)).await?, Some(Refusal::Stale));
    assert_eq!(room.guest.post(&letter(6, 0, Command::Rename(Name::new("Ny")))).await?, None);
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
    assert_eq!(room.host.post(&letter(1, 2, Command::FreeSeat)).await?, None);
    let ((mut watching, _), (mut aunt, _)) = (room.enter(child()).await?, room.enter(stranger()).await?);
    let rematch = Command::Offer(Offer::Rematch(Seat::Guest));
    for (id, command) in (1..).zip([Command::Sit(Name::new("Tante")), Command::Resign, rematch.clone()]) {
        assert_eq!(aunt.post(&letter(id, 2, command)).await?, None);
    }
    assert_eq!(room.host.post(&letter(2, 2, rematch)).await?, None);
    let game = finished(&mut watching).await?;
    assert_eq!((game.round.number, game.round.game.plies(), game.played_as), (1, 2, Some(Seat::Guest)));
    assert_eq!((game.round.stage, game.names[Seat::Guest].as_str()), (Phase::Over(None), "Åse"));

    room.kill_and_restart()?;
    let (mut back, table) = room.enter(child()).await?;
    assert_eq!((table.round.number, finished(&mut back).await?), (2, game));
    Ok(())
}
