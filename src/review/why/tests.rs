mod definitions;
mod sentences;

use proptest::prelude::*;
use shakmaty::{Color, Move, Role, Role::*, Square};

use super::*;
use crate::{
    chess::{Ending, Score, Score::*, material_balance, pawn_value, to_fen},
    motif::{Motif, MotifKind, PlacedPiece},
    review::testing::moment,
    testing::{any_game, game, seeded},
    uci::Line,
};

fn material(taken: &[Role], given: &[Role]) -> Option<LineOutcome> {
    Some(LineOutcome::Material {
        taken: taken.to_vec(),
        given: given.to_vec(),
        is_given_up: false,
        is_slow: false,
        is_net: false,
    })
}

fn kinds(reading: &Reading) -> Vec<(usize, ReasonKind)> {
    reading.reasons.iter().map(|found| (found.plies, found.fact.kind())).collect()
}

#[test]
fn names_the_refutations_motif_and_stops_when_the_material_is_gone() {
    let fen = "6k1/5pp1/7p/8/3n4/7P/5PP1/R5K1 w";
    let why = Why::of(&moment(fen, (Cp(300), "Ra8+ Kh7"), (Cp(-490), "Rc1 Ne2+ Kf1 Nxc1 Ke1 Kf8 Kd2 Nb3+")));
    assert_eq!((&why.played.outcome, why.played.moves.len()), (&material(&[Rook], &[]), 4));
    assert_eq!(
        (kinds(&why.played), why.cause()),
        (vec![(2, ReasonKind::Motif(MotifKind::Fork))], Some(ReasonKind::Motif(MotifKind::Fork)))
    );
    assert!(why.best.outcome.is_none() && why.point() == Branch::Played);
}

#[test]
fn leaves_out_a_hanging_man_that_the_line_does_not_take() {
    let fen = "6k1/5pp1/7p/8/3n4/1P5P/5PP1/R5K1 w";
    let why = Why::of(&moment(fen, (Cp(300), "Ra8+ Kh7"), (Cp(-400), "Rc1 Ne2+ Kf1 Nxc1 Ke1")));
    assert_eq!(kinds(&why.played), [(2, ReasonKind::Motif(MotifKind::Fork))]);
}

#[test]
fn a_mate_is_explained_by_the_back_rank_and_not_by_material() {
    let fen = "6k1/4rppp/8/8/8/8/5PPP/R5K1 b";
    let why = Why::of(&moment(fen, (Cp(0), "h6"), (Mate(2), "Rb7 Ra8+ Rb8 Rxb8#")));
    assert_eq!(
        (&why.played.outcome, kinds(&why.played)),
        (&Some(LineOutcome::Mate(2)), vec![(1, ReasonKind::Motif(MotifKind::BackRank)), (4, ReasonKind::Mate)])
    );
}

#[test]
fn a_stalemate_is_named_beside_the_missed_mate() {
    let why = Why::of(&moment("7k/8/5K2/8/8/8/8/6Q1 w", (Mate(1), "Qg7#"), (Cp(0), "Qg6")));
    assert_eq!(
        (why.played.outcome, why.best.outcome),
        (Some(LineOutcome::Draw(Ending::Stalemate)), Some(LineOutcome::Mate(1)))
    );
}

#[test]
fn a_sacrifice_in_the_best_line_does_not_hide_a_lost_piece() {
    let fen = "2k4r/1p1q2pp/1Bpp1r2/4p1b1/2P1Pnn1/2N5/P1P2PPP/1R1Q1RK1 b";
    let best = (Cp(-366), "Rh6 Ne2 Nxg2 Qd3 Nf4 Nxf4 Nxh2 Ng2 Qh3");
    let why = Why::of(&moment(fen, best, (Cp(149), "Qf7 Qxg4+ Ne6 c5 dxc5 Na4 Rg6 Qh3 Be7 Bxc5 Rf8")));
    assert_eq!(kinds(&why.played), [(1, ReasonKind::DefenderMoved)]);
}

