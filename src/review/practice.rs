//! The player's own mistakes, brought back at growing intervals.

use std::collections::BTreeSet;

use serde::{Deserialize, Serialize};

use super::Moment;
use crate::chess::Millis;

pub const MINUTE: u64 = 60_000;
pub const DAY: u64 = 24 * 60 * MINUTE;

/// The wait after one right answer, after two in a row, and so on.
pub const INTERVAL_DAYS: [u64; 6] = [1, 3, 7, 16, 35, 90];
pub const RETRY_MINUTES: u64 = 10;

/// The most positions in one sitting.
const ROUND: usize = 10;

/// When a card, or a line of the repertoire, comes back.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Schedule {
    /// Right answers in a row.
    streak: u8,
    /// When the answer that set the streak was given.
    answered: Option<Millis>,
}

impl Schedule {
    pub const fn is_new(&self) -> bool {
        self.answered.is_none()
    }

    pub const fn answered(&self) -> Option<Millis> {
        self.answered
    }

    /// A right answer before the card is due shows little, and does not lengthen the wait.
    pub fn answer(&mut self, was_right: bool, now: Millis) {
        if !was_right || self.due(now) <= now {
            self.streak = if was_right { self.streak.saturating_add(1) } else { 0 };
            self.answered = Some(now);
        }
    }

    /// A card that was never answered is due from the start. So is one whose answer lies in the future, since the
    /// device's clock has been wrong and the real wait is not known.
    pub fn due(&self, now: Millis) -> Millis {
        let wait = match usize::from(self.streak) {
            0 => RETRY_MINUTES * MINUTE,
            streak => INTERVAL_DAYS[streak.min(INTERVAL_DAYS.len()) - 1] * DAY,
        };
        Millis(
            self.answered
                .filter(|answered| answered.since(now) < MINUTE)
                .map_or(0, |answered| answered.0.saturating_add(wait)),
        )
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Card {
    pub moment: Moment,
    /// When it was collected, which orders the cards.
    pub added: Millis,
    #[serde(flatten)]
    schedule: Schedule,
    /// The ids of the games that it came up in. A card from format 1 has none.
    #[serde(default, skip_serializing_if = "BTreeSet::is_empty")]
    pub games: BTreeSet<String>,
    /// The player has removed it. It is kept out of sight, so that it is not collected again.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub is_removed: bool,
}

impl Card {
    pub fn new(moment: Moment, added: Millis) -> Card {
        Card { moment, added, schedule: Schedule::default(), games: BTreeSet::new(), is_removed: false }
    }

    pub fn answered(&self) -> Option<Millis> {
        self.schedule.answered
    }

    /// Of two cards for one position, the one with the later answer counts.
    pub fn supersedes(&self, other: &Card) -> bool {
        self.answered() > other.answered()
    }

    pub fn answer(&mut self, was_right: bool, now: Millis) {
        self.schedule.answer(was_right, now);
    }

    pub fn due(&self, now: Millis) -> Millis {
        self.schedule.due(now)
    }
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Deck {
    cards: Vec<Card>,
}

impl FromIterator<Card> for Deck {
    fn from_iter<I: IntoIterator<Item = Card>>(cards: I) -> Deck {
        let mut cards = Vec::from_iter(cards.into_iter().filter(|card| !card.is_removed));
        cards.sort_by_key(|card| card.added);
        Deck { cards }
    }
}

impl Deck {
    /// Oldest first.
    pub fn cards(&self) -> &[Card] {
        &self.cards
    }

    pub fn due(&self, now: Millis) -> impl DoubleEndedIterator<Item = &Card> {
        self.cards.iter().filter(move |card| card.due(now) <= now)
    }

    /// What to practise now: repeats before new positions, and the newest of each first. With nothing
    /// due, the positions that are due soonest.
    pub fn round(&self, now: Millis) -> Vec<Moment> {
        let mut cards: Vec<&Card> = self.due(now).rev().collect();
        cards.sort_by_key(|card| card.schedule.is_new());
        if cards.is_empty() {
            cards.extend(&self.cards);
            cards.sort_by_key(|card| card.due(now));
        }
        cards.into_iter().take(ROUND).map(|card| card.moment.clone()).collect()
    }

    /// When the next of the waiting cards comes due.
    pub fn next_due(&self, now: Millis) -> Option<Millis> {
        self.cards.iter().map(|card| card.due(now)).filter(|&due| due > now).min()
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{chess::Score::Cp, review::testing::moment};

    fn cards() -> [Card; 3] {
        let fens = [(0, "k7/8/8/8/8/8/P7/K7 w"), (1, "1k6/8/8/8/8/8/P7/K7 w"), (2, "2k5/8/8/8/8/8/P7/K7 w")];
        fens.map(|(added, fen)| Card::new(moment(fen, (Cp(0), "a3"), (Cp(-300), "a4")), Millis(added)))
    }

    #[test]
    fn the_wait_grows_and_a_failure_cuts_it() {
        let [mut card, ..] = cards();
        let mut now = 0;
        for days in [1, 3, 7, 16, 35, 90, 90] {
            card.answer(true, Millis(now));
            card.answer(true, Millis(now + MINUTE));
            now += days * DAY;
            assert_eq!(card.due(Millis(now)), Millis(now));
        }
        card.answer(false, Millis(now - DAY));
        assert_eq!(card.due(Millis(now)), Millis(now - DAY + 10 * MINUTE));
    }

    #[test]
    fn an_answer_from_a_clock_that_was_ahead_delays_nothing() {
        let [mut card, ..] = cards();
        card.answer(false, Millis(365 * DAY));
        assert!(card.due(Millis(DAY)) <= Millis(DAY));
        card.answer(true, Millis(DAY));
        assert_eq!(card.due(Millis(DAY)), Millis(2 * DAY));
    }

    #[test]
    fn a_round_has_repeats_first_and_then_the_newest() {
        let round = |cards: &[Card], now| cards.iter().rev().cloned().collect::<Deck>().round(Millis(now));
        let mut cards = cards();
        let [old, middle, new] = cards.clone().map(|card| card.moment);
        cards[0].answer(false, Millis(0));
        assert_eq!(round(&cards, DAY), [old.clone(), new.clone(), middle.clone()]);
        cards[2].answer(true, Millis(1));
        cards[1].answer(true, Millis(0));
        assert_eq!(round(&cards, 2), [old, middle, new], "nothing is due, so the soonest come first");
    }
}
