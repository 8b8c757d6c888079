//! The method sheet on help while playing. Every figure comes from a constant or from the result file.

use dioxus::prelude::*;
use shakmaty::Role;

use crate::{
    chess::pawn_value,
    house::{
        CAPTURE_PLIES, EQUAL_WITHIN, MAX_CANDIDATES, NODE_CAP, PLIES, SECOND_LOOK_PLIES, THIRD_LOOK_PLIES,
        measured::{BAD_FROM, DECIDED_BEYOND, GOOD_WITHIN, GuardMeasurements, REFEREE_DEPTH},
    },
    motif::MotifKind,
    review::plan::{CONFIRM_LINES, CONFIRM_MILLIS},
    ui::{
        assist::motif_name,
        engine::FallbackNote,
        words::{piece_class, role_name, tenths},
    },
};

fn pawns(centipawns: i32) -> String {
    tenths(centipawns.unsigned_abs() / 10)
}

fn percent(part: u32, whole: u32) -> String {
    t!("per-cent", value = tenths((part * 1000 + whole / 2) / whole.max(1)))
}

fn grouped(count: u32) -> String {
    match count / 1000 {
        0 => count.to_string(),
        thousands => t!("method-thousands", thousands = thousands, rest = format!("{:03}", count % 1000)),
    }
}

fn paragraphs(texts: Vec<String>) -> Element {
    rsx! {
        for text in texts {
            p { "{text}" }
        }
    }
}

pub fn engine() -> Element {
    rsx! {
        {paragraphs(vec![t!("method-house-what"), t!("method-house-search", plies = PLIES, captures = CAPTURE_PLIES)])}
        ul { class: "method-values",
            for role in [Role::Pawn, Role::Knight, Role::Bishop, Role::Rook, Role::Queen] {
                li {
                    span { class: piece_class(role.of(shakmaty::Color::White)), role: "img", aria_label: role_name(role) }
                    "{pawn_value(role)}"
                }
            }
        }
        {paragraphs(vec![t!("method-house-cap", cap = grouped(NODE_CAP)), t!("method-house-strength")])}
    }
}

pub fn guard() -> Element {
    let found = GuardMeasurements::published();
    let deepest = found.material.last().cloned().unwrap_or_default();
    let errors = [
        (found.misses, found.moves, t!("method-guard-misses", pawns = pawns(BAD_FROM))),
        (found.false_alarms, found.warnings, t!("method-guard-false-alarms", pawns = pawns(GOOD_WITHIN))),
    ];
    let rule = vec![
        t!("method-guard-rule", pawns = pawns(EQUAL_WITHIN), plies = SECOND_LOOK_PLIES, longest = THIRD_LOOK_PLIES),
        t!("method-guard-silence", plies = PLIES),
    ];
    let trial = t!(
        "method-guard-trial",
        moves = grouped(found.moves),
        positions = found.positions,
        referee = found.referee,
        depth = REFEREE_DEPTH,
        decided = DECIDED_BEYOND / 100,
    );
    let limits = vec![
        t!("method-guard-passed", share = percent(found.bad_moves_passed, found.bad_moves), pawns = pawns(BAD_FROM)),
        t!(
            "method-guard-material",
            plies = deepest.plies,
            overlooked = percent(deepest.overlooked, found.moves),
            needless = percent(deepest.needless, found.warnings),
        ),
        t!(
            "method-guard-cap",
            silenced = found.silenced,
            moves = grouped(found.moves),
            capped = percent(found.second_looks_capped, found.warnings),
        ),
    ];
    rsx! {
        {paragraphs(rule)}
        h3 { {t!("method-guard-errors")} }
        p { "{trial}" }
        div { class: "method-figures",
            for (part, whole, meaning) in errors {
                p {
                    b { {percent(part, whole)} }
                    span { "{meaning}" }
                    small { {t!("method-count", part = grouped(part), whole = grouped(whole))} }
                }
            }
        }
        {paragraphs(limits)}
    }
}

pub fn candidates() -> Element {
    let found = GuardMeasurements::published();
    paragraphs(vec![
        t!("method-candidates-what", most = MAX_CANDIDATES, pawns = pawns(EQUAL_WITHIN)),
        t!(
            "method-candidates-errors",
            share = percent(found.bad_candidates, found.candidates),
            pawns = pawns(BAD_FROM)
        ),
    ])
}

pub fn best_move() -> Element {
    let what = t!("method-best-move-what", seconds = tenths(CONFIRM_MILLIS / 100), lines = CONFIRM_LINES);
    rsx! {
        {paragraphs(vec![what, t!("method-best-move-strength")])}
        FallbackNote {}
    }
}

pub fn motifs() -> Element {
    let meanings = [
        (MotifKind::Hanging, "method-motif-hanging"),
        (MotifKind::Fork, "method-motif-fork"),
        (MotifKind::BackRank, "method-motif-back-rank"),
        (MotifKind::CastlingLost, "method-motif-castling-lost"),
        (MotifKind::Discovered, "method-motif-discovered"),
        (MotifKind::Pin, "method-motif-pin"),
        (MotifKind::Skewer, "method-motif-skewer"),
    ];
    rsx! {
        p { {t!("method-motifs-what")} }
        dl {
            for (kind, meaning) in meanings {
                dt { {motif_name(kind)} }
                dd { {t!(meaning)} }
            }
        }
    }
}
