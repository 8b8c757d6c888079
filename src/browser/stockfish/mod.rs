//! Stockfish in a worker.
