//! From games in a file to games in the library.

use serde::{Deserialize, Serialize};
use shakmaty::{ByColor, Color};

use super::{
    Fetched, GameId, GameRecord, LoadError, Origin, Summary, Transaction,
    analysis::{self, Analysis},
    cut_short,
    export::{ID_TAG, without_eval},
    games, keys,
    names::own_side,
};
use crate::{
    chess::{
        Millis,
        pgn::{Cause, Date, Note, ReadGame, Reader},
        to_fen, to_uci,
    },
    play::{Player, Sheet},
    text::Catalog,
};

/// A game from a file, ready to be stored.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Arrival {
    pub record: GameRecord,
    /// The game that it says it is an export of.
    exported_from: Option<GameId>,
    /// The ids that it has if it was stored by a release that read less of its date.
    former_ids: Vec<GameId>,
    is_cut_short: bool,
}

impl Arrival {
    /// `None` if a fault leaves nothing to keep.
    pub fn of(read: &ReadGame, own_names: &[String], now: Millis) -> Option<Arrival> {
        if read
            .fault
            .as_ref()
            .is_some_and(|fault| fault.cause.refuses_game() || (fault.at.is_some() && read.game.plies() == 0))
        {
            return None;
        }
        let player = |side: Color| Player::Person {
            name: read.tag(side.fold_wb("White", "Black")).unwrap_or_default().to_owned(),
        };
        let players = ByColor::new_with(player);
        let own_side = own_side(&players, own_names);
        let sheet = Sheet { verdict: read.verdict(), ..Sheet::new(read.game.clone(), players, own_side) };
        let date = read.header.date();
        let record = GameRecord::new(identity(read, date), sheet, Origin::Imported { pgn: read.text.to_owned() }, now);
        let exported_from = read.tag(ID_TAG).and_then(|id| id.parse().ok());
        let unusual = date.filter(|date| read.tag("Date").is_some_and(|written| written != date.to_string()));
        let former_dates = unusual.into_iter().flat_map(|date| [None, Some(Date { month: 0, day: 0, ..date })]);
        let former_ids = former_dates.filter(|&former| former != date).map(|former| identity(read, former)).collect();
        let is_cut_short = read.fault.is_some() && record.is_cut_short();
        Some(Arrival { record: GameRecord { date, ..record }, exported_from, former_ids, is_cut_short })
    }
}

