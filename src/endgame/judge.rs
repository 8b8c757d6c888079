//! What a move in an endgame comes to.

use std::slice;

use shakmaty::{Chess, Move, Position, Role};

use super::{Aim, Area, Endgame, perfect};
use crate::{
    chess::{
        Ending, Game, Score, played,
        tablebase::{self, Dtm},
    },
    uci::{Job, Limit, Line, Purpose},
};

/// A draw that has lasted so many of the solver's moves is held.
pub const HOLD_MOVES: usize = 12;
const NODES: u32 = 60_000;
/// From here Stockfish's score counts as a win.
const WINNING_CP: i32 = 150;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Turn {
    /// `next` is a right move after the reply.
    GoesOn { reply: Move, next: Move },
    /// With the reply that ends the game, if one does.
    Done(Option<Move>, Finish),
    /// With the reply that shows it.
    LetGo(Option<Move>, Blunder),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Finish {
    Ended(Ending),
    Promoted,
    /// A queen or a rook is left against a lone king.
    Decided,
    /// The attacker has lost the pawn.
    PawnTaken,
    Held,
}

/// Why the result is gone.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Blunder {
    Ended(Ending),
    /// The reply takes a man.
    Hangs,
    /// Mate is further away than the fifty moves allow.
    TooSlow,
    PawnCaught,
    PawnRuns,
    /// The kings face each other after the reply, and the result would be another if it were not the solver's move.
    Opposition,
    KeySquare,
    /// The tables say so, and there is no plain reason.
    Tables,
    Stockfish,
}

/// The searches that have been answered, in the order that they were asked for.
struct Searches<'a>(slice::Iter<'a, Line>);

impl Searches<'_> {
    fn best(&mut self, game: &Game, among: Vec<Move>) -> Result<&Line, Box<Job>> {
        let job = || Job { purpose: Purpose::Verdict, among, ..Job::analysis(game.clone(), Limit::Nodes(NODES), 1) };
        self.0.next().ok_or_else(|| Box::new(job()))
    }
}

impl Endgame {
    /// `game` ends with the solver's move. An error is a search whose best line must be added to `heard`. `None` if a
    /// line does not fit the game.
    pub fn judge(&self, game: &Game, heard: &[Line]) -> Result<Option<Turn>, Box<Job>> {
        if let Some(ended) = self.ended(game, None) {
            return Ok(Some(ended));
        }
        let mut searches = Searches(heard.iter());
        let (moves, blunder) = match tablebase::probe(game.position()) {
            Some(dtm) => self.by_tables(game, dtm),
            None => self.by_stockfish(game, &mut searches)?,
        };
        let Some((reply, after)) = moves.first().and_then(|&reply| Some((reply, game.after(&[reply]).ok()?))) else {
            return Ok(None);
        };
        let turn = match blunder {
            Some(_) if reply.is_capture() => Some(Turn::LetGo(Some(reply), Blunder::Hangs)),
            _ => self.ended(&after, Some(reply)).or(blunder.map(|blunder| Turn::LetGo(Some(reply), blunder))),
        };
        if let Some(turn) = turn.or_else(|| self.finish(game, reply).map(|finish| Turn::Done(None, finish))) {
            return Ok(Some(turn));
        }
        let next = match (tablebase::probe(after.position()), moves.get(1)) {
            (Some(_), _) => perfect::advice(&after, self.aim),
            (None, Some(&next)) => Some(next),
            (None, None) => searches.best(&after, Vec::new())?.moves.first().copied(),
        };
        Ok(next.map(|next| Turn::GoesOn { reply, next }))
    }

    fn ended(&self, game: &Game, reply: Option<Move>) -> Option<Turn> {
        let verdict = game.verdict()?;
        Some(if verdict.winner.map_or(self.aim == Aim::Draw, |winner| winner == self.solver()) {
            Turn::Done(reply, Finish::Ended(verdict.ending))
        } else {
            Turn::LetGo(reply, Blunder::Ended(verdict.ending))
        })
    }

    /// Whether a move that keeps the result also reaches the aim. Nothing does while the reply takes something.
    fn finish(&self, game: &Game, reply: Move) -> Option<Finish> {
        let board = game.position().board();
        let is_alone = board.by_color(!self.solver()).count() == 1;
        match self.aim {
            Aim::Draw if (board.pawns() | board.queens()).is_empty() => Some(Finish::PawnTaken),
            Aim::Draw => (game.plies().div_ceil(2) >= HOLD_MOVES).then_some(Finish::Held),
            Aim::Win if reply.is_capture() => None,
            Aim::Win if game.moves().last()?.is_promotion() => Some(Finish::Promoted),
            Aim::Win => (is_alone && board.rooks_and_queens().any()).then_some(Finish::Decided),
            Aim::Mate => None,
        }
    }

