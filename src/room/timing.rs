//! Each move's time in a room, as far as this device sees it. The server keeps none.

use serde::{Deserialize, Serialize};
use shakmaty::Position;

use super::RoomGame;
use crate::chess::{Millis, MoveTime};

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Timing {
    /// The game's number.
    game: u32,
    takebacks: u32,
    /// The server's time of the last move or takeback, if it was heard as it happened.
    since: Option<Millis>,
    times: Vec<MoveTime>,
}

impl Timing {
    pub fn is_blank(&self) -> bool {
        self.game == 0
    }

    /// `at` is the server's time of what has just happened, and `None` after a time without a line.
    pub(super) fn follow(&mut self, current: &RoomGame, at: Option<Millis>) {
        let plies = current.game.plies();
        if current.number != self.game {
            // The game before may have yet to be saved.
            if plies == 0 {
                return;
            }
            *self = Timing { game: current.number, takebacks: current.takebacks, ..Timing::default() };
        }
        if current.takebacks != self.takebacks {
            // A takeback that was not heard may have reached two plies back.
            let unheard = if at.is_some() { 0 } else { current.takebacks.abs_diff(self.takebacks) as usize };
            self.times.truncate(plies.min(self.times.len().saturating_sub(unheard.saturating_mul(2))));
            (self.takebacks, self.since) = (current.takebacks, at);
        }
        if plies > self.times.len() {
            let since = std::mem::replace(&mut self.since, at).filter(|_| plies == self.times.len() + 1);
            let left = current.clock.as_ref().map(|clock| clock.left(!current.game.position().turn(), Millis(0)));
            self.times.resize(plies - 1, MoveTime::default());
            self.times.push(MoveTime { spent: at.zip(since).map(|(at, since)| at.since(since)), left });
        }
    }

    /// Empty unless `finished` is the game that was followed.
    pub fn times_of(mut self, finished: &RoomGame) -> Vec<MoveTime> {
        if finished.number != self.game {
            return Vec::new();
        }
        self.follow(finished, None);
        self.times
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{
        chess::TimeControl,
        room::{GameStage, Rules, Seat},
    };

    #[test]
    fn what_was_heard_is_timed_and_what_was_missed_is_unknown() {
        let rules = Rules { clock: Some(TimeControl { minutes: 1, increment: 0 }), ..Rules::default() };
        let (mut game, mut timing) = (RoomGame::new(1, GameStage::Playing, Seat::Host, &rules), Timing::default());
        let mut play = |game: &mut RoomGame, uci, at, heard: Option<bool>| {
            match uci {
                "back" => game.take_back(Seat::Host, Millis(at)),
                _ => game.play(uci, Millis(at)),
            }
            heard.inspect(|is_live| timing.follow(game, is_live.then_some(Millis(at))));
            // As after a reload.
            timing = serde_json::from_str(&serde_json::to_string(&timing).unwrap()).unwrap();
        };
        for (uci, at) in [("e2e4", 0), ("e7e5", 2_000), ("a2a3", 5_000), ("back", 6_000), ("g1f3", 10_000)] {
            play(&mut game, uci, at, Some(true));
        }
        play(&mut game, "b8c6", 11_000, None);
        play(&mut game, "f1c4", 12_000, Some(false));
        let times: Vec<[_; 2]> = timing.clone().times_of(&game).into_iter().map(Into::into).collect();
        let timed = |spent, left| [Some(spent), Some(left)];
        assert_eq!(
            times,
            [[None, Some(60_000)], timed(2_000, 58_000), timed(4_000, 53_000), [None; 2], [None, Some(52_000)]]
        );
        assert_eq!(timing.times_of(&RoomGame { number: 2, ..game }), []);
    }
}
