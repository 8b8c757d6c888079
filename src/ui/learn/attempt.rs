//! One go at a level: the child's moves, and the pauses in which Black's are shown.

use dioxus::prelude::*;
use gloo_timers::future::TimeoutFuture;
use shakmaty::Square;

use crate::{
    browser::{
        page,
        sound::{self, Sound},
    },
    learn::{LevelId, Outcome, Scene, Slip, Stars, Step},
    services::{library::library, settings::settings},
};

/// Long enough for a child to see a move before the next.
const PAUSE_MS: u32 = 600;

#[derive(Clone, Copy, PartialEq)]
pub enum Phase {
    Playing,
    /// Something is being shown.
    Watching,
    Done(Stars),
    /// A race that was not won.
    Over,
}

#[derive(Clone, PartialEq)]
pub struct State {
    pub scene: Scene,
    pub phase: Phase,
    pub last: Option<Step>,
    pub selected: Option<Square>,
    /// What was wrong with the latest move.
    pub slip: Option<Slip>,
    pub moves: Vec<Step>,
    slips: usize,
}

#[derive(Clone, Copy)]
pub struct Attempt {
    id: LevelId,
    pub state: Signal<State>,
}

fn play_sound(sound: Sound) {
    if settings().peek().sound {
        sound::play(sound);
    }
}

/// `is_shown` is whether the solution is given away, which counts as a slip.
pub fn use_attempt(id: LevelId, is_shown: bool) -> Attempt {
    let level = id.level();
    let phase = if level.opening.is_some() { Phase::Watching } else { Phase::Playing };
    let state = use_signal(|| State {
        scene: level.scene.clone(),
        phase,
        last: None,
        selected: None,
        slip: None,
        moves: Vec::new(),
        slips: usize::from(is_shown),
    });
    let mut attempt = Attempt { id, state };
    use_future(move || async move {
        if level.opening.is_some() {
            attempt.answer(level.opening).await;
            attempt.state.write().phase = Phase::Playing;
        }
    });
    attempt
}

impl Attempt {
    pub fn select(mut self, square: Square) {
        let is_own =
            self.state.peek().phase == Phase::Playing && self.state.peek().scene.board.white().contains(square);
        if is_own {
            self.state.write().selected = Some(square);
        }
    }

    /// A drag, or a tap on one square.
    pub fn stroke(mut self, from: Square, to: Square) {
        self.select(from);
        let Some(from) = self.state.peek().selected else { return };
        if self.state.peek().scene.dests(from).contains(to) {
            self.state.with_mut(|state| (state.phase, state.selected, state.slip) = (Phase::Watching, None, None));
            spawn(self.play(Step { from, to }));
        }
    }

    fn make(mut self, step: Step) {
        let state = &mut *self.state.write();
        let takes = state.scene.victim(step).is_some() || state.scene.stars.contains(step.to);
        play_sound(if takes { Sound::Capture } else { Sound::Move });
        (state.scene, state.last) = (state.scene.after(step), Some(step));
    }

    async fn answer(self, reply: Option<Step>) {
        if let Some(reply) = reply {
            TimeoutFuture::new(PAUSE_MS).await;
            self.make(reply);
        }
    }

    async fn play(mut self, step: Step) {
        let (level, before) = (self.id.level(), self.state.peek().clone());
        self.make(step);
        self.state.write().moves.push(step);
        let phase = match level.judge(&before.scene, step, &mut page::rng()) {
            Outcome::GoesOn(reply) => {
                self.answer(reply).await;
                Phase::Playing
            }
            Outcome::Over(reply) => {
                self.answer(reply).await;
                Phase::Over
            }
            Outcome::Done => {
                let stars = level.stars(before.moves.len() + 1, before.slips);
                library().note_stars(self.id, stars);
                play_sound(Sound::Win);
                Phase::Done(stars)
            }
            Outcome::Slip(slip) => {
                self.state.write().slip = Some(slip);
                TimeoutFuture::new(PAUSE_MS).await;
                self.answer(if let Slip::Taken(reply) | Slip::Escapes(reply) = slip { Some(reply) } else { None })
                    .await;
                TimeoutFuture::new(2 * PAUSE_MS).await;
                self.state.set(State { slip: Some(slip), slips: before.slips + 1, ..before });
                Phase::Playing
            }
        };
        self.state.write().phase = phase;
    }
}
