//! The game that is being entered, and apart from it those that are being corrected. Each is kept in localStorage
//! after each change, until it is saved. Every tab shows the same.

use dioxus::prelude::*;
use shakmaty::ByColor;

use super::{
    library::{Changed, IfFull, library},
    lifetime::service,
    local::{self, Live},
    reviews::reviews,
};
use crate::{
    browser::page,
    chess::{Game, Millis},
    library::{
        Entry, GameId, GameRecord, Origin, Summary, Transaction, format, games,
        kinds::Local,
        scoresheet::{Corrections, Place, Scoresheet},
        trash::{Deleted, Deletion, DeletionId},
    },
    play::{Player, Sheet},
};

#[derive(Clone, Copy)]
pub(super) struct LiveScoresheet {
    sheet: Signal<Scoresheet>,
    /// What localStorage had when this tab last knew.
    last_stored: CopyValue<Option<Scoresheet>>,
}

pub(super) fn scoresheet() -> LiveScoresheet {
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

fn blank() -> GameRecord {
    let sheet = Sheet::new(Game::default(), ByColor::new_with(|_| Player::UNNAMED), None);
    GameRecord::new(GameId::random(&mut page::rng()), sheet, Origin::Entered, page::now())
}

/// Puts `old` in the trash, unless `new` has all its moves.
fn discard(old: &GameRecord, new: &GameRecord) -> Option<DeletionId> {
    if old.sheet.game.plies() == 0 || (old.id == new.id && new.sheet.game.moves().starts_with(old.sheet.game.moves())) {
        return None;
    }
    let id = DeletionId(page::rng().u32(..));
    put_in_trash(old, id);
    Some(id)
}

fn put_in_trash(record: &GameRecord, id: DeletionId) {
    library().delete_later(Deletion {
        outside: Some(Entry { key: Scoresheet::KEY.to_owned(), value: format::encode(&Scoresheet(record.clone())) }),
        about: Some(format::encode(&Summary::of(record))),
        ..Deletion::new(id, Deleted::Scoresheet, page::now())
    });
}

impl LiveScoresheet {
    fn change(mut self, change: impl FnOnce(&mut GameRecord)) {
        change(&mut self.sheet.write().0);
        let sheet = self.sheet.peek().clone();
        // A tab that was frozen has not heard what another entered meanwhile.
        if let Some(theirs) = local::load().ok().filter(|stored| self.last_stored.peek().as_ref() != Some(stored)) {
            discard(&theirs.0, &sheet.0);
        }
        local::save(&sheet);
        self.last_stored.set(local::load().ok());
    }

    /// False if localStorage has refused the latest change.
    pub fn is_stored(self) -> bool {
        self.last_stored.peek().as_ref() == Some(&*self.sheet.peek())
    }

    /// Gives the deletion that holds what was there, if anything of it is lost.
    pub fn replace(self, record: GameRecord) -> Option<DeletionId> {
        let discarded = discard(&self.sheet.peek().0, &record);
        self.change(|own| *own = record);
        discarded
    }

    async fn save(self) -> GameId {
        let record = GameRecord { created: page::now(), updated: page::now(), ..self.sheet.peek().0.clone() };
        let (id, spare) = (record.id, GameId::random(&mut page::rng()));
        let keep = move |transaction: &mut Transaction| games::keep_entry(transaction, &record, spare).map(Some);
        let Changed { outcome, stored } = library().change(IfFull::Hold, keep).await;
        // What storage refused lives only in memory, so the sheet stays as a second copy.
        if stored.is_ok() {
            self.change(|record| *record = blank());
        }
        outcome.unwrap_or(id)
    }
}

fn corrections() -> Live<Corrections> {
    service(Live::start)
}

/// What a backup takes along.
pub(super) fn unfinished() -> (Option<Scoresheet>, Option<Corrections>) {
    (
        Some(scoresheet().sheet.peek().clone()).filter(|entry| entry.0.sheet.game.plies() > 0),
        Some(corrections().peek().clone()).filter(|all| !all.0.is_empty()),
    )
}

pub(super) async fn restore_entry(Scoresheet(theirs): Scoresheet) -> Place {
    let saved = library().game(theirs.id).await.ok();
    let place = Place::of_entry(&theirs, &scoresheet().sheet.peek().0, saved.as_ref());
    restore(theirs, place, |theirs| {
        scoresheet().replace(theirs);
        scoresheet().is_stored()
    })
}

pub(super) async fn restore_correction(theirs: GameRecord) -> Place {
    let saved = library().game(theirs.id).await.ok();
    let own = corrections().peek().0.iter().find(|own| own.id == theirs.id).cloned();
    let place = Place::of_correction(&theirs, own.as_ref(), saved.as_ref());
    restore(theirs, place, |theirs| {
        corrections().change(|all| all.0.push(theirs));
        local::load().is_ok_and(|stored: Corrections| stored == *corrections().peek())
    })
}

/// `put_on_sheet` gives whether localStorage took it. If not, the trash keeps it.
fn restore(theirs: GameRecord, place: Place, put_on_sheet: impl FnOnce(GameRecord) -> bool) -> Place {
    if place == Place::Nowhere || (place == Place::Sheet && put_on_sheet(theirs.clone())) {
        return place;
    }
    put_in_trash(&theirs, DeletionId::stable(&format::encode(&theirs)));
    Place::Aside
}

/// What is on the scoresheet's screen.
#[derive(Clone, Copy, PartialEq)]
pub enum Editing {
    Entry,
    /// With the game as it is saved.
    Correction(CopyValue<GameRecord>),
}

impl Editing {
    /// Reactive.
    pub fn record(self) -> GameRecord {
        let Editing::Correction(saved) = self else { return scoresheet().sheet.read().0.clone() };
        let saved = saved.cloned();
        corrections().read().0.iter().find(|record| record.id == saved.id).cloned().unwrap_or(saved)
    }

    /// Reactive. Whether there is anything to discard.
    pub fn is_begun(self) -> bool {
        match self {
            Editing::Entry => self.record().sheet.game.plies() > 0,
            Editing::Correction(saved) => self.record() != *saved.peek(),
        }
    }

    /// For a change that loses no more than a move.
    pub fn change(self, change: impl FnOnce(&mut GameRecord)) {
        let (mut record, was_begun) = (self.record(), self.is_begun());
        change(&mut record);
        match self {
            // A blank sheet may have waited for days.
            Editing::Entry if !was_begun => {
                scoresheet().change(|own| *own = GameRecord { date: Some(page::local_date(page::now())), ..record });
            }
            Editing::Entry => scoresheet().change(|own| *own = record),
            Editing::Correction(saved) => corrections().change(|all| {
                all.0.retain(|other| other.id != record.id);
                all.0.extend(Some(record).filter(|record| *record != *saved.peek()));
            }),
        }
    }

    /// Gives the deletion that holds what an entry loses by it. A correction has the saved game to go back to.
    pub fn replace(self, record: GameRecord) -> Option<DeletionId> {
        if self == Editing::Entry {
            return scoresheet().replace(record);
        }
        self.change(|own| *own = record);
        None
    }

    /// Goes back to a blank sheet, or to the saved game.
    pub fn discard(self) -> Option<DeletionId> {
        self.replace(if let Editing::Correction(saved) = self { saved.cloned() } else { blank() })
    }

    /// Puts the game in the library.
    pub async fn save(self) -> GameId {
        if self == Editing::Entry {
            return scoresheet().save().await;
        }
        let mut record = self.record();
        // A correction is later than what it corrects, whatever the device's clock has said.
        record.updated = page::now().max(Millis(record.updated.0.saturating_add(1)));
        let id = record.id;
        reviews().cancel(&[id]);
        if library().keep(record).await.is_ok() {
            corrections().change(|all| all.0.retain(|other| other.id != id));
        }
        id
    }
}