#[test]
fn a_pawn_is_not_blamed_for_a_collapse() {
    let fen = "6k1/5pp1/7p/8/3n4/1P5P/5PP1/R5K1 w";
    let why = Why::of(&moment(fen, (Cp(600), "Ra8+ Kh7"), (Cp(0), "Rd1 Nxb3 Kf1")));
    assert_eq!((why.cause(), why.played.outcome), (None, None));
}

#[test]
fn a_missed_skewer_leads() {
    let fen = "q7/8/8/3k4/8/8/7P/3BK3 w";
    let why = Why::of(&moment(fen, (Cp(500), "Bf3+ Ke5 Bxa8 Kf5"), (Cp(-600), "Kf2 Ke5")));
    assert_eq!(
        (&why.best.outcome, kinds(&why.best)),
        (&material(&[Queen], &[]), vec![(1, ReasonKind::Motif(MotifKind::Skewer))])
    );
    assert_eq!(why.point(), Branch::Best);
}

#[test]
fn a_queen_thrown_in_to_delay_the_end_is_not_called_lost() {
    let fen = "3k3r/1pp5/p2p4/3Pp3/q3P1r1/5Q2/PPP5/1K1R1R2 b";
    let played = (Cp(1_272), "Qxe4 Qf6+ Kd7 Qe6+ Kd8 Rf7 Qxc2+ Kxc2 Rh2+ Kb1");
    let why = Why::of(&moment(fen, (Cp(-142), "Rf4 Qg2 Qxe4 Qg7 Re8"), played));
    assert!(matches!(why.played.outcome, Some(LineOutcome::Material { is_given_up: true, .. })));
}

#[test]
fn the_line_stops_at_the_first_piece_that_falls() {
    let fen = "r1bq1r2/4npkp/1np3p1/3p2PP/p2P1Q2/P4NN1/1PB2P2/2KR3R b";
    let played = (Cp(589), "Nf5 hxg6 hxg6 Bxf5 Nc4 Ne5 Rb8 Nxc4 Rb3");
    let why = Why::of(&moment(fen, (Cp(272), "Kg8 Ne5 Ra7"), played));
    let knight =
        LineOutcome::Material { taken: vec![Knight], given: vec![], is_given_up: false, is_slow: false, is_net: true };
    assert_eq!((why.played.outcome, why.played.material, why.played.moves.len()), (Some(knight), Some(-3), 4));
}

#[test]
fn a_check_that_costs_the_right_to_castle_is_named() {
    let fen = "r2qk1nr/ppp3pp/2np4/4p2b/4P3/2N1P2P/PPPQN1P1/R3KB1R w KQkq";
    let why = Why::of(&moment(fen, (Cp(27), "O-O-O Qg5"), (Cp(-184), "g4 Qh4+ Kd1 Bxg4 Rg1 Bd7 Rxg7 O-O-O")));
    assert_eq!(kinds(&why.played), [(3, ReasonKind::Motif(MotifKind::CastlingLost))]);
}

#[test]
fn an_exchange_at_the_far_end_of_a_line_is_no_reason() {
    let fen = "4rrk1/ppB2pp1/2p5/7q/4P1b1/2N5/PPP2QPP/5RK1 w";
    let best = (Cp(54), "h3 Be6 Bd6 b5 b3 Qg5 Kh2 Rd8 Bxf8 Kxf8 Qg3");
    assert_eq!(Why::of(&moment(fen, best, (Cp(-159), "e5 f6 h3 Bc8 Qg3"))).best.outcome, None);
}

fn named(fen: &str, best: (Score, &str), played: (Score, &str)) -> Vec<ReasonKind> {
    Why::of(&moment(fen, best, played)).played.reasons.iter().map(|reason| reason.fact.kind()).collect()
}

