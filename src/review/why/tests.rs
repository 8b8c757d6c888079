use proptest::prelude::*;
use shakmaty::Role::*;

use super::*;
use crate::{
    chess::{Score::*, pawn_value},
    review::testing::moment,
    testing::{any_game, seeded},
    uci::Line,
};

fn material(taken: &[Role], given: &[Role]) -> Option<LineOutcome> {
    Some(LineOutcome::Material { taken: taken.to_vec(), given: given.to_vec(), is_given_up: false })
}

fn kinds(reading: &Reading) -> Vec<(usize, MotifKind)> {
    reading.motifs.iter().map(|found| (found.plies, found.motif.kind())).collect()
}

#[test]
fn names_the_refutations_motif_and_stops_when_the_material_is_gone() {
    let fen = "6k1/5pp1/7p/8/3n4/7P/5PP1/R5K1 w";
    let why = Why::of(&moment(fen, (Cp(300), "Ra8+ Kh7"), (Cp(-490), "Rc1 Ne2+ Kf1 Nxc1 Ke1 Kf8 Kd2 Nb3+")));
    assert_eq!((&why.played.outcome, why.played.moves.len()), (&material(&[Rook], &[]), 4));
    assert_eq!((kinds(&why.played), why.cause()), (vec![(2, MotifKind::Fork)], Some(MotifKind::Fork)));
    assert!(why.best.outcome.is_none() && !why.is_a_missed_chance());
}

#[test]
fn leaves_out_a_hanging_man_that_the_line_does_not_take() {
    let fen = "6k1/5pp1/7p/8/3n4/1P5P/5PP1/R5K1 w";
    let why = Why::of(&moment(fen, (Cp(300), "Ra8+ Kh7"), (Cp(-400), "Rc1 Ne2+ Kf1 Nxc1 Ke1")));
    assert_eq!(kinds(&why.played), [(2, MotifKind::Fork)]);
}

#[test]
fn a_mate_is_explained_by_the_back_rank_and_not_by_material() {
    let fen = "6k1/4rppp/8/8/8/8/5PPP/R5K1 b";
    let why = Why::of(&moment(fen, (Cp(0), "h6"), (Mate(2), "Rb7 Ra8+ Rb8 Rxb8#")));
    assert_eq!(
        (&why.played.outcome, kinds(&why.played)),
        (&Some(LineOutcome::Mate(2)), vec![(1, MotifKind::BackRank)])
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
    assert_eq!(kinds(&why.played), [(1, MotifKind::Hanging)]);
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
    assert_eq!((&why.best.outcome, kinds(&why.best)), (&material(&[Queen], &[]), vec![(1, MotifKind::Skewer)]));
    assert!(why.is_a_missed_chance());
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
    assert_eq!((why.played.outcome, why.played.moves.len()), (material(&[Knight], &[]), 4));
}

#[test]
fn a_check_that_costs_the_right_to_castle_is_named() {
    let fen = "r2qk1nr/ppp3pp/2np4/4p2b/4P3/2N1P2P/PPPQN1P1/R3KB1R w KQkq";
    let why = Why::of(&moment(fen, (Cp(27), "O-O-O Qg5"), (Cp(-184), "g4 Qh4+ Kd1 Bxg4 Rg1 Bd7 Rxg7 O-O-O")));
    assert_eq!(kinds(&why.played), [(3, MotifKind::CastlingLost)]);
}

#[test]
fn an_exchange_at_the_far_end_of_a_line_is_no_reason() {
    let fen = "4rrk1/ppB2pp1/2p5/7q/4P1b1/2N5/PPP2QPP/5RK1 w";
    let best = (Cp(54), "h3 Be6 Bd6 b5 b3 Qg5 Kh2 Rd8 Bxf8 Kxf8 Qg3");
    assert_eq!(Why::of(&moment(fen, best, (Cp(-159), "e5 f6 h3 Bc8 Qg3"))).best.outcome, None);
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
        prop_assert!(why.played.motifs.iter().all(|found| found.plies <= why.played.moves.len()));
        if let Some(LineOutcome::Material { taken, given, .. }) = &why.played.outcome {
            let worth = |roles: &[Role]| roles.iter().copied().map(pawn_value).sum::<i32>();
            let balance = |plies| material_balance(game.position_at(from + plies).board(), mover);
            prop_assert!(worth(taken) > worth(given));
            prop_assert_eq!(worth(taken) - worth(given), balance(0) - balance(why.played.moves.len()));
        }
    }
}
