use std::collections::BTreeSet;

use fastrand::Rng;
use shakmaty::Position;

use super::*;
use crate::{
    chess::{Millis, PieceLetters, blow},
    friends::network::Network,
    review::why::{Explainer, ReasonKind, Why},
    testing::game,
    text::{Catalog, Language, Naming},
};

const FILE: &str = include_str!("../../public/puzzles.csv");

fn shipped() -> Collection {
    Collection::parse(FILE)
}

fn puzzle(fen: &str, sans: &str) -> Puzzle {
    Puzzle::new(game(fen, sans))
}

/// The first reason's kind, its words, and what the solution wins.
fn explanation(puzzle: &Puzzle, theme: Theme, catalog: &Catalog) -> (Option<ReasonKind>, String, String) {
    let moment = puzzle.moment();
    let (why, naming) = (Why::of_solution(&moment, Some(theme.reason())), Naming::to(puzzle.solver()));
    let explainer = Explainer { catalog, letters: PieceLetters::ENGLISH, naming, moment: &moment, why: &why };
    (why.cause(), explainer.headline(), explainer.outcome())
}

#[test]
fn there_are_enough_of_every_theme_and_a_beginner_mostly_gets_white() {
    let (shipped, network) = (shipped(), Network::shipped().unwrap());
    assert_eq!(shipped.0.len(), FILE.lines().count());
    assert!(shipped.0.len() >= 5_000, "{}", shipped.0.len());
    assert!(shipped.count(Theme::SavePiece) + shipped.count(Theme::StopMate) >= 1_000);
    for theme in Theme::all() {
        assert!(shipped.count(theme) >= 100, "{theme:?}");
    }
    let puzzles = shipped.0.iter().map(|listing| listing.puzzle().unwrap());
    assert_eq!(puzzles.filter(|puzzle| is_for_beginners(network, puzzle)).take(300).count(), 300);
    let drawn = Solver::default().choose(&shipped, Difficulty(60), &|_| true, 200, &mut Rng::with_seed(1));
    let white = drawn.iter().filter(|listing| listing.puzzle().unwrap().solver().is_white()).count();
    assert!(white >= 140, "{white} of 200");
}

#[test]
fn every_puzzle_is_its_own_and_is_explained_by_its_theme() {
    let (mut ids, mut by_another, catalog) = (BTreeSet::new(), 0, Catalog::new(Language::Bokmal));
    for (place, listing) in shipped().0.iter().enumerate() {
        let puzzle = listing.puzzle().unwrap();
        assert!(ids.insert(puzzle.id()) && puzzle.line.plies().is_multiple_of(2), "{listing}");
        assert_eq!(puzzle.line.position().is_checkmate(), listing.theme.is_mate(), "{listing}");
        if listing.theme.is_defence() {
            let position = puzzle.line.position_at(1);
            let (threat, mut right) =
                (Threat::against(position).unwrap(), puzzle.line.moves()[1..].iter().chain(&puzzle.also_right));
            assert_eq!(Theme::of_threat(threat), listing.theme, "{listing}");
            assert!(right.all(|&answer| threat.met_by(position, answer).is_some()), "{listing}");
            assert_eq!(blow(puzzle.line.start(), SERIOUS), None, "the threat is not new in {listing}");
        } else {
            let (kind, text, _) = explanation(&puzzle, listing.theme, &catalog);
            assert!(kind.is_some() && text.ends_with('.'), "{listing}");
            by_another += usize::from(kind != Some(listing.theme.reason()) && !listing.theme.is_mate());
        }
        if place % 40 == 0 {
            let difficulty = Difficulty::of(Network::shipped().unwrap(), &puzzle);
            assert_eq!(&Listing::new(&puzzle, listing.theme, difficulty), listing);
        }
    }
    // A few have two ideas, of which the detectors see the other.
    assert!(by_another <= ids.len() / 100, "{by_another}");
}

/// Attempts are stored under the id, and rounds hold the plain line.
#[test]
fn a_puzzle_of_the_first_release_keeps_its_id_and_its_line() {
    let line = "rn2k2r/p4ppp/2p5/2bqp3/B7/7b/PPPPNPPP/R1BQ1RK1 w kq - 2 10,a4b3 d5g2,,mate_in_one,17";
    let stored: Listing = serde_json::from_str(&format!("{line:?}")).unwrap();
    let packed = shipped().0.into_iter().find(|listing| *listing == stored).unwrap();
    assert!(!FILE.contains(line));
    assert_eq!(serde_json::to_string(&packed).unwrap(), format!("{line:?}"));
    assert_eq!(packed.puzzle().unwrap().id(), PuzzleId(0xebc67208ed8d1f9e));
}

