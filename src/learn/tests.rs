use fastrand::Rng;
use proptest::prelude::*;
use shakmaty::{Bitboard, Color::*, EnPassantMode, Position, Role};

use super::*;
use crate::{
    chess::{parse_fen, squares_of},
    testing::{any_game, seeded},
};

fn rule(id: LevelId) -> Option<(LevelId, &'static Level)> {
    if let Lesson::Rule(level) = id.lesson() { Some((id, level)) } else { None }
}

fn lessons() -> impl Iterator<Item = (LevelId, &'static Level)> {
    LevelId::all().filter_map(rule).filter(|(_, level)| level.goal != Goal::Race)
}

fn outcome(id: &str, step: &str) -> LevelOutcome {
    let (_, level) = LevelId::parse(id).and_then(rule).unwrap();
    level.judge(&level.start(), Step::parse(step).unwrap(), &mut Rng::with_seed(1))
}

#[test]
fn every_line_is_a_level_and_every_unit_opens_by_showing() {
    let lines = course::TEXTS.iter().flat_map(|text| text.lines().skip_while(|line| !line.starts_with("==")));
    let levels = LevelId::all().filter(|id| !matches!(id.lesson(), Lesson::Test | Lesson::Tournament)).count();
    let spares: usize = course().iter().map(|unit| unit.spares.len()).sum();
    assert_eq!(lines.filter(|line| !line.is_empty() && !line.starts_with("==")).count(), levels + spares);
    assert!(LevelId::all().all(|id| LevelId::parse(&id.to_string()) == Some(id)));
    assert_eq!(["rook-0", "rook-6", "rook-test", "fork-5", "tower-1", ""].map(LevelId::parse), [None; 6]);
    for first in LevelId::firsts() {
        assert!(first.is_shown(), "{first}");
        assert!(!matches!(first.lesson(), Lesson::Problem(_)) || first.test().is_some(), "{first}");
    }
}

/// Stars are stored under these names, wherever the units now stand.
#[test]
fn the_released_levels_are_all_there() {
    let fives = "rook bishop queen king knight pawn capture guard check escape mate castle stalemate worth rooks";
    let released = fives.split(' ').map(|key| (key, 5)).chain([("promotion", 6), ("race", 3), ("queen-mate", 6)]);
    for (key, count) in released {
        assert!(LevelId::parse(&format!("{key}-{count}")).is_some(), "{key}");
    }
}

#[test]
fn a_test_allows_one_miss_in_five_and_none_in_two() {
    let won = [(5, 5), (4, 5), (3, 5), (2, 2), (1, 2), (0, 0)].map(|(unaided, tasks)| test_stars(unaided, tasks));
    assert_eq!(won, [Some(Stars(3)), Some(Stars(2)), None, Some(Stars(3)), None, None]);
}

#[test]
fn every_solution_gives_three_stars_and_none_is_shorter() {
    let mut wrong = Vec::new();
    for (id, level) in lessons() {
        let (mut scene, mut last) = (level.start(), None);
        for &step in &level.solution {
            assert!(
                scene.dests(step.from).contains(step.to) && matches!(last, None | Some(LevelOutcome::GoesOn(_))),
                "{id}"
            );
            last = Some(level.judge(&scene, step, &mut Rng::with_seed(1)));
            scene = scene.after(step);
            if let Some(LevelOutcome::GoesOn(Some(reply))) = last {
                scene = scene.after(reply);
            }
        }
        let moves = level.solution.len();
        if last != Some(LevelOutcome::Done) || level.shortest(&level.start(), moves.saturating_sub(1)).is_some() {
            let shortest = level.shortest(&level.start(), 8).unwrap_or_default();
            wrong.push(format!("{id} = {}", shortest.iter().map(Step::to_string).collect::<Vec<_>>().join(" ")));
        }
        assert_eq!(
            [level.stars(moves, 0), level.stars(moves + 1, 0), level.stars(moves, 1)].map(|stars| stars.0),
            [3, 2, 2]
        );
    }
    assert!(wrong.is_empty(), "the shortest solutions are:\n{}", wrong.join("\n"));
}

