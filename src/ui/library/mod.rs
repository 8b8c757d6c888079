//! The screens around the games on this device.

mod correct_text;
mod data_screen;
mod enter_details;
mod enter_screen;
mod export;
mod fetching;
mod file_button;
mod filters;
mod games_screen;
mod import_report;
mod import_screen;
mod notices;
mod own_names;
mod own_side;
mod prepare;
mod queue_card;
mod row;
mod row_menu;
mod stop_fetching;
mod trash_screen;
mod wording;

pub use correct_text::CorrectText;
pub use data_screen::DataScreen;
pub use enter_screen::{CorrectScreen, EnterScreen};
pub use export::{ExportDialog, ExportGames, ExportText, Form};
pub use fetching::FetchNew;
pub use games_screen::GamesScreen;
pub use import_screen::ImportScreen;
pub use notices::{LoadFailure, StorageNotice};
pub use own_names::OwnNameList;
pub use queue_card::QuickReview;
pub use row::GameRow;
pub use trash_screen::TrashScreen;
pub use wording::{date_text, study_name, title};
