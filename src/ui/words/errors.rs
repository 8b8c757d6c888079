//! Errors in words, for those that are shown alike wherever they come up.

use super::catalog;
use crate::{
    chess::{FenError, MAX_PLIES},
    friends::Friend,
    library::batches::ReadError,
    library::{StorageError, backup::BackupError},
    link::{BoardLinkError, LinkError},
    services::{opponents::OpponentError, reviews::ReviewFailure},
    uci::EngineError,
};

pub trait InWords {
    fn in_words(&self) -> String;
}

impl InWords for FenError {
    fn in_words(&self) -> String {
        catalog().fen_error(*self)
    }
}

impl InWords for EngineError {
    fn in_words(&self) -> String {
        match self {
            EngineError::Finished => t!("engine-error-finished"),
            EngineError::Missing => t!("engine-error-missing"),
            EngineError::Failed => t!("engine-error-failed"),
        }
    }
}

impl InWords for OpponentError {
    fn in_words(&self) -> String {
        match self {
            OpponentError::Engine(error) => error.in_words(),
            OpponentError::House(_) => t!("game-house-unavailable"),
            OpponentError::Friend(friend, _) => t!("engine-friend-unavailable", name = friend.name()),
        }
    }
}

impl InWords for ReviewFailure {
    fn in_words(&self) -> String {
        match self {
            ReviewFailure::Engine(error) => error.in_words(),
            ReviewFailure::Storage(error) => error.in_words(),
        }
    }
}

impl InWords for StorageError {
    fn in_words(&self) -> String {
        match self {
            StorageError::Full => t!("storage-full"),
            StorageError::Unavailable => t!("storage-unavailable"),
            StorageError::Lost => t!("storage-lost"),
            StorageError::Newer => t!("storage-newer"),
        }
    }
}

impl InWords for ReadError {
    fn in_words(&self) -> String {
        match self {
            ReadError::Unreadable => t!("import-unreadable-file"),
            ReadError::NoAnswer => t!("import-no-reader"),
            ReadError::BackupForPgn => t!("import-is-backup"),
            ReadError::Pgn(error) => catalog().file_error(*error),
            ReadError::Backup(BackupError::TooLarge) => t!("backup-too-large"),
            ReadError::Backup(BackupError::NotABackup) => t!("backup-not-one"),
            ReadError::Backup(BackupError::Newer) => t!("backup-newer"),
            ReadError::Backup(BackupError::CutShort) => t!("backup-cut-short"),
            ReadError::Backup(BackupError::Damaged) => t!("backup-damaged"),
        }
    }
}

impl InWords for LinkError {
    fn in_words(&self) -> String {
        let short = |value: &str| value.chars().take(24).collect::<String>();
        match self {
            LinkError::NoOpponent => t!("link-no-opponent"),
            LinkError::Age(value) => t!("link-age", value = short(value)),
            LinkError::Friend(value) => t!("link-friend", value = short(value), count = Friend::STRONGEST.number()),
            LinkError::Side(value) => t!("link-side", value = short(value)),
            LinkError::Help(value) => t!("link-help", value = short(value)),
            LinkError::Odds(value) => t!("link-odds", value = short(value)),
            LinkError::Clock(value) => t!("link-clock", value = short(value)),
            LinkError::Fen(error) => t!("link-fen", cause = error.in_words()),
            LinkError::FinishedPosition => t!("link-finished-position"),
        }
    }
}

impl InWords for BoardLinkError {
    fn in_words(&self) -> String {
        match self {
            BoardLinkError::Cut => t!("link-cut"),
            BoardLinkError::TooLong => t!("link-too-long", count = MAX_PLIES),
            BoardLinkError::Fen(error) => t!("link-fen", cause = error.in_words()),
            BoardLinkError::Illegal { ply, written } => t!("link-illegal", ply = *ply, written = written.as_str()),
        }
    }
}