#[test]
fn a_queen_lost_to_a_fork_is_not_put_down_to_castling() {
    let fen = "rnb1kbnr/pp2pppp/3q4/1N6/2Bp4/5N2/PPPB1PPP/R2QK2R b KQkq";
    let played = (Cp(506), "Qc6 Bxf7+ Kxf7 Ne5+ Kf6 Nxc6 Nxc6 Nc7 Kf7 Nxa8");
    let why = Why::of(&moment(fen, (Cp(213), "Qb6 Bf4 Na6 Qe2 e6"), played));
    assert_eq!(why.cause(), Some(ReasonKind::Motif(MotifKind::Fork)));
    assert!(matches!(why.remedy, Some(Remedy::Saves(man)) if man.piece.role == Queen));
}

#[test]
fn a_rook_that_both_lines_lose_is_no_reason() {
    let fen = "r1b1k2r/ppN2ppp/8/2b1P3/4n3/8/PPP2PPP/R1B1KB1R b KQkq";
    let why = Why::of(&moment(fen, (Cp(100), "Kd8 Nxa8 Nxf2 Rg1 Ng4"), (Cp(400), "Kd7 Nxa8 b6 f3 Bb7")));
    assert_eq!((why.played.outcome, why.played.reasons), (None, vec![]));
}

#[test]
fn the_line_goes_on_to_the_rook_that_a_fork_wins() {
    let fen = "r1b1kb1r/ppp2ppp/8/3NP3/4n3/8/PPP2PPP/R1B1KB1R b KQkq";
    let why = Why::of(&moment(fen, (Cp(0), "Kd8 Be3 Be6"), (Cp(400), "Bc5 Nxc7+ Kd8 Nxa8 b6 Be3")));
    assert_eq!((why.cause(), why.played.material), (Some(ReasonKind::Motif(MotifKind::Fork)), Some(-6)));
}

#[test]
fn a_loose_piece_comes_before_the_pin_that_its_capture_makes() {
    let fen = "r2qk2r/ppp2ppp/2n1p1b1/2n1P3/2B1P3/4BP2/PP4PP/RN1Q1RK1 b";
    let why = Why::of(&moment(fen, (Cp(28), "Qxd1 Rxd1 Nd7 Bb5 Ncxe5 Nd2"), (Cp(427), "Na4 Qxa4 a6 Be2")));
    assert_eq!(why.cause(), Some(ReasonKind::Motif(MotifKind::Hanging)));
    assert!(matches!(why.remedy, Some(Remedy::Trades(man)) if man.piece.role == Queen));
}

#[test]
fn a_hung_queen_is_named_though_the_winner_later_simplifies() {
    let fen = "2k5/ppp3p1/1q2p3/4P3/8/3Q4/P4rPP/3KR3 b";
    let played = (Cp(580), "Qb1+ Qxb1 g5 Qd3 a5 Qe3 Rf4 Qxf4 gxf4 Ke2");
    let why = Why::of(&moment(fen, (Cp(-750), "Qb2 Qd2"), played));
    assert_eq!(
        (&why.played.outcome, why.cause()),
        (&material(&[Queen], &[]), Some(ReasonKind::Motif(MotifKind::Hanging)))
    );
}

#[test]
fn two_rooks_are_skewered_though_the_capture_waits() {
    let fen = "4rrk1/ppB2pp1/2p5/4P2q/6b1/2N5/PPP2QPP/5RK1 b";
    let played = (Cp(37), "Re7 Bd6 Rfe8 h3 Bc8 Bxe7 Rxe7 Qxa7 Qxe5 Qf2");
    assert_eq!(named(fen, (Cp(-193), "f6 h3 Bc8"), played), [ReasonKind::Motif(MotifKind::Skewer)]);
}

#[test]
fn a_piece_left_untaken_is_the_reason_however_little_it_nets() {
    let fen = "r1b1k2r/ppp2ppp/2p5/8/4P1nq/3B1Q1P/PPPP1bP1/RNB2RK1 w";
    let why =
        Why::of(&moment(fen, (Cp(323), "Rxf2 Nxf2 Qxf2 Qg5 Qe3 Qxe3+ dxe3 Be6"), (Cp(-189), "Kh1 Be6 Nc3 Bc5 Be2")));
    assert_eq!((why.point(), why.cause()), (Branch::Best, Some(ReasonKind::Outnumbered)));
}