    /// The reply, and what is wrong if the result is gone. `dtm` is the opponent's.
    fn by_tables(&self, game: &Game, dtm: Dtm) -> (Vec<Move>, Option<Blunder>) {
        let position = game.position();
        let (reply, blunder) = match (self.aim, dtm) {
            (Aim::Draw, Dtm::Draw) => (perfect::most_testing(game), None),
            (_, Dtm::Loss(plies)) => {
                let longest = || tablebase::best_move(position).map(|(best, _)| best);
                // A pawn's move would start the count anew.
                let is_late = position.board().pawns().is_empty() && position.halfmoves() + u32::from(plies) > 100;
                (perfect::drawing_move(game).or_else(longest), is_late.then_some(Blunder::TooSlow))
            }
            _ => {
                let told =
                    perfect::best_moves(position).into_iter().map(|reply| (reply, plain_reason(position, reply)));
                let plainest = told.max_by_key(|(reply, reason)| (reply.is_capture(), reason.is_some()));
                let reason = plainest.and_then(|(_, reason)| reason);
                (plainest.map(|(reply, _)| reply), Some(reason.unwrap_or(Blunder::Tables)))
            }
        };
        (Vec::from_iter(reply), blunder)
    }

    /// Whether Stockfish's score leaves the aim within reach.
    pub fn is_kept_at(&self, score: Score) -> bool {
        score.seen_by(self.solver()) >= Score::Cp(if self.aim == Aim::Draw { 1 - WINNING_CP } else { WINNING_CP })
    }

    /// The line that follows, and what is wrong if the result is gone.
    fn by_stockfish(&self, game: &Game, searches: &mut Searches) -> Result<(Vec<Move>, Option<Blunder>), Box<Job>> {
        let best = searches.best(game, Vec::new())?.clone();
        if !self.is_kept_at(best.score) {
            return Ok((best.moves, Some(Blunder::Stockfish)));
        }
        if let Some(rest) = self.line.strip_prefix(game.moves()).filter(|rest| !rest.is_empty()) {
            return Ok((rest.to_vec(), None));
        }
        // Where every move draws, Stockfish sees no point in trying, and would never push its pawn.
        let position = game.position();
        let is_safe_push = |made: &Move| {
            made.role() == Role::Pawn && played(position, *made).capture_moves().iter().all(|it| it.to() != made.to())
        };
        let pushes: Vec<_> = position.legal_moves().into_iter().filter(is_safe_push).collect();
        if self.aim == Aim::Draw && position.halfmoves() >= perfect::PATIENCE && !pushes.is_empty() {
            let push = searches.best(game, pushes)?;
            if push.score.seen_by(self.solver()) < Score::Cp(WINNING_CP) {
                return Ok((push.moves.clone(), None));
            }
        }
        // The second move of a line is good enough to hold, but too often gets no nearer to a win.
        Ok((best.moves.into_iter().take(if self.aim == Aim::Draw { 2 } else { 1 }).collect(), None))
    }
}

/// What `reply` shows, in a pawn ending where the solver's move to `position` has let the result go.
fn plain_reason(position: &Chess, reply: Move) -> Option<Blunder> {
    let (after, side) = (played(position, reply), position.turn());
    let (board, pawn) = (after.board(), after.board().pawns().single_square()?);
    let (king, solvers_king) = (board.king_of(side)?, board.king_of(!side)?);
    let is_attacking = board.color_at(pawn) == Some(side);
    let was_inside = |area: Area, square| area.contains(position.board(), square);
    let enters = |area: Area| !was_inside(area, reply.from().unwrap_or(king)) && area.contains(board, king);
    let faces =
        king.distance(solvers_king) == 2 && (king.file() == solvers_king.file() || king.rank() == solvers_king.rank());
    let is_drawn = |position: &Chess| tablebase::probe(position) == Some(Dtm::Draw);
    let is_zugzwang = after.clone().swap_turn().is_ok_and(|swapped| is_drawn(&swapped) != is_drawn(&after));
    if is_attacking && reply.role() == Role::Pawn && !was_inside(Area::Square, solvers_king) {
        Some(Blunder::PawnRuns)
    } else if reply.role() != Role::King {
        None
    } else if faces && is_zugzwang {
        Some(Blunder::Opposition)
    } else if is_attacking {
        enters(Area::KeySquares).then_some(Blunder::KeySquare)
    } else {
        enters(Area::Square).then_some(Blunder::PawnCaught)
    }
}
