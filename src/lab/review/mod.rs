//! The review's commands.

pub mod analysed;
mod benchmark;
mod marks;
mod run;

use std::path::PathBuf;

use super::{Result, json_lines};

#[derive(clap::Subcommand)]
pub enum Command {
    /// Reads {"scores"} lines, one score after each ply; prints the marks and each side's accuracy
    Marks,
    /// Reviews each game in a PGN file by the app's plan, on one thread; prints scores, marks and times
    Review { file: PathBuf },
    /// Times the review beside two other apps' budgets, and compares their marks with lichess'
    ReviewBenchmark(benchmark::Options),
}

impl Command {
    pub fn run(self) -> Result {
        match self {
            Command::Marks => json_lines::answer_each(marks::answer),
            Command::Review { file } => run::print_reviews(&file),
            Command::ReviewBenchmark(options) => benchmark::run(&options),
        }
    }
}
