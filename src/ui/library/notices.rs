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
        widgets::{Banner, BannerPlace, Empty, OutOfReach, Page, ReloadButton, Tone, icons},
        words::InWords,
    },
};

/// The problem whose banner has been closed.
static SEEN: GlobalSignal<Option<StorageError>> = Signal::global(|| None);

/// The most pressing banner, if there is any.
#[component]
pub fn StorageNotice(route: Route, place: BannerPlace) -> Element {
    let (mut library, importer, backups) = (library(), importer(), backups());
    // A problem that comes back is told again.
    use_effect(move || {
        if library.problem().is_none() && SEEN.peek().is_some() {
            *SEEN.write() = None;
        }
    });
    let go = |to: Route, label: String| rsx! { a { class: "button", href: to.href(), "{label}" } };
    let is_backup_waiting = matches!(*backups.making.read(), Some(Making::Ready(..)));
    let headline = |text: String| Some(text).filter(|_| place == BannerPlace::Board);
    match library.problem().filter(|&problem| SEEN() != Some(problem)) {
        Some(problem) => rsx! {
            Banner {
                tone: Tone::Bad,
                headline: headline(t!("banner-unsaved")),
                text: problem.in_words(),
                on_close: move |()| *SEEN.write() = Some(problem),
                if problem == StorageError::Lost {
                    ReloadButton {}
                }
            }
        },
        None if library.made_copy.cloned() => rsx! {
            Banner { headline: headline(t!("banner-made-copy")), text: t!("storage-made-copy"), on_close: move |()| library.made_copy.set(false) }
        },
        // A job that was left undone can wait until the board is left.
        None if place == BannerPlace::Board => rsx! {},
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
