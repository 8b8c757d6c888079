//! Portable Game Notation: read as people and programs write it, and written by the standard.

mod date;
mod decode;
mod fault;
mod glyph;
mod header;
mod moves;
mod note;
mod outcome;
mod position;
mod reader;
mod tag;
mod tokens;
mod tree;
mod variation;
mod writer;

pub use date::{Date, month_named};
pub use decode::{MAX_FILE_BYTES, decode};
pub use fault::{Cause, Fault, FileError};
pub use glyph::sign;
pub use header::Header;
pub use moves::{MoveError, read_move};
pub use note::Note;
pub use reader::{Outline, ReadGame, Reader, with_tags};
pub use variation::Remark;
pub use writer::Writer;

#[cfg(test)]
mod tests;
