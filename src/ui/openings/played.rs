//! The moves that were played in a position, and the games that came there.

use dioxus::prelude::*;
use shakmaty::{Chess, Color, Move};

use super::{
    chooser::Chooser,
    explorer::{Explorer, use_explorer},
    habits::{habit_advice, habit_links},
};
use crate::{
    browser::page,
    chess::to_uci,
    library::{Summary, opening_tree::Count},
    openings::Whose,
    services::{library::library, openings::openings},
    ui::{
        Route,
        library::GameRow,
        widgets::{Icon, Notice, OutOfReach, Progress, Tone, icons, outcome_bar},
        words::{numbered, side_key},
    },
};

const FIRST_GAMES: usize = 3;
const MORE_GAMES: usize = 30;

/// For the analysis board, which has `orientation` at the bottom.
#[component]
pub fn OpeningsPanel(position: Chess, orientation: Color, on_move: EventHandler<Move>) -> Element {
    let explorer = use_explorer(None, orientation);
    rsx! {
        PlayedHere { explorer, position, orientation, on_move, Chooser { explorer } }
    }
}

/// The starred moves are those of the repertoire for `orientation`. `children` stand between the moves and the games.
#[component]
pub fn PlayedHere(
    explorer: Explorer,
    position: Chess,
    orientation: Color,
    on_move: EventHandler<Move>,
    children: Element,
) -> Element {
    let mut unfolded = use_signal(|| (Chess::new(), FIRST_GAMES));
    let Some(tree) = explorer.tree.cloned() else { return rsx! { Building {} } };
    let (crossing, is_start) = (tree.at(&position), position == Chess::new());
    let repertoires = explorer.repertoires.read();
    let kept = repertoires.iter().flat_map(|both| &both[orientation]).flat_map(|it| it.moves(&position));
    let kept = Vec::from_iter(kept);
    let unplayed = kept.iter().filter(|made| crossing.moves.iter().all(|(played, _)| played != *made));
    let moves = Vec::from_iter(crossing.moves.iter().copied().chain(unplayed.map(|&made| (made, Count::default()))));
    let habits = explorer.habits(|habit| *habit.way.position() == position);
    let (games, unread) = (&crossing.games, explorer.whole.read().as_ref().map_or(0, |(_, unread)| *unread));
    let shown = if unfolded.read().0 == position { unfolded.read().1 } else { FIRST_GAMES };
    let here = position.clone();
    let choose = move |made| {
        page::find(".played-here").and_then(|list| list.parent_element()).inspect(|panel| panel.set_scroll_top(0));
        on_move.call(made);
    };
    rsx! {
        div { class: "played-here",
            for habit in &habits {
                Notice { tone: Tone::Warn, {habit_advice(habit)} }
            }
            div { role: "group", aria_label: t!("openings-moves"),
                for (made, count) in moves {
                    button { class: "played-move", "data-played": to_uci(made), "data-games": count.games, onclick: move |_| choose(made),
                        b {
                            {numbered(&position, made)}
                            {habits.iter().find(|habit| habit.played == made).map(|habit| habit.mark.glyph())}
                            if kept.contains(&made) {
                                Icon { path: icons::STAR }
                                span { class: "visually-hidden", {t!("repertoire-has")} }
                            }
                        }
                        span { class: "hint", {t!("games-count", count = count.games)} }
                        {outcome_bar(count.results)}
                    }
                }
            }
            if let Some(problem) = library().read_problem() {
                OutOfReach { problem }
            } else if games.is_empty() {
                {nothing(explorer, is_start)}
            } else {
                p { class: "hint", {t!("openings-legend", count = games.len(), side = side_key(explorer.side.cloned()))} }
            }
            if unread > 0 {
                Notice { tone: Tone::Warn, {t!("openings-unread", count = unread)} }
            }
            {children}
            if is_start {
                {habit_links(&explorer.habits(|_| true), "")}
            }
            if !games.is_empty() {
                ul { class: "game-list",
                    for game in games.iter().take(shown) {
                        GameRow { id: game.id, summary: Ok(Summary::clone(game)) }
                    }
                }
            }
            if games.len() > shown {
                button { class: "button quiet", onclick: move |_| unfolded.set((here.clone(), shown + MORE_GAMES)), {t!("games-show-more")} }
            }
        }
    }
}

fn nothing(explorer: Explorer, is_start: bool) -> Element {
    let side = side_key(explorer.side.cloned());
    rsx! {
        match *explorer.whose.read() {
            _ if !is_start => rsx! { p { class: "hint", {t!("openings-none-here")} } },
            Whose::All => rsx! {
                p { class: "hint", {t!("openings-empty")} }
                a { class: "button", href: Route::Import.href(), {t!("import-action")} }
            },
            _ => rsx! { p { class: "hint", {t!("openings-none-with", side = side)} } },
        }
    }
}

#[component]
fn Building() -> Element {
    let (done, total) = openings().progress.cloned();
    rsx! {
        div { class: "played-here late", role: "status",
            p { class: "hint", {t!("openings-building")} }
            Progress { label: t!("openings-building"), done: done as u64, total: total as u64 }
        }
    }
}
