//! What the better move does about the harm in the line played.

use shakmaty::{Position, Role, Square};

use super::{LineOutcome, continuation::Continuation, endings::threatened_mates};
use crate::{
    chess::{Score, at_stake, bearers, pawn_value},
    motif::PlacedPiece,
};

/// The men are where they stand before the move.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Remedy {
    /// The attacked man moves away.
    Saves(PlacedPiece),
    /// The attacked man gets another guard.
    Defends(PlacedPiece),
    /// The man that would have done the harm is taken.
    Takes(PlacedPiece),
    /// It is taken, for a man of the same worth.
    Trades(PlacedPiece),
    /// The best line does not lose the man.
    Keeps(PlacedPiece),
    /// The loss is of no one man.
    AvoidsLoss,
    StopsMate,
    AvoidsMate,
    StopsPromotion,
    AvoidsDraw,
}

impl Remedy {
    /// `lost` is where the man stands that only the line played loses.
    pub(super) fn of(
        best: &Continuation,
        played: &Continuation,
        harm: &LineOutcome,
        lost: Option<Square>,
    ) -> Option<Remedy> {
        let (before, &made) = (best.after(0), best.moves.first()?);
        let opponent = !before.turn();
        match harm {
            LineOutcome::Mate(_) if matches!(best.score.seen_by(opponent), Score::Mate(1..)) => None,
            LineOutcome::Mate(_) if threatened_mates(before).is_empty() => Some(Remedy::AvoidsMate),
            LineOutcome::Mate(_) => Some(Remedy::StopsMate),
            LineOutcome::Draw(_) => best.draw().is_none().then_some(Remedy::AvoidsDraw),
            LineOutcome::Promotion => {
                best.promotion(opponent, best.moves.len()).is_none().then_some(Remedy::StopsPromotion)
            }
            LineOutcome::Material { .. } => {
                let Some(man) = lost.and_then(|lost| best.man(0, lost)) else { return Some(Remedy::AvoidsLoss) };
                let guards = |plies| bearers(best.after(plies).board(), man.square, man.piece.color).count();
                let is_attacked = at_stake(before.board(), man.square) > 0;
                let striker = played.moves.get(1).and_then(|reply| reply.from());
                let takes_striker = made.is_capture() && striker == Some(made.to());
                let is_trade = best.victim(1) == Some(made.to())
                    && made.capture().map(pawn_value) == Some(pawn_value(made.role()));
                Some(match made {
                    _ if takes_striker && is_trade => Remedy::Trades(best.man(0, made.to())?),
                    _ if takes_striker => Remedy::Takes(best.man(0, made.to())?),
                    _ if is_attacked && made.from() == Some(man.square) => Remedy::Saves(man),
                    _ if is_attacked && guards(1) > guards(0) => Remedy::Defends(man),
                    // Which pawn falls in the end is the engine's guess.
                    _ if man.piece.role == Role::Pawn || best.loses(man.square) => Remedy::AvoidsLoss,
                    _ => Remedy::Keeps(man),
                })
            }
        }
    }
}
