//! The game at a glance: its story, the key moments, what was done well, and then the numbers.

use std::rc::Rc;

use dioxus::prelude::*;
use shakmaty::Color;

use super::{
    curve::curve,
    story::told,
    wording::{chance_for, mark_meaning, mark_name, mark_tone, move_label, praise_words},
};
use crate::{
    chess::{Verdict, opening},
    library::GameRecord,
    link::MethodPart,
    review::{Mark, Praise, Review, Story, why::Why},
    text::{Naming, capitalised},
    ui::{
        Route,
        board::{Diagram, Shape, Shown},
        engine::FallbackNote,
        explaining::reason_name,
        openings::RepertoireNote,
        widgets::{Choice, Tone},
        words::{catalog, naming, numbered, opening_name, player_name, side_key, side_name},
    },
};

/// What the summary knows besides the review.
#[derive(Clone, Copy)]
pub struct SummaryExtras<'a> {
    /// `None` during the sketch.
    pub story: Option<&'a Story>,
    /// The key moments whose answers the reader has seen.
    pub answered: &'a [usize],
    pub on_side: EventHandler<Color>,
    /// It gets a position.
    pub on_pick: EventHandler<usize>,
    /// It gets a place among the key moments.
    pub on_walk: EventHandler<usize>,
}

/// `verdict` is the one that the moves lead to.
pub fn summary(record: &GameRecord, verdict: Option<Verdict>, review: &Rc<Review>, extras: SummaryExtras) -> Element {
    let own_side = record.sheet.own_side;
    let naming = naming(&record.sheet, own_side);
    let has_mistakes = |side| review.count(side, Mark::Mistake) + review.count(side, Mark::Blunder) > 0;
    rsx! {
        div { class: "review-summary", class: if !review.is_done() { "provisional" },
            if let Some(story) = extras.story {
                if own_side.is_none() {
                    Choice {
                        label: t!("story-side"),
                        options: Color::ALL.map(|side| catalog().player(&naming, side)).map(|it| capitalised(&it)).to_vec(),
                        selected: usize::from(story.side.is_black()),
                        onchange: move |index| extras.on_side.call(Color::from_white(index == 0)),
                    }
                }
                {told_story(story, review, verdict, &naming, extras)}
            }
            {curve(review, None, extras.on_pick)}
            {table(record, review)}
            if let Some(side) = own_side {
                RepertoireNote { game: record.sheet.game.clone(), side }
            }
            if own_side.map_or_else(|| Color::ALL.into_iter().any(has_mistakes), has_mistakes) {
                a { class: "button", href: Route::Retry(record.id).href(), {t!("retry-title")} }
            }
            p { class: "hint",
                {t!("review-source")}
                " "
                a { href: Route::Method(Some(MethodPart::Review)).href(), {t!("method-title")} }
            }
            FallbackNote {}
        }
    }
}

/// A winner hears first what went well.
fn told_story(
    story: &Story,
    review: &Review,
    verdict: Option<Verdict>,
    naming: &Naming,
    extras: SummaryExtras,
) -> Element {
    let (sentence, seen) = told(story, review.game(), verdict, naming);
    let has_won = verdict.is_some_and(|verdict| verdict.winner == Some(story.side));
    let well_done = story.well_done.and_then(|(ply, praise)| praise_card(review, story.side, ply, praise, extras));
    let (first, last) = if has_won { (well_done, None) } else { (None, well_done) };
    rsx! {
        div { class: "story",
            h2 { "{sentence}" }
            if !seen.is_empty() {
                p { {seen.join(" ")} }
            }
        }
        {first}
        if !story.moments.is_empty() {
            h2 {
                {t!("review-moments")}
                if !review.is_done() {
                    " "
                    span { class: "hint", {t!("review-provisional")} }
                }
            }
            div { class: "moments",
                for (place, &ply) in story.moments.iter().enumerate() {
                    {moment_card(review, place, ply, extras)}
                }
            }
        }
        {last}
    }
}

/// It shows the position alone until the reader has seen the answer.
fn moment_card(review: &Review, place: usize, ply: usize, extras: SummaryExtras) -> Option<Element> {
    let (game, moment) = (review.game(), review.error(ply)?);
    let (pair, played) = (moment.pair(), game.move_into(ply + 1)?);
    let (before, after) = (chance_for(pair.mover, pair.best), chance_for(pair.mover, pair.played));
    let tone = pair.mark().map_or(Tone::Warn, mark_tone);
    let is_answered = extras.answered.contains(&ply);
    let cause = is_answered.then(|| Why::of(&moment).cause()).flatten();
    let shapes = Vec::from_iter(is_answered.then(|| Shape::arrow(played, tone)));
    Some(rsx! {
        button { class: "card {tone.class()}", onclick: move |_| extras.on_walk.call(place),
            div { aria_hidden: true,
                Diagram { shown: Shown::of(game, ply), orientation: pair.mover, label: "", shapes }
            }
            span {
                if is_answered {
                    b { {numbered(moment.position(), played)} {pair.mark().map(Mark::glyph)} }
                } else {
                    b { {move_label(moment.position())} }
                }
                span { class: "hint", {cause.map_or_else(|| t!("review-fall", before = before, after = after), reason_name)} }
            }
        }
    })
}

fn praise_card(review: &Review, side: Color, ply: usize, praise: Praise, extras: SummaryExtras) -> Option<Element> {
    let (game, [name, meaning]) = (review.game(), praise_words(praise));
    let played = game.move_into(ply + 1)?;
    let (shown, shapes) = (Shown::of(game, ply + 1), vec![Shape::arrow(played, Tone::Good)]);
    Some(rsx! {
        button { class: "card well-done tone-good", onclick: move |_| extras.on_pick.call(ply + 1),
            div { aria_hidden: true, Diagram { shown, orientation: side, label: "", shapes } }
            span {
                b { {t!("story-well-done", written = numbered(game.position_at(ply), played))} }
                span { "{name}. {meaning}" }
            }
        }
    })
}

fn table(record: &GameRecord, review: &Review) -> Element {
    let (sheet, accuracy) = (&record.sheet, review.accuracy());
    rsx! {
        section { class: "card",
            table {
                if let Some(name) = opening::name(&sheet.game) {
                    caption { {opening_name(name)} }
                }
                tr {
                    td { {sheet.verdict.map(|verdict| verdict.result().replace("1/2", "½").replace('-', "–"))} }
                    for side in Color::ALL {
                        th { scope: "col",
                            span { class: "side-dot {side_key(side)}", role: "img", aria_label: side_name(side) }
                            {player_name(&sheet.players[side], side, sheet.own_side)}
                        }
                    }
                }
                tr { class: "accuracy",
                    th { scope: "row", {t!("review-accuracy")} }
                    for side in Color::ALL {
                        td { {accuracy[side].map_or("–".to_owned(), |it| t!("per-cent", value = it.round() as u32))} }
                    }
                }
                for mark in Mark::ALL {
                    tr { class: mark_tone(mark).class(),
                        th { scope: "row",
                            span { class: "chip", aria_hidden: true, {mark.glyph()} }
                            {mark_name(mark)}
                            " "
                            small { {mark_meaning(mark)} }
                        }
                        for count in Color::ALL.map(|side| review.count(side, mark)) {
                            td { class: if count > 0 { "some" }, "{count}" }
                        }
                    }
                }
            }
        }
    }
}
