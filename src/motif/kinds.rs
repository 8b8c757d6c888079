//! The motifs, each with its definition.

use serde::{Deserialize, Serialize};
use shakmaty::{Board, CastlingSide, Piece, Role, Square};

use crate::chess::pawn_value;

/// A piece or pawn, where it stands after the move.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct PlacedPiece {
    pub piece: Piece,
    pub square: Square,
}

impl PlacedPiece {
    pub fn at(board: &Board, square: Square) -> Option<PlacedPiece> {
        board.piece_at(square).map(|piece| PlacedPiece { piece, square })
    }

    /// In pawns. The king is worth more than anything.
    pub fn worth(self) -> i32 {
        if self.piece.role == Role::King { 100 } else { pawn_value(self.piece.role) }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum MotifKind {
    Hanging,
    Fork,
    BackRank,
    CastlingLost,
    Discovered,
    Pin,
    Skewer,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Motif {
    /// The opponent can legally take the mover's `victim`, and either cannot be taken back or
    /// (`defended`) takes it with something cheaper.
    Hanging { victim: PlacedPiece, attacker: PlacedPiece, defended: bool },
    /// The moved piece attacks two or more men that are undefended or worth more than it. Dearest first.
    Fork { attacker: PlacedPiece, targets: Vec<PlacedPiece> },
    /// The opponent's rook or queen can check from `landing` along the mover's back rank, and the king
    /// has no square to go to.
    BackRank { king: PlacedPiece, attacker: PlacedPiece, landing: Square },
    /// The mover has given up a right to castle: on one `wing`, or (`None`) all that were left.
    CastlingLost { moved: PlacedPiece, from: Square, wing: Option<CastlingSide> },
    /// A piece of the mover's that stood still attacks a man that it did not attack before.
    Discovered { attacker: PlacedPiece, target: PlacedPiece },
    /// The moved piece attacks `front`, which shields a dearer man that is undefended or worth more
    /// than the attacker.
    Pin { attacker: PlacedPiece, front: PlacedPiece, behind: PlacedPiece },
    /// The moved piece attacks `front`, which is undefended or worth more than it, and shields a man of
    /// no greater worth that is undefended or worth more than the attacker.
    Skewer { attacker: PlacedPiece, front: PlacedPiece, behind: PlacedPiece },
}

impl Motif {
    pub const fn kind(&self) -> MotifKind {
        match self {
            Motif::Hanging { .. } => MotifKind::Hanging,
            Motif::Fork { .. } => MotifKind::Fork,
            Motif::BackRank { .. } => MotifKind::BackRank,
            Motif::CastlingLost { .. } => MotifKind::CastlingLost,
            Motif::Discovered { .. } => MotifKind::Discovered,
            Motif::Pin { .. } => MotifKind::Pin,
            Motif::Skewer { .. } => MotifKind::Skewer,
        }
    }

    /// The squares concerned, the mover's own man first.
    pub fn squares(&self) -> Vec<Square> {
        match self {
            Motif::Hanging { victim, attacker, .. } => vec![victim.square, attacker.square],
            Motif::Fork { attacker, targets } => [attacker].into_iter().chain(targets).map(|man| man.square).collect(),
            Motif::BackRank { king, attacker, landing } => vec![king.square, attacker.square, *landing],
            Motif::CastlingLost { moved, from, .. } => vec![moved.square, *from],
            Motif::Discovered { attacker, target } => vec![attacker.square, target.square],
            Motif::Pin { attacker, front, behind } | Motif::Skewer { attacker, front, behind } => {
                vec![attacker.square, front.square, behind.square]
            }
        }
    }

    /// Whether it is a weakness of the mover's, as opposed to an attack on the opponent.
    pub const fn is_against_mover(&self) -> bool {
        matches!(self, Motif::Hanging { .. } | Motif::BackRank { .. } | Motif::CastlingLost { .. })
    }
}
