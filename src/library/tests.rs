mod analysing;
mod backups;
mod chapters;
mod exchange;
mod importing;
mod listing;
mod moving;
mod notes;
mod openings;
mod practising;
mod saving;
mod sharing;
mod trashing;

use serde_json::json;
use shakmaty::{ByColor, Color};

use super::{
    import::{Arrival, Became},
    statistics::{GameResult, Statistics, Tally},
    *,
};
use crate::{
    chess::{Millis, pgn::Reader},
    ole::Age,
    play::{Machine, Player, Scoresheet},
    review::{Review, practice::Card},
    testing::game,
    text::{Catalog, Language},
};

const CLUB_EVENING: &str = include_str!("../../tests/fixtures/club-evening.pgn");
const FOOLS_MATE: &str = "f3 e5 g4 Qh4#";

/// The player has Black against the youngest Ole.
fn against_ole(name: &str, sans: &str) -> GameRecord {
    let players = ByColor { white: Player::Machine(Machine::ole(Age::YOUNGEST)), black: Player::UNNAMED };
    let game = game("", sans);
    let sheet = Scoresheet { verdict: game.verdict(), ..Scoresheet::new(game, players, Some(Color::Black)) };
    GameRecord::new(GameId::stable(name), sheet, Origin::Device, Millis(1_700_000_000_000))
}

/// A finished review, in which 2. g4 is a blunder.
fn fools_review() -> Review {
    let searches = ["20 f2f3", "-60 e7e5", "-60 b1c3 d7d5", "#-1 d8h4"].map(|line| [line; 3].join(";"));
    let searches = [&searches[..], &[";;".to_owned()]].concat();
    serde_json::from_value(json!({ "game": game("", FOOLS_MATE), "searches": searches })).unwrap()
}

fn export(record: &GameRecord, review: Option<&Review>) -> String {
    thread_local!(static CATALOG: Catalog = Catalog::new(Language::Bokmal));
    CATALOG.with(|catalog| export::write(record, record.date, None, review, catalog))
}

fn imported(text: &str) -> Vec<GameRecord> {
    Reader::new(text).filter_map(|read| Some(Arrival::of(&read, &[], Millis(0))?.record)).collect()
}

fn movetext(pgn: &str) -> String {
    pgn.split("\n\n").nth(1).unwrap().replace('\n', " ")
}

impl Memory {
    fn game(&mut self, id: GameId) -> GameRecord {
        self.run(|transaction| games::load(transaction, id)).unwrap()
    }

    fn keep(&mut self, record: &GameRecord) {
        let keep = if record.origin == Origin::Entered { scoresheet::correct } else { games::keep };
        self.run(|transaction| keep(transaction, record));
    }

    /// Gives whether each game was new.
    fn import(&mut self, text: &str) -> Vec<bool> {
        self.import_at(Millis(5), text).into_iter().map(|became| became == Became::New).collect()
    }

    fn import_at(&mut self, now: Millis, text: &str) -> Vec<Became> {
        let arrive = |(read, number)| Some(Arrival::of(&read, &["åse".into()], now)?.numbered(&read, number));
        let mut arrivals: Vec<_> = Reader::new(text).zip(1..).filter_map(arrive).collect();
        let mut pairings = pairings::Pairings::default();
        self.summaries(keys::LIST).iter().for_each(|game| pairings.note(game));
        arrivals.iter_mut().for_each(|arrival| pairings.introduce(arrival));
        self.run(|transaction| import::add(transaction, &arrivals)).iter().map(|added| added.became).collect()
    }

    fn all<T: format::Stored>(&self, prefix: &str) -> Vec<T> {
        let under = self.0.iter().filter(|(key, _)| key.starts_with(prefix));
        under.map(|(_, text)| format::decode(text).unwrap()).collect()
    }

    fn summaries(&self, prefix: &str) -> Vec<Summary> {
        self.all(prefix)
    }

    fn cards(&self) -> Vec<Card> {
        self.all(Card::PREFIX)
    }

    /// Against the youngest Ole.
    fn tally(&self) -> Tally {
        Statistics::from_iter(self.all(GameResult::PREFIX)).against(Machine::ole(Age::YOUNGEST))
    }
}
