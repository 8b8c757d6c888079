//! The kinds of reason, by the names that links and storage know them by.

use serde::{Deserialize, Serialize};

use crate::motif::MotifKind;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(into = "&'static str", try_from = "String")]
pub enum ReasonKind {
    Mate,
    Draw,
    Promotion,
    MateThreat,
    ThreatIgnored,
    Outnumbered,
    DefenderMoved,
    DefenderRemoved,
    Trapped,
    NotRecaptured,
    KingExposed,
    Threat,
    Attack,
    Motif(MotifKind),
}

const NAMES: [(ReasonKind, &str); 19] = [
    (ReasonKind::Mate, "mate"),
    (ReasonKind::Draw, "draw"),
    (ReasonKind::Promotion, "promotion"),
    (ReasonKind::MateThreat, "mate_threat"),
    (ReasonKind::ThreatIgnored, "threat_ignored"),
    (ReasonKind::Outnumbered, "outnumbered"),
    (ReasonKind::DefenderMoved, "defender_moved"),
    (ReasonKind::DefenderRemoved, "defender_removed"),
    (ReasonKind::Trapped, "trapped"),
    (ReasonKind::NotRecaptured, "not_recaptured"),
    (ReasonKind::KingExposed, "king_exposed"),
    (ReasonKind::Threat, "threat"),
    (ReasonKind::Attack, "attack"),
    (ReasonKind::Motif(MotifKind::Hanging), "hanging"),
    (ReasonKind::Motif(MotifKind::Fork), "fork"),
    (ReasonKind::Motif(MotifKind::BackRank), "back_rank"),
    (ReasonKind::Motif(MotifKind::Discovered), "discovered"),
    (ReasonKind::Motif(MotifKind::Pin), "pin"),
    (ReasonKind::Motif(MotifKind::Skewer), "skewer"),
];

impl ReasonKind {
    pub fn name(self) -> &'static str {
        NAMES.iter().find(|row| row.0 == self).map_or("", |row| row.1)
    }

    pub fn named(name: &str) -> Option<ReasonKind> {
        NAMES.iter().find(|row| row.1 == name).map(|row| row.0)
    }
}

impl From<ReasonKind> for &'static str {
    fn from(kind: ReasonKind) -> &'static str {
        kind.name()
    }
}

impl TryFrom<String> for ReasonKind {
    type Error = &'static str;

    fn try_from(name: String) -> Result<ReasonKind, &'static str> {
        ReasonKind::named(&name).ok_or("no such reason")
    }
}
