//! One websocket, from its hello to its last word.

use std::{
    net::SocketAddr,
    sync::Arc,
    time::{Duration, Instant},
};

use axum::{
    Router,
    body::Bytes,
    extract::{
        ConnectInfo, Path, State, WebSocketUpgrade,
        ws::{Message, Utf8Bytes, WebSocket},
    },
    http::HeaderMap,
    response::Response,
    routing::get,
};
use serde_json::Value;
use tokio::time::{interval_at, sleep, timeout};

use super::{
    ledger::Key,
    limits::{Allowance, MAX_MESSAGE_BYTES, MESSAGES, Ticket, client_address},
    lobby::Lobby,
    room_task::{Admission, RoomInput, Visitor},
    shared::encode,
};
use crate::room::{Hello, PROTOCOL, Refusal, RoomCode, ToClient, ToServer};

/// How long the other end may take to say hello, or to accept a message.
const PATIENCE: Duration = Duration::from_secs(10);
const BEAT: Duration = Duration::from_secs(15);
/// A browser answers each beat's ping by itself, so a line that is silent for longer is dead.
const SILENCE: Duration = Duration::from_secs(40);
/// Closing a socket with unread input resets it, which could take the last words with it.
const LINGER: Duration = Duration::from_millis(500);

pub fn router(lobby: Arc<Lobby>) -> Router {
    Router::new().route("/api/rooms", get(upgrade)).route("/api/rooms/{code}", get(upgrade)).with_state(lobby)
}

async fn upgrade(
    State(lobby): State<Arc<Lobby>>,
    ConnectInfo(peer): ConnectInfo<SocketAddr>,
    code: Option<Path<String>>,
    headers: HeaderMap,
    request: WebSocketUpgrade,
) -> Response {
    let address = client_address(peer.ip(), &headers, &lobby.trusted_proxies);
    let request = request.max_message_size(MAX_MESSAGE_BYTES).max_frame_size(MAX_MESSAGE_BYTES);
    // The default buffers, at 128 KiB, would be most of the server's memory.
    request.read_buffer_size(MAX_MESSAGE_BYTES).write_buffer_size(0).on_upgrade(async move |socket| {
        let _running = lobby.shared.shutdown.subscribe();
        let mut peer = Peer { socket, allowance: Allowance::new(MESSAGES, Instant::now()), heard: Instant::now() };
        let ticket = lobby.addresses.admit(address);
        let ended = match &ticket {
            Ok(ticket) => converse(&lobby, &mut peer, ticket, code.as_deref()).await,
            Err(refusal) => Err(End::Refused(*refusal)),
        };
        if let Err(End::Refused(reason)) = ended {
            // The limit on connections bounds the log too.
            if ticket.is_ok() && reason != Refusal::Restarting {
                tracing::info!(%address, ?reason, "refused");
            }
            _ = peer.send(&ToClient::Refused(reason)).await;
        }
        if !matches!(ended, Err(End::Gone)) && peer.write(Message::Close(None)).await.is_ok() {
            sleep(LINGER).await;
        }
    })
}

enum End {
    Gone,
    Refused(Refusal),
}

impl From<Refusal> for End {
    fn from(refusal: Refusal) -> End {
        End::Refused(refusal)
    }
}

async fn converse(lobby: &Arc<Lobby>, peer: &mut Peer, ticket: &Ticket, code: Option<&String>) -> Result<(), End> {
    let hello = read_hello(&timeout(PATIENCE, peer.receive()).await.map_err(|_| End::Gone)??)?;
    let Some(code) = code else {
        if !ticket.take_room() {
            return Err(Refusal::TooManyRooms.into());
        }
        let code = lobby.create(hello).await?;
        tracing::info!(%code, "room created");
        return peer.send(&ToClient::Created(code)).await;
    };
    let Hello { secret, name, seated, .. } = hello;
    let visitor = Visitor { key: Key::of(&secret), name, expects_seat: seated };
    let mut admission = lobby.enter(&RoomCode::parse(code).ok_or(Refusal::NoSuchRoom)?, visitor, ticket).await?;
    let ended = relay(lobby, peer, &mut admission).await;
    _ = admission.room.send(RoomInput::Leave(admission.id)).await;
    ended
}

/// The version is read first, since another version's hello may have another shape.
fn read_hello(text: &str) -> Result<Hello, Refusal> {
    let message: Value = serde_json::from_str(text).map_err(|_| Refusal::Malformed)?;
    if message.pointer("/hello/protocol").is_some_and(|version| *version != PROTOCOL) {
        return Err(Refusal::UnknownProtocol);
    }
    match serde_json::from_value(message) {
        Ok(ToServer::Hello(hello)) => Ok(hello),
        _ => Err(Refusal::Malformed),
    }
}

async fn relay(lobby: &Lobby, peer: &mut Peer, admission: &mut Admission) -> Result<(), End> {
    let mut beats = interval_at(tokio::time::Instant::now() + BEAT, BEAT);
    loop {
        tokio::select! {
            biased;
            message = admission.outbox.recv() => match message {
                Some(message) => peer.write(Message::Text(message)).await?,
                None if *lobby.shared.shutdown.borrow() => return Err(Refusal::Restarting.into()),
                None => return Ok(()),
            },
            text = peer.receive() => match serde_json::from_str(&text?) {
                Ok(ToServer::Command(command)) => _ = admission.room.send(RoomInput::Command(admission.id, command)).await,
                Ok(ToServer::Request(request)) => _ = admission.room.send(RoomInput::Request(admission.id, request)).await,
                Ok(ToServer::Ping) => peer.send(&ToClient::Beat(lobby.shared.now())).await?,
                Ok(ToServer::Hello(_)) | Err(_) => peer.send(&ToClient::Refused(Refusal::Malformed)).await?,
            },
            _ = beats.tick() => {
                if peer.heard.elapsed() > SILENCE {
                    return Err(End::Gone);
                }
                peer.write(Message::Ping(Bytes::new())).await?;
                peer.send(&ToClient::Beat(lobby.shared.now())).await?;
            }
        }
    }
}

struct Peer {
    socket: WebSocket,
    allowance: Allowance,
    heard: Instant,
}

impl Peer {
    async fn receive(&mut self) -> Result<Utf8Bytes, End> {
        loop {
            let message = self.socket.recv().await.ok_or(End::Gone)?.map_err(|error| {
                // axum hides the error's type.
                match error.to_string() {
                    text if text.contains("too long") => End::Refused(Refusal::TooLarge),
                    text if text.contains("UTF-8") => End::Refused(Refusal::Malformed),
                    _ => End::Gone,
                }
            })?;
            self.heard = Instant::now();
            if !self.allowance.take(self.heard) {
                return Err(Refusal::TooManyMessages.into());
            }
            match message {
                Message::Text(text) => return Ok(text),
                Message::Binary(_) => return Err(Refusal::Malformed.into()),
                // The next read answers a ping or a close.
                Message::Ping(_) | Message::Pong(_) | Message::Close(_) => {}
            }
        }
    }

    async fn send(&mut self, message: &ToClient) -> Result<(), End> {
        self.write(Message::Text(encode(message))).await
    }

    async fn write(&mut self, message: Message) -> Result<(), End> {
        timeout(PATIENCE, self.socket.send(message)).await.ok().and_then(Result::ok).ok_or(End::Gone)
    }
}
