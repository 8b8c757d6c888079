//! `tools/lab pgn`: a file's games, as the app's import reads them.

mod fuzz;

use std::{
    fs::File,
    io::Read,
    path::{Path, PathBuf},
};

use serde_json::json;

use super::{Result, json_lines};
use crate::{
    chess::{
        Millis,
        pgn::{self, FileError, MAX_FILE_BYTES, Reader},
        to_fen,
    },
    library::{
        export,
        import::{Arrival, GameFault},
    },
    text::{Catalog, Language},
};

#[derive(clap::Subcommand)]
pub enum PgnCommand {
    /// Reads a PGN file as the app does; prints each game's players, date, result, length, last position and problem
    Pgn { file: PathBuf },
    /// Prints each game of a PGN file as the app exports it, without analysis
    Export { file: PathBuf },
    /// Feeds mutated files to the PGN, FEN and backup readers; stops at the first that goes wrong
    Fuzz(fuzz::FuzzOptions),
}

impl PgnCommand {
    pub fn run(self) -> Result {
        match self {
            PgnCommand::Pgn { file } => print_games(&file),
            PgnCommand::Export { file } => print_exports(&file),
            PgnCommand::Fuzz(options) => fuzz::run(&options),
        }
    }
}

/// A PGN file's text, or the app's own reason for refusing it.
pub fn read_file(path: &Path) -> Result<String> {
    let mut bytes = Vec::new();
    File::open(path)
        .and_then(|file| file.take(MAX_FILE_BYTES as u64 + 1).read_to_end(&mut bytes))
        .map_err(|error| format!("{}: {error}", path.display()))?;
    pgn::decode(&bytes)
        .and_then(|text| if Reader::new(&text).next().is_some() { Ok(text) } else { Err(FileError::NoGames) })
        .map_err(|refusal| {
            format!("{}: {}", path.display(), Catalog::new(Language::English).file_error(refusal)).into()
        })
}

fn print_games(path: &Path) -> Result {
    let catalog = Catalog::new(Language::English);
    for (read, number) in Reader::new(&read_file(path)?).zip(1..) {
        json_lines::print(&json!({
            "white": read.tag("White").unwrap_or("?"),
            "black": read.tag("Black").unwrap_or("?"),
            "date": read.header.date().map_or("????.??.??".to_owned(), |date| date.to_string()),
            "result": read.outcome.map_or("*", |outcome| outcome.as_str()),
            "plies": read.game.plies(),
            "fen": to_fen(read.game.position()),
            "problem": GameFault::of(&read, number).map(|fault| fault.describe(&catalog)),
        }))?;
    }
    Ok(())
}

/// A game that the app would refuse gets no text, but its problem.
fn print_exports(path: &Path) -> Result {
    let catalog = Catalog::new(Language::English);
    for (read, number) in Reader::new(&read_file(path)?).zip(1..) {
        let record = Arrival::of(&read, &[], Millis(0)).map(|arrival| arrival.record);
        json_lines::print(&json!({
            "pgn": record.map(|record| export::write(&record, record.date, None, None, &catalog)),
            "problem": GameFault::of(&read, number).map(|fault| fault.describe(&catalog)),
        }))?;
    }
    Ok(())
}
