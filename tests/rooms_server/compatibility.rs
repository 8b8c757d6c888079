//! Apps that were released with an earlier protocol, and the samples of each.

use std::collections::HashMap;

use serde_json::Value;
use shakmaty::Color;
use sjakk::{
    chess::{Millis, TimeControl},
    room::{Offer, ToServer},
};

use super::*;

/// Every message in the samples means today what it meant when its version was released.
#[test]
fn each_protocol_is_read_and_written_as_released() -> Result {
    let samples =
        [include_str!("../fixtures/rooms-protocol-v1.txt"), include_str!("../fixtures/rooms-protocol-v2.txt")];
    for line in samples.into_iter().flat_map(str::lines) {
        let (again, json) = match line.split_at(2) {
            ("> ", json) => (serde_json::to_string(&serde_json::from_str::<ToServer>(json)?)?, json),
            (_, json) => (serde_json::to_string(&serde_json::from_str::<ToClient>(json)?)?, json),
        };
        assert_eq!(again, json);
    }
    assert_eq!(serde_json::from_str::<ToClient>(r#"{"refused":"a_later_reason"}"#)?, ToClient::Refused(Refusal::Other));
    Ok(())
}

/// Times and the code differ from run to run, and an object may have gained fields.
fn says_the_same(recorded: &Value, today: &Value, field: &str) -> bool {
    match (recorded, today) {
        (Value::Object(old), Value::Object(new)) => {
            old.iter().all(|(field, old)| new.get(field).is_some_and(|new| says_the_same(old, new, field)))
        }
        (Value::Array(old), Value::Array(new)) => {
            old.len() == new.len() && old.iter().zip(new).all(|(old, new)| says_the_same(old, new, field))
        }
        (Value::Number(_), Value::Number(_)) => {
            recorded == today || ["now", "at", "beat", "away_since", "running_since", "left"].contains(&field)
        }
        _ => recorded == today || field == "created",
    }
}

/// The sample is all that three apps sent to the last server of protocol 1, and all that they got from it.
#[tokio::test]
async fn a_recorded_conversation_in_protocol_1_gets_the_same_answers() -> Result {
    let data = Scratch::create()?;
    let server = start(&data, &[])?;
    let (mut code, mut clients) = (String::new(), HashMap::new());
    for line in include_str!("../fixtures/rooms-conversation-v1.txt").lines() {
        let (who, deed) = line.split_once(' ').ok_or(line)?;
        if deed.starts_with(r#"> {"hello""#) {
            clients.insert(who, stranger().connect(server.address, &code).await?);
        }
        let client = clients.get_mut(who).ok_or(line)?;
        match deed.split_once(' ') {
            Some((">", json)) => client.send_text(json).await?,
            Some((_, json)) => {
                let today: Value = serde_json::from_str(&client.receive_text().await?)?;
                assert!(says_the_same(&serde_json::from_str(json)?, &today, ""), "{line}\ntoday: {today}");
                code += today["created"].as_str().unwrap_or_default();
            }
            None => client.0.close(None).await?,
        }
    }
    Ok(())
}

fn with_old_app(mut person: Person) -> Person {
    person.hello.protocol = 1;
    person
}

/// Reads up to a message that holds `wanted`. An old app would stop at anything that protocol 1 lacks.
async fn read_as_old_app(client: &mut Client, wanted: &str) -> Result {
    loop {
        let text = client.receive_text().await?;
        assert!(!["arrived", "answer", "finished"].iter().any(|word| text.contains(&format!(r#""{word}""#))), "{text}");
        if text.contains(wanted) {
            return Ok(());
        }
    }
}

#[tokio::test]
async fn an_old_app_plays_a_new_one_and_is_shown_the_servers_clock() -> Result {
    let data = Scratch::create()?;
    let server = start(&data, &[])?;
    let code = mother().create(server.address).await?;
    let (mut host, _) = mother().enter(server.address, &code).await?;
    let to = Rule::Clock(Some(TimeControl { minutes: 1, increment: 100 }));
    host.command(Command::Set(Rule::FirstWhite(Some(Seat::Guest)))).await?;
    host.command(Command::Set(to)).await?;
    host.wait_for(&Event::Changed { from: Rule::Clock(None), to }).await?;

    // The host's socket is up, but the phone is in a pocket.
    let (mut guest, _) = with_old_app(child()).enter(server.address, &code).await?;
    guest.command(move_at(0, "e2e4")).await?;
    read_as_old_app(&mut guest, r#"[{"moved":"e2e4"},{"clock_runs":false}]"#).await?;
    host.command(Command::Arrive(1)).await?;
    read_as_old_app(&mut guest, r#"[{"clock_runs":true}]"#).await?;

    host.command(move_at(1, "e7e5")).await?;
    host.command(Command::Offer(Offer::Takeback)).await?;
    read_as_old_app(&mut guest, "takeback").await?;
    guest.command(Command::Accept(Offer::Takeback)).await?;
    read_as_old_app(&mut guest, "took_back").await?;
    assert!(guest.receive().await.is_err(), "only a new welcome can take the increment off an old app's clock");
    let (_, table) = with_old_app(seated(child())).enter(server.address, &code).await?;
    assert!(table.round.clock().ok_or("no clock")?.left(Color::Black, Millis(0)) <= 60_000);
    Ok(())
}
