//! The games on this device: the handle that screens store through, and the screens around it.

mod backup;
mod data_screen;
mod enter_details;
mod enter_screen;
mod export;
mod file_button;
mod games_screen;
mod handle;
mod import;
mod import_screen;
mod listing;
mod notices;
mod own_names;
mod owner;
mod row;
mod row_menu;
mod stored_game;

pub use data_screen::DataScreen;
pub use enter_screen::EnterScreen;
pub use export::ExportDialog;
pub use games_screen::GamesScreen;
pub use handle::{Library, provide_library, use_library, use_statistics, use_unfinished_games};
pub use import_screen::ImportScreen;
pub use notices::{LoadFailure, StorageNotice};
pub use stored_game::{StoredGame, use_stored_game};
