//! The game screen, and the ways into a game on this device.

mod celebration;
mod clock;
mod dialogs;
mod effects;
mod guarding;
mod local;
mod new;
mod opponent;
mod result;
mod strip;
mod two;
mod typing;
mod view;

pub use celebration::Celebration;
pub use local::GameScreen;
pub use new::NewGameScreen;
pub use two::TwoPlayersScreen;
pub use view::GameView;
