//! Why a move got its mark: what happens in Stockfish's two lines, and the motifs that those lines bear out.
//!
//! A motif that is on the board but that the line never makes use of is true and beside the point, so
//! it is left out.

use shakmaty::{Chess, Color, Move, Position, Role, Square};

use super::Moment;
use crate::{
    chess::{Ending, Game, Score, material_balance, pawn_value},
    motif::{Kind, Motif, motifs_with_pins},
    uci::Line,
};

/// Further on, a line is more the engine's guess than a result of the move.
const MATERIAL_PLIES: usize = 9;

/// How much is shown of a line in which nothing is won or lost.
const QUIET_PLIES: usize = 5;

/// Material is given as the reason only if it is worth this share of the fall in score.
const MATERIAL_SHARE: f64 = 0.25;

/// What a line comes to: against the mover in the line played, and for the mover in the best one.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Outcome {
    /// In this many moves, by Stockfish's score.
    Mate(u32),
    Draw(Ending),
    /// The men that the gaining side takes and gives, dearest first, with even trades left out.
    Material {
        taken: Vec<Role>,
        given: Vec<Role>,
    },
    /// The gaining side gets a new piece.
    Promotion,
}

/// A motif on the board after `plies` moves of a line.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Sighting {
    pub plies: usize,
    pub motif: Motif,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Reading {
    /// The part of the line to show. The outcome and the motifs are claims about these moves alone.
    pub moves: Vec<Move>,
    pub outcome: Option<Outcome>,
    pub motifs: Vec<Sighting>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Why {
    pub played: Reading,
    pub best: Reading,
}

impl Why {
    pub fn of(moment: &Moment) -> Why {
        let mover = moment.position().turn();
        let (played, best) = (Course::new(moment, &moment.played), Course::new(moment, &moment.best));
        let (lost, missed) = (-played.gain(mover), best.gain(mover));
        let is_about_material = match (moment.best.score, moment.played.score) {
            (Score::Cp(best), Score::Cp(played)) => {
                let fall = f64::from(best.clamp(-1_000, 1_000).abs_diff(played.clamp(-1_000, 1_000)));
                lost + missed > 0 && f64::from(lost + missed) * 100.0 >= MATERIAL_SHARE * fall
            }
            _ => false,
        };
        // Beside a much greater sum in the other line, a stray pawn is noise.
        let counts = |own: i32, other: i32| is_about_material && own > 0 && own * 3 > other;
        let threw_a_mate_away = matches!(moment.best.score, Score::Mate(_)) && lost >= 3;
        let mut why = Why {
            played: played.read(!mover, counts(lost, missed) || threw_a_mate_away),
            best: best.read(mover, counts(missed, lost)),
        };
        if why.played.outcome.is_none() {
            why.played.outcome = played.draw().map(Outcome::Draw);
            why.played.moves = if why.played.outcome.is_some() { played.moves.to_vec() } else { why.played.moves };
        }
        if why.played.outcome.is_none() && why.best.outcome.is_none() && best.castling_lost().is_none() {
            why.played.motifs.extend(played.castling_lost());
        }
        why
    }

    /// The motif that the move cost most by: one that it allowed, or else one that it missed.
    pub fn cause(&self) -> Option<Kind> {
        self.played.motifs.last().or(self.best.motifs.last()).map(|sighting| sighting.motif.kind())
    }
}

/// A line played out after the moves that led to it.
struct Course<'a> {
    game: Game,
    /// The plies of `game` that come before the line.
    offset: usize,
    moves: &'a [Move],
    score: Score,
}

