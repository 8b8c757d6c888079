//! One position in which to find a better move than the one played.

use std::rc::Rc;

use dioxus::prelude::*;
use shakmaty::{Move, Position};

use super::{
    explaining::{explained, fact_shapes},
    why::WhyView,
};
use crate::{
    chess::{Tail, squares_of},
    review::{
        Judged, Moment, Try,
        why::{Branch, Why},
    },
    services::{engine::engine, library::library},
    uci::EngineError,
    ui::{
        Route,
        board::{Board, Shape, Shown},
        engine::EngineGate,
        navigation::use_layer,
        widgets::{BoardLayout, Icon, IconButton, Notice, Tone, icons},
        words::{InWords, numbered, san, side_key, side_name},
    },
};

/// One position, as a side trip from a review.
#[component]
pub fn TryOnce(moment: Rc<Moment>, on_close: EventHandler) -> Element {
    use_layer(on_close);
    rsx! {
        Exercise {
            title: t!("retry-title"),
            counter: None,
            moment,
            back: Route::Games,
            menu: Some(rsx! { IconButton { icon: icons::CLOSE, label: t!("close"), onclick: on_close.into_closure() } }),
            on_next: move |_| on_close.call(()),
        }
    }
}

/// Why a wrong try fails, with the moves that lead to where it shows.
struct Refutation {
    text: String,
    moves: Vec<Move>,
    shapes: Vec<Shape>,
}

impl Refutation {
    /// `None` where the line shows no harm. What the try misses is not told, since that is the answer.
    fn of(moment: &Moment) -> Option<Refutation> {
        let why = Why::of(moment);
        why.played.outcome.as_ref()?;
        let reason = why.played.reasons.first().filter(|reason| reason.plies > 0);
        let moves = why.played.moves[..reason.map_or(why.played.moves.len(), |reason| reason.plies)].to_vec();
        Some(Refutation {
            text: explained(moment, &why, Some(moment.position().turn()), |explainer| explainer.text(Branch::Played)),
            moves,
            shapes: reason.map(|reason| fact_shapes(&reason.fact)).unwrap_or_default(),
        })
    }
}

async fn judge(moment: &Moment, tried: Move) -> Result<Judged, EngineError> {
    let mut answers = Vec::new();
    loop {
        match moment.judge(tried, &answers) {
            Ok(judged) => return Ok(judged),
            Err(job) => answers.push(engine().search(*job).await?.lines.into_iter().next().ok_or(EngineError::Failed)?),
        }
    }
}

#[derive(Clone, PartialEq)]
enum TryState {
    Checking(Move),
    Judged(Move, Rc<Judged>),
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
        Try::GivesAway => "exercise-gives-away",
        Try::NoBetter => "exercise-no-better",
        Try::SameAsGame => "exercise-same",
    }
}

