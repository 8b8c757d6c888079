//! What is said when storage fails.

use super::use_library;
use crate::{
    browser::storage::StorageError,
    library::LoadError,
    ui::{
        Route,
        widgets::{Empty, IconButton, Notice, Page, Tone, icons},
    },
};
use dioxus::prelude::*;

pub(super) const fn problem_id(problem: StorageError) -> &'static str {
    match problem {
        StorageError::Full => "storage-full",
        StorageError::Unavailable => "storage-unavailable",
        StorageError::Newer => "storage-newer",
    }
}

/// A banner over whatever screen is open. Render it once, in the root.
#[component]
pub fn StorageNotice() -> Element {
    let mut library = use_library();
    let mut seen = use_signal(|| None);
    let problem = library.owner.problem.cloned();
    // A problem that comes back is told again.
    use_effect(move || {
        if library.owner.problem.read().is_none() {
            seen.set(None);
        }
    });
    let (text, tone) = match problem {
        Some(problem) if seen() != Some(problem) => (problem_id(problem), Tone::Bad),
        _ if library.made_copy.cloned() => ("storage-made-copy", Tone::Info),
        _ => return rsx! {},
    };
    let close = move |()| {
        seen.set(problem);
        library.made_copy.set(false);
    };
    rsx! {
        aside { class: "storage-notice",
            Notice { tone, {t!(text)} }
            IconButton { icon: icons::CLOSE, label: t!("close"), onclick: close }
        }
    }
}

/// The whole screen, for a game that cannot be opened.
#[component]
pub fn LoadFailure(error: LoadError) -> Element {
    let (title, why) = match error {
        LoadError::Unknown => ("stored-unknown", "stored-unknown-why"),
        LoadError::Damaged => ("stored-damaged", "stored-damaged-why"),
        LoadError::Newer => ("stored-newer", "stored-newer-why"),
        LoadError::Unavailable => ("stored-unavailable", "stored-unavailable-why"),
    };
    rsx! {
        Page { title: t!("app-name"),
            Empty { icon: icons::WARNING, title: t!(title), text: t!(why), alert: true,
                a { class: "button", href: Route::Games.href(), {t!("stored-to-games")} }
            }
        }
    }
}
