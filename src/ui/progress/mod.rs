//! «Fremgang».

mod chart;
mod errors;
mod results;
mod screen;
mod weaknesses;

pub use self::{screen::ProgressScreen, weaknesses::RecentWeaknesses};
