use fastrand::Rng;
use proptest::prelude::*;
use shakmaty::{Chess, Position};

use super::*;
use crate::{
    chess::{Ending, Game, material_balance, parse_uci, search::AlphaBeta, squares_of, to_uci_line},
    testing::{any_game, game, position, seeded},
};

const NINE_QUEENS: &str = "rnbk1bnr/qqqqqqqq/q7/8/8/Q7/QQQQQQQQ/RNBK1BNR w";

fn guarded(position: &Chess, uci: &str) -> Guarded {
    guard(position, parse_uci(position, uci).unwrap())
}

#[test]
fn warns_and_shows_the_loss() {
    for (fen, sans, line) in [
        ("", "f3 e5", "g2g4 d8h4"),
        ("", "e4 e5 Qh5 Nc6", "h5e5 c6e5"),
        ("", "e4 e5", "f1a6 b8a6"),
        ("4k3/8/8/8/1p6/8/P7/4K3 w", "", "a2a4 b4a3"),
        ("7k/8/8/8/8/8/8/K5Q1 w", "", "g1g8 h8g8"),
        ("7k/8/8/8/8/8/p7/2R4K w", "", "c1c2 a2a1q"),
    ] {
        let warning = guarded(game(fen, sans).position(), line.split(' ').next().unwrap()).warning();
        assert_eq!(warning.map(|warning| to_uci_line(&warning.line)).as_deref(), Some(line));
    }
}

#[test]
fn is_silent_unless_both_conditions_hold() {
    for (why, fen, sans, uci) in [
        ("merely worse", "", "", "g1h3"),
        ("an even trade", "", "e4 d5", "e4d5"),
        ("a missed capture", "", "e4 e5 Nf3 Qh4", "b1c3"),
        ("stalemate", "7k/8/8/6Q1/8/8/8/K7 w", "", "g5g6"),
        ("every move loses the rook", "r3k3/2N5/8/8/8/8/8/4K3 b", "", "e8d8"),
        ("a sacrifice that mates", "5r1k/6pp/7N/8/8/1Q6/8/6K1 w", "", "b3g8"),
        ("the fiftieth move draws first", "7k/8/8/8/8/8/8/K5Q1 w - - 99 80", "", "g1g8"),
    ] {
        assert_eq!(guarded(game(fen, sans).position(), uci).finding, Finding::Nothing, "{why}");
    }
}

#[test]
fn the_second_look_withdraws_a_warning_on_a_deeper_mate() {
    // Qd8+ Kxd8 Bg5+ and mate on the fifth ply.
    let position = position("rnb1kb1r/pp3ppp/2p5/4q3/4n3/3Q4/PPPB1PPP/2KR1BNR w kq");
    assert_eq!(guarded(&position, "d3d8").finding, Finding::Withdrawn);
}

#[test]
fn a_late_pawn_is_warned_of_only_if_it_stays_lost() {
    // After Bxc6 dxc6 Nxe5, Qd4 wins a pawn back, unless e4 is guarded.
    let finding = |sans, uci| guarded(game("", sans).position(), uci).finding;
    assert_eq!(finding("e4 e5 Nf3 Nc6 Bb5", "a7a6"), Finding::Withdrawn);
    assert!(matches!(finding("e4 e5 Nf3 Nc6 Bb5 a6 Ba4 Nf6 O-O Be7 Re1", "e8g8"), Finding::Loses(_)));
}

#[test]
fn nine_queens_stop_at_the_cap_and_never_warn_unfinished() {
    let position = position(NINE_QUEENS);
    assert_eq!(guarded(&position, "d2d3"), Guarded { finding: Finding::Unfinished, nodes: NODE_CAP });
    assert_eq!(candidates(&position).nodes, NODE_CAP);
    assert!(position.is_legal(choose(&Game::new(position.clone()), &mut Rng::with_seed(1)).unwrap()));
}

#[test]
fn candidates_are_the_equal_moves_only() {
    assert_eq!(to_uci_line(&candidates(game("", "e4 e5 Nf3 Qh4").position()).moves), "f3h4");
    assert_eq!(candidates(&Chess::new()).moves.len(), MAX_CANDIDATES);
    assert_eq!(candidates(game("", "f3 e5 g4 Qh4#").position()).moves, []);
}

#[test]
fn the_opponent_mates_a_bare_king() {
    for fen in ["8/8/8/4k3/8/8/8/KQ6 w", "8/8/8/4k3/8/8/8/KR6 w"] {
        let (mut game, mut rng) = (game(fen, ""), Rng::with_seed(7));
        while game.verdict().is_none() {
            game.play(choose(&game, &mut rng).unwrap()).unwrap();
        }
        assert_eq!(game.verdict().unwrap().ending, Ending::Checkmate, "{fen}");
    }
}

proptest! {
    #![proptest_config(seeded(24))]

    #[test]
    fn a_warning_is_a_legal_line_to_a_loss(game in any_game(100), pick: prop::sample::Index) {
        prop_assume!(game.verdict().is_none());
        let (start, chosen) = (game.position(), *pick.get(&game.position().legal_moves()));
        let answer = guard(start, chosen);
        prop_assert!(answer.nodes <= NODE_CAP);
        if let Some(Warning { line }) = answer.warning() {
            let end = line.iter().fold(start.clone(), |position, &legal| position.play(legal).unwrap());
            let lost = material_balance(end.board(), start.turn()) < material_balance(start.board(), start.turn());
            prop_assert_eq!(line[0], chosen);
            prop_assert!(lost || end.is_checkmate() && end.turn() == start.turn());
        }
    }

    #[test]
    fn candidates_agree_with_a_search_of_every_move(game in any_game(16)) {
        let position = game.position();
        let found = candidates(position);
        prop_assume!(found.nodes < NODE_CAP);
        let score = |legal| search().score(position, legal, PLIES, AlphaBeta::FULL).unwrap();
        let best = position.legal_moves().into_iter().map(score).max();
        prop_assert_eq!(found.moves.is_empty(), best.is_none());
        prop_assert!(found.moves.is_sorted_by_key(|&legal| squares_of(legal)));
        for candidate in found.moves {
            prop_assert!(Some(score(candidate) + EQUAL_WITHIN) >= best);
            prop_assert_eq!(guard(position, candidate).warning(), None);
        }
    }
}

#[test]
fn the_cause_is_what_the_reply_uses_or_creates() {
    use crate::motif::MotifKind;
    let kind = |fen, sans| cause(&crate::testing::game(fen, sans)).map(|motif| motif.kind());
    assert_eq!(kind("6k1/8/8/8/1p6/8/P7/6K1 w", "a3 bxa3"), Some(MotifKind::Hanging));
    assert_eq!(kind("6k1/8/8/8/3n4/8/P7/R5K1 w", "Rc1 Ne2+"), Some(MotifKind::Fork));
    assert_eq!(kind("", "e4 e5"), None);
}
