//! The room's websocket.

use std::rc::Rc;

use gloo_events::EventListener;
use wasm_bindgen::JsCast;
use web_sys::{MessageEvent, Url, WebSocket};

use super::page;
use crate::room::{Hello, Refusal, RoomCode, Secret, ToClient, ToServer};

/// Closed when dropped, and not heard from again.
pub struct Socket {
    socket: WebSocket,
    _listeners: [EventListener; 3],
}

/// Connects to a room, or without a code asks for a new one. `hear` gets each message, and `None` if the socket
/// closes. A message that cannot be read is taken to be of another version.
pub fn open(code: Option<&RoomCode>, hello: Hello, hear: impl Fn(Option<ToClient>) + 'static) -> Option<Socket> {
    let socket = WebSocket::new(&address(code)?).ok()?;
    let (opened, hear) = (socket.clone(), Rc::new(hear));
    let hear_last = Rc::clone(&hear);
    let listeners = [
        EventListener::once(&socket, "open", move |_| write(&opened, &ToServer::Hello(hello))),
        EventListener::new(&socket, "message", move |event| {
            let text = event.dyn_ref::<MessageEvent>().and_then(|message| message.data().as_string());
            let message = serde_json::from_str(&text.unwrap_or_default());
            hear(Some(message.unwrap_or(ToClient::Refused(Refusal::UnknownProtocol))));
        }),
        EventListener::once(&socket, "close", move |_| hear_last(None)),
    ];
    Some(Socket { socket, _listeners: listeners })
}

/// On the server that the page's `sjakk-rooms` tag names, or else beside the page.
fn address(code: Option<&RoomCode>) -> Option<String> {
    let named = page::find(r#"meta[name="sjakk-rooms"]"#).and_then(|tag| tag.get_attribute("content"));
    let base = match named.filter(|url| !url.is_empty()) {
        Some(url) => format!("{}/", url.trim_end_matches('/')),
        None => page::window().location().href().ok()?,
    };
    let path = code.map_or_else(|| "api/rooms".to_owned(), |code| format!("api/rooms/{code}"));
    Some(format!("ws{}", Url::new_with_base(&path, &base).ok()?.href().strip_prefix("http")?))
}

fn write(socket: &WebSocket, message: &ToServer) {
    if let Ok(json) = serde_json::to_string(message) {
        _ = socket.send_with_str(&json);
    }
}

impl Socket {
    pub fn send(&self, message: &ToServer) {
        write(&self.socket, message);
    }
}

impl Drop for Socket {
    fn drop(&mut self) {
        _ = self.socket.close();
    }
}

pub fn new_secret() -> Option<Secret> {
    let mut random = [0; 16];
    page::window().crypto().ok()?.get_random_values_with_u8_array(&mut random).ok()?;
    Some(Secret::new(random))
}
