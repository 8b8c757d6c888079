//! The pages that say how the app knows what it says: the method sheet, the caveats and the credits.

mod about;
mod friends;
mod house;
mod ole;
mod review;
mod rooms;
mod training;

pub use self::about::{CaveatsScreen, CreditsScreen};
use dioxus::prelude::*;

use super::{
    Route,
    widgets::{Footer, Page},
};
use crate::browser::page;

/// A section's id in links, the message of its heading, and its body.
type Part = (&'static str, &'static str, fn() -> Element);

const PARTS: [Part; 10] = [
    ("house", "method-house", house::engine),
    ("guard", "level-guard", house::guard),
    ("candidates", "level-candidates", house::candidates),
    ("best-move", "level-best-move", house::best_move),
    ("motifs", "method-motifs", house::motifs),
    ("review", "method-review", || rsx! { review::Section {} }),
    ("training", "method-training", || rsx! { training::Section {} }),
    ("ole", "method-ole", || rsx! { ole::Section {} }),
    ("friends", "method-friends", || rsx! { friends::Section {} }),
    ("rooms", "method-rooms", || rsx! { rooms::Section {} }),
];

fn show_section(id: &str) {
    if let Some(section) = page::document().get_element_by_id(&format!("method-{id}")) {
        section.scroll_into_view();
        page::focus(&format!("#method-{id} h2"));
    }
}

/// Opens at `section`, if there is one of that id.
#[component]
pub fn MethodScreen(section: String) -> Element {
    use_effect(move || show_section(&section));
    rsx! {
        Page { title: t!("method-title"), back: Route::Help, class: "method",
            p { class: "method-lead", {t!("method-lead")} }
            nav { class: "method-contents", aria_label: t!("method-contents"),
                for (id, heading, _) in PARTS {
                    button { class: "button", onclick: move |_| show_section(id), {t!(heading)} }
                }
            }
            for (id, heading, body) in PARTS {
                section { id: "method-{id}", class: "card prose",
                    h2 { tabindex: -1, {t!(heading)} }
                    {body()}
                }
            }
            Footer {}
        }
    }
}
