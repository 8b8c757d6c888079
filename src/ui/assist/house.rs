//! The house engine as the screens see it.

use std::rc::Rc;

use dioxus::prelude::*;
use shakmaty::{Chess, Move};

use crate::{
    browser::{
        house::{Bridge, Unavailable},
        page,
    },
    chess::{Game, parse_uci, to_fen, to_uci},
    house::{Question, Warning},
    ui::hooks::{on_visibility_change, service},
};

#[derive(Clone, Copy)]
pub struct House(CopyValue<Rc<Bridge>>);

pub fn house() -> House {
    service(|| {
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
    fn bridge(self) -> Rc<Bridge> {
        self.0.cloned()
    }

    /// Starts the worker, or replaces a dead one, so that the first question is answered at once.
    pub fn warm_up(self) {
        let bridge = self.bridge();
        wasm_bindgen_futures::spawn_local(async move { drop(bridge.ask(Question::Ping).await) });
    }

    pub async fn guard(self, position: Chess, chosen: Move) -> Result<Option<Warning>, Unavailable> {
        let reply =
            self.bridge().ask_briefly(Question::Guard { fen: to_fen(&position), chosen: to_uci(chosen) }).await?;
        let mut line = Game::new(position);
        for uci in reply.moves.split_ascii_whitespace() {
            line.play_uci(uci).map_err(|_| Unavailable)?;
        }
        Ok((line.plies() > 0).then(|| Warning { line: line.moves().to_vec() }))
    }

    pub async fn candidates(self, position: &Chess) -> Result<Vec<Move>, Unavailable> {
        let reply = self.bridge().ask(Question::Candidates { fen: to_fen(position) }).await?;
        reply.moves.split_ascii_whitespace().map(|uci| parse_uci(position, uci).ok_or(Unavailable)).collect()
    }

    /// Its own move, as the opponent.
    pub async fn choose(self, game: &Game) -> Result<Move, Unavailable> {
        let moves = game.moves().iter().map(|&played| to_uci(played) + " ").collect();
        let reply =
            self.bridge().ask(Question::Play { fen: to_fen(game.start()), moves, seed: page::rng().u64(..) }).await?;
        parse_uci(game.position(), &reply.moves).ok_or(Unavailable)
    }
}
