//! From games in a file to games in the library.

use serde::{Deserialize, Serialize};
use shakmaty::{ByColor, Color};

pub use super::texts::Became;
use super::{
    Fetched, GameId, GameRecord, Kind, LoadError, Origin, Summary, Transaction,
    analysis::{self, Analysis},
    chapter, cut_short, deleting,
    export::{ID_TAG, has_review, time_command, without_review},
    games, keys,
    names::own_side,
    texts,
};
use crate::{
    chess::{
        Millis,
        pgn::{Cause, Date, Header, ReadGame, Remark},
        to_fen, to_uci,
        tree::Tree,
    },
    play::{Player, Scoresheet},
    text::Catalog,
};

/// A game from a file, ready to be stored.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Arrival {
    pub record: GameRecord,
    /// The game that it says it is an export of.
    exported_from: Option<GameId>,
    /// The ids that it has if it was stored by a release that read less of its date, or knew no chapters.
    former_ids: Vec<GameId>,
    /// The word at which a fault cut it short.
    slip: Option<String>,
    /// From [`Pairings`](super::pairings::Pairings).
    pub(super) candidates: Vec<GameId>,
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
        let sheet = Scoresheet { verdict: read.verdict(), ..Scoresheet::new(read.game.clone(), players, own_side) };
        let (date, chapter) = (read.header.date(), read.header.chapter());
        let plain_id = identity(read, date);
        let id = chapter.as_ref().map_or(plain_id, |chapter| GameId::stable(&format!("{plain_id}\n{chapter}")));
        let record = GameRecord::new(id, sheet, Origin::Imported { pgn: read.text.to_owned() }, now);
        let exported_from = read.tag(ID_TAG).and_then(|id| id.parse().ok());
        let unusual = date.filter(|date| read.tag("Date").is_some_and(|written| written != date.to_string()));
        let former_dates = unusual.into_iter().flat_map(|date| [None, Some(Date { month: 0, day: 0, ..date })]);
        let former_ids = former_dates.filter(|&former| former != date).map(|former| identity(read, former));
        let former_ids = former_ids.chain(chapter.map(|_| plain_id)).collect();
        let slip = read.fault.as_ref().filter(|_| record.is_cut_short()).map(|fault| fault.written.clone());
        Some(Arrival { record: GameRecord { date, ..record }, exported_from, former_ids, slip, candidates: Vec::new() })
    }

    /// `number` counts its file's games from 1.
    pub fn numbered(mut self, read: &ReadGame, number: usize) -> Arrival {
        self.record.chapter_number = chapter::names(&read.header).and(number.try_into().ok());
        self
    }

    /// A game that the player is in is still theirs.
    pub fn set_aside_for_preparation(&mut self) {
        self.record.is_preparation = self.record.sheet.own_side.is_none();
    }

    pub(super) fn is_cut_short(&self) -> bool {
        self.slip.is_some()
    }

    fn ids(&self) -> impl Iterator<Item = GameId> {
        [self.record.id].into_iter().chain(self.exported_from).chain(self.former_ids.iter().copied())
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

/// What became of an [`Arrival`].
pub struct Added {
    pub became: Became,
    /// Of the game as it now stands in the library.
    pub summary: Summary,
}

/// Stores the games that are not there already, and of the others whatever the device lacks.
pub fn add(transaction: &mut Transaction, arrivals: &[Arrival]) -> Fetched<Vec<Added>> {
    transaction.fetch(arrivals.iter().flat_map(Arrival::ids).map(GameRecord::key).collect())?;
    let mut further = Vec::new();
    for arrival in arrivals {
        let is_stored = |id: &GameId| transaction.get(&GameRecord::key(*id)).is_ok_and(|stored| stored.is_some());
        let candidates = arrival.candidates.iter().filter(|_| !is_stored(&arrival.record.id));
        further.extend(candidates.flat_map(|&id| [GameRecord::key(id), Analysis::key(id)]));
        further.extend(arrival.ids().filter(is_stored).map(Analysis::key));
    }
    transaction.fetch(further)?;
    let cut_short = transaction.keys(keys::CUT_SHORT)?;
    arrivals.iter().map(|arrival| add_one(transaction, arrival, &cut_short)).collect()
}

fn add_one(transaction: &mut Transaction, arrival: &Arrival, cut_short: &[String]) -> Fetched<Added> {
    let known = |record: &GameRecord| Ok(Added { became: Became::Known, summary: Summary::of(record) });
    if let Some(added) = add_to_source(transaction, arrival)? {
        return Ok(added);
    }
    let record = &arrival.record;
    let stored = match find(transaction, arrival)? {
        Ok(stored) => stored,
        Err(LoadError::Newer) => return known(record),
        Err(_) => return add_new(transaction, record.clone(), arrival, cut_short),
    };
    if stored.is_preparation && !record.is_preparation {
        let mut listed = GameRecord { is_preparation: false, ..stored };
        listed.sheet.own_side = record.sheet.own_side;
        games::keep(transaction, &listed)?;
        return Ok(Added { became: Became::New, ..add_one(transaction, arrival, cut_short)? });
    }
    let Some(slip) = &arrival.slip else {
        // An earlier release may have seen a fault where this one sees none.
        let was_misread = !cut_short.is_empty() && cut_short.binary_search(&keys::cut_short(&stored)).is_ok();
        if was_misread && stored.origin == record.origin {
            return Ok(Added {
                became: Became::Correction,
                summary: games::write(transaction, Some(&stored), &stored),
            });
        }
        let writes = transaction.write_count();
        let became = texts::join(transaction, &stored, record)?;
        let changed = if transaction.write_count() > writes { games::load(transaction, stored.id)?.ok() } else { None };
        return Ok(Added { became, summary: Summary::of(&changed.unwrap_or(stored)) });
    };
    if cut_short::holds_words_of(stored.origin.text(), record.origin.text(), slip) {
        return known(&stored);
    }
    // What follows a fault cannot be joined with another text.
    let id = GameId::stable(record.origin.text());
    if transaction.get(&GameRecord::key(id))?.is_some() {
        return known(&games::load(transaction, id)?.unwrap_or(stored));
    }
    add_new(transaction, GameRecord { id, ..record.clone() }, arrival, cut_short)
}

/// The stored game that `arrival` is a text of.
fn find(transaction: &mut Transaction, arrival: &Arrival) -> Fetched<Result<GameRecord, LoadError>> {
    let record = &arrival.record;
    let chapter = |record: &GameRecord| Header::of(record.origin.text()).chapter();
    for &id in &arrival.former_ids {
        if let Ok(stored) = games::load(transaction, id)?
            && (stored.origin == record.origin || chapter(record).is_some_and(|own| chapter(&stored) == Some(own)))
        {
            let dated = GameRecord { date: record.date, ..stored.clone() };
            if dated != stored {
                games::write(transaction, Some(&stored), &dated);
            }
            return Ok(Ok(dated));
        }
    }
    let by_id = games::load(transaction, record.id)?;
    for &id in arrival.candidates.iter().filter(|_| by_id == Err(LoadError::Unknown)) {
        if let Some(stored) = games::load(transaction, id)?.ok().filter(|stored| texts::is_same_game(stored, record)) {
            return Ok(Ok(stored));
        }
    }
    Ok(by_id)
}

fn add_new(
    transaction: &mut Transaction,
    mut record: GameRecord,
    arrival: &Arrival,
    cut_short: &[String],
) -> Fetched<Added> {
    let corrected = cut_short::corrected_by(transaction, &record, cut_short)?;
    if let Some(old) = &corrected {
        record.sheet.own_side = old.sheet.own_side.or(record.sheet.own_side);
        if let Ok(Analysis { pgn, .. }) = transaction.load(&Analysis::key(old.id))? {
            analysis::join(transaction, &record, record.origin.text())?;
            analysis::join(transaction, &record, &pgn)?;
        }
        deleting::trash_as_uncorrected(transaction, old.id, &format!("{} {}", old.id, record.created.0))?;
        record.is_preparation &= old.is_preparation;
        if record.chapter_number.is_some() {
            (record.created, record.chapter_number, record.tags) = (old.created, old.chapter_number, old.tags.clone());
        }
    }
    let became = if corrected.is_some() { Became::Correction } else { Became::New };
    let summary = Summary::knowing(&record, arrival.is_cut_short());
    Ok(Added { became, summary: games::write_with(transaction, None, &record, summary) })
}

/// An export that comes back gives its game whatever people have written in it. `None` if it is no such export,
/// or has become more than its game.
fn add_to_source(transaction: &mut Transaction, arrival: &Arrival) -> Fetched<Option<Added>> {
    let Some(id) = arrival.exported_from else { return Ok(None) };
    let Ok(source) = games::load(transaction, id)? else { return Ok(None) };
    let (game, export) = (&source.sheet.game, &arrival.record.sheet);
    // A position's export has its analysis as the main line, which may end in mate.
    let fits = game.up_to(export.game.plies()) == export.game || *game == export.game.up_to(0);
    let has_ended =
        source.sheet.verdict.is_none() && export.verdict.is_some() && export.verdict != export.game.verdict();
    if !fits || (!source.in_play() && (has_ended || arrival.is_cut_short())) {
        return Ok(None);
    }
    let mut read = ReadGame::again(arrival.record.origin.text(), &export.game);
    if has_review(&read) {
        read.notes = read.notes.iter().map(without_review).collect();
    }
    for (ply, note) in read.notes.iter_mut().enumerate() {
        let time = time_command(&source, ply);
        note.remarks.retain(|remark| !matches!(remark, Remark::Comment(text) if Some(text.trim()) == time.as_deref()));
    }
    let has_news = analysis::add(transaction, &source, &Tree::read(&read, game))?;
    Ok(Some(Added { became: if has_news { Became::Fuller } else { Became::Known }, summary: Summary::of(&source) }))
}

/// A fault, and the game that it is in.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct GameFault {
    /// Counts the file's games from 1.
    number: usize,
    #[serde(with = "crate::chess::serde_side::both")]
    names: ByColor<Option<String>>,
    chapter: Option<String>,
    at: Option<String>,
    written: String,
    cause: Cause,
}

