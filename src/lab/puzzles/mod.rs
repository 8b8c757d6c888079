//! Making the puzzles, listing them, and measuring them.

mod checking;
mod generating;
mod measuring;
mod spotting;

use std::{fs, path::PathBuf};

use serde_json::{Value, json};

use super::{
    Result,
    json_lines::{self, GameRequest},
};
use crate::{
    chess::{to_fen, to_uci},
    friends::network::Network,
    puzzles::{Collection, Difficulty, is_for_beginners},
};

const PATH: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/public/puzzles.csv");

#[derive(clap::Subcommand)]
pub enum PuzzlesCommand {
    /// Reads {"fen", "moves"} lines, the error first and then the solution; prints each puzzle's difficulty
    Difficulty,
    /// Prints each shipped puzzle
    Puzzles,
    /// Adds what public/puzzles.csv lacks, from games between Ole's friends; it goes on where it was stopped
    GeneratePuzzles {
        /// Stop after this many more games, even if a theme is short
        #[arg(long, default_value_t = 100_000)]
        games: u64,
    },
    /// Searches a sample of the shipped puzzles ten times longer; prints those that fail, and the count
    CheckPuzzles {
        #[arg(long, default_value_t = 200)]
        sample: usize,
        #[arg(long, default_value_t = 1)]
        seed: u64,
    },
    /// Prints the rank correlation of the difficulty with the ratings in a file of lichess' puzzles
    RankPuzzles {
        /// With the columns FEN, Moves and Rating
        file: PathBuf,
    },
}

impl PuzzlesCommand {
    pub fn run(self) -> Result {
        match self {
            PuzzlesCommand::Difficulty => json_lines::answer_each(difficulty),
            PuzzlesCommand::Puzzles => list(),
            PuzzlesCommand::GeneratePuzzles { games } => generating::run(games),
            PuzzlesCommand::CheckPuzzles { sample, seed } => measuring::check(&shipped()?, sample, seed),
            PuzzlesCommand::RankPuzzles { file } => json_lines::print(&measuring::rank(&fs::read_to_string(file)?)?),
        }
    }
}

fn shipped() -> Result<Collection> {
    Ok(Collection::parse(&fs::read_to_string(PATH)?))
}

fn difficulty(request: GameRequest) -> Result<Value> {
    let line = request.game()?;
    if line.plies() < 2 {
        return Err("a puzzle needs the opponent's error and at least one move of the solver's".into());
    }
    let difficulty = Difficulty::of(Network::shipped()?, &line);
    Ok(json!({ "difficulty": difficulty, "level": difficulty.level() }))
}

fn list() -> Result {
    shipped()?.0.iter().try_for_each(|listing| {
        let line = listing.puzzle().ok_or_else(|| format!("not a puzzle: {listing}"))?.line;
        json_lines::print(&json!({
            "fen": to_fen(line.start()),
            "moves": line.moves().iter().copied().map(to_uci).collect::<Vec<_>>(),
            "kind": listing.theme.name(),
            "difficulty": listing.difficulty,
            "level": listing.difficulty.level(),
            "beginner": is_for_beginners(Network::shipped()?, &line),
        }))
    })
}
