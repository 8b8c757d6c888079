//! The attacks that win a man with a later move.

use shakmaty::{Board, Move, Position, Rank, Role, Square};

use crate::{
    chess::{at_stake, pawn_value, played},
    motif::{self, Motif, PlacedPiece, standing_pins},
    review::why::{
        fact::{Fact, Removal},
        strike::Strike,
    },
};

pub fn fork(strike: &Strike) -> Option<Fact> {
    let Motif::Fork { mut targets, .. } = motif::fork(strike.after.board(), strike.striker()?)? else { return None };
    // A third target only blurs it.
    targets.truncate(2);
    Some(Fact::Fork { targets })
}

pub fn skewer(strike: &Strike) -> Option<Fact> {
    motif::pins_and_skewers(strike.after.board(), strike.striker()?).find_map(|motif| match motif {
        Motif::Skewer { front, behind, .. } => Some(Fact::Skewer { front, behind }),
        _ => None,
    })
}

/// A new pin, or a new attack on a man that is pinned already.
pub fn pin(strike: &Strike) -> Vec<Fact> {
    let (board, landing) = (strike.after.board(), strike.made.to());
    let used = |pin| match pin {
        Motif::Pin { attacker, front, behind } if attacker.square == landing => {
            let takes_pinner = front.worth() <= attacker.worth() && board.attacks_from(front.square).contains(landing);
            (!takes_pinner).then_some(Fact::Pin { pinner: None, front, behind })
        }
        Motif::Pin { attacker, front, behind } => (board.attacks_from(landing).contains(front.square)
            && at_stake(board, front.square) > 0)
            .then_some(Fact::Pin { pinner: Some(attacker), front, behind }),
        _ => None,
    };
    standing_pins(board, strike.side()).filter_map(used).collect()
}

pub fn discovered_attack(strike: &Strike) -> Vec<Fact> {
    let reach = strike.after.board().attacks_from(strike.made.to());
    let uncovered = |motif| {
        let Motif::Discovered { attacker, target } = motif else { return None };
        let attacked = strike.threats().targets.into_iter().find(|&man| man != target && reach.contains(man.square));
        let second = [attacked, strike.victim()].into_iter().flatten().max_by_key(|man| man.worth());
        Some(Fact::Discovered { attacker, target, second })
    };
    motif::discovered(strike.before, &strike.after).into_iter().filter_map(uncovered).collect()
}

pub fn trapped(strike: &Strike) -> Vec<Fact> {
    let after = &strike.after;
    let is_safe =
        |flight: &Move| at_stake(played(after, *flight).board(), flight.to()) <= flight.capture().map_or(0, pawn_value);
    let is_trapped = |victim: &PlacedPiece| {
        let mut flights = after.legal_moves().into_iter().filter(|it| it.from() == Some(victim.square));
        let is_pinned = |pin| matches!(pin, Motif::Pin { front, behind, .. } if front == *victim && behind.piece.role == Role::King);
        at_stake(after.board(), victim.square) > 1
            && !flights.any(|it| is_safe(&it))
            && !standing_pins(after.board(), strike.side()).any(is_pinned)
    };
    let attacked = strike.threats().targets.into_iter().filter(|_| !after.is_check());
    attacked.filter(is_trapped).map(|victim| Fact::Trapped { victim }).collect()
}

fn falls_without(board: &Board, victim: Square, defender: Square) -> bool {
    let mut without = board.clone();
    without.discard_piece_at(defender);
    board.attacks_from(defender).contains(victim) && at_stake(board, victim) == 0 && at_stake(&without, victim) > 0
}

pub fn defender_removed(strike: &Strike) -> Vec<Fact> {
    let (board, landing, mut found) = (strike.after.board(), strike.made.to(), Vec::new());
    let taken = strike.victim().map(|man| (man, strike.board(), Removal::Taken));
    let lured = strike.defenders().into_iter().filter_map(|square| PlacedPiece::at(board, square));
    let chased = strike.threats().targets.into_iter().filter(|man| board.attacks_from(landing).contains(man.square));
    let others = lured.map(|man| (man, board, Removal::Lured)).chain(chased.map(|man| (man, board, Removal::Chased)));
    for (defender, board, removal) in taken.into_iter().chain(others) {
        let guarded = (strike.after.us() & !board.kings()).into_iter();
        let lost = guarded.filter(|&square| falls_without(board, square, defender.square));
        let victims = lost.filter_map(|square| PlacedPiece::at(board, square));
        found.extend(victims.map(|victim| Fact::DefenderRemoved { defender, victim, removal }));
    }
    found
}

pub fn promotion(strike: &Strike) -> Option<Fact> {
    let (side, to) = (strike.side(), strike.made.to());
    let landing = Square::from_coords(to.file(), (!side).backrank());
    let is_next = side.relative_rank(to.rank()) == Rank::Seventh && !strike.board().occupied().contains(landing);
    (strike.made.is_promotion() || strike.made.role() == Role::Pawn && is_next).then_some(Fact::Promotion { landing })
}

/// The striker threatens two men, though one may be merely outnumbered, which makes it no fork.
pub fn double_attack(strike: &Strike) -> Option<Fact> {
    let (threats, reach) = (strike.threats(), strike.after.board().attacks_from(strike.made.to()));
    let takes_a_piece = strike.made.capture().is_some_and(|role| role != Role::Pawn);
    (threats.targets.iter().filter(|man| reach.contains(man.square)).count() > 1 && !takes_a_piece)
        .then_some(Fact::Attack(threats))
}
