//! An explanation in words. The app and the lab say the same.

mod blows;
mod outcomes;

use shakmaty::{CastlingSide, Color, Move, Position, Role};

use super::{Blow, Branch, Fact, LineOutcome, Reason, Removal, Why};
use crate::{
    chess::{PieceLetters, to_san},
    motif::{Motif, PlacedPiece},
    review::Moment,
    text::{Args, Catalog, addressed, capitalised},
};

/// The most moves that a sentence spells out on the way to its fact.
const SPELLED_PLIES: usize = 3;

pub struct Explainer<'a> {
    pub catalog: &'a Catalog,
    pub letters: PieceLetters,
    /// The side that is «du».
    pub reader: Option<Color>,
    pub moment: &'a Moment,
    pub why: &'a Why,
}

impl Explainer<'_> {
    fn sentence(&self, id: &str, args: &Args) -> String {
        capitalised(&self.catalog.format(id, args))
    }

    fn named(&self, man: &PlacedPiece) -> String {
        self.catalog.man(man.piece.role, man.square)
    }

    fn written(&self, branch: Branch) -> Vec<String> {
        let mut position = self.moment.position().clone();
        let write = |&next: &Move| {
            let written = to_san(&position, next, self.letters);
            position.play_unchecked(next);
            written
        };
        self.why.reading(branch).moves.iter().map(write).collect()
    }

    /// What the move's own card says.
    pub fn headline(&self) -> String {
        self.text(self.why.point())
    }

    /// How the line begins, its weightiest reason, and what it comes to.
    pub fn text(&self, branch: Branch) -> String {
        let reading = self.why.reading(branch);
        let is_mate = matches!(reading.outcome, Some(LineOutcome::Mate(_)));
        let is_attacked =
            |man: &PlacedPiece| reading.blows.iter().flat_map(|blow| &blow.attacks).any(|it| it.target == *man);
        let is_piece = |man: &PlacedPiece| man.piece.role != Role::Pawn;
        let reason = reading.reasons.first().and_then(|reason| match &reason.fact {
            Fact::Mate { .. } | Fact::Draw { .. } => None,
            // That an attacked piece can be taken needs no telling, but that it is left there does.
            Fact::Motif(Motif::Hanging { victim, .. }) if is_attacked(victim) && is_piece(victim) => reading
                .blows
                .iter()
                .all(|blow| blow.flight.is_none())
                .then(|| self.sentence("reason-not-saved", &[("victim", &self.named(victim))])),
            _ => Some(self.reason(branch, reason)),
        });
        let says_it_all = branch == Branch::Played
            && reading.reasons.first().is_some_and(|reason| match &reason.fact {
                Fact::Promotion { .. } => reading.outcome == Some(LineOutcome::Promotion),
                Fact::Motif(Motif::CastlingLost { .. }) => true,
                Fact::ThreatIgnored { victim, .. } => victim.piece.role == Role::King,
                _ => false,
            });
        let mut sentences: Vec<_> = reading.blows.iter().map(|blow| self.blow(branch, blow)).collect();
        let before_it = |blow: &&Blow| is_mate || reading.reasons.first().is_none_or(|reason| blow.ply < reason.plies);
        let place = reading.blows.iter().take_while(before_it).count();
        sentences.splice(place..place, reason);
        if !says_it_all {
            let leads = branch == Branch::Best && (!is_mate || reading.blows.is_empty());
            sentences.insert(if leads { 0 } else { sentences.len() }, self.outcome(branch));
        }
        sentences.extend(self.caveat(branch));
        sentences.join(" ")
    }

    /// Why the best line wins, and what, to one who has found it.
    pub fn solution(&self) -> String {
        let best = &self.why.best;
        let prize = match &best.outcome {
            Some(LineOutcome::Material { taken, given, .. }) => {
                let id = if given.is_empty() { "solved-takes" } else { "solved-takes-for" };
                Some(self.sentence(id, &[("men", &self.catalog.men(taken)), ("given", &self.catalog.men(given))]))
            }
            Some(LineOutcome::Mate(_))
                if !best.reasons.first().is_some_and(|it| matches!(it.fact, Fact::Mate { .. })) =>
            {
                Some(self.sentence("solved-mates", &[]))
            }
            _ => None,
        };
        let reason = best.reasons.first().map(|reason| self.reason(Branch::Best, reason));
        reason.into_iter().chain(prize).collect::<Vec<_>>().join(" ")
    }

    /// The start of a sentence that says where in the line its fact is, after one that has come `told` moves into it.
    fn when(&self, branch: Branch, told: Option<usize>, plies: usize) -> String {
        let (written, first) = (self.written(branch), told.unwrap_or(usize::from(branch == Branch::Played)));
        let (id, moves) = match written.get(first..plies).unwrap_or_default() {
            _ if plies == 0 => (if branch == Branch::Best { "why-here" } else { "why-before" }, &[][..]),
            [] => (if told.is_some() { "why-then" } else { "why-now" }, &[][..]),
            moves if moves.len() <= SPELLED_PLIES => ("why-after", moves),
            moves => ("why-later", &moves[moves.len() - 1..]),
        };
        self.catalog.format(id, &[("written", &self.catalog.list(moves.to_vec()))])
    }

    pub fn reason(&self, branch: Branch, reason: &Reason) -> String {
        let mover = self.moment.position().turn();
        let told = self.why.reading(branch).blows.last().map(|blow| blow.ply + 1).filter(|&told| told <= reason.plies);
        let say = |id: &str, men: &[&PlacedPiece], detail: &str| {
            let [victim, attacker, other] =
                [0, 1, 2].map(|place| men.get(place).map(|man| self.named(man)).unwrap_or_default());
            let last = self.moment.game.last_step().map(|(before, last)| to_san(before, last, self.letters));
            let next = self.written(branch).get(reason.plies).cloned();
            let args: &Args = &[
                ("when", &self.when(branch, told, reason.plies)),
                ("who", &addressed(mover ^ (branch == Branch::Best), self.reader)),
                ("victim", &victim),
                ("attacker", &attacker),
                ("other", &other),
                ("detail", &detail),
                ("last", &last.unwrap_or_default()),
                ("next", &next.unwrap_or_default()),
            ];
            self.sentence(id, args)
        };
        match &reason.fact {
            Fact::Motif(Motif::Hanging { victim, attacker, defended }) => {
                say(if *defended { "reason-hanging-cheaply" } else { "reason-hanging" }, &[victim, attacker], "")
            }
            Fact::Motif(Motif::Fork { attacker, targets }) => {
                // A pawn beside two pieces only blurs it.
                let pieces = targets.iter().filter(|man| man.piece.role != Role::Pawn).count();
                let targets =
                    self.catalog.list(targets.iter().take(pieces.max(2)).map(|man| self.named(man)).collect());
                say("reason-fork", &[attacker, attacker], &targets)
            }
            Fact::Motif(Motif::BackRank { king, attacker, landing }) => {
                say("reason-back-rank", &[king, attacker], &landing.to_string())
            }
            Fact::Motif(Motif::CastlingLost { wing, .. }) => {
                let wing = wing.map_or("both", |wing| if wing == CastlingSide::KingSide { "short" } else { "long" });
                say("reason-castling-lost", &[], wing)
            }
            Fact::Motif(Motif::Discovered { attacker, target }) => say("reason-discovered", &[target, attacker], ""),
            Fact::Motif(Motif::Pin { attacker, front, behind }) => say(
                if behind.piece.role == Role::King { "reason-pin-to-king" } else { "reason-pin" },
                &[front, attacker, behind],
                "",
            ),
            Fact::Motif(Motif::Skewer { attacker, front, behind }) => {
                say("reason-skewer", &[front, attacker, behind], "")
            }
            Fact::Mate { attacker, king } => say("reason-mate", &[king, attacker], ""),
            Fact::Draw { .. } => say("reason-draw", &[], ""),
            Fact::Promotion { pawn, landing } => say("reason-promotion", &[pawn], &landing.to_string()),
            Fact::MateThreat { attacker, landing, moves, king } => {
                let id = if *moves == 1 { "reason-mate-threat" } else { "reason-mate-threat-in-two" };
                say(id, &[king, attacker], &landing.to_string())
            }
            Fact::ThreatIgnored { attacker, landing, victim } => {
                let id = if victim.piece.role == Role::King { "reason-mate-ignored" } else { "reason-threat-ignored" };
                say(id, &[victim, attacker], &landing.to_string())
            }
            Fact::Outnumbered { victim, attackers, defenders } => {
                let odds =
                    self.catalog.format("reason-odds", &[("attackers", &attackers.len()), ("defenders", defenders)]);
                say("reason-outnumbered", &[victim], &odds)
            }
            Fact::DefenderMoved { defender, victim, attacker, shielded } => say(
                if *shielded { "reason-shield-moved" } else { "reason-defender-moved" },
                &[victim, attacker, defender],
                "",
            ),
            Fact::DefenderRemoved { defender, victim, removal } => {
                let removal = match removal {
                    Removal::Taken => "taken",
                    Removal::Chased => "chased",
                    Removal::Lured => "lured",
                };
                say("reason-defender-removed", &[victim, victim, defender], removal)
            }
            Fact::Trapped { victim, attacker } => say("reason-trapped", &[victim, attacker], ""),
        }
    }
}
