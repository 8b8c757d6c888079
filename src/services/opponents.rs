//! The machines' moves.

use gloo_timers::future::TimeoutFuture;
use shakmaty::Move;
use thiserror::Error;

use super::{
    engine::{Engine, engine},
    house::{House, HouseError, house},
    lifetime::device_service,
};
use crate::{browser::page, chess::Game, friends::Friend, ole, play::Machine, uci::EngineError};

/// Long enough for the player's own move to have been seen.
const HOUSE_PAUSE_MS: u32 = 360;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Error)]
pub enum OpponentError {
    #[error(transparent)]
    Engine(#[from] EngineError),
    #[error(transparent)]
    House(#[from] HouseError),
    #[error("{name}: {1}", name = .0.name())]
    Friend(Friend, HouseError),
}

#[derive(Clone, Copy)]
pub enum Download {
    Stockfish,
}

#[derive(Clone, Copy)]
pub struct Opponents {
    engine: Engine,
    house: House,
}

pub fn opponents() -> Opponents {
    device_service(|| Opponents { engine: engine(), house: house() })
}

impl Opponents {
    /// Reactive. What must be fetched before `machine` can play.
    pub fn missing(self, machine: Machine) -> Option<Download> {
        match machine {
            Machine::Ole { .. } => (!self.engine.is_on_device()).then_some(Download::Stockfish),
            Machine::Friend(_) | Machine::House => None,
        }
    }

    /// Its move in the last position of `game`, after its pause. `time_left` is its own clock in milliseconds,
    /// if the game has one. Dropping the future stops the search.
    pub async fn choose(self, machine: Machine, game: &Game, time_left: Option<u64>) -> Result<Move, OpponentError> {
        match machine {
            Machine::Ole { age, .. } => {
                let mut rng = page::rng();
                // The timer runs from here, so the search is part of the pause.
                let pause = TimeoutFuture::new(ole::pause(time_left, &mut rng));
                let answer = self.engine.search(ole::job(age, game, time_left)).await?;
                pause.await;
                Ok(ole::choose(age, game.position(), &answer, &mut rng))
            }
            Machine::Friend(friend) => {
                let pause = TimeoutFuture::new(ole::pause(time_left, &mut page::rng()));
                let chosen = self
                    .house
                    .choose(Some(friend), game)
                    .await
                    .map_err(|error| OpponentError::Friend(friend, error))?;
                pause.await;
                Ok(chosen)
            }
            Machine::House => {
                TimeoutFuture::new(HOUSE_PAUSE_MS).await;
                Ok(self.house.choose(None, game).await?)
            }
        }
    }
}
