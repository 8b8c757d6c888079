//! The player's own mistakes, brought back at growing intervals.

use serde::{Deserialize, Serialize};
use shakmaty::Color;

use super::{Moment, Review, why::Why};
use crate::{chess::Millis, motif::MotifKind};

pub const MINUTE: u64 = 60_000;
pub const DAY: u64 = 24 * 60 * MINUTE;

/// The wait after one right answer, after two in a row, and so on.
pub const INTERVAL_DAYS: [u64; 6] = [1, 3, 7, 16, 35, 90];
pub const RETRY_MINUTES: u64 = 10;

/// The most positions in one sitting.
const ROUND: usize = 10;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Card {
    pub moment: Moment,
    /// Right answers in a row.
    streak: u8,
    /// When the answer that set the streak was given.
    answered: Option<Millis>,
}

impl Card {
    /// A card that was never answered is due from the start.
    pub fn due(&self) -> Millis {
        let wait = match usize::from(self.streak) {
            0 => RETRY_MINUTES * MINUTE,
            streak => INTERVAL_DAYS[streak.min(INTERVAL_DAYS.len()) - 1] * DAY,
        };
        Millis(self.answered.map_or(0, |answered| answered.0.saturating_add(wait)))
    }
}

/// What the mistakes with one motif behind them have cost together.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Cost {
    /// `None` for the mistakes that no motif explains.
    pub motif: Option<MotifKind>,
    pub positions: usize,
    /// Points of win chance.
    pub loss: f64,
}

/// Each position is in it once, however many games it came up in.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Deck {
    cards: Vec<Card>,
}

impl Deck {
    /// Oldest first.
    pub fn cards(&self) -> &[Card] {
        &self.cards
    }

    pub fn card(&self, moment: &Moment) -> Option<&Card> {
        self.cards.iter().find(|card| card.moment.position() == moment.position())
    }

    fn card_mut(&mut self, moment: &Moment) -> Option<&mut Card> {
        self.cards.iter_mut().find(|card| card.moment.position() == moment.position())
    }

    /// Adds the confirmed mistakes and blunders of `side`, and says whether any was new.
    pub fn collect(&mut self, review: &Review, side: Color) -> bool {
        let before = self.cards.len();
        for moment in review.lessons(Some(side)) {
            self.insert(Card { moment, streak: 0, answered: None });
        }
        self.cards.len() > before
    }

    /// Takes in a backup's cards.
    pub fn merge(&mut self, other: Deck) {
        other.cards.into_iter().for_each(|card| self.insert(card));
    }

    /// Where the deck has the position already, the later answer counts.
    pub fn insert(&mut self, card: Card) {
        match self.card_mut(&card.moment) {
            Some(own) if card.answered > own.answered => *own = card,
            Some(_) => {}
            None => self.cards.push(card),
        }
    }

    pub fn remove(&mut self, moment: &Moment) {
        self.cards.retain(|card| card.moment.position() != moment.position());
    }

    pub fn due(&self, now: Millis) -> impl DoubleEndedIterator<Item = &Card> {
        self.cards.iter().filter(move |card| card.due() <= now)
    }

    /// What to practise now: repeats before new positions, and the newest of each first. With nothing
    /// due, the positions that are due soonest.
    pub fn round(&self, now: Millis) -> Vec<Moment> {
        let mut left: Vec<&Card> = self.due(now).rev().collect();
        let is_early = left.is_empty();
        if is_early {
            left.extend(&self.cards);
        }
        let order = |card: &Card| if is_early { card.due().0 } else { u64::from(card.answered.is_none()) };
        let draw = || Some(left.remove((0..left.len()).min_by_key(|&index| order(left[index]))?).moment.clone());
        std::iter::from_fn(draw).take(ROUND).collect()
    }

    pub fn next_due(&self) -> Option<Millis> {
        self.cards.iter().map(Card::due).min()
    }

    /// The dearest motif first, and the unexplained mistakes last.
    pub fn costs(&self) -> Vec<Cost> {
        let mut costs: Vec<Cost> = Vec::new();
        for Card { moment, .. } in &self.cards {
            let mut cost = Cost { motif: Why::of(moment).cause(), positions: 1, loss: moment.pair().loss() };
            if let Some(index) = costs.iter().position(|other| other.motif == cost.motif) {
                let earlier = costs.remove(index);
                cost.positions += earlier.positions;
                cost.loss += earlier.loss;
            }
            let rank = |cost: &Cost| (cost.motif.is_some(), cost.loss);
            costs.insert(costs.partition_point(|other| rank(other) >= rank(&cost)), cost);
        }
        costs
    }

