//! Motifs in words and on the board. The sentences name no player, so they fit either side's move.

use shakmaty::CastlingSide;

use crate::{
    motif::{Motif, MotifKind, PlacedPiece},
    text::capitalised,
    ui::{board::Shape, widgets::Tone, words::catalog},
};

pub fn motif_name(kind: MotifKind) -> String {
    t!(match kind {
        MotifKind::Hanging => "motif-name-hanging",
        MotifKind::Fork => "motif-name-fork",
        MotifKind::BackRank => "motif-name-back-rank",
        MotifKind::CastlingLost => "motif-name-castling-lost",
        MotifKind::Discovered => "motif-name-discovered",
        MotifKind::Pin => "motif-name-pin",
        MotifKind::Skewer => "motif-name-skewer",
    })
}

fn named(man: &PlacedPiece) -> String {
    catalog().man(man.piece.role, man.square)
}

pub fn motif_sentence(motif: &Motif) -> String {
    let (id, men, detail) = match motif {
        Motif::Hanging { victim, attacker, defended } => {
            (if *defended { "motif-hanging-cheaply" } else { "motif-hanging" }, [attacker, victim], String::new())
        }
        Motif::Fork { attacker, targets } => {
            ("motif-fork", [attacker; 2], catalog().list(targets.iter().map(named).collect()))
        }
        Motif::BackRank { king, attacker, landing } => ("motif-back-rank", [attacker, king], landing.to_string()),
        Motif::CastlingLost { moved, wing, .. } => {
            let id = match wing {
                Some(CastlingSide::KingSide) => "motif-castling-lost-short",
                Some(CastlingSide::QueenSide) => "motif-castling-lost-long",
                None => "motif-castling-lost",
            };
            (id, [moved; 2], String::new())
        }
        Motif::Discovered { attacker, target } => ("motif-discovered", [attacker, target], String::new()),
        Motif::Pin { attacker, front, behind } => ("motif-pin", [attacker, front], named(behind)),
        Motif::Skewer { attacker, front, behind } => ("motif-skewer", [attacker, front], named(behind)),
    };
    capitalised(&t!(id, attacker = named(men[0]), target = named(men[1]), detail = detail))
}

/// An arrow for each attack and a ring round each man at stake, in the position after the move. The
/// mover's weaknesses are red, and the mover's attacks orange.
pub fn motif_shapes(motif: &Motif) -> Vec<Shape> {
    let tone = if motif.is_against_mover() { Tone::Bad } else { Tone::Warn };
    let ring = |man: &PlacedPiece| Shape::Ring { square: man.square, tone };
    let arrow = |attacker: &PlacedPiece, to| Shape::Arrow { from: attacker.square, to, tone };
    match motif {
        Motif::Hanging { victim: target, attacker, .. } | Motif::Discovered { attacker, target } => {
            vec![ring(target), arrow(attacker, target.square)]
        }
        Motif::Fork { attacker, targets } => {
            targets.iter().flat_map(|target| [ring(target), arrow(attacker, target.square)]).collect()
        }
        Motif::BackRank { king, attacker, landing } => vec![ring(king), arrow(attacker, *landing)],
        Motif::CastlingLost { from, .. } => vec![Shape::Ring { square: *from, tone }],
        Motif::Pin { attacker, front, behind } | Motif::Skewer { attacker, front, behind } => {
            vec![ring(front), ring(behind), arrow(attacker, behind.square)]
        }
    }
}
