use super::*;
use crate::{
    library::trash::{Deleted, Deletion, DeletionId},
    progress::Digest,
    puzzles::{Attempt, Difficulty, PuzzleId},
    review::practice::DAY,
};

/// White's one blunder is on a card.
fn collected() -> (Memory, Card) {
    let (mut memory, mut record) = (Memory::default(), against_ole("a", FOOLS_MATE));
    for side in [Color::White, Color::White, Color::Black] {
        record.sheet.own_side = Some(side);
        memory.run(|transaction| practice::collect(transaction, &record, &fools_review()));
        assert_eq!(memory.cards().len(), 1);
    }
    let card = memory.cards().remove(0);
    (memory, card)
}

#[test]
fn collecting_again_keeps_the_answers() {
    let (mut memory, card) = collected();
    assert_eq!(card.due(Millis(5)), Millis(0));
    memory.run(|transaction| practice::answer(transaction, &card.moment, true, Millis(5)));
    let answered = memory.clone();
    memory.run(|transaction| practice::add(transaction, &card));
    assert_eq!(memory, answered);
    assert!(memory.cards()[0].due(Millis(5)) > Millis(5));
}

#[test]
fn merging_keeps_the_later_answer_either_way() {
    let (mut earlier, card) = collected();
    let mut later = earlier.clone();
    earlier.run(|transaction| practice::answer(transaction, &card.moment, true, Millis(5)));
    later.run(|transaction| practice::answer(transaction, &card.moment, false, Millis(9)));
    for (mut own, backup) in [(earlier.clone(), &later), (later.clone(), &earlier), (Memory::default(), &later)] {
        let entries = backup.clone().run(|transaction| transaction.entries(Card::PREFIX));
        own.run(|transaction| kinds::merge(transaction, &entries));
        assert_eq!(own, later);
    }
}

#[test]
fn an_answer_writes_its_own_card_alone() {
    let (memory, card) = collected();
    let values = memory.0.into_iter().map(|(key, value)| (key, Some(value))).collect();
    let answer = |transaction: &mut Transaction| practice::answer(transaction, &card.moment, true, Millis(5));
    let ((), writes) = Transaction::attempt(&Snapshot { values, ..Snapshot::default() }, answer).unwrap();
    assert_eq!(Vec::from_iter(writes.into_keys()), [practice::key_of(&card.moment)]);
}

fn practised(memory: &mut Memory) -> usize {
    memory.cards().into_iter().filter(|card| !card.is_removed).count()
}

fn reviewed(memory: &mut Memory, name: &str) -> GameRecord {
    let mut record = against_ole(name, FOOLS_MATE);
    record.sheet.own_side = Some(Color::White);
    memory.keep(&record);
    memory.run(|transaction| reviews::save(transaction, record.id, &fools_review()));
    memory.run(|transaction| practice::collect(transaction, &record, &fools_review()));
    record
}

#[test]
fn a_removed_card_stays_removed_until_it_is_put_back() {
    let mut memory = Memory::default();
    reviewed(&mut memory, "a");
    let backup = memory.run(|transaction| transaction.entries(Card::PREFIX));
    let removal =
        Deletion { keys: vec![backup[0].key.clone()], ..Deletion::new(DeletionId(1), Deleted::Card, Millis(0)) };
    memory.run(|transaction| deleting::delete(transaction, &removal));
    reviewed(&mut memory, "b");
    memory.run(|transaction| kinds::merge(transaction, &backup));
    assert_eq!(practised(&mut memory), 0);
    memory.run(|transaction| deleting::put_back(transaction, removal.id));
    assert_eq!(practised(&mut memory), 1);
}

#[test]
fn a_card_goes_with_the_last_of_its_games_and_comes_back_with_it() {
    let mut memory = Memory::default();
    let games = ["a", "b"].map(|name| reviewed(&mut memory, name).id);
    for (number, left) in [(0, 1), (1, 0)] {
        let deletion = Deletion::new(DeletionId(number), Deleted::Games, Millis(0));
        let deletion = Deletion { games: vec![games[number as usize]], ..deletion };
        memory.run(|transaction| deleting::delete(transaction, &deletion));
        assert_eq!(practised(&mut memory), left);
    }
    memory.run(|transaction| deleting::put_back(transaction, DeletionId(1)));
    assert_eq!(practised(&mut memory), 1);
}

#[test]
fn a_correction_keeps_only_the_mistakes_that_are_still_in_the_game() {
    for (sans, left) in [("f3 e5 g4 Qe7", 1), ("f3 e5 g3", 0)] {
        let mut memory = Memory::default();
        let old = reviewed(&mut memory, "a");
        memory.run(|transaction| games::replace(transaction, Some(&old), against_ole("a", sans)));
        assert_eq!(practised(&mut memory), left, "{sans}");
    }
}

#[test]
fn a_digest_is_made_from_a_finished_review_and_goes_when_the_game_changes() {
    let (mut memory, record) = (Memory::default(), against_ole("a", FOOLS_MATE));
    let digest = |memory: &mut Memory| memory.run(|transaction| progress::digest(transaction, &[record.id]));
    memory.keep(&record);
    assert_eq!(digest(&mut memory), []);
    memory.run(|transaction| reviews::save(transaction, record.id, &fools_review()));
    assert_eq!(digest(&mut memory).len(), 1);
    assert_eq!(memory.0[&Digest::key(record.id)], include_str!("../../../tests/fixtures/digest-v5.json").trim_end());
    memory.keep(&against_ole("a", "f3 e5 g3"));
    assert!(!memory.0.contains_key(&Digest::key(record.id)));
}

#[test]
fn a_finished_review_and_its_cards_are_stored_together_or_not_at_all() {
    for (sans, stored) in [(FOOLS_MATE, 1), ("e4 e5", 0)] {
        let (mut memory, mut record) = (Memory::default(), against_ole("a", sans));
        record.sheet.own_side = Some(Color::White);
        memory.keep(&record);
        memory.run(|transaction| reviews::save_searched(transaction, record.id, &fools_review()));
        assert_eq!((memory.all::<Review>(Review::PREFIX).len(), memory.cards().len()), (stored, stored), "{sans}");
    }
}

#[test]
fn a_puzzle_tried_with_the_clock_a_year_ahead_can_be_answered_again() {
    let mut memory = Memory::default();
    for (at, is_unaided, stands) in [(365 * DAY, false, false), (0, true, true), (1_000, false, true)] {
        let attempt = Attempt { at: Millis(at), difficulty: Difficulty(120), is_unaided };
        memory.run(|transaction| attempts::answer(transaction, PuzzleId(1), attempt));
        assert_eq!(memory.all::<Attempt>(Attempt::PREFIX)[0].is_unaided, stands);
    }
}
