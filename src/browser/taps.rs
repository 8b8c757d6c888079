//! One tap acts once, on what the finger was aimed at.
//!
//! After a tap on a control, an invisible cover lies over that spot for as long as a double tap takes, so the
//! second tap reaches neither the control nor what has come in its place. What appears unasked brings a cover
//! of its own. The stylesheet takes the covers away.

use std::cell::RefCell;

use gloo_events::{EventListener, EventListenerOptions};
use wasm_bindgen::JsCast;
use web_sys::{Element, Event, MouseEvent};

use super::page;

/// The longest gap between the two halves of a double tap.
pub const DOUBLE_TAP_MS: f64 = 350.0;
/// How far the second half may land from the first.
const SLIP_PX: i32 = 32;
/// What a tap leads to may take a slow phone this long to show.
const LINGER_MS: f64 = 1_000.0;

const CONTROLS: &str = "button, a, label, summary, dialog, .curve";
/// The board has rules of its own, a field takes a double tap as selecting, and stepping is meant to be quick.
const EXEMPT: &str = "[data-board], [data-repeats], .field, textarea, select, input:not([type]), [type=search]";

struct Release {
    x: i32,
    y: i32,
    at: f64,
    is_covered: bool,
}

#[derive(Default)]
struct Taps {
    /// What the latest press landed on, and whether that was a cover.
    pressed: Option<(Element, bool)>,
    released: Option<Release>,
    cover: Option<Element>,
}

thread_local! {
    static TAPS: RefCell<Taps> = RefCell::default();
}

fn target(event: &Event) -> Option<Element> {
    event.target()?.dyn_into().ok()
}

fn is_within(element: &Element, selector: &str) -> bool {
    element.closest(selector).is_ok_and(|found| found.is_some())
}

fn swallow(event: &Event) {
    event.prevent_default();
    event.stop_immediate_propagation();
}

/// Call once, before anything is drawn.
pub fn guard() {
    let first = EventListenerOptions { passive: false, ..EventListenerOptions::run_in_capture_phase() };
    let listen = |name: &'static str, handle: fn(&MouseEvent) -> Option<()>| {
        let handler = move |event: &Event| _ = handle(event.unchecked_ref());
        EventListener::new_with_options(&page::window(), name, first, handler).forget();
    };
    listen("pointerdown", press);
    listen("pointerup", release);
    listen("click", click);
}

fn press(event: &MouseEvent) -> Option<()> {
    let target = target(event)?;
    TAPS.with_borrow_mut(|taps| {
        // By the events' own times too, since a busy page may get the second tap after the cover has gone.
        let is_repeat = taps.released.as_ref().is_some_and(|last| {
            let slip = (event.client_x() - last.x).abs().max((event.client_y() - last.y).abs());
            last.is_covered && slip < SLIP_PX && event.time_stamp() - last.at < DOUBLE_TAP_MS
        });
        let is_covered = is_repeat || is_within(&target, ".tap-cover");
        if is_covered {
            swallow(event);
        }
        taps.pressed = Some((target, is_covered));
    });
    Some(())
}

fn release(event: &MouseEvent) -> Option<()> {
    let release = Release { x: event.client_x(), y: event.client_y(), at: event.time_stamp(), is_covered: false };
    TAPS.with_borrow_mut(|taps| taps.released.replace(release).map(drop))
}

/// A touch's click goes to whatever is there when the finger lifts, which may not be what was pressed.
fn click(event: &MouseEvent) -> Option<()> {
    // A key or a screen reader clicks without a press.
    let (pressed, was_covered) = TAPS.with_borrow_mut(|taps| {
        let is_fresh = event.detail() > 0 && event.time_stamp() - taps.released.as_ref()?.at < LINGER_MS;
        taps.pressed.take().filter(|_| is_fresh)
    })?;
    let clicked = target(event)?;
    let dialog = |element: &Element| element.closest("dialog").ok().flatten();
    if was_covered || !pressed.is_connected() || dialog(&pressed) != dialog(&clicked) {
        swallow(event);
    } else if is_within(&clicked, CONTROLS) && !is_within(&clicked, EXEMPT) {
        cover_last_tap();
    }
    Some(())
}

/// Also for whoever opens or closes a dialog, since only what is inside the topmost one can be touched.
pub fn cover_last_tap() {
    TAPS.with_borrow_mut(|Taps { released, cover, .. }| {
        let now = page::window().performance()?.now();
        let last = released.as_mut().filter(|last| now - last.at < LINGER_MS)?;
        last.is_covered = true;
        if cover.is_none() {
            *cover = page::document().create_element("div").ok();
        }
        let cover = cover.as_ref()?;
        cover.set_class_name("tap-cover");
        let (left, top, size) = (last.x - SLIP_PX, last.y - SLIP_PX, 2 * SLIP_PX);
        cover.set_attribute("style", &format!("left:{left}px;top:{top}px;width:{size}px;height:{size}px")).ok()?;
        let dialogs = page::document().query_selector_all("body, dialog[open]").ok()?;
        // Putting it in anew also starts its time anew.
        dialogs.get(dialogs.length().checked_sub(1)?)?.append_child(cover).ok()
    });
}

/// Calls `handler` within each tap, when WebKit allows what it otherwise refuses. A drag is no tap.
pub fn on_each(handler: impl Fn() + 'static) -> EventListener {
    let first = EventListenerOptions::run_in_capture_phase();
    EventListener::new_with_options(&page::window(), "click", first, move |_| handler())
}
