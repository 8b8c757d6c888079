//! The long jobs that are not done. They are read afresh each time, since another tab may have changed them.

use super::local;
use crate::library::jobs::Jobs;

pub fn read() -> Jobs {
    local::load().unwrap_or_default()
}

pub fn change<T>(change: impl FnOnce(&mut Jobs) -> T) -> T {
    let mut jobs = read();
    let outcome = change(&mut jobs);
    local::save(&jobs);
    outcome
}
