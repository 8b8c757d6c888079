//! The samples of what released apps send and read.

use sjakk::room::ToServer;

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

/// The sample is all that three apps of protocol 1 sent and got. They show this refusal as «Oppdater appen».
#[tokio::test]
async fn an_app_of_protocol_1_is_told_to_update_and_takes_no_seat() -> Result {
    let data = Scratch::create()?;
    let server = start(&data, &[])?;
    let code = mother().create(server.address).await?;
    let sent = include_str!("../fixtures/rooms-conversation-v1.txt").lines().filter_map(|line| line.split_once(" > "));
    let hellos: Vec<_> = sent.map(|(_, json)| json).filter(|json| json.starts_with(r#"{"hello""#)).collect();
    assert!(hellos.len() >= 3);
    for hello in hellos {
        for room in ["", code.as_str()] {
            let mut client = stranger().connect(server.address, room).await?;
            client.send_text(hello).await?;
            assert_eq!(client.receive_text().await?, r#"{"refused":"unknown_protocol"}"#);
            assert!(client.receive_text().await.is_err(), "the socket is closed");
        }
    }
    let (_, table) = mother().enter(server.address, &code).await?;
    assert!(!table.chairs[Seat::Guest].taken);
    Ok(())
}
