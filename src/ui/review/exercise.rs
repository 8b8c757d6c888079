//! A round of positions in which to find a better move than the one played.

use std::rc::Rc;

use dioxus::prelude::*;
use shakmaty::{Move, Position};

use super::why::WhyView;
use crate::{
    chess::squares_of,
    review::{Moment, Try},
    services::{engine::engine, library::library},
    uci::EngineError,
    ui::{
        Route,
        board::{Board, Shape, Shown},
        engine::EngineGate,
        hooks::KeepAwake,
        widgets::{BoardLayout, Empty, IconButton, Notice, Page, Tone, icons},
        words::{InWords, numbered, san, side_key, side_name},
    },
};

/// `children` are the ways on from the end of the round.
#[component]
pub fn Round(
    title: String,
    moments: Vec<Moment>,
    back: Route,
    on_remove: Option<EventHandler<Moment>>,
    children: Element,
) -> Element {
    let mut index = use_signal(|| 0);
    let mut unaided = use_signal(|| 0_usize);
    let total = moments.len();
    let Some(moment) = moments.get(index()).cloned().map(Rc::new) else {
        return rsx! {
            Page { title, back,
                Empty {
                    icon: icons::STAR,
                    title: t!("exercise-finished"),
                    text: t!("exercise-tally", unaided = unaided(), total = total),
                    {children}
                }
            }
        };
    };
    let remove = on_remove.map(|on_remove| {
        let moment = moment.clone();
        let onclick = move |()| {
            on_remove.call(Moment::clone(&moment));
            index += 1;
        };
        rsx! { IconButton { icon: icons::TRASH, label: t!("practice-remove"), onclick } }
    });
    rsx! {
        KeepAwake {}
        // A list of one, so that the key gives each position a fresh start.
        for number in [index() + 1] {
            Exercise {
                key: "{number}",
                title: title.clone(),
                counter: t!("exercise-counter", number = number, total = total),
                moment: moment.clone(),
                back: back.clone(),
                menu: remove.clone(),
                on_next: move |was_unaided| {
                    unaided += usize::from(was_unaided);
                    index += 1;
                },
            }
        }
    }
}

#[derive(Clone, Copy, PartialEq)]
enum TryState {
    Checking(Move),
    Judged(Move, Try),
    Unchecked(EngineError),
}

#[derive(Clone, Copy, PartialEq)]
enum Hint {
    None,
    Piece,
    Move,
}

const fn try_message(verdict: Try) -> &'static str {
    match verdict {
        Try::Mates => "exercise-mates",
        Try::Best => "exercise-best",
        Try::GoodEnough => "exercise-good-enough",
        Try::Better => "exercise-better",
        Try::NoBetter => "exercise-no-better",
        Try::SameAsGame => "exercise-same",
    }
}

