use std::rc::Rc;

use fastrand::Rng;
use proptest::prelude::*;
use shakmaty::{Color, Move, Position};

use super::*;
use crate::{
    chess::{
        Game, Millis,
        Score::{self, *},
        parse_uci,
        pgn::Date,
        to_fen, to_uci,
    },
    learn::{Lesson, LevelId, Scene, Step, course},
    progress::Weakness,
    puzzles::{Listing, Theme},
    review::{Moment, practice::Card, testing::moment, why::ReasonKind},
    testing::{game, seeded},
    text::{Catalog, Language},
    uci::{Answer, EngineError, Line},
};

const FORK: &str = "4k3/r7/8/3N4/8/8/8/4K3 b - - 0 1,a7a8 d5c7 e8d7 c7a8,,fork,150";
const BACK_RANK: &str = "6k1/p4ppp/8/8/8/8/8/3QR1K1 b - - 0 1,a7a6 e1e8,,back_rank,40";
const FORKED: &str = "6k1/5ppp/8/8/3n4/7P/5PP1/R5K1 w";
const AIDED: Cue = Cue::FirstTry { is_unaided: false };

fn phrasing() -> Phrasing {
    Phrasing { catalog: Rc::new(Catalog::new(Language::Bokmal)), letters: Language::Bokmal.piece_letters() }
}

fn puzzle(line: &str) -> Exercise<Game> {
    let mut exercise = Exercise::new(Task::Puzzle(Listing::parse(line).unwrap()).source(phrasing(), true));
    assert!(!exercise.takes_a_move());
    watch(&mut exercise);
    exercise
}

fn forked() -> Moment {
    moment(FORKED, (Mate(1), "Ra8#"), (Cp(-400), "Rc1 Ne2+ Kf1 Nxc1 Ke1"))
}

fn mistake() -> Exercise<Game> {
    Exercise::new(Task::Own(forked()).source(phrasing(), true))
}

/// Answers each check with `line`, which begins in the position that is checked, and gives the refutation.
fn checked(exercise: &mut Exercise<Game>, line: Option<(Score, &str)>) -> Refutation<Move> {
    while let Some(Standstill::Waits(Inquiry::Check(check))) = exercise.standstill() {
        let answer = line.map(|(score, sans)| {
            let moves = game(&to_fen(check.job(&[]).game.position()), sans).moves().to_vec();
            Answer { chosen: moves[0], lines: vec![Line { score, moves }], depth: 1, nodes: 1 }
        });
        exercise.hear_check(answer, &mut Rng::with_seed(1));
    }
    let Status::Refuted(_, refutation) = exercise.status() else { panic!() };
    refutation.clone()
}

fn lesson(id: &str) -> Exercise<Scene> {
    let id = LevelId::parse(id).unwrap();
    let Lesson::Rule(level) = id.lesson() else { panic!("{id}") };
    Exercise::<Scene>::new(Rc::new(LessonSource { level, unit: id.unit().key, phrasing: phrasing() }))
}

fn play(exercise: &mut Exercise<Game>, uci: &str) {
    exercise.play(parse_uci(exercise.board().position(), uci).unwrap(), &mut Rng::with_seed(1));
}

fn step(uci: &str) -> Step {
    Step { from: uci[..2].parse().unwrap(), to: uci[2..].parse().unwrap() }
}

/// Lets the pauses pass, and gives the last move on the board after each.
fn watch<B: Steppable>(exercise: &mut Exercise<B>) -> Vec<Option<B::Move>> {
    let mut seen = Vec::new();
    while let Some(Standstill::Pause(_)) = exercise.standstill() {
        exercise.advance();
        seen.push(exercise.last_move());
    }
    seen
}

fn watched(exercise: &mut Exercise<Game>) -> Vec<String> {
    watch(exercise).into_iter().flatten().map(to_uci).collect()
}

fn verdicts<B: Steppable>(exercise: &mut Exercise<B>) -> Vec<Cue> {
    exercise.take_cues().into_iter().filter(|cue| !matches!(cue, Cue::Moved { .. })).collect()
}

#[test]
fn a_queen_given_away_in_a_puzzle_is_taken_and_put_back() {
    let mut exercise = puzzle("6k1/p4ppp/8/7Q/8/8/8/4R1K1 b - - 0 1,a7a6 e1e8,,back_rank,40");
    play(&mut exercise, "h5h7");
    assert_eq!(watched(&mut exercise), ["g8h7", "a7a6"]);
    assert!(matches!(exercise.status(), Status::Retrying(text) if text.contains("bedre enn Dxh7+")));
    play(&mut exercise, "e1e8");
    assert_eq!(verdicts(&mut exercise), [AIDED, Cue::Solved { moves: 1, slips: 1 }]);
}

