//! Most tactics come where the solver wins anyway, or is too far behind to win by them. Taking a bystander off the
//! board, or putting a taken man back, makes a puzzle of many. It is then held to the same limits as any other.

use fastrand::Rng;
use shakmaty::{
    Bitboard, Board, CastlingMode, Chess, EnPassantMode, Piece, Position, PositionError, Rank, Role, Square, attacks,
};

use crate::chess::{Game, Score};

/// In Stockfish's centipawns. A solution with a smaller lead is never the only win, whoever is ahead.
const LEAST_LEAD: i32 = 470;

/// Where the second best move should stand, for the lead to count most in win chance. Behind a mate, lower is safer.
const RIVAL: i32 = -180;
const RIVAL_OF_MATE: i32 = -400;

/// The least surplus that each man is used against, the dearest first.
const WORTH: [(Role, i32); 5] =
    [(Role::Queen, 1_100), (Role::Rook, 600), (Role::Bishop, 380), (Role::Knight, 380), (Role::Pawn, 40)];

/// What is to stand on a square.
pub type Change = (Square, Option<Piece>);

/// Stockfish's score flattens once the game is decided. This keeps a man's worth about the same all the way.
fn stretched(cp: i32) -> i32 {
    cp + cp.signum() * (2 * (cp.abs() - 300).max(0) + 3 * (cp.abs() - 500).max(0))
}

/// Where a `piece` that has been taken could still have stood: in peace, and near home.
fn places_for(board: &Board, piece: Piece) -> Bitboard {
    let (own, rank) = (board.by_piece(piece), |rank| Bitboard::from(piece.color.relative_rank(rank)));
    let near_home = rank(Rank::Second) | rank(if piece.role == Role::Pawn { Rank::Third } else { Rank::First });
    let is_twin = |square: Square, other: Square| match piece.role {
        Role::Pawn => square.file() == other.file(),
        Role::Bishop => square.is_light() == other.is_light(),
        _ => false,
    };
    let fits = |&square: &Square| {
        own.count() < Board::new().by_piece(piece).count()
            && board.attacks_to(square, !piece.color, board.occupied()).is_empty()
            && !own.into_iter().any(|other| is_twin(square, other))
    };
    (near_home & !board.occupied()).into_iter().filter(fits).collect()
}

/// The changes of which one might help, the best choice first, given the two best scores as the solver sees them.
pub fn changes(error: &Game, best: Score, rival: Score, rng: &mut Rng) -> Vec<Change> {
    let (board, solver) = (error.start().board(), error.position().turn());
    let surplus = match (best, rival) {
        (Score::Cp(best), Score::Cp(rival)) if stretched(best) - stretched(rival) >= LEAST_LEAD => {
            stretched(rival) - RIVAL
        }
        (Score::Mate(1..), Score::Cp(rival)) => stretched(rival) - RIVAL_OF_MATE,
        _ => 0,
    };
    let ahead = if surplus > 0 { solver } else { !solver };
    // A few pawns cannot make up for more than a rook.
    let is_fitting = |(_, worth): &(Role, i32)| *worth <= surplus.abs() && surplus.abs() < worth * 4 + 600;
    let of_role = |(role, _): (Role, i32)| {
        let back = places_for(board, role.of(!ahead)).into_iter().map(|square| (square, Some(role.of(!ahead))));
        let mut changes = Vec::from_iter(board.by_piece(role.of(ahead)).into_iter().map(|it| (it, None)).chain(back));
        rng.shuffle(&mut changes);
        changes
    };
    WORTH.into_iter().filter(is_fitting).flat_map(of_role).collect()
}

fn changed(position: &Chess, changes: &[Change]) -> Option<Chess> {
    let mut setup = position.to_setup(EnPassantMode::Legal);
    for &(square, piece) in changes {
        setup.board.discard_piece_at(square);
        piece.inspect(|&piece| setup.board.set_piece_at(square, piece));
    }
    setup.position(CastlingMode::Standard).or_else(PositionError::ignore_invalid_castling_rights).ok()
}