#[component]
fn Exercise(
    title: String,
    counter: String,
    moment: Rc<Moment>,
    back: Route,
    #[props(!optional)] menu: Option<Element>,
    /// With whether the move was found at the first try and without a hint.
    on_next: EventHandler<bool>,
) -> Element {
    let (engine, library) = (engine(), library());
    let own = use_hook(|| CopyValue::new(moment.clone()));
    let mut attempt = use_signal(|| None);
    let mut hint = use_signal(|| Hint::None);
    let mut asks_why = use_signal(|| false);
    // The first try or hint decides how soon practice brings the position back.
    let mut first_answer = use_signal(|| None);
    let mut answer = move |was_right: bool| {
        if first_answer.peek().is_none() {
            first_answer.set(Some(was_right));
            library.answer_card(Moment::clone(&own.peek()), was_right);
        }
    };
    let on_move = move |tried: Move| async move {
        attempt.set(Some(TryState::Checking(tried)));
        let known = own.peek().judge(tried);
        let verdict = match known {
            Ok(verdict) => Ok(verdict),
            Err(job) => engine.search(*job).await.and_then(|answer| {
                answer.lines.first().map(|line| own.peek().judge_score(line.score)).ok_or(EngineError::Failed)
            }),
        };
        attempt.set(Some(verdict.map_or_else(TryState::Unchecked, |verdict| TryState::Judged(tried, verdict))));
        if let Ok(verdict) = verdict {
            answer(verdict.is_right());
        }
    };
    let (from, mover) = (moment.position(), moment.position().turn());
    let Some((&played, &best)) = moment.played.moves.first().zip(moment.best.moves.first()) else { return rsx! {} };
    if asks_why() {
        return rsx! { WhyView { moment: moment.clone(), orientation: mover, on_close: move |()| asks_why.set(false) } };
    }

    let is_solved = matches!(attempt(), Some(TryState::Judged(_, verdict)) if verdict.is_right());
    // A wrong try is taken back at once.
    let standing = match attempt() {
        Some(TryState::Checking(tried)) => Some(tried),
        Some(TryState::Judged(tried, _)) if is_solved => Some(tried),
        _ => None,
    };
    let mut game = moment.game.clone();
    let shapes = match (standing.filter(|&tried| game.play(tried).is_ok()), hint()) {
        (Some(tried), _) if is_solved => {
            vec![Shape::Badge { square: squares_of(tried).1, text: "✓", tone: Tone::Good }]
        }
        (Some(_), _) => Vec::new(),
        (None, Hint::None) => vec![Shape::arrow(played, Tone::Bad)],
        (None, Hint::Piece) => vec![Shape::Ring { square: squares_of(best).0, tone: Tone::Good }],
        (None, Hint::Move) => vec![Shape::arrow(best, Tone::Good)],
    };
    let (tone, message) = match (attempt(), hint()) {
        (Some(TryState::Checking(_)), _) => (Tone::Info, t!("exercise-checking")),
        (Some(TryState::Unchecked(EngineError::Missing)), _) => (Tone::Warn, t!("exercise-needs-engine")),
        (Some(TryState::Unchecked(error)), _) => (Tone::Bad, error.in_words()),
        (Some(TryState::Judged(tried, verdict)), _) => {
            let text = t!(try_message(verdict), tried = san(from, tried), best = san(from, best));
            (if is_solved { Tone::Good } else { Tone::Warn }, text)
        }
        (None, Hint::None) => (Tone::Info, t!("exercise-task", played = numbered(from, played))),
        (None, Hint::Piece) => (Tone::Info, t!("exercise-hint-piece", square = squares_of(best).0.to_string())),
        (None, Hint::Move) => (Tone::Info, t!("exercise-hint-move", best = san(from, best))),
    };
    let is_revealed = is_solved || hint() == Hint::Move;
    let help = move |_| {
        if is_revealed {
            return asks_why.set(true);
        }
        answer(false);
        attempt.set(None);
        hint.set(if hint() == Hint::None { Hint::Piece } else { Hint::Move });
    };
    let next = move |_| on_next.call(first_answer() == Some(true));
    rsx! {
        BoardLayout {
            title,
            back,
            class: "review exercise",
            menu,
            board: rsx! {
                Board {
                    shown: Shown::of(&game, game.plies()),
                    orientation: mover,
                    mover: standing.is_none().then_some(mover),
                    shapes,
                    on_move,
                }
            },
            panel: rsx! {
                div { class: "verdict-head",
                    span { class: "side-dot {side_key(mover)}" }
                    h2 { class: "grow", {t!("exercise-to-move", side = side_name(mover))} }
                    span { class: "chip", "{counter}" }
                }
                Notice { tone, "{message}" }
                if attempt() == Some(TryState::Unchecked(EngineError::Missing)) {
                    EngineGate { compact: true }
                }
            },
            actions: rsx! {
                button { class: "button", disabled: standing.is_some() && !is_solved,
                    onclick: help,
                    {t!(if is_revealed { "why-title" } else if hint() == Hint::None { "exercise-hint" } else { "exercise-show" })}
                }
                button { class: "button", class: if is_solved { "primary" }, onclick: next,
                    {t!(if is_solved { "exercise-next" } else { "exercise-skip" })}
                }
            },
        }
    }
}
