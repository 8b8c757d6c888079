//! What a move does to the position.
