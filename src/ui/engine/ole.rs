//! Ole's moves, and his settings in words.

use gloo_timers::future::TimeoutFuture;
use shakmaty::Move;

use super::{Engine, EngineError};
use crate::{
    browser::page,
    chess::Game,
    ole::{self, Age, Setting},
    ui::words::tenths,
};

/// Ole's move, after his pause. `time_left` is his own clock in milliseconds, if the game has one.
pub async fn ole_move(engine: Engine, game: Game, age: Age, time_left: Option<u64>) -> Result<Move, EngineError> {
    let mut rng = page::rng();
    // The timer runs from here, so the search is part of the pause.
    let pause = TimeoutFuture::new(ole::pause(time_left, &mut rng));
    let answer = engine.search(ole::job(age, &game, time_left)).await?;
    pause.await;
    Ok(ole::choose(age, game.position(), &answer, &mut rng))
}

/// The real setting behind an age, in one line.
pub fn setting_text(age: Age) -> String {
    match ole::setting(age) {
        Setting::Weakened { window, random_one_in: None } => t!("ole-setting-weakened", pawns = window / 100),
        Setting::Weakened { window, random_one_in: Some(moves) } => {
            t!("ole-setting-random", pawns = window / 100, moves = moves)
        }
        Setting::SkillLevel(level) => t!("ole-setting-skill", level = level),
        Setting::Elo(elo) => t!("ole-setting-elo", elo = elo),
        Setting::Unlimited { millis } => t!("ole-setting-unlimited", seconds = tenths(millis / 100)),
    }
}
