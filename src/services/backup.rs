//! Making and restoring a backup.

use dioxus::prelude::*;
use thiserror::Error;
use web_sys::File;

use super::{
    file_reader::FileReader,
    library::{IfFull, library},
    lifetime::{service, spawn_job},
    settings::settings,
};
use crate::{
    browser::{
        files::Outgoing,
        page,
        storage::{local, persistence},
    },
    chess::Millis,
    library::{Merged, StorageError, backup::Writer, keys, kinds},
    workers::file::ReadError,
};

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

#[derive(Clone, Copy, Debug, PartialEq, Eq, Error)]
pub enum RestoreError {
    #[error(transparent)]
    Read(#[from] ReadError),
    #[error(transparent)]
    Storage(#[from] StorageError),
}

#[derive(Clone, PartialEq)]
pub enum Restoring {
    /// From 0 to 1.
    Running(f64),
    /// With what each entry added.
    Ended(Result<Vec<Merged>, RestoreError>),
}

#[derive(Clone, Copy)]
pub struct Backups {
    pub restoring: Signal<Option<Restoring>>,
    pub last_made: Signal<Option<Millis>>,
}

pub fn backups() -> Backups {
    service(|| Backups {
        restoring: Signal::new(None),
        last_made: Signal::new(local::get(LAST_BACKUP).and_then(|time| time.parse().ok()).map(Millis)),
    })
}

impl Backups {
    pub async fn make(self) -> BackupFile {
        let ((mut writer, first), mut made) = (Writer::begin(), BackupFile::default());
        made.file.push(&first);
        for kind in kinds::backed_up() {
            let mut after = None;
            loop {
                let mut entries = library().scan(kind.prefix, after, ENTRIES_A_READ).await;
                made.is_partial |= library().read_problem().is_some();
                for line in entries.iter().map(|entry| writer.entry(entry)) {
                    made.games += usize::from(line.is_some() && kind.prefix == keys::GAMES);
                    made.unreadable += usize::from(line.is_none());
                    made.file.push(&line.unwrap_or_default());
                }
                let Some(last) = entries.pop() else { break };
                after = Some(last.key);
            }
        }
        made.file.push(&writer.finish(&settings().peek()));
        made
    }

    /// A whole backup has left the app.
    pub fn note_made(mut self) {
        local::set(LAST_BACKUP, &page::now().0.to_string());
        self.last_made.set(Some(page::now()));
    }

    pub fn restore(mut self, file: File) {
        self.restoring.set(Some(Restoring::Running(0.0)));
        spawn_job(async move {
            let outcome = self.merge(&file).await;
            self.restoring.set(Some(Restoring::Ended(outcome)));
            persistence::ask_once();
        });
    }

    /// Forgets the outcome of a restore that has ended.
    pub fn dismiss(mut self) {
        self.restoring.write().take_if(|state| matches!(state, Restoring::Ended(_)));
    }

    async fn merge(mut self, file: &File) -> Result<Vec<Merged>, RestoreError> {
        let (reader, mut merged) = (FileReader::of_backup(file).await?, Vec::new());
        while let Some(batch) = reader.next().await? {
            let changed =
                library().change(IfFull::Refuse, move |transaction| kinds::merge(transaction, &batch.entries));
            let changed = changed.await;
            if changed.stored == Err(StorageError::Full) {
                return Err(StorageError::Full.into());
            }
            merged.extend(changed.outcome);
            batch.settings.inspect(|backup| settings().change(|own| own.merge(backup)));
            self.restoring.set(Some(Restoring::Running(batch.progress)));
        }
        Ok(merged)
    }
}
