//! Everything in one file, and back again by merging.
//!
//! The file is JSON with one stored entry on each line, so that it is written and read a little at a time.
//! The first line names the people. The keys of all but the first of them begin with their place in that list.

use serde::{Deserialize, Serialize};
use thiserror::Error;

use super::{
    Draft, Entry, LoadError,
    format::{self, Local},
    kinds,
    people::{MAX_PEOPLE, Person},
    settings::Settings,
};
use crate::fetch::Accounts;
use crate::game_id::{FNV_START, fnv};

/// Raised whenever a kind is added or changed, so that an older release refuses the file by its first line.
pub const VERSION: u32 = 6;
/// Above the limit for a PGN file, since a backup holds every file that was ever imported.
pub const MAX_BYTES: usize = 400 * 1024 * 1024;
/// The key in localStorage for when everyone was last backed up, in milliseconds since 1970.
pub const LAST_BACKUP: &str = "sjakk.last-backup";
const PEOPLE: &str = "people";
const SETTINGS: &str = "settings";
const SIGNATURE: &str = r#"{"format":"sjakk-backup","version":"#;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Error, Serialize, Deserialize)]
pub enum BackupError {
    #[error("the backup is too large")]
    TooLarge,
    #[error("not a backup")]
    NotABackup,
    #[error("the backup is from a later release")]
    Newer,
    #[error("the end of the backup is missing")]
    CutShort,
    #[error("the backup is damaged")]
    Damaged,
}

/// What one line of a backup holds.
pub enum Part {
    /// Under today's keys. A line of an earlier format may hold many. Those from localStorage are for [`local_in`] and [`drafts_in`].
    Entries(Vec<Entry>),
    Settings(Settings),
    /// From version 6.
    People(Vec<Person>),
}

impl Part {
    fn read(key: &str, value: &str) -> Result<Part, LoadError> {
        let entry = Entry { key: key.to_owned(), value: value.to_owned() };
        let local = match key {
            SETTINGS => return format::decode(value).map(Part::Settings),
            PEOPLE => return format::decode(value).map(Part::People),
            Accounts::KEY => format::decode::<Accounts>(value).map(drop),
            _ if key.starts_with(Draft::KEY) => Draft::read(&entry).map(drop),
            _ => return kinds::read(entry).map(Part::Entries),
        };
        local.map(|()| Part::Entries(vec![entry]))
    }
}

pub fn local_in<T: Local>(entries: &[Entry]) -> Option<T> {
    format::decode(&entries.iter().find(|entry| entry.key == T::KEY)?.value).ok()
}

pub fn drafts_in(entries: &[Entry]) -> Vec<Draft> {
    entries.iter().flat_map(Draft::read).flatten().filter(Draft::is_scoresheet).collect()
}

/// Gives the file in parts: the first, then each person's entries and settings in turn, then the last.
pub struct BackupWriter {
    checksum: u64,
    place: usize,
}

impl BackupWriter {
    pub fn begin(people: Vec<Person>) -> (BackupWriter, String) {
        let mut writer = BackupWriter { checksum: FNV_START, place: 0 };
        let first = writer.line(PEOPLE, &format::encode(&people));
        (writer, format!("{SIGNATURE}{VERSION},\"entries\":{{{}", first.trim_start_matches(',')))
    }

    /// An entry that cannot be read is left out, since it would have the whole file refused.
    pub fn entry(&mut self, Entry { key, value }: &Entry) -> Option<String> {
        (Part::read(key, value).is_ok() && !value.contains('\n')).then(|| self.line(key, value))
    }

    /// After the games, which a restore compares it with.
    pub fn local<T: Local>(&mut self, value: &T) -> String {
        self.line(T::KEY, &format::encode(value))
    }

    /// What follows is the next person's.
    pub fn end_person(&mut self, settings: &Settings) -> String {
        let line = self.line(SETTINGS, &format::encode(settings));
        self.place += 1;
        line
    }

    pub fn finish(self) -> String {
        format!("\n{}\n", closing(self.checksum))
    }

