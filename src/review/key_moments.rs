//! The few errors of a game that are worth a player's time.

use shakmaty::{Color, Position};

use super::{
    Judgement, Mark, Moment, Review,
    chance::HOLDS,
    why::{SHORT_MATE, Why},
};
use crate::chess::Score;

const KEY_MOMENTS: usize = 3;

/// An error with a reason is the headline if it cost this share of the dearest.
const HEADLINE_SHARE: f64 = 0.5;

impl Review {
    /// A move that has a mark, or lost the queen without one.
    pub fn error(&self, ply: usize) -> Option<Moment> {
        (self.mark(ply).is_some() || self.loses_queen(ply)).then(|| self.comparison(ply))?
    }

    /// Any error but an inaccuracy that nothing explains.
    pub fn is_worth_a_stop(&self, ply: usize) -> bool {
        self.mark(ply).is_some_and(|mark| mark >= Mark::Mistake || self.has_reason(ply)) || self.loses_queen(ply)
    }

    /// The plies of at most three [errors](Review::error), the headline first.
    pub fn key_moments(&self, side: Color) -> Vec<usize> {
        self.choose(side, |ply| self.has_reason(ply))
    }

    /// The plies whose reasons the choice rests on, and the key moments. The list changes as reasons are found, so ask
    /// again after each check.
    pub fn plies_to_check(&self, side: Color) -> Vec<usize> {
        let mut asked = Vec::new();
        let chosen = self.choose(side, |ply| {
            asked.push(ply);
            self.has_reason(ply)
        });
        distinct(asked.into_iter().chain(chosen)).collect()
    }

    pub(super) fn mover(&self, ply: usize) -> Color {
        self.game().position_at(ply).turn()
    }

    /// In points of win chance.
    pub fn cost(&self, ply: usize) -> f64 {
        self.judgement(ply).map_or(0.0, |judged| judged.pair.loss())
    }

    /// `side`'s win chance in a position.
    pub fn chance_of(&self, side: Color, position: usize) -> Option<f64> {
        self.chance(position).map(|white| side.fold_wb(white, 100.0 - white))
    }

    fn has_reason(&self, ply: usize) -> bool {
        self.comparison(ply).is_some_and(|moment| Why::of(&moment).cause().is_some())
    }

    /// Asks for no more reasons than it needs, since each takes searches to check.
    fn choose(&self, side: Color, mut has_reason: impl FnMut(usize) -> bool) -> Vec<usize> {
        let dearest_first = |mut plies: Vec<usize>| {
            plies.sort_by(|&a, &b| self.cost(b).total_cmp(&self.cost(a)));
            plies
        };
        let marked = |is_wanted: fn(Judgement) -> bool| {
            self.judgements()
                .filter(move |&(_, judged)| judged.pair.mover == side && judged.mark.is_some() && is_wanted(judged))
                .map(|(ply, _)| ply)
        };
        let errors = dearest_first(marked(|_| true).collect());
        let is_dear = |ply| errors.first().is_some_and(|&first| self.cost(ply) >= HEADLINE_SHARE * self.cost(first));
        let is_grave = |ply| self.mark(ply) >= Some(Mark::Mistake);

        let explained = errors.iter().copied().find(|&ply| is_dear(ply) && has_reason(ply));
        // An inaccuracy without a reason is shown only where it is the nearest thing to why the game was lost.
        let ends_lost = self.chance_of(side, self.game().plies()).is_some_and(|chance| chance < HOLDS);
        let dearest = errors.first().copied().filter(|&ply| is_grave(ply) || ends_lost);
        let mut chosen: Vec<_> = distinct(explained.into_iter().chain(dearest)).collect();

        let queens = self.queen_captures(side).filter_map(|capture| self.blamed_for_queen(capture));
        let glaring = dearest_first(queens.chain(marked(allows_short_mate)).collect());
        chosen.extend(glaring.into_iter().find(|ply| !chosen.contains(ply)));

        for &ply in &errors {
            if chosen.len() < KEY_MOMENTS
                && !chosen.contains(&ply)
                && (is_grave(ply) || is_dear(ply) && has_reason(ply))
            {
                chosen.push(ply);
            }
        }
        chosen
    }
}

fn allows_short_mate(Judgement { pair, .. }: Judgement) -> bool {
    matches!(pair.played.seen_by(!pair.mover), Score::Mate(moves @ 1..) if moves.unsigned_abs() <= SHORT_MATE)
}

