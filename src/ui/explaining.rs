//! A reason in words and on the board.

use shakmaty::Square;

use crate::{
    chess::squares_of,
    motif::PlacedPiece,
    review::{
        Moment,
        why::{Branch, Explainer, Fact, Reason, ReasonKind, Why},
    },
    text::Naming,
    ui::{
        assist::motif_name,
        board::Shape,
        widgets::Tone,
        words::{catalog, letters},
    },
};

pub fn explained<T>(moment: &Moment, why: &Why, naming: &Naming, say: impl FnOnce(&Explainer) -> T) -> T {
    say(&Explainer { catalog: &catalog(), letters: letters(), naming: naming.clone(), moment, why })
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
        ReasonKind::NotRecaptured => "reason-name-not-recaptured",
        ReasonKind::KingExposed => "reason-name-king-exposed",
        ReasonKind::Threat => "reason-name-threat",
        ReasonKind::Attack => "reason-name-attack",
    })
}

/// For the position in which the strike is about to be played: its own arrow, a ring round each man in danger, and
/// a paler arrow for each attack that follows. A defender that fails is blue.
pub fn reason_shapes(reason: &Reason) -> Vec<Shape> {
    let (from, to) = squares_of(reason.strike);
    let tone = if reason.branch == Branch::Best { Tone::Good } else { Tone::Bad };
    let attack = |from: Square, to: Square| Shape::Arrow { from, to, tone: Tone::Warn };
    let defence = |man: &PlacedPiece| Shape::Ring { square: man.square, tone: Tone::Info };
    let targets = reason.fact.targets();
    let from_landing = || targets.iter().map(|man| attack(to, man.square));
    let particular: Vec<Shape> = match &reason.fact {
        Fact::Fork { .. } | Fact::KingExposed { .. } | Fact::BackRank { .. } => from_landing().collect(),
        Fact::MateThreat(threats) | Fact::Attack(threats) | Fact::Threat(threats) => {
            from_landing().chain(threats.mate.map(|(from, to)| attack(from, to))).collect()
        }
        Fact::Pin { pinner: None, behind, .. } | Fact::Skewer { behind, .. } => vec![attack(to, behind.square)],
        Fact::Pin { pinner: Some(pinner), front, behind } => {
            vec![attack(pinner.square, behind.square), attack(to, front.square)]
        }
        Fact::PinnedDefender { pinner, front, behind, .. } => {
            vec![attack(pinner.square, behind.square), defence(front)]
        }
        Fact::Discovered { attacker, target, second } => {
            let second = second.filter(|man| man.square != to).map(|man| attack(to, man.square));
            [attack(attacker.square, target.square)].into_iter().chain(second).collect()
        }
        Fact::Outnumbered { victim, attackers, .. } => {
            attackers.iter().filter(|&&it| it != from).map(|&it| attack(it, victim.square)).collect()
        }
        Fact::Zwischenzug { victim, attacker, .. } => vec![attack(attacker.square, victim.square)],
        Fact::DefenderMoved { defender, .. } => vec![defence(defender)],
        Fact::DefenderRemoved { defender, victim, .. } => {
            vec![defence(defender), Shape::Arrow { from: defender.square, to: victim.square, tone: Tone::Info }]
        }
        Fact::Promotion { landing } if *landing != to => vec![attack(to, *landing)],
        _ => Vec::new(),
    };
    let rings = targets.iter().map(|man| Shape::Ring { square: man.square, tone: Tone::Bad });
    rings.chain(particular).chain([Shape::Arrow { from, to, tone }]).collect()
}