impl<'a> Course<'a> {
    fn new(moment: &Moment, line: &'a Line) -> Course<'a> {
        let mut game = moment.game.clone();
        let legal = line.moves.iter().take_while(|&&next| game.play(next).is_ok()).count();
        Course { game, offset: moment.game.plies(), moves: &line.moves[..legal], score: line.score }
    }

    fn after(&self, plies: usize) -> &Chess {
        self.game.position_at(self.offset + plies)
    }

    /// Not in the middle of an exchange, nor one move before a capture that is already prepared.
    fn is_settled(&self, plies: usize) -> bool {
        let position = self.after(plies);
        match self.moves.get(plies) {
            Some(next) => !next.is_capture() && !next.is_promotion() && !position.is_check(),
            None => {
                self.moves.last().is_some_and(|last| position.capture_moves().iter().all(|it| it.to() != last.to()))
            }
        }
    }

    fn gain_after(&self, plies: usize, side: Color) -> i32 {
        material_balance(self.after(plies).board(), side) - material_balance(self.after(0).board(), side)
    }

    fn settled(&self) -> impl DoubleEndedIterator<Item = usize> {
        (1..=self.moves.len()).filter(|&plies| self.is_settled(plies))
    }

    /// Where material is counted: the first calm after the horizon, or else the last one before it.
    fn end(&self) -> usize {
        self.settled().find(|&plies| plies >= MATERIAL_PLIES - 1).or(self.settled().next_back()).unwrap_or(0)
    }

    fn gain(&self, side: Color) -> i32 {
        self.gain_after(self.end(), side)
    }

    fn draw(&self) -> Option<Ending> {
        let verdict = self.game.verdict().filter(|verdict| verdict.winner.is_none() && self.score == Score::Cp(0));
        verdict.map(|verdict| verdict.ending)
    }

    fn read(&self, gainer: Color, material_counts: bool) -> Reading {
        let (plies, outcome) = match self.score.seen_by(gainer) {
            Score::Mate(moves @ 1..) => (self.moves.len(), Some(Outcome::Mate(moves.unsigned_abs()))),
            _ if material_counts => {
                let is_final = |from| {
                    (from..=self.end())
                        .all(|at| !self.is_settled(at) || self.gain_after(at, gainer) == self.gain(gainer))
                };
                let plies = self.settled().find(|&plies| is_final(plies)).unwrap_or(0);
                (plies, Some(self.exchange(plies, gainer)))
            }
            _ => (self.settled().find(|&plies| plies >= QUIET_PLIES).unwrap_or(self.moves.len()), None),
        };
        let motifs = outcome.as_ref().map(|outcome| self.motifs(plies, gainer, outcome)).unwrap_or_default();
        Reading { moves: self.moves[..plies].to_vec(), outcome, motifs }
    }

    fn exchange(&self, plies: usize, gainer: Color) -> Outcome {
        let (mut taken, mut given) = (Vec::new(), Vec::new());
        for role in Role::ALL.into_iter().rev() {
            for (ply, next) in self.moves[..plies].iter().enumerate() {
                let by_gainer = self.after(ply).turn() == gainer;
                if by_gainer && next.is_promotion() && self.victim(ply + 1, plies) != Some(next.to()) {
                    return Outcome::Promotion;
                }
                // A piece that is taken as it promotes was a pawn a move ago.
                let was_pawn = ply > 0 && self.moves[ply - 1].is_promotion() && self.moves[ply - 1].to() == next.to();
                if next.capture().map(|captured| if was_pawn { Role::Pawn } else { captured }) != Some(role) {
                    continue;
                }
                let (own, other) = if by_gainer { (&mut taken, &mut given) } else { (&mut given, &mut taken) };
                let even = other.iter().position(|&it| it == role);
                match even {
                    Some(index) => drop(other.remove(index)),
                    None => own.push(role),
                }
            }
        }
        let is_minor = |role: &Role| pawn_value(*role) == pawn_value(Role::Knight);
        while let Some((a, b)) = taken.iter().position(is_minor).zip(given.iter().position(is_minor)) {
            taken.remove(a);
            given.remove(b);
        }
        Outcome::Material { taken, given }
    }

    /// Where the man stood that move `ply` takes, if that move is among the first `shown`.
    fn victim(&self, ply: usize, shown: usize) -> Option<Square> {
        match *self.moves[..shown].get(ply)? {
            Move::EnPassant { from, to } => Some(Square::from_coords(to.file(), from.rank())),
            next => next.is_capture().then(|| next.to()),
        }
    }

    /// The motifs of the move that led to the position after `plies`, which for 0 is the move before the line.
    fn sightings(&self, plies: usize) -> impl Iterator<Item = Sighting> {
        let found = self
            .game
            .move_into(self.offset + plies)
            .map(|last| motifs_with_pins(self.game.position_at(self.offset + plies - 1), last));
        found.into_iter().flatten().map(move |motif| Sighting { plies, motif })
    }

    fn castling_lost(&self) -> Option<Sighting> {
        self.sightings(1).find(|sighting| sighting.motif.kind() == Kind::CastlingLost)
    }

    /// At most a weakness that is there when the gainer is first to move, and the first blow that lands.
    fn motifs(&self, shown: usize, gainer: Color, outcome: &Outcome) -> Vec<Sighting> {
        let first = usize::from(self.after(0).turn() != gainer);
        let borne_out = |sighting: &Sighting| self.bears_out(sighting, shown, outcome);
        let weakness = self.sightings(first).filter(|it| it.motif.is_against_mover()).find(borne_out);
        let blows = (first + 1..shown).step_by(2).take(3).flat_map(|plies| self.sightings(plies));
        weakness.into_iter().chain(blows.filter(|it| !it.motif.is_against_mover()).find(borne_out)).collect()
    }

    fn bears_out(&self, &Sighting { plies, ref motif }: &Sighting, shown: usize, outcome: &Outcome) -> bool {
        let takes = |ply, square| self.victim(ply, shown) == Some(square);
        let takes_from = |ply: usize, from, square| takes(ply, square) && self.moves[ply].from() == Some(from);
        let in_two_moves =
            |square| takes(plies + 1, square) || (takes(plies + 3, square) && self.stays(square, plies, 3));
        match (motif, outcome) {
            (Motif::BackRank { landing, .. }, _) => {
                self.moves[..shown].get(plies).is_some_and(|next| next.to() == *landing)
                    && self.after(plies + 1).is_check()
            }
            (_, Outcome::Mate(_) | Outcome::Draw(_)) | (Motif::CastlingLost { .. }, _) => false,
            (Motif::Hanging { victim, .. }, _) => {
                takes(plies, victim.square) || (takes(plies + 2, victim.square) && self.stays(victim.square, plies, 2))
            }
            (Motif::Fork { attacker, targets }, _) => {
                targets.iter().any(|target| takes_from(plies + 1, attacker.square, target.square))
            }
            (Motif::Discovered { target, .. }, _) if target.piece.role == Role::King => {
                self.victim(plies + 1, shown).is_some() || self.victim(plies - 1, shown).is_some()
            }
            (Motif::Discovered { attacker, target }, _) => takes_from(plies + 1, attacker.square, target.square),
            (Motif::Pin { front, behind, attacker }, _) => {
                in_two_moves(front.square) || takes_from(plies + 1, attacker.square, behind.square)
            }
            (Motif::Skewer { attacker, front, behind }, _) => {
                [front, behind].iter().any(|man| takes_from(plies + 1, attacker.square, man.square))
            }
        }
    }

    /// Whether the man on `square` after `plies` is left alone for the next `span` plies.
    fn stays(&self, square: Square, plies: usize, span: usize) -> bool {
        self.moves.iter().skip(plies).take(span).all(|next| next.from() != Some(square) && next.to() != square)
    }
}