fn distinct(plies: impl Iterator<Item = usize>) -> impl Iterator<Item = usize> {
    let mut seen = std::collections::BTreeSet::new();
    plies.filter(move |&ply| seen.insert(ply))
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;
    use shakmaty::Color::*;

    use super::*;
    use crate::{
        chess::Score::*,
        review::{
            Stage,
            testing::{answer, confirmed, finish, other_move},
        },
        testing::{game, seeded},
    };

    const QUIET: &str = "a3 a6 b3 b6 c3 c6 d3 d6 e3 e6";

    /// White's five moves fall to these scores, each from a level position. Black gives back all but the last.
    fn falls(scores: [Score; 5]) -> Review {
        let mut review = Review::new(game("", QUIET));
        finish(&mut review, |search| match search.position {
            10 => scores[4],
            position if position % 2 == 1 => scores[position / 2],
            _ => Cp(0),
        });
        review
    }

    fn chosen(scores: [i32; 5], explained: &[usize]) -> Vec<usize> {
        falls(scores.map(Cp)).choose(White, |ply| explained.contains(&ply))
    }

    #[test]
    fn the_headline_has_a_reason_if_one_cost_half_as_much_as_the_dearest() {
        let scores = [-150, -600, -300, -400, 0];
        assert_eq!(chosen(scores, &[]), [2, 6, 4]);
        assert_eq!(chosen(scores, &[4, 0]), [4, 2, 6]);
        assert_eq!(chosen(scores, &[0]), [2, 6, 4]);
    }

    #[test]
    fn an_inaccuracy_needs_a_reason_unless_nothing_else_lost_the_game() {
        assert_eq!(chosen([-70, -90, 0, 0, 0], &[]), [0; 0]);
        assert_eq!(chosen([-70, -90, 0, 0, 0], &[0]), [0]);
        assert_eq!(chosen([-70, -600, 0, 0, 0], &[0]), [2]);
        let mut slow = Review::new(game("", "a3 a6 b3 b6"));
        finish(&mut slow, |search| Cp([-200, -270, -270, -370, -370][search.position]));
        assert_eq!(slow.choose(White, |_| false), [2]);
        assert!(slow.error(2).is_some() && !slow.is_worth_a_stop(2));
    }

    #[test]
    fn a_short_mate_is_a_moment_however_little_was_left_to_lose() {
        let mut review = Review::new(game("", QUIET));
        let curve = [0, -300, 0, -400, 0, -500, 0, -900, -900].map(Cp);
        finish(&mut review, |search| curve.get(search.position).copied().unwrap_or(Mate(-1)));
        assert_eq!(review.choose(White, |_| false), [6, 8, 4]);
    }

    #[test]
    fn a_queen_that_was_lost_without_a_mark_is_a_moment() {
        let lines = [vec![(Cp(-700), "h3 h6")], vec![(Cp(-1_500), "Qxb6")], vec![(Cp(-1_500), "h3")]];
        let review = confirmed("r2qr1k1/5ppp/8/8/3n4/8/5PPP/1Q3BK1 w", "Qb6 Qxb6", &lines);
        assert_eq!((review.mark(0), review.key_moments(White)), (None, vec![0]));
        assert!(review.error(0).is_some() && review.is_worth_a_stop(0));
    }

    #[test]
    fn a_sketch_has_them_too() {
        let mut review = Review::new(game("", "f3 e5 g4 Qh4#"));
        assert_eq!(review.key_moments(White), [0; 0]);
        while let Some(search) = review.next_search().filter(|search| search.stage == Stage::Sketch) {
            let score = if search.position == 3 { Mate(-1) } else { Cp(0) };
            review.take(search, answer(&[(score, other_move(review.game(), search.position))]));
        }
        assert_eq!([White, Black].map(|side| review.key_moments(side)), [vec![2], vec![]]);
        assert_eq!(review.plies_to_check(White), [2]);
    }

    proptest! {
        #![proptest_config(seeded(64))]
        #[test]
        fn the_dearest_mistake_is_among_three_distinct_moments(scores in [-700..0, -700..0, -700..0, -700..0, -700..-200], explained: [bool; 10]) {
            let review = falls(scores.map(Cp));
            let chosen = review.choose(White, |ply| explained[ply]);
            prop_assert!(chosen.len() <= KEY_MOMENTS && distinct(chosen.iter().copied()).count() == chosen.len());
            prop_assert!(chosen.iter().any(|ply| Some(&scores[ply / 2]) == scores.iter().min()));
        }
    }
}
