//! Judging a player's try at a better move.

use std::{ops::Range, slice::Iter};

use shakmaty::{Chess, Move, Position};

use super::{Moment, Pair, why::Continuation, win_chance};
use crate::{
    chess::{Score, pawn_value, static_exchange},
    uci::{Job, Limit, Line, Purpose},
};

/// A try that loses this many points of win chance is wrong.
pub const TRY_MARGIN: f64 = 4.0;

/// Nodes for the first look at a try, and for the second look at a doubtful one.
pub const TRY_NODES: [u32; 2] = [300_000, 900_000];

/// A try that seems to lose about this much is set against the best move in searches of one size.
const DOUBTFUL: Range<f64> = 1.0..12.0;

/// What goes later than this is the engine's taste, and not the try's doing.
const SOON_PLIES: usize = 4;

/// In a decided game, a piece that is not won back within this many plies was given away.
const GIFT_PLIES: usize = 6;

/// A piece is no gift if taking it costs this many points of win chance, or allows a mate this quick.
const POISON_POINTS: f64 = 10.0;
const POISON_MOVES: i32 = 3;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Try {
    Mates,
    Best,
    GoodEnough,
    /// Better than the move from the game, and still too costly.
    Better,
    /// It loses material that the best line keeps, whatever the win chance says.
    GivesAway,
    NoBetter,
    SameAsGame,
}

