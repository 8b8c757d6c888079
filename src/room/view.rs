//! One device's view of a room: the table as the server last told it, and what is still on its way there.

use std::borrow::Cow;

use shakmaty::Move;

use super::{Actor, BoardVersion, GameStage, Offer, Outbox, RoomCommand, RoomGame, RoomTable, Seat};
use crate::chess::{Clock, Millis, to_uci};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct RoomView {
    pub table: RoomTable,
    pub seat: Option<Seat>,
    pub outbox: Outbox,
    /// How many milliseconds the device's time is behind the server's.
    behind: i64,
}

/// What a room wants of its player.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Call {
    Answer(Offer),
    /// A game has begun that the player has not seen.
    Arrive,
    Move,
}

fn gap(server_now: Millis, now: Millis) -> i64 {
    server_now.0.wrapping_sub(now.0).cast_signed()
}

impl RoomView {
    pub(super) fn new(table: RoomTable, seat: Option<Seat>, server_now: Millis, now: Millis) -> RoomView {
        RoomView { table, seat, outbox: Outbox::default(), behind: gap(server_now, now) }
    }

    /// A message can be late but never early, so the one that makes the server's time latest is nearest the truth.
    /// That also catches up after a sleep in which the device's steady clock stood still.
    pub(super) fn hear_time(&mut self, server_now: Millis, now: Millis) {
        self.behind = self.behind.max(gap(server_now, now));
    }

    pub fn server_time(&self, now: Millis) -> Millis {
        Millis(now.0.saturating_add_signed(self.behind))
    }

    /// The game as this device shows it, with a move that is not answered yet. Its clock is [`RoomView::clock`].
    pub fn shown(&self) -> RoomGame {
        let mut current = self.table.current.clone();
        for request in &self.outbox.unsent {
            if let RoomCommand::Move { uci, .. } = &request.command
                && request.fits(&current)
                && !current.is_over()
            {
                _ = current.game.play_uci(uci);
            }
        }
        current
    }

    /// The server's clock on the device's time. An unsent move has not stopped it.
    pub fn clock(&self, now: Millis) -> Option<Clock> {
        let mut clock = self.table.current.clock()?;
        if let Some(side) = clock.running() {
            clock.stop(self.server_time(now));
            clock.start(side, now);
        }
        Some(clock)
    }

    /// The table as it will be if all that is unsent arrives, and nothing else happens first.
    pub fn expected(&self, now: Millis) -> Cow<'_, RoomTable> {
        let (mut table, now) = (Cow::Borrowed(&self.table), self.server_time(now));
        for request in &self.outbox.unsent {
            if request.fits(&table.current) {
                let events = table.decide(self.actor(), &request.command, now, &mut fastrand::Rng::with_seed(0));
                events.iter().flatten().for_each(|event| table.to_mut().apply(event, now));
            }
        }
        table
    }

    fn actor(&self) -> Actor {
        self.seat.map_or(Actor::Spectator { sat_last: false }, Actor::Player)
    }

    /// Whether it makes sense on the board that is shown, after all that is unsent. So a second tap does nothing.
    pub fn allows(&self, command: &RoomCommand, now: Millis) -> bool {
        let table = self.expected(now);
        let repeats_offer = matches!(command, RoomCommand::Offer(offer) if table.offer == self.seat.zip(Some(*offer)));
        let is_about_game = !matches!(command, RoomCommand::Rename(_));
        let is_overtaken = is_about_game && self.is_game_changing();
        let decision = table.decide(self.actor(), command, self.server_time(now), &mut fastrand::Rng::with_seed(0));
        decision.is_ok() && !repeats_offer && !is_overtaken && !self.outbox.is_full()
    }

    /// Something is on its way that ends this game or changes its position otherwise than by a move.
    pub fn is_game_changing(&self) -> bool {
        self.outbox.holds(|command| {
            matches!(
                command,
                RoomCommand::Resign | RoomCommand::EndUnscored | RoomCommand::StandUp | RoomCommand::Accept(_)
            )
        })
    }

    pub fn move_command(&self, chosen: Move) -> RoomCommand {
        let BoardVersion { game, ply, .. } = BoardVersion::of(&self.shown());
        RoomCommand::Move { game, ply, uci: to_uci(chosen) }
    }

    pub fn call(&self) -> Option<Call> {
        let seat = self.seat?;
        match self.table.offer {
            Some((asker, offer)) if asker != seat => Some(Call::Answer(offer)),
            _ if self.table.awaits(seat) => Some(Call::Arrive),
            _ => (self.table.current.stage == GameStage::Playing && self.shown().mover() == seat).then_some(Call::Move),
        }
    }

    /// This device's seat, unless it was taken after the game on the board had ended.
    pub fn played_as(&self) -> Option<Seat> {
        self.seat.filter(|&seat| seat == Seat::Host || self.table.guest_has_played())
    }
}
