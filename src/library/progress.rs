//! What «Fremgang» and the day's round read of the games.

use std::collections::BTreeMap;

use super::{
    Fetched, GameId, GameRecord, Kind, Summary, Transaction,
    format::{self, Format, Stored},
    games,
    names::People,
};
use crate::{
    chess::{
        Millis,
        pgn::{Date, Header},
    },
    progress::{Clocks, Digest, Figures, Played},
    review::Review,
};

impl Stored for Digest {
    /// Version 1 may hold paces of daily games. It is made anew, and never read.
    const FORMAT: Format = Format { version: 2, ..Format::FIRST };
}

/// What a finished review adds to «Fremgang». It is made anew when it is missing, and is not backed up.
impl Kind for Digest {
    type Id = GameId;
    const PREFIX: &'static str = "digest/";
    const GOES_WITH_GAME: bool = true;
}

fn clocks(record: &GameRecord) -> Clocks {
    let header = Header::of(record.origin.text());
    let increment = header.tag("TimeControl").and_then(|control| control.rsplit_once('+')?.1.trim().parse().ok());
    Clocks { left: record.clock_seconds(), increment: increment.unwrap_or(0) }
}

/// Those that are of today's version. An older digest cannot be migrated, only made anew.
pub fn stored_digests(transaction: &mut Transaction, ids: &[GameId]) -> Fetched<BTreeMap<GameId, Digest>> {
    transaction.fetch(ids.iter().map(|&id| Digest::key(id)).collect())?;
    let mut digests = BTreeMap::new();
    for &id in ids {
        let current = transaction.get(&Digest::key(id))?.filter(|text| !format::is_older::<Digest>(text));
        digests.extend(current.and_then(|text| Some((id, format::decode(text).ok()?))));
    }
    Ok(digests)
}

/// Makes and stores the digests of those games that have a finished review.
pub fn digest(transaction: &mut Transaction, ids: &[GameId]) -> Fetched<Vec<(GameId, Digest)>> {
    transaction.fetch(ids.iter().flat_map(|&id| [GameRecord::key(id), Review::key(id), Digest::key(id)]).collect())?;
    let mut made = Vec::new();
    for &id in ids {
        let (Ok(record), Ok(review)) = (games::load(transaction, id)?, transaction.load::<Review>(&Review::key(id))?)
        else {
            continue;
        };
        if review.is_done() {
            let digest = Digest::of(&review, &clocks(&record));
            transaction.put_unless(Digest::key(id), &digest, |_| false)?;
            made.push((id, digest));
        }
    }
    Ok(made)
}

/// The newest games that [count](Summary::counted_verdict) and are the player's own.
#[derive(Default)]
pub struct OwnGames {
    /// The newest first.
    games: Vec<Summary>,
    pub has_older: bool,
    /// Games among them that would count, if the player's side were known.
    pub sideless: usize,
}

impl OwnGames {
    /// Games are offered newest first, until it [has older](OwnGames::has_older) ones than `limit` allows.
    pub fn offer(&mut self, game: Summary, limit: usize) {
        match game.counted_verdict().map(|_| game.own_side) {
            None => {}
            Some(None) => self.sideless += 1,
            Some(Some(_)) if self.games.len() == limit => self.has_older = true,
            Some(Some(_)) => self.games.push(game),
        }
    }

    pub fn ids(&self, is_reviewed: bool) -> Vec<GameId> {
        self.games.iter().filter(|game| game.own_accuracy().is_some() == is_reviewed).map(|game| game.id).collect()
    }

    pub fn figures(self, mut digests: BTreeMap<GameId, Digest>, local_date: impl Fn(Millis) -> Date) -> Figures {
        let mut people = People::default();
        self.games.iter().rev().for_each(|game| people.count(game));
        Figures::of(self.games.into_iter().rev().filter_map(|game| {
            let date = game.source.date_played(game.date, || local_date(game.created));
            let digest = digests.remove(&game.id);
            let played = game.into_played(date, digest)?;
            Some(Played { opponent: people.as_first_met(played.opponent), ..played })
        }))
    }
}

impl Summary {
    /// `Some` once the review is done.
    fn own_accuracy(&self) -> Option<u8> {
        self.accuracy[self.own_side?]
    }

    pub(super) fn into_played(self, date: Option<Date>, digest: Option<Digest>) -> Option<Played> {
        let side = self.own_side?;
        Some(Played {
            side,
            winner: self.counted_verdict()?.winner,
            reviewed: self.own_accuracy().zip(digest.map(|digest| digest.into_side(side))),
            opponent: self.players[!side].clone(),
            opening: self.opening,
            date,
        })
    }
}

#[cfg(test)]
mod tests {
    use serde_json::json;
    use shakmaty::{ByColor, Color};

    use super::*;
    use crate::{
        chess::{Ending, Verdict, pgn::Reader},
        library::{Memory, Origin, import::Arrival, names, reviews, search::Totals},
        ole::Age,
        play::{Machine, Player, Scoresheet},
        progress::Results,
        testing::game,
    };

    const BYE_AND_FORFEIT: &str = include_str!("../../tests/fixtures/cases/bye-and-forfeit.pgn");

    fn person(name: &str) -> Player {
        Player::Person { name: name.to_owned() }
    }

