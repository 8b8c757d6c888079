use std::collections::BTreeSet;

use proptest::prelude::*;
use shakmaty::{Color, Role};

use super::*;
use crate::{
    chess::{Game, Score::*},
    review::testing::{answer, finish, fools_mate, other_move},
    testing::{any_game, game, seeded},
};

fn positions_of(planned: &[PlannedSearch], stage: Stage) -> Vec<usize> {
    planned.iter().filter(|search| search.stage == stage).map(|search| search.position).collect()
}

fn take_until(review: &mut Review, stage: Stage, cps: &[i32]) {
    while let Some(search) = review.next_search().filter(|search| search.stage < stage) {
        review.take(search, answer(&[(Cp(cps[search.position]), other_move(review.game(), search.position))]));
    }
}

#[test]
fn the_fools_mate_ends_on_blacks_side_and_the_mate_has_no_mark() {
    let review = fools_mate();
    assert_eq!(review.marks(), [Some(Mark::Inaccuracy), None, Some(Mark::Blunder), None]);
    assert_eq!(review.chance(4), Some(0.0));
    assert_eq!(review.accuracy().black, Some(100.0));
}

#[test]
fn sketches_backwards_revisits_only_the_doubtful_scans_them_first_and_confirms_the_worst_first() {
    let mut review = Review::new(game("", "e4 e5 Nf3 Nc6 Bb5 a6 Ba4 Nf6"));
    let cps = [0, 0, 0, -50, -50, -50, -50, -600, -600];
    let planned = finish(&mut review, |search| Cp(cps[search.position]));
    assert!(planned.is_sorted_by_key(|search| search.stage));
    assert_eq!(positions_of(&planned, Stage::Sketch), [8, 7, 6, 5, 4, 3, 2, 1, 0]);
    assert_eq!(positions_of(&planned, Stage::Revisit), [3, 2]);
    assert_eq!(positions_of(&planned, Stage::Scan)[..2], [3, 2]);
    assert_eq!(positions_of(&planned, Stage::Scan).len(), 9);
    assert_eq!(positions_of(&planned, Stage::Confirm), [6, 7, 2, 3]);
}

#[test]
fn a_mark_is_provisional_until_confirmed_and_goes_if_it_does_not_hold() {
    let mut review = Review::new(game("", "e4"));
    take_until(&mut review, Stage::Confirm, &[0, -300]);
    assert!(review.judgement(0).is_some_and(|judged| judged.mark == Some(Mark::Blunder) && judged.is_provisional()));

    let lines = [(Cp(30), other_move(review.game(), 0)), (Cp(20), review.game().moves()[0])];
    review.take(review.next_search().unwrap(), answer(&lines));
    assert_eq!(review.mark(0), None);
    assert!(review.is_done(), "the move played was among the lines, so the next position needs no search");
}

fn reach(review: &mut Review, goal: ReviewGoal, cps: &[i32]) -> Vec<PlannedSearch> {
    let step = || {
        let search = review.next_search_for(goal)?;
        review.take(search, answer(&[(Cp(cps[search.position]), other_move(review.game(), search.position))]));
        Some(search)
    };
    std::iter::from_fn(step).collect()
}

#[test]
fn a_quick_review_confirms_one_move_on_demand_and_is_finished_without_searching_it_again() {
    let (mut review, cps) = (Review::new(game("", "e4 e5 Nf3 Nc6")), [0, -300, -300, -600, -600]);
    assert!(!review.is_sketched() && !review.is_quick());
    assert!(reach(&mut review, ReviewGoal::Quick, &cps).iter().all(|search| search.stage == Stage::Sketch));
    assert!(review.is_quick() && review.accuracy().white.is_some());
    assert_eq!(review.mistakes(None).count(), 0);

    assert_eq!(positions_of(&reach(&mut review, ReviewGoal::Move(2), &cps), Stage::Confirm), [2, 3]);
    assert!(review.is_quick());
    assert_eq!(review.mistakes(None).count(), 1);
    assert_eq!(review.next_search_for(ReviewGoal::Move(9)), None);

    assert_eq!(positions_of(&reach(&mut review, ReviewGoal::Whole, &cps), Stage::Confirm), [0, 1]);
    assert!(review.is_sketched() && !review.is_quick());
    assert_eq!(review.next_search_for(ReviewGoal::Move(3)), None);
}

/// Answers each check with a move of its job, and gives the plies that were checked.
fn check(review: &mut Review, goal: ReviewGoal) -> BTreeSet<usize> {
    let (mut checked, mut last) = (BTreeSet::new(), None);
    while let Some(step) = review.next_step(goal, last) {
        let ReviewStep::Check(ply, check) = step else { panic!("{step:?} comes after the marks") };
        let game = check.job(&[]).game;
        review.take_check(ply, *check, answer(&[(Cp(0), other_move(&game, game.plies()))]));
        checked.insert(*last.insert(ply));
    }
    checked
}