#[test]
fn a_bishop_that_the_other_line_gets_for_the_queen_is_still_won() {
    let fen = "3r1rk1/1p3p1p/p1q3p1/4Pb1P/2p2P2/P5R1/2Q1B1P1/3R2K1 w";
    let played = (Cp(-567), "a4 Bxc2 Rxd8 Rxd8 Rc3 b5 Bxc4 bxc4 Rxc2");
    let why = Why::of(&moment(fen, (Cp(284), "Qxf5 Rxd1+ Bxd1 Rd8 Bc2 Rd2"), played));
    assert!(kinds(&why.best).contains(&(1, ReasonKind::Motif(MotifKind::Pin))), "{:?}", why.best);
}

#[test]
fn a_capture_that_must_wait_for_a_check_is_not_there_at_once() {
    let fen = "r1b2k1r/ppp3pp/3p1q2/3P4/3b4/BQN5/P2K1PPP/R6R w";
    let why = Why::of(&moment(fen, (Cp(-199), "Rae1 Bxf2 Re2"), (Cp(-346), "Ne4 Qf4+ Kd3 Bxa1 Rxa1 Bf5 f3 Kf7")));
    assert_eq!(kinds(&why.played), [(3, ReasonKind::Motif(MotifKind::Hanging))]);
}

#[test]
fn a_rook_lost_to_a_knight_is_not_put_down_to_its_defenders() {
    let fen = "r2q1rk1/1b2ppb1/p2p2p1/2pP2Np/2p1P1PP/2N1P3/PP2Q3/2KR3R b";
    let played = (Cp(171), "a5 gxh5 Qb6 hxg6 fxg6 Ne6 Bxc3 Nxf8 Kxf8 bxc3 Rb8");
    assert!(!named(fen, (Cp(-126), "Bxc3 gxh5 Qa5"), played).contains(&ReasonKind::DefenderRemoved));
}

#[test]
fn two_attackers_beat_one_defender() {
    let fen = "r1b1kb1r/1pp2pp1/p1n1pq1p/3p4/3P4/2NBPN2/PPP2PPP/R2Q1RK1 w kq";
    let played = (Cp(-136), "Ne5 Nxe5 dxe5 Qxe5 Qf3 Bd6");
    assert_eq!(named(fen, (Cp(73), "e4 Be7"), played), [ReasonKind::Outnumbered]);
}

#[test]
fn a_threat_is_ignored_only_if_the_last_move_made_it() {
    let fen = "r2q1rk1/ppp2ppp/2np1n2/2b1p1B1/2B1P1b1/2PP1N2/PP3PPP/RN1Q1RK1 w";
    let cause = |before: &str| {
        let game = game(fen, before);
        let lines = moment(&to_fen(game.position()), (Cp(0), "Bxf3 Qxf3"), (Cp(300), "a6 hxg4 Qd7 Nbd2"));
        Why::of(&Moment::new(&game, lines.best, lines.played)).cause()
    };
    assert_eq!(cause("h3"), Some(ReasonKind::ThreatIgnored));
    assert_eq!(cause("h3 Kh8 Kh1"), Some(ReasonKind::Motif(MotifKind::Hanging)));
}

#[test]
fn a_defender_can_walk_off_or_be_taken() {
    let fen = "r1b2rk1/ppp2ppp/5q2/3Q4/8/P2BP3/1PP2PPP/R3K2R b KQ";
    assert_eq!(named(fen, (Cp(10), "c6 Qe4"), (Cp(181), "Be6 Qxb7 c5 O-O")), [ReasonKind::DefenderMoved]);
    let fen = "6k1/p4ppp/5n2/3b2B1/8/8/5PPP/3R2K1 b";
    assert_eq!(named(fen, (Cp(0), "Be6 h3"), (Cp(400), "a6 Bxf6 gxf6 Rxd5 a5")), [ReasonKind::DefenderRemoved]);
}

