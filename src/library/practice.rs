//! The practice cards. A position has one card, however many games it came up in.

use shakmaty::Color;

use super::{Fetched, GameRecord, Origin, Transaction, format, keys};
use crate::{
    chess::Millis,
    review::{Moment, Review, practice::Card},
};

pub fn add(transaction: &mut Transaction, card: &Card) -> Fetched {
    transaction.put_unless(keys::card(&card.moment), card, |own| !card.supersedes(own))
}

/// Adds the owner's confirmed mistakes and blunders, or those of two people who played on this device.
pub fn collect(transaction: &mut Transaction, record: &GameRecord, review: &Review) -> Fetched {
    let own_side = record.sheet.own_side;
    if own_side.is_none() && record.origin != Origin::Device {
        return Ok(());
    }
    let now = transaction.now();
    let added = (0..).map(|place| Millis(now.0.saturating_add(place)));
    let cards: Vec<_> = review.mistakes(own_side).zip(added).map(|(moment, added)| Card::new(moment, added)).collect();
    transaction.fetch(cards.iter().map(|card| keys::card(&card.moment)).collect())?;
    cards.iter().try_for_each(|card| add(transaction, card))
}

/// Takes out the mistakes of a side that turned out not to be the player's.
pub(super) fn withdraw(transaction: &mut Transaction, review: &Review, side: Color) {
    review.mistakes(Some(side)).for_each(|moment| transaction.delete(keys::card(&moment)));
}

pub fn answer(transaction: &mut Transaction, moment: &Moment, was_right: bool, now: Millis) -> Fetched {
    let key = keys::card(moment);
    if let Ok(mut card) = transaction.load::<Card>(&key)? {
        card.answer(was_right, now);
        transaction.put(key, format::encode(&card));
    }
    Ok(())
}
