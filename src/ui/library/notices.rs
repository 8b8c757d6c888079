//! What is said when storage fails, or a job has been left undone.

use dioxus::prelude::*;

use crate::{
    library::{LoadError, StorageError},
    services::{
        backup::{Making, Restoring, backups},
        import::importer,
        library::library,
    },
    ui::{
        Route,
        widgets::{Empty, IconButton, Notice, OutOfReach, Page, ReloadButton, TapCover, Tone, icons},
        words::InWords,
    },
};

/// A banner over whatever screen is open. Render it once, in the root.
#[component]
pub fn StorageNotice(route: Route) -> Element {
    let (mut library, importer, backups) = (library(), importer(), backups());
    let mut seen = use_signal(|| None);
    let problem = library.problem();
    // A problem that comes back is told again.
    use_effect(move || {
        if library.problem().is_none() {
            seen.set(None);
        }
    });
    let go = |to: Route, label: String| rsx! { a { class: "button", href: to.href(), "{label}" } };
    let is_backup_waiting = matches!(*backups.making.read(), Some(Making::Ready(..)));
    match problem.filter(|&problem| seen() != Some(problem)) {
        Some(problem) => rsx! {
            Banner { tone: Tone::Bad, text: problem.in_words(), on_close: move |()| seen.set(Some(problem)),
                if problem == StorageError::Lost {
                    ReloadButton {}
                }
            }
        },
        None if library.made_copy.cloned() => rsx! {
            Banner { text: t!("storage-made-copy"), on_close: move |()| library.made_copy.set(false) }
        },
        None if importer.was_interrupted.cloned() && !matches!(route, Route::Import | Route::Fetch(..)) => rsx! {
            Banner { tone: Tone::Warn, text: t!("import-interrupted"), on_close: move |()| importer.forget_interruption(),
                {go(Route::Import, t!("import-title"))}
            }
        },
        None if route == Route::Data => rsx! {},
        None if *backups.restoring.read() == Some(Restoring::Interrupted) => rsx! {
            Banner { tone: Tone::Warn, text: t!("backup-restore-interrupted"), on_close: move |()| backups.dismiss(),
                {go(Route::Data, t!("backup-restore"))}
            }
        },
        None if is_backup_waiting => rsx! {
            Banner { text: t!("backup-waiting"), on_close: move |()| backups.dismiss(), {go(Route::Data, t!("backup-title"))} }
        },
        None => rsx! {},
    }
}

#[component]
fn Banner(#[props(default)] tone: Tone, text: String, on_close: EventHandler, children: Element) -> Element {
    rsx! {
        aside { class: "storage-notice",
            Notice { tone,
                p { "{text}" }
                {children}
            }
            IconButton { icon: icons::CLOSE, label: t!("close"), onclick: on_close }
            TapCover {}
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
        LoadError::Storage(problem) => return rsx! { Page { title: t!("app-name"), OutOfReach { problem: *problem } } },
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
