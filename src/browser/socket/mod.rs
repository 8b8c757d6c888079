//! The room's websocket.

use std::{cell::RefCell, rc::Rc};

use futures_channel::mpsc::{UnboundedReceiver, UnboundedSender, unbounded};
use futures_util::StreamExt;
use gloo_events::EventListener;
use gloo_timers::callback::Timeout;
use wasm_bindgen::JsCast;
use web_sys::{MessageEvent, Url, WebSocket};

use super::page;
use crate::room::{Hello, Refusal, RoomCode, Secret, ToClient, ToServer};

/// A socket can die without a word, above all while a phone sleeps. So it counts as closed when an answer is this late,
const ANSWER_MS: u32 = 8_000;
/// or when two of the server's beats are missing.
const SILENCE_MS: u32 = 35_000;

/// Closed when dropped.
pub struct Socket {
    socket: WebSocket,
    queue: UnboundedSender<String>,
    watchdog: RefCell<Option<Timeout>>,
    _listeners: [EventListener; 3],
}

pub struct Inbox {
    pub socket: Rc<Socket>,
    queue: UnboundedReceiver<String>,
}

/// Connects to a room, or without a code asks for a new one.
pub fn open(code: Option<&RoomCode>, hello: Hello) -> Option<Inbox> {
    let socket = WebSocket::new(&address(code)?).ok()?;
    let (queue, received) = unbounded();
    let (opened, texts, closed) = (socket.clone(), queue.clone(), queue.clone());
    let listeners = [
        EventListener::once(&socket, "open", move |_| write(&opened, &ToServer::Hello(hello))),
        EventListener::new(&socket, "message", move |event| {
            let text = event.dyn_ref::<MessageEvent>().and_then(|message| message.data().as_string());
            _ = texts.unbounded_send(text.unwrap_or_default());
        }),
        EventListener::once(&socket, "close", move |_| closed.close_channel()),
    ];
    let socket = Socket { socket, queue, watchdog: RefCell::default(), _listeners: listeners };
    socket.close_unless_heard_within(ANSWER_MS);
    Some(Inbox { socket: Rc::new(socket), queue: received })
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
        self.close_unless_heard_within(ANSWER_MS);
    }

    fn close_unless_heard_within(&self, milliseconds: u32) {
        let queue = self.queue.clone();
        self.watchdog.replace(Some(Timeout::new(milliseconds, move || queue.close_channel())));
    }
}

impl Drop for Socket {
    fn drop(&mut self) {
        _ = self.socket.close();
    }
}

impl Inbox {
    /// `None` when the line is gone. A message that cannot be read is taken to be of another version.
    pub async fn next(&mut self) -> Option<ToClient> {
        let text = self.queue.next().await?;
        self.socket.close_unless_heard_within(SILENCE_MS);
        Some(serde_json::from_str(&text).unwrap_or(ToClient::Refused(Refusal::UnknownProtocol)))
    }
}

pub fn new_secret() -> Option<Secret> {
    let mut random = [0; 16];
    page::window().crypto().ok()?.get_random_values_with_u8_array(&mut random).ok()?;
    Some(Secret::new(random))
}
