//! One device's view of a room.

use shakmaty::Move;

use super::{Command, Event, Phase, Round, Seat, Table};
use crate::chess::{Millis, to_uci};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct RoomView {
    pub table: Table,
    pub seat: Option<Seat>,
    /// How many milliseconds the device's time is behind the server's.
    behind: i64,
    /// A move that is on this device's board, and that the server has yet to acknowledge, with the server's time then.
    pending: Option<(Move, Millis)>,
}

impl RoomView {
    pub fn new(table: Table, seat: Option<Seat>, server_now: Millis, now: Millis) -> RoomView {
        let mut view = RoomView { table, seat, behind: 0, pending: None };
        view.set_time(server_now, now);
        view
    }

    /// Takes over from the view before a reconnection. Its unacknowledged move is to be sent again if the game
    /// stands exactly where it stood.
    pub fn follow(&mut self, earlier: &RoomView) {
        fn place(view: &RoomView) -> impl PartialEq {
            let round = &view.table.round;
            (view.seat, round.number, round.stage, round.takebacks, round.game.moves())
        }
        self.pending = earlier.pending.filter(|_| place(self) == place(earlier));
    }

    pub fn set_time(&mut self, server_now: Millis, now: Millis) {
        self.behind = server_now.0.wrapping_sub(now.0).cast_signed();
    }

    pub fn server_time(&self, now: Millis) -> Millis {
        Millis(now.0.saturating_add_signed(self.behind))
    }

    fn device_time(&self, server_time: Millis) -> Millis {
        Millis(server_time.0.saturating_add_signed(self.behind.saturating_neg()))
    }

    pub fn apply(&mut self, events: &[Event], server_now: Millis) {
        for event in events {
            if matches!(event, Event::Moved(_) | Event::TookBack(_) | Event::Ended(_) | Event::Started(_)) {
                self.pending = None;
            }
            self.table.apply(event, server_now);
        }
    }

    /// Puts the move on the board at once, and gives the command that tells the server.
    pub fn play(&mut self, chosen: Move, now: Millis) -> Option<Command> {
        let round = &self.table.round;
        if self.pending.is_some() || round.stage != Phase::Playing || self.seat != Some(round.mover()) {
            return None;
        }
        self.pending = Some((chosen, self.server_time(now)));
        self.unacknowledged()
    }

    pub fn unacknowledged(&self) -> Option<Command> {
        let (round, (chosen, _)) = (&self.table.round, self.pending?);
        Some(Command::Move { game: round.number, ply: round.game.plies(), uci: to_uci(chosen) })
    }

    pub fn withdraw_move(&mut self) {
        self.pending = None;
    }

    /// The game as this device shows it: with the unacknowledged move, and with the clock on the device's time.
    pub fn shown(&self) -> Round {
        let mut round = self.table.round.clone();
        if let Some((chosen, at)) = self.pending {
            round.play(&to_uci(chosen), at);
        }
        round.running_since = round.running_since.map(|since| self.device_time(since));
        round
    }

    pub fn allows(&self, command: &Command, now: Millis) -> bool {
        self.seat.is_some_and(|seat| self.table.allows(seat, command, self.server_time(now)))
    }

    /// This device's seat, unless it was taken after the game on the board had ended.
    pub fn played_as(&self) -> Option<Seat> {
        let in_time = self.table.guest_since.is_some_and(|first| first <= self.table.round.number);
        self.seat.filter(|&seat| seat == Seat::Host || in_time)
    }
}

#[cfg(test)]
mod tests {
    use shakmaty::Color;

    use super::*;
    use crate::{
        chess::{TimeControl, parse_uci},
        room::{Name, Rule},
    };

    /// The host has White and a minute, on a device that is an hour behind the server.
    fn view() -> RoomView {
        let server_now = Millis(3_601_000);
        let mut view =
            RoomView::new(Table::new(Name::default(), server_now), Some(Seat::Host), server_now, Millis(1_000));
        let clock = Rule::Clock(Some(TimeControl { minutes: 1, increment: 0 }));
        let sat = Event::Sat { name: Name::default(), again: false };
        view.apply(
            &[Event::Changed { from: Rule::Clock(None), to: clock }, sat, Event::Started(Seat::Host)],
            server_now,
        );
        view
    }

    fn play(view: &mut RoomView, uci: &str) -> Option<Command> {
        view.play(parse_uci(view.shown().game.position(), uci).unwrap(), Millis(2_000))
    }

    #[test]
    fn a_move_shows_at_once_and_the_clock_runs_on_the_devices_time() {
        let mut view = view();
        assert_eq!(play(&mut view, "e2e4"), Some(Command::Move { game: 1, ply: 0, uci: "e2e4".into() }));
        assert_eq!(play(&mut view, "e7e5"), None);
        assert_eq!((view.shown().game.plies(), view.table.round.game.plies()), (1, 0));
        view.apply(&[Event::Moved("e2e4".into())], Millis(3_602_000));
        assert_eq!((view.shown().game.plies(), view.unacknowledged()), (1, None));
        assert_eq!(view.shown().clock().unwrap().left(Color::Black, Millis(12_000)), 50_000);
    }

    #[test]
    fn after_a_reconnection_a_move_is_sent_again_only_if_it_never_arrived() {
        let mut earlier = view();
        let sent = play(&mut earlier, "e2e4");
        let moved = Event::Moved("e2e4".into());
        for (missed, again) in
            [(vec![], sent), (vec![moved.clone()], None), (vec![moved, Event::TookBack(Seat::Host)], None)]
        {
            let mut later = view();
            later.apply(&missed, Millis(3_603_000));
            later.follow(&earlier);
            assert_eq!(later.unacknowledged(), again);
        }
    }
}
