//! What one move of a line does by force.

use shakmaty::{Position, Role, Square};

use super::{
    Fact,
    continuation::Continuation,
    threat::{Attack, Refuted, ShortMate, new_attacks},
};
use crate::{
    chess::pawn_value,
    motif::{Motif, PlacedPiece},
};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Blow {
    /// Which move of the line it is.
    pub ply: usize,
    /// Not in an even trade.
    pub takes: Option<PlacedPiece>,
    pub checks: bool,
    /// Where the check drives a king that could still castle.
    pub drives_king_to: Option<Square>,
    pub mate: Option<ShortMate>,
    /// At most two, the greatest first.
    pub attacks: Vec<Attack>,
    /// Why the line does not take the man that moved.
    pub capture: Option<Refuted>,
    /// Why it leaves the attacked piece to be taken.
    pub flight: Option<Refuted>,
}

impl Blow {
    /// `None` for a quiet move. The answers that fail are left to [`Blow::with_refutations`].
    pub(super) fn of(line: &Continuation, ply: usize) -> Option<Blow> {
        let (before, &made, after) = (line.after(ply), line.moves.get(ply)?, line.after(ply + 1));
        let is_taken = line.is_taken(ply);
        let repays =
            ply.checked_sub(1).filter(|&last| line.is_answered(last)).and_then(|last| line.moves[last].capture());
        let is_traded = |man: &PlacedPiece| match repays {
            Some(lost) => man.worth() <= pawn_value(lost),
            None => is_taken && man.worth() == pawn_value(made.role()),
        };
        let takes = line.victim(ply).and_then(|square| line.man(ply, square)).filter(|man| !is_traded(man));
        let stood = || ShortMate::of(before).or_else(|| ShortMate::threatened(line.step_into(ply)?.0));
        let mate = if is_taken { None } else { ShortMate::threatened(after).filter(|_| stood().is_none()) };
        let falls = |target: PlacedPiece| {
            (ply + 2..line.moves.len()).step_by(2).take(3).any(|ply| line.victim(ply) == Some(target.square))
        };
        let mut attacks = new_attacks(before, made);
        attacks.retain(|Attack { attacker, target, .. }| match target.piece.role {
            _ if is_taken && attacker.square == made.to() => false,
            Role::Pawn => mate.is_none() && takes.is_none() && falls(*target),
            _ => !is_taken || falls(*target),
        });
        attacks.truncate(if takes.is_some_and(|man| man.piece.role != Role::Pawn) || mate.is_some() { 1 } else { 2 });
        let is_driven = after.is_check() && after.castles().has_color(after.turn());
        let blow = Blow {
            ply,
            takes,
            checks: after.is_check(),
            drives_king_to: line
                .moves
                .get(ply + 1)
                .filter(|it| is_driven && it.role() == Role::King && !is_taken)
                .map(|it| it.to()),
            mate,
            capture: None,
            flight: None,
            attacks,
        };
        (blow.checks || blow.is_telling()).then_some(blow)
    }

    /// The dearest part to work out, so only a blow that is told gets it.
    pub(super) fn with_refutations(mut self, line: &Continuation) -> Blow {
        let after = line.after(self.ply + 1);
        if !line.is_taken(self.ply) {
            self.capture = Refuted::capture(after, line.moves[self.ply].to());
        }
        if let [Attack { target, gain: 2.., .. }] = self.attacks[..]
            && line.victim(self.ply + 2) == Some(target.square)
            && !self.checks
            && self.mate.is_none()
        {
            let flights: Option<Vec<_>> = Refuted::flights(after, target.square).collect();
            self.flight = flights.and_then(|flights| flights.first().copied());
        }
        self
    }

    /// It is more than a check.
    pub(super) fn is_telling(&self) -> bool {
        self.takes.is_some() || self.drives_king_to.is_some() || self.mate.is_some() || !self.attacks.is_empty()
    }

    /// Only the piece that it wins, at once or with the next move.
    pub(super) fn booty(mut self, line: &Continuation) -> Option<Blow> {
        let is_piece = |man: &PlacedPiece| man.piece.role != Role::Pawn;
        let takes = self.takes.filter(|man| is_piece(man) && !line.is_answered(self.ply));
        self.attacks.retain(|it| {
            takes.is_none() && is_piece(&it.target) && line.victim(self.ply + 2) == Some(it.target.square)
        });
        (takes.is_some() || !self.attacks.is_empty()).then_some(Blow { mate: None, ..self })
    }

    /// What `fact` leaves unsaid of the same move.
    pub(super) fn beside(self, fact: &Fact) -> Option<Blow> {
        let attacks: Vec<_> =
            self.attacks.iter().copied().filter(|it| !fact.squares().contains(&it.target.square)).collect();
        let adds = match fact {
            Fact::Motif(Motif::Discovered { .. }) => self.takes.is_some() || !attacks.is_empty(),
            Fact::Motif(Motif::Pin { .. }) | Fact::MateThreat { .. } => self.takes.is_some(),
            _ => false,
        };
        let capture = self.capture.filter(|_| matches!(fact, Fact::MateThreat { .. }));
        adds.then_some(Blow { mate: None, attacks, capture, flight: None, ..self })
    }
}
