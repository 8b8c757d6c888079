//! An import from start to end.

use std::collections::BTreeMap;

use dioxus::prelude::*;
use futures_util::future::{AbortHandle, abortable, join};
use web_sys::File;

use super::{
    file_reader::FileReader,
    jobs,
    library::{Changed, IfFull, library},
    lifetime::{service, spawn_job},
    settings::settings,
};
use crate::{
    browser::storage::persistence,
    library::{
        GameId, Source, StorageError, Summary,
        import::{self, Added, GameFault, own_side},
    },
    play::Player,
    workers::file::ReadError,
};

const GAMES_SHOWN: usize = 5;
const FAULTS_SHOWN: usize = 100;

#[derive(Default)]
pub struct Report {
    pub running: bool,
    /// It was asked to end before the files did.
    pub stopped: bool,
    /// Why games were not stored. A full device ends the import, and the games that it refused are not counted.
    pub refusal: Option<StorageError>,
    /// Of the present file, from 0 to 1.
    pub progress: f64,
    pub new: usize,
    pub known: usize,
    pub first_games: Vec<Summary>,
    pub unreviewed: Vec<GameId>,
    /// Each file that could not be read, by its name. Pasted text has none.
    pub errors: Vec<(String, ReadError)>,
    /// With the file's name, where there were several.
    pub first_faults: Vec<(String, GameFault)>,
    pub faults: usize,
    /// In how many games each name stands.
    pub names: BTreeMap<String, usize>,
    pub has_own_game: bool,
}

#[derive(Clone, Copy)]
pub struct Importer {
    /// Of the import that runs or last ran, until it is dismissed.
    pub report: Signal<Option<Report>>,
    /// The app was closed in the middle of an import.
    pub was_interrupted: Signal<bool>,
    /// Set while a file is being opened, which may take long and can be dropped at no cost.
    opening: CopyValue<Option<AbortHandle>>,
}

pub fn importer() -> Importer {
    service(|| Importer {
        report: Signal::new(None),
        was_interrupted: Signal::new(jobs::read().import),
        opening: CopyValue::new(None),
    })
}

impl Importer {
    fn note<T>(mut self, change: impl FnOnce(&mut Report) -> T) -> T {
        change(self.report.write().get_or_insert_default())
    }

    pub fn stop(mut self) {
        self.note(|report| report.stopped = true);
        self.opening.take().inspect(AbortHandle::abort);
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
            report.has_own_game |= own_names.iter().any(|name| report.names.contains_key(name));
            for summary in report.first_games.iter_mut().filter(|summary| summary.source == Source::Imported) {
                summary.own_side = own_side(&summary.players, own_names);
            }
        }
    }

    pub fn forget_names(self) {
        self.note(|report| report.names.clear());
    }

    pub fn start(mut self, files: Vec<File>) {
        if files.is_empty() || self.report.peek().as_ref().is_some_and(|report| report.running) {
            return;
        }
        self.report.set(Some(Report { running: true, ..Report::default() }));
        self.was_interrupted.set(false);
        jobs::change(|jobs| jobs.import = true);
        spawn_job(async move {
            for file in &files {
                let label = if files.len() > 1 { file.name() } else { String::new() };
                if let Err(error) = self.read(file, &label).await {
                    self.note(|report| report.errors.push((file.name(), error)));
                }
                if self.note(|report| report.is_cut_short()) {
                    break;
                }
            }
            self.note(|report| report.running = false);
            jobs::change(|jobs| jobs.import = false);
            persistence::ask_once();
        });
    }

    async fn read(mut self, file: &File, label: &str) -> Result<(), ReadError> {
        let own_names = settings().peek().own_names.clone();
        let (opening, handle) = abortable(FileReader::of_pgn(file, own_names));
        self.opening.set(Some(handle));
        let Ok(opened) = opening.await else { return Ok(()) };
        let reader = opened?;
        let mut next = reader.next().await;
        while let Some(batch) = next?.filter(|_| !self.note(|report| report.is_cut_short())) {
            let storing = library().change(IfFull::Refuse, move |transaction| import::add(transaction, &batch.games));
            let (Changed { outcome: added, stored }, following) = join(storing, reader.next()).await;
            next = following;
            self.note(|report| {
                report.refusal = stored.err().or(report.refusal);
                report.progress = batch.progress;
                if stored != Err(StorageError::Full) {
                    added.into_iter().for_each(|added| report.note_game(added));
                    batch.faults.into_iter().for_each(|fault| report.note_fault(label, fault));
                }
            });
        }
        Ok(())
    }
}

impl Report {
    pub fn is_cut_short(&self) -> bool {
        self.stopped || self.refusal == Some(StorageError::Full)
    }

    fn note_fault(&mut self, label: &str, fault: GameFault) {
        self.faults += 1;
        if self.faults <= FAULTS_SHOWN {
            self.first_faults.push((label.to_owned(), fault));
        }
    }

    fn note_game(&mut self, Added { is_new, summary }: Added) {
        *if is_new { &mut self.new } else { &mut self.known } += 1;
        self.has_own_game |= summary.own_side.is_some();
        for player in summary.players.iter() {
            if let Player::Person { name } = player
                && !name.is_empty()
            {
                *self.names.entry(name.clone()).or_default() += 1;
            }
        }
        if is_new && summary.can_be_reviewed() {
            self.unreviewed.push(summary.id);
        }
        if self.first_games.len() < GAMES_SHOWN && self.first_games.iter().all(|shown| shown.id != summary.id) {
            self.first_games.push(summary);
        }
    }
}