impl Try {
    pub const fn is_right(self) -> bool {
        matches!(self, Try::Mates | Try::Best | Try::GoodEnough)
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Judged {
    pub verdict: Try,
    /// The moment with the try as its move played, so that a wrong one can be explained.
    pub moment: Moment,
}

/// The capture that wins most at once for the side to move, if that is more than a pawn beyond `paid`.
fn gift(position: &Chess, paid: i32) -> Option<(Move, i32)> {
    let gain = |made: Move| Some((made, static_exchange(position.board(), made.from()?, made.to()) - paid));
    position.capture_moves().into_iter().filter_map(gain).filter(|&(_, gain)| gain > 1).max_by_key(|&(_, gain)| gain)
}

impl Moment {
    /// The verdict on a legal move, or else a search that it needs. `answers` are the best lines of the searches
    /// asked for so far. They are limited by nodes, so the verdict is the same each time.
    pub fn judge(&self, tried: Move, answers: &[Line]) -> Result<Judged, Box<Job>> {
        let judged = |verdict, played| Ok(Judged { verdict, moment: Moment { played, ..self.clone() } });
        if self.played.moves.first() == Some(&tried) {
            return judged(Try::SameAsGame, self.played.clone());
        }
        if self.position().clone().play(tried).is_ok_and(|after| after.is_checkmate()) {
            return judged(
                Try::Mates,
                Line { score: Score::Mate(1).seen_by(self.position().turn()), moves: vec![tried] },
            );
        }
        if self.best.moves.first() == Some(&tried) {
            return judged(Try::Best, self.best.clone());
        }
        let mut answers = answers.iter();
        let mut search = |moves: &[Move], nodes| self.line_after(moves, nodes, &mut answers);
        let line = search(&[tried], TRY_NODES[0])?;
        if self.gives_away(&line) {
            return judged(Try::GivesAway, line);
        }
        // Where the game is decided anyway, Stockfish may not bother to take what hangs.
        if let Some(capture) = self.declined_gift(&line) {
            let taken = search(&[tried, capture], TRY_NODES[0])?;
            if self.gives_away(&taken) && !self.is_poisoned(&line, &taken) {
                return judged(Try::GivesAway, taken);
            }
        }
        let (pair, best) =
            (Pair { played: line.score, ..self.pair() }, &self.best.moves[..self.best.moves.len().min(1)]);
        if !self.is_improved(line.score) {
            return judged(Try::NoBetter, line);
        }
        let is_near =
            |best: Line, tried: &Line| Pair { best: best.score, played: tried.score, ..pair }.loss() < TRY_MARGIN;
        let is_right = match pair.loss() {
            loss if DOUBTFUL.contains(&loss) => {
                is_near(search(best, TRY_NODES[0])?, &line)
                    || is_near(search(best, TRY_NODES[1])?, &search(&[tried], TRY_NODES[1])?)
            }
            loss => loss < TRY_MARGIN,
        };
        judged(if is_right { Try::GoodEnough } else { Try::Better }, line)
    }

    fn line_after(&self, moves: &[Move], nodes: u32, answers: &mut Iter<Line>) -> Result<Line, Box<Job>> {
        // The moves are legal, so this fails only at the end of the longest game, which is a draw.
        let Ok(game) = self.game.after(moves) else { return Ok(Line { score: Score::Cp(0), moves: moves.to_vec() }) };
        let (score, rest) = match game.verdict() {
            Some(verdict) => (Score::of_result(verdict.winner), &[][..]),
            None => {
                let job =
                    || Job { purpose: Purpose::Verdict, ..Job::analysis(game.detached(), Limit::Nodes(nodes), 1) };
                answers.next().map(|answer| (answer.score, &answer.moves[..])).ok_or_else(job)?
            }
        };
        Ok(Line { score, moves: [moves, rest].concat() })
    }

    fn gives_away(&self, line: &Line) -> bool {
        let mover = self.position().turn();
        let (score, best_score) = (line.score.seen_by(mover), self.best.score.seen_by(mover));
        // A mate as quick as the best line's is worth any sacrifice. The score counts from after the try.
        if matches!(score, Score::Mate(moves @ 1..) if Score::Mate(moves.saturating_add(1)) >= best_score) {
            return false;
        }
        let (tried, best) = (Continuation::new(&self.game, line), Continuation::new(&self.game, &self.best));
        // What the best line gives up for a mate, it does not lose.
        let kept = if matches!(best_score, Score::Mate(1..)) { 0 } else { best.gain(mover).min(0) };
        let is_short = |plies: usize| tried.gain_after(plies, mover) < kept;
        // In a decided game Stockfish soon hands material back, which is no thanks to the try.
        let is_decided = (Pair { played: line.score, ..self.pair() }).is_decided();
        let hangs_a_piece = tried.victim(1).is_some() && tried.gain_after(tried.exchange_end(1), mover) < kept - 1;
        is_short(tried.quiet_from(SOON_PLIES)) && tried.gain(mover) < kept
            || hangs_a_piece && is_decided && (2..=line.moves.len().min(GIFT_PLIES)).all(is_short)
    }

    fn declined_gift(&self, line: &Line) -> Option<Move> {
        let gift_after = |first: &Move| {
            let game = self.game.after(&[*first]).ok()?;
            gift(game.position(), first.capture().map_or(0, pawn_value)).filter(|_| game.verdict().is_none())
        };
        let (capture, gain) = gift_after(line.moves.first()?)?;
        let is_new = capture.to() == line.moves[0].to()
            || gift_after(self.best.moves.first()?).is_none_or(|(_, old)| old < gain);
        (is_new && line.moves.get(1) != Some(&capture)).then_some(capture)
    }

    fn is_poisoned(&self, declined: &Line, taken: &Line) -> bool {
        let [declined, taken] = [declined, taken].map(|line| line.score.seen_by(self.position().turn()));
        matches!(taken, Score::Mate(1..=POISON_MOVES)) || win_chance(taken) - win_chance(declined) >= POISON_POINTS
    }

    /// Being mated a little later is no improvement.
    fn is_improved(&self, score: Score) -> bool {
        let [tried, played] = [score, self.played.score].map(|score| score.seen_by(self.position().turn()));
        tried > played && !matches!(tried, Score::Mate(..0))
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;
    use crate::{
        chess::{Score::*, parse_uci, to_fen},
        review::testing::moment,
        testing::{game, seeded},
    };

    const TWO_ROOKS: &str = "r3r1k1/8/8/8/8/8/5PPP/6K1 b";

    #[test]
    fn some_tries_need_no_search() {
        let moment = moment(TWO_ROOKS, (Mate(-1), "Re1#"), (Cp(-500), "Kf7"));
        let judge = |uci| moment.judge(parse_uci(moment.position(), uci).unwrap(), &[]).map(|it| it.verdict);
        assert_eq!(judge("a8a1"), Ok(Try::Mates));
        assert_eq!(judge("g8f7"), Ok(Try::SameAsGame));
        assert_eq!(judge("g8h7").unwrap_err().game.plies(), 1);
    }

    #[test]
    fn a_stalemate_is_judged_as_a_draw() {
        let moment = moment("7k/8/8/6Q1/8/8/8/K7 w", (Mate(7), "Kb2"), (Cp(300), "Ka2"));
        assert_eq!(judge(&moment, &[], "Qg6"), Ok(Try::NoBetter));
        assert_eq!(judge(&moment, &[], "Kb2"), Ok(Try::Best));
    }

    /// Each answer is a score and a line from the moment's position. The error is how many plies a search is after.
    fn judge(moment: &Moment, answers: &[(Score, &str)], tried: &str) -> Result<Try, usize> {
        let moves = |sans| game(&to_fen(moment.position()), sans).moves().to_vec();
        let answer = |(&(score, sans), known)| Line { score, moves: moves(sans).split_off(known) };
        let answers: Vec<_> = answers.iter().zip(1..).map(answer).collect();
        moment.judge(moves(tried)[0], &answers).map(|it| it.verdict).map_err(|job| job.game.plies())
    }

    fn far_ahead() -> Moment {
        moment("6k1/5p1p/6p1/8/8/8/2QRRPPP/6K1 w", (Cp(2_000), "Rd7 Kg7 h3"), (Cp(300), "Qxg6+ hxg6"))
    }

    #[test]
    fn a_flat_win_chance_does_not_excuse_a_lost_piece() {
        assert_eq!(judge(&far_ahead(), &[(Cp(1_400), "Re6 fxe6 h3")], "Re6"), Ok(Try::GivesAway));
        assert_eq!(judge(&far_ahead(), &[(Cp(1_400), "h3 Kg7 g3")], "h3"), Ok(Try::GoodEnough));
    }

    #[test]
    fn a_piece_that_stockfish_leaves_hanging_is_searched_as_taken() {
        let declined = (Cp(1_400), "Re6 Kg7 h3");
        assert_eq!(judge(&far_ahead(), &[declined], "Re6"), Err(2));
        assert_eq!(judge(&far_ahead(), &[declined, (Cp(1_500), "Re6 fxe6 h3")], "Re6"), Ok(Try::GivesAway));
        assert_eq!(judge(&far_ahead(), &[declined, (Mate(2), "Re6 fxe6 h3")], "Re6"), Ok(Try::GoodEnough));
    }

    #[test]
    fn a_doubtful_try_is_wrong_only_if_both_looks_say_so() {
        let moment = moment(TWO_ROOKS, (Cp(0), "Kh7"), (Cp(200), "Kf7"));
        let judge = |scores: &[i32]| {
            let answers = scores.iter().zip(["Kg7 h3", "Kh7 h3", "Kh7 h3", "Kg7 h3"]).map(|(&cp, line)| (cp, line));
            let answer = |(cp, sans)| Line { score: Cp(cp), moves: game(TWO_ROOKS, sans).moves()[1..].to_vec() };
            let tried = parse_uci(moment.position(), "g8g7").unwrap();
            moment.judge(tried, &Vec::from_iter(answers.map(answer))).map(|it| it.verdict).map_err(|job| job.limit)
        };
        assert_eq!([5, 199, 200].map(|cp| judge(&[cp])), [Ok(Try::GoodEnough), Ok(Try::Better), Ok(Try::NoBetter)]);
        assert_eq!(judge(&[60, 17]), Ok(Try::GoodEnough));
        assert_eq!(judge(&[60, 16]), Err(Limit::Nodes(TRY_NODES[1])));
        assert_eq!([43, 44].map(|cp| judge(&[60, 0, 0, cp])), [Ok(Try::GoodEnough), Ok(Try::Better)]);
    }

    #[test]
    fn a_slower_loss_to_mate_is_no_improvement() {
        let moment = moment(TWO_ROOKS, (Cp(900), "Kh7"), (Mate(1), "Kf7"));
        assert_eq!([Mate(5), Cp(1_100)].map(|score| moment.is_improved(score)), [false, true]);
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
            prop_assert!(!judge(&moment, &[(a.max(b), "Kg7 h3")], "Kg7").is_ok_and(Try::is_right));
        }
    }
}
