//! What a room has to tell, until a screen takes it.

use dioxus::prelude::*;

use crate::{room::News, services::lifetime::service};

#[derive(Clone, Copy)]
pub struct RoomNews(pub Signal<Vec<News>>);

pub fn room_news() -> RoomNews {
    service(|| RoomNews(Signal::new(Vec::new())))
}

pub(super) fn tell(news: News) {
    room_news().0.push(news);
}