#[test]
fn a_level_with_kings_is_a_real_position_and_a_one_move_level_can_be_failed() {
    for (id, level) in lessons() {
        let scene = level.start();
        if scene.board.kings().count() == 2 {
            assert_eq!(
                parse_fen(&format!("{} w", scene.board)).unwrap().is_check(),
                level.goal == Goal::Escape,
                "{id}"
            );
        }
        let fails = |step| matches!(level.judge(&scene, step, &mut Rng::with_seed(1)), LevelOutcome::Slip(_));
        assert!(matches!(level.goal, Goal::Collect | Goal::Hunt) || scene.steps(White).any(fails), "{id}");
        assert!(level.goal != Goal::Guard || level::winning_capture(&scene).is_some(), "{id}");
    }
}

#[test]
fn a_wrong_move_is_answered_with_what_is_wrong() {
    let step = |text| Step::parse(text).unwrap();
    for (id, tried, slip) in [
        ("capture-3", "d1d5", Slip::Taken(step("e6d5"))),
        ("guard-1", "b1a3", Slip::Taken(step("f6e4"))),
        ("check-3", "e4f6", Slip::Taken(step("g7f6"))),
        ("escape-1", "e1e2", Slip::KingAttacked(step("e8e2"))),
        ("castle-5", "e1g1", Slip::KingAttacked(step("f8f1"))),
        ("mate-2", "b1e1", Slip::Escapes(step("e8d8"))),
        ("stalemate-3", "g1g6", Slip::Stalemate),
        ("pawn-4", "b2b4", Slip::Beside),
        ("worth-1", "d4d7", Slip::Beside),
        ("rooks-5", "b1b8", Slip::Taken(step("c8b8"))),
    ] {
        assert_eq!(outcome(id, tried), LevelOutcome::Slip(slip), "{id}");
    }
}

#[test]
fn every_race_is_won_by_looking_ahead_and_seldom_by_chance() {
    for (id, level) in LevelId::all().filter_map(rule).filter(|(_, level)| level.goal == Goal::Race) {
        let wins = |depth: Option<u8>, seed| {
            let (mut scene, mut rng) = (level.start(), Rng::with_seed(seed));
            loop {
                let by_chance = rng.choice(scene.steps(White).collect::<Vec<_>>());
                let step = depth.map_or(by_chance, |depth| race::choose(&scene, White, depth, &mut rng)).unwrap();
                match level.judge(&scene, step, &mut rng) {
                    LevelOutcome::GoesOn(reply) => {
                        scene = reply.into_iter().fold(scene.after(step), |scene, reply| scene.after(reply))
                    }
                    outcome => return outcome == LevelOutcome::Done,
                }
            }
        };
        let [careful, careless] = [Some(4), None].map(|depth| (0..10).filter(|&seed| wins(depth, seed)).count());
        assert!(careful >= 5 && careless < careful, "{id}: {careful} and {careless} of 10");
    }
}

proptest! {
    #![proptest_config(seeded(60))]

    #[test]
    fn a_scene_has_the_moves_that_shakmaty_gives_a_real_position(game in any_game(150)) {
        for position in game.positions() {
            let (board, castling) = (position.board().clone(), position.castles().castling_rights());
            let scene = Scene { board, stars: Bitboard::EMPTY, castling, en_passant: position.ep_square(EnPassantMode::Always) };
            let mut legal = position.legal_moves();
            legal.retain(|played| played.promotion().is_none_or(|role| role == Role::Queen));
            prop_assert_eq!(scene.legal_steps(position.turn()).count(), legal.len());
            for played in legal {
                let (from, to) = squares_of(played);
                prop_assert!(scene.dests(from).contains(to));
                let (own, real) = (scene.after(Step { from, to }), position.clone().play(played).unwrap());
                prop_assert_eq!((&own.board, own.castling), (real.board(), real.castles().castling_rights()));
            }
        }
    }
}
