//! The stars from «Lær sjakk», and when a unit's test comes back.

use std::collections::BTreeMap;

use super::{
    Entry, Fetched, Kind, Merged, Transaction,
    format::{self, Format, Stored},
    kind::Merge,
};
use crate::{
    chess::Millis,
    learn::{LevelId, Recall, Stars},
};

impl Stored for Stars {
    const FORMAT: Format = Format::FIRST;
}

/// The most that each level has been finished with.
impl Kind for Stars {
    type Id = LevelId;
    const PREFIX: &'static str = "lesson/";
    const MERGE: Option<Merge<Self>> =
        Some(|transaction, key, stars| note(transaction, key.to_owned(), stars).map(|()| Merged::Other));
}

impl Stored for Recall {
    const FORMAT: Format = Format::FIRST;
}

/// One for each test that has been taken. The later counts.
impl Kind for Recall {
    type Id = LevelId;
    const PREFIX: &'static str = "recall/";
    const MERGE: Option<Merge<Self>> = Some(|transaction, key, recall| {
        transaction.put_unless(key.to_owned(), &recall, |own| own.at >= recall.at).map(|()| Merged::Other)
    });
}

/// The best counts.
pub fn note(transaction: &mut Transaction, key: String, stars: Stars) -> Fetched {
    transaction.put_unless(key, &stars, |best| *best >= stars)
}

/// Stars that were won earlier stay, also when it is failed.
pub fn note_test(transaction: &mut Transaction, test: LevelId, won: Option<Stars>) -> Fetched {
    transaction.put_unless(Recall::key(test), &Recall::after_test(won.is_some(), transaction.now()), |_| false)?;
    won.map_or(Ok(()), |stars| note(transaction, Stars::key(test), stars))
}

/// A first try at the unit's idea. It says nothing until the test has been taken.
pub fn note_answer(transaction: &mut Transaction, test: LevelId, is_unaided: bool) -> Fetched {
    let Ok(recall) = transaction.load::<Recall>(&Recall::key(test))? else { return Ok(()) };
    transaction.put_unless(Recall::key(test), &recall.after_answer(is_unaided, transaction.now()), |_| false)
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Earned {
    stars: BTreeMap<LevelId, Stars>,
    recalls: BTreeMap<LevelId, Recall>,
}

/// A later release's levels are passed over.
fn by_level<T: Kind>(entries: &[Entry]) -> BTreeMap<LevelId, T> {
    let read =
        |entry: &Entry| Some((LevelId::parse(entry.key.strip_prefix(T::PREFIX)?)?, format::decode(&entry.value).ok()?));
    entries.iter().filter_map(read).collect()
}

impl Earned {
    pub fn of(entries: &[Entry]) -> Earned {
        Earned { stars: by_level(entries), recalls: by_level(entries) }
    }

    /// 0 until it has been finished.
    pub fn stars(&self, level: LevelId) -> u8 {
        self.stars.get(&level).map_or(0, |stars| stars.0.min(3))
    }

    /// The mean of the unit's levels. It is rounded up so that the first level shows, but three means all.
    pub fn unit_stars(&self, level: LevelId) -> u8 {
        let starred = || level.siblings().filter(|id| !id.lesson().is_starless());
        let (sum, count) = (starred().map(|id| usize::from(self.stars(id))).sum::<usize>(), starred().count().max(1));
        if sum == 3 * count { 3 } else { sum.div_ceil(count).min(2) as u8 }
    }

    /// How many levels have been finished.
    pub fn count(&self) -> usize {
        self.stars.len()
    }

    pub fn is_due(&self, test: LevelId, now: Millis) -> bool {
        self.recalls.get(&test).is_some_and(|recall| recall.is_due(now))
    }

    /// A test that has come back, or else the first unfinished of `levels`. A failed test waits until it is due.
    pub fn next(&self, mut levels: impl Iterator<Item = LevelId>, now: Millis) -> Option<LevelId> {
        let due = self.recalls.keys().copied().find(|&test| self.is_due(test, now));
        due.or_else(|| levels.find(|level| self.stars(*level) == 0 && !self.recalls.contains_key(level)))
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{
        library::{Memory, kinds},
        review::practice::DAY,
    };

    fn id(name: &str) -> LevelId {
        LevelId::parse(name).unwrap()
    }

    fn earned(memory: &mut Memory) -> Earned {
        Earned::of(&memory.run(|transaction| transaction.entries("")))
    }

    #[test]
    fn a_failed_test_waits_a_day_and_a_passed_one_comes_back_after_three_misses_in_a_row() {
        let (mut memory, test) = (Memory::default(), id("fork-test"));
        let next = |memory: &mut Memory, now| earned(memory).next([test, id("pin-1")].into_iter(), Millis(now));
        let answer = |memory: &mut Memory, answers: &[bool]| {
            for &answer in answers {
                memory.run_at(Millis(2 * DAY), |transaction| note_answer(transaction, test, answer));
            }
        };
        answer(&mut memory, &[false; 3]);
        assert_eq!(memory, Memory::default(), "what was never learnt cannot slip");
        memory.run_at(Millis(DAY), |transaction| note_test(transaction, test, None));
        assert_eq!([DAY + 1, 2 * DAY, 0].map(|now| next(&mut memory, now)), [id("pin-1"), test, test].map(Some));
        memory.run_at(Millis(2 * DAY), |transaction| note_test(transaction, test, Some(Stars(2))));
        answer(&mut memory, &[false, false, true, false, false]);
        assert_eq!(next(&mut memory, 9 * DAY), Some(id("pin-1")));
        answer(&mut memory, &[false, true]);
        assert_eq!((next(&mut memory, 2 * DAY), earned(&mut memory).stars(test)), (Some(test), 2));
    }

    #[test]
    fn a_units_first_level_shows_and_three_stars_mean_all() {
        let mut memory = Memory::default();
        let shown = id("rook-1").siblings().map(|level| {
            memory.run(|transaction| note(transaction, Stars::key(level), Stars(3)));
            earned(&mut memory).unit_stars(level)
        });
        assert_eq!(Vec::from_iter(shown), [1, 2, 2, 2, 3]);
    }

    #[test]
    fn the_sample_opens_and_the_later_test_counts() {
        let sample: Vec<Entry> = serde_json::from_str(include_str!("../../tests/fixtures/course-v1.json")).unwrap();
        assert!(sample.iter().all(|entry| kinds::read(entry.clone()).is_ok()));
        let (mut memory, test) = (Memory::default(), id("fork-test"));
        memory.run(|transaction| kinds::merge(transaction, &sample));
        assert!(earned(&mut memory).is_due(test, Millis(DAY)) && earned(&mut memory).stars(test) == 2);
        memory.run_at(Millis(DAY), |transaction| note_test(transaction, test, Some(Stars(3))));
        memory.run(|transaction| kinds::merge(transaction, &sample));
        assert!(!earned(&mut memory).is_due(test, Millis(DAY)));
    }
}
