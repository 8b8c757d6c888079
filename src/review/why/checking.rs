//! Putting a suspect to the test of short searches. A search that is not there yet is noted as wanted.

use std::cell::OnceCell;

use shakmaty::{Chess, Move, Position};

use super::{
    continuation::Continuation,
    fact::Fact,
    prize::Prize,
    reason::{Branch, Claim, Reason},
    strike::Strike,
    suspects::{Evidence, Suspect},
};
use crate::{
    chess::{Game, Tail, at_stake, pawn_value},
    review::{
        Moment, Pair,
        chance::clamped,
        checks::{Check, Probe, ProbeKind, passed},
    },
    uci::Line,
};

/// A defence that Stockfish rates this near its best is as good.
const AS_GOOD_CP: i32 = 100;

/// A claim of this many pawns or more may be one off.
const SLACK_FROM: i32 = 3;

/// A threat matters if a pass costs this much of the move's fall in win chance, and leaves the mover this far behind.
const MATTERS: f64 = 0.7;
const WORSE_CP: i32 = 100;

pub struct Checker<'a> {
    moment: &'a Moment,
    /// The first that was missed.
    pub wanted: OnceCell<Check>,
}

impl<'a> Checker<'a> {
    pub const fn new(moment: &'a Moment) -> Checker<'a> {
        Checker { moment, wanted: OnceCell::new() }
    }

    /// Empty where there is nothing to search.
    fn lines(&self, kind: ProbeKind, after: &[Move]) -> Option<&'a [Line]> {
        let probe = Probe { kind, after: after.to_vec() };
        self.moment.checks.get(&probe).or_else(|| {
            let Some(game) = probe.game(&self.moment.game) else { return Some(&[]) };
            self.wanted.get_or_init(|| Check { probe, game });
            None
        })
    }

    /// The defences to the strike: those that a player would try, or Stockfish's best.
    fn defences(&self, kind: ProbeKind, opening: &[Move]) -> Option<Vec<Continuation>> {
        let (lines, side) =
            (self.lines(kind, opening)?, self.moment.position().turn() ^ opening.len().is_multiple_of(2));
        let cp = |line: &Line| clamped(line.score.seen_by(side));
        let counts = |line: &&Line| kind == ProbeKind::Likely || cp(line) <= cp(&lines[0]) + AS_GOOD_CP;
        let whole = |line: &Line| Line { moves: [opening, &line.moves].concat(), ..*line };
        Some(lines.iter().filter(counts).map(|line| Continuation::new(&self.moment.game, &whole(line))).collect())
    }

    /// Whether every defence loses `pawns`, or the king.
    fn is_forced(&self, line: &Continuation, ply: usize, pawns: i32) -> Option<bool> {
        let (opening, side) = (&line.moves[..=ply], line.after(ply).turn());
        let loses = |defence: &Continuation| defence.mate_by(side).is_some() || defence.gain(side) >= pawns;
        Some(
            self.defences(ProbeKind::Likely, opening)?.iter().all(loses)
                && self.defences(ProbeKind::Strongest, opening)?.iter().all(loses),
        )
    }

    /// Whether a defence that a player would try loses a piece to the fact.
    fn catches(&self, line: &Continuation, reason: &Reason) -> Option<bool> {
        let is_caught = |defence: &Continuation| {
            let strike = Strike::new(defence, reason.ply, reason.strike);
            Prize::of(defence, reason.ply, &strike, &reason.fact).is_some_and(|prize| prize.worth > 1)
        };
        Some(self.defences(ProbeKind::Likely, &line.moves[..=reason.ply])?.iter().any(is_caught))
    }

    /// What is left of it. A sum that is not known to be forced is dropped, and so is a fact that costs nothing.
    pub fn check(&self, line: &Continuation, Suspect { mut reason, evidence, weight }: Suspect) -> Option<Reason> {
        if let Some(Claim::Material { pawns, .. }) = reason.claim {
            if self.is_forced(line, reason.ply, pawns - i32::from(pawns >= SLACK_FROM)) == Some(true) {
                return Some(reason);
            }
            reason.claim = None;
        }
        let is_told = match evidence {
            Evidence::Plain => true,
            Evidence::OneLine if weight >= SLACK_FROM && reason.fact.is_tactic() => true,
            Evidence::OneLine => self.is_forced(line, reason.ply, 1)?,
            Evidence::Unused => self.catches(line, &reason)? && self.is_forced(line, reason.ply, 1)?,
        };
        is_told.then_some(reason)
    }

    /// The first reply, if it would have come after a pass as well, to the same effect. A move that merely defends
    /// or develops is no threat: it has to win something, or be what the best move prevents.
    pub fn standing_threat(&self, played: &Continuation, best: &Continuation) -> Option<Reason> {
        let (pair, &reply) = (self.moment.pair(), played.moves.get(1).filter(|_| !best.moves.is_empty())?);
        if clamped(pair.played.seen_by(pair.mover)) > -WORSE_CP {
            return None;
        }
        let (passed, pass) =
            (Tail::of(&Game::new(passed(played.after(0))?)), self.lines(ProbeKind::Pass, &[])?.first()?);
        let threat = Continuation::new(&passed, pass);
        let works = |position: &Chess| {
            let taken = reply.capture().map_or(0, pawn_value);
            position.clone().play(reply).is_ok_and(|after| at_stake(after.board(), reply.to()) <= taken)
        };
        let is_prevented = works(threat.after(0))
            && !works(best.after(1))
            && !best.after(1).is_check()
            && !best.moves.contains(&reply);
        let wins = |line: &Continuation| line.mate_by(!pair.mover).is_some() || line.gain(!pair.mover) > 1;
        let is_real = threat.moves.first() == Some(&reply)
            && Pair { played: pass.score, ..pair }.loss() >= MATTERS * pair.loss()
            && (is_prevented || wins(&threat) && wins(played) && !wins(best));
        let fact = || Fact::Threat(Strike::new(played, 1, reply).threats());
        is_real.then(|| Reason {
            branch: Branch::Played,
            ply: 1,
            strike: reply,
            fact: fact(),
            claim: None,
            shown: played.quiet_from(4),
        })
    }
}
