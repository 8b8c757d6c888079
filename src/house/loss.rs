//! What a losing line costs, in a form that can be drawn as pieces.

use shakmaty::{Chess, Position, Role};

use super::Warning;
use crate::{
    chess::{Game, material_won},
    motif::{Motif, motifs},
};

/// Like men that both sides lose cancel out. Each list has the dearest first.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Loss {
    Mated,
    /// The opponent gets a new piece.
    Promotion(Role),
    Material {
        lost: Vec<Role>,
        won: Vec<Role>,
    },
}

impl Warning {
    /// `position` is the one that the player is to move in.
    pub fn loss(&self, position: &Chess) -> Loss {
        let (player, mut end) = (position.turn(), position.clone());
        self.line.iter().for_each(|&legal| end.play_unchecked(legal));
        if end.is_checkmate() {
            return Loss::Mated;
        }
        let (before, after) = (position.board(), end.board());
        let (had, has) = (before.material_side(!player), after.material_side(!player));
        if let Some(role) = Role::ALL.into_iter().rfind(|&role| has[role] > had[role]) {
            return Loss::Promotion(role);
        }
        Loss::Material { lost: material_won(before, after, !player), won: material_won(before, after, player) }
    }
}

/// The motif that the opponent's reply makes use of, or else one that it creates.
pub fn cause(line: &Game) -> Option<Motif> {
    let &[chosen, reply, ..] = line.moves() else { return None };
    let is_used = |motif: &Motif| match motif {
        Motif::Hanging { victim, attacker, .. } => (Some(attacker.square), victim.square) == (reply.from(), reply.to()),
        Motif::BackRank { attacker, landing, .. } => (Some(attacker.square), *landing) == (reply.from(), reply.to()),
        _ => false,
    };
    let created = || motifs(line.position_at(1), reply).into_iter().find(|motif| !motif.is_against_mover());
    motifs(line.start(), chosen).into_iter().find(is_used).or_else(created)
}

#[cfg(test)]
mod tests {
    use shakmaty::Role::*;

    use super::*;
    use crate::{
        chess::to_fen,
        testing::{game, position},
    };

    #[test]
    fn counts_what_changes_hands() {
        let after = |sans| to_fen(game("", sans).position());
        let material = |lost: &[_], won: &[_]| Loss::Material { lost: lost.to_vec(), won: won.to_vec() };
        for (fen, line, loss) in [
            (after("f3 e5"), "g4 Qh4#", Loss::Mated),
            (after("e4 e5 Nf3 Nc6"), "Nxe5 Nxe5", material(&[Knight], &[Pawn])),
            (after("d4 Nf6 a3 d5"), "e4 dxe4 f3 exf3 Nxf3", material(&[Pawn], &[])),
            ("7k/8/8/8/8/8/p7/2R4K w".into(), "Rc2 a1=Q+", Loss::Promotion(Queen)),
            ("r6k/1P5p/8/8/8/8/8/7K w".into(), "b8=Q+ Rxb8", material(&[Pawn], &[])),
        ] {
            assert_eq!(Warning { line: game(&fen, line).moves().to_vec() }.loss(&position(&fen)), loss, "{line}");
        }
    }
}
