//! Making and restoring a backup.

use dioxus::prelude::*;
use thiserror::Error;
use web_sys::File;

use super::{
    accounts::accounts,
    file_reader::FileReader,
    jobs,
    library::{IfFull, library},
    lifetime::{person, run_as, service, spawn_job},
    own_names::own_names,
    people::people,
    scoresheet::scoresheets,
    settings::{device_settings, settings},
};
use crate::{
    browser::{
        files::{Delivery, Outgoing},
        page,
        storage::{local, persistence},
    },
    chess::Millis,
    fetch::Accounts,
    library::batches::{ReadError, Share},
    library::{
        GameRecord, Kind, Merged, StorageError, Work,
        accounts::merge as merge_accounts,
        backup::{BackupWriter, LAST_BACKUP, drafts_in, local_in},
        kinds,
        people::{Person, PersonId},
        scoresheet::Place,
        settings::Settings,
    },
};

const MEDIA_TYPE: &str = "application/json";
const ENTRIES_A_READ: usize = 100;

#[derive(Clone, Default)]
pub struct BackupFile {
    pub file: Outgoing,
    /// `None` if it has everyone.
    pub only: Option<PersonId>,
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
    /// Who the backup's people are here.
    pub people: Vec<PersonId>,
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
}

pub fn backups() -> Backups {
    service(|| {
        let left = jobs::read();
        let backups = Backups {
            making: Signal::new(None),
            restoring: Signal::new(left.restore.then_some(Restoring::Interrupted)),
        };
        if left.backup {
            backups.make(None, None);
        }
        backups
    })
}

/// Of everyone.
pub fn last_made() -> Option<Millis> {
    local::get(LAST_BACKUP)?.parse().ok().map(Millis)
}

impl Backups {
    /// With a `name` it is saved under that as soon as it is made. Without, it waits for [`Backups::save`].
    pub fn make(mut self, only: Option<PersonId>, name: Option<String>) {
        jobs::change(|jobs| jobs.backup = only.is_none());
        self.making.set(Some(Making::Running));
        spawn_job(async move {
            let made = write(only).await;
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
            if !made.is_partial && made.only.is_none() {
                local::set(LAST_BACKUP, &page::now().0.to_string());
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
            if !batch.people.is_empty() {
                restored.people = receive(&batch.people).await?;
            }
            for share in batch.shares {
                let whose = restored.people.get(share.place).copied().unwrap_or_else(person);
                stored = stored.and(run_as(whose, take_in(share, stored.is_ok(), restored)).await?);
            }
            self.restoring.set(Some(Restoring::Running(batch.progress)));
        }
        Ok(stored?)
    }
}

async fn write(only: Option<PersonId>) -> BackupFile {
    // A backup carries each person's mark, which someone who is alone gets only now.
    let _ = people().store(&[]);
    let included = Vec::from_iter(people().living().into_iter().filter(|it| only.is_none_or(|only| only == it.id)));
    let ((mut writer, first), mut made) = (BackupWriter::begin(included.clone()), BackupFile::default());
    made.file.push(&first);
    for person in included {
        run_as(person.id, write_own(&mut writer, &mut made)).await;
    }
    made.file.push(&writer.finish());
    BackupFile { only, ..made }
}

async fn write_own(writer: &mut BackupWriter, made: &mut BackupFile) {
    // Read before the games, which a fetch or a saved entry may add to meanwhile.
    let (known, drafts) = (accounts().peek().clone(), scoresheets().unfinished());
    let unreadable_before = made.unreadable;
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
    merge_accounts(&mut names, known, !made.is_partial && made.unreadable == unreadable_before);
    made.file.push(&writer.local(&names));
    drafts.iter().filter_map(|draft| writer.entry(&draft.to_entry())).for_each(|line| made.file.push(&line));
    made.file.push(&writer.end_person(&settings().peek().clone().with_device(&device_settings().peek())));
}

/// Who the backup's people are here. They are stored before their things, so a restore that is cut off finds them again.
async fn receive(guests: &[Person]) -> Result<Vec<PersonId>, StorageError> {
    let mut has_nothing = accounts().peek().known.is_empty() && scoresheets().unfinished().is_empty();
    for kind in kinds::backed_up() {
        has_nothing &= library().scan(kind.prefix, None, 1).await.is_empty() && library().read_problem().is_none();
    }
    let hosts = people().household().receive(guests, person(), has_nothing, &mut page::rng());
    match people().store(&hosts) {
        Err(refusal) if hosts.iter().any(|host| people().get(host.id).is_none()) => Err(refusal),
        _ => Ok(hosts.iter().map(|host| host.id).collect()),
    }
}

/// The outer error ends the restore. The inner says that this share is only in memory.
async fn take_in(
    share: Share,
    is_all_stored: bool,
    restored: &mut Restored,
) -> Result<Result<(), StorageError>, StorageError> {
    let (names, drafts) = (local_in(&share.entries), drafts_in(&share.entries));
    let changed = library().change(IfFull::Refuse, move |transaction| kinds::merge(transaction, &share.entries)).await;
    if changed.stored == Err(StorageError::Full) {
        return Err(StorageError::Full);
    }
    restored.merged.extend(changed.outcome);
    if let Some(names) = names {
        accounts().change(|own| merge_accounts(own, names, is_all_stored && changed.stored.is_ok()));
    }
    for draft in drafts {
        match (draft.work == Work::Entry, scoresheets().restore(draft).await) {
            (true, place) => restored.entry = Some(place),
            (false, place) => restored.corrections.push(place),
        }
    }
    if let Some(backup) = share.settings {
        let known = settings().peek().own_names.clone();
        device_settings().change(|device| device.merge(&Settings::default().with_device(&backup)));
        settings().change(|own| own.merge(&backup));
        backup.own_names.into_iter().filter(|name| !known.contains(name)).for_each(|name| own_names().apply(name));
    }
    Ok(changed.stored)
}
