//! Reading a file in batches.

use thiserror::Error;
use web_sys::Blob;

use crate::{
    browser::{files, page},
    chess::pgn::{self, FileError},
    library::{
        backup::{self, BackupError},
        batches::{self, Batch},
    },
};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Error)]
pub enum ReadError {
    #[error("the file cannot be opened")]
    Unreadable,
    #[error(transparent)]
    Pgn(#[from] FileError),
    #[error(transparent)]
    Backup(#[from] BackupError),
}

pub(super) struct FileReader(std::vec::IntoIter<Batch>);

impl FileReader {
    pub async fn of_pgn(file: &Blob, own_names: Vec<String>) -> Result<FileReader, ReadError> {
        if file.size() > pgn::MAX_FILE_BYTES as f64 {
            return Err(FileError::TooLarge.into());
        }
        let text = pgn::decode(&files::read(file).await.ok_or(ReadError::Unreadable)?)?;
        Ok(FileReader(Vec::from_iter(batches::of_pgn(&text, own_names, page::now())?).into_iter()))
    }

    pub async fn of_backup(file: &Blob) -> Result<FileReader, ReadError> {
        if file.size() > backup::MAX_BYTES as f64 {
            return Err(BackupError::TooLarge.into());
        }
        let bytes = files::read(file).await.ok_or(ReadError::Unreadable)?;
        Ok(FileReader(Vec::from_iter(batches::of_backup(&bytes)?).into_iter()))
    }

    pub async fn next(&mut self) -> Result<Option<Batch>, ReadError> {
        Ok(self.0.next())
    }
}
