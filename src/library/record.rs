//! A stored game.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};
use shakmaty::{ByColor, Color};

use super::GameId;
use crate::{
    chess::{
        Ending, Millis, MoveTime, Speed, Verdict,
        pgn::{Date, Header, Note, Outline, ReadGame, Reader},
        serde_side,
    },
    fetch::Site,
    play::Scoresheet,
};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Origin {
    /// Played on this device.
    Device,
    Room,
    /// Tapped in from a scoresheet.
    Entered,
    /// With the game's text as it stood in the file, comments and variations included.
    Imported {
        pgn: String,
    },
}

impl Origin {
    /// Empty for a game that was not imported.
    pub fn text(&self) -> &str {
        if let Origin::Imported { pgn } = self { pgn } else { "" }
    }
}

/// Names one saved state of a game: who wrote it, and which of that writer's saves it is. A writer
/// is one screen's hold on the game, from reading it until it reads another's copy.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Revision {
    pub writer: u32,
    pub count: u32,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct GameRecord {
    pub id: GameId,
    pub revision: Revision,
    pub origin: Origin,
    /// When the game began or, if it was played elsewhere, when it was added.
    pub created: Millis,
    pub updated: Millis,
    /// The date that a file or a scoresheet gives.
    pub date: Option<Date>,
    /// What else a scoresheet gives, by the names of PGN's tags. For a chapter, the names that it has been given.
    #[serde(default, skip_serializing_if = "BTreeMap::is_empty")]
    pub tags: BTreeMap<String, String>,
    pub sheet: Scoresheet,
    /// White's and Black's in whole per cent, once reviewed.
    #[serde(with = "serde_side::both")]
    pub accuracy: ByColor<Option<u8>>,
    /// The accuracy is a quick review's.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub is_quick: bool,
    /// Another player's game, which is counted in «Åpninger» and stands in no list.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub is_preparation: bool,
    /// A chapter's place in its file, from 1.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub chapter_number: Option<u32>,
}

impl GameRecord {
    /// By ply: as they were timed here, or as the game's own text says. It may be shorter than the game.
    pub fn move_times(&self) -> Vec<MoveTime> {
        let Origin::Imported { pgn } = &self.origin else { return self.sheet.times.clone() };
        // In chess.com's daily games, which have a time for each move, `%clk` is not the time left.
        let is_daily = |read: &ReadGame| read.tag("TimeControl").is_some_and(|control| control.starts_with("1/"));
        let Some(read) = Reader::new(pgn).next().filter(|read| read.game == self.sheet.game && !is_daily(read)) else {
            return Vec::new();
        };
        let increment = read.header.time_control().map_or(0, |(_, increment)| increment);
        let time = |(ply, note): (usize, &Note)| {
            let (before, left) =
                (ply.checked_sub(2).and_then(|ply| read.notes[ply].clock_seconds()), note.clock_seconds());
            let by_clock = before.zip(left).map(|(before, left)| before.saturating_add(increment).saturating_sub(left));
            [note.spent_seconds().or(by_clock), left].map(|seconds| seconds.map(|it| u64::from(it) * 1_000)).into()
        };
        read.notes.iter().enumerate().map(time).collect()
    }

    /// What the mover had left after each move.
    pub fn clock_seconds(&self) -> Vec<Option<u32>> {
        self.move_times().into_iter().map(|time| (time.left? / 1_000).try_into().ok()).collect()
    }

    pub fn new(id: GameId, sheet: Scoresheet, origin: Origin, now: Millis) -> GameRecord {
        let (revision, tags) = (Revision::default(), BTreeMap::new());
        GameRecord {
            id,
            revision,
            origin,
            created: now,
            updated: now,
            date: None,
            tags,
            sheet,
            accuracy: Default::default(),
            is_quick: false,
            is_preparation: false,
            chapter_number: None,
        }
    }

    /// The tags of its text, or of its scoresheet.
    pub fn header(&self) -> Header<'_> {
        let mut header = Header::of(self.origin.text());
        header.0.extend(self.tags.iter().map(|(name, value)| (name.as_str(), value.clone())));
        header
    }

    /// The seconds that the player, or else White, began with, and the increment.
    pub fn time_control(&self) -> Option<(u32, u32)> {
        match self.sheet.clock.as_ref().map(|clock| clock.control(self.sheet.own_side.unwrap_or(Color::White))) {
            Some(control) => Some((u32::from(control.minutes) * 60, control.increment.into())),
            None => self.header().time_control(),
        }
    }

    pub fn speed(&self) -> Option<Speed> {
        self.time_control().map(|(start, increment)| Speed::of(start, increment))
    }

    /// Where it was played, and so whose ratings it has.
    pub fn site(&self) -> Option<Site> {
        let header = self.header();
        Site::ALL.into_iter().find(|site| site.wrote(&header))
    }

    /// How the game ended, with a flag that fell where it was played. `None` if its text is cut short, since the moves
    /// then do not show it.
    pub fn ending(&self) -> Option<Verdict> {
        let verdict = self.verdict().filter(|_| !self.is_cut_short())?;
        let is_on_time = verdict.ending == Ending::Unstated && self.header().ended_on_time();
        Some(if is_on_time { Verdict { ending: Ending::Timeout, ..verdict } } else { verdict })
    }

    /// An empty `value` takes the tag away.
    pub fn set_tag(&mut self, name: &str, value: &str) {
        match value.trim() {
            "" => self.tags.remove(name),
            value => self.tags.insert(name.to_owned(), value.to_owned()),
        };
    }

    /// Whether it is the same game as `other`, and has all its moves.
    pub fn continues(&self, other: &GameRecord) -> bool {
        self.id == other.id && self.sheet.game.moves().starts_with(other.sheet.game.moves())
    }

    /// Whether a fault in its text has kept moves out.
    pub fn is_cut_short(&self) -> bool {
        Outline::of(self.origin.text()).goes_beyond(self.sheet.game.plies())
    }

    /// Such a game can be resumed, and cannot be reviewed.
    pub fn in_play(&self) -> bool {
        self.origin == Origin::Device && self.sheet.verdict.is_none()
    }

    /// The sheet's verdict, unless the game was [aborted](Verdict::is_abort) here.
    pub fn verdict(&self) -> Option<Verdict> {
        self.sheet.verdict.filter(|verdict| self.origin != Origin::Device || !verdict.is_abort(self.sheet.game.plies()))
    }
}
