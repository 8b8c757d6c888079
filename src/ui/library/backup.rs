//! Making and restoring a backup, in slices that leave the screen free.

use dioxus::prelude::*;
use gloo_timers::future::TimeoutFuture;
use web_sys::File;

use super::{Library, import::SLICE_MS};
use crate::{
    browser::{
        page,
        storage::files::{self, Outgoing},
    },
    library::{
        backup::{self, BackupError, Entry, Reader, Writer},
        keys,
    },
    ui::settings::{SETTINGS, change_settings},
};

const ENTRIES_A_READ: usize = 100;

pub struct Made {
    pub file: Outgoing,
    pub games: usize,
    /// Entries that were left out, because this release cannot read them.
    pub unreadable: usize,
}

pub async fn make(library: Library) -> Made {
    let (mut writer, first) = Writer::begin();
    let mut made = Made { file: Outgoing::default(), games: 0, unreadable: 0 };
    made.file.push(&first);
    let mut add = |key: &str, value: &str| match writer.entry(key, value) {
        Some(line) => {
            made.games += usize::from(key.starts_with(keys::GAMES));
            made.file.push(&line);
        }
        None => made.unreadable += 1,
    };
    // Games go first, since a review is restored only to a game that is there.
    for prefix in [keys::GAMES, keys::REVIEWS] {
        let mut after = None;
        loop {
            let mut entries = library.owner.scan(prefix, after, ENTRIES_A_READ).await;
            entries.iter().for_each(|(key, value)| add(key, value));
            let Some((last, _)) = entries.pop() else { break };
            after = Some(last);
        }
    }
    for key in [keys::STATISTICS, keys::PRACTICE] {
        if let Ok(value) = library.text(key.to_owned()).await {
            add(key, &value);
        }
    }
    made.file.push(&writer.finish(&SETTINGS.peek()));
    made
}

/// Gives the number of new games, or the id of a message. `progress` is told the share done, in per cent.
pub async fn restore(library: Library, file: File, progress: fn(u64)) -> Result<usize, &'static str> {
    if file.size() > backup::MAX_BYTES as f64 {
        return Err(BackupError::TooLarge.message_id());
    }
    let bytes = files::read(&file).await.ok_or("import-unreadable-file")?;
    let whole = Reader::new(&bytes).map_err(BackupError::message_id)?;
    let half_done = |reader: &Reader| 50 - 50 * reader.bytes_left() as u64 / bytes.len() as u64;
    let mut reader = whole.clone();
    while !read_slice(&mut reader)?.is_empty() {
        progress(half_done(&reader));
        TimeoutFuture::new(0).await;
    }
    let (mut reader, mut new_games) = (whole, 0);
    loop {
        let entries = read_slice(&mut reader)?;
        match entries.last() {
            Some(Entry::Settings(settings)) => change_settings(|own| backup::merge_settings(own, settings)),
            Some(_) => {}
            None => return Ok(new_games),
        }
        new_games +=
            library.owner.change(false, move |transaction| backup::merge(transaction, &entries)).await.unwrap_or(0);
        if library.is_full() {
            return Err("backup-restore-full");
        }
        progress(50 + half_done(&reader));
        library.let_screen_draw().await;
    }
}

fn read_slice(reader: &mut Reader) -> Result<Vec<Entry>, &'static str> {
    let (began, mut entries) = (page::now(), Vec::new());
    for entry in reader {
        entries.push(entry.map_err(BackupError::message_id)?);
        if page::now().since(began) >= SLICE_MS {
            break;
        }
    }
    Ok(entries)
}
