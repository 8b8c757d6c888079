//! The review's commands.

pub mod analysed;
mod benchmark;
mod marks;
mod reasons;
mod run;
mod why;

use std::path::PathBuf;

use super::{Result, json_lines, stockfish::LabEngine};

#[derive(clap::Subcommand)]
pub enum ReviewCommand {
    /// Reads {"scores"} lines, one score after each ply; prints the marks and each side's accuracy
    Marks,
    /// Reviews each game in a PGN file by the app's plan, on one thread; prints scores, marks and times
    Review { file: PathBuf },
    /// Times the review beside two other apps' budgets, and compares their marks with lichess'
    ReviewBenchmark(benchmark::BenchmarkOptions),
    /// Reads {"fen", "moves", "best", "played"} lines; prints each line's shown moves, material, reasons and text
    Why,
    /// Reads {"fen", "played", "tried"} lines; prints whether the try is right
    Try,
    /// Measures how often the review names a reason, and whether a try that gives away a piece is accepted
    Reasons(reasons::ReasonsOptions),
}

impl ReviewCommand {
    pub fn run(self) -> Result {
        match self {
            ReviewCommand::Marks => json_lines::answer_each(marks::answer),
            ReviewCommand::Review { file } => run::print_reviews(&file),
            ReviewCommand::ReviewBenchmark(options) => benchmark::run(&options),
            ReviewCommand::Why => {
                let mut engine = LabEngine::start()?;
                json_lines::answer_each(|request| why::explain(&mut engine, request))
            }
            ReviewCommand::Try => {
                let mut engine = LabEngine::start()?;
                json_lines::answer_each(|request| why::answer_try(&mut engine, request, |job| job))
            }
            ReviewCommand::Reasons(options) => reasons::run(&options),
        }
    }
}
