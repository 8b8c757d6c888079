//! The facts that explain a line. Each holds on the board at one point of it.

use serde::{Deserialize, Serialize};
use shakmaty::Square;

use crate::{
    chess::Ending,
    motif::{Motif, MotifKind, PlacedPiece},
};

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
    Motif(MotifKind),
}

/// The names stand in links and in storage.
const NAMES: [(ReasonKind, &str); 16] = [
    (ReasonKind::Mate, "mate"),
    (ReasonKind::Draw, "draw"),
    (ReasonKind::Promotion, "promotion"),
    (ReasonKind::MateThreat, "mate_threat"),
    (ReasonKind::ThreatIgnored, "threat_ignored"),
    (ReasonKind::Outnumbered, "outnumbered"),
    (ReasonKind::DefenderMoved, "defender_moved"),
    (ReasonKind::DefenderRemoved, "defender_removed"),
    (ReasonKind::Trapped, "trapped"),
    (ReasonKind::Motif(MotifKind::Hanging), "hanging"),
    (ReasonKind::Motif(MotifKind::Fork), "fork"),
    (ReasonKind::Motif(MotifKind::BackRank), "back_rank"),
    (ReasonKind::Motif(MotifKind::CastlingLost), "castling_lost"),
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

    /// Whether there is something to find: more is won or lost than a right to castle.
    pub fn is_instructive(self) -> bool {
        self != ReasonKind::Motif(MotifKind::CastlingLost)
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

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Removal {
    Taken,
    Chased,
    Lured,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Fact {
    Motif(Motif),
    Mate {
        attacker: PlacedPiece,
        king: PlacedPiece,
    },
    Draw {
        ending: Ending,
        king: PlacedPiece,
        /// `king` is checked again and again.
        is_perpetual: bool,
    },
    Promotion {
        pawn: PlacedPiece,
        landing: Square,
    },
    /// `attacker` would mate, or begin a mate in two, on `landing` if it could move now. Stopping that costs material.
    MateThreat {
        attacker: PlacedPiece,
        landing: Square,
        moves: u8,
        king: PlacedPiece,
    },
    /// The capture, or the mate if `victim` is the king, was there before the move, and not before the
    /// opponent's last one.
    ThreatIgnored {
        attacker: PlacedPiece,
        landing: Square,
        victim: PlacedPiece,
    },
    /// `victim` has defenders, but fewer than attackers. Those behind count.
    Outnumbered {
        victim: PlacedPiece,
        attackers: Vec<Square>,
        defenders: usize,
    },
    /// `defender`, where it stood before the move, guarded `victim` or (`shielded`) stood in the attacker's way.
    DefenderMoved {
        defender: PlacedPiece,
        victim: PlacedPiece,
        attacker: PlacedPiece,
        shielded: bool,
    },
    /// The line's next move deals with `defender`, without which `victim` is lost.
    DefenderRemoved {
        defender: PlacedPiece,
        victim: PlacedPiece,
        removal: Removal,
    },
    /// `victim` is lost where it stands, and on every square that it can go to.
    Trapped {
        victim: PlacedPiece,
        attacker: PlacedPiece,
    },
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Reason {
    /// The fact is on the board after this many moves of the line.
    pub plies: usize,
    pub fact: Fact,
}

impl Fact {
    pub const fn kind(&self) -> ReasonKind {
        match self {
            Fact::Motif(motif) => ReasonKind::Motif(motif.kind()),
            Fact::Mate { .. } => ReasonKind::Mate,
            Fact::Draw { .. } => ReasonKind::Draw,
            Fact::Promotion { .. } => ReasonKind::Promotion,
            Fact::MateThreat { .. } => ReasonKind::MateThreat,
            Fact::ThreatIgnored { .. } => ReasonKind::ThreatIgnored,
            Fact::Outnumbered { .. } => ReasonKind::Outnumbered,
            Fact::DefenderMoved { .. } => ReasonKind::DefenderMoved,
            Fact::DefenderRemoved { .. } => ReasonKind::DefenderRemoved,
            Fact::Trapped { .. } => ReasonKind::Trapped,
        }
    }

    pub const fn is_tactic(&self) -> bool {
        matches!(
            self,
            Fact::Motif(Motif::Fork { .. } | Motif::Discovered { .. } | Motif::Pin { .. } | Motif::Skewer { .. })
        )
    }

    pub fn squares(&self) -> Vec<Square> {
        match self {
            Fact::Motif(motif) => motif.squares(),
            Fact::Mate { attacker, king: victim } | Fact::Trapped { victim, attacker } => {
                vec![victim.square, attacker.square]
            }
            Fact::Draw { king, .. } => vec![king.square],
            Fact::Promotion { pawn, landing } => vec![pawn.square, *landing],
            Fact::ThreatIgnored { attacker, landing, victim } if *landing == victim.square => {
                vec![victim.square, attacker.square]
            }
            Fact::MateThreat { attacker, landing, king: victim, .. }
            | Fact::ThreatIgnored { attacker, landing, victim } => {
                vec![victim.square, attacker.square, *landing]
            }
            Fact::Outnumbered { victim, attackers, .. } => [&[victim.square], &attackers[..]].concat(),
            Fact::DefenderMoved { defender, victim, attacker, .. } => {
                vec![victim.square, defender.square, attacker.square]
            }
            Fact::DefenderRemoved { defender, victim, .. } => vec![victim.square, defender.square],
        }
    }
}
