//! «Om denne enheten»: what a report of a fault needs. Nothing is sent anywhere.

use dioxus::prelude::*;

use super::{
    Route,
    widgets::{Icon, Notice, Page, Tone, icons},
    words::tenths,
};
use crate::{
    browser::{
        abilities,
        files::{Outgoing, can_share},
        install,
        page::{self, local_date},
        stockfish::Build,
        storage::persistence,
    },
    chess::Millis,
    library::StorageError,
    services::{
        engine::engine,
        error_log,
        library::{Library, library},
    },
};

/// A heading, and under it each fact's name and value.
type Section = (String, Vec<(String, String)>);

fn yes_or_no(is_so: bool) -> String {
    if is_so { t!("device-yes") } else { t!("device-no") }
}

fn app() -> Section {
    let facts = vec![
        (t!("device-version"), format!("{} ({})", env!("CARGO_PKG_VERSION"), abilities::build())),
        (t!("device-installed"), yes_or_no(install::is_installed())),
        (t!("device-app-stored"), yes_or_no(install::is_controlled())),
    ];
    (t!("app-name"), facts)
}

fn browser() -> Section {
    let facts = vec![
        (t!("device-secure"), yes_or_no(install::is_secure())),
        (t!("device-threads"), yes_or_no(Build::Threaded.runs_here())),
        (t!("device-cores"), abilities::cores().to_string()),
        (t!("device-sharing"), yes_or_no(can_share())),
        (t!("settings-sound"), yes_or_no(abilities::has_sound())),
        (t!("device-wake-lock"), yes_or_no(abilities::has_wake_lock())),
        (t!("device-agent"), abilities::user_agent()),
    ];
    (t!("device-browser"), facts)
}

fn stockfish() -> Section {
    let status = engine().status();
    let build = match status.build {
        Some(Build::Threaded) => t!("device-engine-threaded"),
        Some(Build::Single) => t!("device-engine-single"),
        None => t!("device-engine-none"),
    };
    let facts = vec![(t!("device-engine-build"), build), (t!("device-engine-tried"), yes_or_no(status.searched))];
    (t!("device-engine"), facts)
}

async fn storage(library: Library) -> Section {
    // Storage shows a problem only when it is used.
    library.unfinished(1).await;
    let state = match library.problem() {
        None => t!("device-storage-works"),
        Some(StorageError::Full) => t!("device-storage-full"),
        Some(StorageError::Unavailable | StorageError::Lost) => t!("stored-unavailable"),
        Some(StorageError::Newer) => t!("device-storage-newer"),
    };
    let mut facts = vec![
        (t!("device-storage-state"), state),
        (t!("device-storage-persistent"), yes_or_no(persistence::is_granted().await)),
    ];
    let room = |[used, quota]: [f64; 2]| {
        t!("device-storage-room", used = tenths((used / 1e5).round() as u32), quota = (quota / 1e6) as u64)
    };
    facts.extend(persistence::estimate().await.map(|estimate| (t!("device-storage-used"), room(estimate))));
    (t!("device-storage"), facts)
}

fn errors() -> Section {
    let fact = |(at, error): (Millis, String)| (format!("{} {}", local_date(at), page::local_time(at)), error);
    (t!("device-errors"), error_log::read().0.into_iter().rev().map(fact).collect())
}

fn as_text(sections: &[Section]) -> Outgoing {
    let text = Outgoing::default();
    for (heading, facts) in sections {
        text.push(&format!("{heading}\n"));
        facts.iter().for_each(|(name, value)| text.push(&format!("- {name}: {value}\n")));
    }
    text
}

#[component]
pub fn DeviceScreen() -> Element {
    let (library, mut was_copied) = (library(), use_signal(|| None));
    let storage = use_resource(move || storage(library));
    let sections: Vec<_> =
        [app(), browser(), stockfish()].into_iter().chain(storage.cloned()).chain([errors()]).collect();
    let report = as_text(&sections);
    let copy = move |_| {
        let copying = report.copy();
        async move { was_copied.set(Some(copying.await)) }
    };
    rsx! {
        Page { title: t!("device-title"), back: Route::Settings,
            p { class: "muted", {t!("device-lead")} }
            for (heading, facts) in sections {
                section { class: "card device",
                    h2 { "{heading}" }
                    if facts.is_empty() {
                        p { class: "muted", {t!("device-no-errors")} }
                    } else {
                        dl {
                            for (name, value) in facts {
                                div {
                                    dt { "{name}" }
                                    dd { "{value}" }
                                }
                            }
                        }
                    }
                }
            }
            div { class: "start-bar",
                match was_copied() {
                    Some(true) => rsx! { Notice { tone: Tone::Good, {t!("device-copied")} } },
                    Some(false) => rsx! { Notice { tone: Tone::Bad, {t!("device-not-copied")} } },
                    None => rsx! {},
                }
                button { class: "button primary large", onclick: copy,
                    Icon { path: icons::COPY }
                    {t!("device-copy")}
                }
            }
        }
    }
}
