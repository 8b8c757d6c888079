//! `tools/lab fuzz`: feeds mutated files to the PGN, FEN and backup readers, and checks what they accept.

use std::{
    fs, panic,
    path::PathBuf,
    time::{Duration, Instant},
};

use fastrand::Rng;
use serde_json::json;

use crate::{
    chess::{
        Millis, parse_fen,
        pgn::{self, Reader},
        to_fen,
    },
    lab::{Result, json_lines},
    library::{
        GameRecord, Kind, Memory,
        analysis::{self, Analysis},
        backup::{self, Part},
        export, format,
        import::{Arrival, GameFault},
        kinds,
    },
    text::{Catalog, Language},
};

const PGN: &str = include_str!("../../../tests/fixtures/club-evening.pgn");
const BACKUP: &str = include_str!("../../../tests/fixtures/backup-v1.json");
const FENS: [&str; 2] =
    ["r3k2r/pPp2ppp/8/3pP3/8/2N2q2/PP3PpP/R3KB1R w KQkq d6 0 14", "8/8/8/8/8/1k6/6p1/K7 b - - 99 60"];
/// Pieces that mean something to one of the readers, separated by `|`.
const WORDS: &str = "{|}|(|)|[|]|\"|\\|;|%|$|\n|\n\n|\r|.|…|1.|1-0|½|*|--|O-O|e.p.|=Q|x|Sf3|bxc6|♞|“|\u{feff}|[%eval #|[FEN \"|\
                     [Event \"|/|8|K|p|,|:|null|-1|4294967295|18446744073709551615|\"version\":";
/// Mutations fall more densely in a short sample.
const SAMPLE_BYTES: usize = 4_000;

#[derive(clap::Args)]
pub struct FuzzOptions {
    /// How many mutated inputs each reader gets
    #[arg(long, default_value_t = 100_000)]
    cases: u64,
    #[arg(long, default_value_t = 1)]
    seed: u64,
    /// More PGN files to start from
    files: Vec<PathBuf>,
}

/// Tells whether anything in the input was accepted, and panics if that was wrong.
type Check = fn(&[u8], &Catalog) -> bool;

pub fn run(options: &FuzzOptions) -> Result {
    measure(options)?.iter().try_for_each(json_lines::print)
}

fn measure(options: &FuzzOptions) -> Result<Vec<serde_json::Value>> {
    let mut pgns = vec![PGN.as_bytes().to_vec()];
    for file in &options.files {
        pgns.extend(fs::read(file)?.chunks(SAMPLE_BYTES).take(3).map(<[u8]>::to_vec));
    }
    let readers: [(&str, Vec<Vec<u8>>, Check); 3] = [
        ("pgn", pgns, check_pgn),
        ("fen", FENS.map(Vec::from).into(), check_fen),
        ("backup", vec![BACKUP.into()], check_backup),
    ];
    let (catalog, mut rng, mut lines) = (Catalog::new(Language::English), Rng::with_seed(options.seed), Vec::new());
    for (reader, samples, check) in readers {
        let (mut accepted, mut slowest) = (0, Duration::ZERO);
        for case in 0..options.cases {
            let input = mutate(&samples[rng.usize(..samples.len())], &mut rng);
            let began = Instant::now();
            let outcome = panic::catch_unwind(panic::AssertUnwindSafe(|| check(&input, &catalog)));
            accepted +=
                u64::from(outcome.map_err(|_| format!("{reader}, case {case}:\n{}", String::from_utf8_lossy(&input)))?);
            slowest = slowest.max(began.elapsed());
        }
        lines.push(json!({ "reader": reader, "cases": options.cases, "accepted": accepted, "slowest_ms": slowest.as_millis() }));
    }
    Ok(lines)
}

fn mutate(sample: &[u8], rng: &mut Rng) -> Vec<u8> {
    let words: Vec<_> = WORDS.split('|').collect();
    let mut bytes = sample.to_vec();
    // Every other case has a single change, which more often leaves something to accept.
    for _ in 0..if rng.bool() { 1 } else { rng.usize(2..=8) } {
        let at = rng.usize(..=bytes.len());
        let span = at..bytes.len().min(at + rng.usize(..12));
        let (replaced, with) = match rng.u8(..12) {
            0 => (at..bytes.len(), Vec::new()),
            1 | 2 => (span, Vec::new()),
            3 => (at..at, bytes[span].repeat(rng.usize(1..150))),
            4 => (span.clone(), bytes[span].iter().map(|byte| byte ^ 0x20).collect()),
            5 => (at..at, vec![rng.u8(..)]),
            6 | 7 => (at..span.end.min(at + 1), vec![sample[rng.usize(..sample.len())]]),
            8 => (span, words[rng.usize(..words.len())].into()),
            _ => (at..at, words[rng.usize(..words.len())].into()),
        };
        bytes.splice(replaced, with);
    }
    bytes
}

fn check_pgn(bytes: &[u8], catalog: &Catalog) -> bool {
    let text = pgn::decode(bytes).unwrap_or_default();
    let mut accepted = false;
    for read in Reader::new(&text) {
        assert_eq!(GameFault::of(&read, 1).map(|fault| fault.describe(catalog)).is_some(), read.fault.is_some());
        read.notes.iter().for_each(|note| _ = note.eval());
        if let Some(Arrival { record, .. }) = Arrival::of(&read, &[], Millis(0)) {
            check_export(&record, catalog);
            accepted = true;
        }
    }
    accepted
}

/// Whatever was let in must come out as PGN that reads back as the same moves.
fn check_export(record: &GameRecord, catalog: &Catalog) {
    let text = export::write(record, record.date, None, None, catalog);
    let read: Vec<_> = Reader::new(&text).map(|read| read.game).collect();
    assert!(read == std::slice::from_ref(&record.sheet.game), "{text}");
    let text = export::write(record, record.date, Some(&Analysis::of(&analysis::tree(record, None))), None, catalog);
    assert!(Reader::new(&text).map(|read| read.game).eq(read), "{text}");
}

fn check_fen(bytes: &[u8], _: &Catalog) -> bool {
    let Ok(position) = parse_fen(&String::from_utf8_lossy(bytes)) else { return false };
    assert_eq!(parse_fen(&to_fen(&position)).as_ref(), Ok(&position));
    shakmaty::perft(&position, 2);
    true
}

/// Entries are merged although the checksum is wrong, or no mutation would get that far.
fn check_backup(bytes: &[u8], catalog: &Catalog) -> bool {
    let parts = backup::BackupReader::new(bytes).into_iter().flatten().flatten().map(|(_, part)| part);
    let entries: Vec<_> =
        parts.flat_map(|part| if let Part::Entries(entries) = part { entries } else { Vec::new() }).collect();
    Memory::default().run(|transaction| kinds::merge(transaction, &entries));
    for entry in entries.iter().filter(|entry| entry.key.starts_with(GameRecord::PREFIX)) {
        check_export(&format::decode(&entry.value).expect("the reader has checked it"), catalog);
    }
    !entries.is_empty()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn no_reader_panics_on_mutated_input() {
        for line in measure(&FuzzOptions { cases: 300, seed: 64, files: Vec::new() }).unwrap() {
            assert!(line["accepted"].as_u64() > Some(10), "{line}");
        }
    }
}
