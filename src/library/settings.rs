//! The person's own choices.

use serde::{Deserialize, Serialize};

use super::format::{Format, Local, Stored};
use crate::{
    chess::{HelpLevel, Millis, TimeControl},
    link::{NewGame, SideChoice},
    play::{Machine, ladder::Experience},
    text::Language,
};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum ColourScheme {
    #[default]
    System,
    Light,
    Dark,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum BoardColours {
    #[default]
    Forest,
    Wood,
    Fjord,
    Stone,
}

/// A field that is absent takes its default, so a version that adds one needs no migration.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Settings {
    pub version: u32,
    /// `None` follows the browser.
    pub language: Option<Language>,
    pub theme: ColourScheme,
    pub board: BoardColours,
    pub figurines: bool,
    pub sound: bool,
    /// An exercise's sentence is read as it appears.
    pub reads_aloud: bool,
    pub premoves: bool,
    /// Whether the guard also asks at help levels 2 and 3.
    pub guard_above_level_one: bool,
    /// Whether the analysis board shows Stockfish's lines.
    pub engine_lines: bool,
    /// The person's level: at first, the answer to Ole's question.
    pub experience: Option<Experience>,
    /// The end of the last game before that level was chosen. Only later ones move the suggested opponent.
    pub climb_after: Option<Millis>,
    /// Those two as they were when a game was last played at another level.
    pub former_climb: Option<(Option<Experience>, Option<Millis>)>,
    /// Picked on the ladder in place of the suggested one.
    pub opponent: Option<Machine>,
    /// Home is not to suggest fetching games.
    pub skips_fetching: bool,
    /// The terms last chosen against a machine.
    pub side: SideChoice,
    pub help: HelpLevel,
    pub clock: Option<TimeControl>,
    /// Two players sit across from each other.
    pub face_to_face: bool,
    pub nickname: String,
    /// The names in imported games that are the player's own.
    pub own_names: Vec<String>,
}

impl Stored for Settings {
    const FORMAT: Format = Format { version: Settings::VERSION, ..Format::FIRST };
}

impl Local for Settings {
    const KEY: &'static str = "sjakk.settings";
    const IS_BARE: bool = true;
}

impl Settings {
    pub const VERSION: u32 = 4;

    /// The language and the theme belong to the device, which keeps them with its first person's.
    pub fn with_device(self, device: &Settings) -> Settings {
        Settings { language: device.language, theme: device.theme, ..self }
    }

    /// A game on the terms last chosen.
    pub fn terms_against(&self, opponent: Machine) -> NewGame {
        NewGame { side: self.side, help: self.help, clock: self.clock, ..NewGame::against(opponent) }
    }

    /// The climb begins anew after the `latest` result, unless the level is changed back before a game has been
    /// played. A beginner gets the guard, and gives it back with the level.
    pub fn set_experience(&mut self, experience: Option<Experience>, latest: Option<Millis>) {
        let before = std::mem::replace(&mut self.experience, experience);
        if latest > self.climb_after {
            self.former_climb = Some((before, self.climb_after));
        }
        self.climb_after =
            self.former_climb.filter(|(level, _)| *level == experience).map_or(latest, |(_, after)| after);
        self.opponent = None;
        match (before, experience, self.help) {
            (_, Some(Experience::New), HelpLevel::Off) => self.help = HelpLevel::Guard,
            (Some(Experience::New), _, HelpLevel::Guard) if before != experience => self.help = HelpLevel::Off,
            _ => {}
        }
    }

    /// The backup's choice counts wherever none has been made on this device. Own names are joined.
    pub fn merge(&mut self, backup: &Settings) {
        let mut own_names = self.own_names.clone();
        own_names.extend(backup.own_names.iter().filter(|name| !self.own_names.contains(name)).cloned());
        let default = Settings::default();
        macro_rules! merged {
            ($($field:ident),+) => {
                Settings {
                    version: self.version,
                    own_names,
                    $($field: if self.$field == default.$field { &backup.$field } else { &self.$field }.to_owned(),)+
                }
            };
        }
        *self = merged!(
            language,
            theme,
            board,
            figurines,
            sound,
            reads_aloud,
            premoves,
            guard_above_level_one,
            engine_lines,
            experience,
            climb_after,
            former_climb,
            opponent,
            skips_fetching,
            side,
            help,
            clock,
            face_to_face,
            nickname
        );
    }
}

impl Default for Settings {
    fn default() -> Settings {
        Settings {
            version: Settings::VERSION,
            language: None,
            theme: ColourScheme::default(),
            board: BoardColours::default(),
            figurines: false,
            sound: true,
            reads_aloud: false,
            premoves: true,
            guard_above_level_one: true,
            engine_lines: true,
            experience: None,
            climb_after: None,
            former_climb: None,
            opponent: None,
            skips_fetching: false,
            side: SideChoice::default(),
            help: HelpLevel::Off,
            clock: None,
            face_to_face: false,
            nickname: String::new(),
            own_names: Vec::new(),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{library::format, ole::Age};

    #[test]
    fn the_sample_of_version_4_has_the_climb() {
        let settings: Settings = format::decode_bare(include_str!("../../tests/fixtures/settings-v4.json")).unwrap();
        let expected = Settings {
            experience: Some(Experience::PlaysALot),
            climb_after: Some(Millis(1_700_000_000_000)),
            former_climb: Some((Some(Experience::KnowsTheRules), None)),
            opponent: Some(Machine::ole(Age::OLDEST)),
            skips_fetching: true,
            face_to_face: true,
            reads_aloud: true,
            ..Settings::default()
        };
        assert_eq!(settings, expected);
        let mut restored = Settings::default();
        restored.merge(&settings);
        assert_eq!(restored, expected);
    }
}
