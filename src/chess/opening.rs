//! Opening names, by position.
