//! Stockfish's protocol: jobs, the lines that it prints, and the queue that owns it.

mod job;

pub use job::{Answer, Job, Limit, Line, Purpose, Strength};
