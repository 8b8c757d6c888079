//! The drafts of the game that is being entered, and of those that are being corrected. Each stays in the journal until
//! it is saved, and every tab shows the same.

use dioxus::prelude::*;
use shakmaty::ByColor;

use super::{
    library::{Changed, IfFull, journal, library},
    lifetime::service,
    local::{Locker, on_change_elsewhere},
    reviews::reviews,
};
use crate::{
    browser::page,
    chess::{Game, Millis},
    library::{
        Draft, GameId, GameRecord, Origin, Saved, Summary, Work,
        draft::FORMER_SCORESHEETS,
        format::{self, Local},
        scoresheet::Place,
        trash::{Deleted, Deletion, DeletionId},
    },
    play::{Player, Scoresheet},
};

#[derive(Clone, Copy)]
pub(super) struct Scoresheets {
    drafts: Signal<Vec<Draft>>,
    /// What the journal had when this tab last knew.
    known: CopyValue<Vec<Draft>>,
}

fn in_journal() -> Vec<Draft> {
    journal::left_over(Locker::own()).into_iter().filter(Draft::is_scoresheet).collect()
}

fn find(drafts: &[Draft], key: &str) -> Option<Draft> {
    drafts.iter().find(|draft| draft.key() == key).cloned()
}

fn set(drafts: &mut Vec<Draft>, key: &str, new: Option<Draft>) {
    drafts.retain(|draft| draft.key() != key);
    drafts.extend(new);
}

pub(super) fn scoresheets() -> Scoresheets {
    service(|| {
        let left = in_journal();
        let mut sheets = Scoresheets { drafts: Signal::new(left.clone()), known: CopyValue::new(left) };
        for start in FORMER_SCORESHEETS {
            journal::adopt(Locker::own(), start, |draft| draft.record.sheet.game.plies() == 0 || sheets.take_in(draft));
        }
        on_change_elsewhere(Locker::own(), Draft::KEY, move |key| {
            let theirs =
                Locker::own().get(key).and_then(|text| format::decode(&text).ok()).filter(Draft::is_scoresheet);
            if theirs != find(&sheets.known.peek(), key) {
                set(&mut sheets.known.write(), key, theirs.clone());
                set(&mut sheets.drafts.write(), key, theirs);
            }
        });
        sheets
    })
}

/// Puts `old` in the trash, unless `new` has all its moves.
fn discard(old: &Draft, new: Option<&Draft>) -> Option<DeletionId> {
    let is_lost = old.record.sheet.game.plies() > 0 && new.is_none_or(|new| !new.continues(old));
    is_lost.then(|| put_in_trash(old, DeletionId(page::rng().u32(..))))
}

fn put_in_trash(draft: &Draft, id: DeletionId) -> DeletionId {
    library().delete_later(Deletion {
        outside: Some(draft.to_entry()),
        about: Some(format::encode(&Summary::of(&draft.record))),
        ..Deletion::new(id, Deleted::Scoresheet, page::now())
    });
    id
}

impl Scoresheets {
    /// Gives whether the journal took it.
    fn put(mut self, key: &str, new: Option<Draft>) -> bool {
        // A tab that was frozen has not heard what another entered meanwhile.
        if let Some(theirs) = find(&in_journal(), key).filter(|theirs| !self.known.peek().contains(theirs)) {
            discard(&theirs, new.as_ref());
        }
        match &new {
            _ if Locker::own().get(key).is_some_and(|text| format::is_newer::<Draft>(&text)) => {}
            Some(draft) => _ = Locker::own().set(key, &format::encode(draft)),
            None => Locker::own().remove(key),
        }
        let stored = find(&in_journal(), key);
        let is_kept = stored == new;
        set(&mut self.known.write(), key, stored);
        set(&mut self.drafts.write(), key, new);
        is_kept
    }