/// The same moves after `change`, if they can be played.
pub fn with(game: &Game, change: Change) -> Option<Game> {
    Game::new(changed(game.start(), &[change])?).after(game.moves()).ok()
}

/// A queen is trapped in too few games. So the queen of the side to move is also tried on each safe square that leaves
/// her short of room, coming from the safe square nearest her own.
pub fn queen_sorties(position: &Chess) -> Vec<Game> {
    const CRAMPED: usize = 4;
    let (board, side) = (position.board(), position.turn());
    let Some(real) = position.our(Role::Queen).single_square().filter(|_| !position.is_check()) else {
        return Vec::new();
    };
    let others = board.occupied().without(real);
    let open = (!others | position.their(Role::Pawn)).into_iter();
    let safe: Bitboard = open.filter(|&square| board.attacks_to(square, !side, others).is_empty()).collect();
    let sortie = |to: Square| {
        let room = Some(attacks::queen_attacks(to, others) & safe).filter(|room| room.count() <= CRAMPED)?;
        let from = (room & !others).into_iter().min_by_key(|from| from.distance(real))?;
        let start = changed(position, &[(real, None), (from, Some(side.queen()))])?;
        let made = start.legal_moves().into_iter().find(|made| (made.from(), made.to()) == (Some(from), to))?;
        Game::new(start).after(&[made]).ok()
    };
    safe.into_iter().filter(|to| side.relative_rank(to.rank()) > Rank::Second).filter_map(sortie).collect()
}

#[cfg(test)]
mod tests {
    use std::collections::BTreeSet;

    use shakmaty::Color;

    use super::*;
    use crate::{
        chess::{Score::*, to_uci},
        testing::{game, position},
    };

    #[test]
    fn the_side_that_stands_too_well_gives_up_a_man_or_the_other_gets_one_back() {
        let error = game("4k3/r6p/8/3N4/8/8/6P1/4K2R b K", "Ra8");
        for (best, rival, off, back) in [
            (Cp(600), Cp(0), Some(Square::G2), Some(Color::Black.pawn())),
            (Cp(150), Cp(-400), Some(Square::H7), Some(Color::White.pawn())),
            // The lead is too small for any balance to help.
            (Cp(300), Cp(0), None, None),
        ] {
            let changes = changes(&error, best, rival, &mut Rng::with_seed(1));
            let changes = Vec::from_iter(
                changes
                    .into_iter()
                    .filter(|it| error.start().board().role_at(it.0).or(it.1.map(|it| it.role)) == Some(Role::Pawn)),
            );
            assert_eq!(
                BTreeSet::from_iter(changes.iter().filter(|it| it.1.is_none()).map(|it| it.0)),
                BTreeSet::from_iter(off)
            );
            assert_eq!(changes.iter().find_map(|it| it.1), back);
        }
        assert_eq!(with(&error, (Square::H1, None)), Some(game("4k3/r6p/8/3N4/8/8/6P1/4K3 b", "Ra8")));
        assert_eq!(with(&error, (Square::A7, None)), None);
    }

    #[test]
    fn no_side_gets_more_than_it_began_with() {
        let board = position("2b1k3/8/8/8/8/8/8/3QK3 w").board().clone();
        let places = places_for(&board, Color::Black.bishop());
        assert!(places.any() && places.is_subset(Bitboard::DARK_SQUARES) && !places.contains(Square::D8));
        assert!(places_for(&board, Color::White.queen()).is_empty());
    }

    #[test]
    fn a_queen_is_sent_after_the_poisoned_pawn() {
        let sorties = queen_sorties(&position("rnbqkbnr/pp1ppppp/8/2p5/3P1B2/2N5/PPP1PPPP/R2QKBNR b KQkq"));
        assert!(sorties.iter().any(|game| to_uci(game.moves()[0]) == "b6b2"));
    }
}
