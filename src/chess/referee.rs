//! What a move, a takeback and the passing of time do to a game and its clock, on a device and in a room alike.

use shakmaty::{Color, Move, Position};

use super::{Clock, Game, IllegalMove, Millis, Verdict};

/// The first move is not timed, and so earns no increment.
const FIRST_TIMED_PLY: usize = 1;

/// Borrows its parts, since a device and a room each store them in a shape of their own.
pub struct Referee<'a> {
    pub game: &'a mut Game,
    pub clock: Option<&'a mut Clock>,
    pub takebacks: &'a mut u32,
}

impl Referee<'_> {
    /// How many plies a takeback leaves: it returns to the last move of a side that `asks`.
    pub fn plies_after_takeback(game: &Game, asks: impl Fn(Color) -> bool) -> Option<usize> {
        (0..game.plies()).rfind(|&ply| asks(game.position_at(ply).turn()))
    }

    /// The verdict, if the side to move has no time left.
    pub fn flag(game: &Game, clock: &Clock, now: Millis) -> Option<Verdict> {
        let position = game.position();
        (clock.left(position.turn(), now) == 0).then(|| Verdict::out_of_time(position.turn(), position))
    }

    pub fn play(&mut self, chosen: Move, now: Millis) -> Result<(), IllegalMove> {
        let (mover, is_timed) = (self.game.position().turn(), self.game.plies() >= FIRST_TIMED_PLY);
        self.game.play(chosen)?;
        self.start_clock(now);
        if let Some(clock) = self.clock.as_mut().filter(|_| is_timed) {
            clock.add_increment(mover);
        }
        Ok(())
    }

    /// The time that was spent stays spent, and the increments that the moves earned go with them.
    pub fn take_back(&mut self, asks: impl Fn(Color) -> bool, now: Millis) {
        let Some(plies) = Referee::plies_after_takeback(self.game, asks) else { return };
        self.stop_clock(now);
        if let Some(clock) = &mut self.clock {
            for ply in plies.max(FIRST_TIMED_PLY)..self.game.plies() {
                clock.return_increment(self.game.position_at(ply).turn());
            }
        }
        self.game.truncate(plies);
        *self.takebacks = self.takebacks.saturating_add(1);
        self.start_clock(now);
    }

    /// For the side to move, unless the game is still to have its first move.
    pub fn start_clock(&mut self, now: Millis) {
        if let Some(clock) = self.clock.as_mut().filter(|_| self.game.plies() >= FIRST_TIMED_PLY) {
            clock.start(self.game.position().turn(), now);
        }
    }

    pub fn stop_clock(&mut self, now: Millis) {
        if let Some(clock) = &mut self.clock {
            clock.stop(now);
        }
    }
}