#[test]
fn a_rook_in_the_corner_is_trapped() {
    let fen = "rnb1kb1r/ppp1pppp/5n2/q7/8/2N2Q1P/PPPP1PP1/R1B1KBNR b KQkq";
    assert_eq!(named(fen, (Cp(-47), "Nc6 Bb5"), (Cp(376), "Bf5 Qxb7 Qb6 Qxa8 c6 d3")), [ReasonKind::Trapped]);
}

#[test]
fn a_piece_can_be_the_price_of_stopping_mate() {
    let fen = "1r3rk1/5ppp/8/n7/8/3B4/5PPP/3Q2K1 b";
    let why = named(fen, (Cp(-400), "g6 h3"), (Cp(0), "Rbc8 Qh5 g6 Qxa5 Rc7"));
    assert!(why.contains(&ReasonKind::MateThreat), "{why:?}");
}

#[test]
fn a_pin_counts_though_it_stood_before_the_move() {
    let fen = "3rk3/p2n4/8/1B2b3/8/8/8/4RK2 b";
    let why = named(fen, (Cp(0), "Kf7 Bc4+"), (Cp(400), "a6 Rxe5+ Kf7 Bc4+ Kf6 Re6+"));
    assert_eq!(why.first(), Some(&ReasonKind::Motif(MotifKind::Pin)), "{why:?}");
}

#[test]
fn a_perpetual_check_is_played_on_to_the_draw() {
    let fen = "4r1k1/4pp1p/6p1/6r1/5q2/P7/1PQ2PNP/R4RK1 w";
    let why = Why::of(&moment(fen, (Cp(308), "Qe2 Qb8"), (Cp(0), "Kh1 Rxg2 Kxg2 Qg4+ Kh1 Qf3+ Kg1 Qg4+")));
    assert_eq!((why.played.outcome, why.played.moves.len()), (Some(LineOutcome::Draw(Ending::Repetition)), 13));
    let level = Why::of(&moment(fen, (Cp(308), "Qe2 Qb8"), (Cp(0), "Kh1 Qf3 Rg1 h5")));
    assert_eq!(level.played.outcome, None);
}

#[test]
fn a_mate_beyond_the_line_still_names_the_queen_that_hangs() {
    let fen = "4r3/pp4k1/2p3P1/3p1bq1/3P2n1/8/PP2NQ2/K5R1 w";
    let why = named(fen, (Cp(-371), "Qf3 Re3"), (Mate(-13), "Nf4 Nxf2 Nh5+ Qxh5 a3 Nd3"));
    assert_eq!(why, [ReasonKind::Motif(MotifKind::Hanging)]);
}

#[test]
fn a_defender_that_still_guards_is_not_chased_off() {
    let fen = "rn1qkbnr/pppbpppp/8/1B1p4/2PP4/4PN2/PP3PPP/RNBQK2R w KQkq";
    let best = (Cp(200), "Bxd7+ Qxd7 Ne5 Qe6 Qb3 Qb6 cxd5 Qxb3 axb3 Nf6 Nc3 Na6");
    let why = Why::of(&moment(fen, best, (Cp(73), "Ba4 dxc4 O-O Nf6 Bc2 e6 e4 b5 Nc3")));
    assert!(why.best.outcome.is_some() && kinds(&why.best).iter().all(|it| it.1 != ReasonKind::DefenderRemoved));
}

#[test]
fn a_queen_is_not_lost_to_a_fork_with_a_pawn() {
    let fen = "r1bqkb1r/pp1n1ppp/2pp3n/4p1N1/P1BPP3/8/1PP2PPP/RNBQK2R b KQkq";
    let played = (Cp(363), "Be7 Bxf7+ Nxf7 Ne6 Nf6 Nxd8 Bxd8 a5 O-O O-O");
    assert_eq!(named(fen, (Cp(38), "exd4 Qxd4 Ne5 Nf3 Qf6"), played), [ReasonKind::Motif(MotifKind::Hanging)]);
}

