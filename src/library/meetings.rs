//! The games between two people of a device: their running score, and the terms that they play on.

use std::{cmp::Reverse, collections::BTreeSet};

use serde::{Deserialize, Serialize};
use shakmaty::{ByColor, Color};

use super::{
    GameId, GameRecord, Kind,
    format::{Format, Stored},
};
use crate::{
    chess::{Millis, Verdict, serde_side},
    play::{PersonMark, Terms},
};

/// Like a summary, it is made from the record whenever that is written, so that a score needs no search of the list.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Meeting {
    pub game: GameId,
    pub began: Millis,
    #[serde(with = "serde_side::both")]
    pub people: ByColor<PersonMark>,
    pub terms: Terms,
    /// `None` while it is in play, and if it was aborted.
    pub verdict: Option<Verdict>,
}

impl Stored for Meeting {
    const FORMAT: Format = Format::FIRST;
}

impl Kind for Meeting {
    type Id = GameId;
    const PREFIX: &'static str = "meeting/";
    const GOES_WITH_GAME: bool = true;
}

impl Meeting {
    /// A game with a guest is none, and nor is one from a position.
    pub fn of(record: &GameRecord) -> Option<Meeting> {
        let sheet = &record.sheet;
        let people = ByColor { white: sheet.people.white?, black: sheet.people.black? };
        let (game, began, verdict) = (record.id, record.created, record.verdict());
        (!sheet.is_from_a_position()).then(|| Meeting { game, began, people, terms: Terms::of(sheet), verdict })
    }

    fn swapped(self) -> Meeting {
        let verdict = self.verdict.map(|verdict| Verdict { winner: verdict.winner.map(Color::other), ..verdict });
        Meeting { people: self.people.into_swapped(), terms: self.terms.swapped(), verdict, ..self }
    }
}

/// Two people's meetings, oldest first, as if they had always had the colours that they have now.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Rivalry(Vec<Meeting>);

impl Rivalry {
    /// `known_as` has each side's marks. A game counts once, and for as long as one of them has it.
    pub fn between(known_as: ByColor<&[u32]>, meetings: impl IntoIterator<Item = Meeting>) -> Rivalry {
        let is_theirs =
            |meeting: &Meeting| Color::ALL.iter().all(|&side| known_as[side].contains(&meeting.people[side].0));
        let mut theirs =
            Vec::from_iter(meetings.into_iter().filter_map(|it| [it, it.swapped()].into_iter().find(is_theirs)));
        theirs.sort_by_key(|meeting| (meeting.began, Reverse(meeting.verdict.is_some())));
        let mut seen = BTreeSet::new();
        theirs.retain(|meeting| seen.insert(meeting.game));
        Rivalry(theirs)
    }

    /// `None` until they have finished a game.
    pub fn half_points(&self) -> Option<ByColor<u32>> {
        let verdicts = || self.0.iter().filter_map(|meeting| meeting.verdict);
        let of =
            |side| verdicts().map(|verdict| verdict.winner.map_or(1, |winner| 2 * u32::from(winner == side))).sum();
        verdicts().next().map(|_| ByColor::new_with(of))
    }

    pub fn last(&self) -> Option<&Meeting> {
        self.0.last()
    }

    /// For [`Terms::suggested`].
    pub fn wins(&self) -> impl Iterator<Item = (Terms, Color)> {
        self.0.iter().filter_map(|meeting| Some((meeting.terms, meeting.verdict?.winner?)))
    }
}
