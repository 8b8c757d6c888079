//! One puzzle on the board.

use std::rc::Rc;

use dioxus::prelude::*;
use gloo_timers::future::TimeoutFuture;
use shakmaty::{Move, Position};

use crate::{
    browser::{
        page,
        sound::{self, Sound},
    },
    chess::{Game, squares_of},
    play::ladder::Experience,
    puzzles::{Attempt, Listing, Puzzle, Theme},
    review::why::Why,
    services::{library::library, settings::settings},
    ui::{
        Route,
        board::{Board, Shape, Shown},
        review::{explained, fact_shapes},
        widgets::{BoardLayout, Icon, Notice, Tone, icons},
        words::{san, side_key},
    },
};

/// Before each of the opponent's moves, and while a wrong move is shown.
const PAUSE_MS: u32 = 600;

pub fn theme_name(theme: Theme) -> String {
    t!("puzzle-theme", theme = theme.name())
}

#[derive(Clone, Copy, PartialEq)]
enum Step {
    /// The opponent is about to move.
    Waiting,
    Thinking,
    /// The wrong move is on the board.
    Erring(Move),
    /// It has been taken back.
    Erred(Move),
    Solved,
    /// The board is back where the reason shows.
    Explaining,
}

/// How much has been told of the move to find.
#[derive(Clone, Copy, PartialEq)]
enum Hint {
    None,
    Idea,
    Piece,
    Move,
}

fn sound(sound: Sound) {
    if settings().peek().sound {
        sound::play(sound);
    }
}

fn play(mut game: Signal<Game>, made: Move) {
    sound(if made.is_capture() { Sound::Capture } else { Sound::Move });
    let _ = game.write().play(made);
}

