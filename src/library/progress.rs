//! What «Fremgang» and the day's round read of the games.

use std::collections::{BTreeMap, BTreeSet};

use super::{
    Fetched, GameId, GameRecord, Kind, Summary, Transaction,
    format::{self, Format, Stored},
    games,
    names::People,
};
use crate::{
    chess::{Millis, Speed, opening, pgn::Date},
    progress::{Digest, Played, Pool, Selection},
    review::Review,
};

impl Stored for Digest {
    /// It rises with the rules for reasons too. An older one is made anew, and never read.
    const FORMAT: Format = Format { version: 5, ..Format::FIRST };
}

/// What a review adds to «Fremgang». It is made anew when it is missing, and is not backed up.
impl Kind for Digest {
    type Id = GameId;
    const PREFIX: &'static str = "digest/";
    const GOES_WITH_GAME: bool = true;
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

/// Makes and stores the digests of those games that have at least a quick review.
pub fn digest(transaction: &mut Transaction, ids: &[GameId]) -> Fetched<Vec<(GameId, Digest)>> {
    transaction.fetch(ids.iter().flat_map(|&id| [GameRecord::key(id), Review::key(id), Digest::key(id)]).collect())?;
    let mut made = Vec::new();
    for &id in ids {
        let (Ok(record), Ok(review)) = (games::load(transaction, id)?, transaction.load::<Review>(&Review::key(id))?)
        else {
            continue;
        };
        if review.is_sketched() {
            let digest = Digest::of(&review, record.ending(), &record.move_times());
            if !transaction.get(&Digest::key(id))?.is_some_and(format::is_newer::<Digest>) {
                transaction.put(Digest::key(id), format::encode(&digest));
            }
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
    /// How many of the player's own were offered, and at which speeds.
    pub met: usize,
    pub speeds: BTreeSet<Option<Speed>>,
    /// Games among them that would count, if the player's side were known.
    pub sideless: usize,
}

impl OwnGames {
    /// Games are offered newest first. Gives `false` at the first that `selection` has no room for.
    pub fn offer(&mut self, game: Summary, selection: Selection) -> bool {
        match game.counted_verdict().map(|_| game.own_side) {
            None => {}
            Some(None) => self.sideless += 1,
            Some(Some(_)) => {
                self.met += 1;
                self.speeds.insert(game.speed);
                if Some(self.games.len()) == selection.limit {
                    return false;
                }
                self.games.extend(Some(game).filter(|game| selection.speed.is_none_or(|it| game.speed == Some(it))));
            }
        }
        true
    }

    pub fn ids(&self, is_reviewed: bool) -> Vec<GameId> {
        self.games.iter().filter(|game| game.is_reviewed() == is_reviewed).map(|game| game.id).collect()
    }

    /// Oldest first.
    pub fn played(self, mut digests: BTreeMap<GameId, Digest>, local_date: impl Fn(Millis) -> Date) -> Vec<Played> {
        let mut people = People::default();
        self.games.iter().rev().for_each(|game| people.count(game));
        let played = |game: Summary| {
            let (side, digest) = (game.own_side?, digests.remove(&game.id));
            let family = game.opening.as_deref().map(|name| opening::parts(name).family);
            Some(Played {
                id: game.id,
                side,
                opponent: people.as_first_met(game.players[!side].clone()),
                winner: game.counted_verdict()?.winner,
                opening: family.and_then(|family| opening::families().get(family).copied()),
                date: game.source.date_played(game.date, || local_date(game.created)),
                added: game.created,
                pool: Pool { site: game.site, speed: game.speed },
                rating: game.ratings[side],
                accuracy: game.accuracy[side].filter(|_| digest.is_some()),
                digest,
                is_quick: game.is_quick,
            })
        };
        self.games.into_iter().rev().filter_map(played).collect()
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
        progress::{Figures, Results},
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

    fn own_games(records: &[GameRecord], selection: Selection) -> OwnGames {
        let mut own = OwnGames::default();
        _ = records.iter().rev().all(|record| own.offer(Summary::of(record), selection));
        own
    }

    fn played(records: &[GameRecord]) -> Vec<Played> {
        own_games(records, Selection::USUAL).played(BTreeMap::new(), |_| Date { year: 2025, month: 1, day: 1 })
    }

    #[test]
    fn a_selection_keeps_to_its_speed_and_knows_of_the_others() {
        let game = |control| format!("[White \"Kari Hansen\"][TimeControl \"{control}\"] 1. e4 e5 1-0\n");
        let records = karis(&["-", "180", "600", "300", "600"].map(game).concat());
        let own = own_games(&records, Selection { speed: Some(Speed::Blitz), limit: None });
        assert_eq!((own.ids(false), own.met), (vec![records[3].id, records[1].id], 5));
        assert_eq!(own.speeds, [None, Some(Speed::Blitz), Some(Speed::Rapid)].into());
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
                [in_statistics, totals.own[0], played(&[record]).len()],
                [usize::from(counts); 3],
                "{fen} {sans}"
            );
        }
    }

    #[test]
    fn a_bye_and_a_forfeit_count_nowhere() {
        let token_move = "[White \"Hansen, Kari\"][Black \"Vik\"][Termination \"Unplayed\"] 1. e4 1-0";
        let records = karis(&format!("{BYE_AND_FORFEIT}\n{token_move}"));
        assert_eq!(Vec::from_iter(played(&records).into_iter().map(|game| game.opponent)), [person("Lie, Per")]);
        let summaries = Vec::from_iter(records.iter().map(Summary::of));
        assert_eq!(Totals::of(summaries.iter()), Totals { games: 4, own: [0, 0, 1], white: [0, 0, 1] });
    }

    #[test]
    fn an_opponent_is_one_however_the_name_is_written() {
        let against = |name| format!("[White \"Hansen, Kari\"][Black \"{name}\"] 1. e4 e5 1-0\n");
        let records = karis(&["Per", "per", "Berg, Åse", "åse berg", "PER"].map(against).concat());
        let expected = [(person("Per"), Results([3, 0, 0])), (person("Berg, Åse"), Results([2, 0, 0]))];
        assert_eq!(Figures::of(&played(&records)).by_opponent, expected);
    }

    #[test]
    fn only_games_that_count_take_a_place_or_lack_a_side() {
        let records = karis(&format!("{BYE_AND_FORFEIT}\n1. d4 d5 1-0\n[White \"Vik\"] 1-0\n\n1. c4 *"));
        let [one, none] = [1, 0].map(|limit| own_games(&records, Selection { speed: None, limit: Some(limit) }));
        assert_eq!((one.ids(false), one.sideless, none.ids(false), none.met), (vec![records[2].id], 1, vec![], 1));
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
        for older in [
            include_str!("../../tests/fixtures/digest-v1.json"),
            include_str!("../../tests/fixtures/digest-v2.json"),
            include_str!("../../tests/fixtures/digest-v3.json"),
            include_str!("../../tests/fixtures/digest-v4.json"),
        ] {
            memory.0.insert(Digest::key(record.id), older.trim_end().to_owned());
            assert!(memory.run(|transaction| stored_digests(transaction, &[record.id])).is_empty());
        }
        let entries = memory.0.len();
        memory.run(|transaction| digest(transaction, &[record.id]));
        let stored = memory.run(|transaction| stored_digests(transaction, &[record.id]));
        assert_eq!((&stored[&record.id], memory.0.len()), (&Digest::of(&review, record.ending(), &[]), entries));
    }
}
