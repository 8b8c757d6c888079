use proptest::prelude::*;
use shakmaty::{Bitboard, Color, Square, attacks};

use super::*;
use crate::{
    chess::{Game, parse_uci},
    testing::{any_game, corpus_text, position, seeded},
};

fn named(fen: &str, uci: &str) -> String {
    let before = position(fen);
    let write = |motif: Motif| {
        let squares: Vec<_> = motif.squares().iter().map(Square::to_string).collect();
        format!("{:?} {}", motif.kind(), squares.join(" "))
    };
    motifs_with_pins(&before, parse_uci(&before, uci).unwrap()).into_iter().map(write).collect::<Vec<_>>().join(", ")
}

#[test]
fn names_each_kind_with_its_squares() {
    for (fen, uci, expected) in [
        ("4k3/8/8/8/6p1/8/8/4K1N1 w", "g1f3", "Hanging f3 g4"),
        ("4k3/8/8/8/1p6/8/P7/4K3 w", "a2a4", "Hanging a4 b4"),
        ("r3k3/8/8/3N4/8/8/7P/4K3 w", "d5c7", "Fork c7 e8 a8"),
        ("4r1k1/5ppp/8/8/8/8/5PPP/R5K1 w", "a1a5", "BackRank g1 e8 e1"),
        ("4r1k1/4rppp/8/8/8/8/P4PPP/R5K1 w", "a2a3", "BackRank g1 e7 e1"),
        ("4k3/8/8/8/8/8/8/R3K2R w KQ", "h1g1", "CastlingLost g1 h1"),
        ("4k3/8/8/8/8/8/4B3/4R1K1 w", "e2d3", "Discovered e1 e8"),
        ("4k3/8/2n5/8/8/8/8/4KB2 w", "f1b5", "Pin b5 c6 e8"),
        ("q7/8/8/3k4/8/8/7P/3BK3 w", "d1f3", "Skewer f3 d5 a8"),
    ] {
        assert_eq!(named(fen, uci), expected, "{fen}");
    }
}

#[test]
fn leaves_out_what_explains_nothing() {
    for (why, fen, uci) in [
        ("an even trade", "6k1/1p6/2n5/1B6/8/8/8/4K3 w", "b5c6"),
        ("the taker is pinned", "4k3/4n3/8/8/8/3B4/8/4R1K1 w", "d3f5"),
        ("taking it allows mate", "3r2k1/5ppp/8/8/8/7P/2B2PP1/4R1K1 w", "c2d3"),
        ("the king has air", "4r1k1/5ppp/8/8/8/7P/5PP1/R5K1 w", "a1a5"),
        ("the back rank is guarded", "4r1k1/5ppp/8/8/8/8/5PPP/R5K1 w", "a1b1"),
        ("castling is no loss", "4k3/8/8/8/8/8/8/R3K2R w KQ", "e1g1"),
        ("the line opens on a defended pawn", "6k1/6p1/7p/8/8/8/3P4/2B1K3 w", "d2d3"),
        ("mate speaks for itself", "6k1/5ppp/8/8/8/8/8/R3K3 w Q", "a1a8"),
    ] {
        assert_eq!(named(fen, uci), "", "{why}");
    }
    assert_eq!(named("r2bk3/8/8/3N4/8/8/7P/4K3 w", "d5c7"), "Hanging c7 d8", "the forking knight is taken");
}

#[test]
fn live_help_keeps_to_five_kinds() {
    let before = position("4k3/8/2n5/8/8/8/8/4KB2 w");
    assert_eq!(motifs(&before, parse_uci(&before, "f1b5").unwrap()), []);
}