    fn karis(pgn: &str) -> Vec<GameRecord> {
        let arrive = |read| Arrival::of(&read, &["Kari Hansen".to_owned()], Millis(0)).unwrap().record;
        Reader::new(pgn).map(arrive).collect()
    }

    fn own_games(records: &[GameRecord], limit: usize) -> OwnGames {
        let mut own = OwnGames::default();
        records.iter().rev().for_each(|record| own.offer(Summary::of(record), limit));
        own
    }

    fn figures(records: &[GameRecord]) -> Figures {
        own_games(records, usize::MAX).figures(BTreeMap::new(), |_| Date { year: 2025, month: 1, day: 1 })
    }

    #[test]
    fn the_statistics_the_totals_and_the_figures_count_the_same_games() {
        let ole = Machine::ole(Age::YOUNGEST);
        for (machine, fen, sans, counts) in [
            (ole, "", "e4 e5", true),
            (ole, "", "e4", false),
            (ole, "4k3/4p3/8/8/8/8/4P3/4K3 w", "e4 e5", false),
            (Machine::House, "", "e4 e5", false),
        ] {
            let players = ByColor { white: Player::UNNAMED, black: Player::Machine(machine) };
            let mut sheet = Scoresheet::new(game(fen, sans), players, Some(Color::White));
            sheet.verdict = Some(Verdict::win(Color::White, Ending::Resignation));
            let record = GameRecord::new(GameId::stable("a"), sheet, Origin::Device, Millis(0));
            let (in_statistics, totals) = (record.result().iter().count(), Totals::of([Summary::of(&record)].iter()));
            assert_eq!(
                [in_statistics, totals.own[0], figures(&[record]).games],
                [usize::from(counts); 3],
                "{fen} {sans}"
            );
        }
    }

    #[test]
    fn a_bye_and_a_forfeit_count_nowhere() {
        let token_move = "[White \"Hansen, Kari\"][Black \"Vik\"][Termination \"Unplayed\"] 1. e4 1-0";
        let records = karis(&format!("{BYE_AND_FORFEIT}\n{token_move}"));
        assert_eq!(figures(&records).by_opponent, [(person("Lie, Per"), Results([0, 0, 1]))]);
        let summaries = Vec::from_iter(records.iter().map(Summary::of));
        assert_eq!(Totals::of(summaries.iter()), Totals { games: 4, own: [0, 0, 1], white: [0, 0, 1] });
    }

    #[test]
    fn an_opponent_is_one_however_the_name_is_written() {
        let against = |name| format!("[White \"Hansen, Kari\"][Black \"{name}\"] 1. e4 e5 1-0\n");
        let records = karis(&["Per", "per", "Berg, Åse", "åse berg", "PER"].map(against).concat());
        let expected = [(person("Per"), Results([3, 0, 0])), (person("Berg, Åse"), Results([2, 0, 0]))];
        assert_eq!(figures(&records).by_opponent, expected);
    }

    #[test]
    fn only_games_that_count_take_a_place_or_lack_a_side() {
        let records = karis(&format!("{BYE_AND_FORFEIT}\n1. d4 d5 1-0\n[White \"Vik\"] 1-0\n\n1. c4 *"));
        let [one, none] = [1, 0].map(|limit| own_games(&records, limit));
        assert_eq!(
            (one.ids(false), one.sideless, one.has_older, none.has_older),
            (vec![records[2].id], 1, false, true)
        );
    }

    #[test]
    fn an_entered_game_follows_the_own_names_and_one_played_here_does_not() {
        let own_names = ["Per Lie".to_owned()];
        for (origin, expected) in [(Origin::Entered, Some(Some(Color::Black))), (Origin::Device, None)] {
            let mut game = Summary::of(&GameRecord { origin, ..karis(BYE_AND_FORFEIT).remove(2) });
            game.own_side = None;
            assert_eq!(names::side_after(&game, "Per Lie", &own_names), expected);
            assert_eq!(names::unclaimed_side(&game, &own_names), expected.flatten());
            game.own_side = Some(Color::Black);
            assert_eq!(names::side_after(&game, "Per Lie", &[]), expected.map(|_| None));
        }
    }

    #[test]
    fn an_older_digest_is_made_anew() {
        let (mut memory, record) = (Memory::default(), karis("1. e4 1-0").remove(0));
        let searches = ["20 e2e4", "20 e7e5"].map(|line| [line; 3].join(";"));
        let review = json!({ "game": record.sheet.game, "searches": searches });
        let review: Review = serde_json::from_value(review).unwrap();
        memory.run(|transaction| games::keep(transaction, &record));
        memory.run(|transaction| reviews::save(transaction, record.id, &review));
        let older = include_str!("../../tests/fixtures/digest-v1.json").trim_end();
        memory.0.insert(Digest::key(record.id), older.to_owned());
        let entries = memory.0.len();
        assert!(memory.run(|transaction| stored_digests(transaction, &[record.id])).is_empty());
        memory.run(|transaction| digest(transaction, &[record.id]));
        let stored = memory.run(|transaction| stored_digests(transaction, &[record.id]));
        assert_eq!((&stored[&record.id], memory.0.len()), (&Digest::of(&review, &Clocks::default()), entries));
    }
}
