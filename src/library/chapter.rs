//! An imported game as a chapter of a study.

use serde::{Deserialize, Serialize};
use shakmaty::Color;

use super::{GameId, GameRecord};
use crate::chess::{pgn::Header, serde_side};

/// The tags that hold the names, and under which a record keeps those that the player has given.
pub(super) const STUDY_NAME: &str = "StudyName";
pub(super) const CHAPTER_NAME: &str = "ChapterName";

pub const MAX_NAME_CHARS: usize = 120;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Chapter {
    /// From the study's address, or else from the name that it came with.
    pub study: GameId,
    pub study_name: String,
    pub name: String,
    /// It orders the chapters that came in one file.
    pub place: u64,
    #[serde(with = "serde_side::optional")]
    pub orientation: Option<Color>,
    /// People have played it, so it is in the list of games too.
    pub is_game: bool,
}

/// The study's part of `lichess.org/study/STUDY/CHAPTER`.
fn address<'a>(header: &'a Header) -> Option<&'a str> {
    ["ChapterURL", "Site"].into_iter().find_map(|name| header.tag(name)?.split_once("/study/")?.1.split('/').next())
}

/// The study's name and the chapter's, if the tags are a chapter's.
pub(super) fn names(header: &Header) -> Option<(String, String)> {
    let (event, study, chapter) = (header.tag("Event"), header.tag(STUDY_NAME), header.tag(CHAPTER_NAME));
    let players = Vec::from_iter(["White", "Black"].into_iter().filter_map(|side| header.tag(side)));
    let is_open = header.result().is_none_or(|result| result == "*");
    // lichess writes «Study: Chapter» as the event. Chessable has the headings as players, and `003.001` as the round.
    let halves = event.and_then(|event| event.split_once(": "));
    let is_course = header.tag("Round").is_some_and(|round| round.len() == 7 && round.find('.') == Some(3));
    let is_line = is_open && if players.is_empty() { halves.is_some() } else { is_course };
    (study.or(chapter).or(address(header)).is_some() || is_line).then(|| {
        let halves = halves.filter(|_| !is_course);
        let named = chapter.or(halves.map(|(_, chapter)| chapter)).or(event.filter(|_| players.is_empty()));
        let study = study.or(halves.map(|(study, _)| study)).or(event).unwrap_or_default();
        let short = |name: &str| name.trim().chars().take(MAX_NAME_CHARS).collect();
        (short(study), short(&named.map_or_else(|| players.join(" – "), str::to_owned)))
    })
}

impl Chapter {
    pub fn of(record: &GameRecord) -> Option<Chapter> {
        Chapter::read(record, &Header::of(record.origin.text()))
    }

    pub(super) fn read(record: &GameRecord, written: &Header) -> Option<Chapter> {
        let (study_name, name) = names(written)?;
        let given = |tag: &str, name: String| record.tags.get(tag).cloned().unwrap_or(name);
        let has = |tags: [&str; 2]| tags.iter().all(|tag| written.tag(tag).is_some());
        // A chapter that an earlier release stored has no number, and goes by when it was made.
        let made = || {
            let (round, board) = written.round().unwrap_or_default();
            let day = written.date().map_or(0, |date| date.midnight().max(0) as u64);
            day + u64::from(written.time().unwrap_or(u32::from(round))) * 1_000 + u64::from(board)
        };
        Some(Chapter {
            study: GameId::stable(address(written).unwrap_or(&study_name)),
            study_name: given(STUDY_NAME, study_name),
            name: given(CHAPTER_NAME, name),
            place: record.chapter_number.map_or_else(made, u64::from),
            orientation: written.tag("Orientation").and_then(|side| side.to_ascii_lowercase().parse().ok()),
            is_game: has(["White", "Black"]) && (record.sheet.verdict.is_some() || has(["WhiteElo", "BlackElo"])),
        })
    }
}
