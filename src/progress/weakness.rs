//! What a finding can be about.

use std::fmt;

use shakmaty::Color;

use super::digest::{Defeat, GamePhase};
use crate::{chess::opening, motif::MotifKind, review::why::ReasonKind};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Weakness {
    /// What the player's errors let in. A reason stands for its [family](family).
    Allowed(ReasonKind),
    Missed(ReasonKind),
    Defeat(Defeat),
    /// More errors than the opponents make in it.
    Phase(GamePhase),
    /// More errors in hasty moves than in the others.
    Haste,
    /// More losses than with the other colour.
    Colour(Color),
    /// More losses than in the other openings with that colour. It has the family's English name.
    Opening(Color, &'static str),
}

/// Reasons that are one lesson to a player are counted together.
pub(super) fn family(reason: ReasonKind) -> ReasonKind {
    match reason {
        ReasonKind::Motif(MotifKind::BackRank) => ReasonKind::Mate,
        ReasonKind::Threat => ReasonKind::ThreatIgnored,
        ReasonKind::Outnumbered | ReasonKind::DefenderMoved | ReasonKind::NotRecaptured => {
            ReasonKind::Motif(MotifKind::Hanging)
        }
        _ => reason,
    }
}

impl Weakness {
    pub const LET_GO: Weakness = Weakness::Defeat(Defeat::LetGo);

    /// The reasons that a plain sentence can be made of.
    const TOLD: [ReasonKind; 9] = [
        ReasonKind::Mate,
        ReasonKind::ThreatIgnored,
        ReasonKind::Motif(MotifKind::Hanging),
        ReasonKind::Motif(MotifKind::Fork),
        ReasonKind::Motif(MotifKind::Pin),
        ReasonKind::Motif(MotifKind::Skewer),
        ReasonKind::Motif(MotifKind::Discovered),
        ReasonKind::Trapped,
        ReasonKind::Promotion,
    ];

    pub(super) fn of_reasons() -> impl Iterator<Item = Weakness> {
        let missed = Weakness::TOLD.into_iter().filter(|&reason| reason != ReasonKind::ThreatIgnored);
        Weakness::TOLD.map(Weakness::Allowed).into_iter().chain(missed.map(Weakness::Missed))
    }

    /// All but those of reasons and of openings.
    pub(super) fn others() -> impl Iterator<Item = Weakness> {
        let compared = GamePhase::ALL.map(Weakness::Phase).into_iter().chain(Color::ALL.map(Weakness::Colour));
        Defeat::ALL.map(Weakness::Defeat).into_iter().chain(compared).chain([Weakness::Haste])
    }

    /// A link may name any reason, but only some have a sentence.
    pub fn is_told(self) -> bool {
        self.reason().is_none() || Weakness::of_reasons().any(|told| told == self)
    }

    pub const fn reason(self) -> Option<ReasonKind> {
        if let Weakness::Allowed(reason) | Weakness::Missed(reason) = self { Some(reason) } else { None }
    }

    /// As it is [written](fmt::Display).
    pub fn named(name: &str) -> Option<Weakness> {
        let of_reason = || match name.strip_prefix("missed-") {
            Some(reason) => ReasonKind::named(reason).map(Weakness::Missed),
            None => ReasonKind::named(name).map(Weakness::Allowed),
        };
        let of_opening = || {
            let (side, key) = name.split_once('-')?;
            let side = side.parse().ok()?;
            Some(Weakness::Opening(side, opening::families().iter().find(|family| opening::parts(family).key == key)?))
        };
        Weakness::others().find(|it| it.to_string() == name).or_else(of_reason).or_else(of_opening)
    }
}

/// The name in links and in storage.
impl fmt::Display for Weakness {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match *self {
            Weakness::Allowed(reason) => reason.name(),
            Weakness::Missed(reason) => return write!(f, "missed-{}", reason.name()),
            Weakness::Defeat(Defeat::Clock) => "clock",
            Weakness::Defeat(Defeat::LetGo) => "let_go",
            Weakness::Defeat(Defeat::OneBlunder) => "one_blunder",
            Weakness::Defeat(Defeat::Slowly) => "slowly",
            Weakness::Defeat(Defeat::GaveUp) => "gave_up",
            Weakness::Defeat(Defeat::Otherwise) => "otherwise",
            Weakness::Phase(GamePhase::Opening) => "opening",
            Weakness::Phase(GamePhase::Middlegame) => "middlegame",
            Weakness::Phase(GamePhase::Endgame) => "endgame",
            Weakness::Haste => "haste",
            Weakness::Colour(side) => return write!(f, "{side}"),
            Weakness::Opening(side, family) => return write!(f, "{side}-{}", opening::parts(family).key),
        })
    }
}
