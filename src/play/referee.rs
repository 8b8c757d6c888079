//! What the players do in a game on this device, where nobody has to agree to it.

use shakmaty::{Color, EnPassantMode, Move, Position, zobrist::Zobrist64};

use super::Scoresheet;
use crate::chess::{Ending, IllegalMove, Millis, MoveTime, Referee, Verdict};

/// Names the moment at which a question was put to an engine. The answer counts only while the game
/// still has that stamp: the same position reached again after a takeback has another.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Stamp {
    pub plies: usize,
    takebacks: u32,
    position: Zobrist64,
    is_over: bool,
}

impl Scoresheet {
    pub fn stamp(&self) -> Stamp {
        Stamp {
            plies: self.game.plies(),
            takebacks: self.takebacks,
            position: self.game.position().zobrist_hash(EnPassantMode::Legal),
            is_over: self.verdict.is_some(),
        }
    }

    /// The side to move, while the game goes on.
    pub fn to_move(&self) -> Option<Color> {
        self.verdict.is_none().then(|| self.game.position().turn())
    }

    pub fn is_machines_turn(&self) -> bool {
        self.to_move().is_some_and(|side| self.players[side].is_machine())
    }

    /// Plays a move that was chosen at `asked`. A move that comes after the flag has fallen is too late.
    pub fn play(&mut self, asked: Stamp, chosen: Move, now: Millis) -> Result<(), IllegalMove> {
        self.call_flag(now);
        let mover = self.to_move().filter(|_| asked == self.stamp()).ok_or(IllegalMove)?;
        self.referee().play(chosen, now)?;
        let left = self.clock.as_ref().map(|clock| clock.left(mover, now));
        self.times.resize(asked.plies, MoveTime::default());
        self.times.push(MoveTime { spent: self.thinking.lap(now), left });
        if let Some(verdict) = self.game.verdict() {
            self.end(verdict, now);
        }
        Ok(())
    }

    /// A takeback returns to the last move that a person made.
    fn is_person(&self) -> impl Fn(Color) -> bool + use<> {
        let machine = self.machine_side();
        move |side| Some(side) != machine
    }

    pub fn can_take_back(&self) -> bool {
        self.verdict.is_none() && Referee::plies_after_takeback(&self.game, self.is_person()).is_some()
    }

    pub fn take_back(&mut self, now: Millis) {
        self.call_flag(now);
        if self.can_take_back() {
            let asks = self.is_person();
            self.referee().take_back(asks, now);
            self.times.truncate(self.game.plies());
            self.thinking.lap(now);
        }
    }

    pub fn resign(&mut self, side: Color, now: Millis) {
        self.call_flag(now);
        self.end(Verdict::win(!side, Ending::Resignation), now);
    }

    pub fn agree_draw(&mut self, now: Millis) {
        self.call_flag(now);
        self.end(Verdict::draw(Ending::Agreement), now);
    }

    /// Ends the game if a side's time has run out.
    pub fn call_flag(&mut self, now: Millis) {
        if let Some(verdict) = self.clock.as_ref().and_then(|clock| Referee::flag(&self.game, clock, now)) {
            self.end(verdict, now);
        }
    }

    pub fn pause(&mut self, now: Millis) {
        self.thinking.stop(now);
        self.referee().stop_clock(now);
    }

    pub fn resume(&mut self, now: Millis) {
        if self.verdict.is_none() {
            self.thinking.start(now);
            self.referee().start_clock(now);
        }
    }

    /// A move is timed while the game is in sight, with a clock or without.
    pub fn set_in_sight(&mut self, is_in_sight: bool, now: Millis) {
        if is_in_sight && self.verdict.is_none() { self.thinking.start(now) } else { self.thinking.stop(now) }
    }

    fn referee(&mut self) -> Referee<'_> {
        Referee { game: &mut self.game, clock: self.clock.as_mut(), takebacks: &mut self.takebacks }
    }

    fn end(&mut self, verdict: Verdict, now: Millis) {
        self.pause(now);
        self.verdict.get_or_insert(verdict);
    }
}

#[cfg(test)]
pub(super) mod tests {
    use proptest::prelude::*;

    use super::*;
    use crate::{chess::parse_uci, link::NewGame, testing::seeded};

    pub fn sheet(link: &str, moves: &str) -> Scoresheet {
        let mut sheet = NewGame::parse(link).unwrap().sheet(&mut fastrand::Rng::with_seed(0));
        for uci in moves.split_whitespace() {
            play(&mut sheet, uci, 0).unwrap();
        }
        sheet
    }

    pub fn play(sheet: &mut Scoresheet, uci: &str, now: u64) -> Result<(), IllegalMove> {
        sheet.play(sheet.stamp(), parse_uci(sheet.game.position(), uci).unwrap(), Millis(now))
    }

    #[test]
    fn a_takeback_returns_to_the_persons_last_move() {
        for (link, moves, left) in [
            ("ole=3", "", None),
            ("ole=3", "e2e4", Some(0)),
            ("ole=3", "e2e4 e7e5 g1f3 b8c6", Some(2)),
            ("ole=3&side=black", "e2e4", None),
            ("ole=3&side=black", "e2e4 e7e5 g1f3", Some(1)),
            ("local=1", "e2e4 e7e5", Some(1)),
            ("local=1", "f2f3 e7e5 g2g4 d8h4", None),
        ] {
            let mut sheet = sheet(link, moves);
            let (could, plies) = (sheet.can_take_back(), sheet.game.plies());
            sheet.take_back(Millis(0));
            assert_eq!((could, sheet.game.plies()), (left.is_some(), left.unwrap_or(plies)), "{link} {moves}");
        }
    }

