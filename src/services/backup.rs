//! Making and restoring a backup.

use dioxus::prelude::*;
use thiserror::Error;
use web_sys::File;

use super::{
    accounts::accounts,
    file_reader::FileReader,
    jobs,
    library::{IfFull, library},
    lifetime::{service, spawn_job},
    own_names::own_names,
    scoresheet::scoresheets,
    settings::settings,
};
use crate::{
    browser::{
        files::{Delivery, Outgoing},
        page,
        storage::{local, persistence},
    },
    chess::Millis,
    fetch::Accounts,
    library::batches::ReadError,
    library::{
        GameRecord, Kind, Merged, StorageError, Work,
        accounts::merge as merge_accounts,
        backup::{BackupWriter, drafts_in, local_in},
        kinds,
        scoresheet::Place,
    },
};

const MEDIA_TYPE: &str = "application/json";
const ENTRIES_A_READ: usize = 100;
/// In localStorage, as milliseconds since 1970.
const LAST_BACKUP: &str = "sjakk.last-backup";

#[derive(Clone, Default)]
pub struct BackupFile {
    pub file: Outgoing,
    pub games: usize,
    /// Entries that were left out, because this release cannot read them.
    pub unreadable: usize,
    /// The database could not be read, so the file has only what was in memory.
    pub is_partial: bool,
}

#[derive(Clone)]
pub enum Making {
    Running,
    /// It waits for a tap, with how the last attempt to hand it over went.
    Ready(BackupFile, Option<Delivery>),
    /// It has left the app.
    Saved(BackupFile),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Error)]
