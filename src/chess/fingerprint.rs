//! A position as one number.

use std::hash::{BuildHasher, BuildHasherDefault, DefaultHasher};

use shakmaty::{Chess, Position};

/// Equal for equal positions, within one run of the program: never store it.
/// A Zobrist hash would add 6 KB of random numbers to the download.
pub fn fingerprint(position: &Chess) -> u64 {
    BuildHasherDefault::<DefaultHasher>::new().hash_one((position, position.legal_ep_square()))
}
