//! What a strike does, read from the board. The men are where they stand before it.

use shakmaty::Square;

use super::kind::ReasonKind;
use crate::{
    chess::Ending,
    motif::{MotifKind, PlacedPiece},
};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Removal {
    Taken,
    Chased,
    Lured,
}

/// What a move threatens to do next.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Threats {
    /// The king, if it is in check, and then the men that can be won, the dearest first.
    pub targets: Vec<PlacedPiece>,
    /// From and to.
    pub mate: Option<(Square, Square)>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Fact {
    Mate {
        king: PlacedPiece,
    },
    Draw {
        ending: Ending,
        king: PlacedPiece,
    },
    /// The strike checks along the back rank, and `king` has no square.
    BackRank {
        king: PlacedPiece,
    },
    /// The capture, or the mate if `victim` is the king, was there before the error, and not before the
    /// opponent's last move.
    ThreatIgnored {
        victim: PlacedPiece,
    },
    /// `defender`, where it stood before the error, guarded `victim` or (`shielded`) stood in the way.
    DefenderMoved {
        defender: PlacedPiece,
        victim: PlacedPiece,
        shielded: bool,
    },
    /// `victim` has just taken something, and the strike takes back.
    NotRecaptured {
        victim: PlacedPiece,
    },
    /// `victim` cannot be taken back for, or (`defended`) is taken by a lesser man.
    Hanging {
        victim: PlacedPiece,
        defended: bool,
    },
    /// `victim` has defenders, but fewer than attackers. Those behind count.
    Outnumbered {
        victim: PlacedPiece,
        attackers: Vec<Square>,
        defenders: usize,
    },
    /// `victim` hangs, and still does after the strike, which comes first. `is_new` as for an ignored threat.
    Zwischenzug {
        victim: PlacedPiece,
        attacker: PlacedPiece,
        is_new: bool,
        threats: Threats,
    },
    /// The strike takes `victim`, whose defender `front` is pinned already.
    PinnedDefender {
        victim: PlacedPiece,
        pinner: PlacedPiece,
        front: PlacedPiece,
        behind: PlacedPiece,
    },
    /// The strike pins `front`, or attacks it while `pinner` does.
    Pin {
        pinner: Option<PlacedPiece>,
        front: PlacedPiece,
        behind: PlacedPiece,
    },
    Skewer {
        front: PlacedPiece,
        behind: PlacedPiece,
    },
    Fork {
        targets: Vec<PlacedPiece>,
    },
    /// The strike opens a line from `attacker` to `target`, and may itself take or attack `second`.
    Discovered {
        attacker: PlacedPiece,
        target: PlacedPiece,
        second: Option<PlacedPiece>,
    },
    /// `victim` is lost where it stands, and on every square that it can go to.
    Trapped {
        victim: PlacedPiece,
    },
    /// The strike deals with `defender`, without which `victim` is lost.
    DefenderRemoved {
        defender: PlacedPiece,
        victim: PlacedPiece,
        removal: Removal,
    },
    /// The strike promotes, or takes a pawn to the step before.
    Promotion {
        landing: Square,
    },
    /// Stopping the mate costs material.
    MateThreat(Threats),
    Attack(Threats),
    /// The error opened the line along which the strike checks, and `king` has to move.
    KingExposed {
        king: PlacedPiece,
    },
    /// The strike was threatened before the error.
    Threat(Threats),
}

impl Fact {
    pub const fn kind(&self) -> ReasonKind {
        match self {
            Fact::Mate { .. } => ReasonKind::Mate,
            Fact::Draw { .. } => ReasonKind::Draw,
            Fact::BackRank { .. } => ReasonKind::Motif(MotifKind::BackRank),
            Fact::ThreatIgnored { .. } | Fact::Zwischenzug { is_new: true, .. } => ReasonKind::ThreatIgnored,
            Fact::DefenderMoved { .. } => ReasonKind::DefenderMoved,
            Fact::NotRecaptured { .. } => ReasonKind::NotRecaptured,
            Fact::Hanging { .. } | Fact::Zwischenzug { .. } => ReasonKind::Motif(MotifKind::Hanging),
            Fact::Outnumbered { .. } => ReasonKind::Outnumbered,
            Fact::PinnedDefender { .. } | Fact::Pin { .. } => ReasonKind::Motif(MotifKind::Pin),
            Fact::Skewer { .. } => ReasonKind::Motif(MotifKind::Skewer),
            Fact::Fork { .. } => ReasonKind::Motif(MotifKind::Fork),
            Fact::Discovered { .. } => ReasonKind::Motif(MotifKind::Discovered),
            Fact::Trapped { .. } => ReasonKind::Trapped,
            Fact::DefenderRemoved { .. } => ReasonKind::DefenderRemoved,
            Fact::Promotion { .. } => ReasonKind::Promotion,
            Fact::MateThreat(_) => ReasonKind::MateThreat,
            Fact::Attack(_) => ReasonKind::Attack,
            Fact::KingExposed { .. } => ReasonKind::KingExposed,
            Fact::Threat(_) => ReasonKind::Threat,
        }
    }

    /// The man that the strike itself takes, or mates, where that is all there is to it.
    pub const fn victim(&self) -> Option<PlacedPiece> {
        match self {
            Fact::ThreatIgnored { victim }
            | Fact::DefenderMoved { victim, .. }
            | Fact::NotRecaptured { victim }
            | Fact::Hanging { victim, .. }
            | Fact::Outnumbered { victim, .. }
            | Fact::PinnedDefender { victim, .. } => Some(*victim),
            _ => None,
        }
    }

    /// Whether the strike goes for the king or for material, and does not merely gain ground.
    pub const fn wins(&self) -> bool {
        !matches!(self, Fact::Draw { .. } | Fact::KingExposed { .. } | Fact::Threat(_))
    }

    /// A man can simply be taken, which takes no search to see.
    pub const fn is_plain(&self) -> bool {
        self.victim().is_some()
    }

    /// One move cannot answer it all.
    pub const fn is_tactic(&self) -> bool {
        match self {
            Fact::Fork { .. } | Fact::Skewer { .. } | Fact::Pin { .. } | Fact::Discovered { .. } => true,
            Fact::Trapped { .. } | Fact::Zwischenzug { .. } => true,
            Fact::Attack(_) => true,
            Fact::MateThreat(Threats { targets, .. }) => !targets.is_empty(),
            _ => false,
        }
    }

    /// The men in danger.
    pub fn targets(&self) -> Vec<PlacedPiece> {
        match self {
            Fact::Mate { king } | Fact::Draw { king, .. } | Fact::BackRank { king } | Fact::KingExposed { king } => {
                vec![*king]
            }
            Fact::Pin { front, behind, .. } | Fact::Skewer { front, behind } => vec![*front, *behind],
            Fact::Fork { targets } => targets.clone(),
            Fact::Discovered { target, second, .. } => [*target].into_iter().chain(*second).collect(),
            Fact::Trapped { victim } | Fact::DefenderRemoved { victim, .. } | Fact::Zwischenzug { victim, .. } => {
                vec![*victim]
            }
            Fact::MateThreat(threats) | Fact::Attack(threats) | Fact::Threat(threats) => threats.targets.clone(),
            _ => Vec::from_iter(self.victim()),
        }
    }
}
