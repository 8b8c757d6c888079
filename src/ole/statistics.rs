//! The player's results against each age.