    fn line(&mut self, key: &str, value: &str) -> String {
        let whose = if self.place > 0 { format!("{}/", self.place) } else { String::new() };
        let line = format!("\"{whose}{key}\":{value}");
        self.checksum = fnv(self.checksum, &line);
        format!(",\n{line}")
    }
}

fn closing(checksum: u64) -> String {
    format!(r#"}},"checksum":"{checksum:016x}"}}"#)
}

/// By its first line, whole or damaged.
pub fn is_one(bytes: &[u8]) -> bool {
    BackupReader::new(bytes).err() != Some(BackupError::NotABackup)
}

/// A backup's lines. Nothing may be restored until a first reading has reached the end without a refusal.
#[derive(Clone)]
pub struct BackupReader<'a> {
    rest: &'a str,
    closing: Option<&'a str>,
    checksum: u64,
    people: usize,
}

impl<'a> BackupReader<'a> {
    pub fn new(bytes: &'a [u8]) -> Result<BackupReader<'a>, BackupError> {
        let bytes = bytes.strip_prefix("\u{feff}".as_bytes()).unwrap_or(bytes).trim_ascii();
        // The version is found however a later release lays the file out.
        let head: String =
            bytes.iter().take(100).filter(|byte| byte.is_ascii_graphic()).map(|&byte| char::from(byte)).collect();
        let version = head.strip_prefix(SIGNATURE).ok_or(BackupError::NotABackup)?.split([',', '}']).next();
        match version.and_then(|version| version.parse::<u32>().ok()) {
            Some(1..=VERSION) => {}
            Some(0) | None => return Err(BackupError::Damaged),
            Some(_) => return Err(BackupError::Newer),
        }
        let last_line = bytes.rsplit(|&byte| byte == b'\n').next().unwrap_or_default();
        if !last_line.windows(10).any(|part| part == br#""checksum""#) && last_line != b"}" {
            return Err(BackupError::CutShort);
        }
        let text = str::from_utf8(bytes).map_err(|_| BackupError::Damaged)?;
        let (rest, closing) =
            text.split_once('\n').and_then(|(_, rest)| rest.rsplit_once('\n')).ok_or(BackupError::Damaged)?;
        Ok(BackupReader { rest, closing: Some(closing), checksum: FNV_START, people: 1 })
    }

    pub fn bytes_left(&self) -> usize {
        self.rest.len()
    }

    fn read(&mut self, key: &str, value: &str, is_first: bool) -> Result<(usize, Part), LoadError> {
        let placed = key.split_once('/').and_then(|(place, key)| Some((place.parse().ok()?, key)));
        let (place, key) = placed.unwrap_or((0, key));
        let part = Part::read(key, value)?;
        if let Part::People(people) = &part {
            self.people = if is_first && people.len() <= MAX_PEOPLE { people.len() } else { 0 };
        }
        if place < self.people { Ok((place, part)) } else { Err(LoadError::Unknown) }
    }
}

/// Each part comes with its person's place.
impl Iterator for BackupReader<'_> {
    type Item = Result<(usize, Part), BackupError>;

    fn next(&mut self) -> Option<Self::Item> {
        if self.rest.is_empty() {
            return self
                .closing
                .take()
                .filter(|&written| written != closing(self.checksum))
                .map(|_| Err(BackupError::Damaged));
        }
        let (line, rest) = self.rest.split_once('\n').unwrap_or((self.rest, ""));
        let line = line.trim_end_matches(['\r', ',']);
        self.rest = rest;
        let is_first = self.checksum == FNV_START;
        self.checksum = fnv(self.checksum, line);
        let parts = line.strip_prefix('"').and_then(|line| line.split_once("\":")).ok_or(LoadError::Unknown);
        Some(parts.and_then(|(key, value)| self.read(key, value, is_first)).map_err(|error| match error {
            LoadError::Newer => BackupError::Newer,
            _ => BackupError::Damaged,
        }))
    }
}
