//! How an import is going, or went.

use std::collections::BTreeSet;

use dioxus::prelude::*;
use shakmaty::{Color, Position};

use super::{
    fetching::{advice, failure_text, left_out_text},
    own_names::OwnNameQuestion,
    queue_card::QuickReview,
    row::{GameRow, route},
    wording::date_text,
};
use crate::{
    chess::Game,
    fetch::{LeftOut, chesscom::HOURS_LATE},
    library::batches::ReadError,
    library::{GameId, StorageError},
    link::{BoardLink, OpeningsLink},
    openings::Whose,
    services::{
        import::{Report, importer},
        library::library,
        reviews::reviews,
    },
    ui::{
        Route,
        board::{Diagram, Shown},
        ladder::PlayOn,
        widgets::{Notice, Progress, Tone},
        words::{InWords, catalog, side_name},
    },
};

fn in_file(name: &str, message: String) -> String {
    if name.is_empty() { message } else { format!("{name}: {message}") }
}

pub fn progress(report: &Report) -> Element {
    let label = match report.site {
        Some(site) => t!("fetch-running", site = site.name(), count = report.games()),
        None => t!("import-running", count = report.games()),
    };
    rsx! {
        div { class: "card stack",
            p { "{label}" }
            if let Some(progress) = report.progress {
                Progress { label: t!("import-title"), done: (progress * 100.0) as u64, total: 100 }
            } else {
                progress { aria_label: t!("import-title") }
            }
            button { class: "button", onclick: |_| importer().stop(), {t!("import-stop")} }
        }
    }
}

fn counts(report: &Report) -> Vec<String> {
    let (is_fetch, is_full) = (report.site.is_some(), report.refusal == Some(StorageError::Full));
    let troubles = report.failures.len() + report.missing_months.len() + report.faults;
    let found_nothing = report.games() + troubles == 0 && report.left_out.keys().all(|&why| why == LeftOut::InPlay);
    let (own, new) = (report.own_games(), report.new - report.chapters);
    let told = [
        (report.chapters, "studies-imported"),
        (new, if report.positions == new { "import-new-positions" } else { "import-new" }),
        (report.corrected, "import-corrected"),
        (report.fuller, "import-fuller"),
        (report.known, "import-known"),
        (if own < report.games() { own } else { 0 }, "import-own"),
        (usize::from(is_fetch && found_nothing && !report.is_cut_short()), "fetch-nothing"),
        (usize::from(report.stopped), if is_fetch { "fetch-stopped" } else { "import-cut-short" }),
        (usize::from(is_full), "import-full"),
        (usize::from(report.refusal.is_some() && !is_full), "import-not-stored"),
    ];
    let told = told.into_iter().filter(|&(count, _)| count > 0).map(|(count, id)| t!(id, count = count));
    told.chain(report.left_out.iter().map(|(&why, &count)| left_out_text(why, count))).collect()
}

pub fn outcome(report: &Report) -> Element {
    let told = counts(report);
    let is_short = report.stopped || report.refusal.is_some() || (report.games() == 0 && !report.left_out.is_empty());
    let months: Vec<_> = report.missing_months.iter().copied().map(date_text).collect();
    rsx! {
        for (file, error) in &report.errors {
            Notice { tone: Tone::Bad, {in_file(file, error.in_words())} }
        }
        if report.errors.iter().any(|(_, error)| *error == ReadError::BackupForPgn) {
            a { class: "button primary", href: Route::Data.href(), {t!("import-to-backups")} }
        }
        for failure in &report.failures {
            Notice { tone: Tone::Bad, {failure_text(failure)} }
        }
        {report.link.as_ref().map(advice)}
        if !told.is_empty() {
            Notice { tone: if is_short { Tone::Warn } else { Tone::Good }, {told.join(" ")} }
        }
        if !report.missing_months.is_empty() {
            Notice { tone: Tone::Warn, {t!("fetch-missing-months", months = months.join(", "))} }
        }
        if report.may_lag {
            p { class: "hint", {t!("fetch-may-lag", hours = HOURS_LATE)} }
        }
        if report.faults > 0 {
            Notice { tone: if told.is_empty() { Tone::Bad } else { Tone::Warn },
                ul { class: "import-faults",
                    for (file, fault) in &report.first_faults {
                        li { {in_file(file, fault.describe(&catalog()))} }
                    }
                    if report.faults > report.first_faults.len() {
                        li { {t!("import-more-faults", count = report.faults - report.first_faults.len())} }
                    }
                }
                if report.has_incomplete() {
                    p { class: "small", {t!("import-kept-until-fault")} }
                }
            }
        }
        if report.is_preparation {
            {to_openings(report)}
        } else {
            {ways_on(report)}
        }
    }
}

