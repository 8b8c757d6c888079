//! «Åpninger»: a board, and what has been played on it.

use dioxus::prelude::*;
use gloo_timers::future::TimeoutFuture;
use shakmaty::{Color, Move, Position};

use super::{chooser::Chooser, explorer::use_explorer, keeping::keep, played::PlayedHere};
use crate::{
    browser::history,
    chess::{opening, tree::Tree},
    link::{BoardLink, OpeningsLink, Subject},
    openings::Whose,
    services::library::library,
    ui::{
        Route,
        board::{Board, Shape, Shown},
        navigation::use_remembered,
        widgets::{Action, BoardLayout, DeadEnd, IconButton, Stepper, Tone, delete_with_undo, icons, toast},
        words::{InWords, opening_name, side_key, written_line},
    },
};

/// The address follows the board once that has stood this long. A new address costs more than the rest of a step, and
/// Safari refuses more than 100 in ten seconds.
const REST_MS: u32 = 300;

#[component]
pub fn OpeningsScreen(query: String) -> Element {
    match OpeningsLink::parse(&query) {
        Ok(link) => rsx! { Openings { link } },
        Err(error) => rsx! {
            DeadEnd { title: t!("board-refused"), text: error.in_words(),
                a { class: "button primary", href: Route::Openings(String::new()).href(), {t!("openings-title")} }
            }
        },
    }
}

#[component]
fn Openings(link: OpeningsLink) -> Element {
    let explorer = use_explorer(link.whose.clone(), link.side);
    // It goes on past the move in view after a step back.
    let mut line = use_remembered("line", || link.line.clone());
    let mut ply = use_remembered("ply", || link.line.plies());
    let mut is_flipped = use_remembered("flipped", || false);
    let game = use_memo(move || line.read().up_to(ply()));
    let (asked, usual) = use_hook(|| (link.whose.clone(), explorer.whose.peek().clone()));
    let mut at_rest = use_signal(|| game.peek().clone());
    use_resource(move || async move {
        let shown = game();
        TimeoutFuture::new(REST_MS).await;
        at_rest.set(shown);
    });
    use_effect(move || {
        let whose = Some(explorer.whose.cloned()).filter(|whose| asked.is_some() || *whose != usual);
        let link = OpeningsLink { line: at_rest(), side: explorer.side.cloned(), whose };
        // The timer may run out while the screen is being left.
        if matches!(Route::parse(&history::hash()), Route::Openings(_)) {
            link.route().take_address();
        }
    });
    let play = use_callback(move |made: Move| {
        let Ok(after) = game.peek().after(&[made]) else { return };
        ply.set(after.plies());
        if !line.peek().moves().starts_with(after.moves()) {
            line.set(after);
        }
    });
    // One prepares from the other side of the board.
    let is_opponent = matches!(*explorer.whose.read(), Whose::Named(_));
    let orientation: Color = explorer.side.cloned() ^ (is_opponent != is_flipped());
    let shown = game.read();
    let position = shown.position();
    let last = shown.moves().last().map(|&made| (shown.position_at(shown.plies() - 1).clone(), made));
    let (is_kept, is_answered) =
        explorer.repertoires.read().iter().flat_map(|both| &both[orientation]).next().map_or((false, false), |it| {
            (last.as_ref().is_some_and(|(from, made)| it.moves(from).contains(made)), !it.moves(position).is_empty())
        });
    let awaits_answer = position.turn() == orientation && !is_answered;
    let add = move |()| {
        if awaits_answer {
            return toast(t!("repertoire-answer-first", side = side_key(orientation)));
        }
        keep(orientation, std::future::ready(vec![Tree::of(&game.peek())]));
    };
    let remove = move |()| {
        delete_with_undo(
            t!("repertoire-removed", side = side_key(orientation)),
            library().remove_lines(orientation, last.clone()),
        )
    };
    let analyse = move |()| {
        BoardLink { subject: Subject::Sent { game: game(), tags: None }, side: Some(orientation) }.route().go();
    };
    let habits = explorer.habits(|habit| habit.way.position() == position);
    let arrows = habits.iter().flat_map(|it| [Shape::arrow(it.played, Tone::Bad), Shape::arrow(it.better, Tone::Good)]);
    rsx! {
        BoardLayout {
            title: t!("openings-title"),
            back: Route::Games,
            class: "openings",
            menu: rsx! {
                IconButton { icon: icons::FLIP, label: t!("review-flip"), onclick: move |()| is_flipped.toggle() }
                IconButton { icon: icons::STAR, label: t!("repertoire-title"), onclick: |()| Route::Repertoire(None).go() }
            },
            top: rsx! { Chooser { explorer } },
            board: rsx! {
                Board {
                    shown: Shown::of(&shown, shown.plies()),
                    orientation,
                    mover: position.turn(),
                    shapes: Vec::from_iter(arrows),
                    on_move: play,
                }
            },
            bottom: rsx! {
                p { class: "opening-name ellipsis", role: "status",
                    {opening::name(&shown).map_or_else(|| t!("openings-start"), opening_name)}
                }
            },
            panel: rsx! {
                PlayedHere { explorer, position: position.clone(), orientation, on_move: play,
                    if shown.plies() > 0 {
                        p { class: "hint", {written_line(shown.start(), shown.moves()).join(" ")} }
                    }
                }
            },
            actions: rsx! {
                Stepper { current: ply(), last: line.read().plies(), on_pick: move |to| ply.set(to) }
                if is_kept {
                    Action { icon: icons::TRASH, label: t!("repertoire-remove"), onclick: remove }
                } else {
                    Action { icon: icons::PLUS, label: t!("repertoire-add"), disabled: shown.plies() == 0, onclick: add }
                }
                Action { icon: icons::SEARCH, label: t!("setup-analyse"), onclick: analyse }
            },
        }
    }
}
