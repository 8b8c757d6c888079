//! A fact in its place in a line, with what it is claimed to win.

use shakmaty::{Move, Role, Square};

use super::fact::Fact;
use crate::chess::squares_of;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Branch {
    /// What the move allowed.
    Played,
    /// What it missed.
    Best,
}

impl Branch {
    pub const ALL: [Branch; 2] = [Branch::Played, Branch::Best];

    /// The first move in the line by the side that gains.
    pub const fn first_ply(self) -> usize {
        match self {
            Branch::Played => 1,
            Branch::Best => 0,
        }
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Claim {
    /// In this many moves.
    Mate(u32),
    /// The men that the striker takes and gives, dearest first, with even trades left out.
    Material { taken: Vec<Role>, given: Vec<Role>, pawns: i32 },
}

/// Its words and its drawing are about the position after `ply` moves of its line, where `strike` is to be played.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Reason {
    pub branch: Branch,
    pub ply: usize,
    pub strike: Move,
    pub fact: Fact,
    /// Only what is forced.
    pub claim: Option<Claim>,
    /// How many moves of the line it takes to show it.
    pub shown: usize,
}

impl Reason {
    /// With no claim.
    pub(super) const fn new(branch: Branch, ply: usize, strike: Move, fact: Fact, shown: usize) -> Reason {
        Reason { branch, ply, strike, fact, claim: None, shown }
    }

    /// After how many moves of the line the fact stands on the board.
    pub fn plies(&self) -> usize {
        match self.fact {
            Fact::Mate { .. } | Fact::Draw { .. } => self.shown,
            Fact::BackRank { .. } | Fact::DefenderRemoved { .. } | Fact::Zwischenzug { .. } => self.ply,
            _ if self.fact.victim().is_some() => self.ply,
            _ => self.ply + 1,
        }
    }

    /// The attacker and its targets. A man that is simply taken or trapped comes first.
    pub fn squares(&self) -> Vec<Square> {
        let (from, to) = squares_of(self.strike);
        match &self.fact {
            Fact::BackRank { king } => vec![king.square, from, to],
            Fact::DefenderMoved { defender, victim, .. } => vec![victim.square, defender.square, from],
            Fact::Outnumbered { victim, attackers, .. } => [&[victim.square], &attackers[..]].concat(),
            Fact::PinnedDefender { pinner, front, behind, .. } | Fact::Pin { pinner: Some(pinner), front, behind } => {
                vec![pinner.square, front.square, behind.square]
            }
            Fact::Discovered { attacker, target, .. } => vec![attacker.square, target.square],
            Fact::Zwischenzug { victim, attacker, .. } => vec![victim.square, attacker.square],
            Fact::Trapped { victim } => vec![victim.square, to],
            Fact::DefenderRemoved { defender, victim, .. } => vec![victim.square, defender.square],
            Fact::Promotion { landing } => vec![if *landing == to { from } else { to }, *landing],
            Fact::Mate { king } | Fact::Draw { king, .. } => vec![king.square],
            fact => match fact.victim() {
                Some(victim) => vec![victim.square, from],
                None => [to].into_iter().chain(fact.targets().iter().map(|man| man.square)).collect(),
            },
        }
    }
}
