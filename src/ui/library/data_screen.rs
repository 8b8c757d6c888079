//! «Sikkerhetskopi»: how safe the data is, and the way to make it safer.

use dioxus::prelude::*;
use web_sys::File;

use super::{
    file_button::file_button,
    wording::{date_text, iso},
};
use crate::{
    browser::{
        install::{is_installed, is_ios},
        page::{self, local_date},
        storage::persistence,
    },
    library::Merged,
    services::{
        backup::{RestoreError, Restoring, backups},
        library::library,
    },
    ui::{
        Route,
        widgets::{Icon, Notice, Page, Progress, Tone, icons},
        words::InWords,
    },
};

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
    let library = library();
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
    let (tone, text, may_ask) = match (library.problem(), granted()) {
        (Some(problem), _) => (Tone::Warn, problem.in_words(), false),
        (None, None) => return rsx! {},
        _ if is_ios() && !is_installed() => (Tone::Warn, t!("backup-safari-tab"), false),
        (None, Some(true)) => (Tone::Good, t!("backup-persistent"), false),
        (None, Some(false)) if refused() => (Tone::Doubt, t!("backup-refused"), false),
        (None, Some(false)) => (Tone::Doubt, t!("backup-evictable"), true),
    };
    rsx! {
        p { {t!("backup-only-here")} }
        Notice { tone,
            p { "{text}" }
            if may_ask {
                button { class: "button", onclick: ask, {t!("backup-ask")} }
            }
        }
    }
}

#[component]
fn MakeBackup() -> Element {
    let backups = backups();
    let mut working = use_signal(|| false);
    let mut outcome = use_signal(|| None);
    let make = move |_| {
        working.set(true);
        spawn(async move {
            let made = backups.make().await;
            let name = t!("backup-file-name", date = iso(local_date(page::now())));
            let mut told = (Tone::Good, t!("backup-made", count = made.games));
            if made.file.download(&name, "application/json").is_err() {
                told = (Tone::Bad, t!("export-failed"));
            } else if made.is_partial {
                told = (Tone::Warn, format!("{} {}", told.1, t!("backup-made-partly")));
            } else {
                backups.note_made();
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
                    {backups.last_made.cloned().map_or_else(|| t!("backup-never"), |last| t!("backup-last", date = date_text(local_date(last))))}
                }
            }
        }
    }
}

#[component]
fn Restore() -> Element {
    let backups = backups();
    let restore = move |files: Vec<File>| files.into_iter().take(1).for_each(|file| backups.restore(file));
    use_drop(move || backups.dismiss());
    let state = backups.restoring.cloned();
    let disabled = matches!(state, Some(Restoring::Running(_)));
    rsx! {
        section { class: "card stack",
            h2 { {t!("backup-restore")} }
            p { class: "hint", {t!("backup-restore-text")} }
            {file_button(t!("backup-choose"), false, disabled, Box::new(restore))}
            match state {
                Some(Restoring::Running(done)) => rsx! { Progress { label: t!("backup-restore"), done: (done * 100.0) as u64, total: 100 } },
                Some(Restoring::Ended(Ok(merged))) => rsx! { Notice { tone: Tone::Good, {restored(&merged)} } },
                Some(Restoring::Ended(Err(RestoreError::Read(error)))) => rsx! { Notice { tone: Tone::Bad, {error.in_words()} } },
                Some(Restoring::Ended(Err(RestoreError::Storage(_)))) => rsx! { Notice { tone: Tone::Bad, {t!("backup-restore-full")} } },
                None => rsx! {},
            }
        }
    }
}

fn restored(merged: &[Merged]) -> String {
    t!("backup-restored", count = merged.iter().filter(|&&merged| merged == Merged::NewGame).count())
}