    /// What is in its place goes to the trash. Gives whether the journal took it.
    pub fn take_in(self, draft: Draft) -> bool {
        let key = draft.key();
        let own = find(&self.drafts.peek(), &key);
        own.and_then(|own| discard(&own, Some(&draft)));
        self.put(&key, Some(draft))
    }

    /// What a backup takes along.
    pub fn unfinished(self) -> Vec<Draft> {
        self.drafts.peek().iter().filter(|draft| draft.record.sheet.game.plies() > 0).cloned().collect()
    }

    /// For a draft from a backup.
    pub async fn restore(self, theirs: Draft) -> Place {
        let saved = library().game(theirs.record.id).await.ok();
        let own = find(&self.drafts.peek(), &theirs.key()).map(|own| own.record);
        let place = if theirs.work == Work::Entry { Place::of_entry } else { Place::of_correction };
        let place = place(&theirs.record, own.as_ref(), saved.as_ref());
        if place == Place::Nowhere || (place == Place::Scoresheet && self.take_in(theirs.clone())) {
            return place;
        }
        put_in_trash(&theirs, DeletionId::stable(&format::encode(&theirs)));
        Place::Aside
    }
}

pub fn is_being_corrected(id: GameId) -> bool {
    scoresheets().drafts.peek().iter().any(|draft| draft.work == Work::Correction && draft.record.id == id)
}

/// What is on the scoresheet's screen.
#[derive(Clone, Copy, PartialEq)]
pub enum Editing {
    Entry,
    /// With the game as it is saved.
    Correction(CopyValue<GameRecord>),
}

impl Editing {
    /// A blank sheet, or the saved game.
    fn untouched(self) -> Draft {
        let Editing::Correction(saved) = self else {
            let sheet = Scoresheet::new(Game::default(), ByColor::new_with(|_| Player::UNNAMED), None);
            let blank = GameRecord::new(GameId::random(&mut page::rng()), sheet, Origin::Entered, page::now());
            return Draft::new(blank, Work::Entry);
        };
        Draft::new(saved.cloned(), Work::Correction)
    }

    fn draft(self) -> Draft {
        let untouched = self.untouched();
        let begun = find(&scoresheets().drafts.read(), &untouched.key());
        begun.unwrap_or(untouched)
    }

    /// Reactive.
    pub fn record(self) -> GameRecord {
        self.draft().record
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
        let mut draft = self.draft();
        // A blank sheet may have waited for days.
        if self == Editing::Entry && !self.is_begun() {
            draft.record.date = Some(page::today());
        }
        change(&mut draft.record);
        scoresheets().put(&draft.key(), Some(draft).filter(|draft| *draft != self.untouched()));
    }

    /// For a change that loses moves. Gives the deletion that holds them.
    pub fn shorten(self, game: Game) -> Option<DeletionId> {
        let discarded = discard(&self.draft(), None);
        self.change(|record| record.sheet.game = game);
        discarded
    }

    /// Goes back to a blank sheet, or to the saved game.
    pub fn discard(self) -> Option<DeletionId> {
        let draft = self.draft();
        let discarded = discard(&draft, None);
        scoresheets().put(&draft.key(), None);
        discarded
    }

    /// Puts the game in the library.
    pub async fn save(self) -> GameId {
        let mut draft = self.draft();
        let (id, key, record) = (draft.record.id, draft.key(), &mut draft.record);
        // A correction is later than what it corrects, whatever the device's clock has said.
        record.updated = page::now().max(Millis(record.updated.0.saturating_add(1)));
        match self {
            Editing::Entry => record.created = page::now(),
            Editing::Correction(_) => reviews().cancel(&[id]),
        }
        let Changed { outcome, stored } =
            library().change(IfFull::Hold, move |transaction| draft.save(transaction)).await;
        // What storage refused lives only in memory, so the draft stays as a second copy.
        if stored.is_ok() {
            scoresheets().put(&key, None);
        }
        if let Saved::AsCopy(copy) = outcome { copy } else { id }
    }
}
