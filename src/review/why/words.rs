//! An explanation in words. The app and the lab say the same.

use shakmaty::{Chess, Move, Position, Role};

use super::{
    Why,
    fact::{Fact, Removal, Threats},
    reason::{Branch, Claim, Reason},
};
use crate::{
    chess::{Ending, PieceLetters, Score, capture_gain, played, squares_of, static_exchange, to_san},
    motif::PlacedPiece,
    review::Moment,
    text::{Args, Catalog, Naming, capitalised, role_key},
};

pub struct Explainer<'a> {
    pub catalog: &'a Catalog,
    pub letters: PieceLetters,
    pub naming: Naming,
    pub moment: &'a Moment,
    pub why: &'a Why,
}

impl Explainer<'_> {
    /// What the move's own card says.
    pub fn headline(&self) -> String {
        self.why.reason().map_or_else(|| self.no_reason(), |reason| self.reason(reason))
    }

    pub fn text(&self, branch: Branch) -> String {
        match (self.why.reason_in(branch), self.why.reason(), branch) {
            (Some(reason), ..) => self.reason(reason),
            (None, None, Branch::Played) => self.no_reason(),
            (None, Some(_), Branch::Played) => self.say("why-misses", &[]),
            (None, _, Branch::Best) => self.say("why-better-move", &[("written", &self.better())]),
        }
    }

    /// What a puzzle's solution has come to.
    pub fn outcome(&self) -> String {
        match self.why.reason().and_then(|reason| reason.claim.as_ref()) {
            Some(Claim::Mate(_)) => self.say("solved-mates", &[]),
            Some(Claim::Material { taken, given, .. }) => {
                self.say("solved-takes", &[("prize", &self.prize(taken, given))])
            }
            None => String::new(),
        }
    }

    fn prize(&self, taken: &[Role], given: &[Role]) -> String {
        let [men, paid] = [taken, given].map(|men| self.catalog.men(men));
        if given.is_empty() { men } else { self.catalog.format("why-prize-for", &[("men", &men), ("given", &paid)]) }
    }

    fn say(&self, id: &str, args: &Args) -> String {
        self.catalog.format(id, args).split_inclusive(". ").map(capitalised).collect()
    }

    fn better(&self) -> String {
        self.moment.best.moves.first().map(|&it| to_san(self.moment.position(), it, self.letters)).unwrap_or_default()
    }

    /// A long mate is Stockfish's to see, and is told as such.
    fn no_reason(&self) -> String {
        let mover = self.moment.position().turn();
        let (id, moves) = match [&self.moment.played, &self.moment.best].map(|line| line.score.seen_by(mover)) {
            [Score::Mate(moves @ ..0), _] => ("why-long-mate", moves),
            [_, Score::Mate(moves @ 1..)] => ("why-long-mate-missed", moves),
            _ => ("why-no-reason", 0),
        };
        self.say(id, &[("written", &self.better()), ("moves", &moves.unsigned_abs())])
    }

    fn named(&self, man: &PlacedPiece) -> String {
        self.catalog.man(man.piece.role, man.square)
    }

    fn all_named(&self, men: &[PlacedPiece]) -> String {
        self.catalog.list(men.iter().map(|man| self.named(man)).collect())
    }

    fn position(&self, reason: &Reason) -> Chess {
        let moves = self.why.shown(reason.branch).iter().take(reason.ply);
        moves.fold(self.moment.position().clone(), |position, &next| played(&position, next))
    }

    /// As «gir sjakk og angriper tårnet på a1».
    fn deeds(&self, position: &Chess, strike: Move, Threats { targets, mate }: &Threats) -> String {
        let phrase = |id, men: &[PlacedPiece]| self.catalog.format(id, &[("men", &self.all_named(men))]);
        let (checked, attacked) = targets.split_at(usize::from(played(position, strike).is_check()).min(targets.len()));
        let taken = PlacedPiece::at(position.board(), strike.to()).filter(|_| strike.is_capture());
        // Beside a piece that is taken, a threat is the lesser news.
        let attacked = if taken.is_some_and(|man| man.piece.role != Role::Pawn) { &[] } else { attacked };
        let deeds = [
            taken.map(|man| phrase("why-deed-takes", &[man])),
            checked.first().map(|_| phrase("why-deed-checks", &[])),
            mate.map(|(_, square)| self.catalog.format("why-deed-mates", &[("square", &square)])),
            attacked.first().map(|_| phrase("why-deed-attacks", attacked)),
        ];
        self.catalog.list(deeds.into_iter().flatten().collect())
    }

    pub fn reason(&self, reason: &Reason) -> String {
        let (position, strike) = (&self.position(reason), reason.strike);
        let striker = PlacedPiece::at(position.board(), squares_of(strike).0);
        let (mut claim, mut prize, mut moves) = ("none", String::new(), 0);
        match &reason.claim {
            Some(Claim::Mate(count)) => (claim, moves) = ("mate", *count),
            Some(Claim::Material { taken, given, .. }) => {
                let is_the_victim =
                    given.is_empty() && reason.fact.victim().is_some_and(|it| taken == &[it.piece.role]);
                claim = if is_the_victim { "victim" } else { "material" };
                prize = self.prize(taken, given);
            }
            None => {}
        }
        let mood = match reason.branch {
            // The error itself ends the game.
            Branch::Played if reason.ply == 0 => "does",
            Branch::Played => "can",
            Branch::Best if self.moment.played.moves.is_empty() => "does",
            Branch::Best => "could",
        };
        let last = self.moment.game.last_step().map(|(before, last)| to_san(before, last, self.letters));
        let say = |id: &str, men: &[&PlacedPiece], detail: &str| {
            let [first, second, third] = [0, 1, 2].map(|it| men.get(it).map(|man| self.named(man)).unwrap_or_default());
            let args: &Args = &[
                ("who", &self.naming.who(position.turn())),
                ("name", &self.naming.name(position.turn())),
                ("mood", &mood),
                ("claim", &claim),
                ("prize", &prize),
                ("moves", &moves),
                ("written", &to_san(position, strike, self.letters)),
                ("last", &last.as_deref().unwrap_or_default()),
                ("better", &self.better()),
                ("role", &role_key(men.first().map_or(Role::Pawn, |man| man.piece.role))),
                ("first", &first),
                ("second", &second),
                ("third", &third),
                ("detail", &detail),
            ];
            self.say(id, args)
        };
        let error = self.moment.played.moves.first().filter(|error| error.is_capture());
        let taken = error.and_then(|error| PlacedPiece::at(self.moment.position().board(), error.to()));
        // It was to be won before the move as well.
        let stood = |victim: &PlacedPiece| {
            let (before, from) = (self.moment.position().board(), squares_of(strike).0);
            let is_there = reason.ply == 1 && PlacedPiece::at(before, victim.square) == Some(*victim);
            is_there
                && before.attacks_from(from).contains(victim.square)
                && static_exchange(before, from, victim.square) > 0
        };
        // "The last move threatened it" is a riddle if another man is to take it.
        let has_just_moved = self.moment.game.last_step().is_some_and(|(_, last)| Some(last.to()) == strike.from());
        match &reason.fact {
            Fact::Mate { .. } => say("reason-mate", &[], ""),
            Fact::Draw { ending: Ending::Stalemate, .. } if reason.ply == 0 && reason.branch == Branch::Played => {
                say("reason-stalemate", &[], "")
            }
            Fact::Draw { .. } if reason.shown > reason.ply + 2 => say("reason-perpetual", &[], ""),
            Fact::Draw { ending, .. } => say(
                "reason-draw",
                &[],
                match ending {
                    Ending::Stalemate => "stalemate",
                    Ending::Repetition => "repetition",
                    Ending::FiftyMoves => "fifty",
                    _ => "material",
                },
            ),
            Fact::BackRank { king } => say("reason-back-rank", &[king], ""),
            Fact::ThreatIgnored { victim } if victim.piece.role == Role::King => say("reason-mate-ignored", &[], ""),
            Fact::ThreatIgnored { victim } if has_just_moved => say("reason-threat-ignored", &[victim], ""),
            Fact::ThreatIgnored { victim } => say("reason-left-hanging", &[victim], ""),
            Fact::Hanging { victim, .. } | Fact::Outnumbered { victim, .. } if stood(victim) => {
                say("reason-left-hanging", &[victim], "")
            }
            Fact::Hanging { victim, .. } if reason.ply == 1 && taken.is_some_and(|man| man.square == victim.square) => {
                say("reason-taken-back", &[victim, &taken.unwrap_or(*victim)], "")
            }
            Fact::Zwischenzug { victim, .. } if strike.is_capture() && capture_gain(position.board(), strike) == 0 => {
                say("reason-zwischenzug-trade", &[victim], "")
            }
            Fact::Zwischenzug { victim, threats, .. } => {
                say("reason-zwischenzug", &[victim], &self.deeds(position, strike, threats))
            }
            Fact::Hanging { victim, defended: false } => say("reason-hanging", &[victim], ""),
            Fact::Hanging { victim, .. } => say("reason-hanging-cheaply", &[victim, &striker.unwrap_or(*victim)], ""),
            Fact::DefenderMoved { defender, victim, shielded } => {
                let id = if *shielded { "reason-shield-moved" } else { "reason-defender-moved" };
                let mover = self.catalog.format("why-the-man", &[("role", &role_key(defender.piece.role))]);
                let mover = self.catalog.format("why-moved-from", &[("man", &mover), ("square", &defender.square)]);
                say(id, &[victim], &mover)
            }
            Fact::NotRecaptured { victim } => say("reason-not-recaptured", &[], &victim.square.to_string()),
            Fact::Outnumbered { victim, attackers, defenders } => {
                let odds =
                    self.catalog.format("why-odds", &[("attackers", &attackers.len()), ("defenders", defenders)]);
                say("reason-outnumbered", &[victim], &odds)
            }
            Fact::PinnedDefender { victim, front, behind, .. } => {
                say("reason-pinned-defender", &[victim, front, behind], "")
            }
            Fact::Pin { pinner: None, front, behind } => say("reason-pin", &[front, behind], ""),
            Fact::Pin { front, behind, .. } => say("reason-pinned", &[front, behind], ""),
            Fact::Skewer { front, behind } => say("reason-skewer", &[front, behind], ""),
            Fact::Fork { targets } => say("reason-fork", &[], &self.all_named(targets)),
            Fact::Discovered { attacker, target, second } => match second {
                None if target.piece.role == Role::King => say("reason-discovered-check", &[attacker], ""),
                None => say("reason-discovered", &[attacker, target], ""),
                Some(second) => {
                    let deed = match second.piece.role {
                        Role::King => "checks",
                        _ if second.square == strike.to() => "takes",
                        _ => "attacks",
                    };
                    say("reason-discovered-double", &[attacker, target, second], deed)
                }
            },
            Fact::Trapped { victim } => say("reason-trapped", &[victim], ""),
            Fact::DefenderRemoved { defender, victim, removal } => {
                let removal = match removal {
                    Removal::Taken => "taken",
                    Removal::Chased => "chased",
                    Removal::Lured => "lured",
                };
                say("reason-defender-removed", &[defender, victim], removal)
            }
            Fact::Promotion { .. } if strike.is_promotion() => {
                let is_taken =
                    self.why.shown(reason.branch).get(reason.ply + 1).is_some_and(|it| it.to() == strike.to());
                say(
                    if is_taken { "reason-promotion-taken" } else { "reason-promotion" },
                    &[],
                    &self.catalog.men(&Vec::from_iter(strike.promotion())),
                )
            }
            Fact::Promotion { landing } => say("reason-promotion-next", &[], &landing.to_string()),
            Fact::MateThreat(threats) if threats.targets.is_empty() && reason.claim.is_some() => {
                say("reason-mate-threat", &[], &self.deeds(position, strike, threats))
            }
            Fact::MateThreat(threats) | Fact::Attack(threats) => {
                say("reason-attack", &[], &self.deeds(position, strike, threats))
            }
            Fact::KingExposed { king } => say("reason-king-exposed", &[king], ""),
            Fact::Threat(threats) => match self.deeds(position, strike, threats) {
                deeds if deeds.is_empty() => say("reason-quiet-threat", &[], ""),
                deeds => say("reason-threat", &[], &deeds),
            },
        }
    }
}
