//! What is shown of Stockfish: its download, its build and Ole's settings.

mod gate;
mod offline_card;
mod ole;
mod preparation;

pub use gate::{EngineGate, FallbackNote};
pub use offline_card::OfflineCard;
pub use ole::setting_text;
pub use preparation::megabytes;
