use std::collections::{BTreeSet, HashMap};

use proptest::prelude::*;
use shakmaty::Color;

use super::*;
use crate::{
    chess::to_uci,
    testing::{any_game, corpus_text, game, seeded},
};

fn ending(fen: &str, sans: &str) -> Option<Ending> {
    game(fen, sans).verdict().map(|verdict| verdict.ending)
}

#[test]
fn each_ending_is_found() {
    assert_eq!(game("", "f3 e5 g4 Qh4#").verdict(), Some(Verdict::win(Color::Black, Ending::Checkmate)));
    assert_eq!(ending("7k/8/6K1/8/8/8/8/5Q2 w", "Qf7"), Some(Ending::Stalemate));
    assert_eq!(ending("7k/8/6K1/8/8/8/3r4/5N2 w", "Nxd2"), Some(Ending::InsufficientMaterial));
    assert_eq!(ending("6k1/5ppp/8/8/8/8/8/R3K3 w - - 98 80", "Ra2"), None);
    assert_eq!(ending("6k1/5ppp/8/8/8/8/8/R3K3 w - - 99 80", "Ra2"), Some(Ending::FiftyMoves));
    assert_eq!(ending("", "Nf3 Nf6 Ng1 Ng8 Nf3 Nf6 Ng1"), None);
    assert_eq!(ending("", "Nf3 Nf6 Ng1 Ng8 Nf3 Nf6 Ng1 Ng8"), Some(Ending::Repetition));
}

#[test]
fn mate_beats_the_fifty_move_rule() {
    assert_eq!(ending("6k1/5ppp/8/8/8/8/8/R3K3 w - - 99 80", "Ra8"), Some(Ending::Checkmate));
}

#[test]
fn only_a_legal_en_passant_makes_a_position_differ() {
    let shuffle = "d5 Ng3 Kb8 Nh1 Ka8 Ng3 Kb8 Nh1 Ka8";
    assert_eq!(ending("k3r3/3p4/8/4P3/8/8/8/4K2N b - - 0 1", shuffle), Some(Ending::Repetition));
    assert_eq!(ending("k4r2/3p4/8/4P3/8/8/8/4K2N b - - 0 1", shuffle), None);
}

#[test]
fn lost_castling_rights_make_a_position_differ() {
    assert_eq!(ending("4k3/8/8/8/8/8/8/4K2R w K", "Rh2 Kd8 Rh1 Ke8 Rh2 Kd8 Rh1 Ke8"), None);
}

#[test]
fn a_stored_game_with_an_illegal_move_is_refused() {
    let error = serde_json::from_str::<Game>(r#"{"moves":"e2e4 e2e4"}"#).unwrap_err();
    assert!(error.to_string().contains("illegal move at ply 2"));
}

#[test]
#[ignore = "needs SJAKK_CORPUS"]
fn rules_agree_with_the_public_positions() {
    let table = corpus_text("positions.tsv");
    let mut lines = table.lines();
    let header: Vec<_> = lines.next().unwrap().split('\t').collect();
    let mut checked = 0;
    for line in lines.filter(|line| !line.trim().is_empty()) {
        let row: HashMap<_, _> = header.iter().copied().zip(line.split('\t')).collect();
        let (label, is) = (row["LABEL"], |column: &str| row[column] == "true");
        checked += 1;
        let parsed = parse_fen(row["FEN"]);
        assert_eq!(parsed.is_ok(), is("LEGAL"), "{label}: {parsed:?}");
        let Ok(position) = parsed else { continue };
        let ending = Game::new(position.clone()).verdict().map(|verdict| verdict.ending);
        assert_eq!(position.is_check(), is("CHECK"), "{label}");
        assert_eq!(ending == Some(Ending::Checkmate), is("CHECKMATE"), "{label}");
        assert_eq!(ending == Some(Ending::Stalemate), is("STALEMATE"), "{label}");
        assert_eq!(position.is_insufficient_material(), is("DEAD"), "{label}");
        let legal: BTreeSet<_> = position.legal_moves().into_iter().map(to_uci).collect();
        let listed = row["UCI_MOVES"].split('/').filter(|uci| !uci.is_empty()).map(str::to_owned).collect();
        assert_eq!(legal, listed, "{label}");
    }
    assert_eq!(checked, 76);
}

proptest! {
    #![proptest_config(seeded(64))]

    #[test]
    fn a_game_survives_storage(game in any_game(120)) {
        let read: Game = serde_json::from_str(&serde_json::to_string(&game).unwrap()).unwrap();
        prop_assert_eq!(to_fen(read.position()), to_fen(game.position()));
        prop_assert_eq!(read, game);
    }

    #[test]
    fn a_cut_game_ends_as_it_stood_then(game in any_game(120), ply in 0..130usize) {
        let mut cut = game.clone();
        cut.truncate(ply);
        prop_assert_eq!(cut.verdict(), game.verdict_at(ply));
        prop_assert_eq!(cut, game.up_to(ply));
    }
}
