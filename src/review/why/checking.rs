//! Putting a suspect to the test of short searches. A search that is not there yet is noted as wanted.

use std::cell::OnceCell;

use shakmaty::{Chess, Move, Position, Role};

use super::{
    continuation::Continuation,
    fact::{Fact, Threats},
    prize::Prize,
    reason::{Branch, Claim, Reason},
    strike::Strike,
    suspects::{Evidence, Suspect},
};
use crate::{
    chess::{Game, Tail, at_stake, pawn_value},
    review::{
        Mark, Moment, Pair,
        chance::clamped,
        checks::{Check, Probe, ProbeKind, passed},
    },
    uci::Line,
};

/// A defence that Stockfish rates this near its best is as good.
const AS_GOOD_CP: i32 = 100;

/// A claim of this many pawns or more may be one off.
const SLACK_FROM: i32 = 3;

/// A threat matters if a pass costs this much of the move's fall in win chance.
const MATTERS: f64 = 0.7;

/// A line with fewer moves than this after the strike is too short to judge by.
const SHORT_PLIES: usize = 3;

/// A sum has to stand when things are first quiet from these many plies after the strike.
const COUNTED_AT: [usize; 2] = [5, 8];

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

    /// Whether every defence loses the king, or as much as `is_enough` asks.
    fn is_forced(&self, line: &Continuation, ply: usize, is_enough: impl Fn(&Continuation) -> bool) -> Option<bool> {
        let (opening, side) = (&line.moves[..=ply], line.after(ply).turn());
        let all_lose = |kind| {
            let defences = self.defences(kind, opening)?;
            Some(!defences.is_empty() && defences.iter().all(|it| it.mate_by(side).is_some() || is_enough(it)))
        };
        Some(all_lose(ProbeKind::Likely)? && all_lose(ProbeKind::Strongest)?)
    }

    /// Whether a defence that a player would try loses a piece to the fact.
    fn catches(&self, line: &Continuation, reason: &Reason) -> Option<bool> {
        let is_caught = |defence: &Continuation| {
            let strike = Strike::new(defence, reason.ply, reason.strike);
            Prize::of(defence, reason.ply, &strike, &reason.fact).is_some_and(|prize| prize.worth > 1)
        };
        Some(self.defences(ProbeKind::Likely, &line.moves[..=reason.ply])?.iter().any(is_caught))
    }

    /// The likeliest answer of the `obvious` kind, with the forcing move that refutes it.
    fn refuted(&self, line: &Continuation, reason: &Reason, obvious: impl Fn(Move) -> bool) -> Option<(Move, Move)> {
        let ply = reason.ply + 1;
        let refuted = |defence: &Continuation| {
            let (&tried, &answer) = (defence.moves.get(ply)?, defence.moves.get(ply + 1)?);
            let is_forcing = || {
                answer.is_capture()
                    || defence.after(ply + 2).is_check()
                    || Strike::new(defence, ply + 1, answer).threats().targets.len() > 1
            };
            (obvious(tried) && answer.to() != tried.to() && is_forcing()).then_some((tried, answer))
        };
        self.defences(ProbeKind::Likely, &line.moves[..ply])?.iter().find_map(refuted)
    }

    /// A line that Stockfish broke off before anything could be counted, continued by a search of its own.
    pub fn completed(&self, line: &Continuation, branch: Branch) -> Option<Continuation> {
        let opening = line
            .moves
            .get(..=branch.first_ply())
            .filter(|it| line.moves.len() < it.len() + SHORT_PLIES && !line.is_over())?;
        let moves = [opening, &self.lines(ProbeKind::Strongest, opening)?.first()?.moves].concat();
        Some(Continuation::new(&self.moment.game, &Line { moves, score: line.score }))
    }

    /// What is left of it. A sum that is not known to be forced is dropped, and so is a fact that costs nothing.
    pub fn check(&self, line: &Continuation, Suspect { mut reason, evidence, weight }: Suspect) -> Option<Reason> {
        // These leave a reader asking "why not just …?", and are told only with the answer.
        let square = reason.strike.to();
        match &reason.fact {
            Fact::Sacrifice { .. } => reason.refuted = Some(self.refuted(line, &reason, |it| it.to() == square)?),
            Fact::Attack(Threats { targets, .. }) if targets.len() == 1 && !reason.strike.is_capture() => {
                reason.refuted = Some(self.refuted(line, &reason, |it| it.from() == Some(targets[0].square))?);
            }
            _ => {}
        }
        let (ply, side) = (reason.ply, line.after(reason.ply).turn());
        if let Some(Claim::Material { pawns, .. }) = reason.claim {
            let least = pawns - i32::from(pawns >= SLACK_FROM);
            let keeps = |defence: &Continuation| {
                COUNTED_AT.iter().all(|at| defence.gain_after(defence.quiet_from(ply + at), side) >= least)
            };
            if self.is_forced(line, ply, keeps) == Some(true) {
                return Some(reason);
            }
            reason.claim = None;
        }
        let costs_something = || self.is_forced(line, ply, |defence| defence.gain(side) > 0);
        let hits_a_piece = reason.fact.targets().iter().any(|man| !matches!(man.piece.role, Role::Pawn | Role::King));
        let is_told = match evidence {
            Evidence::Plain => true,
            Evidence::OneLine if weight > 1 && reason.fact.is_tactic() => true,
            // A combination for one pawn is the point only if it is sure to win it.
            Evidence::OneLine if weight < 2 && !(hits_a_piece && reason.fact.is_tactic()) => false,
            Evidence::OneLine => costs_something()?,
            Evidence::Unused => self.catches(line, &reason)? && costs_something()?,
        };
        is_told.then_some(reason)
    }

    /// The first reply, if it would have come after a pass as well, to the same effect. A move that merely defends
    /// or develops is no threat: it has to win something, or be what the best move prevents.
    pub fn standing_threat(&self, played: &Continuation, best: &Continuation) -> Option<Reason> {
        let (pair, &reply) = (self.moment.pair(), played.moves.get(1).filter(|_| !best.moves.is_empty())?);
        // A trade threatens nothing.
        if !played.is_worse_for(pair.mover) || played.victim(2) == Some(reply.to()) {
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
            && (is_prevented && pair.mark() == Some(Mark::Blunder) || wins(&threat) && wins(played) && !wins(best));
        let fact = || Fact::Threat(Strike::new(played, 1, reply).threats());
        is_real.then(|| Reason::new(Branch::Played, 1, reply, fact(), played.quiet_from(4)))
    }
}
