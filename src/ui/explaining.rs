//! A reason in words and on the board.

use shakmaty::{Color, Square};

use crate::{
    motif::PlacedPiece,
    review::{
        Moment,
        why::{Blow, Explainer, Fact, ReasonKind, Why},
    },
    ui::{
        assist::{motif_name, motif_shapes},
        board::Shape,
        widgets::Tone,
        words::{catalog, letters},
    },
};

/// `reader` is the side that is «du».
pub fn explained<T>(moment: &Moment, why: &Why, reader: Option<Color>, say: impl FnOnce(&Explainer) -> T) -> T {
    say(&Explainer { catalog: &catalog(), letters: letters(), reader, moment, why })
}

pub fn headline(moment: &Moment, reader: Option<Color>) -> String {
    explained(moment, &Why::of(moment), reader, |explainer| explainer.headline())
}

pub fn reason_name(kind: ReasonKind) -> String {
    t!(match kind {
        ReasonKind::Motif(motif) => return motif_name(motif),
        ReasonKind::Mate => "reason-name-mate",
        ReasonKind::Draw => "reason-name-draw",
        ReasonKind::Promotion => "reason-name-promotion",
        ReasonKind::MateThreat => "reason-name-mate-threat",
        ReasonKind::ThreatIgnored => "reason-name-threat-ignored",
        ReasonKind::Outnumbered => "reason-name-outnumbered",
        ReasonKind::DefenderMoved => "reason-name-defender-moved",
        ReasonKind::DefenderRemoved => "reason-name-defender-removed",
        ReasonKind::Trapped => "reason-name-trapped",
    })
}

/// An arrow for each threat, and a ring where it takes.
pub fn blow_shapes(blow: &Blow) -> Vec<Shape> {
    let ring = |square: Square| Shape::Ring { square, tone: Tone::Warn };
    let attacks = blow.attacks.iter().map(|attack| (attack.attacker.square, attack.target.square));
    let mate = blow.mate.and_then(|mate| Some((mate.first.from()?, mate.first.to())));
    let threats = attacks.chain(mate).flat_map(|(from, to)| [Shape::Arrow { from, to, tone: Tone::Warn }, ring(to)]);
    threats.chain(blow.takes.map(|man| ring(man.square))).collect()
}

/// A ring round the man at stake and an arrow for each attack. A guard that fails is blue.
pub fn fact_shapes(fact: &Fact) -> Vec<Shape> {
    let ring = |man: &PlacedPiece| Shape::Ring { square: man.square, tone: Tone::Bad };
    let arrow = |from: Square, to: Square| Shape::Arrow { from, to, tone: Tone::Bad };
    let guard = |man: &PlacedPiece| Shape::Ring { square: man.square, tone: Tone::Info };
    match fact {
        Fact::Motif(motif) => motif_shapes(motif),
        Fact::Mate { attacker, king: victim } | Fact::Trapped { victim, attacker } => {
            vec![ring(victim), arrow(attacker.square, victim.square)]
        }
        Fact::Draw { king, .. } => vec![guard(king)],
        Fact::Promotion { pawn, landing } => vec![arrow(pawn.square, *landing)],
        Fact::MateThreat { attacker, landing, king: victim, .. }
        | Fact::ThreatIgnored { attacker, landing, victim } => {
            vec![ring(victim), arrow(attacker.square, *landing)]
        }
        Fact::Outnumbered { victim, attackers, .. } => {
            attackers.iter().map(|&from| arrow(from, victim.square)).chain([ring(victim)]).collect()
        }
        Fact::DefenderMoved { defender, victim, attacker, .. } => {
            vec![guard(defender), ring(victim), arrow(attacker.square, victim.square)]
        }
        Fact::DefenderRemoved { defender, victim, .. } => {
            vec![
                guard(defender),
                ring(victim),
                Shape::Arrow { from: defender.square, to: victim.square, tone: Tone::Info },
            ]
        }
    }
}
