//! «Hvorfor»: Stockfish's two lines to step through, and apart from them the motifs that they bear out.

use std::rc::Rc;

use dioxus::prelude::*;
use shakmaty::{Chess, Color, Move, Position};

use super::{
    explore::Explore,
    wording::{chance_for, mark_tone, score_chip},
};
use crate::{
    chess::{Game, Verdict},
    review::{
        Moment,
        why::{LineOutcome, Reading, Why},
    },
    ui::{
        assist::{men_in_words, motif_sentence, motif_shapes},
        board::{Board, Shape, Shown},
        navigation::use_layer,
        widgets::{Action, BoardLayout, Choice, IconButton, Stepper, Tone, icons},
        words::{ending_reason, numbered, san, side_key, side_name, written_line},
    },
};

fn outcome_sentence(why: &Why, of_best: bool, mover: Color) -> String {
    let gainer = side_name(if of_best { mover } else { !mover });
    match if of_best { &why.best.outcome } else { &why.played.outcome } {
        Some(LineOutcome::Mate(moves)) => t!("why-mate", side = gainer, moves = *moves),
        Some(LineOutcome::Draw(ending)) => t!("why-draw", reason = ending_reason(Verdict::draw(*ending))),
        Some(LineOutcome::Promotion) => t!("why-promotion", side = gainer),
        Some(LineOutcome::Material { taken, given, is_given_up }) => {
            let id = match (of_best, given.is_empty()) {
                (true, true) => "why-takes",
                (true, false) => "why-takes-for",
                (false, true) => "why-loses",
                (false, false) if *is_given_up => "why-gives-up",
                (false, false) => "why-loses-for",
            };
            t!(id, side = side_name(mover), taken = men_in_words(taken), given = men_in_words(given))
        }
        None if of_best && why.played.outcome.is_some() => t!("why-avoids"),
        None if of_best => t!("why-prefers"),
        None if why.best.outcome.is_some() => t!("why-misses"),
        None if !why.played.motifs.is_empty() => t!("why-worse"),
        None => t!("why-nothing-simple"),
    }
}

/// Where a line opens: on the motif that explains it, or else on its first move.
fn opening_ply(reading: &Reading) -> usize {
    reading.motifs.first().map_or(1, |found| found.plies)
}

#[component]
pub fn WhyView(moment: Rc<Moment>, orientation: Color, on_close: EventHandler) -> Element {
    use_layer(on_close);
    let why = Why::of(&moment);
    let openings = [&why.played, &why.best].map(opening_ply);
    let mut shows_best = use_signal(|| why.is_a_missed_chance());
    let mut position = use_signal(|| openings[usize::from(why.is_a_missed_chance())]);
    let mut explored = use_signal(|| None::<Game>);
    let step = use_callback(move |at: usize| position.set(at));
    if let Some(game) = explored() {
        return rsx! { Explore { game, orientation, on_close: move |()| explored.set(None) } };
    }

    let (of_best, at) = (shows_best(), position());
    let (reading, score) = if of_best { (&why.best, moment.best.score) } else { (&why.played, moment.played.score) };
    let (from, mover, mark) = (moment.position(), moment.position().turn(), moment.pair().mark());
    let mut game = moment.game.clone();
    let played_out = reading.moves.iter().take(at).take_while(|&&next| game.play(next).is_ok()).count();

    let seen = reading.motifs.iter().filter(|found| found.plies == at);
    let mut shapes: Vec<Shape> = seen.flat_map(|found| motif_shapes(&found.motif)).collect();
    if let Some(&next) = reading.moves.get(played_out).filter(|_| shapes.is_empty()) {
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
        let mut game = game.clone();
        if next == Some(tried) {
            step(at + 1);
        } else if game.play(tried).is_ok() {
            explored.set(Some(game));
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
                section { aria_label: "Stockfish",
                    p { aria_live: "polite",
                        span { class: "source", "Stockfish " }
                        {outcome_sentence(&why, of_best, mover)}
                    }
                    div { class: "why-line",
                        {score_chip(score)}
                        for (index, text) in written.iter().enumerate() {
                            button { aria_current: index + 1 == at, onclick: move |_| step(index + 1), "{text}" }
                        }
                    }
                }
                if !reading.motifs.is_empty() {
                    section { aria_label: t!("player-house"),
                        for (index, (plies, motif)) in reading.motifs.iter().map(|it| (it.plies, &it.motif)).enumerate() {
                            button { class: "why-motif", aria_current: plies == at, onclick: move |_| step(plies),
                                if index == 0 {
                                    span { class: "source", {t!("player-house")} " " }
                                }
                                {motif_sentence(motif)}
                                if let Some(after) = written.get(plies.wrapping_sub(1)).filter(|_| plies > 1) {
                                    span { class: "muted", " " {t!("why-after", written = after.as_str())} }
                                }
                            }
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
