//! «Importer»: PGN and FEN by paste, file, drop or the share sheet.

use dioxus::prelude::*;
use shakmaty::{Chess, Position};
use wasm_bindgen::JsCast;
use web_sys::{DragEvent, File};

use super::{
    Library,
    file_button::file_button,
    import::{self, Input, REPORT, Report},
    own_names::{own_name_question, own_names},
    row::{GameRow, route},
    use_library,
};
use crate::{
    browser::{install::received_files, page, storage::files},
    chess::{Game, parse_fen, to_fen},
    link::{NewGame, Opponent},
    ui::{
        Route,
        board::{Diagram, Shown},
        hooks::use_listener,
        review::{Reviews, reviews},
        widgets::{Notice, Page, Progress, Tone},
        words::side_name,
    },
};

#[component]
pub fn ImportScreen() -> Element {
    let (library, reviews) = (use_library(), reviews());
    let mut text = use_signal(String::new);
    let mut position = use_signal(|| None::<Chess>);
    let mut start = move |inputs| {
        position.set(None);
        import::start(library, inputs);
    };
    let mut import_files = move |files: Vec<File>| start(files.into_iter().map(Input::File).collect());
    let import_text = move |_| {
        let pasted = text.cloned();
        // A position alone is no game, but something to play from.
        if let Some(read) = parse_fen(&pasted).ok().filter(|read| Game::new(read.clone()).verdict().is_none()) {
            *REPORT.write() = None;
            position.set(Some(read));
        } else if !pasted.trim().is_empty() || REPORT.peek().is_none() {
            start(vec![Input::Text(pasted)]);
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
    use_drop(|| {
        if !import::is_running() {
            *REPORT.write() = None;
        }
    });
    let running = REPORT.read().as_ref().is_some_and(|report| report.running);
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
            if let Some(report) = &*REPORT.read() {
                {outcome(report, library, reviews)}
            } else if let Some(position) = position() {
                {play_from(position, library)}
            } else {
                p { class: "hint", {t!("import-hint")} }
            }
            {own_names(library)}
        }
    }
}

fn play_from(position: Chess, library: Library) -> Element {
    let (fen, turn) = (to_fen(&position), position.turn());
    let game = NewGame { start: Some(position.clone()), ..NewGame::against(Opponent::Local) };
    let keep = move |_| import::start(library, vec![Input::Text(fen.clone())]);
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

fn outcome(report: &Report, library: Library, reviews: Reviews) -> Element {
    if report.running {
        return rsx! {
            div { class: "card stack",
                p { {t!("import-running", count = report.new + report.known)} }
                Progress { label: t!("import-title"), done: report.progress.0, total: report.progress.1 }
                button { class: "button", onclick: |_| import::stop(), {t!("import-stop")} }
            }
        };
    }
    let told = [
        (report.new, "import-new"),
        (report.known, "import-known"),
        (usize::from(report.cut_short), "import-cut-short"),
    ];
    let told: Vec<_> =
        told.into_iter().filter(|&(count, _)| count > 0).map(|(count, id)| t!(id, count = count)).collect();
    let queue_all = move |_| {
        REPORT.peek().iter().flat_map(|report| &report.unreviewed).for_each(|&id| reviews.enqueue(id));
        Route::Games.replace();
    };
    rsx! {
        for refusal in &report.refusals {
            Notice { tone: Tone::Bad, "{refusal}" }
        }
        if !told.is_empty() {
            Notice { tone: if report.cut_short { Tone::Warn } else { Tone::Good }, {told.join(" ")} }
        }
        if report.faults > 0 {
            Notice { tone: if told.is_empty() { Tone::Bad } else { Tone::Warn },
                ul { class: "import-faults",
                    for fault in &report.first_faults {
                        li { "{fault}" }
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
        {own_name_question(library)}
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
