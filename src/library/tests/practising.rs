use super::*;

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
        let entries = backup.clone().run(|transaction| transaction.entries(keys::CARDS));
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
    assert_eq!(Vec::from_iter(writes.into_keys()), [keys::card(&card.moment)]);
}
