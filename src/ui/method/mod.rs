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
use crate::{browser::page, link::MethodPart};

/// With the message of its heading, and its body.
type Chapter = (MethodPart, &'static str, fn() -> Element);

const PARTS: [Chapter; 10] = [
    (MethodPart::House, "method-house", house::engine),
    (MethodPart::Guard, "level-guard", house::guard),
    (MethodPart::Candidates, "level-candidates", house::candidates),
    (MethodPart::BestMove, "level-best-move", house::best_move),
    (MethodPart::Motifs, "method-motifs", house::motifs),
    (MethodPart::Review, "method-review", || rsx! { review::Section {} }),
    (MethodPart::Training, "method-training", || rsx! { training::Section {} }),
    (MethodPart::Ole, "method-ole", || rsx! { ole::Section {} }),
    (MethodPart::Friends, "method-friends", || rsx! { friends::Section {} }),
    (MethodPart::Rooms, "method-rooms", || rsx! { rooms::Section {} }),
];

fn show_section(part: MethodPart) {
    let id = part.name();
    if let Some(section) = page::document().get_element_by_id(&format!("method-{id}")) {
        section.scroll_into_view();
        page::focus(&format!("#method-{id} h2"));
    }
}

#[component]
pub fn MethodScreen(#[props(!optional)] section: Option<MethodPart>) -> Element {
    use_effect(move || section.into_iter().for_each(show_section));
    rsx! {
        Page { title: t!("method-title"), back: Route::Help, class: "method",
            p { class: "method-lead", {t!("method-lead")} }
            nav { class: "method-contents", aria_label: t!("method-contents"),
                for (id, heading, _) in PARTS {
                    button { class: "button", onclick: move |_| show_section(id), {t!(heading)} }
                }
            }
            for (id, heading, body) in PARTS {
                section { id: "method-{id.name()}", class: "card prose",
                    h2 { tabindex: -1, {t!(heading)} }
                    {body()}
                }
            }
            Footer {}
        }
    }
}
