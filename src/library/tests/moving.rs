//! Moving games between two people's databases.

use super::*;
use crate::library::moving::{deliver, pack, release};

fn with_reviewed(names: &[&str]) -> (Memory, Vec<GameId>) {
    let mut memory = Memory::default();
    let mut keep = |name: &&str| {
        let mut record = against_ole(name, FOOLS_MATE);
        (record.sheet.players.black, record.sheet.players.white) =
            (record.sheet.players.white.clone(), Player::UNNAMED);
        record.sheet.own_side = Some(Color::White);
        memory.keep(&record);
        memory.run(|transaction| reviews::save_searched(transaction, record.id, &fools_review()));
        record.id
    };
    let ids = names.iter().map(&mut keep).collect();
    (memory, ids)
}

fn hand_over(from: &mut Memory, to: &mut Memory, ids: &[GameId], own_names: &[String]) -> usize {
    let parcel = from.run(|transaction| pack(transaction, ids));
    let arrived = to.run(|transaction| deliver(transaction, &parcel, own_names));
    from.run(|transaction| release(transaction, &parcel, &arrived))
}

#[test]
fn a_game_takes_its_review_result_and_card_along_and_leaves_the_others() {
    let ((mut from, ids), mut to) = (with_reviewed(&["a", "b"]), Memory::default());
    assert_eq!((from.tally().lost, from.cards()[0].games.len()), (2, 2));
    assert_eq!(hand_over(&mut from, &mut to, &ids[..1], &[]), 1);
    assert_eq!((&from, &to), (&with_reviewed(&["b"]).0, &with_reviewed(&["a"]).0));
    assert_eq!(hand_over(&mut from, &mut to, &ids, &[]), 1);
    assert_eq!((from, to), (Memory::default(), with_reviewed(&["a", "b"]).0));
}

#[test]
fn a_move_that_was_cut_off_can_be_made_again() {
    let ((mut from, ids), mut to) = (with_reviewed(&["a"]), Memory::default());
    let parcel = from.run(|transaction| pack(transaction, &ids));
    to.run(|transaction| deliver(transaction, &parcel, &[]));
    hand_over(&mut from, &mut to, &ids, &[]);
    assert_eq!((from, to), (Memory::default(), with_reviewed(&["a"]).0));
}

#[test]
fn what_cannot_arrive_whole_or_has_changed_stays() {
    let (whole, ids) = with_reviewed(&["a"]);
    let newer = |mut memory: Memory, key: String| {
        memory.0.insert(key, r#"{"version":99}"#.to_owned());
        memory
    };
    for (mut from, mut to) in [
        (newer(whole.clone(), Review::key(ids[0])), Memory::default()),
        (whole.clone(), newer(Memory::default(), GameRecord::key(ids[0]))),
    ] {
        let before = from.clone();
        assert_eq!((hand_over(&mut from, &mut to, &ids, &[]), from), (0, before));
    }
    let mut from = whole;
    let parcel = from.run(|transaction| pack(transaction, &ids));
    from.run(|transaction| games::set_own_sides(transaction, &[(ids[0], None)]));
    assert_eq!(from.run(|transaction| release(transaction, &parcel, &ids)), 0);
}

#[test]
fn an_imported_game_turns_to_its_new_owners_name() {
    let mut from = Memory::default();
    from.import("[White \"Åse\"]\n[Black \"Per\"]\n\n1. e4 e5 1-0");
    let id = from.summaries(keys::LIST)[0].id;
    for (name, side) in [("per", Color::Black), ("Kari", Color::White)] {
        let mut to = Memory::default();
        hand_over(&mut from.clone(), &mut to, &[id], &[name.to_owned()]);
        assert_eq!(to.game(id).sheet.own_side, Some(side));
    }
}
