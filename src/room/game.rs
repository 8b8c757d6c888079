//! The game that is on the board.

use serde::{Deserialize, Serialize};
use shakmaty::{Color, Position};

use super::{BySeat, Nickname, Rules, Seat};
use crate::chess::{Clock, Game, HelpLevel, Millis, Referee, Verdict, parse_uci};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum GameStage {
    /// For a guest.
    Waiting,
    Playing,
    /// Unscored without a verdict.
    Over(Option<Verdict>),
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct RoomGame {
    /// From 1.
    pub number: u32,
    pub stage: GameStage,
    pub white: Seat,
    pub game: Game,
    /// The time left when `running_since` was set, or when the clock stopped.
    pub(super) clock: Option<Clock>,
    /// Set while the time of the side to move is running.
    pub(super) running_since: Option<Millis>,
    /// Each level that a seat has had in this game, and from which ply.
    pub help: Vec<(usize, Seat, HelpLevel)>,
    pub takebacks: u32,
    /// It lasts until the next game starts, or it could not bind the rule for who has White then.
    pub locked: bool,
    /// The seats whose players have not seen this game yet. No clock runs while there is one.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub awaited: Vec<Seat>,
}

/// A game that is over, as it is saved on a device.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Finished {
    #[serde(rename = "round")]
    pub game: RoomGame,
    pub names: BySeat<Nickname>,
    /// Unset for one who only watched.
    pub played_as: Option<Seat>,
}

impl RoomGame {
    pub(super) fn new(number: u32, stage: GameStage, white: Seat, rules: &Rules) -> RoomGame {
        RoomGame {
            number,
            stage,
            white,
            game: Game::default(),
            clock: rules.clock.map(Clock::new),
            running_since: None,
            help: Seat::ALL.map(|seat| (0, seat, rules.help[seat])).to_vec(),
            takebacks: 0,
            locked: false,
            awaited: if stage == GameStage::Playing { Seat::ALL.to_vec() } else { Vec::new() },
        }
    }

    pub fn side_of(&self, seat: Seat) -> Color {
        Color::from_white(seat == self.white)
    }

    pub fn seat_of(&self, side: Color) -> Seat {
        side.fold_wb(self.white, !self.white)
    }

    pub fn mover(&self) -> Seat {
        self.seat_of(self.game.position().turn())
    }

    pub fn is_over(&self) -> bool {
        matches!(self.stage, GameStage::Over(_))
    }

    /// A move has been made, and the game goes on. Only then does a clock run.
    pub fn is_under_way(&self) -> bool {
        self.stage == GameStage::Playing && self.game.plies() > 0
    }

    pub fn clock(&self) -> Option<Clock> {
        let mut clock = self.clock.clone()?;
        if let Some(since) = self.running_since {
            clock.start(self.game.position().turn(), since);
        }
        Some(clock)
    }

    pub(super) fn can_take_back(&self, seat: Seat) -> bool {
        Referee::plies_after_takeback(&self.game, |side| side == self.side_of(seat)).is_some()
    }

    /// Whether a takeback for `seat` removes the other player's answer too.
    pub fn takeback_removes_answer(&self, seat: Seat) -> bool {
        self.mover() == seat
    }

    fn refereed(&mut self, act: impl FnOnce(&mut Referee<'_>)) {
        self.clock = self.clock();
        act(&mut Referee { game: &mut self.game, clock: self.clock.as_mut(), takebacks: &mut self.takebacks });
        self.running_since = self.clock.as_mut().and_then(Clock::take_running_since);
    }

    pub(super) fn stop_clock(&mut self, now: Millis) {
        self.refereed(|referee| referee.stop_clock(now));
    }

    pub(super) fn start_clock(&mut self, now: Millis) {
        self.refereed(|referee| referee.start_clock(now));
    }

    pub(super) fn play(&mut self, uci: &str, now: Millis) {
        if let Some(chosen) = parse_uci(self.game.position(), uci) {
            self.refereed(|referee| _ = referee.play(chosen, now));
        }
    }

    pub(super) fn take_back(&mut self, seat: Seat, now: Millis) {
        let asker = self.side_of(seat);
        self.refereed(|referee| referee.take_back(|side| side == asker, now));
    }
}
