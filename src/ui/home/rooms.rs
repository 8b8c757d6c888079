//! What Home shows of rooms, in a build with them or without.

use dioxus::prelude::*;

use crate::ui::{
    Route,
    widgets::{LinkRow, badge, icons},
};

/// A room that cannot wait.
#[derive(Clone, PartialEq)]
pub struct Live {
    pub route: Route,
    pub title: String,
    pub detail: String,
    pub tone: &'static str,
}

/// Reactive. One where something is amiss comes first.
#[cfg(feature = "rooms")]
pub fn live() -> Vec<Live> {
    let (amiss, well): (Vec<_>, Vec<_>) = crate::ui::room::live_rooms().into_iter().partition(|room| room.is_amiss);
    let rooms = amiss.into_iter().chain(well).map(|room| Live {
        tone: if room.is_amiss { "tone-warn" } else { "tone-good" },
        route: room.route,
        title: room.title,
        detail: room.detail,
    });
    rooms.collect()
}

#[cfg(not(feature = "rooms"))]
pub fn live() -> Vec<Live> {
    Vec::new()
}

pub fn row(room: &Live) -> Element {
    let Live { route, title, detail, tone } = room.clone();
    rsx! { LinkRow { route, title, detail, tone, {badge(icons::PEOPLE)} } }
}

#[cfg(feature = "rooms")]
pub fn card() -> Element {
    rsx! { crate::ui::room::RoomCard {} }
}

#[cfg(not(feature = "rooms"))]
pub fn card() -> Element {
    rsx! {
        p { class: "hint", {t!("without-rooms-text")} }
    }
}
