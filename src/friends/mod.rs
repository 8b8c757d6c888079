//! Ole's friends: settings of one small network that has learnt how people move.

mod choice;
pub mod facts;
pub mod measured;
pub mod network;
mod table;
mod technique;

pub use choice::{choose, predict};
pub use table::{Friend, FriendSetting, InvalidFriend, MAX_FORESIGHT};
