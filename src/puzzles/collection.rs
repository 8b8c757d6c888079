//! The file of puzzles. A line is `PUZZLE,theme,difficulty`, where the puzzle is [packed](super::packing) or plain.
//! The plain form is the one that is stored: `FEN,error and solution,sequel`, with moves in UCI. A defence has its
//! other right answers in the sequel's place.

use std::fmt;

use serde::{Deserialize, Serialize};

use super::{
    defence::Threat,
    difficulty::Difficulty,
    packing::{pack, unpack},
    puzzle::Puzzle,
    theme::Theme,
};
use crate::chess::{Game, parse_fen, parse_uci, polyglot_key, to_fen, to_uci_line};

/// The Polyglot hash of the position before the error, so it outlasts any change to the file.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct PuzzleId(pub u64);

impl Puzzle {
    pub fn id(&self) -> PuzzleId {
        PuzzleId(polyglot_key(self.line.start()))
    }
}

/// A line of the file. Its moves are read only when it is asked for.
#[derive(Clone, Debug, Eq, Serialize, Deserialize)]
#[serde(into = "String", try_from = "String")]
pub struct Listing {
    pub theme: Theme,
    pub difficulty: Difficulty,
    written: String,
}

impl Listing {
    pub fn new(puzzle: &Puzzle, theme: Theme, difficulty: Difficulty) -> Listing {
        let rest = if theme.is_defence() { &puzzle.also_right } else { &puzzle.sequel };
        let written =
            format!("{},{},{}", to_fen(puzzle.line.start()), to_uci_line(puzzle.line.moves()), to_uci_line(rest));
        Listing { theme, difficulty, written }
    }

    pub fn parse(line: &str) -> Option<Listing> {
        let (rest, difficulty) = line.rsplit_once(',')?;
        let (written, theme) = rest.rsplit_once(',')?;
        let difficulty = Difficulty(difficulty.parse().ok()?);
        Some(Listing { theme: Theme::named(theme)?, difficulty, written: written.to_owned() })
    }

    fn is_packed(&self) -> bool {
        !self.written.contains(',')
    }

    pub fn puzzle(&self) -> Option<Puzzle> {
        let puzzle = if self.is_packed() { unpack(&self.written)? } else { self.read_plain()? };
        let is_whole = match self.theme.is_defence() {
            true => puzzle.line.plies() == 2 && Threat::against(puzzle.line.position_at(1)).is_some(),
            false => puzzle.line.plies() >= 2 && puzzle.also_right.is_empty(),
        };
        is_whole.then_some(puzzle)
    }

    fn read_plain(&self) -> Option<Puzzle> {
        let played_on = |mut game: Game, moves: &str| {
            moves.split_whitespace().all(|uci| game.play_uci(uci).is_ok()).then_some(game)
        };
        let mut fields = self.written.split(',');
        let line = played_on(Game::new(parse_fen(fields.next()?).ok()?), fields.next()?)?;
        let rest = fields.next()?;
        if self.theme.is_defence() {
            let answers = rest.split_whitespace().map(|uci| parse_uci(line.position_at(1), uci));
            let also_right = answers.collect::<Option<_>>()?;
            return Some(Puzzle { also_right, ..Puzzle::new(line) });
        }
        let sequel = played_on(line.clone(), rest)?.moves()[line.plies()..].to_vec();
        Some(Puzzle { sequel, ..Puzzle::new(line) })
    }
}

/// Whether they are packed or plain.
impl PartialEq for Listing {
    fn eq(&self, other: &Listing) -> bool {
        (self.theme, self.difficulty) == (other.theme, other.difficulty)
            && (self.written == other.written || self.to_string() == other.to_string())
    }
}

impl From<Listing> for String {
    fn from(listing: Listing) -> String {
        listing.to_string()
    }
}

impl TryFrom<String> for Listing {
    type Error = &'static str;

    fn try_from(line: String) -> Result<Listing, &'static str> {
        Listing::parse(&line).ok_or("not a puzzle")
    }
}

/// In the plain form, so that nothing stored depends on the packing.
impl fmt::Display for Listing {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let unpacked = self.is_packed().then(|| self.puzzle()).flatten();
        let plain = unpacked.map(|puzzle| Listing::new(&puzzle, self.theme, self.difficulty));
        write!(f, "{},{},{}", plain.as_ref().unwrap_or(self).written, self.theme.name(), self.difficulty.0)
    }
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Collection(pub Vec<Listing>);

impl Collection {
    /// A line that is no listing is passed over.
    pub fn parse(text: &str) -> Collection {
        Collection(text.lines().filter_map(Listing::parse).collect())
    }

    /// The file: packed, and by theme and difficulty. `None` if a listing is no puzzle.
    pub fn packed(&self) -> Option<String> {
        let row = |listing: &Listing| Some((listing.theme, listing.difficulty, pack(&listing.puzzle()?)?));
        let mut rows = self.0.iter().map(row).collect::<Option<Vec<_>>>()?;
        rows.sort();
        Some(
            rows.iter()
                .map(|(theme, difficulty, letters)| format!("{letters},{},{}\n", theme.name(), difficulty.0))
                .collect(),
        )
    }

    pub fn count(&self, theme: Theme) -> usize {
        self.0.iter().filter(|listing| listing.theme == theme).count()
    }
}
