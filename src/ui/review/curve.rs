//! White's win chance through the game. A tap or a drag jumps there; keys and screen readers use the move list.

use std::{fmt::Write, rc::Rc};

use super::wording::mark_tone;
use crate::{browser::page, review::Review};
use dioxus::prelude::*;

/// The drawing is one unit wide for each ply, and this many high.
const HEIGHT: f64 = 1_000.0;

pub fn curve(review: &Rc<Review>, at: Option<usize>, on_pick: EventHandler<usize>) -> Element {
    let last = review.game().plies();
    let jump = move |x: f64| {
        let Some(frame) = page::find(".curve svg").map(|curve| curve.get_bounding_client_rect()) else { return };
        on_pick.call((((x - frame.x()) / frame.width() * last as f64).round() as usize).min(last));
    };
    rsx! {
        div {
            class: "curve",
            onclick: move |event| jump(event.client_coordinates().x),
            onpointermove: move |event| {
                if at.is_some() && !event.held_buttons().is_empty() {
                    jump(event.client_coordinates().x);
                }
            },
            div {
                Drawing { review: review.clone() }
                if let Some(at) = at {
                    div { class: "cursor", transform: "translateX(calc({at}00% / {last}))" }
                }
            }
        }
    }
}

#[component]
fn Drawing(review: Rc<Review>) -> Element {
    let last = review.game().plies();
    let height = |position| review.chance(position).map(|chance| (HEIGHT - chance * HEIGHT / 100.0) as u32);
    // The sketch fills it in from the right.
    let first = (0..=last).find(|&position| height(position).is_some()).unwrap_or(last);
    let mut outline = String::new();
    for (x, y) in (first..=last).filter_map(|position| Some((position, height(position)?))) {
        let _ = write!(outline, "L{x} {y}");
    }
    let dots = (1..=last).filter_map(|position| {
        let judged = review.judgement(position - 1)?;
        Some((position, height(position)?, mark_tone(judged.mark?).class(), judged.is_provisional()))
    });
    rsx! {
        svg {
            view_box: "0 0 {last} 1000",
            preserve_aspect_ratio: "none",
            role: "img",
            "aria-label": t!("review-curve"),
            path { class: "black-share", d: "M{first} 0H{last}V1000H{first}z" }
            path { class: "white-share", d: "M{first} 1000{outline}V1000z" }
            path { class: "level", d: "M0 500H{last}" }
            for (x, y, tone, is_provisional) in dots {
                path { class: "dot {tone}", d: "M{x} {y}v.01" }
                if is_provisional {
                    path { class: "dot hollow", d: "M{x} {y}v.01" }
                }
            }
        }
    }
}
