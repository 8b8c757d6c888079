//! The one screen for an exercise: a lesson's level, a puzzle, or a mistake from a game.

use dioxus::prelude::*;
use gloo_timers::future::TimeoutFuture;

use super::{
    Route,
    board::Shape,
    engine::EngineGate,
    explaining::reason_shapes,
    reading::Sentence,
    widgets::{BoardLayout, Icon, Mood, Notice, Tone, icons},
    words::{InWords, catalog, letters},
};
use crate::{
    browser::{page, sound::Sound},
    exercise::{Cue, Exercise, Inquiry, Phrasing, Reveals, Standstill, Status, Steppable},
    services::{engine::engine, house::house, reviews::reviews, settings::play_sound},
    uci::EngineError,
};

pub fn phrasing() -> Phrasing {
    Phrasing { catalog: catalog(), letters: letters() }
}

/// An exercise whose pauses pass, whose searches are made and whose moves are heard.
pub struct RunningExercise<B: Steppable> {
    pub exercise: Signal<Exercise<B>>,
    on_cue: Callback<Cue>,
}

impl<B: Steppable> Clone for RunningExercise<B> {
    fn clone(&self) -> RunningExercise<B> {
        *self
    }
}

impl<B: Steppable> Copy for RunningExercise<B> {}

impl<B: Steppable> PartialEq for RunningExercise<B> {
    fn eq(&self, other: &RunningExercise<B>) -> bool {
        self.exercise == other.exercise
    }
}

pub fn use_exercise<B: Steppable>(
    start: impl FnOnce() -> Exercise<B>,
    on_cue: impl FnMut(Cue) + 'static,
) -> RunningExercise<B> {
    let running = RunningExercise { exercise: use_signal(start), on_cue: use_callback(on_cue) };
    // Every change drops what was being waited for.
    use_resource(move || {
        let standstill = running.exercise.read().standstill();
        async move {
            match standstill {
                Some(Standstill::Pause(millis)) => {
                    TimeoutFuture::new(millis).await;
                    running.act(Exercise::advance);
                }
                Some(Standstill::Waits(Inquiry::Search(job))) => {
                    let answer = engine().search(*job).await;
                    let best = answer.and_then(|answer| answer.lines.into_iter().next().ok_or(EngineError::Failed));
                    running.act(|exercise| exercise.hear(best, &mut page::rng()));
                }
                Some(Standstill::Waits(Inquiry::Check(check))) => {
                    let answer = reviews().check(&check).await.ok();
                    running.act(|exercise| exercise.hear_check(answer, &mut page::rng()));
                }
                Some(Standstill::Waits(Inquiry::Tables)) => {
                    house().prepare_tables().await;
                    running.act(|exercise| exercise.hear_tables(&mut page::rng()));
                }
                None => {}
            }
        }
    });
    running
}

impl<B: Steppable> RunningExercise<B> {
    pub fn play(self, tried: B::Move) {
        self.act(|exercise| exercise.play(tried, &mut page::rng()));
    }

    pub fn act(mut self, change: impl FnOnce(&mut Exercise<B>)) {
        let cues = self.exercise.with_mut(|exercise| {
            change(exercise);
            exercise.take_cues()
        });
        for cue in cues {
            match cue {
                Cue::Moved { is_capture } => play_sound(if is_capture { Sound::Capture } else { Sound::Move }),
                Cue::Solved { .. } => {
                    play_sound(if self.exercise.peek().is_cheered() { Sound::Win } else { Sound::End })
                }
                Cue::FirstTry { .. } => {}
            }
            self.on_cue.call(cue);
        }
    }

    pub fn is_solved(self) -> bool {
        matches!(self.exercise.read().status(), Status::Solved(_))
    }

    pub fn shapes(self) -> Vec<Shape> {
        let area = self.exercise.read().area().map(|(from, to)| Shape::Area { from, to });
        area.into_iter().chain(self.marks()).collect()
    }

    fn marks(self) -> Vec<Shape> {
        let exercise = self.exercise.read();
        let arrow = |made, tone| {
            let (from, to) = B::squares(made);
            Shape::Arrow { from, to, tone }
        };
        let badge = |made, text, tone| Shape::Badge { square: B::squares(made).1, text, tone };
        match (exercise.status(), exercise.revealed()) {
            (Status::Solved(_), _) if !exercise.is_cheered() => Vec::new(),
            (Status::Solved(_), _) => {
                Vec::from_iter(exercise.last_right_move().map(|last| badge(last, "✓", Tone::Good)))
            }
            (Status::Refuted(tried, refutation), _) => {
                let reason = refutation.reason.iter().filter(|_| exercise.is_at_rest()).flat_map(reason_shapes);
                let mark = (exercise.last_move() == Some(*tried)).then(|| badge(*tried, "?", Tone::Warn));
                reason.chain(refutation.threat.map(|threat| arrow(threat, Tone::Warn))).chain(mark).collect()
            }
            (_, Some((Reveals::Piece, answer))) => vec![Shape::Ring { square: B::squares(answer).0, tone: Tone::Good }],
            (_, Some((Reveals::Move | Reveals::Solution, answer))) => vec![arrow(answer, Tone::Good)],
            _ => Vec::from_iter(exercise.warned_against().map(|made| arrow(made, Tone::Bad))),
        }
    }
}

