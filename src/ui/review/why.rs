//! «Hvorfor»: Stockfish's two lines to step through, and apart from them the reasons that they bear out.

use std::rc::Rc;

use dioxus::prelude::*;
use shakmaty::{Chess, Color, Move, Position};

use super::{
    explanation::source,
    wording::{chance_for, mark_tone},
};
use crate::{
    chess::{Game, Tail},
    review::{
        Moment,
        why::{Branch, Why},
    },
    text::Naming,
    ui::{
        analysis::Aside,
        board::{Board, Shape, Shown},
        explaining::{explained, reason_shapes},
        navigation::use_layer,
        widgets::{Action, BoardLayout, Choice, IconButton, Stepper, Tone, icons, score_chip},
        words::{numbered, san, written_line},
    },
};

/// A line opens on the position that its reason speaks of, or else on its first move.
fn opening_ply(why: &Why, branch: Branch) -> usize {
    why.reason_in(branch).map_or(1, |reason| reason.ply)
}

#[component]
pub fn WhyView(
    moment: Rc<Moment>,
    orientation: Color,
    naming: Naming,
    /// Takes the moves from the moment's position, the last one off the line, to the game's own analysis. Without it,
    /// the board opens on the position alone.
    on_explore: Option<EventHandler<Vec<Move>>>,
    on_close: EventHandler,
) -> Element {
    use_layer(on_close);
    let why = Why::of(&moment);
    let openings = Branch::ALL.map(|branch| opening_ply(&why, branch));
    let mut shows_best = use_signal(|| why.point() == Some(Branch::Best));
    let mut position = use_signal(|| openings[usize::from(*shows_best.peek())]);
    let mut explored = use_signal(|| None::<Game>);
    let step = use_callback(move |at: usize| position.set(at));
    if let Some(game) = explored() {
        return rsx! { Aside { game, orientation, on_close: move |()| explored.set(None) } };
    }

    let (of_best, at) = (shows_best(), position());
    let (branch, score) =
        if of_best { (Branch::Best, moment.best.score) } else { (Branch::Played, moment.played.score) };
    let (moves, reason) = (why.shown(branch), why.reason_in(branch));
    let (from, mover, mark) = (moment.position(), moment.position().turn(), moment.pair().mark());
    let played_out = moves[..at.min(moves.len())].to_vec();
    let Ok(game) = moment.game.after(&played_out).map(Tail::detached) else { return rsx! {} };

    let sentence = explained(&moment, &why, &naming, |explainer| explainer.text(branch));
    let mut shapes = reason.filter(|reason| reason.ply == at).map(reason_shapes).unwrap_or_default();
    if let Some(&next) = moves.get(at).filter(|_| shapes.is_empty()) {
        let first_tone = if of_best { Tone::Good } else { mark.map_or(Tone::Bad, mark_tone) };
        shapes.push(Shape::arrow(next, if at == 0 { first_tone } else { Tone::Info }));
    }
    let first = |branch, write: fn(&Chess, Move) -> String| {
        why.shown(branch).first().map(|&first| write(from, first)).unwrap_or_default()
    };
    let options = vec![
        first(Branch::Played, numbered) + mark.map_or("", |mark| mark.glyph()),
        t!("why-better", written = first(Branch::Best, san)),
    ];
    let written = written_line(from, moves);
    let (shown, next) = (Shown::of(&game, game.plies()), moves.get(at).copied());
    let on_move = move |tried: Move| {
        if next == Some(tried) {
            step(at + 1);
        } else if let Some(on_explore) = on_explore {
            on_explore.call([&played_out[..], &[tried]].concat());
        } else {
            explored.set(game.after(&[tried]).ok());
        }
    };
    rsx! {
        BoardLayout {
            title: t!("why-title"),
            class: "review detour why",
            menu: rsx! { IconButton { icon: icons::CLOSE, label: t!("close"), onclick: on_close.into_closure() } },
            board: rsx! { Board { mover: shown.position.turn(), shown, orientation, shapes, on_move } },
            panel: rsx! {
                Choice {
                    label: t!("why-lines"),
                    options,
                    selected: usize::from(of_best),
                    onchange: move |index: usize| {
                        shows_best.set(index == 1);
                        step(openings[index]);
                    },
                }
                if let Some(ply) = reason.map(|reason| reason.ply) {
                    section { aria_label: t!("player-house"),
                        button { class: "why-motif", aria_current: ply == at, onclick: move |_| step(ply),
                            "{sentence}"
                            {source(t!("player-house"))}
                        }
                    }
                } else {
                    p { "{sentence}" }
                }
                section { aria_label: "Stockfish",
                    div { class: "why-line",
                        {score_chip(score)}
                        for (index, text) in written.iter().enumerate() {
                            button { aria_current: index + 1 == at, onclick: move |_| step(index + 1), "{text}" }
                        }
                    }
                    p { class: "hint",
                        {t!("why-chance", who = naming.who(mover), name = naming.name(mover), chance = chance_for(mover, score))}
                        {source("Stockfish".to_owned())}
                    }
                }
            },
            actions: rsx! {
                Action { icon: icons::BACK, label: t!("back"), onclick: on_close.into_closure() }
                Stepper { current: at, last: moves.len(), on_pick: step }
            },
        }
    }
}
