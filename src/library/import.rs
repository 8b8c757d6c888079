//! From games in a file to games in the library.

use crate::{
    chess::pgn::ReadGame,
    text::{Args, Catalog},
};

/// Names the game, the move and the cause. `number` counts the file's games from 1.
pub fn describe_fault(read: &ReadGame, number: usize, catalog: &Catalog) -> Option<String> {
    let fault = read.fault.as_ref()?;
    let words = |id, args: &Args| catalog.format(id, Some(args));
    let mut args = Args::new();
    args.set("written", fault.written.as_str());
    args.set("number", number.to_string());
    args.set("white", read.tag("White").unwrap_or("?"));
    args.set("black", read.tag("Black").unwrap_or("?"));
    args.set("move", fault.at.map(|at| at.to_string()).unwrap_or_default());
    args.set("cause", words(fault.cause.message_id(), &args));
    let named = read.tag("White").or(read.tag("Black")).is_some();
    args.set("game", words(if named { "pgn-game-named" } else { "pgn-game" }, &args));
    Some(words(if fault.at.is_some() { "pgn-fault-at-move" } else { "pgn-fault" }, &args))
}