/// `children` are the ways on, beside the hint.
#[component]
pub fn ExerciseScreen<B: Steppable>(
    running: RunningExercise<B>,
    title: String,
    back: Route,
    class: &'static str,
    #[props(default, !optional)] menu: Option<Element>,
    /// Ole says the sentence, and takes the moves as they come.
    #[props(default)]
    has_ole: bool,
    top: Option<Element>,
    board: Element,
    /// It stands above the sentence.
    head: Element,
    /// In place of what the exercise says, for a `board` that is another than its own.
    #[props(default, !optional)]
    sentence: Option<String>,
    /// It takes the hint's place once there is nothing left to give away.
    #[props(default, !optional)]
    why: Option<Element>,
    children: Element,
) -> Element {
    let exercise = running.exercise.read();
    let (tone, text) = match exercise.status() {
        Status::Checking { inquiry: Inquiry::Tables, .. } => (Tone::Info, exercise.prompt()),
        Status::Checking { .. } => (Tone::Info, t!("exercise-checking")),
        Status::Unjudged(EngineError::Missing) => (Tone::Warn, t!("exercise-needs-engine")),
        Status::Unjudged(error) => (Tone::Bad, error.in_words()),
        Status::Redirected(text) => (Tone::Info, text.clone()),
        Status::Retrying(text) => (Tone::Warn, text.clone()),
        Status::Refuted(_, refutation) => (Tone::Warn, refutation.text.clone()),
        Status::Lost(text) if exercise.is_at_rest() => (Tone::Warn, text.clone()),
        Status::Solved(solution) if !exercise.is_cheered() => (Tone::Info, solution.text.clone()),
        Status::Solved(solution) => (Tone::Good, solution.text.clone()),
        Status::Asking | Status::Lost(_) if exercise.is_under_way() => (Tone::Good, exercise.prompt()),
        Status::Asking | Status::Lost(_) => (Tone::Info, exercise.prompt()),
    };
    let is_retried = match exercise.status() {
        Status::Refuted(_, refutation) => !refutation.is_explained,
        status => matches!(status, Status::Retrying(_)),
    };
    // Once a puzzle is under way, its question is only praise for the move before.
    let task = (is_retried && (has_ole || !exercise.is_under_way())).then(|| exercise.prompt());
    let mood = match exercise.status() {
        Status::Solved(_) if exercise.is_cheered() => Mood::Glad,
        Status::Solved(_) | Status::Refuted(..) => Mood::Amazed,
        Status::Lost(_) if exercise.is_at_rest() => Mood::Amazed,
        _ => Mood::Calm,
    };
    let next_hint = exercise.next_hint();
    let hint = match (exercise.status(), exercise.hint_step()) {
        (Status::Refuted(_, refutation), _) if refutation.is_explained => Some(rsx! {
            button { class: "button primary", onclick: move |_| running.act(Exercise::take_back), {t!("game-try-again")} }
        }),
        (Status::Solved(_) | Status::Lost(_), _) | (_, None) => why,
        _ if next_hint.is_none() && why.is_some() => why,
        (_, Some(reveals)) => Some(rsx! {
            button { class: "button", disabled: next_hint.is_none() || !exercise.takes_a_move(), onclick: move |_| running.act(Exercise::take_hint),
                Icon { path: icons::HELP }
                {t!(match reveals {
                    Reveals::Idea | Reveals::Piece => "exercise-hint",
                    Reveals::Move => "exercise-show",
                    Reveals::Solution => "learn-show",
                })}
            }
        }),
    };
    rsx! {
        BoardLayout {
            title,
            back,
            class,
            menu,
            top,
            board,
            panel: rsx! {
                {head}
                Notice { tone,
                    Sentence {
                        text: sentence.unwrap_or(text),
                        task,
                        occasion: exercise.slips(),
                        is_fleeting: matches!(exercise.status(), Status::Checking { .. }),
                        ole: has_ole.then_some(mood),
                    }
                }
                if matches!(exercise.status(), Status::Unjudged(EngineError::Missing)) {
                    EngineGate { compact: true }
                }
            },
            actions: rsx! { {hint} {children} },
        }
    }
}
