//! The method sheet on the review. Every figure comes from a constant or from the result file.

use crate::{
    chess::Score,
    review::{
        CHANCE_CLAMP_CP, DECIDED_CP, Mark, ONLY_MOVE_GAP, TRY_MARGIN,
        measured::{Measured, MeasuredReasons},
        plan::{CONFIRM_LINES, CONFIRM_MILLIS, REVISIT_MILLIS, SCAN_MILLIS, SKETCH_NODES, SUSPECT_LOSS},
        practice::{INTERVAL_DAYS, RETRY_MINUTES},
        why::SHORT_MATE,
        win_chance,
    },
    ui::{review::mark_name, words::tenths},
};
use dioxus::prelude::*;

#[component]
pub fn Section() -> Element {
    let chance = |cp| win_chance(Score::Cp(cp)).round() as u32;
    let [first_days, second_days, .., last_days] = INTERVAL_DAYS;
    rsx! {
        p { {t!("method-review-stages")} }
        ol {
            li { {t!("method-review-sketch", thousands = SKETCH_NODES / 1_000)} }
            li { {t!("method-review-scan", revisit = REVISIT_MILLIS, millis = SCAN_MILLIS)} }
            li {
                {t!("method-review-confirm", loss = tenths((SUSPECT_LOSS * 10.0) as u32), seconds = tenths(CONFIRM_MILLIS / 100), lines = CONFIRM_LINES)}
            }
        }
        p { {t!("method-review-quick")} }
        h3 { {t!("method-review-curve")} }
        p { {t!("method-review-chance", one = chance(100), three = chance(300), ceiling = CHANCE_CLAMP_CP / 100)} }
        p { {t!("method-review-borrowed")} }
        h3 { {t!("method-review-marks")} }
        ul {
            for mark in Mark::ALL {
                li { {t!("method-review-mark", mark = mark_name(mark), glyph = mark.glyph(), points = mark.threshold() as u32)} }
            }
        }
        p { {t!("method-review-exceptions", decided = DECIDED_CP / 100)} }
        p { {t!("method-review-accuracy")} }
        {Measured::published().map(agreement)}
        h3 { {t!("method-review-learning")} }
        p { {t!("method-review-why", mate = SHORT_MATE)} }
        {MeasuredReasons::published().map(reasons)}
        p { {t!("method-review-praise", gap = ONLY_MOVE_GAP as u32)} }
        p {
            {t!("method-review-practice", margin = TRY_MARGIN as u32, first = first_days, second = second_days, last = last_days, minutes = RETRY_MINUTES)}
        }
    }
}

fn reasons(MeasuredReasons { games, blunders, mistakes, .. }: MeasuredReasons) -> Element {
    let text = t!(
        "method-review-reasons",
        games = games,
        blunders = blunders.of,
        named_blunders = blunders.count,
        mistakes = mistakes.of,
        named_mistakes = mistakes.count
    );
    rsx! {
        p { "{text}" }
    }
}

fn agreement(measured: Measured) -> Element {
    let percent = |f1: f64| (f1 * 100.0).round() as u32;
    let text = t!(
        "method-review-agreement",
        games = measured.games,
        sketch = percent(measured.sketch.f1),
        finished = percent(measured.finished.f1),
        found = measured.finished.blunders_found,
        blunders = measured.blunders,
    );
    rsx! {
        p { "{text}" }
    }
}
