//! «Importer»: PGN and FEN by paste, file, drop or the share sheet.

use dioxus::prelude::*;
use shakmaty::{Chess, Position};
use wasm_bindgen::JsCast;
use web_sys::{DragEvent, File};

use super::{
    file_button::file_button,
    own_names::{OwnNameList, OwnNameQuestion},
    row::{GameRow, route},
};
use crate::{
    browser::{files, install::received_files, page},
    chess::{Game, parse_fen, to_fen},
    library::StorageError,
    link::NewGame,
    services::{
        import::{Report, importer},
        reviews::reviews,
    },
    ui::{
        Route,
        board::{Diagram, Shown},
        hooks::use_listener,
        widgets::{Notice, Page, Progress, Tone},
        words::{InWords, catalog, side_name},
    },
};

#[component]
pub fn ImportScreen() -> Element {
    let importer = importer();
    let mut text = use_signal(String::new);
    let mut position = use_signal(|| None::<Chess>);
    let mut import_files = move |files: Vec<File>| {
        if !files.is_empty() {
            position.set(None);
            importer.start(files);
        }
    };
    let import_text = move |_| {
        let pasted = text.cloned();
        // A position alone is no game, but something to play from.
        if let Some(read) = parse_fen(&pasted).ok().filter(|read| Game::new(read.clone()).verdict().is_none()) {
            importer.dismiss();
            position.set(Some(read));
        } else if !pasted.trim().is_empty() || importer.report.peek().is_none() {
            import_files(Vec::from_iter(files::of_text(&pasted)));
        }
    };
    use_hook(|| spawn(async move { import_files(received_files().await) }));
    use_listener(page::document, "dragover", |event| event.prevent_default());
    use_listener(page::document, "drop", move |event| {
        let dropped = files::listed(event.dyn_ref().and_then(DragEvent::data_transfer).and_then(|data| data.files()));
        if !dropped.is_empty() {
            event.prevent_default();
            import_files(dropped);
        }
    });
    use_drop(move || {
        importer.dismiss();
        if importer.was_interrupted.cloned() {
            importer.forget_interruption();
        }
    });
    let running = importer.report.read().as_ref().is_some_and(|report| report.running);
    rsx! {
        Page { title: t!("import-title"), back: Route::Games,
            label { class: "field",
                {t!("import-paste")}
                textarea {
                    class: "import-text",
                    rows: 4,
                    spellcheck: false,
                    autocapitalize: "off",
                    placeholder: t!("import-example"),
                    oninput: move |event| text.set(event.value()),
                }
            }
            div { class: "buttons",
                {file_button(t!("import-choose-file"), true, running, Box::new(import_files))}
                button { class: "button primary", disabled: running, onclick: import_text, {t!("import-action")} }
            }
            if let Some(report) = &*importer.report.read() {
                {outcome(report)}
            } else if let Some(position) = position() {
                {play_from(position)}
            } else if importer.was_interrupted.cloned() {
                Notice { tone: Tone::Warn, {t!("import-interrupted")} }
            } else {
                p { class: "hint", {t!("import-hint")} }
            }
            OwnNameList {}
        }
    }
}

fn play_from(position: Chess) -> Element {
    let (fen, turn) = (to_fen(&position), position.turn());
    let game = NewGame { start: Some(position.clone()), ..NewGame::FOR_TWO };
    let keep = move |_| importer().start(Vec::from_iter(files::of_text(&fen)));
    let to_move = t!("import-position", side = side_name(turn));
    rsx! {
        div { class: "card import-position",
            Diagram { shown: Shown { position, last_move: None }, orientation: turn, label: to_move.as_str() }
            div { class: "stack",
                p { role: "status", "{to_move}" }
                a { class: "button primary", href: game.route().href(), {t!("import-play-from")} }
                button { class: "button", onclick: keep, {t!("import-keep-position")} }
            }
        }
    }
}

fn in_file(name: &str, message: String) -> String {
    if name.is_empty() { message } else { format!("{name}: {message}") }
}

fn outcome(report: &Report) -> Element {
    if report.running {
        return rsx! {
            div { class: "card stack",
                p { {t!("import-running", count = report.new + report.known)} }
                Progress { label: t!("import-title"), done: (report.progress * 100.0) as u64, total: 100 }
                button { class: "button", onclick: |_| importer().stop(), {t!("import-stop")} }
            }
        };
    }
    let told = [
        (report.new, "import-new"),
        (report.known, "import-known"),
        (usize::from(report.stopped), "import-cut-short"),
        (usize::from(report.refusal == Some(StorageError::Full)), "import-full"),
        (usize::from(report.refusal.is_some_and(|refusal| refusal != StorageError::Full)), "import-not-stored"),
    ];
    let told: Vec<_> =
        told.into_iter().filter(|&(count, _)| count > 0).map(|(count, id)| t!(id, count = count)).collect();
    let queue_all = move |_| {
        importer().report.peek().as_ref().inspect(|report| reviews().enqueue(&report.unreviewed));
        Route::Games.replace();
    };
    rsx! {
        for (file, error) in &report.errors {
            Notice { tone: Tone::Bad, {in_file(file, error.in_words())} }
        }
        if !told.is_empty() {
            Notice { tone: if report.stopped || report.refusal.is_some() { Tone::Warn } else { Tone::Good }, {told.join(" ")} }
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
                if !told.is_empty() {
                    p { class: "small", {t!("import-kept-until-fault")} }
                }
            }
        }
        OwnNameQuestion {}
        if !report.first_games.is_empty() {
            ul { class: "game-list card",
                for summary in &report.first_games {
                    GameRow { id: summary.id, summary: Ok(summary.clone()) }
                }
            }
            div { class: "buttons",
                a { class: "button", href: Route::Games.href(), {t!("stored-to-games")} }
                if let [only] = &report.first_games[..] {
                    if only.can_be_reviewed() {
                        a { class: "button primary", href: route(only).href(), {t!("import-review")} }
                    }
                } else if !report.unreviewed.is_empty() {
                    button { class: "button primary", onclick: queue_all, {t!("games-enqueue", count = report.unreviewed.len())} }
                }
            }
        }
    }
}
