//! The game that is being entered. It is kept in localStorage after each change, until it is saved.
//! Every tab shows the same one.

use dioxus::prelude::*;
use shakmaty::ByColor;

use super::{library::library, lifetime::service, local, reviews::reviews};
use crate::{
    browser::page,
    chess::{Game, Millis},
    library::{
        Entry, GameId, GameRecord, Origin, Summary, format,
        kinds::Local,
        scoresheet::Scoresheet,
        trash::{Deleted, Deletion, DeletionId},
    },
    play::{Player, Sheet},
};

#[derive(Clone, Copy)]
pub struct LiveScoresheet {
    sheet: Signal<Scoresheet>,
    /// What localStorage had when this tab last knew.
    last_stored: CopyValue<Option<Scoresheet>>,
}

pub fn scoresheet() -> LiveScoresheet {
    service(|| {
        let mut sheet = LiveScoresheet {
            sheet: Signal::new(local::load().unwrap_or_else(|_| Scoresheet(blank()))),
            last_stored: CopyValue::new(local::load().ok()),
        };
        local::on_change_elsewhere::<Scoresheet>(move || {
            if let Ok(stored) = local::load::<Scoresheet>() {
                sheet.last_stored.set(Some(stored.clone()));
                sheet.sheet.set(stored);
            }
        });
        sheet
    })
}

pub fn blank() -> GameRecord {
    let sheet = Sheet::new(Game::default(), ByColor::new_with(|_| Player::UNNAMED), None);
    let record = GameRecord::new(GameId::random(&mut page::rng()), sheet, Origin::Entered, page::now());
    GameRecord { date: Some(page::local_date(page::now())), ..record }
}

/// Puts `old` in the trash, unless `new` has all its moves.
fn discard(old: &GameRecord, new: &GameRecord) -> Option<DeletionId> {
    if old.sheet.game.plies() == 0 || (old.id == new.id && new.sheet.game.moves().starts_with(old.sheet.game.moves())) {
        return None;
    }
    let id = DeletionId(page::rng().u32(..));
    library().delete_later(Deletion {
        outside: Some(Entry { key: Scoresheet::KEY.to_owned(), value: format::encode(&Scoresheet(old.clone())) }),
        about: Some(format::encode(&Summary::of(old))),
        ..Deletion::new(id, Deleted::Scoresheet, page::now())
    });
    Some(id)
}

impl LiveScoresheet {
    /// Reactive.
    pub fn record(self) -> GameRecord {
        self.sheet.read().0.clone()
    }

    /// For a change that loses no more than a move.
    pub fn change(mut self, change: impl FnOnce(&mut GameRecord)) {
        change(&mut self.sheet.write().0);
        let sheet = self.sheet.peek().clone();
        // A tab that was frozen has not heard what another entered meanwhile.
        if let Some(theirs) = local::load().ok().filter(|stored| self.last_stored.peek().as_ref() != Some(stored)) {
            discard(&theirs.0, &sheet.0);
        }
        local::save(&sheet);
        self.last_stored.set(local::load().ok());
    }

    /// Gives the deletion that holds what was there, if anything of it is lost.
    pub fn replace(self, record: GameRecord) -> Option<DeletionId> {
        let discarded = discard(&self.sheet.peek().0, &record);
        self.change(|own| *own = record);
        discarded
    }

    /// Puts the game in the library, and starts a blank sheet.
    pub async fn save(self) -> GameId {
        let mut record = self.sheet.peek().0.clone();
        // A correction is later than what it corrects, whatever the device's clock has said.
        record.updated = page::now().max(Millis(record.updated.0.saturating_add(1)));
        let id = record.id;
        reviews().cancel(&[id]);
        // What storage refused lives only in memory, so the sheet stays as a second copy.
        if library().keep(record).await.is_ok() {
            self.change(|record| *record = blank());
        }
        id
    }
}
