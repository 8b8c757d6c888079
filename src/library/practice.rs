//! The practice cards. A position has one card, however many games it came up in.

use std::collections::BTreeSet;

use serde_json::{Value, json};
use shakmaty::Color;

use super::{
    Entry, Fetched, GameId, GameRecord, Kind, LoadError, Merged, Origin, Transaction,
    format::{self, Format, Stored},
    keys,
    kind::{Merge, Split},
};
use crate::{
    chess::{Game, Millis, polyglot_key},
    review::{
        Moment, Review,
        practice::Card,
        why::{Claim, Why},
    },
};

impl Stored for Card {
    const FORMAT: Format = Format { version: 3, migrate };
}

impl Kind for Card {
    type Id = String;
    const PREFIX: &'static str = "card/";
    const MERGE: Option<Merge<Self>> = Some(|transaction, _, card| add(transaction, &card).map(|()| Merged::Other));
    const FORMER: Option<(&'static str, Split)> = Some(("practice", split));
}

/// By the position's Polyglot hash, which never changes.
pub fn key_of(moment: &Moment) -> String {
    Card::key(format!("{:016x}", polyglot_key(moment.position())))
}

/// In version 1, a card's place in the deck told its age.
fn migrate(from: u32, data: &mut Value) {
    if let (1, Some(fields)) = (from, data.as_object_mut()) {
        fields.insert("added".to_owned(), json!(0));
    }
}

fn split(text: &str) -> Result<Vec<Entry>, LoadError> {
    let entry = |(mut card, place): (Card, u64)| {
        card.added = Millis(place);
        Entry { key: key_of(&card.moment), value: format::encode(&card) }
    };
    Ok(format::list_in(text, "cards")?.into_iter().zip(0..).map(entry).collect())
}

/// A card that is here keeps the later answer, the games of both, and the better checked account of its move. It is
/// neither removed nor brought back.
pub fn add(transaction: &mut Transaction, card: &Card) -> Fetched {
    let (key, mut joined) = (key_of(&card.moment), card.clone());
    if let Ok(own) = transaction.load::<Card>(&key)? {
        joined = if card.supersedes(&own) { joined } else { own.clone() };
        joined.games = &own.games | &card.games;
        joined.is_removed = own.is_removed;
        for moment in [&own.moment, &card.moment] {
            let is_same_move = moment.played.moves.first() == joined.moment.played.moves.first();
            if is_same_move && moment.checks.len() > joined.moment.checks.len() {
                joined.moment = moment.clone();
            }
        }
    }
    transaction.put_unless(key, &joined, |own| *own == joined)
}

/// A check may yet reject a reason, but not a mate, which the score vouches for.
fn has_settled_reason(moment: &Moment) -> bool {
    let why = Why::of(moment);
    why.reason().is_some_and(|reason| why.wanted().is_none() || matches!(reason.claim, Some(Claim::Mate(_))))
}

/// Adds the owner's confirmed mistakes and blunders that have a checked reason, or those of two people who played
/// on this device. A card that is here stays, and gains its checks, even if it has no reason by today's rules.
pub fn collect(transaction: &mut Transaction, record: &GameRecord, review: &Review) -> Fetched {
    let own_side = record.sheet.own_side;
    if own_side.is_none() && record.origin != Origin::Device {
        return Ok(());
    }
    let now = transaction.now();
    let card = |(moment, place): (Moment, u64)| {
        let mut card = Card::new(moment, Millis(now.0.saturating_add(place)));
        card.games.insert(record.id.to_string());
        card
    };
    let cards: Vec<_> = review.mistakes(own_side).zip(0..).map(card).collect();
    transaction.fetch(cards.iter().map(|card| key_of(&card.moment)).collect())?;
    for card in &cards {
        if transaction.get(&key_of(&card.moment))?.is_some() || has_settled_reason(&card.moment) {
            add(transaction, card)?;
        }
    }
    Ok(())
}

/// Takes out the mistakes of a side that turned out not to be the player's.
pub(super) fn withdraw_side(transaction: &mut Transaction, id: GameId, review: &Review, side: Color) -> Fetched {
    withdraw(transaction, id, review.mistakes(Some(side)))
}

/// Takes out the mistakes that are not in the game as it has been corrected.
pub(super) fn follow_correction(transaction: &mut Transaction, id: GameId, corrected: &Game) -> Fetched {
    let Ok(review) = transaction.load::<Review>(&Review::key(id))? else { return Ok(()) };
    let is_played = |moment: &Moment| {
        let mut steps = corrected.positions().iter().zip(corrected.moves());
        steps.any(|(position, played)| position == moment.position() && moment.played.moves.first() == Some(played))
    };
    withdraw(transaction, id, review.mistakes(None).filter(|moment| !is_played(moment)))
}

fn withdraw(transaction: &mut Transaction, id: GameId, moments: impl Iterator<Item = Moment>) -> Fetched {
    let keys: Vec<_> = moments.map(|moment| key_of(&moment)).collect();
    transaction.fetch(keys.clone())?;
    for key in keys {
        let Ok(mut card) = transaction.load::<Card>(&key)? else { continue };
        card.games.remove(&id.to_string());
        if card.games.is_empty() { transaction.delete(key) } else { transaction.put(key, format::encode(&card)) }
    }
    Ok(())
}

/// Those that can be read, each with its key.
pub(super) fn cards(transaction: &Transaction) -> Fetched<Vec<(String, Card)>> {
    let decode = |entry: Entry| Some((entry.key, format::decode(&entry.value).ok()?));
    Ok(transaction.entries(Card::PREFIX)?.into_iter().filter_map(decode).collect())
}

/// The keys of the cards that no game is left for, once `deleted` are gone.
pub(super) fn orphans(transaction: &Transaction, deleted: &BTreeSet<&GameId>) -> Fetched<Vec<String>> {
    let cards = cards(transaction)?;
    // A card that names no game is traced through the reviews.
    let mut traced = BTreeSet::new();
    if cards.iter().any(|(_, card)| card.games.is_empty()) {
        for entry in transaction.existing(deleted.iter().map(|&&id| Review::key(id)).collect())? {
            let Ok(review) = format::decode::<Review>(&entry.value) else { continue };
            traced.extend(review.mistakes(None).map(|moment| key_of(&moment)));
        }
    }
    let stored = transaction.keys(GameRecord::PREFIX)?;
    let left: BTreeSet<_> =
        stored.iter().filter_map(|key| keys::id_in(key)).filter(|id| !deleted.contains(id)).collect();
    let is_orphan = |(key, card): &(String, Card)| {
        let games: Vec<GameId> = card.games.iter().filter_map(|id| id.parse().ok()).collect();
        let is_hit = games.iter().any(|id| deleted.contains(id)) || games.is_empty() && traced.contains(key);
        is_hit && !games.iter().any(|id| left.contains(id))
    };
    Ok(cards.into_iter().filter(is_orphan).map(|(key, _)| key).collect())
}

pub(super) fn is_removed(entry: &Entry) -> bool {
    entry.key.starts_with(Card::PREFIX) && format::decode::<Card>(&entry.value).is_ok_and(|card| card.is_removed)
}

/// Writes a card back as removed, or as in practice again.
pub(super) fn set_removed(transaction: &mut Transaction, entry: &Entry, is_removed: bool) {
    if let Ok(mut card) = format::decode::<Card>(&entry.value) {
        card.is_removed = is_removed;
        transaction.put(entry.key.clone(), format::encode(&card));
    }
}

pub fn answer(transaction: &mut Transaction, moment: &Moment, was_right: bool, now: Millis) -> Fetched {
    let key = key_of(moment);
    if let Ok(mut card) = transaction.load::<Card>(&key)? {
        card.answer(was_right, now);
        transaction.put(key, format::encode(&card));
    }
    Ok(())
}

#[cfg(test)]
mod tests {
    use shakmaty::Position;

