//! What the better move does about the harm in the line played.

use shakmaty::{Chess, Move, Position, Role, Square};

use super::{Fact, LineOutcome, Reading, Reason, continuation::Continuation, threat::threatened_mates};
use crate::{
    chess::{Score, at_stake, pawn_value, xray_attackers},
    motif::PlacedPiece,
    review::chance::clamped,
};

/// So far behind, a longer mate may well be there.
const HOPELESS_CP: i32 = 700;

/// The men are where they stand before the move.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Remedy {
    /// The attacked man moves away.
    Saves(PlacedPiece),
    /// The man moves away before it is attacked.
    Withdraws(PlacedPiece),
    /// The man gets another guard.
    Defends(PlacedPiece),
    /// The guard that the move played gave up stays where it is.
    KeepsGuard(PlacedPiece),
    /// The man that would have done the harm is taken.
    Takes(PlacedPiece),
    /// It is taken, for a man of the same worth.
    Trades(PlacedPiece),
    /// The opponent's answer to the move played is now impossible, or loses its man.
    Prevents,
    /// The best line does not lose the man.
    Keeps(PlacedPiece),
    /// The loss is of no one man.
    AvoidsLoss,
    /// The best line loses material too.
    LosesLess,
    HoldsOut,
    StopsMate,
    AvoidsMate,
    StopsPromotion,
    AvoidsDraw,
}

impl Remedy {
    pub(super) fn of(best: &Continuation, played: &Continuation, harm: &Reading) -> Option<Remedy> {
        let (before, &made) = (best.after(0), best.moves.first()?);
        let (opponent, choice) = (!before.turn(), Choice { best, played, made });
        let lost = harm.victim.and_then(|lost| best.man(0, lost));
        match &harm.outcome {
            Some(LineOutcome::Mate(_)) if matches!(best.score.seen_by(opponent), Score::Mate(1..)) => None,
            Some(LineOutcome::Mate(_)) if clamped(best.score.seen_by(opponent)) >= HOPELESS_CP => {
                Some(Remedy::HoldsOut)
            }
            Some(LineOutcome::Mate(_)) if threatened_mates(before).is_empty() => Some(Remedy::AvoidsMate),
            Some(LineOutcome::Mate(_)) => Some(Remedy::StopsMate),
            Some(LineOutcome::Draw(_)) => best.draw().is_none().then_some(Remedy::AvoidsDraw),
            Some(LineOutcome::Promotion) => {
                best.promotion(opponent, best.moves.len()).is_none().then_some(Remedy::StopsPromotion)
            }
            Some(LineOutcome::Material { is_given_up, is_slow, .. }) => {
                let lost = lost.filter(|_| !is_given_up);
                // Which pawn falls in the end is the engine's guess, and so is which piece, in a long line.
                let keeps = lost.filter(|&man| man.piece.role != Role::Pawn && !is_slow && choice.leaves_standing(man));
                let loses_too = best.gain_after(best.plies_to_calm(), opponent) > 0;
                let otherwise = if loses_too { Remedy::LosesLess } else { Remedy::AvoidsLoss };
                Some(choice.remedy(lost, harm).or(keeps.map(Remedy::Keeps)).unwrap_or(otherwise))
            }
            None if harm.reasons.is_empty() => None,
            None => choice.remedy(lost, harm),
        }
    }
}

/// The best move, beside the line played.
#[derive(Clone, Copy)]
struct Choice<'a> {
    best: &'a Continuation,
    played: &'a Continuation,
    made: Move,
}

impl Choice<'_> {
    /// `lost` is the man that only the line played loses.
    fn remedy(self, lost: Option<PlacedPiece>, harm: &Reading) -> Option<Remedy> {
        self.removes()
            .or_else(|| self.rescues())
            .or_else(|| self.protects(lost?))
            .or_else(|| self.keeps_guard(lost?, harm))
            .or_else(|| self.prevents())
    }

    fn leaves_standing(self, man: PlacedPiece) -> bool {
        !self.best.loses(man.square) && [self.made, self.played.moves[0]].iter().all(|it| it.from() != Some(man.square))
    }

    /// It takes the man that answers the move played.
    fn removes(self) -> Option<Remedy> {
        let Choice { best, played, made } = self;
        let striker = played.moves.get(1)?.from()?;
        let man = best.man(0, striker).filter(|_| made.is_capture() && made.to() == striker)?;
        let price = if best.is_taken(0) { pawn_value(made.role()) } else { 0 };
        (price <= man.worth()).then_some(if price == man.worth() { Remedy::Trades(man) } else { Remedy::Takes(man) })
    }

    /// It moves a piece that the move played leaves hanging.
    fn rescues(self) -> Option<Remedy> {
        let man = self.best.man(0, self.made.from()?).filter(|man| !self.best.loses(man.square))?;
        let hangs = |line: &Continuation, plies| {
            line.man(plies, man.square) == Some(man) && at_stake(line.after(plies).board(), man.square) > 1
        };
        (hangs(self.played, 0) && hangs(self.played, 1)).then_some(Remedy::Saves(man))
    }

    fn guards(self, man: PlacedPiece, plies: usize) -> usize {
        xray_attackers(self.best.after(plies).board(), man.square, man.piece.color).count()
    }

    fn protects(self, man: PlacedPiece) -> Option<Remedy> {
        let is_attacked = at_stake(self.best.after(0).board(), man.square) > 0;
        let is_safe = |square: Square| at_stake(self.best.after(1).board(), square) == 0;
        let left_as_it_was = self.played.moves[0].from() != Some(man.square);
        match self.made.from() == Some(man.square) {
            true if self.best.loses(man.square) && self.made.is_capture() => None,
            true if is_attacked => Some(Remedy::Saves(man)),
            true => left_as_it_was.then_some(Remedy::Withdraws(man)),
            false => {
                let is_defended = self.guards(man, 1) > self.guards(man, 0) && is_safe(man.square);
                (is_defended && left_as_it_was && (is_attacked || man.piece.role == Role::Pawn))
                    .then_some(Remedy::Defends(man))
            }
        }
    }

    fn keeps_guard(self, man: PlacedPiece, harm: &Reading) -> Option<Remedy> {
        let stays = |reason: &Reason| matches!(reason.fact, Fact::DefenderMoved { defender, shielded: false, .. } if self.made.from() != Some(defender.square));
        (self.leaves_standing(man) && harm.reasons.iter().any(stays)).then_some(Remedy::KeepsGuard(man))
    }

    /// The answer was there whatever was played, and the best move stops it.
    fn prevents(self) -> Option<Remedy> {
        let &answer = self.played.moves.get(1)?;
        let works = |position: &Chess| {
            let taken = answer.capture().map_or(0, pawn_value);
            position.clone().play(answer).is_ok_and(|after| at_stake(after.board(), answer.to()) <= taken)
        };
        let was_there = self.best.after(0).clone().swap_turn().is_ok_and(|passed| works(&passed));
        let is_only_put_off =
            self.best.after(1).is_check() || self.played.after(1).is_check() || self.best.moves.contains(&answer);
        (was_there && !is_only_put_off && !works(self.best.after(1))).then_some(Remedy::Prevents)
    }
}