#[component]
pub fn Exercise(
    title: String,
    /// The place in a round. Outside one, the better move has been on show, so practice does not count the answer.
    #[props(!optional)]
    counter: Option<String>,
    moment: Rc<Moment>,
    back: Route,
    #[props(!optional)] menu: Option<Element>,
    /// With whether the move was found at the first try and without a hint.
    on_next: EventHandler<bool>,
) -> Element {
    let (library, is_in_round) = (library(), counter.is_some());
    let own = use_hook(|| CopyValue::new(moment.clone()));
    let mut attempt = use_signal(|| None);
    let mut hint = use_signal(|| Hint::None);
    let mut asks_why = use_signal(|| false);
    // The first try or hint decides how soon practice brings the position back.
    let mut first_answer = use_signal(|| None);
    let mut answer = move |was_right: bool| {
        if is_in_round && first_answer.peek().is_none() {
            first_answer.set(Some(was_right));
            library.answer_card(Moment::clone(&own.peek()), was_right);
        }
    };
    let on_move = move |tried: Move| async move {
        attempt.set(Some(TryState::Checking(tried)));
        let judged = judge(&own.cloned(), tried).await;
        if let Ok(judged) = &judged {
            answer(judged.verdict.is_right());
        }
        attempt.set(Some(judged.map_or_else(TryState::Unchecked, |judged| TryState::Judged(tried, Rc::new(judged)))));
    };
    let (from, mover) = (moment.position(), moment.position().turn());
    let Some((&played, &best)) = moment.played.moves.first().zip(moment.best.moves.first()) else { return rsx! {} };
    if asks_why() {
        return rsx! { WhyView { moment: moment.clone(), orientation: mover, reader: Some(mover), on_close: move |()| asks_why.set(false) } };
    }

    let is_solved = matches!(attempt(), Some(TryState::Judged(_, judged)) if judged.verdict.is_right());
    let refutation = match attempt() {
        Some(TryState::Judged(_, judged)) if !is_solved => Refutation::of(&judged.moment),
        _ => None,
    };
    // A wrong try with nothing to show is taken back at once.
    let standing = match attempt() {
        Some(TryState::Checking(tried)) => Some(tried),
        Some(TryState::Judged(tried, _)) if is_solved || refutation.is_some() => Some(tried),
        _ => None,
    };
    let on_board = refutation.as_ref().map_or(standing.as_slice(), |refutation| &refutation.moves);
    let Ok(game) = moment.game.after(on_board).map(Tail::detached) else { return rsx! {} };
    let shapes = match (standing, hint()) {
        (Some(tried), _) if is_solved => {
            vec![Shape::Badge { square: squares_of(tried).1, text: "✓", tone: Tone::Good }]
        }
        (Some(_), _) => refutation.as_ref().map(|refutation| refutation.shapes.clone()).unwrap_or_default(),
        (None, Hint::None) => vec![Shape::arrow(played, Tone::Bad)],
        (None, Hint::Piece) => vec![Shape::Ring { square: squares_of(best).0, tone: Tone::Good }],
        (None, Hint::Move) => vec![Shape::arrow(best, Tone::Good)],
    };
    let (tone, message) = match (attempt(), hint()) {
        (Some(TryState::Checking(_)), _) => (Tone::Info, t!("exercise-checking")),
        (Some(TryState::Unchecked(EngineError::Missing)), _) => (Tone::Warn, t!("exercise-needs-engine")),
        (Some(TryState::Unchecked(error)), _) => (Tone::Bad, error.in_words()),
        (Some(TryState::Judged(tried, judged)), _) => {
            let mut text = t!(try_message(judged.verdict), tried = san(from, tried), best = san(from, best));
            text.extend(refutation.as_ref().map(|refutation| format!(" {}", refutation.text)));
            (if is_solved { Tone::Good } else { Tone::Warn }, text)
        }
        (None, Hint::None) => (Tone::Info, t!("exercise-task", played = numbered(from, played))),
        (None, Hint::Piece) => (Tone::Info, t!("exercise-hint-piece", square = squares_of(best).0.to_string())),
        (None, Hint::Move) => (Tone::Info, t!("exercise-hint-move", best = san(from, best))),
    };
    let class = if is_in_round { "review exercise" } else { "review exercise detour" };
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
            class,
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
                    if let Some(counter) = counter {
                        span { class: "chip", "{counter}" }
                    }
                }
                Notice { tone, "{message}" }
                if attempt() == Some(TryState::Unchecked(EngineError::Missing)) {
                    EngineGate { compact: true }
                }
            },
            actions: rsx! {
                if refutation.is_some() {
                    button { class: "button primary", onclick: move |_| attempt.set(None), {t!("game-try-again")} }
                } else {
                    button { class: "button", disabled: standing.is_some() && !is_solved,
                        onclick: help,
                        if !is_revealed {
                            Icon { path: icons::HELP }
                        }
                        {t!(if is_revealed { "why-title" } else if hint() == Hint::None { "exercise-hint" } else { "exercise-show" })}
                    }
                }
                button { class: "button", class: if is_solved { "primary" }, onclick: next,
                    {t!(if !is_in_round { "back" } else if is_solved { "exercise-next" } else { "exercise-skip" })}
                    if is_in_round {
                        Icon { path: icons::NEXT }
                    }
                }
            },
        }
    }
}