    use shakmaty::ByColor;

    use super::*;
    use crate::{
        chess::Score::Cp,
        library::Memory,
        play::{Player, Scoresheet},
        review::testing::{answer, confirmed},
        testing::game,
    };

    const FEN: &str = "4k3/8/3p4/8/8/1N6/P7/4K3 w";

    #[test]
    fn a_stored_card_keeps_its_answers_and_gains_its_games_checks() {
        let mut review = confirmed(FEN, "Nc5", &[vec![(Cp(400), "Kd2")], vec![(Cp(0), "dxc5 Kd2")]]);
        let sheet = Scoresheet::new(game(FEN, "Nc5"), ByColor::new_with(|_| Player::UNNAMED), None);
        let record = GameRecord::new(GameId::stable("a"), sheet, Origin::Device, Millis(0));
        let mut stored = Card::new(review.moment(0).unwrap(), Millis(0));
        stored.answer(true, Millis(5));
        let (mut memory, key) = (Memory::default(), key_of(&stored.moment));
        memory.run(|transaction| collect(transaction, &record, &review));
        assert!(memory.0.is_empty(), "a new card waits for its checks");
        memory.run(|transaction| add(transaction, &stored));

        while let Some((ply, check)) = review.next_check([0]) {
            let defence = check.job(&[]).game.position().legal_moves()[0];
            review.take_check(ply, check, answer(&[(Cp(0), defence)]));
        }
        memory.run(|transaction| collect(transaction, &record, &review));
        memory.run(|transaction| add(transaction, &stored));
        let card: Card = format::decode(&memory.0[&key]).unwrap();
        assert!(!card.moment.checks.is_empty());
        assert_eq!((card.due(Millis(5)), Some(card.moment)), (stored.due(Millis(5)), review.moment(0)));
    }
}
