//! The trash. A move to it is a write, which a full device refuses, so each waits in the journal.

use super::{
    Changed, Library, Locker,
    journal::{self, Pending},
    store::{Change, IfFull, Operation},
};
use crate::library::{
    Draft, Entry, GameId, Kind, StorageError, Summary, Transaction, deleting,
    format::{self, Local},
    keys,
    statistics::GameResult,
    trash::{self, Deleted, Deletion, DeletionId, PutBack, Trashed},
};

fn journal_key(id: DeletionId) -> String {
    format!("{}{id}", Deletion::KEY)
}

/// The change, and whether the journal has it.
fn journalled(locker: Locker, deletion: &Deletion) -> (impl FnOnce(Operation) -> Change + use<>, bool) {
    let pending = Pending::write(locker, Entry { key: journal_key(deletion.id), value: format::encode(deletion) });
    let is_kept = pending.is_kept;
    let describe = |operation| Change {
        subject: Some(pending.entry.key.clone()),
        when_stored: Some(Box::new(move || pending.erase())),
        ..Change::new(operation)
    };
    (describe, is_kept)
}

impl Library {
    /// Gives whether there was anything to delete. `Ok` means that it stays deleted after a restart.
    pub(in crate::services) async fn delete(self, deletion: Deletion) -> Result<bool, StorageError> {
        let (describe, is_kept) = journalled(self.locker, &deletion);
        let changed = self.owner.change_as(describe, move |transaction| deleting::delete(transaction, &deletion)).await;
        if is_kept { Ok(changed.outcome) } else { changed.stored.map(|()| changed.outcome) }
    }

    /// As [`Library::delete`], but safe from the moment that it returns, and with no answer.
    pub(in crate::services) fn delete_later(self, deletion: Deletion) {
        let (describe, _) = journalled(self.locker, &deletion);
        let operation = move |transaction: &mut Transaction| deleting::delete(transaction, &deletion).map(drop);
        drop(self.owner.submit(describe(Box::new(operation))));
    }

    /// The games that «Slett alt» deletes, and the keys of the statistics.
    pub async fn ladder(self) -> (Vec<GameId>, Vec<String>) {
        let games = self.summaries(keys::LIST).await.into_iter().filter(Summary::is_ladder_game);
        (games.map(|game| game.id).collect(), self.having(GameResult::PREFIX).await.into_values().collect())
    }

    /// The latest first, also those whose time is up.
    pub(in crate::services) async fn trashed(self) -> Vec<Trashed> {
        self.owner.read(|transaction| trash::list(transaction)).await
    }

    /// What a full device refuses is tried again at the next start.
    pub(in crate::services) async fn redate_trash(self) {
        self.change(IfFull::Refuse, trash::redate).await;
    }

    /// The scoresheet that a deletion holds.
    pub(in crate::services) async fn trashed_draft(self, id: DeletionId) -> Option<Draft> {
        let entries = self.owner.read(move |transaction| trash::contents(transaction, id, "sjakk.")).await;
        entries.iter().flat_map(Draft::read).flatten().next()
    }

    pub(in crate::services) async fn put_back(self, id: DeletionId) -> Changed<PutBack> {
        let key = journal_key(id);
        let pending = journal::left_over::<Deletion>(self.locker).into_iter().find(|deletion| deletion.id == id);
        let mut changed = self.change(IfFull::Hold, move |transaction| deleting::put_back(transaction, id)).await;
        // A line has left the journal's draft too, so until the disk has it back the deletion is its only copy.
        let is_only_copy = changed.stored.is_err() && pending.as_ref().is_some_and(|it| it.what == Deleted::Line);
        if changed.outcome == PutBack::Done && !is_only_copy {
            journal::withdraw(self.locker, &key);
            // What the disk never gave up is still there.
            changed.stored = changed.stored.or_else(|refusal| if pending.is_some() { Ok(()) } else { Err(refusal) });
        }
        changed
    }

    /// It only deletes, so it works on a full device.
    pub(in crate::services) async fn empty_trash(self, ids: Vec<DeletionId>) -> Result<(), StorageError> {
        let mut ends = Vec::new();
        for pending in
            journal::left_over::<Deletion>(self.locker).into_iter().filter(|deletion| ids.contains(&deletion.id))
        {
            ends.extend(pending.games.iter().map(|&game| Draft::key_of(game, "")));
            ends.push(journal_key(pending.id));
        }
        let describe = |operation| Change { if_full: IfFull::MakeRoom, ends: ends.clone(), ..Change::new(operation) };
        self.owner.change_as(describe, move |transaction| trash::empty(transaction, &ids)).await.stored?;
        ends.iter().for_each(|start| journal::withdraw(self.locker, start));
        Ok(())
    }
}