#[test]
fn a_rook_that_is_left_as_bait_is_no_missed_chance() {
    let fen = "r1b1k2r/p1pp1pp1/1p5p/3Q4/2B1P3/8/Pq2KPPP/R6R w kq";
    let best = (Cp(-99), "Ke3 Qa3+ Kd2 O-O Qxa8 c6 Rac1 d5 exd5 Qb2+ Rc2 Qd4+ Kc1");
    assert_eq!(Why::of(&moment(fen, best, (Cp(-284), "Kf3 Qf6+ Ke3 c6 Qd4 Qxd4+ Kxd4 Ke7 a4"))).best.outcome, None);
}

#[test]
fn a_pawn_that_can_take_its_pinner_is_not_pinned() {
    let fen = "1r3rk1/p2bppbp/2pp2p1/q7/4PPn1/2NB4/PPP3PP/R1BQR2K w";
    let played = (Cp(-301), "Rf1 Qh5 h3 Bxc3 Be2 Bxb2 Bxb2 Rxb2 e5 Qh4 Bxg4 Bxg4 Qxg4 Qxg4 hxg4 Rxc2");
    let why = Why::of(&moment(fen, (Cp(-106), "Qd2 Qh5 h3 Qh4 Bf1"), played));
    assert!(
        why.played.outcome.is_some() && why.played.reasons.iter().all(|it| !it.fact.squares().contains(&Square::C3))
    );
}

#[test]
fn a_pawn_that_the_opponent_offers_later_is_no_reason() {
    let fen = "2kr3r/1np5/1p1p4/3NpR2/4P1N1/7P/PPPb2P1/R5K1 w";
    let best = (Cp(421), "Rd1 Bf4 b4 Rhe8 Nxf4 exf4 Rxf4");
    assert_eq!(
        Why::of(&moment(fen, best, (Cp(254), "c4 Nc5 Rf7 Rd7 Raf1 Nxe4 Rxd7 Kxd7 Rf7+ Ke6 Rxc7"))).best.outcome,
        None
    );
}

#[test]
fn a_piece_that_the_better_line_trades_is_not_said_to_be_kept() {
    let fen = "1r1qr1k1/p1p2p1p/2pp1Np1/b7/2b5/P3PN2/4BPPP/Q4RK1 b";
    let best = (Cp(38), "Qxf6 Qxf6 Bxe2 Rc1 Bxf3 gxf3 c5 f4 Bd2");
    let played = (Cp(406), "Kf8 Bxc4 d5 Nxh7+ Kg8 Nf6+ Kf8 Nxe8 Qxe8 Qh8+ Ke7 Qd4 Bb6");
    assert_eq!(Why::of(&moment(fen, best, played)).remedy, Some(Remedy::LosesLess));
}

#[test]
fn a_pawn_race_is_shown_to_the_new_queen() {
    let played = (Cp(-900), "Kg2 a5 Kf3 a4 Ke3 a3 Kd3 Kg7 h4 Kg6 h5+ Kxh5 Kd2 a2 Kc2 a1=Q");
    let why = Why::of(&moment("6k1/p7/8/8/8/8/7P/7K w", (Cp(0), "Kg1 Kf7"), played));
    assert_eq!((why.cause(), why.played.moves.len()), (Some(ReasonKind::Promotion), 16));
}

#[track_caller]
fn assert_no_reason(fen: &str, best: (Score, &str), played: (Score, &str)) {
    let why = Why::of(&moment(fen, best, played));
    assert!(why.played.is_silent() && why.best.is_silent(), "{why:?}");
}

#[test]
fn a_piece_that_stockfish_throws_in_later_is_not_lost_by_the_move() {
    let fen = "r2q1r1k/1p2n2p/5bn1/pPPp1b2/P1P1ppp1/1Q4P1/1B1N1PBP/R1N1R1K1 b";
    let best = (Cp(-22), "e3 Bxf6+ Rxf6 Qb2 exf2+ Kxf2 Qf8 Kg1");
    let played = (Cp(149), "f3 Bf1 Nc6 bxc6 bxc6 cxd5 Rb8 Bxf6+ Qxf6 Qa3 cxd5 Ncb3");
    assert_no_reason(fen, best, played);
}

