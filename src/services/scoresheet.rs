//! The game that is being entered. It is kept in localStorage after each change, until it is saved.

use dioxus::prelude::*;
use shakmaty::ByColor;

use super::{library::library, lifetime::service, local, reviews::reviews};
use crate::{
    browser::page,
    chess::Game,
    library::{GameId, GameRecord, Origin, scoresheet::Scoresheet},
    play::{Player, Sheet},
};

#[derive(Clone, Copy)]
pub struct Entering(Signal<Scoresheet>);

pub fn scoresheet() -> Entering {
    service(|| Entering(Signal::new(local::load().unwrap_or_else(|_| Scoresheet(blank())))))
}

pub fn blank() -> GameRecord {
    let sheet = Sheet::new(Game::default(), ByColor::new_with(|_| Player::UNNAMED), None);
    let record = GameRecord::new(GameId::random(&mut page::rng()), sheet, Origin::Entered, page::now());
    GameRecord { date: Some(page::local_date(page::now())), ..record }
}

impl Entering {
    /// Reactive.
    pub fn record(self) -> GameRecord {
        self.0.read().0.clone()
    }

    pub fn change(mut self, change: impl FnOnce(&mut GameRecord)) {
        change(&mut self.0.write().0);
        local::save(&*self.0.peek());
    }

    /// Puts the game in the library, and starts a blank sheet.
    pub async fn save(self) -> GameId {
        let record = GameRecord { updated: page::now(), ..self.0.peek().0.clone() };
        let id = record.id;
        reviews().cancel(id);
        // What storage refused lives only in memory, so the sheet stays as a second copy.
        if library().keep(record).await.is_ok() {
            self.change(|record| *record = blank());
        }
        id
    }
}
