//! What a losing line costs, in a form that can be drawn as pieces.

use shakmaty::{Chess, Color, Piece, Position, Role};

use super::Warning;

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
        let gained = |color: Color, role: Role| {
            let count = |position: &Chess| position.board().by_piece(Piece { color, role }).count() as isize;
            count(&end) - count(position)
        };
        let dearest_first = || Role::ALL.into_iter().rev();
        if let Some(role) = dearest_first().find(|&role| gained(!player, role) > 0) {
            return Loss::Promotion(role);
        }
        let lost_by = |side: Color| {
            let net = |role| std::iter::repeat_n(role, (gained(!side, role) - gained(side, role)).max(0) as usize);
            dearest_first().flat_map(net).collect()
        };
        Loss::Material { lost: lost_by(player), won: lost_by(!player) }
    }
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
