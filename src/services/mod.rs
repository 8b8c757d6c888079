//! What outlives a screen. Each service is a `Copy` handle of signals, got from a function of its own name
//! and started at its first use: see [`lifetime::service`]. Most are one person's. A service draws nothing and words nothing.

pub mod accounts;
pub mod analysis;
pub mod backup;
pub mod engine;
pub mod error_log;
mod file_reader;
pub mod house;
pub mod import;
mod jobs;
pub mod library;
mod lifetime;
mod local;
pub mod moving;
pub mod openings;
pub mod opponents;
pub mod own_names;
pub mod people;
pub mod reviews;
#[cfg(feature = "rooms")]
pub mod room;
pub mod scoresheet;
pub mod settings;
pub mod training;
pub mod trash;
pub mod updates;

pub use lifetime::{as_person, person, run_as, spawn_job, use_as_home_of, use_on_behalf_of};

/// Starts this person's services that have work left from before. Call it whenever they take over.
pub fn resume() {
    let left = jobs::read();
    if !left.reviews.is_empty() || !left.quick.waiting().is_empty() {
        reviews::reviews();
    }
    if !left.own_names.is_empty() {
        own_names::own_names();
    }
    for (to, games) in left.moves {
        spawn_job(async move { _ = moving::move_games(games, to).await });
    }
    if !settings::settings().peek().own_names.is_empty() {
        own_names::claim_entered_games();
    }
    #[cfg(feature = "rooms")]
    room::room().resume();
}
