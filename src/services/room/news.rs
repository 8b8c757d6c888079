//! What a room has to tell that its table does not show.

use dioxus::prelude::*;

use crate::{
    room::{Event, LogEntry, Name, Refusal, RoomView, Seat},
    services::lifetime::service,
};

#[derive(Clone, PartialEq)]
pub enum News {
    NotSent,
    SeatLost,
    /// The seat's secret lasts only as long as the page.
    SeatNotStored,
    Refused(Refusal),
    Declined(Seat, Name),
    Logged(LogEntry),
}

/// The latest, until a screen takes it.
#[derive(Clone, Copy)]
pub struct RoomNews(pub Signal<Option<News>>);

pub fn room_news() -> RoomNews {
    service(|| RoomNews(Signal::new(None)))
}

pub(super) fn tell(news: News) {
    room_news().0.set(Some(news));
}

pub(super) fn tell_if_declined(view: &RoomView, events: &[Event]) {
    if let Some((asker, _)) = view.table.offer
        && view.seat == Some(asker)
        && events.contains(&Event::Declined(!asker))
    {
        tell(News::Declined(!asker, view.table.chairs[!asker].name.clone()));
    }
}

/// Tells the latest of the log's new entries that somebody else is behind, and that the board does not show.
pub(super) fn tell_of_log(earlier: &RoomView, view: &RoomView) {
    let mut fresh = view.table.log.iter().rev().take_while(|&entry| Some(entry) != earlier.table.log.last());
    let entry = fresh.find(|entry| match entry.event {
        Event::Changed { .. } | Event::Locked | Event::Freed => view.seat != Some(Seat::Host),
        Event::Sat { .. } | Event::StoodUp => true,
        _ => false,
    });
    entry.inspect(|&entry| tell(News::Logged(entry.clone())));
}
