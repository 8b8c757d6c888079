//! The bridge to the house engine's worker.
