//! Stockfish's protocol: jobs, the lines that it prints, and the queue that owns it.

mod commands;
mod identity;
mod job;
mod queue;
mod search;

pub use identity::Identity;
pub use job::{Answer, EngineError, Job, Limit, Line, Priority, Purpose, Strength};
pub use queue::{Effect, JobId, Queue};

use std::ops::RangeInclusive;

pub const SKILL_LEVELS: RangeInclusive<u8> = 0..=20;
pub const ELO_RANGE: RangeInclusive<u16> = 1320..=3190;
