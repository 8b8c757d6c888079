//! What the review says of the move on the board.

use dioxus::prelude::*;
use shakmaty::{Color, Position};

use super::{
    explanation::{better_move, explanation, mark_chip, source},
    wording::{chance_for, praise_words},
};
use crate::{
    review::{Moment, Review, why::Why},
    text::Naming,
    ui::widgets::{Scroller, score_chip},
    ui::words::{catalog, ending_reason, numbered, written_line},
};

const SHOWN_PLIES: usize = 6;

fn standing(review: &Review, at: usize, naming: &Naming) -> Element {
    let game = review.game();
    match (game.verdict().filter(|_| at == game.plies()), review.score(at)) {
        (Some(verdict), _) => rsx! { {ending_reason(verdict, game.position(), naming)} },
        (None, Some(score)) => {
            let white = chance_for(Color::White, score);
            let [first, second] = Color::ALL.map(|side| catalog().player(naming, side));
            rsx! {
                {t!("review-chances", first = first, second = second, white = white, black = 100 - white)}
                {source("Stockfish".to_owned())}
            }
        }
        (None, None) => rsx! { {t!("review-unseen")} },
    }
}

/// What the card knows besides the review. Its handlers get the move's number, from 0.
#[derive(Clone, Copy)]
pub struct CardExtras<'a> {
    /// The move, if it was an error.
    pub error: Option<&'a (Moment, Why)>,
    pub naming: &'a Naming,
    /// What the mover had left after the move.
    pub clock_seconds: Option<u32>,
    /// What the game's text, or the player on the analysis board, says of the move.
    pub comment: &'a str,
    pub on_why: EventHandler<usize>,
    pub on_try: EventHandler<usize>,
}

pub fn verdict(
    review: &Review,
    at: usize,
    CardExtras { error, naming, clock_seconds, comment, on_why, on_try }: CardExtras,
) -> Element {
    let (game, ply) = (review.game(), at.saturating_sub(1));
    let (before, played) = (game.position_at(ply), game.move_into(at));
    let judged = played.and(review.judgement(ply));
    let praise = played.and_then(|_| review.praise(ply)).map(praise_words);
    let onward = review.best_line(at).map(|line| written_line(game.position_at(at), &line.moves));
    let had_a_choice = before.legal_moves().len() > 1;
    rsx! {
        div { class: "verdict",
            Scroller {
                div { class: "stack", aria_live: review.is_done().then_some("polite"), aria_atomic: true,
                    div { class: "verdict-head",
                        h2 { {played.map_or_else(|| t!("review-start"), |played| numbered(before, played))} }
                        if let Some(mark) = judged.and_then(|judged| judged.mark) {
                            {mark_chip(mark)}
                            if judged.is_some_and(|judged| judged.is_provisional()) {
                                span { class: "hint", {t!("review-provisional")} }
                            }
                        } else if let Some([name, _]) = &praise {
                            span { class: "chip tone-good", "! {name}" }
                        } else if had_a_choice && judged.is_some_and(|judged| judged.is_first_choice) {
                            span { class: "chip tone-good", {t!("review-first-choice")} }
                        }
                        span { class: "grow" }
                        if let Some(seconds) = clock_seconds {
                            time { class: "hint", title: t!("review-clock"), "{seconds / 60}:{seconds % 60:02}" }
                        }
                        {review.score(at).map(score_chip)}
                    }
                    if let Some((moment, why)) = error {
                        {explanation(moment, why, naming)}
                    } else {
                        if let Some([_, meaning]) = &praise {
                            p { class: "reason", "{meaning}" }
                        }
                        p { class: if praise.is_some() { "hint" }, {standing(review, at, naming)} }
                    }
                }
                if let Some(onward) = onward.filter(|_| error.is_none()) {
                    p { class: "hint", {t!("review-onward", line = onward[..onward.len().min(SHOWN_PLIES)].join(" "))} }
                }
                if !comment.is_empty() {
                    blockquote { "{comment}" }
                }
            }
            if let Some((moment, _)) = error {
                div { class: "row",
                    {better_move(moment)}
                    button { class: "button", onclick: move |_| on_try.call(ply), {t!("review-try")} }
                    button { class: "button primary", onclick: move |_| on_why.call(ply), {t!("why-title")} }
                }
            }
        }
    }
}
