//! The trace that effort leaves. Nothing in it can be lost by staying away.

use serde::{Deserialize, Serialize};

use super::{
    Fetched, Kind, Merged, Transaction, attempts,
    format::{self, Format, Stored},
    kind::Merge,
    lessons::Earned,
    statistics::GameResult,
};
use crate::{
    chess::{Millis, pgn::Date},
    learn::Stars,
};

/// A day on which a lesson was finished, or a puzzle or a position answered: the first and the last time.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct TrainingDay {
    pub first: Millis,
    pub last: Millis,
}

impl Stored for TrainingDay {
    const FORMAT: Format = Format::FIRST;
}

/// By the date where the device was.
impl Kind for TrainingDay {
    type Id = Date;
    const PREFIX: &'static str = "day/";
    const MERGE: Option<Merge<Self>> =
        Some(|transaction, key, day| widen(transaction, key.to_owned(), day).map(|()| Merged::Other));
}

fn widen(transaction: &mut Transaction, key: String, day: TrainingDay) -> Fetched {
    let own = transaction.load(&key)?.unwrap_or(day);
    let both = TrainingDay { first: own.first.min(day.first), last: own.last.max(day.last) };
    transaction.put_unless(key, &both, |own| *own == both)
}

pub fn note(transaction: &mut Transaction, date: Date, at: Millis) -> Fetched {
    widen(transaction, TrainingDay::key(date), TrainingDay { first: at, last: at })
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Effort {
    pub days: usize,
    pub last_day: Option<Date>,
    /// Those that were tried, each once.
    pub puzzles: usize,
    /// Levels of «Lær sjakk».
    pub lessons: usize,
    /// Against Ole and his friends.
    pub games: usize,
    pub wins: usize,
}

fn each<T: Kind>(transaction: &Transaction) -> Fetched<Vec<T>> {
    Ok(transaction.entries(T::PREFIX)?.iter().filter_map(|entry| format::decode(&entry.value).ok()).collect())
}

/// An answer from before days were stored tells of its day. That day is stored now, since the next answer to the
/// same task takes the date away. `practised` has the latest answer to each practice position.
pub fn count(
    transaction: &mut Transaction,
    practised: &[Millis],
    local_date: impl Fn(Millis) -> Date,
) -> Fetched<Effort> {
    let (known, attempts) = (each::<TrainingDay>(transaction)?, attempts::solver(transaction)?.attempts);
    let results = each::<GameResult>(transaction)?;
    let lessons = Earned::of(&transaction.entries(Stars::PREFIX)?).count();
    let answers = attempts.values().map(|attempt| attempt.at).chain(practised.iter().copied());
    // By the time and not the date, which is another in another time zone.
    let is_unknown = |at: &Millis| !known.iter().any(|day| (day.first..=day.last).contains(at));
    let unknown: Vec<_> = answers.filter(is_unknown).map(|at| (local_date(at), at)).collect();
    transaction.fetch(unknown.iter().map(|&(date, _)| TrainingDay::key(date)).collect())?;
    for (date, at) in unknown {
        note(transaction, date, at)?;
    }
    let days = transaction.keys(TrainingDay::PREFIX)?;
    Ok(Effort {
        days: days.len(),
        last_day: days.last().and_then(|key| Date::parse(key.strip_prefix(TrainingDay::PREFIX)?)),
        puzzles: attempts.len(),
        lessons,
        games: results.len(),
        wins: results.iter().filter(|result| result.outcome.is_win()).count(),
    })
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{
        library::{Entry, Memory, kinds},
        puzzles::{Attempt, Difficulty, PuzzleId},
        review::practice::DAY,
    };

    fn date(at: Millis) -> Date {
        Date { year: 1970, month: 1, day: 1 + (at.0 / DAY) as u8 }
    }

    fn attempt(memory: &mut Memory, puzzle: u64, at: u64) {
        let attempt = Attempt { at: Millis(at), difficulty: Difficulty(100), is_unaided: false };
        memory.run(|transaction| attempts::answer(transaction, PuzzleId(puzzle), attempt));
    }

    fn train(memory: &mut Memory, at: u64) {
        memory.run(|transaction| note(transaction, date(Millis(at)), Millis(at)));
    }

    #[test]
    fn an_old_answer_gives_its_day_for_good() {
        let mut memory = Memory::default();
        [(1, 5), (2, 6), (3, 2 * DAY)].into_iter().for_each(|(puzzle, at)| attempt(&mut memory, puzzle, at));
        let counted = Effort { days: 2, last_day: Some(date(Millis(2 * DAY))), puzzles: 3, ..Effort::default() };
        assert_eq!(memory.run(|transaction| count(transaction, &[], date)), counted);
        attempt(&mut memory, 3, 9 * DAY);
        train(&mut memory, 9 * DAY);
        assert_eq!(memory.run(|transaction| count(transaction, &[], date)).days, 3);
        let further_east = |at: Millis| date(Millis(at.0 + DAY));
        assert_eq!(memory.run(|transaction| count(transaction, &[], further_east)).days, 3);
    }

    #[test]
    fn the_sample_opens_and_two_devices_days_are_joined() {
        let sample: Vec<Entry> = serde_json::from_str(include_str!("../../tests/fixtures/days-v1.json")).unwrap();
        let mut memory = Memory::default();
        [20, 3 * DAY].into_iter().for_each(|at| train(&mut memory, at));
        assert_eq!(memory.run(|transaction| kinds::merge(transaction, &sample)), [Merged::Other; 2]);
        assert_eq!(memory.run(|transaction| kinds::merge(transaction, &sample)), [Merged::Nothing; 2]);
        let days = memory.run(|transaction| each::<TrainingDay>(transaction));
        let spans = Vec::from_iter(days.iter().map(|day| (day.first.0, day.last.0)));
        assert_eq!(spans, [(5, 20), (DAY, DAY), (3 * DAY, 3 * DAY)]);
    }
}
