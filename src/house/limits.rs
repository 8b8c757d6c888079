//! How far the house engine searches, and what it takes for equal.

/// Scores are in centipawns.
pub const PAWN: i32 = 100;
/// Every move is tried this far.
pub const PLIES: i32 = 3;
/// With the nodes that are left, a warning is searched again this far, and withdrawn if it does not hold.
pub const SECOND_LOOK_PLIES: i32 = 5;
/// A single pawn that goes after the player's next move leaves those plies no time to win it back, so it gets this many.
pub const THIRD_LOOK_PLIES: i32 = 6;
/// The most positions that one question may visit.
pub const NODE_CAP: u32 = 60_000;
/// Moves this close to the best are equal to it.
pub const EQUAL_WITHIN: i32 = PAWN / 2;
pub const MAX_CANDIDATES: usize = 3;
