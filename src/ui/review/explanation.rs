//! An error on the board and in words. The move's card and the walk show the same.

use dioxus::prelude::*;

use super::wording::{chance_for, mark_meaning, mark_name, mark_tone};
use crate::{
    chess::squares_of,
    learn::LevelId,
    review::{
        Mark, Moment,
        why::{Branch, Why},
    },
    text::{Naming, capitalised},
    ui::{
        Route,
        board::Shape,
        explaining::{explained, reason_shapes},
        widgets::Tone,
        words::{san, unit_name},
    },
};

/// How many of the moment's moves are on the board that the words speak of: none for a chance that was missed.
pub fn plies_shown(why: &Why) -> usize {
    usize::from(why.point() != Some(Branch::Best))
}

/// The reason, the better move, and the move played. That is blue, as a last move is, since red is for the threat.
pub fn error_shapes(moment: &Moment, why: &Why) -> Vec<Shape> {
    let (played, mark) = (moment.played.moves.first(), moment.pair().mark());
    let badge = played.zip(mark).map(|(&it, mark)| Shape::Badge {
        square: squares_of(it).1,
        text: mark.glyph(),
        tone: mark_tone(mark),
    });
    let mut shapes = Vec::from_iter(played.map(|&it| Shape::arrow(it, Tone::Info)));
    shapes.extend(why.reason().into_iter().flat_map(reason_shapes));
    shapes.extend(moment.best.moves.first().map(|&it| Shape::arrow(it, Tone::Good)).filter(|it| !shapes.contains(it)));
    shapes.extend(badge);
    shapes
}

/// Who says so. It follows what is said.
pub fn source(name: String) -> Element {
    rsx! { " " span { class: "source", "{name}" } }
}

pub fn mark_chip(mark: Mark) -> Element {
    rsx! { span { class: "chip {mark_tone(mark).class()}", "{mark.glyph()} {mark_name(mark)}" } }
}

/// An inaccuracy that nothing explains gets its numbers alone.
pub fn explanation(moment: &Moment, why: &Why, naming: &Naming) -> Element {
    let (pair, has_reason) = (moment.pair(), why.reason().is_some());
    let (before, after) = (chance_for(pair.mover, pair.best), chance_for(pair.mover, pair.played));
    let id = if before > after { "review-chance-fell" } else { "review-chance-same" };
    rsx! {
        if has_reason || pair.mark() >= Some(Mark::Mistake) {
            p { class: "reason",
                {explained(moment, why, naming, |it| it.headline())}
                {has_reason.then(|| source(t!("player-house")))}
                if let Some(level) = why.reason().and_then(|reason| LevelId::for_reason(reason.fact.kind().name())) {
                    " "
                    a { class: "to-unit", href: Route::Learn(Some(level)).href(), {t!("unit-learn", unit = unit_name(level))} }
                }
            }
        }
        p { class: "hint",
            {pair.mark().map(|mark| format!("{}. ", capitalised(&mark_meaning(mark))))}
            {t!(id, who = naming.who(pair.mover), name = naming.name(pair.mover), before = before, after = after)}
            {source("Stockfish".to_owned())}
        }
    }
}

pub fn better_move(moment: &Moment) -> Option<Element> {
    let better = san(moment.position(), *moment.best.moves.first()?);
    Some(rsx! {
        p { class: "grow", {t!("review-better")} " " b { class: "better", "{better}" } }
    })
}
