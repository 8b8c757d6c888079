//! What the review says of the move on the board.

use dioxus::prelude::*;
use shakmaty::{Color, Position};

use super::wording::{chance_for, mark_name, mark_tone};
use crate::{
    review::{Judgement, Praise, Review, why::Why},
    text::addressed,
    ui::explaining::explained,
    ui::widgets::{Scroller, score_chip},
    ui::words::{ending_reason, numbered, san, written_line},
};

const SHOWN_PLIES: usize = 6;

fn sentence(review: &Review, at: usize, judged: Option<Judgement>, reader: Option<Color>) -> String {
    let game = review.game();
    match judged {
        Some(Judgement { mark: Some(_), pair, .. }) => {
            let (before, after) = (chance_for(pair.mover, pair.best), chance_for(pair.mover, pair.played));
            let id = if before > after { "review-chance-fell" } else { "review-chance-same" };
            t!(id, who = addressed(pair.mover, reader), before = before, after = after)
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

const fn praise_messages(praise: Praise) -> (&'static str, &'static str) {
    match praise {
        Praise::Sacrifice => ("praise-sacrifice", "praise-sacrifice-why"),
        Praise::Punished => ("praise-punished", "praise-punished-why"),
        Praise::OnlyMove => ("praise-only-move", "praise-only-move-why"),
        Praise::Mate => ("praise-mate", "praise-mate-why"),
        Praise::WonQueen => ("praise-won-queen", "praise-won-queen-why"),
    }
}

/// What the card knows besides the review. Its handlers get the move's number, from 0.
#[derive(Clone, Copy)]
pub struct CardExtras<'a> {
    /// The side that is «du».
    pub reader: Option<Color>,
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
    CardExtras { reader, clock_seconds, comment, on_why, on_try }: CardExtras,
) -> Element {
    let (game, ply) = (review.game(), at.saturating_sub(1));
    let (before, played) = (game.position_at(ply), game.move_into(at));
    let judged = played.and(review.judgement(ply));
    let (mark, moment) = (judged.and_then(|judged| judged.mark), played.and_then(|_| review.moment(ply)));
    let praise = played.and_then(|_| review.praise(ply)).map(praise_messages);
    let why = moment.as_ref().map(Why::of);
    let headline =
        moment.as_ref().zip(why.as_ref()).map(|(moment, why)| explained(moment, why, reader, |it| it.headline()));
    let reason = headline.or(praise.map(|(_, why)| t!(why)));
    let has_reason = why.is_some_and(|why| why.cause().is_some());
    let onward = review.best_line(at).map(|line| written_line(game.position_at(at), &line.moves));
    let better = moment.as_ref().and_then(|moment| moment.best.moves.first());
    let had_a_choice = before.legal_moves().len() > 1;
    rsx! {
        div { class: "verdict",
            Scroller {
                div { class: "stack", aria_live: review.is_done().then_some("polite"), aria_atomic: true,
                    div { class: "verdict-head",
                        h2 { {played.map_or_else(|| t!("review-start"), |played| numbered(before, played))} }
                        if let Some(mark) = mark {
                            span { class: "chip {mark_tone(mark).class()}", "{mark.glyph()} {mark_name(mark)}" }
                            if judged.is_some_and(|judged| judged.is_provisional()) {
                                span { class: "hint", {t!("review-provisional")} }
                            }
                        } else if let Some((name, _)) = praise {
                            span { class: "chip tone-good", "! " {t!(name)} }
                        } else if had_a_choice && judged.is_some_and(|judged| judged.is_first_choice) {
                            span { class: "chip tone-good", {t!("review-first-choice")} }
                        }
                        span { class: "grow" }
                        if let Some(seconds) = clock_seconds {
                            time { class: "hint", title: t!("review-clock"), "{seconds / 60}:{seconds % 60:02}" }
                        }
                        {review.score(at).map(score_chip)}
                    }
                    if let Some(reason) = &reason {
                        p { class: "reason", "{reason}" }
                    }
                    p { class: if reason.is_some() { "hint" },
                        {sentence(review, at, judged, reader)}
                        if has_reason {
                            " "
                            {t!("why-sources")}
                        }
                    }
                }
                if let Some(onward) = onward.filter(|_| better.is_none()) {
                    p { class: "hint", {t!("review-onward", line = onward[..onward.len().min(SHOWN_PLIES)].join(" "))} }
                }
                if !comment.is_empty() {
                    blockquote { "{comment}" }
                }
            }
            if let Some(&better) = better {
                div { class: "row",
                    p { class: "grow",
                        {t!("review-better")}
                        " "
                        b { class: "better", {san(before, better)} }
                    }
                    button { class: "button", onclick: move |_| on_try.call(ply), {t!("review-try")} }
                    button { class: "button primary", onclick: move |_| on_why.call(ply), {t!("why-title")} }
                }
            }
        }
    }
}