    #[test]
    fn an_answer_from_before_a_takeback_is_dropped_even_in_the_same_position() {
        let mut sheet = sheet("ole=3", "e2e4");
        let (asked, answer) = (sheet.stamp(), parse_uci(sheet.game.position(), "e7e5").unwrap());
        sheet.take_back(Millis(0));
        play(&mut sheet, "e2e4", 0).unwrap();
        assert_eq!(sheet.play(asked, answer, Millis(0)), Err(IllegalMove));
        assert_eq!(sheet.play(sheet.stamp(), answer, Millis(0)), Ok(()));
    }

    #[test]
    fn a_move_after_the_flag_is_too_late() {
        let mut sheet = sheet("local=1&clock=1+0&fen=8/8/8/4k3/4p3/4N3/3K4/8", "d2e2");
        assert_eq!(play(&mut sheet, "e5d4", 60_000), Err(IllegalMove));
        assert_eq!(sheet.verdict, Some(Verdict::win(Color::White, Ending::Timeout)));
    }

    #[test]
    fn a_takeback_returns_the_increments_but_makes_no_flag_fall() {
        let mut sheet = sheet("ole=3&clock=5+5", "");
        let left =
            |sheet: &Scoresheet, now| Color::ALL.map(|side| sheet.clock.as_ref().unwrap().left(side, Millis(now)));
        for _ in 0..6 {
            ["e2e4", "e7e5"].into_iter().for_each(|uci| play(&mut sheet, uci, 0).unwrap());
            sheet.take_back(Millis(500));
        }
        assert_eq!(left(&sheet, 500), [297_000, 300_000]);
        ["e2e4", "e7e5", "g1f3", "b8c6"].into_iter().for_each(|uci| play(&mut sheet, uci, 0).unwrap());
        sheet.take_back(Millis(300_000));
        assert_eq!((left(&sheet, 300_000), sheet.verdict), ([1_000, 305_000], None));
    }

    #[test]
    fn the_first_move_earns_no_increment() {
        let clock = sheet("local=1&clock=5+3", "e2e4 e7e5").clock.unwrap();
        assert_eq!(Color::ALL.map(|side| clock.left(side, Millis(0))), [300_000, 303_000]);
    }

    #[test]
    fn a_pause_costs_no_time() {
        let mut sheet = sheet("local=1&clock=1+0", "e2e4");
        sheet.pause(Millis(5_000));
        sheet.call_flag(Millis(3_600_000));
        sheet.resume(Millis(3_600_000));
        assert_eq!(sheet.verdict, None);
        assert_eq!(sheet.clock.unwrap().left(Color::Black, Millis(3_601_000)), 54_000);
    }

    #[test]
    fn each_move_keeps_its_time_through_a_takeback_a_pause_and_a_reload() {
        for (link, left) in [("local=1", [None; 3]), ("local=1&clock=1+0", [60_000, 53_000, 57_000].map(Some))] {
            let mut sheet = sheet(link, "");
            sheet.set_in_sight(true, Millis(0));
            play(&mut sheet, "e2e4", 1_000).unwrap();
            play(&mut sheet, "a7a6", 3_000).unwrap();
            sheet.take_back(Millis(3_000));
            play(&mut sheet, "e7e5", 8_000).unwrap();
            sheet.pause(Millis(10_000));
            let mut sheet: Scoresheet = serde_json::from_str(&serde_json::to_string(&sheet).unwrap()).unwrap();
            sheet.resume(Millis(500_000));
            play(&mut sheet, "g1f3", 501_000).unwrap();
            let expected = [1_000, 5_000, 3_000].into_iter().zip(left);
            assert_eq!(sheet.times, Vec::from_iter(expected.map(|(spent, left)| [Some(spent), left].into())));
        }
    }

    proptest! {
        #![proptest_config(seeded(64))]

        #[test]
        fn a_verdict_is_final_and_only_the_mover_s_clock_runs(
            actions in prop::collection::vec((0..60u8, any::<prop::sample::Index>(), 0..4_000u64), 0..120),
        ) {
            let mut sheet = sheet("ole=3&clock=1+1", "");
            let mut now = Millis(0);
            for (action, choice, wait) in actions {
                now.0 += wait;
                let before = sheet.clone();
                let legal = sheet.game.position().legal_moves();
                match action {
                    0 => sheet.resign(Color::White, now),
                    1..=5 => sheet.take_back(now),
                    6..=8 => sheet.pause(now),
                    9..=12 => sheet.resume(now),
                    _ if legal.is_empty() => {}
                    _ => _ = sheet.play(sheet.stamp(), *choice.get(&legal), now),
                }
                prop_assert_eq!(sheet.times.len(), sheet.game.plies());
                prop_assert!(before.verdict.is_none() || before == sheet);
                let running = sheet.clock.as_ref().unwrap().running();
                prop_assert!(running.is_none() || running == sheet.to_move());
            }
        }
    }
}
