//! A marked move, with all that is needed to explain it and to try again.

use serde::{Deserialize, Serialize};
use shakmaty::{Chess, Move, Position};

use super::{Pair, written::WrittenMoment};
use crate::{
    chess::{Game, Score},
    uci::{Job, Limit, Line},
};

/// A try that loses fewer points of win chance than this is right.
pub const TRY_MARGIN: f64 = 4.0;

const TRY_MILLIS: u32 = 1_000;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(into = "WrittenMoment", try_from = "WrittenMoment")]
pub struct Moment {
    /// Ends where the move was played, and goes back as far as a position could be repeated.
    pub game: Game,
    pub best: Line,
    /// The move played, and then Stockfish's answer to it.
    pub played: Line,
}

/// What a player's try at a better move comes to.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Try {
    Mates,
    Best,
    GoodEnough,
    /// Better than the move from the game, and still too costly.
    Better,
    NoBetter,
    SameAsGame,
}

impl Try {
    pub const fn is_right(self) -> bool {
        matches!(self, Try::Mates | Try::Best | Try::GoodEnough)
    }
}

impl Moment {
    pub(super) fn new(before: &Game, best: Line, played: Line) -> Moment {
        // One ply more, so that the board can show the opponent's last move.
        let from = before.plies().saturating_sub(before.position().halfmoves() as usize + 1);
        let mut game = Game::new(before.position_at(from).clone());
        let replayed = before.moves()[from..].iter().try_for_each(|&played| game.play(played));
        debug_assert!(replayed.is_ok());
        Moment { game, best, played }
    }

    pub fn position(&self) -> &Chess {
        self.game.position()
    }

    pub fn pair(&self) -> Pair {
        Pair { mover: self.position().turn(), best: self.best.score, played: self.played.score }
    }

    /// The verdict on a legal move, or else the search whose score [`Moment::judge_score`] needs.
    pub fn judge(&self, tried: Move) -> Result<Try, Box<Job>> {
        let mut after = self.game.clone();
        if after.play(tried).is_err() {
            return Ok(Try::NoBetter);
        }
        match after.verdict() {
            _ if self.played.moves.first() == Some(&tried) => Ok(Try::SameAsGame),
            Some(verdict) if verdict.winner.is_some() => Ok(Try::Mates),
            _ if self.best.moves.first() == Some(&tried) => Ok(Try::Best),
            Some(_) => Ok(self.judge_score(Score::Cp(0))),
            None => Err(Box::new(Job::analysis(after, Limit::Millis(TRY_MILLIS), 1))),
        }
    }

    pub fn judge_score(&self, score: Score) -> Try {
        let pair = self.pair();
        let tried = score.seen_by(pair.mover);
        // Being mated a little later is no improvement.
        if tried <= pair.played.seen_by(pair.mover) || matches!(tried, Score::Mate(..0)) {
            Try::NoBetter
        } else if (Pair { played: score, ..pair }).loss() < TRY_MARGIN {
            Try::GoodEnough
        } else {
            Try::Better
        }
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;
    use crate::{
        chess::{Score::*, parse_uci},
        review::testing::moment,
        testing::seeded,
    };

    const TWO_ROOKS: &str = "r3r1k1/8/8/8/8/8/5PPP/6K1 b";

    #[test]
    fn some_tries_need_no_search() {
        let moment = moment(TWO_ROOKS, (Mate(-1), "Re1#"), (Cp(-500), "Kf7"));
        let judge = |uci| moment.judge(parse_uci(moment.position(), uci).unwrap());
        assert_eq!(judge("a8a1"), Ok(Try::Mates));
        assert_eq!(judge("g8f7"), Ok(Try::SameAsGame));
        assert_eq!(judge("g8h7").unwrap_err().game.plies(), 1);
    }

    #[test]
    fn a_stalemate_is_judged_as_a_draw() {
        let moment = moment("7k/8/8/6Q1/8/8/8/K7 w", (Mate(7), "Kb2"), (Cp(300), "Ka2"));
        assert_eq!(moment.judge(parse_uci(moment.position(), "g5g6").unwrap()), Ok(Try::NoBetter));
        assert_eq!(moment.judge(moment.best.moves[0]), Ok(Try::Best));
    }

    #[test]
    fn a_searched_try_must_be_near_the_best() {
        let moment = moment(TWO_ROOKS, (Cp(0), "Kh7"), (Cp(200), "Kf7"));
        for (score, verdict) in [(43, Try::GoodEnough), (44, Try::Better), (199, Try::Better), (200, Try::NoBetter)] {
            assert_eq!(moment.judge_score(Cp(score)), verdict, "{score}");
        }
    }

    #[test]
    fn a_slower_loss_to_mate_is_not_right() {
        let moment = moment(TWO_ROOKS, (Cp(900), "Kh7"), (Mate(1), "Kf7"));
        assert_eq!(moment.judge_score(Mate(5)), Try::NoBetter);
        assert_eq!(moment.judge_score(Cp(1_100)), Try::GoodEnough);
    }

    fn any_score() -> impl Strategy<Value = Score> {
        prop_oneof![(-1_500..1_500).prop_map(Cp), (1..9).prop_map(Mate), (-9..0).prop_map(Mate)]
    }

    proptest! {
        #![proptest_config(seeded(500))]
        #[test]
        fn a_try_no_better_than_the_game_is_never_right(best in any_score(), a in any_score(), b in any_score()) {
            // Black moves, so the higher score is the worse one.
            let moment = moment(TWO_ROOKS, (best, "Kh7"), (a.min(b), "Kf7"));
            prop_assert!(!moment.judge_score(a.max(b)).is_right());
        }
    }
}