#[test]
fn any_mate_solves_a_puzzle_unaided() {
    let mut exercise = puzzle(BACK_RANK);
    play(&mut exercise, "d1d8");
    assert_eq!(verdicts(&mut exercise), [Cue::FirstTry { is_unaided: true }, Cue::Solved { moves: 1, slips: 0 }]);
}

#[test]
fn hints_come_in_steps_and_start_anew_for_the_next_move() {
    let mut exercise = puzzle(FORK);
    let hints = |exercise: &mut Exercise<Game>| {
        let mut given = Vec::new();
        while exercise.next_hint().is_some() {
            exercise.take_hint();
            given.extend(exercise.revealed().map(|(reveals, answer)| (reveals, to_uci(answer))));
        }
        given
    };
    let of = |reveals, uci: &str| (reveals, uci.to_owned());
    assert_eq!(hints(&mut exercise), [Reveals::Idea, Reveals::Piece, Reveals::Move].map(|it| of(it, "d5c7")));
    play(&mut exercise, "d5c7");
    assert_eq!(watched(&mut exercise), ["e8d7"]);
    assert_eq!(hints(&mut exercise), [Reveals::Piece, Reveals::Move].map(|it| of(it, "c7a8")));
    play(&mut exercise, "c7a8");
    let Status::Solved(Solution { text, reason: Some((board, _, why)), .. }) = exercise.status() else { panic!() };
    assert!(text.contains("Du vinner et tårn.") && why.contains("gaffel"), "{text} {why}");
    assert_eq!(board.moves().last().copied().map(to_uci).as_deref(), Some("a7a8"));
    assert_eq!(verdicts(&mut exercise), [AIDED, Cue::Solved { moves: 2, slips: 5 }]);
}

#[test]
fn a_wrong_try_gets_its_reason_and_a_sum_only_if_that_was_checked() {
    for line in [Some((Cp(-400), "Kf1 Nxc1 Ke1")), None] {
        let mut exercise = mistake();
        play(&mut exercise, "a1c1");
        let Refutation { reason: Some(reason), text, .. } = checked(&mut exercise, line) else { panic!() };
        assert_eq!((to_uci(reason.strike), reason.claim.is_some()), ("d4e2".to_owned(), line.is_some()));
        assert!(text.contains("gaffel") && !text.contains("Ta8"), "{text}");
        // The words are about the board after the try, which stays until it is taken back.
        assert_eq!((watched(&mut exercise), exercise.board().plies()), (vec![], 1));
        exercise.take_back();
        assert!(exercise.takes_a_move() && exercise.prompt().contains("Tc1"));
    }
}

#[test]
fn a_try_that_gives_away_the_queen_says_so() {
    let fen = "r3r2k/ppp1qppp/2n4N/3n4/3P4/1P4Q1/P4PPP/R5K1 w";
    let source = Task::Own(moment(fen, (Cp(-500), "h3 gxh6"), (Mate(-2), "Nf5 Qe1+"))).source(phrasing(), true);
    let mut exercise = Exercise::new(source);
    play(&mut exercise, "g3e5");
    let moves = game(fen, "Qe5 Nxe5 h3 gxh6").moves()[1..].to_vec();
    exercise.hear(Ok(Line { score: Cp(-1_500), moves }), &mut Rng::with_seed(1));
    let text = checked(&mut exercise, None).text;
    assert!(text.to_lowercase().contains("dronningen"), "{text}");
}

#[test]
fn a_key_moment_names_neither_the_move_played_nor_the_better_one() {
    let mut exercise = Exercise::<Game>::new(Rc::new(KeyMomentSource::new(forked(), phrasing())));
    assert!(exercise.warned_against().is_none() && !exercise.prompt().contains("Tc1"));
    exercise.take_hint();
    assert_eq!((exercise.hint_step(), exercise.next_hint()), (Some(Reveals::Piece), None));
    play(&mut exercise, "a1a8");
    assert!(matches!(exercise.status(), Status::Solved(_)));
}

