use shakmaty::{
    ByColor,
    Color::{self, Black, White},
};

use super::*;
use crate::{
    chess::{
        Score::{Cp, Mate},
        pgn::Date,
    },
    motif::MotifKind,
    play::Player,
    review::{testing::confirmed, why::ReasonKind},
    testing::position,
};

const FORK: ReasonKind = ReasonKind::Motif(MotifKind::Fork);
const HANGING: ReasonKind = ReasonKind::Motif(MotifKind::Hanging);

fn rates(counts: [(u32, u32); 3]) -> [ErrorRate; 3] {
    counts.map(|(errors, moves)| ErrorRate { errors, moves })
}

#[test]
fn a_digest_tells_what_was_allowed_from_what_was_missed() {
    // Black hangs the queen, and White does not take it. Black then leaves it there, and White takes.
    let review = confirmed(
        "",
        "e4 e5 Nf3 Qg5 a3 a6 Nxg5",
        &[
            vec![(Cp(20), "e4")],
            vec![(Cp(20), "e5")],
            vec![(Cp(20), "Nf3")],
            vec![(Cp(20), "Nc6 Bc4 Bc5")],
            vec![(Cp(900), "Nxg5 h6 Nf3")],
            vec![(Cp(0), "Qe7 Nc3 Nf6")],
            vec![(Cp(900), "Nxg5 h6 Nf3")],
            vec![(Cp(900), "h6 Nf3")],
        ],
    );
    let digest = Digest::of(&review, &Clocks::default());
    let (white, black) = (digest.clone().into_side(White), digest.into_side(Black));
    assert_eq!((white.blunders, white.phases), (1, rates([(1, 4), (0, 0), (0, 0)])));
    assert_eq!(white.costs, [Cost { reason: HANGING, is_missed: true, loss: 46 }]);
    assert_eq!((black.blunders, black.phases, black.paces), (2, rates([(2, 3), (0, 0), (0, 0)]), Default::default()));
    let cost = |loss| Cost { reason: HANGING, is_missed: false, loss };
    assert_eq!(black.costs, [cost(45), cost(46)]);
}

#[test]
fn errors_after_the_opening_are_counted_by_pace() {
    let fen = "6k1/p4ppp/8/8/8/8/5PPP/3R2K1 w - - 0 30";
    let lines = [(Mate(1), "Rd8#"), (Cp(500), "h6"), (Mate(1), "Rd8#"), (Cp(500), "h6"), (Cp(500), "h5")];
    let review = confirmed(fen, "h3 a6 h4 h6", &lines.map(|line| vec![line]));
    let clocks = Clocks { left: [600, 600, 599, 500].map(Some).to_vec(), increment: 0 };
    let white = Digest::of(&review, &clocks).into_side(White);
    assert_eq!((white.phases, white.paces), (rates([(0, 0), (0, 0), (2, 2)]), rates([(0, 0), (1, 1), (0, 0)])));
}

#[test]
fn a_pace_is_measured_against_the_starting_time() {
    let pace = |whites: [u32; 3], increment| {
        Clocks { left: whites.into_iter().flat_map(|left| [Some(left), None]).collect(), increment }.pace(4)
    };
    assert_eq!(pace([600, 300, 297], 0), Some(TimeUse::Quick));
    assert_eq!(pace([600, 300, 296], 0), Some(TimeUse::Unhurried));
    assert_eq!(pace([600, 300, 300], 5), Some(TimeUse::Unhurried));
    assert_eq!(pace([600, 59, 58], 0), Some(TimeUse::LittleTime));
    assert_eq!(pace([86_400, 86_400, 86_400], 0), None);
    assert_eq!(Clocks::default().pace(4), None);
}

#[test]
fn the_phase_goes_by_the_pieces_and_then_by_the_move() {
    let all = "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0";
    let fens = [format!("{all} 10"), format!("{all} 11"), "rn2k2r/8/8/8/8/8/8/RN2K2R w - - 0 1".to_owned()];
    assert_eq!(
        fens.map(|fen| GamePhase::of(&position(&fen))),
        [GamePhase::Opening, GamePhase::Middlegame, GamePhase::Endgame]
    );
}