    /// A right answer before the card is due shows little, and does not lengthen the wait.
    pub fn answer(&mut self, moment: &Moment, was_right: bool, now: Millis) {
        if let Some(card) = self.card_mut(moment).filter(|card| !was_right || card.due() <= now) {
            card.streak = if was_right { card.streak.saturating_add(1) } else { 0 };
            card.answered = Some(now);
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{
        chess::Score::Cp,
        review::testing::{fools_mate, moment},
    };

    fn deck() -> (Deck, Moment) {
        let mut deck = Deck::default();
        assert!(deck.collect(&fools_mate(), Color::White));
        let moment = deck.cards()[0].moment.clone();
        (deck, moment)
    }

    #[test]
    fn collects_one_sides_mistakes_once() {
        let (mut deck, moment) = deck();
        assert!(!deck.collect(&fools_mate(), Color::White));
        assert!(!deck.collect(&fools_mate(), Color::Black));
        assert_eq!(deck.due(Millis(0)).count(), 1);
        assert_eq!(serde_json::from_str::<Deck>(&serde_json::to_string(&deck).unwrap()).unwrap(), deck);
        deck.remove(&moment);
        assert_eq!(deck.next_due(), None);
    }

    #[test]
    fn the_wait_grows_and_a_failure_cuts_it() {
        let (mut deck, moment) = deck();
        let mut now = 0;
        for days in [1, 3, 7, 16, 35, 90, 90] {
            deck.answer(&moment, true, Millis(now));
            deck.answer(&moment, true, Millis(now + MINUTE));
            now += days * DAY;
            assert_eq!(deck.next_due(), Some(Millis(now)));
        }
        deck.answer(&moment, false, Millis(now - DAY));
        assert_eq!(deck.next_due(), Some(Millis(now - DAY + 10 * MINUTE)));
    }

    #[test]
    fn a_round_has_repeats_first_and_then_the_newest() {
        let fens = ["k7/8/8/8/8/8/P7/K7 w", "1k6/8/8/8/8/8/P7/K7 w", "2k5/8/8/8/8/8/P7/K7 w"];
        let [old, middle, new] = fens.map(|fen| moment(fen, (Cp(0), "a3"), (Cp(-300), "a4")));
        let card = |moment: &Moment| Card { moment: moment.clone(), streak: 0, answered: None };
        let mut deck = Deck { cards: [&old, &middle, &new].map(card).to_vec() };
        deck.answer(&old, false, Millis(0));
        assert_eq!(deck.round(Millis(DAY)), [old.clone(), new.clone(), middle.clone()]);
        deck.answer(&new, true, Millis(1));
        deck.answer(&middle, true, Millis(0));
        assert_eq!(deck.round(Millis(2)), [old, middle, new], "nothing is due, so the soonest come first");
    }

    #[test]
    fn the_dearest_motif_comes_first_and_the_unexplained_last() {
        let best = (Cp(0), "Kh2");
        let moments = [
            moment("6k1/8/8/8/8/8/P7/6K1 w", best, (Cp(-900), "a3")),
            moment("6k1/8/8/8/1p6/8/P7/6K1 w", best, (Cp(-200), "a3 bxa3")),
            moment("7k/8/8/8/1p6/8/P7/6K1 w", best, (Cp(-200), "a3 bxa3")),
            moment("6k1/8/8/8/3n4/8/P7/R5K1 w", best, (Cp(-300), "Rc1 Ne2+ Kf1 Nxc1")),
        ];
        let deck = Deck { cards: moments.map(|moment| Card { moment, streak: 0, answered: None }).to_vec() };
        let costs: Vec<_> = deck.costs().iter().map(|cost| (cost.motif, cost.positions, cost.loss.round())).collect();
        assert_eq!(costs, [(Some(MotifKind::Hanging), 2, 35.0), (Some(MotifKind::Fork), 1, 25.0), (None, 1, 46.0)]);
    }

    #[test]
    fn merging_keeps_the_later_answer_either_way() {
        let (mut earlier, moment) = deck();
        let mut later = earlier.clone();
        earlier.answer(&moment, true, Millis(5));
        later.answer(&moment, false, Millis(9));
        for (mut own, backup) in [(earlier.clone(), &later), (later.clone(), &earlier), (Deck::default(), &later)] {
            own.merge(backup.clone());
            assert_eq!(own, later);
        }
    }
}
