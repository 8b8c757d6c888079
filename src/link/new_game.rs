//! `#/new?…`: the terms of a new game, as a link.

use serde::{Deserialize, Serialize};
use shakmaty::{ByColor, Chess, Color};
use thiserror::Error;

use super::{Route, query};
use crate::{
    chess::{Clock, FenError, Game, HelpLevel, TimeControl, parse_fen, to_fen},
    friends::Friend,
    ole::{Age, Odds},
    play::{Machine, Player, Scoresheet},
};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum SideChoice {
    #[default]
    White,
    Black,
    Random,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct NewGame {
    /// `None` for another person at this device.
    pub opponent: Option<Machine>,
    pub side: SideChoice,
    /// The player's level, or White's in a game for two.
    pub help: HelpLevel,
    /// Black's level in a game for two, where it differs.
    pub black_help: Option<HelpLevel>,
    pub clock: Option<TimeControl>,
    /// It takes the place of any odds.
    pub start: Option<Chess>,
}

/// What is wrong with a link, with the value as written.
#[derive(Clone, Debug, PartialEq, Eq, Error)]
pub enum LinkError {
    #[error("the link names no opponent")]
    NoOpponent,
    #[error("no Ole is aged {0}")]
    Age(String),
    #[error("no friend has the number {0}")]
    Friend(String),
    #[error("unknown side {0}")]
    Side(String),
    #[error("unknown help level {0}")]
    Help(String),
    #[error("unknown odds {0}")]
    Odds(String),
    #[error("unplayable clock {0}")]
    Clock(String),
    #[error(transparent)]
    Fen(FenError),
    #[error("the game is over in this position")]
    FinishedPosition,
}

impl NewGame {
    pub const FOR_TWO: NewGame = NewGame {
        opponent: None,
        side: SideChoice::White,
        help: HelpLevel::Off,
        black_help: None,
        clock: None,
        start: None,
    };

    pub fn against(machine: Machine) -> NewGame {
        NewGame { opponent: Some(machine), ..NewGame::FOR_TWO }
    }

    pub fn parse(text: &str) -> Result<NewGame, LinkError> {
        fn field<T>(
            text: &str,
            name: &str,
            read: fn(&str) -> Option<T>,
            fault: fn(String) -> LinkError,
        ) -> Result<Option<T>, LinkError> {
            query::value(text, name).map(|value| read(&value).ok_or_else(|| fault(value.clone()))).transpose()
        }
        let is_set = |name| query::value(text, name).is_some_and(|value| value != "0");
        let start = query::value(text, "fen").map(|fen| NewGame::read_start(&fen)).transpose()?;
        let age = field(text, "ole", |age| Age::new(age.parse().ok()?), LinkError::Age)?;
        let friend = field(text, "friend", |number| Friend::new(number.parse().ok()?), LinkError::Friend)?;
        let opponent = match (age, friend) {
            (Some(age), _) => {
                let odds = field(text, "odds", read_odds, LinkError::Odds)?;
                Some(Machine::Ole { age, odds: odds.filter(|_| start.is_none()) })
            }
            (_, Some(friend)) => Some(Machine::Friend(friend)),
            _ if is_set("house") => Some(Machine::House),
            _ if is_set("local") => None,
            _ => return Err(LinkError::NoOpponent),
        };
        Ok(NewGame {
            opponent,
            side: field(text, "side", read_side, LinkError::Side)?.unwrap_or_default(),
            help: field(text, "help", read_help, LinkError::Help)?.unwrap_or_default(),
            black_help: field(text, "black_help", read_help, LinkError::Help)?,
            clock: field(text, "clock", read_clock, LinkError::Clock)?,
            start,
        })
    }

    /// A position in which there is a game to play.
    pub fn read_start(fen: &str) -> Result<Chess, LinkError> {
        let start = parse_fen(fen).map_err(LinkError::Fen)?;
        match Game::new(start.clone()).verdict() {
            Some(_) => Err(LinkError::FinishedPosition),
            None => Ok(start),
        }
    }

    pub fn route(&self) -> Route {
        let mut text = match self.opponent {
            Some(Machine::Ole { age, odds: None }) => format!("ole={age}"),
            Some(Machine::Ole { age, odds: Some(Odds::Queen) }) => format!("ole={age}&odds=queen"),
            Some(Machine::Ole { age, odds: Some(Odds::Rook) }) => format!("ole={age}&odds=rook"),
            Some(Machine::Friend(friend)) => format!("friend={friend}"),
            Some(Machine::House) => "house=1".to_owned(),
            None => "local=1".to_owned(),
        };
        text += match self.side {
            SideChoice::White => "&side=white",
            SideChoice::Black => "&side=black",
            SideChoice::Random => "&side=random",
        };
        text += &format!("&help={}", u8::from(self.help));
        text.extend(self.black_help.map(|level| format!("&black_help={}", u8::from(level))));
        text.extend(self.clock.map(|clock| format!("&clock={}%2B{}", clock.minutes, clock.increment)));
        text.extend(self.start.as_ref().map(|start| format!("&fen={}", query::encode(&to_fen(start)))));
        Route::New(text)
    }

    pub fn sheet(&self, rng: &mut fastrand::Rng) -> Scoresheet {
        let own = match self.side {
            SideChoice::White => Color::White,
            SideChoice::Black => Color::Black,
            SideChoice::Random => Color::from_white(rng.bool()),
        };
        let other = self.opponent.map_or(Player::UNNAMED, Player::Machine);
        let start = self.start.clone().or(self.opponent.map(|machine| machine.start(!own)));
        let own_side = other.is_machine().then_some(own);
        let players = ByColor::new_with(|side| if side == own { Player::UNNAMED } else { other.clone() });
        let mut sheet = Scoresheet::new(Game::new(start.unwrap_or_default()), players, own_side);
        sheet.clock = self.clock.map(Clock::new);
        sheet.set_help(own_side.unwrap_or(Color::White), self.help);
        if own_side.is_none() {
            sheet.set_help(Color::Black, self.black_help.unwrap_or(self.help));
        }
        sheet
    }

    /// The terms on which `sheet` was played, for playing again.
    pub fn like(sheet: &Scoresheet) -> NewGame {
        let own = sheet.own_side.unwrap_or(Color::White);
        let opponent = sheet.machine();
        let local = opponent.is_none();
        NewGame {
            opponent,
            side: own.fold_wb(SideChoice::White, SideChoice::Black),
            help: sheet.help_now(own),
            black_help: local.then(|| sheet.help_now(Color::Black)),
            clock: sheet.clock.as_ref().map(|clock| clock.control),
            start: sheet.is_from_a_position().then(|| sheet.game.start().clone()),
        }
    }
}

fn read_side(text: &str) -> Option<SideChoice> {
    match text {
        "white" => Some(SideChoice::White),
        "black" => Some(SideChoice::Black),
        "random" => Some(SideChoice::Random),
        _ => None,
    }
}

fn read_odds(text: &str) -> Option<Odds> {
    match text {
        "queen" => Some(Odds::Queen),
        "rook" => Some(Odds::Rook),
        _ => None,
    }
}

fn read_help(text: &str) -> Option<HelpLevel> {
    HelpLevel::try_from(text.parse::<u8>().ok()?).ok()
}

/// `10+5`. A bare plus in a link arrives as a space.
fn read_clock(text: &str) -> Option<TimeControl> {
    let (minutes, increment) = text.split_once(['+', ' ']).unwrap_or((text, "0"));
    Some(TimeControl { minutes: minutes.parse().ok()?, increment: increment.parse().ok()? })
        .filter(|control| control.is_playable())
}

#[cfg(test)]
mod tests {
    use super::*;

    fn sheet(text: &str) -> Scoresheet {
        NewGame::parse(text).unwrap().sheet(&mut fastrand::Rng::with_seed(1))
    }

    #[test]
    fn sets_up_a_game_against_ole() {
        let sheet = sheet("ole=5&side=black&help=2&odds=queen&clock=10+5");
        assert_eq!(
            sheet.players.white,
            Player::Machine(Machine::Ole { age: Age::new(5).unwrap(), odds: Some(Odds::Queen) })
        );
        assert_eq!(sheet.own_side, Some(Color::Black));
        assert_eq!(*sheet.game.start(), Odds::Queen.start(Color::White));
        assert_eq!(Color::ALL.map(|side| sheet.help_now(side)), [HelpLevel::Off, HelpLevel::Candidates]);
        assert_eq!(sheet.clock.unwrap().control, TimeControl { minutes: 10, increment: 5 });
    }

    #[test]
    fn sets_up_a_game_for_two_with_help_for_both() {
        let sheet = sheet("local=1&help=1&fen=6k1/5ppp/8/8/8/8/8/R3K3%20w+-+-+99+80");
        assert_eq!(to_fen(sheet.game.start()), "6k1/5ppp/8/8/8/8/8/R3K3 w - - 99 80");
        assert_eq!(sheet.own_side, None);
        assert_eq!(Color::ALL.map(|side| sheet.help_now(side)), [HelpLevel::Guard; 2]);
    }

    #[test]
    fn playing_again_gives_the_same_terms() {
        for text in [
            "ole=12&side=black&odds=rook&clock=3+2",
            "house=1&help=3",
            "friend=2&side=black",
            "ole=3&odds=rook&fen=4k3/8/8/8/8/8/8/R3K3",
            "local=1&black_help=2&fen=4k3/8/8/8/8/8/8/R3K3",
        ] {
            let Route::New(again) = NewGame::like(&sheet(text)).route() else { panic!() };
            assert_eq!(sheet(&again), sheet(text));
        }
    }

    #[test]
    fn names_what_is_wrong() {
        for (text, fault) in [
            ("", LinkError::NoOpponent),
            ("ole=13", LinkError::Age("13".into())),
            ("ole=%F0%9F%99%82%", LinkError::Age("🙂%".into())),
            ("ole=3&side=green", LinkError::Side("green".into())),
            ("ole=3&help=4", LinkError::Help("4".into())),
            ("ole=3&odds=king", LinkError::Odds("king".into())),
            ("ole=3&clock=0+5", LinkError::Clock("0 5".into())),
            ("friend=11", LinkError::Friend("11".into())),
            ("local=1&fen=8/8", LinkError::Fen(FenError::Board)),
            ("local=1&fen=4k3/8/8/8/8/8/8/4K3", LinkError::FinishedPosition),
        ] {
            assert_eq!(NewGame::parse(text), Err(fault), "{text}");
        }
    }
}
