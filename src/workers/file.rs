//! The worker that reads one file. The encodings' tables and the file's bytes stay out of the page, and
//! its memory is given back when it ends.

use gloo_worker::{HandlerId, Worker, WorkerScope};
use js_sys::Uint8Array;
use serde::{Deserialize, Serialize};
use wasm_bindgen::JsCast;
use wasm_bindgen_futures::{JsFuture, spawn_local};
use web_sys::{Response, WorkerGlobalScope};

use super::Script;
use crate::{
    chess::{Millis, pgn},
    library::{
        backup,
        batches::{self, Batch, ReadError},
    },
};

/// What a file is to be read as.
#[derive(Serialize, Deserialize)]
pub enum Contents {
    Pgn { own_names: Vec<String>, now: Millis },
    Backup,
}

/// Wait for the answer to one before sending the next.
#[derive(Serialize, Deserialize)]
pub enum FileRequest {
    /// With a blob's URL. Answered by no batch.
    Open(String, Contents),
    /// Answered by no batch at the end of the file, or while none is open.
    Next,
}

type Batches = Box<dyn Iterator<Item = Batch>>;

pub struct FileWorker(Batches);

impl Script for FileWorker {
    const LOADER: &'static str = "./file-loader.js";
}

impl Worker for FileWorker {
    type Message = (HandlerId, Result<Batches, ReadError>);
    type Input = FileRequest;
    type Output = Result<Option<Batch>, ReadError>;

    fn create(_: &WorkerScope<Self>) -> FileWorker {
        FileWorker(Box::new(std::iter::empty()))
    }

    fn received(&mut self, scope: &WorkerScope<Self>, request: FileRequest, asker: HandlerId) {
        match request {
            FileRequest::Open(url, contents) => {
                let scope = scope.clone();
                spawn_local(async move { scope.send_message((asker, open(&url, contents).await)) });
            }
            FileRequest::Next => scope.respond(asker, Ok(self.0.next())),
        }
    }

    fn update(&mut self, scope: &WorkerScope<Self>, (asker, opened): Self::Message) {
        scope.respond(asker, opened.map(|batches| self.0 = batches).map(|()| None));
    }
}

/// The file is leaked, since it is needed for as long as the worker lives.
async fn open(url: &str, contents: Contents) -> Result<Batches, ReadError> {
    let bytes = fetch(url).await.ok_or(ReadError::Unreadable)?;
    Ok(match contents {
        // The games' texts inside it would be read as PGN.
        Contents::Pgn { .. } if backup::is_one(&bytes) => return Err(ReadError::BackupForPgn),
        Contents::Pgn { own_names, now } => Box::new(batches::of_pgn(pgn::decode(&bytes)?.leak(), own_names, now)?),
        Contents::Backup => Box::new(batches::of_backup(bytes.leak())?),
    })
}

async fn fetch(url: &str) -> Option<Vec<u8>> {
    let global: WorkerGlobalScope = js_sys::global().unchecked_into();
    let response: Response = JsFuture::from(global.fetch_with_str(url)).await.ok()?.unchecked_into();
    Some(Uint8Array::new(&JsFuture::from(response.array_buffer().ok()?).await.ok()?).to_vec())
}
