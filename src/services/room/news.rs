//! What a room has to tell, until a screen takes it.

use dioxus::prelude::*;

use crate::{
    room::{News, RoomCode},
    services::lifetime::service,
};

/// Each with its room, if that is not on the screen.
#[derive(Clone, Copy)]
pub struct RoomNews(pub Signal<Vec<(News, Option<RoomCode>)>>);

pub fn room_news() -> RoomNews {
    service(|| RoomNews(Signal::new(Vec::new())))
}

pub(super) fn tell(news: News, elsewhere: Option<RoomCode>) {
    room_news().0.push((news, elsewhere));
}
