mod digests;
mod findings;

use shakmaty::{
    ByColor,
    Color::{self, Black, White},
};

use super::*;
use crate::{
    chess::{Millis, Speed, pgn::Date},
    fetch::Site,
    game_id::GameId,
    motif::MotifKind,
    play::Player,
    review::why::ReasonKind,
};

const FORK: ReasonKind = ReasonKind::Motif(MotifKind::Fork);
const HANGING: ReasonKind = ReasonKind::Motif(MotifKind::Hanging);

fn person(name: &str) -> Player {
    Player::Person { name: name.to_owned() }
}

/// Not reviewed. Later numbers are later games.
fn played(number: usize, side: Color, winner: Option<Color>) -> Played {
    Played {
        id: GameId::stable(&number.to_string()),
        side,
        opponent: Player::UNNAMED,
        winner,
        opening: None,
        date: Some(Date { year: 1_000 + number as u16, month: 1, day: 1 }),
        added: Millis(number as u64),
        pool: Pool::default(),
        rating: None,
        accuracy: None,
        digest: None,
        is_quick: false,
    }
}

#[test]
fn fishers_test_gives_the_textbook_chances() {
    let chance = |[count, of]: [u32; 2], [other, others]: [u32; 2]| {
        Proportion { count, of }.chance_above(Proportion { count: other, of: others })
    };
    // The lady tasting tea, with all four cups right and with three.
    assert!((chance([4, 4], [0, 4]) - 1.0 / 70.0).abs() < 1e-12);
    assert!((chance([3, 4], [1, 4]) - 17.0 / 70.0).abs() < 1e-12);
    assert_eq!([chance([0, 4], [4, 4]), chance([0, 0], [0, 0]), chance([3, 3], [0, 0])], [1.0; 3]);
    assert!((chance([5_000, 50_000], [5_000, 50_000]) - 0.5).abs() < 0.01);
    // As from a damaged digest.
    assert!(chance([9, 4], [7, 2]) <= 1.0);
}

#[test]
fn results_are_listed_for_openings_and_opponents_that_are_met_again() {
    let games = [
        (White, "a", Some(White), "Italian Game"),
        (White, "b", Some(Black), "Italian Game"),
        (Black, "a", None, "Italian Game"),
        (Black, "a", Some(Black), "French Defense"),
        (White, "", None, "Italian Game"),
        (White, "", Some(White), "Ruy Lopez"),
    ];
    let game = |(number, (side, name, winner, opening))| Played {
        opponent: person(name),
        opening: Some(opening),
        ..played(number, side, winner)
    };
    let figures = Figures::of(&Vec::from_iter(games.into_iter().enumerate().map(game)));
    assert_eq!(figures.by_colour, ByColor { white: Results([2, 1, 1]), black: Results([1, 1, 0]) });
    assert_eq!(figures.by_opening, [(("Italian Game", White), Results([1, 1, 1]))]);
    assert_eq!(figures.by_opponent, [(person("a"), Results([2, 1, 0]))]);
}

#[test]
fn the_rating_curve_keeps_to_one_site_and_speed() {
    let pool = |site, speed| Pool { site: Some(site), speed: Some(speed) };
    let blitz = pool(Site::Lichess, Speed::Blitz);
    let rated = [
        (blitz, Some(1_100)),
        (pool(Site::ChessCom, Speed::Blitz), Some(700)),
        (blitz, None),
        (blitz, Some(1_120)),
        (pool(Site::Lichess, Speed::Rapid), Some(1_400)),
    ];
    let game = |(number, (pool, rating))| Played { pool, rating, ..played(number, White, None) };
    let curve = RatingCurve::of(&Vec::from_iter(rated.into_iter().enumerate().map(game))).unwrap();
    assert_eq!((curve.pool, curve.latest(), &curve.trend.values[..]), (blitz, Some(1_120), &[1_100.0, 1_120.0][..]));
    assert_eq!(curve.trend.dates.map(|dates| dates.map(|date| date.year)), Some([1_000, 1_003]));
}

#[test]
fn a_trend_has_changed_only_beyond_chance() {
    let trend = |values: &[u8]| Trend { values: values.iter().copied().map(f64::from).collect(), dates: None };
    let rising = [60, 62, 58, 61, 59, 70, 72, 68, 71, 69];
    assert_eq!([0.01, 0.001].map(|limit| trend(&rising).change(limit)), [Some([60.0, 70.0]), None]);
    assert_eq!(trend(&[40, 80, 50, 70, 60, 90, 50, 80, 60, 70]).change(0.01), None);
    assert_eq!(trend(&[3, 3, 3, 3, 3, 1, 1, 1, 1, 1]).change(0.01), Some([3.0, 1.0]));
    assert_eq!([trend(&[0; 10]).change(0.01), trend(&[]).change(0.01)], [None; 2]);
    let points = trend(&Vec::from_iter(0..41)).points(20);
    assert_eq!((points.len(), points[0], points[13]), (14, 0.5, 39.0));
}

#[test]
fn every_weakness_is_found_by_its_name() {
    let opening = Weakness::Opening(Black, "King's Indian Defense");
    assert_eq!(opening.to_string(), "black-KingsIndianDefense");
    for weakness in Weakness::of_reasons().chain(Weakness::others()).chain([opening]) {
        assert_eq!(Weakness::named(&weakness.to_string()), Some(weakness));
    }
    assert_eq!(["", "missed-", "black-Nothing", "green-RuyLopez"].map(Weakness::named), [None; 4]);
}
