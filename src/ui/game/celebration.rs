//! A win, celebrated over the board for a few seconds. It takes no taps.

use dioxus::prelude::*;
use gloo_timers::future::TimeoutFuture;

use crate::{
    play::Machine,
    ui::{
        widgets::{Face, Icon, Mood, icons},
        words::machine_name,
    },
};

/// As long as the animations in `game.css`.
const SHOWN_MS: u32 = 4_000;
const CONFETTI: u32 = 24;

/// `beaten` is the opponent, if the win counts against it. `winner` is a face and a cheer, in a game for two.
/// The result's notice says the same in words.
#[component]
pub fn Celebration(
    #[props(!optional)] beaten: Option<Machine>,
    #[props(default, !optional)] winner: Option<(Element, String)>,
) -> Element {
    let is_over = use_resource(|| TimeoutFuture::new(SHOWN_MS));
    if is_over.read().is_some() {
        return rsx! {};
    }
    let grown = beaten.and_then(Machine::grown);
    let (face, cheer) = winner.unzip();
    let cheer = cheer.or(beaten.map(|machine| {
        if grown.is_some() { t!("result-birthday") } else { t!("result-beaten", name = machine_name(machine)) }
    }));
    rsx! {
        div { class: "celebration", "aria-hidden": "true",
            for flake in 0..CONFETTI {
                i { style: "--at:{flake * 37 % 100}%;--late:{flake * 211 % 1_200}ms;--hue:{flake * 75}" }
            }
            div { class: "card",
                div { class: "row",
                    match (grown, beaten) {
                        (Some(machine), _) => rsx! {
                            Face { machine, mood: Mood::Glad }
                            Cake {}
                        },
                        (_, Some(machine)) => rsx! { Face { machine, mood: Mood::Amazed } },
                        _ => rsx! { {face} },
                    }
                    span { class: "trophy",
                        Icon { path: icons::CUP }
                    }
                }
                if let Some(cheer) = cheer {
                    strong { "{cheer}" }
                }
            }
        }
    }
}

#[component]
fn Cake() -> Element {
    rsx! {
        svg { class: "cake", view_box: "0 0 32 32",
            path { d: "M4 17h24v12H4z", fill: "#c98a3c" }
            path { d: "M4 17a2 2 0 0 1 2-2h20a2 2 0 0 1 2 2v4q-3 4-6 0-3 4-6 0-3 4-6 0-3 4-6 0z", fill: "#f5a9c0" }
            path { d: "M9 9h2v6H9zM15 9h2v6h-2zM21 9h2v6h-2z", fill: "#4f9bd1" }
            path { d: "M10 3q3 5 0 5t0-5M16 3q3 5 0 5t0-5M22 3q3 5 0 5t0-5", fill: "#f0a513" }
        }
    }
}
