//! A screen's hold on a game that it plays.

use std::rc::Rc;

use dioxus::prelude::*;
use shakmaty::Color;

use super::{Library, library};
use crate::{
    browser::{page, storage::persistence},
    library::{Draft, GameId, GameRecord, LoadError, Origin, Revision, Work},
    play::Scoresheet,
    services::{lifetime::as_person, people::people},
};

#[derive(Clone, Copy, PartialEq)]
pub struct StoredGame {
    library: Library,
    id: GameId,
    opened: Signal<Option<Result<Rc<GameRecord>, LoadError>>>,
    /// What this screen last saved, or else the record that it opened, under its own writer's name.
    draft: CopyValue<Option<Draft>>,
}

/// The libraries of the people in a game for two, each with their side.
fn players(sheet: &Scoresheet) -> Vec<(Color, Library)> {
    let of = |side: Color| Some((side, as_person(people().known_as(sheet.people[side]?.0)?.id, library)?));
    Color::ALL.into_iter().filter_map(of).collect()
}

impl Library {
    /// Stores a new game that is to be played on this device: for the people that it names, or else here.
    pub fn create(self, sheet: Scoresheet) -> GameId {
        let (id, players) = (GameId::random(&mut page::rng()), players(&sheet));
        let draft = Draft::new(GameRecord::new(id, sheet, Origin::Device, page::now()), Work::Play);
        for &(side, library) in &players {
            library.save_draft(draft.copy_for(side));
        }
        if players.is_empty() {
            self.save_draft(draft);
        }
        id
    }

    /// The hold ends with the calling component.
    pub fn hold(self, id: GameId) -> StoredGame {
        StoredGame { library: self, id, opened: Signal::new(None), draft: CopyValue::new(None) }
    }
}

impl StoredGame {
    /// Reads the game. Reactive: a resource runs it again whenever another writer may have changed the game.
    pub async fn follow(self) {
        self.library.owner.changed_elsewhere.read();
        self.take_in(self.library.game(self.id).await);
    }

    /// `None` while it is read. It changes only when another tab's copy takes this one's place, and then
    /// has another `revision`: the screen starts again from that copy.
    pub fn opened(&self) -> Option<Result<Rc<GameRecord>, LoadError>> {
        self.opened.cloned()
    }

    /// Returns at once, and the sheet is safe even if the page is killed the next moment.
    pub fn save(mut self, sheet: &Scoresheet) {
        if let Some(draft) = self.draft.write().as_mut().filter(|draft| draft.record.sheet != *sheet) {
            draft.record.sheet = sheet.clone();
            draft.record.updated = page::now();
            draft.record.revision.count += 1;
            // The journal has the move at once, so the database can wait until it is on the screen.
            self.library.owner.let_paint();
            self.library.save_draft(draft.clone());
            for (side, other) in players(sheet).into_iter().filter(|&(_, library)| library != self.library) {
                other.owner.let_paint();
                other.save_draft(draft.copy_for(side));
            }
            // Some browsers ask the person, so this waits until there is a whole game to keep.
            if sheet.verdict.is_some() {
                persistence::ask_once();
            }
        }
    }

    fn take_in(mut self, read: Result<GameRecord, LoadError>) {
        if let Some(held) = self.draft.peek().as_ref() {
            let is_news = |stored: &GameRecord| {
                stored.revision != held.base && stored.revision.writer != held.record.revision.writer
            };
            // A game that is deleted or damaged while it is open here is written anew with the next move.
            if !read.as_ref().is_ok_and(is_news) {
                return;
            }
        }
        self.draft.set(read.as_ref().ok().map(|record| {
            let revision = Revision { writer: page::rng().u32(1..), count: 0 };
            Draft { base: record.revision, record: GameRecord { revision, ..record.clone() }, work: Work::Play }
        }));
        self.opened.set(Some(read.map(Rc::new)));
    }
}
