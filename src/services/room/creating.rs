//! Asking the server for a new room.

use futures_channel::mpsc::unbounded;
use futures_util::StreamExt;
use thiserror::Error;

use super::keys::room_keys;
use crate::{
    browser::{page, socket},
    room::{Hello, Nickname, PROTOCOL, Refusal, RoomCode, RoomKey, Timeouts, ToClient},
    services::settings::settings,
};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Error)]
pub enum CreateError {
    #[error("no server answered")]
    NoAnswer,
    #[error(transparent)]
    Refused(Refusal),
}

pub fn nickname() -> Nickname {
    Nickname::new(&settings().peek().nickname)
}

pub async fn create_room() -> Result<RoomCode, CreateError> {
    let secret = socket::new_secret().ok_or(CreateError::NoAnswer)?;
    let hello = Hello { protocol: PROTOCOL, secret: secret.clone(), name: nickname(), seated: false };
    let (heard, mut answers) = unbounded();
    let _socket = socket::open(None, hello, move |message| _ = heard.unbounded_send(message));
    match page::within(Timeouts::APP.connect as u32, answers.next()).await.flatten().flatten() {
        Some(ToClient::Created(code)) => {
            room_keys().put(RoomKey { seated: Some(page::now()), ..RoomKey::new(code.clone(), secret) });
            Ok(code)
        }
        Some(ToClient::Refused(refusal)) => Err(CreateError::Refused(refusal)),
        _ => Err(CreateError::NoAnswer),
    }
}
