//! Taking games out as PGN.

use dioxus::prelude::*;

use super::wording::{date_played, iso};
use crate::{
    browser::{
        files::{Delivery, Outgoing, can_share, saves_by_sharing},
        page,
    },
    library::{GameId, Kind, Origin, analysis::Analysis, export},
    review::Review,
    services::{
        library::{Library, library},
        reviews::reviews,
    },
    ui::{
        widgets::{Choice, Dialog, MenuItem, Notice, Progress, Tone, icons, toast},
        words::catalog,
    },
};

const MEDIA_TYPE: &str = "application/x-chess-pgn";
const GAMES_A_READ: usize = 100;

#[derive(Clone, Copy, PartialEq)]
pub enum Form {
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
    /// How many games go out with an unfinished review, or with none yet though they are in the queue.
    partial: usize,
    any_reviewed: bool,
    any_imported: bool,
}

async fn prepare(library: Library, ids: &[GameId], form: Form, mut done: Signal<u64>) -> Prepared {
    let (reviewed, analysed) = (library.having(Review::PREFIX).await, library.having(Analysis::PREFIX).await);
    let queued = reviews().queued();
    let any_reviewed = ids.iter().any(|id| reviewed.contains_key(id) || queued.contains(id));
    let mut prepared = Prepared { any_reviewed, ..Prepared::default() };
    for (some, before) in ids.chunks(GAMES_A_READ).zip((0..).step_by(GAMES_A_READ)) {
        done.set(before);
        let stored = library.of_games(if form == Form::Annotated { some } else { &[] }, &reviewed).await;
        let (analyses, records) = (library.of_games(some, &analysed).await, library.games(some).await);
        let (running, catalog) = (reviews().running().filter(|_| form == Form::Annotated), catalog());
        prepared.unreadable += some.len() - records.iter().flatten().count();
        for record in records.iter().flatten() {
            let review = running
                .as_ref()
                .filter(|(id, _)| *id == record.id)
                .map(|(_, review)| &**review)
                .or(stored.get(&record.id));
            let is_partial =
                review.map_or(form == Form::Annotated && queued.contains(&record.id), |review| !review.is_done());
            prepared.partial += usize::from(is_partial);
            prepared.any_imported |= matches!(record.origin, Origin::Imported { .. });
            let date = date_played(record.origin.source(), record.date, record.created);
            prepared.file.push(&match &record.origin {
                Origin::Imported { pgn } if form == Form::Original => format!("{pgn}\n\n"),
                _ => export::write(record, date, analyses.get(&record.id), review, &catalog),
            });
        }
    }
    prepared
}

#[component]
pub fn ExportDialog(id: GameId, #[props(default)] with_review: bool, on_close: EventHandler) -> Element {
    rsx! { ExportGames { ids: vec![id], form: if with_review { Form::Annotated } else { Form::Plain }, on_close } }
}

/// The text is made ready beforehand: a browser copies and shares only in direct answer to a tap.
#[component]
pub fn ExportGames(ids: Vec<GameId>, form: Form, on_close: EventHandler) -> Element {
    let library = library();
    let total = ids.len();
    let mut form = use_signal(|| form);
    let failed = use_signal(|| false);
    let done = use_signal(|| 0);
    let ids = use_hook(|| CopyValue::new(ids));
    // One game is written anew after each search of its review, and several after each review.
    let review_news = use_memo(move || {
        let (running, _) = reviews().head().filter(|(id, _)| form() == Form::Annotated && ids.read().contains(id))?;
        Some((running, reviews().state(running).filter(|_| total == 1)))
    });
    let prepared = use_resource(move || async move {
        let (form, _) = (form(), review_news());
        (form, prepare(library, &ids.cloned(), form, done).await)
    });
    let (made_for, Prepared { file, unreadable, partial, any_reviewed, any_imported }) =
        prepared.cloned().map_or((None, Prepared::default()), |(form, prepared)| (Some(form), prepared));
    let waiting = made_for != Some(form());
    let forms: Vec<_> = [
        (Form::Plain, true),
        (Form::Annotated, any_reviewed || form() == Form::Annotated),
        (Form::Original, any_imported),
    ]
    .into_iter()
    .filter_map(|(form, offered)| offered.then_some(form))
    .collect();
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
            if partial > 0 && !waiting {
                Notice { tone: Tone::Warn, {t!(if total == 1 { "export-partial" } else { "export-some-partial" }, count = partial)} }
            }
            if unreadable > 0 {
                Notice { tone: Tone::Warn, {t!("export-unreadable", count = unreadable)} }
            }
            {deliveries(file, waiting || unreadable == total, failed, on_close)}
        }
    }
}

/// For PGN that is not a stored game's.
#[component]
pub fn ExportText(text: String, on_close: EventHandler) -> Element {
    let failed = use_signal(|| false);
    rsx! {
        Dialog { title: t!("export-title"), on_close, {deliveries(Outgoing::of(&text.into()), false, failed, on_close)} }
    }
}

fn deliveries(file: Outgoing, disabled: bool, mut failed: Signal<bool>, on_close: EventHandler) -> Element {
    let name = || format!("sjakk-{}.pgn", iso(page::today()));
    let mut conclude = move |delivery: Delivery| {
        failed.set(delivery == Delivery::Refused);
        if delivery == Delivery::Done {
            on_close.call(());
        }
    };
    let (to_copy, to_share) = (file.clone(), file.clone());
    rsx! {
        if failed() {
            Notice { tone: Tone::Bad, {t!("export-failed")} }
        }
        div {
            MenuItem {
                icon: if saves_by_sharing() { icons::SHARE } else { icons::DOWNLOAD },
                label: if saves_by_sharing() { t!("export-save-or-share") } else { t!("export-download") },
                disabled,
                onclick: move |()| {
                    let saved = file.save(&name(), MEDIA_TYPE);
                    spawn(async move { conclude(saved.await) });
                },
            }
            MenuItem {
                icon: icons::COPY,
                label: t!("export-copy"),
                disabled,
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
                    disabled,
                    onclick: move |()| {
                        let shared = to_share.share(&name(), MEDIA_TYPE);
                        spawn(async move { conclude(shared.await) });
                    },
                }
            }
        }
    }
}
