//! The file of puzzles. A line is `FEN,error and solution,sequel,theme,difficulty`, with moves in UCI.

use std::fmt;

use serde::{Deserialize, Serialize};
use shakmaty::{EnPassantMode, Move, Position, zobrist::Zobrist64};

use super::{difficulty::Difficulty, puzzle::Puzzle, theme::Theme};
use crate::chess::{Game, parse_fen, to_fen, to_uci};

/// The Polyglot hash of the position before the error, so it outlasts any change to the file.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct PuzzleId(pub u64);

impl Puzzle {
    pub fn id(&self) -> PuzzleId {
        PuzzleId(self.line.start().zobrist_hash::<Zobrist64>(EnPassantMode::Legal).0)
    }
}

/// A line of the file. Its moves are read only when it is asked for.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(into = "String", try_from = "String")]
pub struct Listing {
    pub theme: Theme,
    pub difficulty: Difficulty,
    written: String,
}

impl Listing {
    pub fn new(puzzle: &Puzzle, theme: Theme, difficulty: Difficulty) -> Listing {
        let uci = |moves: &[Move]| moves.iter().copied().map(to_uci).collect::<Vec<_>>().join(" ");
        let written = format!("{},{},{}", to_fen(puzzle.line.start()), uci(puzzle.line.moves()), uci(&puzzle.sequel));
        Listing { theme, difficulty, written }
    }

    pub fn parse(line: &str) -> Option<Listing> {
        let (rest, difficulty) = line.rsplit_once(',')?;
        let (written, theme) = rest.rsplit_once(',')?;
        let difficulty = Difficulty(difficulty.parse().ok()?);
        Some(Listing { theme: Theme::named(theme)?, difficulty, written: written.to_owned() })
    }

    pub fn puzzle(&self) -> Option<Puzzle> {
        let played_on = |mut game: Game, moves: &str| {
            moves.split_whitespace().all(|uci| game.play_uci(uci).is_ok()).then_some(game)
        };
        let mut fields = self.written.split(',');
        let line = played_on(Game::new(parse_fen(fields.next()?).ok()?), fields.next()?)?;
        let sequel = played_on(line.clone(), fields.next()?)?.moves()[line.plies()..].to_vec();
        (line.plies() >= 2).then_some(Puzzle { line, sequel })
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

impl fmt::Display for Listing {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{},{},{}", self.written, self.theme.name(), self.difficulty.0)
    }
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Collection(pub Vec<Listing>);

impl Collection {
    /// A line that is no listing is passed over.
    pub fn parse(text: &str) -> Collection {
        Collection(text.lines().filter_map(Listing::parse).collect())
    }

    pub fn count(&self, theme: Theme) -> usize {
        self.0.iter().filter(|listing| listing.theme == theme).count()
    }
}
