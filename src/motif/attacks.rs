//! The attacks that a move makes.

use shakmaty::{Bitboard, Board, Chess, Color, Position, Role, attacks};

use super::{Motif, PlacedPiece};

fn men(board: &Board, squares: Bitboard) -> impl Iterator<Item = PlacedPiece> {
    squares.into_iter().filter_map(|square| PlacedPiece::at(board, square))
}

/// The enemy men that `attacker` attacks, dearest first.
fn attacked_by(board: &Board, attacker: PlacedPiece) -> impl Iterator<Item = PlacedPiece> {
    let attacked = board.attacks_from(attacker.square) & board.by_color(!attacker.piece.color);
    Role::ALL.into_iter().rev().flat_map(move |role| men(board, attacked & board.by_role(role)))
}

/// The men of `side` that attack or defend `target` when those on `gone` have left.
fn attackers(board: &Board, target: PlacedPiece, side: Color, gone: Bitboard) -> Bitboard {
    board.attacks_to(target.square, side, board.occupied() & !gone) & !gone
}

/// Whether `target` is worth more than `attacker`, or undefended when those on `gone` have left.
fn is_worth_taking(board: &Board, attacker: PlacedPiece, target: PlacedPiece, gone: Bitboard) -> bool {
    target.worth() > attacker.worth() || attackers(board, target, target.piece.color, gone).is_empty()
}

pub fn fork(board: &Board, attacker: PlacedPiece) -> Option<Motif> {
    let threatened = |&target: &PlacedPiece| is_worth_taking(board, attacker, target, attacker.square.into());
    let targets: Vec<PlacedPiece> = attacked_by(board, attacker).filter(threatened).collect();
    (targets.len() >= 2).then_some(Motif::Fork { attacker, targets })
}

/// A line that opens on a well defended man is left out, unless it opens on a piece with check, which
/// gives the opponent no time.
pub fn discovered(before: &Chess, after: &Chess) -> Vec<Motif> {
    let (old, board) = (before.board(), after.board());
    let mut found = Vec::new();
    for attacker in men(board, after.them()).filter(|man| old.piece_at(man.square) == Some(man.piece)) {
        let is_new = |target: &PlacedPiece| !old.attacks_from(attacker.square).contains(target.square);
        let is_threatened = |&target: &PlacedPiece| {
            let count = |side| attackers(board, target, side, Bitboard::EMPTY).count();
            is_worth_taking(board, attacker, target, attacker.square.into())
                || count(attacker.piece.color) > count(target.piece.color)
                || (after.is_check() && target.piece.role != Role::Pawn)
        };
        let targets = attacked_by(board, attacker).filter(is_new).filter(is_threatened);
        found.extend(targets.map(|target| Motif::Discovered { attacker, target }));
    }
    found
}

/// The men that `attacker` attacks and that shield one worth taking, each with the one behind.
fn lined_up(board: &Board, attacker: PlacedPiece) -> impl Iterator<Item = (PlacedPiece, PlacedPiece)> {
    attacked_by(board, attacker).filter_map(move |front| {
        let through = attacks::attacks(attacker.square, attacker.piece, board.occupied().without(front.square));
        let hidden = through & !board.attacks_from(attacker.square) & board.by_color(front.piece.color);
        let behind = men(board, hidden).next()?;
        let gone = Bitboard::from(attacker.square).with(front.square);
        is_worth_taking(board, attacker, behind, gone).then_some((front, behind))
    })
}

/// Every pin by a man of `side`, however it came about. The pinned man may be a pawn.
pub fn standing_pins(board: &Board, side: Color) -> impl Iterator<Item = Motif> {
    men(board, board.by_color(side) & board.sliders()).flat_map(move |attacker| {
        let pinned = lined_up(board, attacker).filter(|(front, behind)| behind.worth() > front.worth());
        pinned.map(move |(front, behind)| Motif::Pin { attacker, front, behind })
    })
}

/// A pawn in front or behind is left out, and so is a man that can answer by taking the attacker.
pub fn pins_and_skewers(board: &Board, attacker: PlacedPiece) -> impl Iterator<Item = Motif> {
    lined_up(board, attacker).filter_map(move |(front, behind)| {
        if [front, behind].iter().any(|man| man.piece.role == Role::Pawn)
            || (front.worth() <= attacker.worth() && board.attacks_from(front.square).contains(attacker.square))
        {
            None
        } else if behind.worth() > front.worth() {
            Some(Motif::Pin { attacker, front, behind })
        } else {
            is_worth_taking(board, attacker, front, attacker.square.into()).then_some(Motif::Skewer {
                attacker,
                front,
                behind,
            })
        }
    })
}
