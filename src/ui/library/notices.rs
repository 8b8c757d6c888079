//! What is said when storage fails.

use dioxus::prelude::*;

use crate::{
    library::{LoadError, StorageError},
    services::library::library,
    ui::{
        Route,
        widgets::{Empty, IconButton, Notice, Page, Tone, icons},
        words::InWords,
    },
};

/// A banner over whatever screen is open. Render it once, in the root.
#[component]
pub fn StorageNotice() -> Element {
    let mut library = library();
    let mut seen = use_signal(|| None);
    let problem = library.problem();
    // A problem that comes back is told again.
    use_effect(move || {
        if library.problem().is_none() {
            seen.set(None);
        }
    });
    let (text, tone) = match problem {
        Some(problem) if seen() != Some(problem) => (problem.in_words(), Tone::Bad),
        _ if library.made_copy.cloned() => (t!("storage-made-copy"), Tone::Info),
        _ => return rsx! {},
    };
    let close = move |()| {
        seen.set(problem);
        library.made_copy.set(false);
    };
    rsx! {
        aside { class: "storage-notice",
            Notice { tone, "{text}" }
            IconButton { icon: icons::CLOSE, label: t!("close"), onclick: close }
        }
    }
}

/// The whole screen, for a game that cannot be opened.
#[component]
pub fn LoadFailure(error: LoadError) -> Element {
    let (title, why) = match &error {
        LoadError::Unknown => ("stored-unknown", "stored-unknown-why"),
        LoadError::Damaged(_) => ("stored-damaged", "stored-damaged-why"),
        LoadError::Newer | LoadError::Storage(StorageError::Newer) => ("stored-newer", "stored-newer-why"),
        LoadError::Storage(_) => ("stored-unavailable", "stored-unavailable-why"),
    };
    rsx! {
        Page { title: t!("app-name"),
            Empty { icon: icons::WARNING, title: t!(title), text: t!(why), alert: true,
                a { class: "button", href: Route::Games.href(), {t!("stored-to-games")} }
                if let LoadError::Damaged(reason) = error {
                    p { class: "hint small", lang: "en", "{reason}" }
                }
            }
        }
    }
}
