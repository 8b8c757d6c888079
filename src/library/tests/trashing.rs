use proptest::prelude::*;

use super::*;
use crate::{
    library::trash::{Deleted, Deletion, DeletionId, PutBack},
    review::practice::DAY,
    testing::seeded,
};

const NAMES: [&str; 3] = ["a", "b", "c"];

/// Three reviewed games with their results, and a card.
fn library() -> Memory {
    let mut memory = Memory::default();
    for name in NAMES {
        let record = against_ole(name, FOOLS_MATE);
        memory.keep(&record);
        memory.run(|transaction| reviews::save(transaction, record.id, &fools_review()));
    }
    let card = Card::new(fools_review().mistakes(None).next().unwrap(), Millis(0));
    memory.run(|transaction| practice::add(transaction, &card));
    memory
}

impl Memory {
    fn delete(&mut self, id: u32, what: Deleted, name: &str) -> bool {
        let game = GameId::stable(name);
        let (games, keys) = match what {
            Deleted::Ladder => {
                let games = self.summaries(keys::LIST).into_iter().filter(Summary::is_ladder_game).map(|it| it.id);
                (games.collect(), self.run(|transaction| transaction.keys(GameResult::PREFIX)))
            }
            Deleted::Review => (vec![], vec![Review::key(game)]),
            Deleted::Card => (vec![], self.run(|transaction| transaction.keys(Card::PREFIX))),
            _ => (vec![game], vec![]),
        };
        let deletion = Deletion { games, keys, ..Deletion::new(DeletionId(id), what, Millis(id.into())) };
        self.run(|transaction| deleting::delete(transaction, &deletion))
    }

    fn put_back(&mut self, id: u32) -> PutBack {
        self.run(|transaction| deleting::put_back(transaction, DeletionId(id)))
    }
}

#[test]
fn undoing_a_deletion_keeps_what_was_played_since() {
    let mut memory = library();
    assert!(memory.delete(1, Deleted::Ladder, ""));
    assert!(!memory.delete(2, Deleted::Ladder, ""), "a second tap finds nothing, and leaves the first alone");
    assert_eq!((memory.summaries(keys::LIST).len(), memory.tally().played), (0, 0));
    memory.keep(&against_ole("a", FOOLS_MATE));
    memory.keep(&against_ole("d", FOOLS_MATE));
    assert_eq!([memory.put_back(1), memory.put_back(1)], [PutBack::Done, PutBack::Gone]);
    assert_eq!((memory.summaries(keys::LIST).len(), memory.tally().won), (4, 4));
    assert_eq!(memory.game(GameId::stable("a")).accuracy.black, Some(100));
}

#[test]
fn a_review_waits_for_its_game() {
    let mut memory = library();
    memory.delete(1, Deleted::Review, "a");
    assert_eq!(memory.game(GameId::stable("a")).accuracy, Default::default());
    memory.delete(2, Deleted::Games, "a");
    assert_eq!([1, 2, 1].map(|id| memory.put_back(id)), [PutBack::LacksGame, PutBack::Done, PutBack::Done]);
    assert_eq!(memory, library());
}

#[test]
fn emptying_leaves_nothing_behind_and_spares_what_has_come_back() {
    let mut memory = library();
    memory.delete(1, Deleted::Games, "a");
    memory.delete(2, Deleted::Games, "b");
    let row = memory.run(|transaction| trash::list(transaction)).remove(0);
    assert_eq!(row.game().map(|game| game.id), Some(GameId::stable("b")));
    assert_eq!([0, 2 + 7 * DAY - 1, 2 + 7 * DAY].map(|now| row.days_left(Millis(now))), [7, 1, 0]);
    memory.keep(&against_ole("b", FOOLS_MATE));
    memory.run(|transaction| trash::empty(transaction, &[DeletionId(1), DeletionId(2)]));
    assert!(memory.0.keys().all(|key| !key.starts_with("trash")));
    assert_eq!(memory.all::<GameRecord>(GameRecord::PREFIX).len(), 2);
}

#[test]
fn a_wrong_clock_takes_no_day_from_what_is_deleted() {
    const TODAY: u64 = 20_000;
    // The day of the deletion, and those of the starts before the clock is right.
    for (deleted, starts) in [
        (TODAY - 365, &[][..]),
        (TODAY + 365, &[]),
        (0, &[1]),
        (TODAY, &[TODAY + 365]),
        (TODAY, &[0]),
        (TODAY, &[TODAY - 30]),
    ] {
        let mut memory = library();
        for (id, name) in (0..).zip(NAMES) {
            let deletion = Deletion::new(DeletionId(id), Deleted::Games, Millis(deleted * DAY + u64::from(id)));
            let deletion = Deletion { games: vec![GameId::stable(name)], ..deletion };
            memory.run(|transaction| deleting::delete(transaction, &deletion));
        }
        let mut start = |day: u64| {
            let noon = Millis(day * DAY + DAY / 2);
            let rows = memory.run(|transaction| trash::list(transaction));
            memory.run_at(noon, trash::redate);
            Vec::from_iter(rows.iter().map(|row| (row.id.0, row.days_left(noon))))
        };
        assert!(starts.iter().flat_map(|&day| start(day)).all(|(_, left)| left > 0));
        for (days, left) in [(0, 7), (6, 1), (7, 0), (60, 0)] {
            assert_eq!(start(TODAY + days), [2, 1, 0].map(|id| (id, left)), "{deleted} {starts:?}");
        }
    }
}

#[test]
fn what_a_correction_replaces_comes_back_as_a_game_of_its_own() {
    let entered = |sans| GameRecord { origin: Origin::Entered, ..against_ole("a", sans) };
    let mut memory = Memory::default();
    memory.keep(&entered(FOOLS_MATE));
    memory.run(|transaction| reviews::save(transaction, GameId::stable("a"), &fools_review()));
    memory.run(|transaction| games::set_own_sides(transaction, &[(GameId::stable("a"), None)]));
    memory.run_at(Millis(5), |transaction| scoresheet::correct(transaction, &entered("e4")));
    let rows = memory.run(|transaction| trash::list(transaction));
    assert_eq!(Vec::from_iter(rows.iter().map(|row| (row.what, row.when))), [(Deleted::Uncorrected, Millis(5))]);
    assert_eq!(memory.summaries(keys::LIST).len(), 1);
    memory.put_back(rows[0].id.0);
    assert_eq!((memory.summaries(keys::LIST).len(), memory.all::<Review>(Review::PREFIX)), (2, vec![fools_review()]));
}

proptest! {
    #![proptest_config(seeded(48))]

    #[test]
    fn whatever_is_deleted_can_be_put_back_in_any_order(
        deletions in prop::collection::vec((0..4_usize, 0..3_usize), 1..8),
        seed: u64,
    ) {
        let mut memory = library();
        for (id, &(what, game)) in (0..).zip(&deletions) {
            memory.delete(id, [Deleted::Games, Deleted::Review, Deleted::Card, Deleted::Ladder][what], NAMES[game]);
        }
        let mut ids = Vec::from_iter(0..deletions.len() as u32);
        fastrand::Rng::with_seed(seed).shuffle(&mut ids);
        ids.repeat(2).into_iter().for_each(|id| _ = memory.put_back(id));
        prop_assert_eq!(memory, library());
    }
}
