//! Turns the opening names and the Fluent files into the tables that the app carries.

mod messages;
mod openings;

use std::{env, error::Error, path::PathBuf};

type Result<T> = std::result::Result<T, Box<dyn Error>>;

fn main() -> Result<()> {
    for input in ["build", "i18n", "Cargo.lock"] {
        println!("cargo::rerun-if-changed={input}");
    }
    let out = PathBuf::from(env::var("OUT_DIR")?);
    openings::write(&out)?;
    messages::write(&out)
}
