//! The few good moves that are worth a word.

use shakmaty::{Color, Move, Position, Role};

use super::{DECIDED_CP, Judgement, Mark, Pair, Review, Stage, chance::HOLDS, why::Why, win_chance};
use crate::chess::{Score, capture_gain, pawn_value};

/// The only move: the next best loses this many points of win chance, as a blunder does.
pub const ONLY_MOVE_GAP: f64 = Mark::Blunder.threshold();

/// The finest first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Praise {
    /// It leaves a piece to be taken, and the position holds.
    Sacrifice,
    /// It begins the line in which the opponent's mistake loses material or the king.
    Punished,
    /// The position holds with it, and with no other.
    OnlyMove,
    Mate,
    WonQueen,
}

impl Review {
    pub fn praise(&self, ply: usize) -> Option<Praise> {
        if ply + 1 == self.game().plies() && self.game().position().is_checkmate() {
            return Some(Praise::Mate);
        }
        // A queen that was bait, or that a mate was passed up for, is no prize.
        let is_sound = |judged: Judgement| {
            judged.mark.is_none() && win_chance(judged.pair.played.seen_by(judged.pair.mover)) >= HOLDS
        };
        let won_queen = || self.judgement(ply).is_some_and(is_sound) && self.wins_queen(ply);
        self.fine_choice(ply).or_else(|| won_queen().then_some(Praise::WonQueen))
    }

    /// `side`'s finest move. Of two alike, the one that answered the dearer error.
    pub(super) fn well_done(&self, side: Color) -> Option<(usize, Praise)> {
        let own = (0..self.game().plies()).filter(|&ply| self.mover(ply) == side);
        let answered = |ply: usize| ply.checked_sub(1).map_or(0.0, |error| self.cost(error));
        own.filter_map(|ply| Some((ply, self.praise(ply)?)))
            .min_by(|a, b| a.1.cmp(&b.1).then(answered(b.0).total_cmp(&answered(a.0))))
    }

    /// Only for Stockfish's own choice past the sketch, and never for a recapture or a forced move.
    fn fine_choice(&self, ply: usize) -> Option<Praise> {
        let (game, judged) =
            (self.game(), self.judgement(ply).filter(|it| it.is_first_choice && it.stage > Stage::Sketch)?);
        let (played, mover) = (game.move_into(ply + 1)?, judged.pair.mover);
        let is_recapture = game.move_into(ply).is_some_and(|last| last.is_capture() && last.to() == played.to());
        if is_recapture || game.position_at(ply).legal_moves().len() == 1 {
            return None;
        }
        let holds = |score: Score| win_chance(score.seen_by(mover)) >= HOLDS;
        let is_won_anyway = matches!(judged.pair.best.seen_by(mover), Score::Cp(DECIDED_CP..));
        let second = self.lines(ply, judged.stage).get(1).map(|line| Pair { played: line.score, ..judged.pair });
        if holds(judged.pair.played) && !is_won_anyway && self.is_sacrifice(ply, played) {
            Some(Praise::Sacrifice)
        } else if ply > 0 && self.punishes(ply, played) {
            Some(Praise::Punished)
        } else {
            let is_alone = second.is_some_and(|second| second.loss() >= ONLY_MOVE_GAP && !holds(second.played));
            (is_alone && holds(judged.pair.played)).then_some(Praise::OnlyMove)
        }
    }

    fn is_sacrifice(&self, ply: usize, played: Move) -> bool {
        let after = self.game().position_at(ply + 1);
        let is_gift = |capture: &Move| {
            capture.to() == played.to()
                && capture_gain(after.board(), *capture) - played.capture().map_or(0, pawn_value) > 1
        };
        played.role() != Role::Pawn && after.capture_moves().iter().any(is_gift)
    }

    fn punishes(&self, ply: usize, played: Move) -> bool {
        self.moment(ply - 1).filter(|_| self.mark(ply - 1) >= Some(Mark::Mistake)).is_some_and(|error| {
            Why::of_try(&error).reason().is_some_and(|harm| harm.strike == played && harm.fact.wins())
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{chess::Score::*, review::testing::confirmed};

    const FORK: &str = "6k1/5pp1/7p/8/3n4/7P/5PP1/R5K1 w";

    #[test]
    fn a_fork_that_punishes_is_praised() {
        let lines = [vec![(Cp(300), "Ra8+ Kh7")], vec![(Cp(-490), "Ne2+ Kf1 Nxc1 Ke1")], vec![(Cp(-490), "Kf1")]];
        let review = confirmed(FORK, "Rc1 Ne2+", &lines);
        assert_eq!([0, 1].map(|ply| review.praise(ply)), [None, Some(Praise::Punished)]);
    }

    #[test]
    fn so_is_one_that_punishes_a_move_which_also_missed_a_mate() {
        let lines = [vec![(Mate(1), "Ra8#")], vec![(Cp(-490), "Ne2+ Kf1 Nxc1 Ke1")], vec![(Cp(-490), "Kf1")]];
        let review = confirmed("6k1/5ppp/8/8/3n4/7P/5PP1/R5K1 w", "Rc1 Ne2+", &lines);
        assert_eq!(review.praise(1), Some(Praise::Punished));
    }

    #[test]
    fn a_queen_is_a_prize_unless_it_was_bait() {
        let praise = |after| {
            let lines = [vec![], vec![(after, "h6")], vec![(after, "h3")]];
            confirmed("3q2k1/5ppp/8/8/8/8/5PPP/1Q2R1K1 w", "Qb6 Qxb6", &lines).praise(1)
        };
        assert_eq!([praise(Cp(-500)), praise(Mate(1))], [Some(Praise::WonQueen), None]);
    }

    #[test]
    fn a_recapture_is_not() {
        let lines = [vec![(Cp(300), "Ra8+")], vec![(Cp(-400), "Kxf7 Kf1"), (Cp(500), "h5")], vec![(Cp(-400), "Kf1")]];
        assert_eq!(confirmed("6k1/R4pp1/7p/8/3n4/7P/5PP1/6K1 w", "Rxf7 Kxf7", &lines).praise(1), None);
    }

    #[test]
    fn the_only_move_has_to_hold_where_the_next_best_does_not() {
        let praise = |best, second| {
            confirmed(FORK, "Kf1", &[vec![(Cp(best), "Kf1"), (Cp(second), "Rc1")], vec![(Cp(best), "h5")]]).praise(0)
        };
        assert_eq!(
            [praise(0, -300), praise(0, -100), praise(-300, -900), praise(500, 100)],
            [Some(Praise::OnlyMove), None, None, None]
        );
    }

    #[test]
    fn a_sacrifice_has_to_be_sound() {
        let praise = |cp| {
            confirmed(FORK, "Ra4 h5 Ra6 h4 Rg6", &[vec![], vec![], vec![], vec![], vec![(Cp(cp), "Rg6")]]).praise(4)
        };
        assert_eq!([praise(100), praise(-300), praise(900)], [Some(Praise::Sacrifice), None, None]);
    }
}