#[test]
fn six_games_add_up_as_worked_out_beforehand() {
    let person = |name: &str| Player::Person { name: name.to_owned() };
    let reviewed = |accuracy, blunders, phases, costs: &[(ReasonKind, bool, u8)]| {
        let costs = costs.iter().map(|&(reason, is_missed, loss)| Cost { reason, is_missed, loss }).collect();
        let paces = rates(if accuracy == 80 { [(1, 2), (0, 3), (0, 5)] } else { [(0, 0); 3] });
        Some((accuracy, SideDigest { blunders, phases: rates(phases), paces, costs }))
    };
    let game = |day, side: Color, opponent, winner, opening: &str, reviewed| Played {
        side,
        opponent: person(opponent),
        winner,
        opening: Some(opening.to_owned()).filter(|name| !name.is_empty()),
        date: Some(Date { year: 2024, month: 5, day }),
        reviewed,
    };
    let figures = Figures::of([
        game(1, White, "a", Some(White), "Italian Game", None),
        game(
            2,
            White,
            "b",
            Some(Black),
            "Italian Game: Two Knights Defense",
            reviewed(60, 3, [(1, 10), (3, 20), (0, 0)], &[(FORK, false, 20), (HANGING, false, 45)]),
        ),
        game(
            3,
            Black,
            "a",
            None,
            "Italian Game",
            reviewed(70, 2, [(0, 10), (2, 15), (1, 5)], &[(FORK, true, 15), (FORK, false, 12)]),
        ),
        game(4, Black, "a", Some(Black), "French Defense", reviewed(80, 1, [(0, 10), (1, 10), (0, 0)], &[])),
        game(5, White, "", None, "", None),
        game(6, White, "c", Some(White), "Italian Game", None),
    ]);
    assert_eq!((figures.games, figures.reviewed(), figures.games_with_clocks), (6, 3, 1));
    assert_eq!(figures.by_colour, ByColor { white: Results([2, 1, 1]), black: Results([1, 1, 0]) });
    let opening = |name: &str, side, results| ((name.to_owned(), side), Results(results));
    assert_eq!(
        figures.by_opening,
        [
            opening("Italian Game", White, [2, 0, 1]),
            opening("French Defense", Black, [1, 0, 0]),
            opening("Italian Game", Black, [0, 1, 0])
        ]
    );
    assert_eq!(figures.by_opponent[0], (person("a"), Results([2, 1, 0])));
    assert_eq!(figures.by_opponent.len(), 3);
    assert_eq!((figures.accuracy.mean(), figures.blunders.points()), (70.0, vec![3.0, 2.0, 1.0]));
    assert_eq!(figures.dates.map(|dates| dates.map(|date| date.day)), Some([2, 4]));
    assert_eq!((figures.phases, figures.paces), (rates([(1, 30), (6, 45), (1, 5)]), rates([(1, 2), (0, 3), (0, 5)])));
    assert_eq!(
        figures.weaknesses,
        [
            Weakness { reason: FORK, allowed: 2, missed: 1, loss: 47 },
            Weakness { reason: HANGING, allowed: 1, missed: 0, loss: 45 }
        ]
    );
    assert_eq!((figures.accuracy.direction(), standing_out(&figures.phases)), (None, None));
}

#[test]
fn a_trend_needs_ten_games_and_more_than_chance() {
    let trend = |values: &[u8]| Trend(values.iter().copied().map(f64::from).collect());
    assert_eq!(trend(&[10, 10, 10, 10, 90, 90, 90, 90, 90]).direction(), None);
    assert_eq!(trend(&[60, 62, 58, 61, 59, 70, 72, 68, 71, 69]).direction(), Some((Direction::Up, [60.0, 70.0])));
    assert_eq!(trend(&[40, 80, 50, 70, 60, 90, 50, 80, 60, 70]).direction(), Some((Direction::Unclear, [60.0, 70.0])));
    assert_eq!(trend(&[3, 3, 3, 3, 3, 1, 1, 1, 1, 1]).direction(), Some((Direction::Down, [3.0, 1.0])));
    assert_eq!(trend(&[0; 10]).direction(), Some((Direction::Unclear, [0.0; 2])));
    let many = trend(&Vec::from_iter(0..41));
    assert_eq!((many.games_a_point(), many.points().len(), many.points()[0], many.points()[13]), (3, 14, 0.5, 39.0));
}

#[test]
fn a_part_stands_out_only_by_enough_errors_and_a_clear_margin() {
    assert_eq!(standing_out(&rates([(2, 100), (20, 100), (3, 50)])), Some(1));
    assert_eq!(standing_out(&rates([(8, 100), (12, 100), (5, 50)])), None);
    assert_eq!(standing_out(&rates([(0, 100), (0, 100), (4, 4)])), None);
    assert_eq!(standing_out(&rates([(9, 10), (0, 0), (0, 0)])), None);
}
