use std::collections::BTreeSet;

use fastrand::Rng;
use proptest::prelude::*;
use shakmaty::{
    Color::{self, Black, White},
    Position,
};

use super::*;
use crate::{
    chess::{Game, Millis, pgn::Reader, polyglot_key, tree::Tree},
    review::practice::DAY,
    testing::{game, seeded},
};

fn of(side: Color, lines: &[&str]) -> Repertoire {
    let mut repertoire = Repertoire::new(side);
    repertoire.add(&Vec::from_iter(lines.iter().map(|sans| Tree::of(&game("", sans)))));
    repertoire
}

fn read(pgn: &str) -> Tree {
    let read = Reader::new(pgn).next().unwrap();
    Tree::read(&read, &read.game)
}

fn lines(repertoire: &Repertoire, now: u64) -> Vec<Drill> {
    repertoire.draw(usize::MAX, &Met::default(), Millis(now), &mut Rng::with_seed(1))
}

#[test]
fn a_study_gives_its_lines_but_not_its_own_errors_its_threats_or_moves_without_an_answer() {
    let study = "1. e4 e5 (1... f5? 2. exf5) (1... c5) 2. Nf3 (2. Ke2?? Nf6 3. d3) 2... Nc6 (2... -- 3. Nxe5) *";
    let mut repertoire = Repertoire::new(White);
    let later = Tree::of(
        &Game::new(game("", "e4 e5 Nf3").position().clone()).after(&game("", "e4 e5 Nf3 d6 d4").moves()[3..]).unwrap(),
    );
    let elsewhere = Tree::of(&game("4k3/8/8/8/8/8/8/R3K3 w", "Ra2"));
    assert_eq!(repertoire.add(&[later, read(study), elsewhere]), Addition { moves: 7, out_of_reach: 1 });
    assert_eq!(repertoire, of(White, &["e4 e5 Nf3 d6 d4", "e4 f5 exf5"]));
    assert_eq!(repertoire.add(&[read(study)]), Addition::default());
}

#[test]
fn a_line_that_runs_into_another_asks_for_the_answer_there_and_keeps_what_it_leads_to() {
    let mut repertoire = of(Black, &["d4 Nf6 c4 e6 Nc3 Bb4", "c4 Nf6 d4"]);
    let drilled = Vec::from_iter(lines(&repertoire, 0).into_iter().map(|drill| drill.line));
    assert!(drilled.len() == 2 && drilled.contains(&game("", "c4 Nf6 d4 e6")));
    let first = game("", "d4");
    repertoire.remove(first.start(), first.moves()[0]);
    assert_eq!(repertoire, of(Black, &["c4 Nf6 d4 e6 Nc3 Bb4"]));
}

#[test]
fn a_line_is_drawn_as_often_as_it_is_met() {
    let (repertoire, mut met) =
        (of(White, &["e4 c5 Nf3", "e4 e6 d4", "e4 e5 Nf3 Nc6 Bb5", "e4 e5 Nf3 d6 d4"]), Met::default());
    (0..5).for_each(|_| met.note(&game("", "e4 c5")));
    let rng = &mut Rng::with_seed(7);
    let drawn = Vec::from_iter((0..800).map(|_| repertoire.draw(1, &met, Millis(0), rng).remove(0).line));
    for (sans, expected) in [("e4 c5 Nf3", 600), ("e4 e6 d4", 100), ("e4 e5 Nf3 d6 d4", 50)] {
        let times = drawn.iter().filter(|&line| *line == game("", sans)).count();
        assert!(times.abs_diff(expected) < 30, "{sans}: {times}");
    }
}

#[test]
fn a_line_waits_once_it_is_known_and_a_missed_one_comes_before_new_ones() {
    let mut repertoire = of(White, &["e4 c5 Nf3", "e4 e6 d4", "e4 e5 Nf3"]);
    let [known, missed, new] = &lines(&repertoire, 0)[..] else { panic!("three lines") };
    repertoire.answer(known, true, Millis(1));
    repertoire.answer(missed, false, Millis(1));
    assert_eq!([1, DAY / 2, DAY + 1].map(|now| repertoire.stock(Millis(now)).due), [1, 2, 3]);
    assert_eq!(lines(&repertoire, DAY / 2), [missed.clone(), new.clone(), known.clone()]);
    let mut elsewhere = of(White, &["e4 c5 Nf3", "e4 e6 d4", "e4 e5 Nf3"]);
    elsewhere.merge(&repertoire);
    assert_eq!(elsewhere, repertoire, "the later answer counts");
}

#[test]
fn a_game_leaves_where_it_was_last_in_the_repertoire() {
    let repertoire = of(White, &["e4 e5 Nf3 Nc6 Bb5", "e4 c5 Nf3"]);
    let spanish = game("", "e4 e5 Nf3 Nc6 Bb5").moves()[4];
    for (sans, expected) in [
        ("e4 e5 Nf3 Nc6 Bc4 Bc5", Departure::Own { ply: 4, kept: vec![spanish] }),
        ("e4 e6 d4", Departure::Opponent { ply: 1 }),
        ("e4 c5 Nf3 d6 d4", Departure::End { ply: 3 }),
        ("Nf3 Nc6 e4 e5 Bb5 a6", Departure::End { ply: 5 }),
        ("e4 e5", Departure::End { ply: 2 }),
    ] {
        assert_eq!(repertoire.departure(&game("", sans)), Some(expected), "{sans}");
    }
    assert_eq!(Repertoire::new(White).departure(&game("", "e4")), None);
}

proptest! {
    #![proptest_config(seeded(40))]

    /// Knights alone, so that lines transpose and go in circles.
    #[test]
    fn what_is_removed_merges_back_and_an_export_has_every_move(seed: u64, is_white: bool) {
        let (rng, side) = (&mut Rng::with_seed(seed), Color::from_white(is_white));
        let mut wander = || (0..rng.usize(2..8)).fold(Game::default(), |game, _| {
            let legal = game.position().legal_moves();
            let knights = legal.into_iter().filter(|made| made.role() == shakmaty::Role::Knight).take(3);
            game.after(rng.choice(Vec::from_iter(knights)).as_slice()).unwrap()
        });
        let (games, mut whole) = (Vec::from_iter((0..12).map(|_| wander())), Repertoire::new(side));
        whole.add(&Vec::from_iter(games.iter().map(Tree::of)));
        let moves = |repertoire: &Repertoire| {
            let at = |position| repertoire.moves(position).into_iter().map(move |made| (polyglot_key(position), made.to_string()));
            BTreeSet::from_iter(games.iter().flat_map(Game::positions).flat_map(at))
        };
        let (mut rest, mut imported) = (whole.clone(), Repertoire::new(side));
        let lost = rest.remove(games[0].position_at(1), games[0].moves()[1]);
        prop_assert!(!rest.moves(games[0].position_at(1)).contains(&games[0].moves()[1]));
        rest.merge(&lost);
        prop_assert_eq!(moves(&rest), moves(&whole));
        imported.add(&[read(&whole.to_pgn("Repertoar"))]);
        prop_assert_eq!(imported, whole);
    }
}
