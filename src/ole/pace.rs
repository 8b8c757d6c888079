//! How long Ole takes over a move. Times are in milliseconds.

use std::ops::RangeInclusive;

use fastrand::Rng;

pub const PAUSE: RangeInclusive<u32> = 300..=1_200;

/// Never spent on purpose. It pays for what Ole cannot plan, such as a slow phone or an engine's restart.
const RESERVE: u64 = 10_000;
/// A move may take this fraction of the time above the reserve, which therefore never runs out.
const SHARE: u64 = 30;

pub(super) fn allowance(time_left: u64) -> u32 {
    u32::try_from(time_left.saturating_sub(RESERVE) / SHARE).unwrap_or(u32::MAX)
}

/// The time from the start of Ole's turn until he moves. His search is part of it.
pub fn pause(time_left: Option<u64>, rng: &mut Rng) -> u32 {
    rng.u32(PAUSE).min(time_left.map_or(u32::MAX, allowance))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_pause_varies_within_its_range() {
        let mut rng = Rng::with_seed(1);
        let pauses: Vec<_> = (0..200).map(|_| pause(Some(600_000), &mut rng)).collect();
        assert!(pauses.iter().all(|pause| PAUSE.contains(pause)));
        assert!(pauses.iter().any(|&pause| pause < 400) && pauses.iter().any(|&pause| pause > 1_100));
    }

    #[test]
    fn a_minute_lasts_the_longest_game_even_if_every_allowance_is_used() {
        let left = (0..crate::chess::MAX_PLIES).fold(60_000, |left, _| left - u64::from(allowance(left)));
        assert!(left >= RESERVE);
        assert_eq!(pause(Some(RESERVE), &mut Rng::with_seed(1)), 0);
    }
}