#[test]
fn a_try_that_could_not_be_judged_does_not_count() {
    let (mut exercise, rng) = (mistake(), &mut Rng::with_seed(1));
    play(&mut exercise, "a1b1");
    assert!(matches!(exercise.standstill(), Some(Standstill::Waits(Inquiry::Search(_)))) && !exercise.takes_a_move());
    exercise.hear(Err(EngineError::Missing), rng);
    assert_eq!((exercise.board().plies(), verdicts(&mut exercise)), (0, vec![]));
    play(&mut exercise, "a1b1");
    exercise.hear(Ok(Line { score: Cp(200), moves: game(FORKED, "Rb1 g6").moves()[1..].to_vec() }), rng);
    checked(&mut exercise, None);
    assert_eq!(verdicts(&mut exercise), [AIDED]);
}

#[test]
fn a_lesson_answers_a_wrong_move_and_can_show_its_solution() {
    let (mut exercise, rng) = (lesson("capture-3"), &mut Rng::with_seed(1));
    exercise.play(step("d1d5"), rng);
    assert_eq!(watch(&mut exercise), [Some(step("e6d5")), None]);
    exercise.take_hint();
    while let Some((Reveals::Solution, next)) = exercise.revealed() {
        exercise.play(next, rng);
    }
    assert!(matches!(verdicts(&mut exercise)[..], [.., Cue::Solved { slips: 1, .. }]));

    let mut shown = lesson("rook-1").demonstrated();
    assert_eq!((shown.revealed(), shown.next_hint()), (Some((Reveals::Solution, step("d2d6"))), None));
    shown.play(step("d2a2"), rng);
    assert!(shown.revealed().is_none() && shown.next_hint().is_some());
}

const MONDAY: Date = Date { year: 2026, month: 3, day: 2 };
const TUESDAY: Date = Date { day: 3, ..MONDAY };

fn round() -> Round {
    Round::new([FORK, BACK_RANK].map(|line| Task::Puzzle(Listing::parse(line).unwrap())).to_vec(), MONDAY, None)
}

fn restarted(round: &Round) -> Round {
    serde_json::from_str(&serde_json::to_string(round).unwrap()).unwrap()
}

#[test]
fn a_round_keeps_its_place_and_gives_no_second_first_try() {
    let mut round = round();
    assert!(!round.is_current(Topic::Daily, MONDAY));
    assert!(round.answer(0, false));
    round = restarted(&round);
    assert!(!round.answer(0, true));
    // The second is a double tap.
    assert_eq!([round.leave(0, MONDAY), round.leave(0, MONDAY)], [false, false]);
    round = restarted(&round);
    assert_eq!((round.place(), round.unaided(), round.is_done_for(MONDAY)), (1, 0, false));
    assert_eq!([MONDAY, TUESDAY].map(|day| round.is_current(Topic::Daily, day)), [true, false]);
}

#[test]
fn a_finished_round_is_done_for_the_day_however_it_went() {
    let mut round = round();
    round.answer(0, true);
    assert_eq!([round.leave(0, MONDAY), round.leave(1, MONDAY)], [false, true]);
    round = restarted(&round);
    assert_eq!((round.unaided(), round.is_done_for(MONDAY), round.is_done_for(TUESDAY)), (1, true, false));
    assert_eq!([Topic::Daily, Topic::Practice].map(|topic| round.is_current(topic, MONDAY)), [true, false]);
    assert!(Round::new(round.tasks.clone(), MONDAY, Some(&round)).is_done_for(MONDAY));
}

#[test]
fn a_round_drops_a_position_that_has_left_practice() {
    let own = Task::Own(moment(FORKED, (Mate(1), "Ra8#"), (Cp(-400), "Rc1")));
    let mut round = Round::new(vec![round().tasks.remove(0), own], MONDAY, None);
    round.leave(0, MONDAY);
    round.follow(&Default::default(), MONDAY);
    assert_eq!((round.tasks.len(), round.is_done_for(MONDAY)), (1, true));
}

#[test]
fn what_was_allowed_is_met_with_defences_and_what_was_missed_with_attacks() {
    let themes =
        |name| Vec::from_iter(Theme::all().filter(|&it| trains(it, Weakness::named(name).unwrap())).map(Theme::name));
    assert_eq!(themes("threat_ignored"), ["save_piece", "stop_mate"]);
    assert_eq!(themes("mate"), ["stop_mate"]);
    assert_eq!(themes("missed-mate"), ["mate_in_one", "mate_in_two", "mate_in_three"]);
    assert_eq!(themes("trapped"), ["trapped"]);
    assert_eq!(themes("hanging"), ["hanging", "save_piece"]);
}

