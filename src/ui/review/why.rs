//! «Hvorfor»: Stockfish's two lines to step through, and apart from them the reasons that they bear out.

use std::rc::Rc;

use dioxus::prelude::*;
use shakmaty::{Chess, Color, Move, Position};

use super::wording::{chance_for, mark_tone};
use crate::{
    chess::{Game, Tail},
    review::{
        Moment,
        why::{Branch, Reading, Why},
    },
    ui::{
        analysis::Aside,
        board::{Board, Shape, Shown},
        explaining::{blow_shapes, explained, fact_shapes},
        navigation::use_layer,
        widgets::{Action, BoardLayout, Choice, IconButton, Stepper, Tone, icons, score_chip},
        words::{numbered, san, side_key, written_line},
    },
};

/// Where a line opens: on the first thing that is said of it, or else on its first move.
fn opening_ply(reading: &Reading) -> usize {
    let blow = reading.blows.first().map(|blow| blow.ply + 1);
    blow.into_iter().chain(reading.reasons.first().map(|reason| reason.plies)).min().unwrap_or(1)
}

/// `reader` is the side that is «du».
#[component]
pub fn WhyView(
    moment: Rc<Moment>,
    orientation: Color,
    #[props(!optional)] reader: Option<Color>,
    /// Takes the moves from the moment's position, the last one off the line, to the game's own analysis. Without it,
    /// the board opens on the position alone.
    on_explore: Option<EventHandler<Vec<Move>>>,
    on_close: EventHandler,
) -> Element {
    use_layer(on_close);
    let why = Why::of(&moment);
    let openings = [&why.played, &why.best].map(opening_ply);
    let mut shows_best = use_signal(|| why.point() == Branch::Best);
    let mut position = use_signal(|| openings[usize::from(why.point() == Branch::Best)]);
    let mut explored = use_signal(|| None::<Game>);
    let step = use_callback(move |at: usize| position.set(at));
    if let Some(game) = explored() {
        return rsx! { Aside { game, orientation, on_close: move |()| explored.set(None) } };
    }

    let (of_best, at) = (shows_best(), position());
    let (reading, score) = if of_best { (&why.best, moment.best.score) } else { (&why.played, moment.played.score) };
    let (from, mover, mark) = (moment.position(), moment.position().turn(), moment.pair().mark());
    let played_out = reading.moves[..at.min(reading.moves.len())].to_vec();
    let Ok(game) = moment.game.after(&played_out).map(Tail::detached) else { return rsx! {} };

    let branch = if of_best { Branch::Best } else { Branch::Played };
    let (outcome, reasons) = explained(&moment, &why, reader, |explainer| {
        let reasons = reading.reasons.iter().map(|reason| (reason.plies, explainer.reason(branch, reason)));
        let blows = reading.blows.iter().map(|blow| (blow.ply + 1, explainer.blow(branch, blow)));
        let mut told: Vec<_> = blows.chain(reasons).collect();
        told.sort_by_key(|&(plies, _)| plies);
        let outcome: Vec<_> = [explainer.outcome(branch)].into_iter().chain(explainer.caveat(branch)).collect();
        (outcome.join(" "), told)
    });
    let seen = reading.reasons.iter().filter(|reason| reason.plies == at);
    let blows = reading.blows.iter().filter(|blow| blow.ply + 1 == at);
    let mut shapes: Vec<Shape> =
        seen.flat_map(|reason| fact_shapes(&reason.fact)).chain(blows.flat_map(blow_shapes)).collect();
    if let Some(&next) = reading.moves.get(at).filter(|_| shapes.is_empty()) {
        let first_tone = if of_best { Tone::Good } else { mark.map_or(Tone::Bad, mark_tone) };
        shapes.push(Shape::arrow(next, if at == 0 { first_tone } else { Tone::Info }));
    }
    let first = |reading: &Reading, write: fn(&Chess, Move) -> String| {
        reading.moves.first().map(|&first| write(from, first)).unwrap_or_default()
    };
    let options = vec![
        first(&why.played, numbered) + mark.map_or("", |mark| mark.glyph()),
        t!("why-better", written = first(&why.best, san)),
    ];
    let written = written_line(from, &reading.moves);
    let (shown, next) = (Shown::of(&game, game.plies()), reading.moves.get(at).copied());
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
                if !reasons.is_empty() {
                    section { aria_label: t!("player-house"),
                        for (index, (plies, sentence)) in reasons.into_iter().enumerate() {
                            button { class: "why-motif", aria_current: plies == at, onclick: move |_| step(plies),
                                "{sentence} "
                                if index == 0 {
                                    span { class: "source", {t!("player-house")} }
                                }
                            }
                        }
                    }
                }
                section { aria_label: "Stockfish",
                    p { aria_live: "polite",
                        "{outcome} "
                        span { class: "source", "Stockfish" }
                    }
                    div { class: "why-line",
                        {score_chip(score)}
                        for (index, text) in written.iter().enumerate() {
                            button { aria_current: index + 1 == at, onclick: move |_| step(index + 1), "{text}" }
                        }
                    }
                }
                p { class: "hint", {t!("why-chance", side = side_key(mover), chance = chance_for(mover, score))} }
            },
            actions: rsx! {
                Action { icon: icons::BACK, label: t!("back"), onclick: on_close.into_closure() }
                Stepper { current: at, last: reading.moves.len(), on_pick: step }
            },
        }
    }
}
