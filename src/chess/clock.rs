//! A chess clock that is told the time.

use serde::{Deserialize, Serialize};
use shakmaty::{ByColor, Color};

use super::serde_side;

/// A moment in milliseconds: since 1970 where it is stored, and on any steady scale for a [`Clock`].
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Millis(pub u64);

impl Millis {
    /// Zero if the device's clock has been set back.
    pub const fn since(self, earlier: Millis) -> u64 {
        self.0.saturating_sub(earlier.0)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct TimeControl {
    pub minutes: u16,
    /// Seconds added after each move.
    pub increment: u16,
}

impl TimeControl {
    pub const MAX_MINUTES: u16 = 180;
    pub const MAX_INCREMENT: u16 = 180;

    pub const fn is_playable(self) -> bool {
        self.minutes >= 1 && self.minutes <= Self::MAX_MINUTES && self.increment <= Self::MAX_INCREMENT
    }
}

/// Stored without its running side, so a clock that is read back stands still until it is started:
/// time during which the app or the server was down is charged to nobody.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Clock {
    control: TimeControl,
    /// Where it differs from White's, which it never does in a room.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    black_control: Option<TimeControl>,
    /// Milliseconds left when the clock last stopped or started.
    #[serde(with = "serde_side::both")]
    left: ByColor<u64>,
    #[serde(skip)]
    running: Option<(Color, Millis)>,
}

impl Clock {
    pub fn new(control: TimeControl) -> Clock {
        Clock::for_each(ByColor::new_with(|_| control))
    }

    pub fn for_each(controls: ByColor<TimeControl>) -> Clock {
        Clock {
            control: controls.white,
            black_control: Some(controls.black).filter(|&black| black != controls.white),
            left: controls.map(|control| u64::from(control.minutes) * 60_000),
            running: None,
        }
    }

    pub fn control(&self, side: Color) -> TimeControl {
        self.black_control.filter(|_| side.is_black()).unwrap_or(self.control)
    }

    pub fn running(&self) -> Option<Color> {
        self.running.map(|(side, _)| side)
    }

    /// Milliseconds left for `side`.
    pub fn left(&self, side: Color, now: Millis) -> u64 {
        let spent = self.running.filter(|&(running, _)| running == side).map_or(0, |(_, since)| now.since(since));
        self.left[side].saturating_sub(spent)
    }

    /// Runs `side`'s time from `now`, charging whoever was running.
    pub fn start(&mut self, side: Color, now: Millis) {
        self.stop(now);
        self.running = Some((side, now));
    }

    pub fn stop(&mut self, now: Millis) {
        self.left = ByColor::new_with(|side| self.left(side, now));
        self.running = None;
    }

    /// Leaves the clock as it is stored, with the times of its last start, and tells when that was.
    pub fn take_running_since(&mut self) -> Option<Millis> {
        self.running.take().map(|(_, since)| since)
    }

    pub(super) fn add_increment(&mut self, mover: Color) {
        self.left[mover] = self.left[mover].saturating_add(u64::from(self.control(mover).increment) * 1_000);
    }

    /// A move by `mover` is taken back, and its increment with it. That alone makes no flag fall.
    pub(super) fn return_increment(&mut self, mover: Color) {
        let left = self.left[mover];
        self.left[mover] = left.saturating_sub(u64::from(self.control(mover).increment) * 1_000).max(left.min(1_000));
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn started() -> Clock {
        let mut clock = Clock::new(TimeControl { minutes: 1, increment: 2 });
        clock.start(Color::White, Millis(1_000));
        clock
    }

    #[test]
    fn charges_the_mover_and_adds_the_increment() {
        let mut clock = started();
        clock.start(Color::Black, Millis(6_000));
        clock.add_increment(Color::White);
        assert_eq!(clock.left(Color::White, Millis(9_000)), 57_000);
        assert_eq!(clock.left(Color::Black, Millis(9_000)), 57_000);
        assert_eq!(clock.left(Color::Black, Millis(99_000)), 0);
    }

    #[test]
    fn each_side_may_have_its_own_time_and_increment() {
        let [white, black] = [(1, 0), (5, 3)].map(|(minutes, increment)| TimeControl { minutes, increment });
        let mut clock = Clock::for_each(ByColor { white, black });
        Color::ALL.into_iter().for_each(|side| clock.add_increment(side));
        assert_eq!(Color::ALL.map(|side| clock.left(side, Millis(0))), [60_000, 303_000]);
        Color::ALL.into_iter().for_each(|side| clock.return_increment(side));
        assert_eq!(clock, Clock::for_each(ByColor { white, black }));
    }

    #[test]
    fn a_device_clock_set_back_gives_no_time() {
        assert_eq!(started().left(Color::White, Millis(0)), 60_000);
    }

    #[test]
    fn a_stored_clock_stands_still() {
        let read: Clock = serde_json::from_str(&serde_json::to_string(&started()).unwrap()).unwrap();
        assert_eq!(read.left(Color::White, Millis(999_999)), 60_000);
    }
}
