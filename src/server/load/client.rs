//! The app's end of the protocol, without the app.

use std::{
    net::{Ipv4Addr, SocketAddr},
    time::Duration,
};

use futures_util::{SinkExt, StreamExt};
use tokio::{net::TcpSocket, time::timeout};
use tokio_tungstenite::{
    WebSocketStream, client_async_with_config,
    tungstenite::{Message, client::IntoClientRequest, protocol::WebSocketConfig},
};

use crate::{
    room::{
        Event, Hello, Nickname, PROTOCOL, Receipt, Refusal, RoomCode, RoomCommand, RoomRequest, RoomTable, Secret,
        ToClient, ToServer,
    },
    server::Result,
};

/// Shorter than the server's patience with a stalled socket, so a room that waited for one would be found out.
const PATIENCE: Duration = Duration::from_secs(8);

/// One device, with its secret.
#[derive(Clone)]
pub struct Person {
    pub hello: Hello,
    /// Sent as `X-Forwarded-For`.
    pub from: Ipv4Addr,
    /// Makes the socket fill up soon when it is not read.
    pub small_window: bool,
}

impl Person {
    /// The same number gives the same person.
    pub fn new(number: u32, name: &str) -> Person {
        let secret = Secret::new(fastrand::Rng::with_seed(number.into()).u128(..).to_be_bytes());
        let hello = Hello { protocol: PROTOCOL, secret, name: Nickname::new(name), seated: false };
        Person { hello, from: Ipv4Addr::from_bits(10 << 24 | number), small_window: false }
    }

    /// Opens a socket and says nothing. An empty `code` asks for a new room.
    pub async fn connect(&self, server: SocketAddr, code: &str) -> Result<Client> {
        let mut request = format!("ws://{server}/api/rooms/{code}").trim_end_matches('/').into_client_request()?;
        request.headers_mut().insert("x-forwarded-for", self.from.to_string().parse()?);
        let socket = TcpSocket::new_v4()?;
        socket.set_nodelay(true)?;
        if self.small_window {
            socket.set_recv_buffer_size(1_024)?;
        }
        let config = WebSocketConfig::default().read_buffer_size(1_024).write_buffer_size(0);
        Ok(Client(client_async_with_config(request, socket.connect(server).await?, Some(config)).await?.0))
    }

    /// Says hello, and gives the answer.
    pub async fn knock(&self, server: SocketAddr, code: &str) -> Result<(Client, ToClient)> {
        let mut client = self.connect(server, code).await?;
        client.send(&ToServer::Hello(self.hello.clone())).await?;
        let answer = client.receive().await?;
        Ok((client, answer))
    }

    pub async fn create(&self, server: SocketAddr) -> Result<RoomCode> {
        match self.knock(server, "").await?.1 {
            ToClient::Created(code) => Ok(code),
            other => Err(format!("got {other:?} instead of a room").into()),
        }
    }

    pub async fn enter(&self, server: SocketAddr, code: &RoomCode) -> Result<(Client, RoomTable)> {
        match self.knock(server, code.as_str()).await? {
            (client, ToClient::Welcome { table, .. }) => Ok((client, *table)),
            (_, other) => Err(format!("got {other:?} instead of a welcome").into()),
        }
    }
}

pub struct Client(pub WebSocketStream<tokio::net::TcpStream>);

impl Client {
    pub async fn send_text(&mut self, text: &str) -> Result {
        Ok(self.0.send(Message::text(text)).await?)
    }

    pub async fn send(&mut self, message: &ToServer) -> Result {
        self.send_text(&serde_json::to_string(message)?).await
    }

    pub async fn command(&mut self, command: RoomCommand) -> Result {
        self.send(&ToServer::Command(command)).await
    }

    pub async fn receive_text(&mut self) -> Result<String> {
        loop {
            if let Message::Text(text) = timeout(PATIENCE, self.0.next()).await?.ok_or("the socket closed")?? {
                return Ok(text.to_string());
            }
        }
    }

    pub async fn receive(&mut self) -> Result<ToClient> {
        Ok(serde_json::from_str(&self.receive_text().await?)?)
    }

    /// Reads up to `wanted`. A refusal on the way is an error.
    pub async fn wait_for(&mut self, wanted: &Event) -> Result {
        loop {
            match self.receive().await? {
                ToClient::Events { events, .. } if events.contains(wanted) => return Ok(()),
                ToClient::Refused(reason) => return Err(format!("got {reason:?} instead of {wanted:?}").into()),
                _ => {}
            }
        }
    }

    /// Reads up to the next answer to a request.
    pub async fn receipt(&mut self) -> Result<Receipt> {
        loop {
            if let ToClient::Answer(receipt) = self.receive().await? {
                return Ok(receipt);
            }
        }
    }

    /// Sends it, and gives its refusal if it gets one.
    pub async fn post(&mut self, request: &RoomRequest) -> Result<Option<Refusal>> {
        self.send(&ToServer::Request(request.clone())).await?;
        Ok(self.receipt().await?.refused)
    }

    /// Reads up to the next refusal.
    pub async fn refusal(&mut self) -> Result<Refusal> {
        loop {
            if let ToClient::Refused(reason) = self.receive().await? {
                return Ok(reason);
            }
        }
    }
}
