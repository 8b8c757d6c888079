//! What is threatened, and why the obvious answer fails: a look of a few plies beside the line.

use shakmaty::{Chess, Move, Position, Square};

use crate::{
    chess::{at_stake, capture_gain, mates, pawn_value, played, static_exchange},
    motif::PlacedPiece,
};

/// The mates in one that the side to move has to stop.
pub fn threatened_mates(position: &Chess) -> Vec<Move> {
    position.clone().swap_turn().map(|passed| mates(&passed).collect()).unwrap_or_default()
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct ShortMate {
    pub first: Move,
    /// 1, or 2 where `first` is a check and every answer is mated.
    pub moves: u8,
}

impl ShortMate {
    /// For the side to move.
    pub fn of(position: &Chess) -> Option<ShortMate> {
        let forces_mate = |&check: &Move| {
            let checked = played(position, check);
            checked.is_check() && checked.legal_moves().iter().all(|&it| mates(&played(&checked, it)).next().is_some())
        };
        let in_two = || position.legal_moves().into_iter().find(forces_mate).map(|first| ShortMate { first, moves: 2 });
        mates(position).next().map(|first| ShortMate { first, moves: 1 }).or_else(in_two)
    }

    /// Against the side to move.
    pub fn threatened(position: &Chess) -> Option<ShortMate> {
        ShortMate::of(&position.clone().swap_turn().ok()?)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Attack {
    pub attacker: PlacedPiece,
    pub target: PlacedPiece,
    /// What the capture wins, in pawns.
    pub gain: i32,
}

/// The men that `made` puts in danger of being taken, the greatest gain first.
pub fn new_attacks(before: &Chess, made: Move) -> Vec<Attack> {
    let (after, side) = (played(before, made), before.turn());
    let best_on = |position: &Chess, square| {
        let board = position.board();
        let takers = board.attacks_to(square, side, board.occupied()).into_iter();
        let (gain, from) = takers.map(|from| (static_exchange(board, from, square), from)).max()?;
        Some(Attack { attacker: PlacedPiece::at(board, from)?, target: PlacedPiece::at(board, square)?, gain })
    };
    let is_new = |attack: &Attack| attack.gain > best_on(before, attack.target.square).map_or(0, |old| old.gain.max(0));
    let legal = after.clone().swap_turn().ok().map(|passed| passed.capture_moves());
    let is_legal = |Attack { attacker, target, .. }: &Attack| {
        let is_it = |capture: &Move| (capture.from(), capture.to()) == (Some(attacker.square), target.square);
        legal.as_ref().is_none_or(|captures| captures.iter().any(is_it))
    };
    let men = (after.us() & !after.board().kings()).into_iter();
    let mut attacks: Vec<_> =
        men.filter_map(|square| best_on(&after, square)).filter(is_new).filter(is_legal).collect();
    attacks.sort_by_key(|attack| -attack.gain);
    attacks
}

fn best_capture(position: &Chess) -> Option<(i32, Move)> {
    position
        .capture_moves()
        .into_iter()
        .map(|it| (capture_gain(position.board(), it), it))
        .max_by_key(|&(gain, _)| gain)
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Penalty {
    Mate(u8),
    /// The answer takes more than was at stake.
    Capture,
    /// The answer gives check, and a piece falls next.
    Fork,
}

/// A move that a beginner would try, and why it fails.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Refuted {
    pub tried: Move,
    pub answer: Move,
    pub penalty: Penalty,
}

impl Refuted {
    /// `None` unless `tried` is mated, or costs `least` pawns elsewhere.
    fn of(position: &Chess, tried: Move, least: i32) -> Option<Refuted> {
        let position = played(position, tried);
        let mate = ShortMate::of(&position).map(|mate| (mate.first, Penalty::Mate(mate.moves)));
        let capture = || best_capture(&position).filter(|&(gain, it)| gain >= least && it.to() != tried.to());
        let forks = |&check: &Move| {
            let checked = played(&position, check);
            let loses = |&it: &Move| {
                !it.is_capture() && best_capture(&played(&checked, it)).is_some_and(|(gain, _)| gain >= least)
            };
            checked.is_check() && checked.legal_moves().iter().all(loses)
        };
        let (answer, penalty) = mate
            .or_else(|| Some((capture()?.1, Penalty::Capture)))
            .or_else(|| Some((position.legal_moves().into_iter().find(forks)?, Penalty::Fork)))?;
        Some(Refuted { tried, answer, penalty })
    }

    /// The best way to take the man on `square`, which seems to hang.
    pub fn capture(position: &Chess, square: Square) -> Option<Refuted> {
        let captures = position.capture_moves().into_iter().filter(|it| it.to() == square);
        let tried = captures
            .max_by_key(|&it| capture_gain(position.board(), it))
            .filter(|&it| capture_gain(position.board(), it) > 0)?;
        Refuted::of(position, tried, capture_gain(position.board(), tried))
    }

    /// Each flight of the attacked man on `square` that looks safe: `None` for one that is.
    pub fn flights(position: &Chess, square: Square) -> impl Iterator<Item = Option<Refuted>> {
        let taken = |flight: Move| flight.capture().map_or(0, pawn_value);
        let looks_safe =
            move |&it: &Move| it.from() == Some(square) && at_stake(played(position, it).board(), it.to()) <= taken(it);
        position.legal_moves().into_iter().filter(looks_safe).map(move |it| Refuted::of(position, it, taken(it) + 2))
    }
}