#[test]
fn the_daily_round_has_what_is_due_and_a_weakness_that_puzzles_can_train() {
    let mut card = Card::new(moment(FORKED, (Mate(1), "Ra8#"), (Cp(-400), "Rc1")), Millis(0));
    let weaknesses = [ReasonKind::Draw, ReasonKind::Mate, ReasonKind::Promotion].map(Weakness::Allowed);
    let (due, reason) = daily(&vec![card.clone(); 7].into_iter().collect(), weaknesses.into_iter(), Millis(1));
    assert_eq!((due.len(), reason), (MOST_OWN, Some(weaknesses[1])));
    card.answer(true, Millis(1));
    assert_eq!(daily(&[card].into_iter().collect(), [].into_iter(), Millis(2)), (vec![], None));
}

proptest! {
    #![proptest_config(seeded(100))]

    #[test]
    fn whatever_is_tapped_the_first_try_counts_once_and_the_solver_gets_the_move_back(seed: u64) {
        let (mut exercise, rng, mut cues) = (puzzle(FORK), &mut Rng::with_seed(seed), Vec::new());
        for _ in 0..30 {
            match (rng.u8(..5), rng.choice(exercise.board().position().legal_moves())) {
                (0, _) => exercise.take_hint(),
                (1, _) => exercise.take_back(),
                (2, _) => exercise.advance(),
                (_, tried) => exercise.revealed().map(|it| it.1).or(tried).into_iter().for_each(|it| exercise.play(it, rng)),
            }
            cues.extend(exercise.take_cues());
            prop_assert!(!exercise.takes_a_move() || exercise.board().position().turn() == Color::White);
        }
        watch(&mut exercise);
        let is_solved = matches!(exercise.status(), Status::Solved(_));
        prop_assert!(exercise.takes_a_move() || is_solved);
        prop_assert_eq!(cues.iter().filter(|cue| matches!(cue, Cue::FirstTry { .. })).count(), 1);
    }
}

#[test]
fn a_stalemate_is_not_cheered() {
    let mut exercise = lesson("stalemate-1");
    exercise.play(step("g5g6"), &mut Rng::with_seed(1));
    assert!(matches!(exercise.status(), Status::Solved(solution) if solution.text.contains("ingen vinner")));
    assert!(!exercise.is_cheered() && exercise.board().is_stalemate() && lesson("stalemate-3").is_cheered());
}

#[test]
fn every_problem_is_solved_by_its_hints_and_has_words_of_its_own() {
    let lessons = course().iter().flat_map(|unit| unit.lessons.iter().chain(&unit.spares));
    for lesson in lessons {
        let Lesson::Problem(problem) = lesson else { continue };
        let mut exercise = Exercise::new(Task::Problem(problem.clone()).source(phrasing(), true));
        for language in [include_str!("../../i18n/nb/learn.ftl"), include_str!("../../i18n/en/learn.ftl")] {
            let tasks = language.split("problem-task").nth(1).and_then(|rest| rest.split("problem-done").next());
            assert!(tasks.unwrap().contains(&format!("[{}]", problem.words)), "{}", problem.words);
        }
        while !matches!(exercise.status(), Status::Solved(_)) {
            watch(&mut exercise);
            exercise.take_hint();
            watch(&mut exercise);
            let (_, answer) = exercise.revealed().unwrap();
            exercise.play(answer, &mut Rng::with_seed(1));
            assert!(!matches!(exercise.status(), Status::Refuted(..)), "{problem:?}");
        }
    }
}

#[test]
fn a_second_test_on_spares_has_none_of_the_first() {
    let rng = &mut Rng::with_seed(1);
    for unit in course().iter().filter(|unit| !unit.spares.is_empty()) {
        let first = spares_for(unit, &[], rng);
        let second = spares_for(unit, &first, rng);
        assert!(!second.is_empty() && second.iter().all(|task| !first.contains(task)), "{}", unit.key);
    }
}

#[test]
fn a_task_bears_on_the_unit_that_teaches_it() {
    let fork = Vec::from_iter(LevelId::parse("fork-test"));
    assert_eq!(tests_behind(&Task::Puzzle(Listing::parse(FORK).unwrap())), fork);
    let missed = moment("r3k3/8/8/3N4/8/8/7P/4K3 w", (Cp(500), "Nc7+ Kd7 Nxa8 Kd6 h4"), (Cp(-300), "h3 Kd7"));
    assert_eq!(tests_behind(&Task::Own(missed)), fork);
    assert!(course().iter().flat_map(|unit| &unit.reasons).all(|name| ReasonKind::named(name).is_some()));
}