#[test]
fn a_solution_is_explained_by_its_reason_and_its_prize() {
    let fork = puzzle("4k3/r7/8/3N4/8/8/8/4K3 b", "Ra8 Nc7+ Kd7 Nxa8");
    assert_eq!(fork.theme(), Some(Theme::Fork));
    let (_, text, outcome) = explanation(&fork, Theme::Fork, &Catalog::new(Language::English));
    assert_eq!(
        [text, outcome],
        [
            "You win a rook with Nc7+, which attacks the king on e8 and the rook on a8 at once. That is a fork.",
            "You win a rook."
        ]
    );
}

#[test]
fn every_mate_is_right_and_no_other_move_is() {
    let either_rook = puzzle("6k1/p4ppp/8/8/8/8/8/3RR1K1 b", "a6 Re8#");
    let right = either_rook.line.position_at(1).legal_moves().into_iter().filter(|&it| either_rook.is_right(1, it));
    assert_eq!((right.count(), either_rook.theme()), (2, Some(Theme::BackRank)));
    assert_eq!(puzzle("7k/p4K2/8/8/8/8/8/6R1 b", "a6 Rh1#").theme(), Some(Theme::MateInOne));
}

#[test]
fn a_damaged_line_is_no_puzzle() {
    for line in [
        "",
        "x",
        ",,,fork,1",
        ",fork,1",
        "ab!,fork,1",
        "k7/8/8/8/8/8/8/K7 w,a1a2 a8a7,,stop_mate,1",
        "k7/8/8/8/8/8/8/K7 w,a1a3 a8a7,,fork,1",
        "k7/8/8/8/8/8/8/K7 w,,,fork,1",
    ] {
        assert_eq!(Listing::parse(line).and_then(|listing| listing.puzzle()), None, "{line}");
    }
}

/// Solves half of the puzzles at `limit`, and on a good day or a bad one up to two levels more or less.
fn practised(limit: u16, start: u16, puzzles: u64, seed: u64) -> Solver {
    let (shipped, mut solver, mut rng) = (shipped(), Solver::default(), Rng::with_seed(seed));
    for time in 0..puzzles {
        let listing = solver.choose(&shipped, Difficulty(start), &|_| true, 1, &mut rng)[0];
        let is_unaided = listing.difficulty.0 <= rng.u16(limit - 50..=limit + 50);
        let attempt = Attempt { at: Millis(time), difficulty: listing.difficulty, is_unaided };
        assert_eq!(solver.attempts.insert(listing.puzzle().unwrap().id(), attempt), None, "{listing} came twice");
    }
    solver
}

#[test]
fn the_level_finds_the_solver_from_above_and_from_below() {
    for (limit, start) in [(70, 190), (220, 60)] {
        // The level wanders, so one solver says little.
        let solvers = Vec::from_iter((0..10).map(|seed| practised(limit, start, 60, seed)));
        let found = Vec::from_iter(solvers.iter().map(|solver| (solver.skill(Difficulty(start)).0, solver.solved())));
        let is_suited = |&&(skill, solved): &&(u16, usize)| skill.abs_diff(limit) <= 35 && solved >= 30;
        assert!(found.iter().filter(is_suited).count() >= 8, "{found:?} for {limit}");
    }
}

#[test]
fn a_miss_costs_at_most_one_level() {
    let missed = Attempt { at: Millis(0), difficulty: Difficulty(20), is_unaided: false };
    let solver = Solver { attempts: [(PuzzleId(1), missed)].into(), ..Solver::default() };
    assert_eq!(solver.skill(Difficulty(190)).level() + 1, Difficulty(190).level());
}

#[test]
fn when_all_are_tried_the_oldest_come_again() {
    let few = Collection(shipped().0[..3].to_vec());
    let tried = |(listing, at): (&Listing, u64)| {
        (listing.puzzle().unwrap().id(), Attempt { at: Millis(at), difficulty: listing.difficulty, is_unaided: true })
    };
    let solver = Solver { attempts: few.0.iter().zip([2, 1]).map(tried).collect(), ..Solver::default() };
    let chosen = solver.choose(&few, Difficulty(0), &|_| true, 5, &mut Rng::with_seed(1));
    assert_eq!(chosen, [&few.0[2], &few.0[1], &few.0[0]]);
}

#[test]
fn a_skipped_puzzle_stays_away_and_costs_no_level() {
    let (collection, mut solver, start) = (shipped(), Solver::default(), Difficulty(60));
    for turn in 0..30 {
        let drawn = solver.choose(&collection, start, &|theme| theme == Theme::Fork, 1, &mut Rng::with_seed(turn));
        assert_eq!(solver.skips.insert(drawn[0].puzzle().unwrap().id(), Skip(Millis(turn))), None, "turn {turn}");
    }
    assert_eq!(solver.skill(start), start);
}
