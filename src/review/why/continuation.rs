//! A line played out, and the material that changes hands in it.

use shakmaty::{CastlingSide, Chess, Color, Move, Position, Role, Square};

use super::{
    LineOutcome,
    threat::{Refuted, ShortMate},
};
use crate::{
    chess::{Ending, Game, Score, at_stake, material_balance, material_won, pawn_value},
    motif::PlacedPiece,
    review::{Moment, chance::clamped},
    uci::Line,
};

/// Further on, a line is more the engine's guess than a result of the move.
pub const HORIZON_PLIES: usize = 8;

/// How much is shown of a line in which nothing is won or lost.
const QUIET_PLIES: usize = 5;

/// A shown line does not stop while material changes hands within this many plies.
const AFTERMATH_PLIES: usize = 3;

/// Enough to go twice round a repetition of six plies.
const REPEATED_PLIES: usize = 7;

/// A run of captures on one square that leaves one side better off.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Win {
    /// The move of the line with which that side first takes there.
    pub ply: usize,
    pub attacker: PlacedPiece,
    pub victim: PlacedPiece,
    /// Where the victim stood before the line, which tells the same man in another line.
    pub origin: Square,
    /// In pawns.
    pub net: i32,
}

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

impl Continuation {
    pub fn new(moment: &Moment, line: &Line) -> Continuation {
        let before = moment.game.clone().detached();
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

    pub fn man(&self, plies: usize, square: Square) -> Option<PlacedPiece> {
        PlacedPiece::at(self.after(plies).board(), square)
    }

    /// The line's first move by `side`.
    pub fn first_ply(&self, side: Color) -> usize {
        usize::from(self.after(0).turn() != side)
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

    /// The move that led to the position after `plies`, and where it was played. For 0 it is the
    /// opponent's move before the line.
    pub fn step_into(&self, plies: usize) -> Option<(&Chess, Move)> {
        let last = self.game.move_into(self.offset + plies)?;
        Some((self.game.position_at(self.offset + plies - 1), last))
    }

    /// Whether the next move takes the man that makes move `ply`.
    pub fn is_taken(&self, ply: usize) -> bool {
        self.victim(ply + 1) == Some(self.moves[ply].to())
    }

    /// Whether move `ply` takes, and is taken back.
    pub fn is_answered(&self, ply: usize) -> bool {
        self.moves[ply].is_capture() && self.is_taken(ply)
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

    /// Whether the line's first move, or the answer to it, brings back a position from the game.
    pub fn repeats_the_game(&self) -> bool {
        (1..=self.moves.len().min(2)).any(|plies| self.game.positions()[..self.offset].contains(self.after(plies)))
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
        self.calm_from(QUIET_PLIES)
    }

    fn calm_from(&self, least: usize) -> usize {
        self.calms().find(|&plies| plies >= least).unwrap_or(self.moves.len())
    }

    /// Where material is counted: the first calm from the horizon on, or else the last one before it.
    pub fn end(&self) -> usize {
        self.calms().find(|&plies| plies >= HORIZON_PLIES).or_else(|| self.calms().next_back()).unwrap_or(0)
    }

    fn balance(&self, plies: usize, side: Color) -> i32 {
        material_balance(self.after(plies).board(), side)
    }

    /// In pawns.
    pub fn gain(&self, side: Color) -> i32 {
        self.balance(self.end(), side) - self.balance(0, side)
    }

    pub fn gain_after(&self, plies: usize, side: Color) -> i32 {
        self.balance(plies, side) - self.balance(0, side)
    }

    /// The numbers of moves after which `side` has a piece or half of its gain, with nothing given back and no
    /// piece won right after, and most of it, or a rook's worth, kept for good.
    pub fn gain_points(&self, side: Color) -> Vec<usize> {
        let (whole, gain) = (self.gain(side), |plies| self.gain_after(plies, side));
        let is_settled = |&plies: &usize| {
            let soon = (plies + AFTERMATH_PLIES).min(self.moves.len());
            let mut later = self.calms().filter(|&later| later > plies && later <= self.end());
            // A piece that the score stands behind is won, whatever the winner goes on to sacrifice.
            let is_borne_out = gain(plies) >= pawn_value(Role::Knight)
                && clamped(self.score.seen_by(side)) >= 100 * self.balance(plies, side).max(2);
            let is_kept =
                |later| gain(later) * 3 >= gain(plies) * 2 || gain(later) >= pawn_value(Role::Rook) || is_borne_out;
            (plies..=soon).all(|it| gain(it) >= gain(plies)) && later.all(is_kept)
        };
        let is_given =
            |from: usize, to: usize| (from.max(1)..to).any(|ply| self.after(ply).turn() != side && self.is_gift(ply));
        let is_the_point = |&plies: &usize| {
            let is_piece = gain(plies) >= pawn_value(Role::Knight);
            let reach = plies + AFTERMATH_PLIES + usize::from(!is_piece);
            let mut soon = self
                .calms()
                .filter(|&it| it > plies && it <= reach)
                .filter(is_settled)
                .filter(|&it| !is_given(plies, it));
            (is_piece || gain(plies) > 0 && gain(plies) * 2 >= whole) && soon.all(|it| gain(it) < gain(plies) + 2)
        };
        self.calms().filter(is_settled).filter(is_the_point).collect()
    }

    /// Each run of captures in the first `plies` moves that leaves `side` better off.
    pub fn captures_won(&self, side: Color, plies: usize) -> Vec<Win> {
        let all: Vec<usize> = (0..plies).collect();
        let runs = all.chunk_by(|&a, &b| self.victim(a).is_some() && self.victim(b) == Some(self.moves[a].to()));
        let is_own = |ply: usize| self.after(ply).turn() == side;
        let worth = |&ply: &usize| self.moves[ply].capture().map_or(0, pawn_value) * if is_own(ply) { 1 } else { -1 };
        let won = |run: &[usize]| self.win(*run.iter().find(|&&ply| is_own(ply))?, run.iter().map(worth).sum());
        runs.filter_map(won).filter(|win| win.net > 0).collect()
    }

    /// [`Continuation::captures_won`], but for those that the other side matches elsewhere.
    pub fn wins(&self, side: Color, plies: usize) -> Vec<Win> {
        let mut wins = self.captures_won(side, plies);
        for loss in self.captures_won(!side, plies) {
            if let Some(matched) = wins.iter().position(|win| win.net == loss.net) {
                wins.remove(matched);
            }
        }
        wins
    }

    fn win(&self, ply: usize, net: i32) -> Option<Win> {
        let (attacker, victim) = (self.man(ply, self.moves[ply].from()?)?, self.man(ply, self.victim(ply)?)?);
        Some(Win { ply, attacker, victim, origin: self.traced(victim.square, ply, 0), net })
    }

    /// Whether the man who stands on `origin` before the line is taken in its first few moves, if only in a trade.
    pub fn loses(&self, origin: Square) -> bool {
        (0..self.plies_to_calm())
            .any(|ply| self.victim(ply).is_some_and(|square| self.traced(square, ply, 0) == origin))
    }

    /// Whether this line wins the same man as another does, and about as cheaply.
    pub fn has(&self, win: &Win) -> bool {
        let side = win.attacker.piece.color;
        let is_same = |own: &Win| own.origin == win.origin && own.net + 1 >= win.net;
        // A piece that falls after a greater gain, or for one, is paid for.
        let is_paid_for = |own: &Win, plies| own.victim.piece.role != Role::Pawn && self.gain_after(plies, side) < 0;
        let for_good = self.wins(side, self.end()).into_iter().filter(|own| !is_paid_for(own, self.end()));
        // What is taken at once for nothing is lost, whatever is won later.
        let at_once = self.wins(side, self.calm_from(2)).into_iter().filter(|own| own.ply <= 1);
        !matches!(self.score.seen_by(side), Score::Mate(..0))
            && for_good.chain(at_once).any(|own| is_same(&own) && !is_paid_for(&own, own.ply + 1))
    }

    /// Whether the loser's move `ply` is a sacrifice of its own choosing: it puts a man where it is won, though nothing
    /// was to be taken back and nothing as dear was in danger.
    pub fn is_gift(&self, ply: usize) -> bool {
        let (before, made) = (self.after(ply), self.moves[ply]);
        let board = self.after(ply + 1).board();
        let cost = at_stake(board, made.to()) - made.capture().map_or(0, pawn_value);
        let takes_back = self.victim(ply - 1) == Some(made.to());
        let is_pressed = || {
            (before.us() & !before.board().kings()).into_iter().any(|own| at_stake(before.board(), own) >= cost)
                || ShortMate::threatened(before).is_some()
        };
        cost > 0 && self.is_taken(ply) && !takes_back && !before.is_check() && !is_pressed()
    }

    /// Whether the loser lets the piece be taken, though there was nothing more pressing and it could have gone to safety.
    pub fn is_abandoned(&self, win: &Win) -> bool {
        let Some(ply) = win.ply.checked_sub(1).filter(|&ply| ply > 0 && win.net > 1) else { return false };
        let (before, square) = (self.after(ply), win.victim.square);
        let others = (before.us() & !before.board().kings()).without(square);
        self.man(ply, square) == Some(win.victim)
            && !before.is_check()
            && !self.is_answered(ply - 1)
            && self.moves[ply].capture().is_none_or(|role| role == Role::Pawn)
            && others.into_iter().all(|own| at_stake(before.board(), own) < win.net)
            && Refuted::flights(before, square).any(|refuted| refuted.is_none())
    }

    /// The move, among the first `plies`, that gives `side` a new piece which is not taken at once.
    pub fn promotion(&self, side: Color, plies: usize) -> Option<usize> {
        (self.first_ply(side)..plies).step_by(2).find(|&ply| self.moves[ply].is_promotion() && !self.is_taken(ply))
    }

    /// What the gain after `shown` moves consists of.
    pub fn exchange(&self, gainer: Color, shown: usize) -> LineOutcome {
        if self.promotion(gainer, shown).is_some() {
            return LineOutcome::Promotion;
        }
        let (before, after) = (self.after(0).board(), self.after(shown).board());
        let (mut taken, mut given) = (material_won(before, after, gainer), material_won(before, after, !gainer));
        let is_minor = |role: &Role| pawn_value(*role) == pawn_value(Role::Knight);
        while let Some((won, paid)) = taken.iter().position(is_minor).zip(given.iter().position(is_minor)) {
            taken.remove(won);
            given.remove(paid);
        }
        let is_given_up = (2..shown.saturating_sub(1)).any(|ply| {
            let next = self.moves[ply];
            let takes_less = next.capture().is_some_and(|won| pawn_value(won) < pawn_value(next.role()));
            let is_dearest = self.after(ply).turn() != gainer && taken.first() == Some(&next.role());
            takes_less && is_dearest && self.is_taken(ply)
        });
        let is_slow = (0..shown).rfind(|&ply| self.after(ply).turn() == gainer && self.victim(ply).is_some())
            > Some(self.first_ply(gainer) + 2);
        let is_net = self.moves[..shown].iter().filter(|it| it.is_capture()).count() > taken.len() + given.len();
        LineOutcome::Material { taken, given, is_given_up, is_slow, is_net }
    }
}
