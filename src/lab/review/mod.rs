//! The review's commands.

mod marks;

use super::{Result, json_lines};

#[derive(clap::Subcommand)]
pub enum Command {
    /// Reads {"scores"} lines, one score after each ply; prints the marks and each side's accuracy
    Marks,
}

impl Command {
    pub fn run(self) -> Result {
        match self {
            Command::Marks => json_lines::answer_each(marks::answer),
        }
    }
}
