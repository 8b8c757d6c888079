//! The peer to measure against: a websocket server on the same stack that only passes messages on.

use std::{
    collections::HashMap,
    net::Ipv4Addr,
    sync::{Arc, Mutex, PoisonError},
};

use axum::{
    Router,
    extract::{Path, State, WebSocketUpgrade, ws::WebSocket},
    response::Response,
    routing::get,
    serve::ListenerExt,
};
use tokio::net::TcpListener;

use crate::server::Result;

/// The first socket of each pair, until the second comes.
type Waiting = Arc<Mutex<HashMap<String, WebSocket>>>;

pub async fn serve() -> Result {
    let listener = TcpListener::bind((Ipv4Addr::LOCALHOST, 0)).await?;
    eprintln!("listening on http://{}/", listener.local_addr()?);
    let app = Router::new().route("/api/rooms/{code}", get(pair)).with_state(Waiting::default());
    Ok(axum::serve(listener.tap_io(|stream| _ = stream.set_nodelay(true)), app).await?)
}

async fn pair(State(waiting): State<Waiting>, Path(code): Path<String>, request: WebSocketUpgrade) -> Response {
    request.read_buffer_size(1_024).write_buffer_size(0).on_upgrade(async move |mut second| {
        let mut first = {
            let mut waiting = waiting.lock().unwrap_or_else(PoisonError::into_inner);
            match waiting.remove(&code) {
                Some(first) => first,
                None => return drop(waiting.insert(code, second)),
            }
        };
        loop {
            let (message, other) = tokio::select! {
                message = first.recv() => (message, &mut second),
                message = second.recv() => (message, &mut first),
            };
            let Some(Ok(message)) = message else { return };
            if other.send(message).await.is_err() {
                return;
            }
        }
    })
}
