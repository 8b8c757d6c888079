//! What the review says of the move on the board.

use dioxus::prelude::*;
use shakmaty::{Color, Position};

use super::wording::{chance_for, mark_name, mark_tone, score_chip};
use crate::{
    review::{Judgement, Review},
    ui::words::{ending_reason, numbered, san, side_key, written_line},
};

const SHOWN_PLIES: usize = 6;

fn sentence(review: &Review, at: usize, judged: Option<Judgement>) -> String {
    let game = review.game();
    match judged {
        Some(Judgement { mark: Some(_), pair, .. }) => {
            let (before, after) = (chance_for(pair.mover, pair.best), chance_for(pair.mover, pair.played));
            let id = if before > after { "review-chance-fell" } else { "review-chance-same" };
            t!(id, side = side_key(pair.mover), before = before, after = after)
        }
        _ => match (game.verdict().filter(|_| at == game.plies()), review.score(at)) {
            (Some(verdict), _) => ending_reason(verdict),
            (None, Some(score)) => {
                let white = chance_for(Color::White, score);
                t!("review-chances", white = white, black = 100 - white)
            }
            (None, None) => t!("review-unseen"),
        },
    }
}

/// `on_why` gets the move's number, from 0.
pub fn verdict(review: &Review, at: usize, on_why: EventHandler<usize>) -> Element {
    let (game, ply) = (review.game(), at.saturating_sub(1));
    let (before, played) = (game.position_at(ply), game.move_into(at));
    let judged = played.and(review.judgement(ply));
    let mark = judged.and_then(|judged| judged.mark);
    let better = mark.and(review.better_line(ply)).and_then(|line| line.moves.first());
    let onward = review.best_line(at).map(|line| written_line(game.position_at(at), &line.moves));
    let had_a_choice = before.legal_moves().len() > 1;
    rsx! {
        div { class: "verdict",
            div { class: "stack", aria_live: review.is_done().then_some("polite"), aria_atomic: true,
                div { class: "verdict-head",
                    h2 { {played.map_or_else(|| t!("review-start"), |played| numbered(before, played))} }
                    if let Some(mark) = mark {
                        span { class: "chip {mark_tone(mark).class()}", "{mark.glyph()} {mark_name(mark)}" }
                        if judged.is_some_and(|judged| judged.is_provisional()) {
                            span { class: "hint", {t!("review-provisional")} }
                        }
                    } else if had_a_choice && judged.is_some_and(|judged| judged.is_first_choice) {
                        span { class: "chip tone-good", {t!("review-first-choice")} }
                    }
                    {review.score(at).map(score_chip)}
                }
                p { {sentence(review, at, judged)} }
            }
            if let Some(&better) = better {
                div { class: "row",
                    p { class: "grow",
                        {t!("review-better")}
                        " "
                        b { class: "better", {san(before, better)} }
                    }
                    button { class: "button primary", onclick: move |_| on_why.call(ply), {t!("why-title")} }
                }
            } else if let Some(onward) = onward {
                p { class: "hint", {t!("review-onward", line = onward[..onward.len().min(SHOWN_PLIES)].join(" "))} }
            }
        }
    }
}