/// The player that most of the games are of.
fn to_openings(report: &Report) -> Element {
    let Some(&name) = report.people.names().first() else { return rsx! {} };
    let link = OpeningsLink { line: Game::default(), side: Color::White, whose: Some(Whose::Named(name.to_owned())) };
    rsx! { a { class: "button primary", href: link.route().href(), {t!("prepare-see", name = name)} } }
}

fn ways_on(report: &Report) -> Element {
    let (first_games, unreviewed) = (report.first_games(), report.unreviewed());
    let only = first_games.first().filter(|_| first_games.len() == 1);
    // A site sends the newest first.
    let to_review = first_games
        .iter()
        .find(|game| game.is_listed() && game.can_be_reviewed())
        .filter(|_| only.is_some() || report.site.is_some());
    let has_several = only.is_none() && !unreviewed.is_empty();
    let studies = BTreeSet::from_iter(report.arrived.iter().filter_map(|it| Some(it.summary.chapter.as_ref()?.study)));
    let study = studies.first().copied().filter(|_| studies.len() == 1);
    rsx! {
        OwnNameQuestion {}
        if !studies.is_empty() {
            a { class: "button", class: if unreviewed.is_empty() { "primary" }, href: Route::Studies(study).href(),
                {t!(if study.is_some() { "studies-see" } else { "studies-title" })}
            }
        }
        if has_several {
            ReviewArrivals { games: unreviewed, has_own: report.own_games() > 0 }
        }
        if let Some(game) = to_review {
            a { class: "button", class: if !has_several { "primary" }, href: route(game).href(), {t!(if only.is_some() { "import-review" } else { "fetch-review-latest" })} }
        } else if let Some(game) = only.filter(|game| game.is_listed()) {
            PlayFrom { key: "{game.id}", id: game.id }
        }
        if !first_games.is_empty() {
            ul { class: "game-list card",
                for summary in first_games.iter().copied() {
                    GameRow { id: summary.id, summary: Ok(summary.clone()) }
                }
            }
        }
        if report.arrived.iter().any(|added| added.summary.is_listed()) {
            a { class: "button", href: Route::Games.href(), {t!("stored-to-games")} }
        }
    }
}

/// Once the player's own games are under way, «Fremgang» is where the answers come.
#[component]
fn ReviewArrivals(games: Vec<GameId>, has_own: bool) -> Element {
    let (reviews, count) = (reviews(), games.len());
    let left = reviews.not_quickened(&games).len();
    let is_begun = left < count;
    rsx! {
        if left == 0 && reviews.quick().waiting().is_empty() {
            Notice { tone: Tone::Good, {t!("quick-done", count = count)} }
        }
        QuickReview { games, primary: !is_begun }
        if is_begun && has_own {
            a { class: "button primary", href: Route::Progress.href(), {t!("quick-to-progress")} }
        }
    }
}

/// A position alone is no game, but something to play from.
#[component]
fn PlayFrom(id: GameId) -> Element {
    let mut is_choosing = use_signal(|| false);
    let Some(Ok(record)) = use_resource(move || library().game(id)).cloned() else { return rsx! {} };
    let (position, turn) = (record.sheet.game.start().clone(), record.sheet.game.start().turn());
    if record.in_play() || record.sheet.verdict.or(record.sheet.game.verdict()).is_some() {
        return rsx! {};
    }
    let to_move = t!("import-position", side = side_name(turn));
    rsx! {
        div { class: "card import-position",
            Diagram { shown: Shown { position, last_move: None }, orientation: turn, label: to_move.as_str() }
            div { class: "stack",
                p { "{to_move}" }
                button { class: "button primary", onclick: move |_| is_choosing.set(true), {t!("play-on")} }
                a { class: "button", href: BoardLink::of_stored(id, None, None).route().href(), {t!("setup-analyse")} }
            }
        }
        if is_choosing() {
            PlayOn { game: record.sheet.game.clone(), on_close: move |()| is_choosing.set(false) }
        }
    }
}
