//! An import from start to end: of files, or of what a site sends.

mod fetching;
pub mod forgetting;

use dioxus::prelude::*;
use futures_util::future::{AbortHandle, abortable, join};
use web_sys::File;

use super::{
    file_reader::FileReader,
    jobs,
    library::{Changed, IfFull, Listed, library},
    lifetime::{service, spawn_job},
    settings::settings,
};
pub use crate::library::report::{Failure, Report};
use crate::{
    browser::{files, storage::persistence},
    chess::pgn::FileError,
    fetch::Link,
    library::batches::ReadError,
    library::{
        OriginKind, StorageError,
        batches::Batch,
        import::{self, Arrival},
        keys,
        names::{People, own_side},
        pairings::Pairings,
    },
};

#[derive(Clone, Copy)]
pub struct Importer {
    /// Of the import that runs or last ran, until it is dismissed.
    pub report: Signal<Option<Report>>,
    /// The app was closed in the middle of an import.
    pub was_interrupted: Signal<bool>,
    /// Set while it waits for a file to open or a site to answer, which may take long and can be dropped at no cost.
    waiting: CopyValue<Option<AbortHandle>>,
    /// Made when an import has its first games.
    pairings: CopyValue<Option<Pairings>>,
}

pub fn importer() -> Importer {
    service(|| Importer {
        report: Signal::new(None),
        was_interrupted: Signal::new(jobs::read().import),
        waiting: CopyValue::new(None),
        pairings: CopyValue::new(None),
    })
}

impl Importer {
    fn note<T>(mut self, change: impl FnOnce(&mut Report) -> T) -> T {
        change(self.report.write().get_or_insert_default())
    }

    pub fn stop(mut self) {
        self.note(|report| report.stopped = true);
        self.waiting.take().inspect(AbortHandle::abort);
    }

    pub fn forget_interruption(mut self) {
        jobs::change(|jobs| jobs.import = false);
        self.was_interrupted.set(false);
    }

    /// Forgets the report of an import that has ended.
    pub fn dismiss(mut self) {
        self.report.write().take_if(|report| !report.running);
    }

    /// Brings the report into line with the own names.
    pub fn note_own_names(mut self) {
        if let Some(report) = self.report.write().as_mut() {
            let own_names = &settings().peek().own_names;
            report.has_own_game |= own_names.iter().any(|name| report.people.contains(name));
            let games = report.arrived.iter_mut().map(|added| &mut added.summary);
            for summary in games.filter(|summary| summary.source == OriginKind::Imported) {
                summary.own_side = own_side(&summary.players, own_names);
            }
        }
    }

    pub fn forget_names(self) {
        self.note(|report| report.people = People::default());
    }

    /// A file that holds a link and no game is taken as that link.
    pub fn start(self, files: Vec<File>) {
        self.start_as(false, files);
    }

    pub fn start_as(self, is_preparation: bool, files: Vec<File>) {
        if files.is_empty() {
            return;
        }
        self.run(is_preparation, async move {
            jobs::change(|jobs| jobs.import = true);
            for file in &files {
                let label = if files.len() > 1 { file.name() } else { String::new() };
                if let Err(error) = self.read(file, &label).await {
                    let text = if error == FileError::NoGames.into() { files::short_text(file).await } else { None };
                    match Link::all_in(&text.unwrap_or_default()) {
                        links if links.is_empty() => self.note(|report| report.errors.push((file.name(), error))),
                        links => self.follow(links).await,
                    }
                }
                if self.is_cut_short() {
                    break;
                }
            }
            jobs::change(|jobs| jobs.import = false);
        });
    }

    /// One at a time.
    fn run(mut self, is_preparation: bool, job: impl Future<Output = ()> + 'static) {
        if self.report.peek().as_ref().is_some_and(|report| report.running) {
            return;
        }
        self.report.set(Some(Report { running: true, is_preparation, ..Report::default() }));
        self.was_interrupted.set(false);
        spawn_job(async move {
            job.await;
            self.pairings.set(None);
            self.note(|report| report.running = false);
            persistence::ask_once();
        });
    }

    fn is_preparing(self) -> bool {
        self.report.peek().as_ref().is_some_and(|report| report.is_preparation)
    }

    fn is_cut_short(self) -> bool {
        self.report.peek().as_ref().is_some_and(Report::is_cut_short)
    }

    /// `None` if the import is stopped first.
    async fn unless_stopped<T>(mut self, work: impl Future<Output = T>) -> Option<T> {
        if self.is_cut_short() {
            return None;
        }
        let (work, handle) = abortable(work);
        self.waiting.set(Some(handle));
        work.await.ok()
    }

    async fn read(self, file: &File, label: &str) -> Result<(), ReadError> {
        let own_names = settings().peek().own_names.clone();
        let Some(reader) = self.unless_stopped(FileReader::of_pgn(file, own_names)).await.transpose()? else {
            return Ok(());
        };
        let mut next = reader.next().await;
        while let Some(batch) = next?.filter(|_| !self.is_cut_short()) {
            self.note(|report| report.progress = Some(batch.progress));
            next = join(self.store(batch, label), reader.next()).await.1;
        }
        Ok(())
    }

    async fn introduce(mut self, games: &mut [Arrival]) {
        if self.pairings.peek().is_none() && !games.is_empty() {
            let mut pairings = Pairings::default();
            for shelf in keys::SHELVES {
                let mut note = |listed: Listed| {
                    let game =
                        listed.summary.ok().filter(|game| shelf != keys::CHAPTERS || game.as_chapter().is_some());
                    game.inspect(|game| pairings.note(game));
                    true
                };
                library().walk_while(shelf, usize::MAX, &mut note).await;
            }
            self.pairings.set(Some(pairings));
        }
        if let Some(pairings) = self.pairings.write().as_mut() {
            games.iter_mut().for_each(|arrival| pairings.introduce(arrival));
        }
    }

    async fn store(self, Batch { mut games, faults, .. }: Batch, label: &str) {
        if self.is_preparing() {
            games.iter_mut().for_each(Arrival::set_aside_for_preparation);
        }
        self.introduce(&mut games).await;
        let Changed { outcome: added, stored } =
            library().change(IfFull::Refuse, move |transaction| import::add(transaction, &games)).await;
        self.note(|report| {
            report.refusal = stored.err().or(report.refusal);
            if stored != Err(StorageError::Full) {
                added.into_iter().for_each(|added| report.note_game(added));
                faults.into_iter().for_each(|fault| report.note_fault(label, fault));
            }
        });
    }
}