#[test]
fn a_piece_that_could_have_moved_away_is_not_lost_by_the_move() {
    let fen = "8/n4k2/bR4p1/r2p2Pp/p1pPp1p1/N1P1P1P1/4NP2/4K3 w";
    let best = (Cp(122), "Rf6+ Kg8 Rxg6+ Kf8 Rf6+ Kg8 Nf4 Nb5 g6 Bc8");
    let played = (Cp(-7), "Kd2 Nb5 Nf4 Nxa3 Rf6+ Ke8 Nxg6 Nb1+ Kc2 Rb5 Rf8+ Kd7");
    assert_no_reason(fen, best, played);
}

#[test]
fn a_pawn_that_both_moves_take_is_no_missed_chance() {
    let fen = "r2q1rk1/1p1b1pbp/n3pnp1/p1Pp4/1P1P4/3BPN2/1BQN1PPP/R4RK1 b";
    let best = (Cp(-122), "Nxb4 Qb3 Nxd3 Qxd3 Qc7 Ne5 Rfb8 Ba3 Be8 Rab1 Ra6 Rfc1");
    let played = (Cp(34), "axb4 Ra2 Qc7 Rfa1 Rfc8 Bxa6 Rxa6 Rxa6 bxa6 Rxa6 Bb5 Ra1 Rb8");
    assert_no_reason(fen, best, played);
}

#[test]
fn a_rook_that_both_answers_to_a_fork_lose_is_no_reason() {
    let fen = "r1bk3r/p1p2Np1/2p5/2b3p1/4n3/8/PPP2PPP/RN3RK1 b";
    let best = (Cp(-283), "Ke7 Nxh8 Ba6 Na3 Kf6 Rae1 Nd6 Ng6 Bxf1 Ne5 Bxa3 Kxf1");
    let played = (Cp(-120), "Ke8 Nxh8 Ke7 Nc3 Nxc3 Rfe1+ Kf6 Re8 Ne2+ Rxe2 Ba6 Re4");
    assert_no_reason(fen, best, played);
}

#[test]
fn a_repetition_that_nobody_forces_is_no_draw() {
    let fen = "6rk/1q3prp/p2p1Q2/1ppPpP2/8/6PP/R4P2/R5K1 b";
    let best = (Cp(0), "e4 Rxa6 e3 Rxd6 exf2+ Kxf2 Qc7 Ra3 c4 Rc6 Qd7 Rd6");
    let played = (Cp(129), "Qxd5 Rxa6 b4 Rxd6 Qe4 Rad1 h5 Rd7");
    assert_no_reason(fen, best, played);
}

proptest! {
    #![proptest_config(seeded(200))]
    #[test]
    fn the_material_claimed_is_what_the_shown_moves_show(game in any_game(90), length in 1..13_usize, cp in -900..0) {
        let from = game.plies().saturating_sub(length);
        prop_assume!(from < game.plies());
        let mover = game.position_at(from).turn();
        let line = |cp, plies: usize| Line {
            score: Cp(cp).seen_by(mover),
            moves: game.moves()[from..].iter().copied().take(plies).collect(),
        };
        let why = Why::of(&Moment::new(&game.up_to(from), line(0, 1), line(cp, length)));
        prop_assert!(!why.played.moves.is_empty() && !why.best.moves.is_empty());
        prop_assert!(why.played.reasons.iter().all(|found| found.plies <= why.played.moves.len()));
        if let Some(LineOutcome::Material { taken, given, .. }) = &why.played.outcome {
            let worth = |roles: &[Role]| roles.iter().copied().map(pawn_value).sum::<i32>();
            let balance = |plies| material_balance(game.position_at(from + plies).board(), mover);
            prop_assert!(worth(taken) > worth(given));
            prop_assert_eq!(worth(taken) - worth(given), balance(0) - balance(why.played.moves.len()));
        }
    }
}
