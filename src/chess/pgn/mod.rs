//! Portable Game Notation: read as people and programs write it, and written by the standard.

mod date;
mod decode;
mod fault;
mod moves;
mod reader;
mod tag;
mod tokens;
mod variation;
mod writer;

pub use date::Date;
pub use decode::{MAX_FILE_BYTES, decode};
pub use fault::{Cause, Fault, FileError};
pub use moves::{MoveError, read_move};
pub use reader::{MAX_VARIATION_DEPTH, Note, ReadGame, Reader};
pub use writer::Writer;

#[cfg(test)]
mod tests;
