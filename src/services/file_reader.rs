//! Reading a file in batches, in a worker of its own.

use web_sys::{Blob, Url};

use super::error_log;
use crate::{
    browser::{bridge::Bridge, page},
    chess::pgn::{self, FileError},
    library::batches::ReadError,
    library::{
        backup::{self, BackupError},
        batches::Batch,
    },
    workers::{
        FileWorker,
        file::{Contents, FileRequest},
    },
};

/// Enough for a slow line to fetch the worker, and for any batch.
const BATCH_DEADLINE_MS: u32 = 30_000;
/// Enough for a slow phone to check the largest backup.
const OPEN_DEADLINE_MS: u32 = 300_000;

/// Dropping it ends the worker.
pub struct FileReader(Bridge<FileWorker>);

impl FileReader {
    pub async fn of_pgn(file: &Blob, own_names: Vec<String>) -> Result<FileReader, ReadError> {
        if file.size() > pgn::MAX_FILE_BYTES as f64 {
            return Err(FileError::TooLarge.into());
        }
        FileReader::open(file, Contents::Pgn { own_names, now: page::now() }).await
    }

    pub async fn of_backup(file: &Blob) -> Result<FileReader, ReadError> {
        if file.size() > backup::MAX_BYTES as f64 {
            return Err(BackupError::TooLarge.into());
        }
        FileReader::open(file, Contents::Backup).await
    }

    pub async fn next(&self) -> Result<Option<Batch>, ReadError> {
        self.ask(FileRequest::Next, BATCH_DEADLINE_MS).await
    }

    async fn open(file: &Blob, contents: Contents) -> Result<FileReader, ReadError> {
        let reader = FileReader(Bridge::default());
        // Shows that the worker has started.
        reader.next().await?;
        let url = Url::create_object_url_with_blob(file).map_err(|_| ReadError::Unreadable)?;
        let opened = reader.ask(FileRequest::Open(url.clone(), contents), OPEN_DEADLINE_MS).await;
        let _ = Url::revoke_object_url(&url);
        opened.map(|_| reader)
    }

    async fn ask(&self, request: FileRequest, deadline_ms: u32) -> Result<Option<Batch>, ReadError> {
        self.0
            .ask(request, deadline_ms)
            .await
            .unwrap_or(Err(ReadError::NoAnswer))
            .inspect_err(|error| error_log::add(error))
    }
}
