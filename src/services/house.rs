//! The house engine and the friends' network, in their worker.

use std::rc::Rc;

use dioxus::prelude::*;
use shakmaty::{Chess, Move};
use thiserror::Error;

use super::{
    error_log,
    lifetime::{device_service, on_visibility_change, spawn_job},
};
use crate::{
    browser::{
        bridge::{Bridge, NoAnswer},
        page,
    },
    chess::{Game, parse_uci, tablebase, to_fen, to_uci},
    friends::Friend,
    house::{Question, Reply, Warning},
    workers::HouseWorker,
};

/// Enough for a slow phone to start the worker and search to the node cap.
const DEADLINE_MS: u32 = 2_500;
/// While the worker is known to fail, a move is not held up for longer than this.
const DOUBTFUL_DEADLINE_MS: u32 = 400;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Error)]
pub enum HouseError {
    #[error(transparent)]
    Silent(#[from] NoAnswer),
    #[error("the house engine's answer does not fit the position")]
    Misfit,
}

#[derive(Clone, Copy)]
pub struct House(CopyValue<Rc<Bridge<HouseWorker>>>);

pub fn house() -> House {
    device_service(|| {
        let house = House(CopyValue::new(Rc::default()));
        // A phone may have ended the worker while the app was away.
        on_visibility_change(move || {
            if !page::is_hidden() && house.bridge().is_started() {
                house.warm_up();
            }
        });
        house
    })
}

impl House {
    fn bridge(self) -> Rc<Bridge<HouseWorker>> {
        self.0.cloned()
    }

    async fn ask_within(self, question: Question, deadline_ms: u32) -> Result<Reply, HouseError> {
        self.bridge()
            .ask(question, deadline_ms)
            .await
            .inspect_err(|error| error_log::add(error))?
            .ok_or(HouseError::Misfit)
    }

    /// Tries a second worker if the first does not answer.
    async fn ask(self, question: Question) -> Result<Reply, HouseError> {
        match self.ask_within(question.clone(), DEADLINE_MS).await {
            Err(HouseError::Silent(_)) => self.ask_within(question, DEADLINE_MS).await,
            answered => answered,
        }
    }

    /// Starts the worker, or replaces a dead one, so that the first question is answered at once.
    pub fn warm_up(self) {
        spawn_job(async move { drop(self.ask(Question::Ping).await) });
    }

    pub async fn guard(self, position: Chess, chosen: Move) -> Result<Option<Warning>, HouseError> {
        let deadline = if self.bridge().is_doubtful() { DOUBTFUL_DEADLINE_MS } else { DEADLINE_MS };
        let reply =
            self.ask_within(Question::Guard { fen: to_fen(&position), chosen: to_uci(chosen) }, deadline).await?;
        let mut line = Game::new(position);
        for uci in reply.moves.split_ascii_whitespace() {
            line.play_uci(uci).map_err(|_| HouseError::Misfit)?;
        }
        Ok((line.plies() > 0).then(|| Warning { line: line.moves().to_vec() }))
    }

    /// Has the worker compute the endgame tables. If it fails, the page computes each when it is first probed.
    pub async fn prepare_tables(self) {
        for (place, role) in tablebase::ROLES.into_iter().enumerate().filter(|_| !tablebase::is_ready()) {
            let Ok(reply) = self.ask(Question::Table(place)).await else { return };
            tablebase::install(role, reply.table);
        }
    }

    pub async fn candidates(self, position: &Chess) -> Result<Vec<Move>, HouseError> {
        read_moves(position, &self.ask(Question::Candidates { fen: to_fen(position) }).await?)
    }

    /// The friend's move, or else the engine's own.
    pub async fn choose(self, friend: Option<Friend>, game: &Game) -> Result<Move, HouseError> {
        let (fen, moves) = written(game);
        let reply = self.ask(Question::Play { fen, moves, friend, seed: page::rng().u64(..) }).await?;
        parse_uci(game.position(), &reply.moves).ok_or(HouseError::Misfit)
    }

    /// Every legal move, with how likely a player of `rating` is to choose it.
    pub async fn predict(self, game: &Game, rating: u16) -> Result<Vec<(Move, f32)>, HouseError> {
        let (fen, moves) = written(game);
        let reply = self.ask(Question::Predict { fen, moves, rating }).await?;
        Ok(read_moves(game.position(), &reply)?.into_iter().zip(reply.probabilities).collect())
    }
}

fn written(game: &Game) -> (String, String) {
    (to_fen(game.start()), game.moves().iter().map(|&played| to_uci(played) + " ").collect())
}

fn read_moves(position: &Chess, reply: &Reply) -> Result<Vec<Move>, HouseError> {
    reply.moves.split_ascii_whitespace().map(|uci| parse_uci(position, uci).ok_or(HouseError::Misfit)).collect()
}
