use std::process::ExitCode;

use clap::Parser;

fn main() -> ExitCode {
    match sjakk::lab::Command::parse().run() {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) => {
            eprintln!("{error}");
            ExitCode::FAILURE
        }
    }
}
