//! A line played out, and the material that changes hands in it.

use shakmaty::{Board, Chess, Color, Move, Position, Role, Square};

use super::LineOutcome;
use crate::{
    chess::{Ending, Game, Score, material_balance, pawn_value},
    review::Moment,
    uci::Line,
};

/// Further on, a line is more the engine's guess than a result of the move.
pub const HORIZON_PLIES: usize = 8;

/// How much is shown of a line in which nothing is won or lost.
const QUIET_PLIES: usize = 5;

pub struct Continuation<'a> {
    game: Game,
    /// The plies of `game` that come before the line.
    offset: usize,
    pub moves: &'a [Move],
    pub score: Score,
}

impl<'a> Continuation<'a> {
    pub fn new(moment: &Moment, line: &'a Line) -> Continuation<'a> {
        let mut game = moment.game.clone();
        let legal = line.moves.iter().take_while(|&&next| game.play(next).is_ok()).count();
        Continuation { game, offset: moment.game.plies(), moves: &line.moves[..legal], score: line.score }
    }

    pub fn after(&self, plies: usize) -> &Chess {
        self.game.position_at(self.offset + plies)
    }

    /// The move that led to the position after `plies`, and where it was played. For 0 it is the
    /// opponent's move before the line.
    pub fn step_into(&self, plies: usize) -> Option<(&Chess, Move)> {
        let last = self.game.move_into(self.offset + plies)?;
        Some((self.game.position_at(self.offset + plies - 1), last))
    }

    /// Where the man stood that move `ply` takes.
    pub fn victim(&self, ply: usize) -> Option<Square> {
        match *self.moves.get(ply)? {
            Move::EnPassant { from, to } => Some(Square::from_coords(to.file(), from.rank())),
            next => next.is_capture().then(|| next.to()),
        }
    }

    pub fn draw(&self) -> Option<Ending> {
        let verdict = self.game.verdict().filter(|verdict| verdict.winner.is_none() && self.score == Score::Cp(0));
        verdict.map(|verdict| verdict.ending)
    }

    /// Not in the middle of an exchange, nor in check.
    fn is_calm(&self, plies: usize) -> bool {
        let position = self.after(plies);
        match self.moves.get(plies) {
            Some(next) => !next.is_capture() && !next.is_promotion() && !position.is_check(),
            None => position.capture_moves().iter().all(|back| self.victim(plies - 1) != Some(back.to())),
        }
    }

    fn calms(&self) -> impl DoubleEndedIterator<Item = usize> {
        (1..=self.moves.len()).filter(|&plies| self.is_calm(plies))
    }

    pub fn plies_to_calm(&self) -> usize {
        self.calms().find(|&plies| plies >= QUIET_PLIES).unwrap_or(self.moves.len())
    }

    /// Where material is counted: the first calm from the horizon on, or else the last one before it.
    fn end(&self) -> usize {
        self.calms().find(|&plies| plies >= HORIZON_PLIES).or_else(|| self.calms().next_back()).unwrap_or(0)
    }

    fn balance(&self, plies: usize, side: Color) -> i32 {
        material_balance(self.after(plies).board(), side)
    }

    /// In pawns.
    pub fn gain(&self, side: Color) -> i32 {
        self.balance(self.end(), side) - self.balance(0, side)
    }

    /// The fewest moves after which `side` has half of its gain or more, and keeps it. What falls
    /// later is seldom the point.
    pub fn plies_to_gain(&self, side: Color) -> usize {
        let end = self.end();
        let gain_after = |plies| self.balance(plies, side) - self.balance(0, side);
        let calms = || self.calms().take_while(|&plies| plies <= end);
        let holds =
            |from: usize| calms().filter(|&later| later > from).all(|later| gain_after(later) >= gain_after(from));
        calms().find(|&plies| gain_after(plies) * 2 >= gain_after(end) && holds(plies)).unwrap_or(end)
    }

    /// What the gain consists of.
    pub fn exchange(&self, gainer: Color) -> LineOutcome {
        let shown = self.plies_to_gain(gainer);
        let keeps_a_new_piece = |(ply, next): (usize, &Move)| {
            next.is_promotion() && self.after(ply).turn() == gainer && self.victim(ply + 1) != Some(next.to())
        };
        if self.moves[..shown].iter().enumerate().any(keeps_a_new_piece) {
            return LineOutcome::Promotion;
        }
        let (before, after) = (self.after(0).board(), self.after(shown).board());
        let count = |board: &Board, role: Role, side| board.by_piece(role.of(side)).count() as i32;
        let lost = |role, side| count(before, role, side) - count(after, role, side);
        let surplus = |side: Color| -> Vec<Role> {
            let extra = |role| std::iter::repeat_n(role, (lost(role, !side) - lost(role, side)).max(0) as usize);
            Role::ALL.into_iter().rev().flat_map(extra).collect()
        };
        let (mut taken, mut given) = (surplus(gainer), surplus(!gainer));
        let is_minor = |role: &Role| pawn_value(*role) == pawn_value(Role::Knight);
        while let Some((won, paid)) = taken.iter().position(is_minor).zip(given.iter().position(is_minor)) {
            taken.remove(won);
            given.remove(paid);
        }
        let is_given_up = (2..shown.saturating_sub(1)).any(|ply| {
            let next = self.moves[ply];
            let takes_less = next.capture().is_some_and(|won| pawn_value(won) < pawn_value(next.role()));
            let is_dearest = self.after(ply).turn() != gainer && taken.first() == Some(&next.role());
            takes_less && is_dearest && self.victim(ply + 1) == Some(next.to())
        });
        LineOutcome::Material { taken, given, is_given_up }
    }
}
