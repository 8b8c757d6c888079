//! «Sikkerhetskopi»: how safe the data is, and the way to make it safer.

use dioxus::core::spawn_forever;
use dioxus::prelude::*;
use web_sys::File;

use super::{
    backup,
    file_button::file_button,
    listing::{date_text, iso, local_date},
    notices::problem_id,
    use_library,
};
use crate::{
    browser::{
        install::{is_installed, is_ios},
        page,
        storage::persistence,
    },
    chess::Millis,
    ui::{
        Route,
        widgets::{Icon, Notice, Page, Progress, Tone, icons},
    },
};

pub(super) const SHIELD: &str = "M12 3l8 3v6c0 4.5-3 7.5-8 9-5-1.5-8-4.5-8-9V6zM9 12l2 2 4-4";
const LAST_BACKUP: &str = "sjakk.last-backup";

#[derive(Clone, PartialEq)]
enum Restoring {
    /// With the share done, in per cent.
    Running(u64),
    Ended(Tone, String),
}

/// A restore goes on if the screen is left.
static RESTORING: GlobalSignal<Option<Restoring>> = Signal::global(|| None);

#[component]
pub fn DataScreen() -> Element {
    rsx! {
        Page { title: t!("backup-title"), back: Route::Games,
            Safety {}
            MakeBackup {}
            Restore {}
        }
    }
}

#[component]
fn Safety() -> Element {
    let library = use_library();
    let mut granted = use_signal(|| None);
    let mut refused = use_signal(|| false);
    use_hook(|| {
        spawn(async move {
            // Storage shows a problem only when it is used.
            library.unfinished(1).await;
            granted.set(Some(persistence::is_granted().await));
        })
    });
    let ask = move |_| {
        spawn(async move {
            let answer = persistence::ask().await;
            granted.set(Some(answer));
            refused.set(!answer);
        });
    };
    let (tone, text, may_ask) = match (library.owner.problem.cloned(), granted()) {
        (Some(problem), _) => (Tone::Warn, problem_id(problem), false),
        (None, None) => return rsx! {},
        _ if is_ios() && !is_installed() => (Tone::Warn, "backup-safari-tab", false),
        (None, Some(true)) => (Tone::Good, "backup-persistent", false),
        (None, Some(false)) if refused() => (Tone::Doubt, "backup-refused", false),
        (None, Some(false)) => (Tone::Doubt, "backup-evictable", true),
    };
    rsx! {
        p { {t!("backup-only-here")} }
        Notice { tone,
            p { {t!(text)} }
            if may_ask {
                button { class: "button", onclick: ask, {t!("backup-ask")} }
            }
        }
    }
}

#[component]
fn MakeBackup() -> Element {
    let library = use_library();
    let mut last = use_signal(|| page::recall(LAST_BACKUP).and_then(|time| time.parse().ok()).map(Millis));
    let mut working = use_signal(|| false);
    let mut outcome = use_signal(|| None);
    let make = move |_| {
        working.set(true);
        spawn(async move {
            let (made, now) = (backup::make(library).await, page::now());
            let name = t!("backup-file-name", date = iso(local_date(now)));
            let mut told = (Tone::Good, t!("backup-made", count = made.games));
            if made.file.download(&name, "application/json").is_err() {
                told = (Tone::Bad, t!("export-failed"));
            } else if library.cannot_read() {
                told = (Tone::Warn, format!("{} {}", told.1, t!("backup-made-partly")));
            } else {
                page::remember(LAST_BACKUP, &now.0.to_string());
                last.set(Some(now));
                if made.unreadable > 0 {
                    told = (Tone::Warn, format!("{} {}", told.1, t!("backup-left-out", count = made.unreadable)));
                }
            }
            outcome.set(Some(told));
            working.set(false);
        });
    };
    rsx! {
        section { class: "card stack",
            h2 { {t!("backup-section")} }
            p { class: "hint", {t!("backup-section-text")} }
            button { class: "button primary", disabled: working, onclick: make,
                Icon { path: icons::DOWNLOAD }
                {t!(if working() { "backup-making" } else { "backup-make" })}
            }
            if let Some((tone, text)) = outcome() {
                Notice { tone, "{text}" }
            } else {
                p { class: "hint",
                    {last().map_or_else(|| t!("backup-never"), |last| t!("backup-last", date = date_text(local_date(last))))}
                }
            }
        }
    }
}

#[component]
fn Restore() -> Element {
    let library = use_library();
    let restore = move |mut files: Vec<File>| {
        let Some(file) = files.pop() else { return };
        let progress = |done| *RESTORING.write() = Some(Restoring::Running(done));
        progress(0);
        spawn_forever(async move {
            let ended = match backup::restore(library, file, progress).await {
                Ok(count) => Restoring::Ended(Tone::Good, t!("backup-restored", count = count)),
                Err(message) => Restoring::Ended(Tone::Bad, t!(message)),
            };
            *RESTORING.write() = Some(ended);
            persistence::ask_once();
        });
    };
    use_drop(|| drop(RESTORING.write().take_if(|state| matches!(state, Restoring::Ended(..)))));
    let state = RESTORING.cloned();
    let disabled = matches!(state, Some(Restoring::Running(_)));
    rsx! {
        section { class: "card stack",
            h2 { {t!("backup-restore")} }
            p { class: "hint", {t!("backup-restore-text")} }
            {file_button(t!("backup-choose"), false, disabled, Box::new(restore))}
            match state {
                Some(Restoring::Running(done)) => rsx! { Progress { label: t!("backup-restore"), done, total: 100 } },
                Some(Restoring::Ended(tone, text)) => rsx! { Notice { tone, "{text}" } },
                None => rsx! {},
            }
        }
    }
}