/// `on_next` gets whether every move was found at the first try and without a hint.
#[component]
pub fn PuzzleView(
    title: String,
    chip: String,
    listing: Listing,
    back: Route,
    menu: Option<Element>,
    on_next: EventHandler<bool>,
) -> Element {
    let puzzle = use_hook(|| CopyValue::new(Rc::new(listing.puzzle().unwrap_or_default())));
    let game = use_signal(|| puzzle.peek().line.up_to(0));
    let (mut step, mut hint) = (use_signal(|| Step::Waiting), use_signal(|| Hint::None));
    let (mut outcome, library, difficulty) = (use_signal(|| None), library(), listing.difficulty);
    let mut settle = move |is_unaided: bool| {
        if outcome.peek().is_none() {
            outcome.set(Some(is_unaided));
            library.note_attempt(puzzle.peek().id(), Attempt { at: page::now(), difficulty, is_unaided });
        }
    };
    let expected = move || puzzle.peek().line.moves().get(game.peek().plies()).copied();
    let answer = move || async move {
        TimeoutFuture::new(PAUSE_MS).await;
        expected().inspect(|&reply| play(game, reply));
        step.set(Step::Thinking);
    };
    use_hook(|| spawn(answer()));
    let on_move = move |tried: Move| async move {
        if !matches!(*step.peek(), Step::Thinking | Step::Erred(_)) {
            return;
        }
        if !puzzle.peek().is_right(game.peek().plies(), tried) {
            settle(false);
            step.set(Step::Erring(tried));
            TimeoutFuture::new(PAUSE_MS).await;
            return step.set(Step::Erred(tried));
        }
        play(game, tried);
        hint.set(Hint::None);
        if expected().is_some() && !game.peek().position().is_checkmate() {
            step.set(Step::Waiting);
            return answer().await;
        }
        settle(true);
        sound(Sound::End);
        step.set(Step::Solved);
    };

    let (played, solver) = (game.read(), puzzle.peek().solver());
    let (mut shown, mut shapes) = (played.clone(), Vec::new());
    let badge = |made: Move, text, tone| Shape::Badge { square: squares_of(made).1, text, tone };
    let (tone, message) = match (step(), hint(), expected()) {
        (Step::Solved | Step::Explaining, ..) => {
            // Another mate than the listed one is explained as it was played.
            let sequel = if *played == puzzle.peek().line { puzzle.peek().sequel.clone() } else { Vec::new() };
            let moment = Puzzle { line: played.clone(), sequel }.moment();
            let why = Why::of_best_alone(&moment);
            match why.best.reasons.first().filter(|_| step() == Step::Explaining) {
                Some(reason) => {
                    shown = moment.game.followed_by(&why.best.moves[..reason.plies]);
                    shapes = fact_shapes(&reason.fact);
                }
                None => shapes.extend(played.moves().last().map(|&last| badge(last, "✓", Tone::Good))),
            }
            let reason = explained(&moment, &why, Some(solver), |explainer| explainer.solution());
            (Tone::Good, t!("puzzle-solved", reason = reason))
        }
        (Step::Erring(tried), ..) => {
            shown = played.followed_by(&[tried]);
            shapes.push(badge(tried, "?", Tone::Warn));
            (Tone::Warn, t!("puzzle-wrong", tried = san(played.position(), tried)))
        }
        (Step::Waiting, ..) | (.., None) if played.plies() > 1 => (Tone::Good, t!("puzzle-go-on")),
        (_, Hint::Piece, Some(right)) => {
            shapes.push(Shape::Ring { square: squares_of(right).0, tone: Tone::Good });
            (Tone::Info, t!("exercise-hint-piece", square = squares_of(right).0.to_string()))
        }
        (_, Hint::Move, Some(right)) => {
            shapes.push(Shape::arrow(right, Tone::Good));
            (Tone::Info, t!("puzzle-hint-move", best = san(played.position(), right)))
        }
        (_, Hint::Idea, _) => (Tone::Info, t!("puzzle-idea", theme = listing.theme.name())),
        (Step::Erred(tried), ..) => (Tone::Warn, t!("puzzle-wrong", tried = san(played.position(), tried))),
        _ if played.plies() > 1 => (Tone::Good, t!("puzzle-go-on")),
        _ => (Tone::Info, t!("puzzle-task", side = side_key(!solver))),
    };
    let is_solved = matches!(step(), Step::Solved | Step::Explaining);
    let takes_a_move = matches!(step(), Step::Thinking | Step::Erred(_));
    let help = move |_| match (step(), hint()) {
        (Step::Solved, _) => step.set(Step::Explaining),
        (Step::Explaining, _) => step.set(Step::Solved),
        (_, told) => {
            settle(false);
            hint.set(match told {
                // The idea is of the first move, and is only words.
                Hint::None if game.peek().plies() == 1 && settings().peek().experience != Some(Experience::New) => {
                    Hint::Idea
                }
                Hint::None | Hint::Idea => Hint::Piece,
                Hint::Piece | Hint::Move => Hint::Move,
            });
        }
    };
    let help_label = match (step(), hint()) {
        (Step::Solved, _) => t!("puzzle-show-why"),
        (Step::Explaining, _) => t!("puzzle-show-end"),
        (_, Hint::Piece | Hint::Move) => t!("exercise-show"),
        _ => t!("exercise-hint"),
    };
    rsx! {
        BoardLayout {
            title,
            back,
            class: "review exercise",
            menu,
            board: rsx! {
                Board {
                    shown: Shown::of(&shown, shown.plies()),
                    orientation: solver,
                    mover: takes_a_move.then_some(solver),
                    shapes,
                    on_move,
                }
            },
            panel: rsx! {
                div { class: "verdict-head",
                    span { class: "side-dot {side_key(solver)}" }
                    h2 { class: "grow",
                        if is_solved {
                            {theme_name(listing.theme)}
                        } else {
                            {t!("puzzle-you-are", side = side_key(solver))}
                        }
                    }
                    span { class: "chip", "{chip}" }
                }
                Notice { tone, "{message}" }
            },
            actions: rsx! {
                button { class: "button", disabled: !is_solved && (!takes_a_move || hint() == Hint::Move), onclick: help,
                    if !is_solved {
                        Icon { path: icons::HELP }
                    }
                    "{help_label}"
                }
                button { class: "button", class: if is_solved { "primary" }, disabled: played.plies() == 0, onclick: move |_| on_next.call(outcome() == Some(true)),
                    {t!(if is_solved { "exercise-next" } else { "exercise-skip" })}
                    Icon { path: icons::NEXT }
                }
            },
        }
    }
}
