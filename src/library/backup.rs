//! Everything in one file, and back again by merging.
//!
//! The file is JSON with one stored entry on each line, so that it is written and read a little at a time.

use super::{
    Draft, Fetched, GameId, GameRecord, LoadError, Origin, Revision, Transaction, format, games,
    id::{FNV_START, fnv},
    keys, reviews,
    settings::Settings,
};
use crate::{
    ole::statistics::Statistics,
    review::{Review, practice::Deck},
};

/// Above the limit for a PGN file, since a backup holds every file that was ever imported.
pub const MAX_BYTES: usize = 400 * 1024 * 1024;
const SETTINGS: &str = "settings";
const SIGNATURE: &str = r#"{"format":"sjakk-backup","version":"#;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum BackupError {
    TooLarge,
    NotABackup,
    Newer,
    CutShort,
    Damaged,
}

impl BackupError {
    pub const fn message_id(self) -> &'static str {
        match self {
            BackupError::TooLarge => "backup-too-large",
            BackupError::NotABackup => "backup-not-one",
            BackupError::Newer => "backup-newer",
            BackupError::CutShort => "backup-cut-short",
            BackupError::Damaged => "backup-damaged",
        }
    }
}

pub enum Entry {
    Game(Box<GameRecord>),
    Review(GameId, Review),
    Statistics(Statistics),
    Practice(Deck),
    Settings(Settings),
}

impl Entry {
    fn decode(key: &str, value: &str) -> Result<Entry, LoadError> {
        Ok(match (key, keys::id_in(key)) {
            (keys::STATISTICS, _) => Entry::Statistics(format::decode(value)?),
            (keys::PRACTICE, _) => Entry::Practice(format::decode(value)?),
            (SETTINGS, _) => Entry::Settings(format::decode(value)?),
            (_, Some(id)) if key == keys::game(id) => Entry::Game(Box::new(format::decode(value)?)),
            (_, Some(id)) if key == keys::review(id) => Entry::Review(id, format::decode(value)?),
            _ => return Err(LoadError::Damaged),
        })
    }
}

/// Gives the file in parts: the first, then one for each entry, then the last.
pub struct Writer {
    checksum: u64,
}

impl Writer {
    pub fn begin() -> (Writer, String) {
        (Writer { checksum: FNV_START }, format!("{SIGNATURE}{},\"entries\":{{\n", format::VERSION))
    }

    /// An entry that cannot be read is left out, since it would have the whole file refused.
    pub fn entry(&mut self, key: &str, value: &str) -> Option<String> {
        Entry::decode(key, value).ok().filter(|_| !value.contains('\n')).map(|_| self.line(key, value) + ",\n")
    }

    pub fn finish(mut self, settings: &Settings) -> String {
        format!("{}\n{}\n", self.line(SETTINGS, &format::encode(settings)), closing(self.checksum))
    }

    fn line(&mut self, key: &str, value: &str) -> String {
        let line = format!("\"{key}\":{value}");
        self.checksum = fnv(self.checksum, &line);
        line
    }
}

fn closing(checksum: u64) -> String {
    format!(r#"}},"checksum":"{checksum:016x}"}}"#)
}

/// A backup's entries. Nothing may be restored until a first reading has reached the end without a refusal.
#[derive(Clone)]
pub struct Reader<'a> {
    rest: &'a str,
    closing: Option<&'a str>,
    checksum: u64,
}

impl<'a> Reader<'a> {
    pub fn new(bytes: &'a [u8]) -> Result<Reader<'a>, BackupError> {
        let bytes = bytes.strip_prefix("\u{feff}".as_bytes()).unwrap_or(bytes).trim_ascii();
        // The version is found however a later release lays the file out.
        let head: String =
            bytes.iter().take(100).filter(|byte| byte.is_ascii_graphic()).map(|&byte| char::from(byte)).collect();
        let version = head.strip_prefix(SIGNATURE).ok_or(BackupError::NotABackup)?.split([',', '}']).next();
        match version.and_then(|version| version.parse::<u32>().ok()) {
            Some(1..=format::VERSION) => {}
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
        Ok(Reader { rest, closing: Some(closing), checksum: FNV_START })
    }

    pub fn bytes_left(&self) -> usize {
        self.rest.len()
    }
}

impl Iterator for Reader<'_> {
    type Item = Result<Entry, BackupError>;

    fn next(&mut self) -> Option<Result<Entry, BackupError>> {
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
        self.checksum = fnv(self.checksum, line);
        let parts = line.strip_prefix('"').and_then(|line| line.split_once("\":")).ok_or(LoadError::Damaged);
        Some(parts.and_then(|(key, value)| Entry::decode(key, value)).map_err(|error| match error {
            LoadError::Newer => BackupError::Newer,
            _ => BackupError::Damaged,
        }))
    }
}

/// Adds to what is stored and takes nothing from it. Gives the number of games that were not there.
/// Settings are kept elsewhere: see [`merge_settings`].
pub fn merge(transaction: &mut Transaction, entries: &[Entry]) -> Fetched<usize> {
    let needed = entries.iter().flat_map(|entry| match entry {
        Entry::Game(record) => vec![keys::game(record.id), keys::STATISTICS.to_owned()],
        Entry::Review(id, _) => vec![keys::game(*id), keys::review(*id)],
        _ => Vec::new(),
    });
    transaction.fetch(needed.collect())?;
    let mut new_games = 0;
    for entry in entries {
        match entry {
            Entry::Game(record) => new_games += usize::from(merge_game(transaction, record)?),
            Entry::Review(id, review) => {
                let own = transaction.load::<Review>(&keys::review(*id))?;
                if own.map_or(true, |own| own.progress() < review.progress()) {
                    reviews::save(transaction, *id, review)?;
                }
            }
            Entry::Statistics(other) => {
                transaction.edit(keys::STATISTICS, &|own: &mut Statistics| own.merge(other.clone()))?
            }
            Entry::Practice(other) => transaction.edit(keys::PRACTICE, &|own: &mut Deck| own.merge(other.clone()))?,
            Entry::Settings(_) => {}
        }
    }
    Ok(new_games)
}

/// A game that is also here is merged as if another tab had played it. Its accuracy comes with its review.
fn merge_game(transaction: &mut Transaction, record: &GameRecord) -> Fetched<bool> {
    let record = GameRecord { accuracy: [None; 2], ..record.clone() };
    match games::load(transaction, record.id)? {
        // A correction is meant to replace what it corrects.
        Ok(own) if own.origin == Origin::Entered => {
            if record.updated > own.updated {
                games::keep(transaction, &record)?;
            }
            Ok(false)
        }
        Ok(_) => {
            let base = Revision { writer: 0, count: u32::MAX };
            games::save(transaction, &Draft { base, record }).map(|_| false)
        }
        Err(LoadError::Newer) => Ok(false),
        Err(_) => {
            games::write(transaction, &record);
            Ok(true)
        }
    }
}

/// The backup's choice counts wherever none has been made on this device. Own names are joined.
pub fn merge_settings(own: &mut Settings, backup: &Settings) {
    let mut own_names = own.own_names.clone();
    own_names.extend(backup.own_names.iter().filter(|name| !own.own_names.contains(name)).cloned());
    let default = Settings::default();
    macro_rules! merged {
        ($($field:ident),+) => {
            Settings {
                version: own.version,
                own_names,
                $($field: if own.$field == default.$field { &backup.$field } else { &own.$field }.to_owned(),)+
            }
        };
    }
    *own =
        merged!(language, theme, board, figurines, sound, premoves, guard_above_level_one, side, help, clock, nickname);
}
