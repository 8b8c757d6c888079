//! How an import has gone.

use std::{
    cmp::Reverse,
    collections::{BTreeMap, BTreeSet},
};

use super::{
    GameId, StorageError, Summary,
    batches::ReadError,
    import::{Added, Became, GameFault},
    names::People,
};
use crate::{
    chess::pgn::Date,
    fetch::{FetchError, LeftOut, Link, Site, UserName},
};

const GAMES_SHOWN: usize = 5;
const FAULTS_SHOWN: usize = 100;

#[derive(Default)]
pub struct Report {
    pub running: bool,
    /// The games are another player's.
    pub is_preparation: bool,
    /// It was asked to end before its sources did.
    pub stopped: bool,
    /// Why games were not stored. A full device ends the import, and the games that it refused are not counted.
    pub refusal: Option<StorageError>,
    /// Of the present source, from 0 to 1, where its length is known.
    pub progress: Option<f64>,
    pub new: usize,
    /// Of the new, those that have no moves and no players.
    pub positions: usize,
    /// Of the new, those that stand only in a study.
    pub chapters: usize,
    pub known: usize,
    pub fuller: usize,
    pub corrected: usize,
    pub arrived: Vec<Added>,
    /// Each file that could not be read, by its name. Pasted text has none.
    pub errors: Vec<(String, ReadError)>,
    /// With the file's name, where there were several.
    pub first_faults: Vec<(String, GameFault)>,
    pub faults: usize,
    pub people: People,
    pub has_own_game: bool,
    /// The site that is being asked, or was asked last.
    pub site: Option<Site>,
    pub failures: Vec<Failure>,
    /// Those that chess.com lists, but did not send.
    pub missing_months: Vec<Date>,
    /// A site was asked that hands out its newest games late.
    pub may_lag: bool,
    pub left_out: BTreeMap<LeftOut, usize>,
    /// A link that was given in place of a game, and leads to none that can be fetched.
    pub link: Option<Link>,
}

pub struct Failure {
    pub site: Site,
    /// `None` for a single game.
    pub name: Option<UserName>,
    /// The site has known the name before.
    pub is_known: bool,
    pub error: FetchError,
}

impl Report {
    pub fn is_cut_short(&self) -> bool {
        self.stopped || self.refusal == Some(StorageError::Full)
    }

    pub fn games(&self) -> usize {
        self.new + self.known + self.fuller + self.corrected
    }

    /// Whether a fault has kept moves out of a game that is stored.
    pub fn has_incomplete(&self) -> bool {
        self.arrived.iter().any(|added| added.summary.is_cut_short)
    }

    pub fn own_games(&self) -> usize {
        self.arrived.iter().filter(|added| added.summary.own_side.is_some()).count()
    }

    /// Of a tournament's games, the player's own are the ones that matter.
    fn of_interest(&self) -> impl Iterator<Item = &Added> {
        let has_own = self.own_games() > 0;
        self.arrived.iter().filter(move |added| !has_own || added.summary.own_side.is_some())
    }

    pub fn first_games(&self) -> Vec<&Summary> {
        let mut seen = BTreeSet::new();
        self.of_interest().map(|added| &added.summary).filter(|game| seen.insert(game.id)).take(GAMES_SHOWN).collect()
    }

    /// The newest first. Within a day they keep their order, since a site sends the newest first.
    pub fn unreviewed(&self) -> Vec<GameId> {
        let new = self.of_interest().filter(|added| added.became != Became::Known).map(|added| &added.summary);
        let mut games: Vec<_> =
            new.filter(|game| game.is_listed() && game.can_be_reviewed() && !game.is_reviewed()).collect();
        games.sort_by_key(|game| Reverse(game.date.map(Date::midnight)));
        games.into_iter().map(|game| game.id).collect()
    }

    pub fn note_fault(&mut self, label: &str, fault: GameFault) {
        self.faults += 1;
        if self.faults <= FAULTS_SHOWN {
            self.first_faults.push((label.to_owned(), fault));
        }
    }

    pub fn note_game(&mut self, Added { became, summary }: Added) {
        *match became {
            Became::New => &mut self.new,
            Became::Known => &mut self.known,
            Became::Fuller => &mut self.fuller,
            Became::Correction => &mut self.corrected,
        } += 1;
        self.positions += usize::from(became == Became::New && summary.is_bare_position());
        self.has_own_game |= summary.own_side.is_some();
        self.chapters += usize::from(became == Became::New && summary.as_chapter().is_some());
        if summary.as_chapter().is_none() {
            self.people.count(&summary);
        }
        self.arrived.push(Added { became, summary });
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{
        chess::{Millis, pgn::Reader},
        library::import::Arrival,
    };

    #[test]
    fn of_a_tournament_only_the_players_new_games_are_offered_for_review() {
        let mut report = Report::default();
        let mut ids = Vec::new();
        for (white, first, became) in
            [("Liv", "e4", Became::New), ("Åse", "d4", Became::New), ("Åse", "c4", Became::Known)]
        {
            let text = format!("[White \"{white}\"][Black \"Per\"] 1. {first} 1-0");
            let arrival = Arrival::of(&Reader::new(&text).next().unwrap(), &["Åse".to_owned()], Millis(0)).unwrap();
            ids.push(arrival.record.id);
            report.note_game(Added { became, summary: Summary::of(&arrival.record) });
        }
        assert_eq!((report.games(), report.new, report.own_games(), report.first_games().len()), (3, 2, 2, 2));
        assert_eq!(report.unreviewed(), [ids[1]]);
    }

    #[test]
    fn the_newest_game_is_reviewed_first() {
        let mut report = Report::default();
        let ids = ["2024.05.01", "????.??.??", "2025.01.01"].map(|date| {
            let text = format!("[Date \"{date}\"] 1. e4 1-0");
            let record = Arrival::of(&Reader::new(&text).next().unwrap(), &[], Millis(0)).unwrap().record;
            report.note_game(Added { became: Became::New, summary: Summary::of(&record) });
            record.id
        });
        assert_eq!(report.unreviewed(), [ids[2], ids[0], ids[1]]);
    }
}
