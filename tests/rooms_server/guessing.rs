//! Wrong codes: a class gets in, a device that returns is let in, and a guesser learns nothing.

use futures_util::future::try_join_all;
use sjakk::room::ToServer;

use super::*;

const BURST: u32 = 120;

fn pupil(number: u32) -> Person {
    Person::new(100 + number, "")
}

/// Of another server, so that no room has it.
fn wrong_code(number: u32) -> Result<String> {
    Ok(RoomCode::random("B".parse()?, &mut fastrand::Rng::with_seed(number.into())).to_string())
}

#[tokio::test]
async fn a_class_gets_in_after_three_slips_each_and_a_wrong_code_on_the_blackboard() -> Result {
    let room = Room::open(&[]).await?;
    let class = (0..30).map(async |number| {
        for code in [0, 0, 1 + 3 * number, 2 + 3 * number, 3 + 3 * number] {
            assert_eq!(room.knock(pupil(number), &wrong_code(code)?).await?, ToClient::Refused(Refusal::NoSuchRoom));
        }
        room.enter(pupil(number)).await
    });
    try_join_all(class).await?;
    room.assert_unharmed().await
}

#[tokio::test]
async fn guesses_made_all_at_once_are_counted_whatever_address_they_claim() -> Result {
    let room = Room::open(&[]).await?;
    let sockets =
        (0..2 * BURST).map(async |number| pupil(number).connect(room.server.address, &wrong_code(number)?).await);
    let guesses = try_join_all(sockets).await?.into_iter().map(async |mut client| {
        client.send(&ToServer::Hello(stranger().hello)).await?;
        client.refusal().await
    });
    let answers = try_join_all(guesses).await?;
    let count = |reason| answers.iter().filter(|&&answer| answer == reason).count() as u32;
    assert_eq!([count(Refusal::NoSuchRoom), count(Refusal::TooManyGuesses)], [BURST, BURST]);
    for person in [stranger(), seated(stranger())] {
        assert_eq!(room.knock(person, room.code.as_str()).await?, ToClient::Refused(Refusal::TooManyGuesses));
    }
    room.assert_unharmed().await
}

#[tokio::test]
async fn whoever_has_been_in_the_room_gets_back_in_together_and_past_a_guesser() -> Result {
    let mut room = Room::open(&[]).await?;
    room.guest.command(RoomCommand::StandUp).await?;
    room.guest.wait_for(&Event::StoodUp).await?;
    let (mut next_guest, _) = room.enter(stranger()).await?;
    next_guest.command(RoomCommand::Sit(Default::default())).await?;
    next_guest.wait_for(&Event::Started(Seat::Host)).await?;
    try_join_all((0..90).map(|number| room.enter(pupil(number)))).await?;

    room.kill_and_restart()?;
    for number in 0..BURST {
        room.knock(pupil(999), &wrong_code(number)?).await?;
    }
    assert_eq!(room.knock(pupil(999), room.code.as_str()).await?, ToClient::Refused(Refusal::TooManyGuesses));
    assert_eq!(room.knock(seated(child()), room.code.as_str()).await?, ToClient::Refused(Refusal::WrongSecret));
    let everybody = (0..90).map(pupil).chain([seated(mother()), seated(stranger()), child()]);
    try_join_all(everybody.map(|person| room.enter(person))).await.map(drop)
}
