//! Mending the text of a game that a fault cut short.

use dioxus::prelude::*;

use crate::{
    browser::files,
    chess::pgn::Reader,
    library::{GameId, import::GameFault},
    services::{import::importer, library::library},
    ui::{
        Route,
        widgets::{Dialog, Notice, Tone},
        words::catalog,
    },
};

#[component]
pub fn CorrectText(id: GameId, on_close: EventHandler) -> Element {
    let stored = use_resource(move || library().game(id));
    let mut edited = use_signal(|| None);
    let Some(Ok(record)) = stored.cloned() else { return rsx! {} };
    let original = record.origin.text().to_owned();
    let text = edited().unwrap_or_else(|| original.clone());
    let fault = Reader::new(&text).next().and_then(|read| GameFault::of(&read, 1));
    let import = move |_| {
        importer().start(Vec::from_iter(files::of_text(&text)));
        Route::Import.go();
    };
    rsx! {
        Dialog { title: t!("games-correct-text"), on_close,
            textarea {
                class: "import-text correct-text",
                aria_label: t!("games-correct-text"),
                rows: 9,
                spellcheck: false,
                autocapitalize: "off",
                initial_value: original,
                oninput: move |event| edited.set(Some(event.value())),
            }
            if let Some(fault) = fault {
                Notice { tone: Tone::Warn, {fault.describe(&catalog())} }
            } else {
                Notice { tone: Tone::Good, {t!("games-text-reads")} }
            }
            button { class: "button primary", onclick: import, {t!("import-action")} }
        }
    }
}
