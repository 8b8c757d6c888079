//! A file's contents in portions, each small enough to be stored without holding up the screen.

use serde::{Deserialize, Serialize};
use thiserror::Error;

use super::{
    Entry,
    backup::{self, BackupError, Part},
    import::{Arrival, GameFault},
    people::Person,
    settings::Settings,
};
use crate::chess::{
    Millis,
    pgn::{FileError, ReadGame, Reader},
};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Error, Serialize, Deserialize)]
pub enum ReadError {
    #[error("the file cannot be opened")]
    Unreadable,
    #[error("the worker that reads files does not answer")]
    NoAnswer,
    #[error("a backup was given in place of games")]
    BackupForPgn,
    #[error(transparent)]
    Pgn(#[from] FileError),
    #[error(transparent)]
    Backup(#[from] BackupError),
}

/// A batch ends at whichever of these comes first.
pub const MOST_ITEMS: usize = 40;
const MOST_BYTES: usize = 128 * 1024;

#[derive(Debug, Default, Serialize, Deserialize)]
pub struct Batch {
    pub games: Vec<Arrival>,
    pub faults: Vec<GameFault>,
    /// In a backup's first batch, unless it is from before there were people.
    pub people: Vec<Person>,
    pub shares: Vec<Share>,
    /// How much of the file has been read, from 0 to 1.
    pub progress: f64,
}

/// What a batch from a backup has of one person's.
#[derive(Debug, Default, Serialize, Deserialize)]
pub struct Share {
    /// Among the backup's people.
    pub place: usize,
    pub entries: Vec<Entry>,
    pub settings: Option<Settings>,
}

impl Batch {
    fn share(&mut self, place: usize) -> &mut Share {
        let last = self.shares.pop_if(|share| share.place == place);
        self.shares.push_mut(last.unwrap_or(Share { place, ..Share::default() }))
    }

    /// `number` counts the source's games from 1.
    pub fn add(&mut self, read: &ReadGame, number: usize, own_names: &[String], now: Millis) {
        self.games.extend(Arrival::of(read, own_names, now).map(|arrival| arrival.numbered(read, number)));
        self.faults.extend(GameFault::of(read, number));
    }
}

fn batches<R: Iterator>(
    mut reader: R,
    bytes_left: fn(&R) -> usize,
    mut add: impl FnMut(&mut Batch, R::Item),
) -> impl Iterator<Item = Batch> {
    let total = bytes_left(&reader).max(1);
    std::iter::from_fn(move || {
        let (mut batch, before) = (Batch::default(), bytes_left(&reader));
        add(&mut batch, reader.next()?);
        for _ in 1..MOST_ITEMS {
            let Some(item) = (before - bytes_left(&reader) < MOST_BYTES).then(|| reader.next()).flatten() else {
                break;
            };
            add(&mut batch, item);
        }
        Some(Batch { progress: 1.0 - bytes_left(&reader) as f64 / total as f64, ..batch })
    })
}

pub fn of_pgn(text: &str, own_names: Vec<String>, now: Millis) -> Result<impl Iterator<Item = Batch>, FileError> {
    Reader::new(text).next().ok_or(FileError::NoGames)?;
    let mut number = 0;
    Ok(batches(Reader::new(text), Reader::bytes_left, move |batch, read| {
        number += 1;
        batch.add(&read, number, &own_names, now);
    }))
}

/// The whole file is checked first, so that a bad one changes nothing.
pub fn of_backup(bytes: &[u8]) -> Result<impl Iterator<Item = Batch>, BackupError> {
    let reader = backup::BackupReader::new(bytes)?;
    reader.clone().try_for_each(|part| part.map(drop))?;
    Ok(batches(reader, backup::BackupReader::bytes_left, |batch, part| match part {
        Ok((place, Part::Entries(entries))) => batch.share(place).entries.extend(entries),
        Ok((place, Part::Settings(settings))) => batch.share(place).settings = Some(settings),
        Ok((_, Part::People(people))) => batch.people = people,
        Err(_) => {}
    }))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_game_and_fault_comes_once_and_in_order() {
        let text = "1. e4 e5 *\n".repeat(99) + "1. e4 e4 *";
        let batches: Vec<_> = of_pgn(&text, Vec::new(), Millis(0)).unwrap().collect();
        let counts: Vec<_> = batches.iter().map(|batch| (batch.games.len(), batch.faults.len())).collect();
        assert_eq!(counts, [(40, 0), (40, 0), (20, 1)]);
        assert!(batches.is_sorted_by(|a, b| a.progress < b.progress) && batches[2].progress == 1.0);
        assert_eq!(of_pgn("hei", Vec::new(), Millis(0)).err(), Some(FileError::NoGames));
    }

    #[test]
    fn a_backup_is_told_from_games_even_when_cut_short() {
        let text = include_bytes!("../../tests/fixtures/backup-v2.json");
        assert!(backup::is_one(text) && backup::is_one(&text[..500]) && !backup::is_one(b"{A comment} 1. e4 *"));
    }

    #[test]
    fn a_backup_that_is_damaged_at_its_end_gives_nothing() {
        let text = include_str!("../../tests/fixtures/backup-v2.json");
        assert_eq!(
            of_backup(text.as_bytes()).unwrap().flat_map(|batch| batch.shares).flat_map(|it| it.entries).count(),
            12
        );
        let edited = text.replace("\"figurines\":true", "\"figurines\":false");
        assert_eq!(of_backup(edited.as_bytes()).err(), Some(BackupError::Damaged));
    }
}
