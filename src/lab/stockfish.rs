//! Stockfish under Node.
