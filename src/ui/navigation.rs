//! Moving between screens, and back through what is open on one. A plain `a { href: route.href() }` works too.
//!
//! A layer, such as a dialog, gets a history entry of its own, so that Back closes it. Closing it in another way
//! leaves the entry, since going back takes time and would race with whatever comes next. The next layer
//! takes over such a spent entry, and Back passes through it.

use dioxus::{core::current_scope_id, prelude::*};
use serde::{Serialize, de::DeserializeOwned};

use super::hooks::use_listener;
use crate::{
    browser::{
        history::{self, HistoryEntry},
        page,
    },
    link::Route,
    services::{people::people, person},
};

struct Layer {
    owner: ScopeId,
    /// The `layer` of its entry.
    entry: u32,
    close: EventHandler,
}

struct Position {
    place: HistoryEntry,
    hash: String,
    /// Innermost last.
    layers: Vec<Layer>,
}

static POSITION: GlobalSignal<Position> = Signal::global(|| {
    let (place, hash) = (history::place().unwrap_or_else(|| new_screen(0, 0)), history::hash());
    history::replace(place, &hash);
    Position { place, hash, layers: Vec::new() }
});
static SCREEN: GlobalSignal<(u32, Route)> =
    Signal::global(|| (POSITION.peek().place.screen, Route::parse(&history::hash())));

fn new_screen(depth: u32, layer: u32) -> HistoryEntry {
    HistoryEntry { depth, layer, screen: page::rng().u32(..), person: people().chosen() }
}

fn show(place: HistoryEntry, hash: String) {
    history::replace(place, &hash);
    let route = Route::parse(&hash);
    *POSITION.write() = Position { place, hash, layers: Vec::new() };
    *SCREEN.write() = (place.screen, route);
}

fn arrive() {
    let (from, hash) = (POSITION.peek().place, POSITION.peek().hash.clone());
    match history::place() {
        // A link to the screen that is open.
        None if history::hash() == hash => history::replace(from, &hash),
        None => show(new_screen(from.depth + 1, 0), history::hash()),
        // Back leads into nobody else's game or room.
        Some(place) if place.person != person() && place.depth != from.depth => {
            show(new_screen(place.depth, place.layer), Route::Home.href());
        }
        Some(place) if place.depth != from.depth => show(place, history::hash()),
        Some(HistoryEntry { layer, .. }) if layer != from.layer => {
            // The entry may have belonged to a screen that this one has replaced.
            history::replace(HistoryEntry { layer, ..from }, &hash);
            POSITION.write().place.layer = layer;
            let left: Vec<_> = POSITION.write().layers.extract_if(.., |open| open.entry > layer).collect();
            if left.is_empty() && layer < from.layer {
                history::back(1);
            }
            left.iter().rev().for_each(|layer| layer.close.call(()));
        }
        Some(_) => {}
    }
}

impl Route {
    pub fn go(&self) {
        history::follow(&self.href());
    }

    /// Goes there without leaving the present screen in the history.
    pub fn replace(self) {
        let HistoryEntry { depth, layer, .. } = POSITION.peek().place;
        show(new_screen(depth, layer), self.href());
    }

    /// Gives the present screen this address, for a reload or a return, and leaves it as it is.
    pub fn take_address(self) {
        let position = &mut *POSITION.write();
        position.hash = self.href();
        history::replace(position.place, &position.hash);
    }

    /// In full, to be sent to someone.
    pub fn url(&self) -> String {
        let location = page::window().location();
        format!("{}{}{self}", location.origin().unwrap_or_default(), location.pathname().unwrap_or_default())
    }

    /// Goes to the screen before, or here if the app was opened on the present one.
    pub fn go_back_or(self) {
        let HistoryEntry { depth, layer, .. } = POSITION.peek().place;
        if depth > 0 { history::back(layer + 1) } else { self.replace() }
    }
}

/// The route, and a key that is new for each screen.
pub(super) fn use_route() -> (u32, Route) {
    // Whoever takes over without saying where to, begins at home.
    use_hook(|| {
        if POSITION.peek().place.person != person() {
            Route::Home.replace();
        }
    });
    use_listener(page::window, "popstate", |_| arrive());
    use_listener(page::window, "hashchange", |_| arrive());
    SCREEN.cloned()
}

/// While the calling component lives, Back calls `close` in place of leaving the screen.
pub fn use_layer(close: EventHandler) {
    let owner = use_hook(|| {
        let (owner, position) = (current_scope_id(), &mut *POSITION.write());
        if position.place.layer <= position.layers.last().map_or(0, |layer| layer.entry) {
            position.place.layer += 1;
            history::push(position.place);
        }
        position.layers.push(Layer { owner, entry: position.place.layer, close });
        owner
    });
    use_drop(move || POSITION.write().layers.retain(|layer| layer.owner != owner));
}

/// A signal that has its value again after a reload, and on coming back to this screen. A new visit starts afresh.
pub fn use_remembered<T: Serialize + DeserializeOwned + 'static>(
    name: &'static str,
    fresh: impl FnOnce() -> T,
) -> Signal<T> {
    let HistoryEntry { depth, screen, .. } = use_hook(|| POSITION.peek().place);
    let key = move || format!("sjakk.view.{depth}.{name}");
    let value = use_signal(|| {
        let stored = history::session().and_then(|session| serde_json::from_str(&session.get_item(&key()).ok()??).ok());
        stored.filter(|(owner, _): &(u32, T)| *owner == screen).map_or_else(fresh, |(_, value)| value)
    });
    use_effect(move || {
        let text = serde_json::to_string(&(screen, &*value.read())).unwrap_or_default();
        let _ = history::session().map(|session| session.set_item(&key(), &text));
    });
    value
}

/// How far the page was scrolled while it held `list`, a selector, for when that is drawn again.
pub fn use_scrolled(list: &'static str) -> Signal<f64> {
    let mut scrolled = use_remembered("scrolled", || 0.0);
    use_listener(page::window, "scroll", move |_| {
        if page::find(list).is_some() {
            scrolled.set(page::window().scroll_y().unwrap_or_default());
        }
    });
    scrolled
}
