//! The game at a glance, and how far its review has come.

use dioxus::prelude::*;
use shakmaty::Color;

use super::{
    story::told,
    wording::{chance_for, mark_name, mark_shapes, mark_tone},
};
use crate::{
    chess::opening,
    library::{GameId, GameRecord},
    link::MethodPart,
    review::{Mark, Review, Stage},
    services::reviews::Reviews,
    text::{addressed, capitalised},
    ui::{
        Route,
        board::{Diagram, Shown},
        engine::{EngineGate, FallbackNote},
        widgets::{Notice, Progress, Tone},
        words::{InWords, numbered, opening_name, player_name, side_key, side_name},
    },
};

/// The stage and progress of a review that is not done, with a way to stop it or go on.
pub fn running(reviews: Reviews, id: GameId, review: &Review) -> Element {
    let Some(search) = review.next_search() else { return rsx! {} };
    let is_running = reviews.is_running(id);
    let label = t!(match search.stage {
        _ if !is_running => "review-stopped",
        Stage::Sketch => "review-sketching",
        Stage::Scan => "review-scanning",
        Stage::Confirm => "review-confirming",
    });
    let toggle = move |_| if is_running { reviews.cancel(&[id]) } else { reviews.start(id) };
    rsx! {
        if let Some(error) = reviews.failure() {
            Notice { tone: Tone::Bad, {error.in_words()} }
        }
        EngineGate { compact: true,
            div { class: "review-running",
                div { class: "grow",
                    p { class: "hint", role: "status", "{label}" }
                    Progress { label: t!("review-title"), done: (review.progress() * 100.0) as u64, total: 100 }
                }
                button { class: "button quiet", onclick: toggle,
                    {t!(if is_running { "review-stop" } else { "review-resume" })}
                }
            }
        }
    }
}

pub fn summary(record: &GameRecord, review: &Review, orientation: Color, on_pick: EventHandler<usize>) -> Element {
    let (sheet, accuracy, is_done) = (&record.sheet, review.accuracy(), review.is_done());
    let moments = review.decisive_plies();
    rsx! {
        div { class: "review-summary", class: if !is_done { "provisional" },
            {story(record, review)}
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
                            }
                            for count in Color::ALL.map(|side| review.count(side, mark)) {
                                td { class: if count > 0 { "some" }, "{count}" }
                            }
                        }
                    }
                }
            }
            if !moments.is_empty() {
                h2 { {t!("review-moments")} }
                div { class: "moments",
                    for ply in moments {
                        {moment_card(review, ply, orientation, sheet.own_side, on_pick)}
                    }
                }
            } else if is_done {
                Notice { tone: Tone::Info, {t!("review-no-moments")} }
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

fn story(record: &GameRecord, review: &Review) -> Option<Element> {
    let (reader, verdict) = (record.sheet.own_side, record.sheet.verdict.filter(|_| !record.is_cut_short()));
    let side = reader.or(verdict.and_then(|it| Some(!it.winner?))).unwrap_or(Color::White);
    let (sentence, seen) = told(&review.story(side, verdict)?, review.game(), verdict, reader);
    Some(rsx! {
        p { class: "card story", b { "{sentence}" } " " {seen.join(" ")} }
    })
}

fn moment_card(
    review: &Review,
    ply: usize,
    orientation: Color,
    reader: Option<Color>,
    on_pick: EventHandler<usize>,
) -> Option<Element> {
    let (game, judged) = (review.game(), review.judgement(ply)?);
    let (mark, pair) = (judged.mark?, judged.pair);
    let written = numbered(game.position_at(ply), game.move_into(ply + 1)?);
    let fall =
        t!("review-fall", before = chance_for(pair.mover, pair.best), after = chance_for(pair.mover, pair.played));
    let who = addressed(pair.mover, reader);
    let shapes = mark_shapes(review, ply + 1)?;
    Some(rsx! {
        button { class: "card {mark_tone(mark).class()}", onclick: move |_| on_pick.call(ply + 1),
            Diagram { shown: Shown::of(game, ply + 1), orientation, label: mark_name(mark), shapes }
            span { class: "whose", {capitalised(&t!("review-whose-move", who = who))} }
            b { "{written}{mark.glyph()}" }
            span { class: "hint", {t!("review-whose-chance", who = who)} }
            span { class: "hint", "{fall}" }
        }
    })
}
