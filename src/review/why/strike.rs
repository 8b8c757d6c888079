//! The move that punishes an error, or that was there to be played, as the detectors see it.

use shakmaty::{Bitboard, Board, Chess, Color, Move, Position, Role, Square};

use super::{
    continuation::{Continuation, taken_on},
    fact::Threats,
};
use crate::{
    chess::{at_stake, mates, played, squares_of, static_exchange},
    motif::PlacedPiece,
    review::checks::passed,
};

pub struct Strike<'a> {
    pub before: &'a Chess,
    pub made: Move,
    pub after: Chess,
    /// The other side's move before it, and where that was played.
    pub last: Option<(&'a Chess, Move)>,
    /// `last` is the error that is being explained.
    pub punishes: bool,
    /// The position before the striker's own last move.
    pub earlier: Option<&'a Chess>,
}

impl<'a> Strike<'a> {
    /// `made` is legal after `ply` moves of the line.
    pub fn new(line: &'a Continuation, ply: usize, made: Move) -> Strike<'a> {
        let before = line.after(ply);
        let earlier = ply.checked_sub(1).and_then(|ply| line.step_into(ply)).map(|(position, _)| position);
        Strike { before, made, after: played(before, made), last: line.step_into(ply), punishes: ply == 1, earlier }
    }

    pub fn side(&self) -> Color {
        self.before.turn()
    }

    pub fn board(&self) -> &Board {
        self.before.board()
    }

    pub fn error(&self) -> Option<(&'a Chess, Move)> {
        self.last.filter(|_| self.punishes)
    }

    pub fn from(&self) -> Square {
        squares_of(self.made).0
    }

    /// The moved man, where it lands.
    pub fn striker(&self) -> Option<PlacedPiece> {
        PlacedPiece::at(self.after.board(), self.made.to())
    }

    pub fn victim(&self) -> Option<PlacedPiece> {
        PlacedPiece::at(self.board(), taken_on(self.made)?)
    }

    pub fn king(&self) -> Option<PlacedPiece> {
        PlacedPiece::at(self.board(), self.board().king_of(!self.side())?)
    }

    /// The men that could take back, pinned or not.
    pub fn defenders(&self) -> Bitboard {
        self.after.board().attacks_to(self.made.to(), !self.side(), self.after.board().occupied())
    }

    /// Whether the same capture wins something on another board.
    pub fn wins_on(&self, board: &Board) -> bool {
        let (from, to) = (self.from(), self.made.to());
        [from, to].iter().all(|&square| board.piece_at(square) == self.board().piece_at(square))
            && board.attacks_from(from).contains(to)
            && static_exchange(board, from, to) > 0
    }

    /// What was not threatened before it.
    pub fn threats(&self) -> Threats {
        let (board, next) = (self.after.board(), passed(&self.after));
        let can_be_taken =
            |square| next.as_ref().is_none_or(|it| it.capture_moves().iter().any(|it| it.to() == square));
        let mate = next.as_ref().and_then(|next| mates(next).next()).map(squares_of);
        let is_new = |&square: &Square| {
            at_stake(self.board(), square) == 0 && at_stake(board, square) > 0 && can_be_taken(square)
        };
        let mut squares: Vec<Square> = (self.after.us() & !board.kings()).into_iter().filter(is_new).collect();
        squares.sort_by_key(|&square| -at_stake(board, square));
        let men = squares.into_iter().filter_map(|square| PlacedPiece::at(board, square));
        let mut targets: Vec<_> = self.king().filter(|_| self.after.is_check()).into_iter().chain(men).collect();
        // A pawn beside a mate or two pieces only blurs it.
        let pieces = targets.iter().filter(|man| man.piece.role != Role::Pawn).count();
        targets.retain(|man| man.piece.role != Role::Pawn || pieces < 2 && mate.is_none());
        targets.truncate(2);
        Threats { targets, mate }
    }
}