#[test]
fn a_quick_review_checks_both_sides_key_moments_and_a_whole_one_every_mark() {
    // Each knight's move leaves it, or the other knight, to a pawn.
    let shuffled = game("4k3/8/1n1p4/8/8/1N1P4/8/4K3 w", "Nc5 Nc4 Kd1 Kd8 Kc1 Kc8 Kb1 Kb8 Ka1 Ka8");
    let mut review = Review::new(shuffled.clone());
    while let Some(search) = review.next_search() {
        let position = shuffled.position_at(search.position);
        let capture = position.capture_moves().into_iter().find(|it| it.role() == Role::Pawn);
        let lead = if search.position == 0 { 0 } else { 300 + search.position as i32 };
        let best = capture.unwrap_or_else(|| other_move(&shuffled, search.position));
        review.take(search, answer(&[(Cp(lead).seen_by(position.turn()), best)]));
    }
    let marks = review.marks();
    assert!(check(&mut review.clone(), ReviewGoal::Move(0)).into_iter().eq([0]));

    let quick = check(&mut review, ReviewGoal::Quick);
    for side in Color::ALL {
        assert_eq!(review.next_check(review.key_moments(side)), None);
        assert!(review.key_moments(side).iter().any(|ply| quick.contains(ply)));
    }
    assert!(review.next_check(0..marks.len()).is_some());
    assert!(check(&mut review, ReviewGoal::Whole).is_disjoint(&quick));
    assert_eq!(review.next_check(0..marks.len()), None);
    assert_eq!((review.marks(), reread(&review).next_step(ReviewGoal::Whole, None)), (marks, None));
}

#[test]
fn a_near_miss_can_gain_a_mark() {
    let mut review = Review::new(game("", "e4"));
    take_until(&mut review, Stage::Confirm, &[0, -42]);
    assert_eq!(review.mark(0), None);
    finish(&mut review, |search| Cp([0, -120][search.position]));
    assert_eq!(review.mark(0), Some(Mark::Mistake));
}

#[test]
fn a_pair_never_mixes_stages() {
    let mut review = Review::new(game("", "e4"));
    take_until(&mut review, Stage::Scan, &[0, 0]);
    review.take(review.next_search().unwrap(), answer(&[(Cp(-400), other_move(review.game(), 1))]));
    assert_eq!((review.score(1), review.mark(0)), (Some(Cp(-400)), None));
}

#[test]
fn the_first_choice_has_no_mark_whatever_comes_after() {
    let mut review = Review::new(game("", "e4"));
    while let Some(search) = review.next_search() {
        let line = [(Cp(0), review.game().moves()[0]), (Cp(-500), other_move(review.game(), 1))][search.position];
        review.take(search, answer(&[line]));
    }
    assert!(review.judgement(0).is_some_and(|judged| judged.is_first_choice && judged.mark.is_none()));
}

#[test]
fn black_may_move_first_and_a_stalemate_throws_the_win_away() {
    let mut review = Review::new(game("k7/8/8/8/6q1/8/8/7K b", "Qg3"));
    let planned = finish(&mut review, |_| Mate(-7));
    assert!(planned.iter().all(|search| search.position == 0));
    assert_eq!(review.count(Color::Black, Mark::Blunder), 1);
    assert_eq!((review.chance(1), review.accuracy().white), (Some(50.0), None));
}

#[test]
fn a_game_with_no_moves_has_nothing_to_judge() {
    for fen in ["", "R5k1/5ppp/8/8/8/8/8/4K3 b"] {
        let mut review = Review::new(game(fen, ""));
        finish(&mut review, |_| Cp(0));
        assert_eq!((review.accuracy().white, review.progress()), (None, 1.0));
    }
}

#[test]
fn reviews_300_plies_that_run_past_repetitions() {
    let long = game("", &format!("{}e4 e5 Nf3 Nc6", "Nf3 Nf6 Ng1 Ng8 ".repeat(74)));
    let mut review = Review::new(long);
    let planned = finish(&mut review, |search| Cp(if search.position > 250 { -400 } else { 0 }));
    assert_eq!(positions_of(&planned, Stage::Scan).len(), 301);
    assert_eq!((review.mark(250), review.marks().iter().flatten().count()), (Some(Mark::Blunder), 1));
    assert_eq!(review.accuracy().black.map(f64::round), Some(100.0));
    assert_eq!(review.job(planned[0]).game.plies(), 300);
}

fn reread(review: &Review) -> Review {
    serde_json::from_str(&serde_json::to_string(review).unwrap()).unwrap()
}

fn noisy(seed: u64, game: &Game, search: PlannedSearch) -> Answer {
    let mut rng = fastrand::Rng::with_seed(seed ^ (search.position as u64 * 4 + search.stage as u64));
    let score = if rng.u8(..10) == 0 { Mate(if rng.bool() { 3 } else { -3 }) } else { Cp(rng.i32(-150..150)) };
    answer(&[(score, rng.choice(game.position_at(search.position).legal_moves()).unwrap())])
}

proptest! {
    #![proptest_config(seeded(24))]
    #[test]
    fn a_stored_review_resumes_where_it_was_and_ends_with_every_mark_confirmed(game in any_game(24), seed: u64) {
        let mut review = Review::new(game.clone());
        while let Some(search) = review.next_search() {
            prop_assert!(review.progress() < 1.0);
            prop_assert_eq!(&reread(&review), &review);
            let before = review.extent();
            review.take(search, noisy(seed, &game, search));
            prop_assert!(review.extent() > before);
        }
        prop_assert_eq!(review.progress(), 1.0);
        for ply in (0..game.plies()).filter(|&ply| review.mark(ply).is_some()) {
            prop_assert!(!review.judgement(ply).unwrap().is_provisional());
            prop_assert_eq!(review.moment(ply).unwrap().pair().mark(), review.mark(ply));
        }
    }
}
