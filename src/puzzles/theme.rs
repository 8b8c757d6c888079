//! What a puzzle is about.

use shakmaty::{Bitboard, Chess, Position, attacks};

use super::defence::Threat;
use crate::{
    motif::MotifKind,
    review::why::{Branch, Claim, ReasonKind, Why},
};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Theme {
    MateInOne,
    Hanging,
    Fork,
    BackRank,
    MateInTwo,
    Pin,
    Skewer,
    Discovered,
    Outnumbered,
    Promotion,
    Trapped,
    DefenderRemoved,
    MateInThree,
    SavePiece,
    StopMate,
}

/// Each with its name in files and links, and the reason that a review gives for falling to it.
const THEMES: [(Theme, &str, ReasonKind); 15] = [
    (Theme::MateInOne, "mate_in_one", ReasonKind::Mate),
    (Theme::Hanging, "hanging", ReasonKind::Motif(MotifKind::Hanging)),
    (Theme::Fork, "fork", ReasonKind::Motif(MotifKind::Fork)),
    (Theme::BackRank, "back_rank", ReasonKind::Motif(MotifKind::BackRank)),
    (Theme::MateInTwo, "mate_in_two", ReasonKind::Mate),
    (Theme::Pin, "pin", ReasonKind::Motif(MotifKind::Pin)),
    (Theme::Skewer, "skewer", ReasonKind::Motif(MotifKind::Skewer)),
    (Theme::Discovered, "discovered", ReasonKind::Motif(MotifKind::Discovered)),
    (Theme::Outnumbered, "outnumbered", ReasonKind::Outnumbered),
    (Theme::Promotion, "promotion", ReasonKind::Promotion),
    (Theme::Trapped, "trapped", ReasonKind::Trapped),
    (Theme::DefenderRemoved, "defender_removed", ReasonKind::DefenderRemoved),
    (Theme::MateInThree, "mate_in_three", ReasonKind::Mate),
    (Theme::SavePiece, "save_piece", ReasonKind::ThreatIgnored),
    (Theme::StopMate, "stop_mate", ReasonKind::MateThreat),
];

impl Theme {
    pub fn all() -> impl Iterator<Item = Theme> {
        THEMES.iter().map(|row| row.0)
    }

    pub const fn name(self) -> &'static str {
        THEMES[self as usize].1
    }

    pub fn named(name: &str) -> Option<Theme> {
        Theme::all().find(|theme| theme.name() == name)
    }

    pub const fn reason(self) -> ReasonKind {
        THEMES[self as usize].2
    }

    pub const fn is_mate(self) -> bool {
        matches!(self, Theme::MateInOne | Theme::MateInTwo | Theme::MateInThree | Theme::BackRank)
    }

    /// The solver meets a threat, where in the others they punish an error.
    pub const fn is_defence(self) -> bool {
        matches!(self, Theme::SavePiece | Theme::StopMate)
    }

    pub const fn of_threat(threat: Threat) -> Theme {
        if threat.is_mate { Theme::StopMate } else { Theme::SavePiece }
    }

    /// Of a winning line that ends in `end`: its mate, or else its weightiest reason.
    pub fn of(why: &Why, end: &Chess) -> Option<Theme> {
        match why.reason()?.claim {
            Some(Claim::Mate(_)) if !end.is_checkmate() => None,
            Some(Claim::Mate(..=3)) if is_back_rank_mate(end) => Some(Theme::BackRank),
            Some(Claim::Mate(1)) => Some(Theme::MateInOne),
            Some(Claim::Mate(2)) => Some(Theme::MateInTwo),
            Some(Claim::Mate(3)) => Some(Theme::MateInThree),
            Some(Claim::Mate(_)) => None,
            _ => {
                let mut kinds = why.reasons_in(Branch::Best).map(|reason| reason.fact.kind());
                let reason = kinds.find(|&kind| kind != ReasonKind::MateThreat)?;
                Theme::all().find(|theme| theme.reason() == reason && !theme.is_mate() && !theme.is_defence())
            }
        }
    }
}

/// The check comes along the back rank from a distance, and the king's own men stand on every square before it.
fn is_back_rank_mate(end: &Chess) -> bool {
    let rank = Bitboard::from(end.turn().backrank());
    let Some(king) = end.board().king_of(end.turn()).filter(|&king| rank.contains(king)) else { return false };
    let around = attacks::king_attacks(king);
    (end.checkers() & rank & !around).any() && (around & !rank).is_subset(end.us())
}
