//! Stockfish's protocol: jobs, the lines that it prints, and the queue that owns it.

mod commands;
mod identity;
mod job;
mod queue;
mod search;

pub use identity::Identity;
pub use job::{Answer, ELO_RANGE, EngineError, Job, Limit, Line, Priority, Purpose, SKILL_LEVELS, Strength};
pub use queue::{JobId, Queue, QueueEffect};
