//! Making the puzzles, listing them, and measuring them.

mod balancing;
mod checking;
mod generating;
mod harvest;
mod measuring;
mod playing;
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
    puzzles::{Collection, Difficulty, Puzzle, Theme, is_for_beginners},
};

const PATH: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/public/puzzles.csv");

#[derive(clap::Subcommand)]
pub enum PuzzlesCommand {
    /// Reads {"fen", "moves"} lines, the error first and then the solution; prints each puzzle's difficulty
    Difficulty,
    /// Prints each shipped puzzle
    Puzzles,
    /// Adds what public/puzzles.csv lacks, from games between Ole's friends; it goes on where it was stopped
    GeneratePuzzles(generating::Order),
    /// Searches a sample of each kind of shipped puzzle ten times longer; prints those that fail, and the counts
    CheckPuzzles {
        /// Only these kinds
        #[arg(long, value_delimiter = ',', value_parser = |name: &str| Theme::named(name).ok_or("no such kind"))]
        kind: Vec<Theme>,
        /// Of each kind
        #[arg(long, default_value_t = 50)]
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
            PuzzlesCommand::GeneratePuzzles(order) => generating::run(&order),
            PuzzlesCommand::CheckPuzzles { kind, sample, seed } => measuring::check(&shipped()?, &kind, sample, seed),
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
    let difficulty = Difficulty::of(Network::shipped()?, &Puzzle::new(line));
    Ok(json!({ "difficulty": difficulty, "level": difficulty.level() }))
}

fn list() -> Result {
    shipped()?.0.iter().try_for_each(|listing| {
        let puzzle = listing.puzzle().ok_or_else(|| format!("not a puzzle: {listing}"))?;
        let line = &puzzle.line;
        let mut row = json!({
            "fen": to_fen(line.start()),
            "moves": line.moves().iter().copied().map(to_uci).collect::<Vec<_>>(),
            "kind": listing.theme.name(),
            "difficulty": listing.difficulty,
            "level": listing.difficulty.level(),
            "beginner": is_for_beginners(Network::shipped()?, &puzzle),
        });
        if listing.theme.is_defence() {
            row["right"] = line.moves()[1..].iter().chain(&puzzle.also_right).copied().map(to_uci).collect();
        }
        json_lines::print(&row)
    })
}
