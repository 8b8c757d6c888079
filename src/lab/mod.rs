//! The measuring program behind `tools/lab`. It prints one JSON object a line.

#[cfg(test)]
mod course_tests;
mod endgame;
mod friends;
mod house;
mod json_lines;
mod ladder;
mod pgn;
mod puzzles;
mod review;
mod status;
mod stockfish;

use clap::Parser;

type Result<T = ()> = std::result::Result<T, Box<dyn std::error::Error + Send + Sync>>;

/// Measures Sjakk with the app's own code. Moves are UCI, and scores are from White's side.
#[derive(Parser)]
#[command(name = "tools/lab")]
pub enum Command {
    /// Reads {"fen", "moves"} lines; prints each game's status and legal moves
    Status,
    /// Reads {"fen"} lines with three men; prints the plies to mate, negative for a loss, and a best move
    Endgame,
    #[command(flatten)]
    Review(review::ReviewCommand),
    #[command(flatten)]
    House(house::HouseCommand),
    #[command(flatten)]
    Pgn(pgn::PgnCommand),
    #[command(flatten)]
    Ladder(ladder::LadderCommand),
    #[command(flatten)]
    Friends(friends::FriendsCommand),
    #[command(flatten)]
    Puzzles(puzzles::PuzzlesCommand),
}

impl Command {
    pub fn run(self) -> Result {
        match self {
            Command::Status => json_lines::answer_each(status::answer),
            Command::Endgame => json_lines::answer_each(endgame::answer),
            Command::Review(command) => command.run(),
            Command::House(command) => command.run(),
            Command::Pgn(command) => command.run(),
            Command::Ladder(command) => command.run(),
            Command::Friends(command) => command.run(),
            Command::Puzzles(command) => command.run(),
        }
    }
}
