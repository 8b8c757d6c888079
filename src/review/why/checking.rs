//! Putting a suspect to the test of short searches. A search that is not there yet is noted as wanted.

use std::cell::OnceCell;

use shakmaty::{Chess, Move, Position, Rank, Role};

use super::{
    continuation::Continuation,
    fact::Fact,
    prize::Prize,
    reason::{Branch, Claim, Reason},
    strike::Strike,
    suspects::{Evidence, Suspect},
};
use crate::{
    chess::{at_stake, pawn_value},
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

/// A line of no more moves than this, from the strike on, is too short to judge by.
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

    /// Whether each such defence loses the king, or is `pawns` down whenever (`is_sure`), or once, it is counted.
    fn all_lose(&self, kind: ProbeKind, line: &Continuation, ply: usize, pawns: i32, is_sure: bool) -> Option<bool> {
        let (defences, side) = (self.defences(kind, &line.moves[..=ply])?, line.after(ply).turn());
        let loses = |defence: &Continuation| {
            let [early, late] = COUNTED_AT.map(|at| defence.gain_after(defence.quiet_from(ply + at), side));
            defence.mate_by(side).is_some() || pawns <= if is_sure { early.min(late) } else { early.max(late) }
        };
        Some(!defences.is_empty() && defences.iter().all(loses))
    }

    /// Whether a defence that a player would try loses a piece to the fact.
    fn catches(&self, line: &Continuation, reason: &Reason) -> Option<bool> {
        let is_caught = |defence: &Continuation| {
            let strike = Strike::new(defence, reason.ply, reason.strike);
            Prize::of(defence, reason.ply, &strike, &reason.fact).is_some_and(|prize| prize.worth > 1)
        };
        Some(self.defences(ProbeKind::Likely, &line.moves[..=reason.ply])?.iter().any(is_caught))
    }

    fn is_short(&self, branch: Branch) -> bool {
        let given = if branch == Branch::Best { &self.moment.best } else { &self.moment.played };
        given.moves.len() <= branch.first_ply() + SHORT_PLIES
    }

    /// A line that Stockfish broke off before anything could be counted, continued by a search of its own.
    pub fn completed(&self, line: &Continuation, branch: Branch) -> Option<Continuation> {
        let opening = line.moves.get(..=branch.first_ply()).filter(|_| self.is_short(branch) && !line.is_over())?;
        let moves = [opening, &self.lines(ProbeKind::Strongest, opening)?.first()?.moves].concat();
        Some(Continuation::new(&self.moment.game, &Line { moves, score: line.score }))
    }

    /// What is left of it. A sum that is not known to be forced is dropped, and so is a fact that costs nothing.
    pub fn check(&self, line: &Continuation, Suspect { mut reason, evidence, weight }: Suspect) -> Option<Reason> {
        let ply = reason.ply;
        if let Some(Claim::Material { pawns, .. }) = reason.claim {
            let least = pawns - i32::from(pawns >= SLACK_FROM);
            let is_forced = |kind| self.all_lose(kind, line, ply, least, true) == Some(true);
            if is_forced(ProbeKind::Likely) && is_forced(ProbeKind::Strongest) {
                return Some(reason);
            }
            reason.claim = None;
        }
        let costs = |kind| self.all_lose(kind, line, ply, 1, false);
        let costs_all = || Some(costs(ProbeKind::Likely)? && costs(ProbeKind::Strongest)?);
        let is_told = match evidence {
            Evidence::Plain => true,
            Evidence::Slight => false,
            // A line that a short search has completed is less to go by.
            Evidence::OneLine if self.is_short(reason.branch) => costs_all()?,
            Evidence::OneLine => costs(ProbeKind::Likely).unwrap_or(weight >= pawn_value(Role::Knight)),
            Evidence::Unused => self.catches(line, &reason)? && costs_all()?,
        };
        is_told.then_some(reason)
    }

    /// A quiet first reply that would have come after a pass as well, to the same effect, and that the best move
    /// prevents. One that merely defends or develops is no threat, so the move has to be a blunder that ends worse.
    pub fn standing_threat(&self, played: &Continuation, best: &Continuation) -> Option<Reason> {
        let (pair, &reply) = (self.moment.pair(), played.moves.get(1).filter(|_| !best.moves.is_empty())?);
        let works =
            |position: &Chess| position.clone().play(reply).is_ok_and(|after| at_stake(after.board(), reply.to()) == 0);
        let is_quiet = played.mate_by(!pair.mover).is_none() && !reply.is_capture() && !played.after(2).is_check();
        let is_prevented = works(&passed(played.after(0))?)
            && !works(best.after(1))
            && !best.after(1).is_check()
            && !best.moves.contains(&reply);
        // Where nothing is won, a reader sees a threat only in a mate, or a pawn that comes near the last rank.
        let threats = Strike::new(played, 1, reply).threats();
        let is_visible = threats.mate.is_some()
            || reply.role() == Role::Pawn && pair.mover.relative_rank(reply.to().rank()) <= Rank::Third;
        if !(is_quiet
            && is_visible
            && is_prevented
            && !best.moves[0].is_capture()
            && pair.mark() == Some(Mark::Blunder)
            && played.is_worse_for(pair.mover))
        {
            return None;
        }
        let pass = self.lines(ProbeKind::Pass, &[])?.first()?;
        let matters =
            pass.moves.first() == Some(&reply) && Pair { played: pass.score, ..pair }.loss() >= MATTERS * pair.loss();
        matters.then(|| Reason::new(Branch::Played, 1, reply, Fact::Threat(threats), played.quiet_from(4)))
    }
}
