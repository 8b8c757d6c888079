//! Taking games out as PGN.

use dioxus::prelude::*;

use super::wording::{date_played, iso};
use crate::{
    browser::{
        files::{Delivery, Outgoing, can_share, saves_by_sharing},
        page::{self, local_date},
    },
    library::{GameId, Origin, export},
    services::library::{Library, library},
    ui::{
        widgets::{Choice, Dialog, MenuItem, Notice, Progress, Tone, icons, toast},
        words::catalog,
    },
};

const MEDIA_TYPE: &str = "application/x-chess-pgn";

#[derive(Clone, Copy, PartialEq)]
enum Form {
    Plain,
    Annotated,
    Original,
}

impl Form {
    const fn name_and_hint(self) -> (&'static str, &'static str) {
        match self {
            Form::Plain => ("export-plain", "export-plain-hint"),
            Form::Annotated => ("export-annotated", "export-annotated-hint"),
            Form::Original => ("export-original", "export-original-hint"),
        }
    }
}

#[derive(Clone, Default)]
struct Prepared {
    file: Outgoing,
    unreadable: usize,
    any_reviewed: bool,
    any_imported: bool,
}

async fn prepare(library: Library, ids: &[GameId], form: Form, mut done: Signal<u64>) -> Prepared {
    let mut prepared = Prepared::default();
    for (&id, count) in ids.iter().zip(0..) {
        done.set(count);
        let Ok(record) = library.game(id).await else {
            prepared.unreadable += 1;
            continue;
        };
        let wants_review = form == Form::Annotated || !prepared.any_reviewed;
        let review = if wants_review { library.review(id).await.ok() } else { None };
        prepared.any_reviewed |= review.is_some();
        prepared.any_imported |= matches!(record.origin, Origin::Imported { .. });
        let date = date_played(record.origin.source(), record.date, record.created);
        let review = review.as_ref().filter(|_| form == Form::Annotated);
        prepared.file.push(&match &record.origin {
            Origin::Imported { pgn } if form == Form::Original => format!("{pgn}\n\n"),
            _ => export::write(&record, date, review, &catalog()),
        });
    }
    prepared
}

#[component]
pub fn ExportDialog(id: GameId, on_close: EventHandler) -> Element {
    rsx! { ExportGames { ids: vec![id], on_close } }
}

/// The text is made ready beforehand: a browser copies and shares only in direct answer to a tap.
#[component]
pub(super) fn ExportGames(ids: Vec<GameId>, on_close: EventHandler) -> Element {
    let library = library();
    let total = ids.len();
    let mut form = use_signal(|| Form::Plain);
    let mut failed = use_signal(|| false);
    let done = use_signal(|| 0);
    let ids = use_hook(|| CopyValue::new(ids));
    let prepared = use_resource(move || async move {
        let form = form();
        (form, prepare(library, &ids.cloned(), form, done).await)
    });
    let (made_for, Prepared { file, unreadable, any_reviewed, any_imported }) =
        prepared.cloned().map_or((None, Prepared::default()), |(form, prepared)| (Some(form), prepared));
    let waiting = made_for != Some(form());
    let forms: Vec<_> = [(Form::Plain, true), (Form::Annotated, any_reviewed), (Form::Original, any_imported)]
        .into_iter()
        .filter_map(|(form, offered)| offered.then_some(form))
        .collect();
    let name = || format!("sjakk-{}.pgn", iso(local_date(page::now())));
    let mut conclude = move |delivery: Delivery| {
        failed.set(delivery == Delivery::Refused);
        if delivery == Delivery::Done {
            on_close.call(());
        }
    };
    let (to_copy, to_share) = (file.clone(), file.clone());
    rsx! {
        Dialog { title: t!("export-title"), on_close,
            if forms.len() > 1 {
                Choice {
                    label: t!("export-form"),
                    options: forms.iter().map(|form| t!(form.name_and_hint().0)).collect::<Vec<_>>(),
                    selected: forms.iter().position(|&offered| offered == form()).unwrap_or_default(),
                    hint: t!(form().name_and_hint().1),
                    onchange: move |index: usize| form.set(forms[index]),
                }
            } else {
                p { class: "hint", {t!("export-plain-hint")} }
            }
            if waiting && total > 1 {
                Progress { label: t!("export-preparing"), done: done(), total: total as u64 }
            }
            if unreadable > 0 {
                Notice { tone: Tone::Warn, {t!("export-unreadable", count = unreadable)} }
            }
            if failed() {
                Notice { tone: Tone::Bad, {t!("export-failed")} }
            }
            div {
                MenuItem {
                    icon: if saves_by_sharing() { icons::SHARE } else { icons::DOWNLOAD },
                    label: if saves_by_sharing() { t!("export-save-or-share") } else { t!("export-download") },
                    disabled: waiting || unreadable == total,
                    onclick: move |()| {
                        let saved = file.save(&name(), MEDIA_TYPE);
                        spawn(async move { conclude(saved.await) });
                    },
                }
                MenuItem {
                    icon: icons::COPY,
                    label: t!("export-copy"),
                    disabled: waiting || unreadable == total,
                    onclick: move |()| {
                        let copied = to_copy.copy();
                        spawn(async move {
                            if !copied.await {
                                return conclude(Delivery::Refused);
                            }
                            toast(t!("export-copied"));
                            conclude(Delivery::Done);
                        });
                    },
                }
                if can_share() && !saves_by_sharing() {
                    MenuItem {
                        icon: icons::SHARE,
                        label: t!("export-share"),
                        disabled: waiting || unreadable == total,
                        onclick: move |()| {
                            let shared = to_share.share(&name(), MEDIA_TYPE);
                            spawn(async move { conclude(shared.await) });
                        },
                    }
                }
            }
        }
    }
}