impl GameFault {
    pub fn of(read: &ReadGame, number: usize) -> Option<GameFault> {
        let fault = read.fault.as_ref()?;
        let names = ByColor { white: "White", black: "Black" }.map(|side| read.tag(side).map(str::to_owned));
        let at = fault.at.map(|at| at.to_string());
        let chapter = chapter::names(&read.header).map(|(_, name)| name).filter(|name| !name.is_empty());
        Some(GameFault { number, names, chapter, at, written: fault.written.clone(), cause: fault.cause })
    }

    /// Names the game, the move and the cause.
    pub fn describe(&self, catalog: &Catalog) -> String {
        let ByColor { white, black } = self.names.as_ref().map(Option::as_deref);
        let game = catalog.format(
            if white.or(black).is_some() { "pgn-game-named" } else { "pgn-game" },
            &[("number", &self.number), ("white", &white.unwrap_or("?")), ("black", &black.unwrap_or("?"))],
        );
        let game = self.chapter.as_ref().map_or(game, |name| catalog.format("pgn-chapter", &[("name", name)]));
        let cause = catalog.game_fault(self.cause, &self.written);
        match &self.at {
            Some(at) => catalog.format("pgn-fault-at-move", &[("game", &game), ("move", at), ("cause", &cause)]),
            None => catalog.format("pgn-fault", &[("game", &game), ("cause", &cause)]),
        }
    }
}
