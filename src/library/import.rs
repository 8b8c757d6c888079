//! From games in a file to games in the library.

use serde::{Deserialize, Serialize};
use shakmaty::{ByColor, Color};

use super::{
    Fetched, GameId, GameRecord, LoadError, Origin, Source, Summary, Transaction,
    export::{ID_TAG, without_eval},
    games, keys,
};
use crate::{
    chess::{
        Millis,
        pgn::{Cause, ReadGame, Reader},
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
        let record = GameRecord::new(identity(read), sheet, Origin::Imported { pgn: read.text.to_owned() }, now);
        let exported_from = read.tag(ID_TAG).and_then(|id| id.parse().ok());
        Some(Arrival { record: GameRecord { date: read.date(), ..record }, exported_from })
    }
}

/// The same for every way of writing a game. Changing this would make old imports look new.
fn identity(read: &ReadGame) -> GameId {
    let mut facts = vec![to_fen(read.game.start())];
    facts.extend(read.game.moves().iter().map(|&played| to_uci(played)));
    facts.extend(read.date().map(|date| date.to_string()));
    facts.extend(read.verdict().map(|verdict| verdict.result().to_owned()));
    // Without moves, only the tags tell two games apart.
    let tags = ["White", "Black", "Round", "UTCTime", "Event"];
    let telling = if read.game.plies() == 0 { &tags[..] } else { &tags[..4] };
    facts.extend(telling.iter().map(|name| read.tag(name).unwrap_or_default().to_ascii_lowercase()));
    GameId::stable(&facts.join("\n"))
}

/// Whether `player` is a person called `name`, in any letter case.
pub fn is_called(player: &Player, name: &str) -> bool {
    matches!(player, Player::Person { name: own } if own.to_lowercase() == name.to_lowercase())
}

/// The one side that bears one of the player's own names.
pub fn own_side(players: &ByColor<Player>, own_names: &[String]) -> Option<Color> {
    let is_own = players.as_ref().map(|player| own_names.iter().any(|name| is_called(player, name)));
    is_own.find(|&is_own| is_own).filter(|_| is_own.white != is_own.black)
}

/// An imported game's new own side, if `name` having joined or left `own_names` changes it. A side that was
/// chosen for that game alone stays.
pub fn side_after(game: &Summary, name: &str, own_names: &[String]) -> Option<Option<Color>> {
    let named = game.players.find(|player| is_called(player, name)).filter(|_| game.source == Source::Imported)?;
    let is_own = own_names.iter().any(|own| own == name);
    let side = own_side(&game.players, own_names);
    (game.own_side == Some(named).filter(|_| !is_own) && side != game.own_side).then_some(side)
}

/// What became of an [`Arrival`].
pub struct Added {
    pub is_new: bool,
    /// Of the game as it now stands in the library.
    pub summary: Summary,
}

/// Stores the games that are not there already. Of two texts of one game, the longer is kept.
pub fn add(transaction: &mut Transaction, arrivals: &[Arrival]) -> Fetched<Vec<Added>> {
    let ids = arrivals.iter().flat_map(|arrival| [Some(arrival.record.id), arrival.exported_from]).flatten();
    transaction.fetch(ids.map(keys::game).collect())?;
    arrivals.iter().map(|arrival| add_one(transaction, arrival)).collect()
}

fn add_one(transaction: &mut Transaction, Arrival { record, exported_from }: &Arrival) -> Fetched<Added> {
    let known = |record: &GameRecord| Ok(Added { is_new: false, summary: Summary::of(record) });
    if let Some(id) = *exported_from
        && let Ok(source) = games::load(transaction, id)?
        && source.sheet.game.up_to(record.sheet.game.plies()) == record.sheet.game
        && (source.in_play() || !adds_notes(record.origin.text(), source.origin.text()))
    {
        return known(&source);
    }
    match games::load(transaction, record.id)? {
        Ok(stored) => {
            if record.origin.text().len() > stored.origin.text().len() {
                games::write(transaction, &GameRecord { origin: record.origin.clone(), ..stored.clone() });
            }
            known(&stored)
        }
        Err(LoadError::Newer) => known(record),
        Err(_) => Ok(Added { is_new: true, summary: games::write(transaction, record) }),
    }
}

/// Whether an export has come back with comments or variations that are neither its source's nor the review's.
fn adds_notes(export: &str, source: &str) -> bool {
    let letters = |text: &str| without_eval(text).chars().filter(char::is_ascii_alphanumeric).collect::<String>();
    let variations = |read: &ReadGame| {
        let is_better_line = |line: &str| {
            line.rsplit_once('{').is_some_and(|(_, last)| last.contains("[%eval") && letters(last).is_empty())
        };
        read.notes.iter().flat_map(|note| &note.variations).filter(|line| !is_better_line(line)).count()
    };
    let [new, old] = [export, source].map(|text| Reader::new(text).next().unwrap_or_default());
    let known: String = source.chars().filter(char::is_ascii_alphanumeric).collect();
    let mut comments = new.introduction.iter().chain(new.notes.iter().flat_map(|note| &note.comments));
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
