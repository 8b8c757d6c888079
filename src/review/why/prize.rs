//! What a line wins by a fact. One that is on the board but wins nothing is true, and beside the point.

use shakmaty::{Position, Role};

use super::{
    continuation::Continuation,
    fact::{Fact, Removal},
    reason::Claim,
    strike::Strike,
};
use crate::{
    chess::{capture_gain, material_won, pawn_value},
    motif::PlacedPiece,
};

/// A fact explains a capture that comes this many plies after its strike.
const REACH: usize = 4;

/// A sum of more men than this is not understood in one reading.
const MOST_MEN: usize = 2;

#[derive(Clone, Copy, Debug)]
pub struct Prize {
    /// The move of the line that takes it.
    pub ply: usize,
    /// How many moves have been made when it is paid for.
    pub end: usize,
    /// In pawns.
    pub worth: i32,
}

/// Whether move `next` of the line makes use of the fact that move `ply` brought about.
fn follows(line: &Continuation, ply: usize, next: usize, fact: &Fact) -> bool {
    let (strike, made, answer) = (line.moves[ply], line.moves[next], line.moves.get(ply + 1));
    let taken = line.victim(next).map(|square| line.traced(square, next, ply));
    let takes = |man: &PlacedPiece| taken == Some(man.square);
    let (is_next, is_by_striker) =
        (next == ply + 2, made.from().map(|from| line.traced(from, next, ply)) == strike.from());
    let is_answered = line.victim(ply + 1) == Some(strike.to());
    // The other side had nothing better than to take the striker, and lose by that.
    let is_bought_off = is_next && is_answered && made.to() == strike.to();
    match fact {
        Fact::Promotion { landing } => {
            made.is_promotion() && is_by_striker || line.victim(next) == Some(*landing) && next > ply || is_bought_off
        }
        Fact::Discovered { target, second, .. } => {
            takes(target) || second.as_ref().is_some_and(takes) && (is_by_striker || is_next)
        }
        Fact::PinnedDefender { front, behind, .. } => {
            is_next && takes(behind) && answer.is_some_and(|it| it.from() == Some(front.square))
        }
        _ if fact.victim().is_some() => false,
        Fact::Zwischenzug { victim, .. } => takes(victim),
        Fact::DefenderRemoved { defender, victim, removal } => {
            let has_left = PlacedPiece::at(line.after(next).board(), defender.square) != Some(*defender);
            let is_lured = is_answered && answer.is_some_and(|it| it.from() == Some(defender.square));
            takes(victim)
                && has_left
                && is_lured == (*removal == Removal::Lured)
                && (is_next || *removal == Removal::Chased)
        }
        _ if is_answered => is_bought_off,
        Fact::MateThreat(_) => next > ply && taken.is_some(),
        Fact::Pin { front, behind, .. } => takes(front) || takes(behind),
        Fact::Trapped { victim } => takes(victim),
        _ => fact.targets().iter().any(takes) && (is_by_striker || is_next),
    }
}

impl Prize {
    /// `strike` is move `ply` of the line.
    pub fn of(line: &Continuation, ply: usize, strike: &Strike, fact: &Fact) -> Option<Prize> {
        let gain = |from: usize, to: usize| line.gain_after(to, strike.side()) - line.gain_after(from, strike.side());
        let end = line.exchange_end(ply);
        if let Some(worth @ 1..) = fact.victim().map(|victim| gain(ply, end).min(victim.worth())) {
            return Some(Prize { ply, end, worth });
        }
        // What the strike takes anyway is no thanks to its threat.
        let anyway = if strike.made.is_promotion() { 0 } else { capture_gain(strike.board(), strike.made).max(0) };
        let prize = |next: usize| {
            let (start, end) = (line.exchange_start(next).max(ply), line.exchange_end(next));
            // Stockfish may not bother to take back in a lost game. A reader would.
            let declined =
                if end == next + 1 && end < line.moves.len() { line.recapture(end, line.moves[next].to()) } else { 0 };
            let worth = gain(start, end).min(gain(ply, end)) - declined;
            (worth > 0 && gain(ply, end) > anyway).then_some(Prize { ply: next, end, worth })
        };
        let own_moves = (ply..line.moves.len().min(ply + REACH + 1)).step_by(2);
        let prizes = own_moves.filter(|&next| follows(line, ply, next, fact)).filter_map(prize);
        prizes.rev().max_by_key(|prize| prize.worth)
    }

    /// Where the line is cut: when the answers to it are over, unless they win more, which is another story.
    pub fn shown(self, line: &Continuation) -> usize {
        let (side, quiet) = (line.after(self.ply).turn(), line.quiet_from(self.end));
        if line.gain_after(quiet, side) > line.gain_after(self.end, side) { self.end } else { quiet }
    }

    /// `None` unless the moves shown leave the striker plainly better off.
    pub fn claim(self, line: &Continuation, fact: &Fact) -> Option<Claim> {
        let (side, shown) = (line.after(self.ply).turn(), self.shown(line));
        let (before, after) = (line.after(0).board(), line.after(shown).board());
        let (mut taken, mut given) = (material_won(before, after, side), material_won(before, after, !side));
        let is_minor = |role: &Role| pawn_value(*role) == pawn_value(Role::Knight);
        while let Some((won, paid)) = taken.iter().position(is_minor).zip(given.iter().position(is_minor)) {
            taken.remove(won);
            given.remove(paid);
        }
        let worth = |men: &[Role]| men.iter().copied().map(pawn_value).sum::<i32>();
        let pawns = worth(&taken) - worth(&given);
        let is_plain = taken.len() + given.len() <= MOST_MEN && pawns == line.gain_after(shown, side);
        // The sum has to speak of a man that the words name, or it sets a riddle.
        let is_named = match fact {
            Fact::MateThreat(threats) if threats.targets.is_empty() => pawns > 1 && given.is_empty(),
            Fact::Promotion { .. } => true,
            _ => fact.targets().iter().any(|man| taken.contains(&man.piece.role)),
        };
        (pawns > 0 && is_plain && is_named).then_some(Claim::Material { taken, given, pawns })
    }
}
