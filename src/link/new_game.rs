//! `#/new?…`: the terms of a new game, as a link.

use serde::{Deserialize, Serialize};
use shakmaty::{ByColor, Chess, Color};
use thiserror::Error;

use super::{Route, query};
use crate::{
    chess::{Clock, FenError, Game, HelpLevel, TimeControl, parse_fen, to_fen},
    friends::Friend,
    ole::{Age, Odds},
    play::{Machine, PersonMark, Player, Scoresheet, Terms},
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
    /// Black's time in a game for two with a clock, where it differs.
    pub black_clock: Option<TimeControl>,
    /// The piece that each side plays without in a game for two.
    pub odds: ByColor<Option<Odds>>,
    /// Who has each side in a game for two. `None` is a guest.
    pub people: ByColor<Option<PersonMark>>,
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
        black_clock: None,
        odds: ByColor { white: None, black: None },
        people: ByColor { white: None, black: None },
        start: None,
    };

    pub fn against(machine: Machine) -> NewGame {
        NewGame { opponent: Some(machine), ..NewGame::FOR_TWO }
    }

    pub fn for_two(
        people: ByColor<Option<PersonMark>>,
        Terms { odds, help, clock }: Terms,
        start: Option<Chess>,
    ) -> NewGame {
        NewGame {
            help: help.white,
            black_help: Some(help.black),
            clock: clock.white,
            black_clock: clock.black.filter(|_| clock.black != clock.white),
            odds,
            people,
            start,
            ..NewGame::FOR_TWO
        }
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
            black_clock: field(text, "black_clock", read_clock, LinkError::Clock)?,
            odds: ByColor {
                white: field(text, "white_odds", read_odds, LinkError::Odds)?,
                black: field(text, "black_odds", read_odds, LinkError::Odds)?,
            },
            // Like someone who is not on this device, someone who cannot be read is a guest.
            people: ByColor { white: "white", black: "black" }
                .map(|name| query::value(text, name)?.parse().ok().map(PersonMark)),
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
            Some(Machine::Ole { age, odds: Some(odds) }) => format!("ole={age}&odds={}", odds_key(odds)),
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
        for (name, clock) in [("clock", self.clock), ("black_clock", self.black_clock)] {
            text.extend(clock.map(|clock| format!("&{name}={}%2B{}", clock.minutes, clock.increment)));
        }
        for side in Color::ALL {
            text.extend(self.odds[side].map(|odds| format!("&{side}_odds={}", odds_key(odds))));
            text.extend(self.people[side].map(|PersonMark(mark)| format!("&{side}={mark}")));
        }
        text.extend(self.start.as_ref().map(|start| format!("&fen={}", query::encode(&to_fen(start)))));
        Route::New(text)
    }

    pub fn sheet(&self, rng: &mut fastrand::Rng) -> Scoresheet {
        let Some(machine) = self.opponent else { return self.sheet_for_two() };
        let own = match self.side {
            SideChoice::White => Color::White,
            SideChoice::Black => Color::Black,
            SideChoice::Random => Color::from_white(rng.bool()),
        };
        let start = self.start.clone().unwrap_or_else(|| machine.start(!own));
        let players = ByColor::new_with(|side| if side == own { Player::UNNAMED } else { Player::Machine(machine) });
        let mut sheet = Scoresheet::new(Game::new(start), players, Some(own));
        sheet.clock = self.clock.map(Clock::new);
        sheet.set_help(own, self.help);
        sheet
    }

    fn sheet_for_two(&self) -> Scoresheet {
        let start = self.start.clone().unwrap_or_else(|| Odds::start_without(self.odds));
        let mut sheet = Scoresheet::new(Game::new(start), ByColor::new_with(|_| Player::UNNAMED), None);
        sheet.clock =
            self.clock.map(|white| Clock::for_each(ByColor { white, black: self.black_clock.unwrap_or(white) }));
        sheet.people = self.people;
        sheet.set_help(Color::White, self.help);
        sheet.set_help(Color::Black, self.black_help.unwrap_or(self.help));
        sheet
    }

    /// The terms on which `sheet` was played, for playing again. Two players change colours, and keep their own terms.
    pub fn after(sheet: &Scoresheet) -> NewGame {
        let terms = Terms::of(sheet);
        let start = sheet.is_from_a_position().then(|| sheet.game.start().clone());
        let Some(own) = sheet.machine_side().map(|machine| !machine) else {
            return NewGame::for_two(sheet.people.into_swapped(), terms.swapped(), start);
        };
        NewGame {
            opponent: sheet.machine(),
            side: own.fold_wb(SideChoice::White, SideChoice::Black),
            help: terms.help[own],
            clock: terms.clock[own],
            start,
            ..NewGame::FOR_TWO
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

const fn odds_key(odds: Odds) -> &'static str {
    match odds {
        Odds::Queen => "queen",
        Odds::Rook => "rook",
    }
}

fn read_odds(text: &str) -> Option<Odds> {
    [Odds::Queen, Odds::Rook].into_iter().find(|&odds| odds_key(odds) == text)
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
        assert_eq!(sheet.clock.unwrap().control(Color::White), TimeControl { minutes: 10, increment: 5 });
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
            "local=1&help=2&fen=4k3/8/8/8/8/8/8/R3K3",
        ] {
            let Route::New(again) = NewGame::after(&sheet(text)).route() else { panic!() };
            assert_eq!(sheet(&again), sheet(text));
        }
    }

    #[test]
    fn odds_time_and_help_follow_the_player_into_a_rematch() {
        let first = sheet("local=1&white=7&white_odds=rook&black_help=1&clock=3+0&black_clock=10+5");
        assert_eq!(to_fen(first.game.start()), "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/1NBQKBNR w Kkq - 0 1");
        let Route::New(again) = NewGame::after(&first).route() else { panic!() };
        assert_eq!(
            sheet(&again),
            sheet("local=1&black=7&black_odds=rook&help=1&black_help=0&clock=10+5&black_clock=3+0")
        );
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
            ("local=1&black_odds=pawn", LinkError::Odds("pawn".into())),
            ("local=1&clock=5&black_clock=0", LinkError::Clock("0".into())),
            ("friend=11", LinkError::Friend("11".into())),
            ("local=1&fen=8/8", LinkError::Fen(FenError::Board)),
            ("local=1&fen=4k3/8/8/8/8/8/8/4K3", LinkError::FinishedPosition),
        ] {
            assert_eq!(NewGame::parse(text), Err(fault), "{text}");
        }
    }
}
