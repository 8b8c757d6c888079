//! Endgames that are played out to a goal: three men against the tables, and more against Stockfish.

mod area;
mod judge;
mod level;
mod perfect;

pub use self::{
    area::Area,
    judge::{Blunder, Finish, HOLD_MOVES, Turn},
    level::{Aim, Endgame},
};
