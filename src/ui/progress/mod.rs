//! «Fremgang».

mod chart;
mod findings;
mod moments;
mod results;
mod screen;
mod weaknesses;
mod wording;

pub use self::{
    moments::MomentsScreen,
    screen::ProgressScreen,
    weaknesses::RecentWeaknesses,
    wording::{game_name, weakness_name},
};
