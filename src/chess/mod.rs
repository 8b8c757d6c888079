//! A game and its endings, scores, clocks and notation, on top of shakmaty's rules.

mod clock;
mod cornering;
mod editor;
mod exchange;
mod fen;
mod game;
mod help;
mod lookahead;
mod material;
mod notation;
pub mod opening;
pub mod pgn;
mod referee;
mod score;
pub mod search;
pub mod serde_side;
mod speed;
mod tail;
pub mod tree;
mod verdict;

pub use clock::{Clock, Millis, TimeControl};
pub use cornering::cornering;
pub use editor::Editor;
pub use exchange::{at_stake, capture_gain, static_exchange, xray_attackers};
pub use fen::{FenError, parse_fen, to_fen};
pub use game::{Game, IllegalMove, MAX_PLIES};
pub use help::HelpLevel;
pub use lookahead::{mates, played};
pub use material::{material_balance, material_surplus, material_won, pawn_value};
pub use notation::{MoveNumber, PieceLetters, parse_uci, squares_of, to_san, to_uci};
pub use referee::Referee;
pub use score::Score;
pub use speed::Speed;
pub use tail::Tail;
pub use verdict::{Ending, Verdict};
