//! A line played out, and the material that changes hands in it.

use shakmaty::{CastlingSide, Chess, Color, Move, Position, Square};

use crate::{
    chess::{Ending, Game, Score, Tail, capture_gain, material_balance},
    uci::Line,
};

/// Further on, a line is more the engine's guess than a result of the move.
const HORIZON_PLIES: usize = 8;

/// Enough to go twice round a repetition of six plies.
const REPEATED_PLIES: usize = 7;

pub struct Continuation {
    game: Game,
    /// The plies of `game` that come before the line.
    offset: usize,
    pub moves: Vec<Move>,
    pub score: Score,
}

/// Stockfish scores a draw as soon as a position comes, or can come, a second time, and ends its line there. This
/// goes on round until the rules end the game.
fn repeated_to_a_draw(mut game: Game) -> Option<Game> {
    for _ in 0..=REPEATED_PLIES {
        if game.verdict().is_some() {
            return Some(game);
        }
        let last_seen = |&next: &Move| {
            let after = game.position().clone().play(next).ok()?;
            Some((game.positions().iter().rposition(|seen| *seen == after)?, next))
        };
        let (_, next) = game.position().legal_moves().iter().filter_map(last_seen).min_by_key(|&(ply, _)| ply)?;
        game.play(next).ok()?;
    }
    None
}

/// Where the man stands that `made` takes.
pub fn taken_on(made: Move) -> Option<Square> {
    match made {
        Move::EnPassant { from, to } => Some(Square::from_coords(to.file(), from.rank())),
        _ => made.is_capture().then(|| made.to()),
    }
}

impl Continuation {
    pub fn new(from: &Tail, line: &Line) -> Continuation {
        let before = from.clone().detached();
        // Nothing is told of a line that cannot be played to its end.
        let (offset, mut game) = (before.plies(), before.after(&line.moves).unwrap_or(before));
        if line.score == Score::Cp(0) {
            game = repeated_to_a_draw(game.clone()).unwrap_or(game);
        }
        Continuation { moves: game.moves()[offset..].to_vec(), game, offset, score: line.score }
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
        taken_on(*self.moves.get(ply)?)
    }

    /// Where the man on `square` after `plies` stood after `earlier` plies.
    pub fn traced(&self, square: Square, plies: usize, earlier: usize) -> Square {
        let side = self.after(plies).board().color_at(square);
        let own = (earlier..plies).rev().filter(|&ply| Some(self.after(ply).turn()) == side);
        own.fold(square, |square, ply| match self.moves[ply] {
            Move::Castle { king, rook } => {
                let (wing, side) = (CastlingSide::from_king_side(king < rook), self.after(ply).turn());
                let moved = [(wing.king_to(side), king), (wing.rook_to(side), rook)];
                moved.into_iter().find(|(to, _)| *to == square).map_or(square, |(_, from)| from)
            }
            made => made.from().filter(|_| made.to() == square).unwrap_or(square),
        })
    }

    /// The move that takes the man who stands on `square` after `plies`.
    pub fn fall_of(&self, square: Square, plies: usize) -> Option<usize> {
        (plies..self.moves.len()).find(|&ply| self.victim(ply).is_some_and(|on| self.traced(on, ply, plies) == square))
    }

    /// How many moves have been made when the captures on the square of move `ply` are over.
    pub fn exchange_end(&self, ply: usize) -> usize {
        let square = self.moves.get(ply).map(|made| made.to());
        (ply + 1..self.moves.len()).find(|&next| self.victim(next) != square).unwrap_or(self.moves.len())
    }

    /// The move with which those captures begin.
    pub fn exchange_start(&self, ply: usize) -> usize {
        (0..ply)
            .rev()
            .take_while(|&earlier| self.victim(earlier) == self.victim(ply))
            .last()
            .filter(|_| self.victim(ply).is_some())
            .unwrap_or(ply)
    }

    /// Not in the middle of an exchange, nor in check.
    fn is_quiet(&self, plies: usize) -> bool {
        let position = self.after(plies);
        match self.moves.get(plies) {
            Some(next) => !next.is_capture() && !next.is_promotion() && !position.is_check(),
            None => {
                let last = plies.checked_sub(1).and_then(|ply| self.victim(ply));
                position.capture_moves().iter().all(|back| last != Some(back.to()))
            }
        }
    }

    /// The first quiet position from `plies` on, or else the line's end.
    pub fn quiet_from(&self, plies: usize) -> usize {
        (plies..self.moves.len()).find(|&plies| self.is_quiet(plies)).unwrap_or(self.moves.len())
    }

    /// The most that the side to move after `plies` wins by taking on `square`, whatever the line does.
    pub fn recapture(&self, plies: usize, square: Square) -> i32 {
        let position = self.after(plies);
        let captures = position.capture_moves().into_iter().filter(|capture| capture.to() == square);
        captures.map(|capture| capture_gain(position.board(), capture)).fold(0, i32::max)
    }

    /// Whether the line is level, and has nothing but checks from move `ply` on.
    pub fn only_checks(&self, ply: usize) -> bool {
        let mut own_moves = (ply..self.moves.len()).step_by(2);
        self.score == Score::Cp(0) && self.moves.len() > ply + 4 && own_moves.all(|ply| self.after(ply + 1).is_check())
    }

    /// What `side` has won after `plies`, in pawns. A line that breaks off in an exchange is counted to its end.
    pub fn gain_after(&self, plies: usize, side: Color) -> i32 {
        let (end, last) = (self.after(plies), plies.checked_sub(1).filter(|_| plies == self.moves.len()));
        let due = last.and_then(|ply| self.victim(ply)).map_or(0, |square| self.recapture(plies, square));
        material_balance(end.board(), side) - material_balance(self.after(0).board(), side)
            + if end.turn() == side { due } else { -due }
    }

    /// What `side` has won when the dust has settled.
    pub fn gain(&self, side: Color) -> i32 {
        self.gain_after(self.quiet_from(HORIZON_PLIES), side)
    }

    /// In how many moves `side` mates, by Stockfish's score.
    pub fn mate_by(&self, side: Color) -> Option<u32> {
        if let Score::Mate(moves @ 1..) = self.score.seen_by(side) { Some(moves.unsigned_abs()) } else { None }
    }

    /// By a pawn or more, as Stockfish sees it.
    pub fn is_worse_for(&self, side: Color) -> bool {
        self.score.seen_by(side) <= Score::Cp(-100)
    }

    pub fn is_over(&self) -> bool {
        self.game.verdict().is_some()
    }

    pub fn draw(&self) -> Option<Ending> {
        let verdict = self.game.verdict().filter(|verdict| verdict.winner.is_none() && self.score == Score::Cp(0));
        verdict.map(|verdict| verdict.ending)
    }
}