/// The same for every way of writing a game. Changing this would make old imports look new.
fn identity(read: &ReadGame, date: Option<Date>) -> GameId {
    let mut facts = vec![to_fen(read.game.start())];
    facts.extend(read.game.moves().iter().map(|&played| to_uci(played)));
    facts.extend(date.map(|date| date.to_string()));
    facts.extend(read.verdict().map(|verdict| verdict.result().to_owned()));
    // Without moves, only the tags tell two games apart.
    let tags = ["White", "Black", "Round", "UTCTime", "Event"];
    let telling = if read.game.plies() == 0 { &tags[..] } else { &tags[..4] };
    facts.extend(telling.iter().map(|name| read.tag(name).unwrap_or_default().to_ascii_lowercase()));
    GameId::stable(&facts.join("\n"))
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Became {
    New,
    Known,
    /// It took the place of a game that a fault had cut short.
    Correction,
}

/// What became of an [`Arrival`].
pub struct Added {
    pub became: Became,
    /// Of the game as it now stands in the library.
    pub summary: Summary,
}

/// Stores the games that are not there already. Of two texts of one game, the longer is kept.
pub fn add(transaction: &mut Transaction, arrivals: &[Arrival]) -> Fetched<Vec<Added>> {
    let ids = arrivals.iter().flat_map(|it| [&it.record.id].into_iter().chain(&it.exported_from).chain(&it.former_ids));
    let sources = arrivals.iter().filter_map(|arrival| arrival.exported_from).map(keys::analysis);
    transaction.fetch(ids.map(|&id| keys::game(id)).chain(sources).collect())?;
    let cut_short = transaction.keys(keys::CUT_SHORT)?;
    arrivals.iter().map(|arrival| add_one(transaction, arrival, &cut_short)).collect()
}

fn add_one(transaction: &mut Transaction, arrival: &Arrival, cut_short: &[String]) -> Fetched<Added> {
    let record = &arrival.record;
    let known = |record: &GameRecord| Ok(Added { became: Became::Known, summary: Summary::of(record) });
    if let Some(id) = arrival.exported_from
        && let Ok(source) = games::load(transaction, id)?
        && is_export_of(transaction, record, &source)?
        && (source.in_play() || !adds_notes(record.origin.text(), &known_notes(transaction, &source)?))
    {
        return known(&source);
    }
    for &id in &arrival.former_ids {
        if let Ok(stored) = games::load(transaction, id)?
            && stored.origin == record.origin
        {
            let dated = GameRecord { date: record.date, ..stored.clone() };
            if dated != stored {
                games::write(transaction, Some(&stored), &dated);
            }
            return known(&dated);
        }
    }
    match games::load(transaction, record.id)? {
        Ok(stored) => {
            // A correction may add no move, as when a stray word is taken out.
            let is_mended = record.origin != stored.origin && stored.is_cut_short() && !arrival.is_cut_short;
            let is_longer = record.origin.text().len() > stored.origin.text().len();
            if !(is_mended || (is_longer && (stored.is_cut_short() || !arrival.is_cut_short))) {
                return known(&stored);
            }
            if transaction.get(&keys::analysis(stored.id))?.is_some() {
                analysis::join(transaction, &stored, record.origin.text())?;
            }
            let fuller = GameRecord { origin: record.origin.clone(), ..stored.clone() };
            let became = if is_mended { Became::Correction } else { Became::Known };
            Ok(Added { became, summary: games::write(transaction, Some(&stored), &fuller) })
        }
        Err(LoadError::Newer) => known(record),
        Err(_) => {
            let mut record = record.clone();
            let corrected = cut_short::corrected_by(transaction, &record, cut_short)?;
            if let Some(old) = &corrected {
                record.sheet.own_side = old.sheet.own_side.or(record.sheet.own_side);
                if let Ok(Analysis { pgn }) = transaction.load(&keys::analysis(old.id))? {
                    analysis::join(transaction, &record, record.origin.text())?;
                    analysis::join(transaction, &record, &pgn)?;
                }
                games::trash_as_uncorrected(transaction, old.id, &format!("{} {}", old.id, record.created.0))?;
            }
            let became = if corrected.is_some() { Became::Correction } else { Became::New };
            let summary = Summary::knowing(&record, arrival.is_cut_short);
            Ok(Added { became, summary: games::write_with(transaction, None, &record, summary) })
        }
    }
}

/// A position's export has its analysis as the main line.
fn is_export_of(transaction: &Transaction, export: &GameRecord, source: &GameRecord) -> Fetched<bool> {
    let moves = &export.sheet.game;
    if source.sheet.game.plies() > 0 {
        return Ok(source.sheet.game.up_to(moves.plies()) == *moves);
    }
    Ok(source.sheet.game == *moves
        || Reader::new(&known_notes(transaction, source)?).next().is_some_and(|read| read.game == *moves))
}

fn known_notes(transaction: &Transaction, record: &GameRecord) -> Fetched<String> {
    let analysis = transaction.load::<Analysis>(&keys::analysis(record.id))?;
    Ok(analysis.map_or_else(|_| record.origin.text().to_owned(), |analysis| analysis.pgn))
}

/// Whether an export has come back with comments or variations that are neither its source's nor the review's.
fn adds_notes(export: &str, source: &str) -> bool {
    let letters = |text: &str| without_eval(text).chars().filter(char::is_ascii_alphanumeric).collect::<String>();
    let variations = |read: &ReadGame| {
        let is_better_line = |line: &str| {
            line.rsplit_once('{').is_some_and(|(_, last)| last.contains("[%eval") && letters(last).is_empty())
        };
        read.notes.iter().flat_map(Note::variations).filter(|line| !is_better_line(line)).count()
    };
    let [new, old] = [export, source].map(|text| Reader::new(text).next().unwrap_or_default());
    let known: String = source.chars().filter(char::is_ascii_alphanumeric).collect();
    let mut comments = new.introduction.iter().copied().chain(new.notes.iter().flat_map(Note::comments));
    variations(&new) > variations(&old) || comments.any(|comment| !known.contains(&letters(comment)))
}

/// A fault, and the game that it is in.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct GameFault {
    /// Counts the file's games from 1.
    number: usize,
    names: [Option<String>; 2],
    at: Option<String>,
    written: String,
    cause: Cause,
}

impl GameFault {
    pub fn of(read: &ReadGame, number: usize) -> Option<GameFault> {
        let fault = read.fault.as_ref()?;
        let names = ["White", "Black"].map(|side| read.tag(side).map(str::to_owned));
        let at = fault.at.map(|at| at.to_string());
        Some(GameFault { number, names, at, written: fault.written.clone(), cause: fault.cause })
    }

    /// Names the game, the move and the cause.
    pub fn describe(&self, catalog: &Catalog) -> String {
        let [white, black] = self.names.each_ref().map(Option::as_deref);
        let game = catalog.format(
            if white.or(black).is_some() { "pgn-game-named" } else { "pgn-game" },
            &[("number", &self.number), ("white", &white.unwrap_or("?")), ("black", &black.unwrap_or("?"))],
        );
        let cause = catalog.game_fault(self.cause, &self.written);
        match &self.at {
            Some(at) => catalog.format("pgn-fault-at-move", &[("game", &game), ("move", at), ("cause", &cause)]),
            None => catalog.format("pgn-fault", &[("game", &game), ("cause", &cause)]),
        }
    }
}