/// The definitions once more, in their plainest form and with none of the code under test.
fn holds(motif: &Motif, before: &Chess, played: Move) -> bool {
    let play = |position: &Chess, legal: Move| position.clone().play(legal).unwrap();
    let (after, mover) = (play(before, played), before.turn());
    let board = after.board();
    let value = |man: &PlacedPiece| [0, 1, 3, 3, 5, 9, 1000][man.piece.role as usize];
    let stands =
        |man: &PlacedPiece, side: Color| board.piece_at(man.square) == Some(man.piece) && man.piece.color == side;
    let hits = |from: &PlacedPiece, to: &PlacedPiece| {
        stands(from, mover) && stands(to, !mover) && board.attacks_from(from.square).contains(to.square)
    };
    let loose = |man: &PlacedPiece, without: Bitboard| {
        (board.attacks_to(man.square, !mover, board.occupied() & !without) & !without).is_empty()
    };
    let lined_up = |attacker: &PlacedPiece, front: &PlacedPiece, behind: &PlacedPiece| {
        attacker.square == played.to()
            && hits(attacker, front)
            && stands(behind, !mover)
            && board.sliders().contains(attacker.square)
            && attacks::between(attacker.square, behind.square) & board.occupied() == front.square.into()
            && (value(behind) > value(attacker) || loose(behind, front.square.into()))
    };
    match motif {
        Motif::Hanging { victim, attacker, defended } => {
            stands(victim, mover)
                && after.legal_moves().into_iter().filter(|take| take.from() == Some(attacker.square)).any(|take| {
                    let taken = play(&after, take);
                    let taken_back = taken.legal_moves().iter().any(|back| back.to() == take.to());
                    taken.board().color_at(victim.square) != Some(mover)
                        && taken_back == *defended
                        && (!taken_back || value(attacker) < value(victim))
                })
        }
        Motif::Fork { attacker, targets } => {
            let counts =
                |man: &PlacedPiece| hits(attacker, man) && (value(man) > value(attacker) || loose(man, Bitboard(0)));
            let distinct: Bitboard = targets.iter().map(|man| man.square).collect();
            attacker.square == played.to() && distinct.count() >= 2 && targets.iter().all(counts)
        }
        Motif::BackRank { king, attacker, landing } => {
            let check = |check: &Move| check.from() == Some(attacker.square) && check.to() == *landing;
            stands(king, mover)
                && king.piece.role == Role::King
                && [king.square.rank(), landing.rank()] == [mover.backrank(); 2]
                && board.rooks_and_queens().contains(attacker.square)
                && after.legal_moves().into_iter().find(check).map(|check| play(&after, check)).is_some_and(|checked| {
                    checked.checkers().contains(*landing)
                        && checked.legal_moves().iter().all(|answer| answer.role() != Role::King)
                })
        }
        Motif::CastlingLost { wing, .. } => {
            let rights = |position: &Chess| (position.castles().castling_rights() & mover.backrank()).count();
            !played.is_castle() && rights(&after) < rights(before) && wing.is_none() == (rights(&after) == 0)
        }
        Motif::Discovered { attacker, target } => {
            hits(attacker, target)
                && before.board().piece_at(attacker.square) == Some(attacker.piece)
                && !before.board().attacks_from(attacker.square).contains(target.square)
        }
        Motif::Pin { attacker, front, behind } => lined_up(attacker, front, behind) && value(behind) > value(front),
        Motif::Skewer { attacker, front, behind } => {
            lined_up(attacker, front, behind)
                && value(behind) <= value(front)
                && (value(front) > value(attacker) || loose(front, Bitboard(0)))
        }
    }
}

fn assert_within_definitions(before: &Chess, played: Move) -> Vec<MotifKind> {
    let found = motifs_with_pins(before, played);
    for motif in &found {
        assert!(holds(motif, before, played), "{motif:?} after {played} in {}", crate::chess::to_fen(before));
    }
    found.iter().map(Motif::kind).collect()
}

proptest! {
    #![proptest_config(seeded(150))]

    #[test]
    fn no_motif_is_named_outside_its_definition(game in any_game(120)) {
        for played in game.position().legal_moves() {
            assert_within_definitions(game.position(), played);
        }
    }
}

#[test]
#[ignore = "needs SJAKK_CORPUS"]
fn names_the_theme_of_nine_puzzles_in_ten() {
    let puzzles = corpus_text("puzzles.csv");
    // A puzzle opens with the opponent's error, so the solver has the odd plies.
    for (theme, kind, first_ply) in [
        ("fork", MotifKind::Fork, 1),
        ("discoveredAttack", MotifKind::Discovered, 1),
        ("hangingPiece", MotifKind::Hanging, 0),
        ("backRankMate", MotifKind::BackRank, 0),
    ] {
        let (mut total, mut found) = (0, 0);
        for fields in puzzles.lines().map(|line| line.split(',').collect::<Vec<_>>()) {
            if !fields[3].split(' ').any(|listed| listed == theme) {
                continue;
            }
            let mut game = Game::new(position(fields[0]));
            for uci in fields[1].split(' ') {
                game.play_uci(uci).unwrap();
            }
            let mut plies = game.positions().iter().zip(game.moves()).skip(first_ply).step_by(2);
            total += 1;
            found +=
                u32::from(plies.any(|(before, &played)| assert_within_definitions(before, played).contains(&kind)));
        }
        println!("{theme}: {found} of {total}");
        assert!(total >= 400 && found * 10 >= total * 9, "{theme}: {found} of {total}");
    }
}
