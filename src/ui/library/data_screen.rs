//! «Sikkerhetskopi»: how safe the data is, and the way to make it safer.

use dioxus::prelude::*;
use web_sys::File;

use super::{
    file_button::file_button,
    trash_screen::TrashLink,
    wording::{date_text, iso},
};
use crate::{
    browser::{
        files::{Delivery, saves_by_sharing},
        install::{is_installed, is_ios},
        page::{self, local_date},
        storage::persistence,
    },
    library::{Merged, StorageError, people::PersonId, scoresheet::Place},
    services::{
        backup::{BackupFile, Making, RestoreError, Restored, Restoring, backups, last_made},
        library::library,
        people::people,
    },
    ui::{
        Route,
        people::{PersonFace, person_name},
        widgets::{Icon, Notice, Page, Progress, Tone, icons},
        words::InWords,
    },
};

#[component]
pub fn DataScreen() -> Element {
    let backups = backups();
    use_drop(move || backups.dismiss());
    rsx! {
        Page { title: t!("backup-title"), back: Route::Games,
            Safety {}
            MakeBackup {}
            Restore {}
            TrashLink {}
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
    let making = backups.making.cloned();
    let is_running = matches!(making, Some(Making::Running));
    let ready = if let Some(Making::Ready(made, _)) = &making { Some(made.only) } else { None };
    let save = move |only| {
        if ready == Some(only) { backups.save(&file_name(only)) } else { backups.make(only, Some(file_name(only))) }
    };
    let living = people().living();
    let told = match making {
        Some(Making::Saved(made)) => Some(saved(&made)),
        Some(Making::Ready(_, Some(Delivery::Cancelled))) => Some((Tone::Warn, t!("backup-cancelled"))),
        Some(Making::Ready(..)) => Some((Tone::Info, t!("backup-waiting"))),
        Some(Making::Running) | None => None,
    };
    rsx! {
        section { class: "card stack",
            h2 { {t!("backup-section")} }
            p { class: "hint", {t!("backup-section-text")} }
            button {
                class: "button primary",
                disabled: is_running,
                onclick: move |_| save(None),
                Icon { path: if saves_by_sharing() { icons::SHARE } else { icons::DOWNLOAD } }
                {t!(if is_running { "backup-making" } else if saves_by_sharing() { "backup-save" } else { "backup-make" })}
            }
            if let Some((tone, text)) = told {
                Notice { tone, "{text}" }
            } else {
                p { class: "hint",
                    {last_made().map_or_else(|| t!("backup-never"), |last| t!("backup-last", date = date_text(local_date(last))))}
                }
            }
            if living.len() > 1 {
                p { class: "hint", {t!("people-backup-one")} }
                div { class: "people-choice",
                    for person in living {
                        button {
                            class: "button",
                            disabled: is_running,
                            aria_label: t!("people-backup-of", name = person_name(&person)),
                            onclick: move |_| save(Some(person.id)),
                            PersonFace { person: person.clone() }
                            span { class: "grow", {person_name(&person)} }
                        }
                    }
                }
            }
        }
    }
}

fn file_name(only: Option<PersonId>) -> String {
    let date = iso(page::today());
    let Some(person) = only.and_then(|id| people().get(id)) else { return t!("backup-file-name", date = date) };
    let name = String::from_iter(person_name(&person).to_lowercase().chars().filter(|it| it.is_alphanumeric()));
    t!("backup-file-name", date = format!("{name}-{date}"))
}

fn saved(made: &BackupFile) -> (Tone, String) {
    let counted = t!("backup-made", count = made.games);
    match made {
        BackupFile { is_partial: true, .. } => (Tone::Warn, format!("{counted} {}", t!("backup-made-partly"))),
        BackupFile { unreadable: 0, .. } => (Tone::Good, counted),
        BackupFile { unreadable, .. } => {
            (Tone::Warn, format!("{counted} {}", t!("backup-left-out", count = unreadable)))
        }
    }
}

#[component]
fn Restore() -> Element {
    let backups = backups();
    let restore = move |files: Vec<File>| files.into_iter().take(1).for_each(|file| backups.restore(file));
    let state = backups.restoring.cloned();
    let disabled = matches!(state, Some(Restoring::Running(_)));
    rsx! {
        section { class: "card stack",
            h2 { {t!("backup-restore")} }
            p { class: "hint", {t!("backup-restore-text")} }
            {file_button(t!("backup-choose"), false, disabled, Box::new(restore))}
            match state {
                Some(Restoring::Running(done)) => rsx! { Progress { label: t!("backup-restore"), done: (done * 100.0) as u64, total: 100 } },
                Some(Restoring::Ended(outcome)) => restored(&outcome),
                Some(Restoring::Interrupted) => rsx! { Notice { tone: Tone::Warn, {t!("backup-restore-interrupted")} } },
                None => rsx! {},
            }
        }
    }
}

fn restored(Restored { people: restored, merged, entry, corrections, error }: &Restored) -> Element {
    let count = |kind| merged.iter().filter(|&&merged| merged == kind).count();
    let mut sentences = vec![match (error, count(Merged::NewGame)) {
        (Some(RestoreError::Read(error)), _) => error.in_words(),
        (Some(RestoreError::Storage(StorageError::Full)), new) => t!("backup-restore-full", count = new),
        (Some(RestoreError::Storage(_)), _) => t!("backup-restore-not-stored"),
        (None, 0) if count(Merged::Nothing) == merged.len() => t!("backup-restored-nothing"),
        (None, new) => t!("backup-restored", count = new),
    }];
    let names = Vec::from_iter(restored.iter().filter_map(|&id| people().get(id)).map(|person| person_name(&person)));
    if error.is_none() && !names.is_empty() && people().living().len() > 1 {
        sentences.push(t!("people-restored", names = names.join(", ")));
    }
    let more = [(count(Merged::Branch), "backup-branches"), (count(Merged::FullerGame), "backup-fuller")];
    sentences.extend(more.into_iter().filter(|&(count, _)| count > 0).map(|(count, id)| t!(id, count = count)));
    let unfinished = [
        (*entry == Some(Place::Scoresheet), "backup-entry"),
        (corrections.contains(&Place::Scoresheet), "backup-corrections"),
        (entry.iter().chain(corrections).any(|&place| place == Place::Aside), "backup-set-aside"),
    ];
    sentences.extend(unfinished.into_iter().filter(|&(is_so, _)| is_so).map(|(_, id)| t!(id)));
    rsx! {
        Notice { tone: if error.is_some() { Tone::Bad } else { Tone::Good }, {sentences.join(" ")} }
    }
}
