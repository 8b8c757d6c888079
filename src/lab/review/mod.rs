//! The review's commands.

mod agreement;
pub mod analysed;
mod benchmark;
mod marks;
mod quick;
mod reasons;
mod run;
mod why;

use std::path::PathBuf;

use super::{Result, json_lines, stockfish::LabEngine};
use crate::review::plan::ReviewGoal;

#[derive(clap::Subcommand)]
pub enum ReviewCommand {
    /// Reads {"scores"} lines, one score after each ply; prints the marks and each side's accuracy
    Marks,
    /// Reviews each game in a PGN file by the app's plan, on one thread; prints marks, key moments and times
    Review {
        file: PathBuf,
        /// Only the sketch, and the reasons of the key moments
        #[arg(long)]
        quick: bool,
    },
    /// Times the quick review beside another app's budget, and compares the early marks with lichess'
    QuickBenchmark(quick::QuickOptions),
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
            ReviewCommand::Review { file, quick } => {
                run::print_reviews(&file, if quick { ReviewGoal::Quick } else { ReviewGoal::Whole })
            }
            ReviewCommand::QuickBenchmark(options) => quick::run(&options),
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
