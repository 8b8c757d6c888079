//! Taps and drags over a board that mean something else than a move.

use dioxus::{prelude::*, web::WebEventExt};
use shakmaty::{Color, Square};

use super::geometry::{square_of, square_under};
use crate::{browser::taps::DOUBLE_TAP_MS, ui::hooks::mounted_element};

const RIGHT_BUTTON: i16 = 2;

/// Reports where each stroke began and ended; a tap does both on one square. The right mouse button always makes
/// strokes, and a finger or a key only while `is_on`.
#[component]
pub fn Strokes(
    orientation: Color,
    is_on: bool,
    #[props(default)] on_press: EventHandler<Square>,
    on_stroke: EventHandler<(Square, Square)>,
    children: Element,
) -> Element {
    let mut element = use_hook(|| CopyValue::new(None::<web_sys::Element>));
    let mut began = use_hook(|| CopyValue::new(None));
    let mut last_tap = use_hook(|| CopyValue::new(None::<(Square, f64)>));
    let under = move |event: &web_sys::PointerEvent| {
        square_under(event, &element.read().as_ref()?.get_bounding_client_rect(), orientation)
    };
    let press = move |event: PointerEvent| {
        let event = event.as_web_event();
        began.set(under(&event).filter(|_| event.is_primary() && (is_on || event.button() == RIGHT_BUTTON)));
        if let Some((square, element)) = began.cloned().zip(element.cloned()) {
            // So that a stroke which ends off the board ends.
            let _ = element.set_pointer_capture(event.pointer_id());
            on_press.call(square);
        }
    };
    let release = move |event: PointerEvent| {
        let event = event.as_web_event();
        let Some((from, to)) = began.take().zip(under(&event)) else { return };
        // A stroke undoes itself, so the second half of a double tap is let go.
        let before = std::mem::replace(&mut *last_tap.write(), (from == to).then(|| (to, event.time_stamp())));
        let is_repeat = before
            .is_some_and(|(square, at)| (square, square) == (from, to) && event.time_stamp() - at < DOUBLE_TAP_MS);
        if !is_repeat || event.pointer_type() != "touch" {
            on_stroke.call((from, to));
        }
    };
    let activate = move |event: MouseEvent| {
        let event = event.as_web_event();
        if let Some(square) = square_of(&event).filter(|_| is_on && event.detail() == 0) {
            on_stroke.call((square, square));
        }
    };
    rsx! {
        div {
            class: "strokes",
            class: if is_on { "is-on" },
            onmounted: move |event| element.set(mounted_element(&event)),
            onpointerdown: press,
            onpointerup: release,
            onclick: activate,
            oncontextmenu: |event| event.prevent_default(),
            {children}
        }
    }
}