pub enum RestoreError {
    #[error(transparent)]
    Read(#[from] ReadError),
    #[error(transparent)]
    Storage(#[from] StorageError),
}

#[derive(Clone, Default, PartialEq)]
pub struct Restored {
    /// What each entry added, of those that were taken in.
    pub merged: Vec<Merged>,
    /// Where the unfinished entry and each correction went.
    pub entry: Option<Place>,
    pub corrections: Vec<Place>,
    pub error: Option<RestoreError>,
}

#[derive(Clone, PartialEq)]
pub enum Restoring {
    /// From 0 to 1.
    Running(f64),
    Ended(Restored),
    /// The app was closed in the middle of it.
    Interrupted,
}

#[derive(Clone, Copy)]
pub struct Backups {
    pub making: Signal<Option<Making>>,
    pub restoring: Signal<Option<Restoring>>,
    pub last_made: Signal<Option<Millis>>,
}

pub fn backups() -> Backups {
    service(|| {
        let left = jobs::read();
        let backups = Backups {
            making: Signal::new(None),
            restoring: Signal::new(left.restore.then_some(Restoring::Interrupted)),
            last_made: Signal::new(local::get(LAST_BACKUP).and_then(|time| time.parse().ok()).map(Millis)),
        };
        if left.backup {
            backups.make(None);
        }
        backups
    })
}

impl Backups {
    /// With a `name` it is saved under that as soon as it is made. Without, it waits for [`Backups::save`].
    pub fn make(mut self, name: Option<String>) {
        jobs::change(|jobs| jobs.backup = true);
        self.making.set(Some(Making::Running));
        spawn_job(async move {
            let made = self.write().await;
            self.making.set(Some(Making::Ready(made, None)));
            name.inspect(|name| self.save(name));
        });
    }

    /// Hands over the backup that is ready. A share sheet opens only just after a tap.
    pub fn save(mut self, name: &str) {
        let Some(Making::Ready(made, _)) = self.making.peek().clone() else { return };
        let delivery = made.file.save(name, MEDIA_TYPE);
        spawn_job(async move {
            let delivery = delivery.await;
            if delivery != Delivery::Done {
                return self.making.set(Some(Making::Ready(made, Some(delivery))));
            }
            jobs::change(|jobs| jobs.backup = false);
            if !made.is_partial {
                local::set(LAST_BACKUP, &page::now().0.to_string());
                self.last_made.set(Some(page::now()));
            }
            self.making.set(Some(Making::Saved(BackupFile { file: Outgoing::default(), ..made })));
        });
    }

    /// Gives up a backup that waits, and forgets how the jobs that have ended went.
    pub fn dismiss(mut self) {
        if self.making.write().take_if(|making| !matches!(making, Making::Running)).is_some() {
            jobs::change(|jobs| jobs.backup = false);
        }
        if self.restoring.write().take_if(|restoring| !matches!(restoring, Restoring::Running(_))).is_some() {
            jobs::change(|jobs| jobs.restore = false);
        }
    }

    async fn write(self) -> BackupFile {
        let ((mut writer, first), mut made) = (BackupWriter::begin(), BackupFile::default());
        made.file.push(&first);
        // Read before the games, which a fetch or a saved entry may add to meanwhile.
        let (known, drafts) = (accounts().peek().clone(), scoresheets().unfinished());
        for kind in kinds::backed_up() {
            let mut after = None;
            loop {
                let mut entries = library().scan(kind.prefix, after, ENTRIES_A_READ).await;
                made.is_partial |= library().read_problem().is_some();
                for line in entries.iter().map(|entry| writer.entry(entry)) {
                    made.games += usize::from(line.is_some() && kind.prefix == GameRecord::PREFIX);
                    made.unreadable += usize::from(line.is_none());
                    made.file.push(&line.unwrap_or_default());
                }
                let Some(last) = entries.pop() else { break };
                after = Some(last.key);
            }
        }
        let mut names = Accounts::default();
        merge_accounts(&mut names, known, !made.is_partial && made.unreadable == 0);
        made.file.push(&writer.local(&names));
        drafts.iter().filter_map(|draft| writer.entry(&draft.to_entry())).for_each(|line| made.file.push(&line));
        made.file.push(&writer.finish(&settings().peek()));
        made
    }

    pub fn restore(mut self, file: File) {
        jobs::change(|jobs| jobs.restore = true);
        self.restoring.set(Some(Restoring::Running(0.0)));
        spawn_job(async move {
            let mut restored = Restored::default();
            restored.error = self.merge(&file, &mut restored).await.err();
            jobs::change(|jobs| jobs.restore = false);
            self.restoring.set(Some(Restoring::Ended(restored)));
            persistence::ask_once();
        });
    }

    /// A full device ends it. Without a database it goes on in memory, and then fails at the end.
    async fn merge(mut self, file: &File, restored: &mut Restored) -> Result<(), RestoreError> {
        let (reader, mut stored) = (FileReader::of_backup(file).await?, Ok(()));
        while let Some(batch) = reader.next().await? {
            let (names, drafts) = (local_in(&batch.entries), drafts_in(&batch.entries));
            let changed =
                library().change(IfFull::Refuse, move |transaction| kinds::merge(transaction, &batch.entries));
            let changed = changed.await;
            if changed.stored == Err(StorageError::Full) {
                return Err(StorageError::Full.into());
            }
            stored = stored.and(changed.stored);
            restored.merged.extend(changed.outcome);
            if let Some(names) = names {
                accounts().change(|own| merge_accounts(own, names, stored.is_ok()));
            }
            for draft in drafts {
                match (draft.work == Work::Entry, scoresheets().restore(draft).await) {
                    (true, place) => restored.entry = Some(place),
                    (false, place) => restored.corrections.push(place),
                }
            }
            if let Some(backup) = batch.settings {
                let known = settings().peek().own_names.clone();
                settings().change(|own| own.merge(&backup));
                backup
                    .own_names
                    .into_iter()
                    .filter(|name| !known.contains(name))
                    .for_each(|name| own_names().apply(name));
            }
            self.restoring.set(Some(Restoring::Running(batch.progress)));
        }
        Ok(stored?)
    }
}
