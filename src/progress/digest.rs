//! What one review adds to «Fremgang». It is stored, since explaining the errors is slow.

use serde::{Deserialize, Serialize};
use shakmaty::{ByColor, Chess, Color, Position};

use super::{Proportion, habit::EarlyError};
use crate::{
    chess::{Ending, MoveTime, Score, Verdict, serde_side},
    review::{
        Mark, Plot, Review,
        why::{Branch, ReasonKind, Why},
    },
};

const OPENING_MOVES: u32 = 10;
/// Not counting kings and pawns.
const ENDGAME_PIECES: usize = 6;

/// Under this part of the starting time is little time.
const LITTLE_TIME: u64 = 10;
/// A move that takes under this part of it is hasty: 4 s in a game of ten minutes.
const HASTY: u64 = 150;
/// A game without a clock is measured as one of ten minutes.
const UNTIMED_MS: u64 = 600_000;
/// With more on the clock, the game is played by correspondence.
const LONGEST_MS: u64 = 3 * 3_600_000;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum GamePhase {
    Opening,
    Middlegame,
    Endgame,
}

impl GamePhase {
    pub const ALL: [GamePhase; 3] = [GamePhase::Opening, GamePhase::Middlegame, GamePhase::Endgame];

    pub fn of(position: &Chess) -> GamePhase {
        let board = position.board();
        if (board.sliders() | board.knights()).count() <= ENDGAME_PIECES {
            GamePhase::Endgame
        } else if position.fullmoves().get() <= OPENING_MOVES {
            GamePhase::Opening
        } else {
            GamePhase::Middlegame
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum TimeUse {
    LittleTime,
    Hasty,
    Unhurried,
}

impl TimeUse {
    pub(super) fn of(times: &[MoveTime], ply: usize) -> Option<TimeUse> {
        let first = times.iter().skip(ply % 2).step_by(2).find_map(|time| time.left);
        let start = Some(first.unwrap_or(UNTIMED_MS)).filter(|&start| start <= LONGEST_MS)?;
        let before = ply.checked_sub(2).and_then(|ply| times.get(ply)?.left);
        Some(if before.is_some_and(|before| before.saturating_mul(LITTLE_TIME) < start) {
            TimeUse::LittleTime
        } else if times.get(ply)?.spent?.saturating_mul(HASTY) < start {
            TimeUse::Hasty
        } else {
            TimeUse::Unhurried
        })
    }
}

/// A mistake, a blunder, or any move that let a forced mate in.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(super) struct Lapse {
    pub ply: u16,
    /// Points of win chance, and no fewer than its mark stands for.
    pub cost: u8,
    pub reason: Option<ReasonKind>,
    /// The reason is a chance that the player let go.
    pub is_missed: bool,
    pub allows_mate: bool,
    pub phase: GamePhase,
    pub is_hasty: bool,
}

/// How a game came not to be won. It follows the review's story.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Defeat {
    /// Lost on time in a position that held, or thrown away with little time left.
    Clock,
    /// A won position that ended in a loss or a draw.
    LetGo,
    OneBlunder,
    /// Lost with no move that cost as much as a blunder.
    Slowly,
    /// Lost in a position that held, and not on time.
    GaveUp,
    Otherwise,
}

impl Defeat {
    pub const ALL: [Defeat; 6] =
        [Defeat::Clock, Defeat::LetGo, Defeat::OneBlunder, Defeat::Slowly, Defeat::GaveUp, Defeat::Otherwise];
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(super) struct Downfall {
    pub defeat: Defeat,
    /// The player's move that tells most of it.
    pub ply: u16,
    /// Of a won game that was let go: the position, with the player to move, in which it stood best.
    pub peak: Option<u16>,
}

/// One side's moves.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(super) struct SideDigest {
    /// Mistakes and blunders among the moves of each [`GamePhase`].
    pub phases: [Proportion; 3],
    /// Likewise among the hasty moves and the unhurried, after the opening, where everyone is quick.
    pub paces: [Proportion; 2],
    pub lapses: Vec<Lapse>,
    pub downfall: Option<Downfall>,
    #[serde(default)]
    pub early: Vec<EarlyError>,
}

/// Of both sides, since the player may name their side later, and is compared with the opponent.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Digest(#[serde(with = "serde_side::both")] pub(super) ByColor<SideDigest>);

impl Digest {
    pub fn of(review: &Review, verdict: Option<Verdict>, times: &[MoveTime]) -> Digest {
        let mut sides = ByColor::<SideDigest>::default();
        for ply in 0..review.game().plies() {
            let position = review.game().position_at(ply);
            let (side, phase) = (&mut sides[position.turn()], GamePhase::of(position));
            let one = Proportion::one(review.mark(ply) >= Some(Mark::Mistake));
            side.phases[phase as usize] = side.phases[phase as usize] + one;
            let pace = TimeUse::of(times, ply).filter(|_| phase != GamePhase::Opening);
            if let Some(place) = [TimeUse::Hasty, TimeUse::Unhurried].into_iter().position(|it| Some(it) == pace) {
                side.paces[place] = side.paces[place] + one;
            }
            side.lapses.extend(Lapse::of(review, ply, phase, pace == Some(TimeUse::Hasty)));
            side.early.extend(EarlyError::of(review, ply));
        }
        for side in Color::ALL {
            let unwon = verdict.filter(|verdict| verdict.winner != Some(side));
            sides[side].downfall = unwon.and_then(|verdict| Downfall::of(review, side, verdict, times));
        }
        Digest(sides)
    }
}

impl Lapse {
    fn of(review: &Review, ply: usize, phase: GamePhase, is_hasty: bool) -> Option<Lapse> {
        let judged = review.judgement(ply)?;
        let allows_mate = matches!(judged.pair.played.seen_by(judged.pair.mover), Score::Mate(..0));
        let mark = judged.mark.filter(|&mark| allows_mate || mark >= Mark::Mistake)?;
        let why = Why::of(&review.moment(ply)?);
        Some(Lapse {
            ply: ply as u16,
            cost: judged.pair.loss().max(mark.threshold()).round() as u8,
            reason: why.cause(),
            is_missed: why.point() == Some(Branch::Best),
            allows_mate,
            phase,
            is_hasty,
        })
    }
}

impl Downfall {
    fn of(review: &Review, side: Color, verdict: Verdict, times: &[MoveTime]) -> Option<Downfall> {
        let own = || (0..review.game().plies()).filter(|&ply| review.game().position_at(ply).turn() == side);
        let dearest = own().max_by(|&a, &b| review.cost(a).total_cmp(&review.cost(b)))?;
        let is_short_of_time = |ply| TimeUse::of(times, ply) == Some(TimeUse::LittleTime);
        let (defeat, ply) = match review.story(side, Some(verdict))?.plot {
            Plot::LetGo(ply) | Plot::Decided(ply) if is_short_of_time(ply) && verdict.winner.is_some() => {
                (Defeat::Clock, ply)
            }
            Plot::LetGo(ply) => (Defeat::LetGo, ply),
            _ if verdict.winner.is_none() => return None,
            Plot::Unbeaten(_) => {
                (if verdict.ending == Ending::Timeout { Defeat::Clock } else { Defeat::GaveUp }, own().next_back()?)
            }
            Plot::Decided(ply) => (Defeat::OneBlunder, ply),
            _ if review.cost(dearest) < Mark::Blunder.threshold() => (Defeat::Slowly, dearest),
            _ => (Defeat::Otherwise, dearest),
        };
        let chance = |at| review.chance_of(side, at).unwrap_or_default();
        let peak = || own().take_while(|&at| at <= ply).max_by(|&a, &b| chance(a).total_cmp(&chance(b)));
        let peak = (defeat == Defeat::LetGo).then(peak).flatten();
        Some(Downfall { defeat, ply: ply as u16, peak: peak.map(|peak| peak as u16) })
    }
}
