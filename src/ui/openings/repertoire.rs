//! «Repertoar»: what there is for each colour, and the ways to it.

use dioxus::prelude::*;
use shakmaty::Color;

use super::explorer::use_repertoires;
use crate::{
    browser::page,
    chess::Game,
    library::LoadError,
    link::OpeningsLink,
    openings::{Repertoire, Stock},
    services::library::library,
    ui::{
        Route,
        library::ExportText,
        widgets::{IconButton, LinkRow, Notice, OutOfReach, Page, Tone, badge, delete_with_undo, icons},
        words::side_key,
    },
};

fn stock_text(Stock { lines, due }: Stock) -> String {
    t!("repertoire-stock", lines = lines, due = due)
}

/// For «Trening». Nothing until there is a line.
#[component]
pub fn RepertoireLink() -> Element {
    let repertoires = use_repertoires();
    let stocks = Vec::from_iter(repertoires.read().iter().flatten().flatten().map(|it| it.stock(page::now())));
    let stock = Stock { lines: stocks.iter().map(|it| it.lines).sum(), due: stocks.iter().map(|it| it.due).sum() };
    rsx! {
        if stock.lines > 0 {
            LinkRow { route: Route::Repertoire(None), title: t!("repertoire-title"), detail: stock_text(stock), {badge(icons::BOOK)} }
        }
    }
}

#[component]
pub fn RepertoireScreen() -> Element {
    let repertoires = use_repertoires();
    let exported = use_signal(|| None);
    rsx! {
        Page { title: t!("repertoire-title"), back: Route::Openings(String::new()),
            match &*repertoires.read() {
                None => rsx! {},
                Some(both) => match both.white {
                    Err(LoadError::Storage(problem)) => rsx! { OutOfReach { problem } },
                    _ => rsx! {
                        for side in Color::ALL {
                            {card(side, both[side].as_ref(), exported)}
                        }
                        p { class: "hint", {t!("repertoire-how")} }
                    },
                },
            }
            if let Some(text) = exported() {
                ExportText { text, on_close: move |()| { exported }.set(None) }
            }
        }
    }
}

fn card(side: Color, repertoire: Result<&Repertoire, &LoadError>, mut exported: Signal<Option<String>>) -> Element {
    let name = t!("repertoire-of", side = side_key(side));
    let stock = repertoire.map(|it| it.stock(page::now())).unwrap_or_default();
    let (whole, title) = (repertoire.ok().cloned(), name.clone());
    let delete = move |()| delete_with_undo(t!("repertoire-deleted"), library().remove_lines(side, None));
    rsx! {
        section { class: "card stack", "data-repertoire": "{side}",
            div { class: "row repertoire-head",
                span { class: "side-dot {side_key(side)}" }
                h2 { class: "grow", "{name}" }
                if stock.lines > 0 {
                    IconButton { icon: icons::SHARE, label: t!("export-title"), onclick: move |()| exported.set(whole.as_ref().map(|it| it.to_pgn(&title))) }
                    IconButton { icon: icons::TRASH, label: t!("repertoire-delete"), onclick: delete }
                }
            }
            match repertoire {
                Err(LoadError::Newer) => rsx! { Notice { tone: Tone::Warn, {t!("repertoire-newer")} } },
                Err(_) => rsx! { Notice { tone: Tone::Warn, {t!("repertoire-damaged")} } },
                Ok(_) if stock.lines == 0 => rsx! { p { class: "muted", {t!("repertoire-empty")} } },
                Ok(it) => rsx! { p { class: "muted", {t!("repertoire-moves", count = it.move_count())} " " {stock_text(stock)} } },
            }
            div { class: "buttons",
                a { class: "button", href: OpeningsLink { line: Game::default(), side, whose: None }.route().href(),
                    {t!(if stock.lines > 0 { "repertoire-see" } else { "repertoire-begin" })}
                }
                if stock.lines > 0 {
                    a { class: "button", class: if stock.due > 0 { "primary" }, href: Route::Repertoire(Some(side)).href(), {t!("repertoire-drill")} }
                }
            }
        }
    }
}
