use fastrand::Rng;

use super::*;
use crate::{
    chess::{
        opening,
        pgn::{ReadGame, Reader},
    },
    library::import::Arrival,
    progress::digest::{Downfall, Lapse, SideDigest},
    review::{
        Review, STANDARD_START, Stage,
        testing::{answer, other_move},
    },
    testing::corpus_text,
};

const OPENINGS: [&str; 6] =
    ["Italian Game", "Italian Game", "Sicilian Defense", "French Defense", "Ruy Lopez", "Scotch Game"];

fn add(side: &mut SideDigest, lapse: Lapse) {
    side.phases[lapse.phase as usize].count += 1;
    if lapse.phase != GamePhase::Opening {
        side.paces[usize::from(!lapse.is_hasty)].count += 1;
    }
    side.lapses.push(Lapse { ply: 2 * side.lapses.len() as u16, ..lapse });
}

/// Half have a reason, of which a loose piece is the commonest.
fn any_lapse(rng: &mut Rng) -> Lapse {
    let pin = ReasonKind::Motif(MotifKind::Pin);
    let reasons = [HANGING, HANGING, ReasonKind::ThreatIgnored, FORK, pin, ReasonKind::Trapped];
    let phase = GamePhase::ALL[[0, 1, 1, 2][rng.usize(..4)]];
    Lapse {
        ply: 0,
        cost: rng.u8(10..35),
        reason: reasons.get(rng.usize(..12)).copied(),
        is_missed: rng.u8(..3) == 0,
        allows_mate: rng.u8(..25) == 0,
        phase,
        is_hasty: phase != GamePhase::Opening && rng.u8(..3) == 0,
    }
}

fn lose(game: &mut Played, defeat: Defeat) {
    game.winner = Some(!game.side);
    own(game).downfall = Some(Downfall { defeat, ply: 2, peak: None });
}

fn own(game: &mut Played) -> &mut SideDigest {
    &mut game.digest.as_mut().unwrap().0[game.side]
}

/// Games in which nothing depends on the colour, the opening or the date. Some are wilder than others.
fn ordinary(count: usize, rng: &mut Rng) -> Vec<Played> {
    let game = |number| {
        let (side, wildness) = (Color::from_white(rng.bool()), rng.usize(2..9));
        let digest = ByColor::new_with(|_| {
            let moves = |of| Proportion { count: 0, of };
            let mut side =
                SideDigest { phases: [10, 20, 10].map(moves), paces: [10, 20].map(moves), ..SideDigest::default() };
            (0..rng.usize(..=wildness)).for_each(|_| add(&mut side, any_lapse(rng)));
            side
        });
        let mut game = Played {
            opening: rng.choice(OPENINGS),
            accuracy: Some(rng.u8(50..95)),
            digest: Some(Digest(digest)),
            ..played(number, side, Some(side).filter(|_| rng.u8(..10) > 0))
        };
        if rng.u8(..100) < 45 {
            lose(&mut game, *Defeat::ALL.get(rng.usize(..8)).unwrap_or(&Defeat::Otherwise));
        }
        game
    };
    (0..count).map(game).collect()
}

fn plant(weakness: Weakness, game: &mut Played, rng: &mut Rng) {
    let (lapse, is_lost) = (Lapse { cost: 30, is_missed: false, ..any_lapse(rng) }, game.is_lost());
    match weakness {
        _ if rng.u8(..4) == 0 => {}
        // Too long to have a reason.
        Weakness::Allowed(ReasonKind::Mate) if is_lost => {
            add(own(game), Lapse { reason: None, allows_mate: true, ..lapse })
        }
        Weakness::Allowed(reason) if is_lost => add(own(game), Lapse { reason: Some(reason), ..lapse }),
        Weakness::Missed(reason) => add(own(game), Lapse { reason: Some(reason), is_missed: true, ..lapse }),
        Weakness::Defeat(defeat) if is_lost => lose(game, defeat),
        Weakness::Phase(phase) => (0..2).for_each(|_| add(own(game), Lapse { phase, ..any_lapse(rng) })),
        Weakness::Haste => add(own(game), Lapse { is_hasty: true, phase: GamePhase::ALL[rng.usize(1..3)], ..lapse }),
        Weakness::Colour(side) if game.side == side && !is_lost => lose(game, Defeat::Otherwise),
        _ => {}
    }
    if weakness == Weakness::Opening(game.side, game.opening.unwrap()) && !is_lost {
        lose(game, Defeat::Otherwise);
    }
}

fn diagnosis(games: &[Played]) -> Diagnosis {
    Diagnosis::of(games, &Sightings::new(), &[])
}

#[test]
fn a_planted_weakness_is_found_first() {
    let reasons = [FORK, ReasonKind::ThreatIgnored, ReasonKind::Mate].map(Weakness::Allowed);
    let defeats =
        [Defeat::Clock, Defeat::LetGo, Defeat::OneBlunder, Defeat::Slowly, Defeat::GaveUp].map(Weakness::Defeat);
    let others = [
        Weakness::Missed(ReasonKind::Mate),
        Weakness::Phase(GamePhase::Endgame),
        Weakness::Haste,
        Weakness::Colour(Black),
        Weakness::Opening(White, "Italian Game"),
    ];
    for weakness in [&reasons[..], &defeats, &others].concat() {
        for seed in 0..3 {
            let rng = &mut Rng::with_seed(seed);
            let mut games = ordinary(200, rng);
            games.iter_mut().for_each(|game| plant(weakness, game, rng));
            let found = diagnosis(&games).weaknesses();
            assert!(found.len() <= 3 && found[0] == weakness, "{weakness} with seed {seed}: {found:?}");
        }
    }
}

#[test]
fn a_finding_needs_twenty_reviewed_games_and_counts_its_moments() {
    let mut games = Vec::from_iter((0..30).map(|number| played(number, White, Some(White))));
    let rng = &mut Rng::with_seed(0);
    for (number, game) in games.iter_mut().enumerate().take(FEWEST_REVIEWED) {
        game.digest = Some(Digest::default());
        if number < 9 {
            lose(game, Defeat::Otherwise);
        }
        if number % 2 == 0 {
            let reason = Some([HANGING, ReasonKind::DefenderMoved][number % 4 / 2]);
            add(own(game), Lapse { reason, is_missed: false, allows_mate: false, ..any_lapse(rng) });
        }
    }
    assert_eq!(diagnosis(&games[1..]).findings, []);
    let [(found, None)] = &diagnosis(&games).findings[..] else { panic!("one finding, and no follow-up") };
    assert_eq!((found.weakness, found.among), (Weakness::Allowed(HANGING), Among::Losses));
    assert_eq!(found.count, Proportion { count: 5, of: 9 });
    assert_eq!(found.spots, [8, 6, 4, 2, 0].map(|number| Spot { game: games[number].id, ply: Some(0) }));
    let exercises = found.weakness.exercises(&games);
    assert_eq!((exercises.len(), exercises[0]), (10, (games[18].id, 0)), "the wins are trained on too");
}

/// What is on show after the first half of the games.
fn sightings(games: &[Played]) -> Sightings {
    let first = &games[..games.len() / 2];
    let sighting = Sighting::new(first, Millis(0));
    diagnosis(first).weaknesses().into_iter().map(|weakness| (weakness.to_string(), sighting)).collect()
}

/// The bound is 1 in 20. `deal` gives a set of so many games.
fn assert_comparisons_are_rare(sizes: [(usize, u64); 2], deal: impl Fn(usize, &mut Rng) -> Vec<Played>) {
    for (count, sets) in sizes {
        let states_a_comparison = |&seed: &u64| {
            let games = deal(count, &mut Rng::with_seed(seed));
            let Diagnosis { findings, outgrown, accuracy_change } = Diagnosis::of(&games, &sightings(&games), &[]);
            let compares = |(found, later): &(Evidence, Option<FollowUp>)| {
                found.baseline.is_some() || later.is_some_and(|later| later.is_rarer)
            };
            findings.iter().any(compares) || !outgrown.is_empty() || accuracy_change.is_some()
        };
        let stated = (0..sets).filter(states_a_comparison).count() as u64;
        println!("a comparison in {stated} of {sets} sets of {count} games");
        assert!(20 * stated <= sets);
    }
}

#[test]
fn chance_seldom_passes_for_a_difference_in_made_up_games() {
    assert_comparisons_are_rare([(40, 200), (200, 100)], ordinary);
}

/// As each of its players sees it, with the file's scores for a review.
fn from_both_sides(read: &ReadGame) -> [Played; 2] {
    let (record, mut review) = (Arrival::of(read, &[], Millis(0)).unwrap().record, Review::new(read.game.clone()));
    let score = |position: usize| position.checked_sub(1).and_then(|ply| read.notes[ply].eval());
    while let Some(search) = review.next_search().filter(|search| search.stage == Stage::Sketch) {
        let line = (score(search.position).unwrap_or(STANDARD_START), other_move(&read.game, search.position));
        review.take(search, answer(&[line]));
    }
    let digest = Digest::of(&review, record.ending(), &record.move_times());
    Color::ALL.map(|side| Played {
        opening: opening::name(&read.game).map(|name| opening::parts(name).family),
        accuracy: review.accuracy()[side].map(|exact| exact as u8),
        digest: Some(digest.clone()),
        ..played(0, side, record.verdict().and_then(|verdict| verdict.winner))
    })
}

#[test]
#[ignore = "needs SJAKK_CORPUS"]
fn chance_seldom_passes_for_a_difference_in_real_games() {
    let real = Vec::from_iter(Reader::new(&corpus_text("analysed-games.pgn")).map(|read| from_both_sides(&read)));
    assert_comparisons_are_rare([(40, 200), (200, 100)], |count, rng| {
        let mut games = Vec::from_iter(real.iter().map(|sides| sides[rng.usize(..2)].clone()));
        rng.shuffle(&mut games);
        games.truncate(count);
        for (number, game) in games.iter_mut().enumerate() {
            (game.added, game.opening) = (Millis(number as u64), real[rng.usize(..real.len())][0].opening);
            if rng.bool() {
                (game.side, game.winner) = (!game.side, game.winner.map(Color::other));
                game.digest.iter_mut().for_each(|digest| digest.0.swap());
            }
        }
        games
    });
}

#[test]
fn a_later_visit_tells_whether_a_finding_has_got_rarer() {
    let (rng, weakness) = (&mut Rng::with_seed(1), Weakness::Missed(ReasonKind::Mate));
    let mut games = ordinary(100, rng);
    games[..50].iter_mut().for_each(|game| plant(weakness, game, rng));
    games[7].date = Some(Date { year: 9_999, month: 1, day: 1 });
    let sightings = sightings(&games);
    let follow_up = |games: &[Played]| {
        let Diagnosis { findings, outgrown, .. } = Diagnosis::of(games, &sightings, &[]);
        let shown = findings.into_iter().filter_map(|(found, later)| Some((found.weakness, later?)));
        shown.chain(outgrown).find(|it| it.0 == weakness).map(|(_, it)| (it.since.of, it.is_early(), it.is_rarer))
    };
    assert_eq!(follow_up(&games[..50]), None);
    assert_eq!(follow_up(&games[..53]), Some((3, true, false)));
    assert_eq!(follow_up(&games), Some((50, false, true)));
    assert!(!Diagnosis::of(&games, &sightings, &[]).weaknesses().contains(&weakness), "it has made room");
    games[50..].iter_mut().for_each(|game| game.date = Some(Date { year: 900, month: 1, day: 1 }));
    assert_eq!(follow_up(&games), None, "older games that came later");
}

#[test]
fn findings_keep_their_places_while_games_are_added() {
    let games = ordinary(200, &mut Rng::with_seed(2));
    let changes = |is_held: bool| {
        let mut shown = Vec::new();
        let is_changed = |&count: &usize| {
            let now =
                Diagnosis::of(&games[..count], &Sightings::new(), if is_held { &shown } else { &[] }).weaknesses();
            let is_in_place =
                |weakness: &Weakness, place| shown.iter().position(|it| it == weakness).is_none_or(|was| was == place);
            assert!(
                !is_held || now.len() < shown.len() || now.iter().zip(0..).all(|(it, place)| is_in_place(it, place))
            );
            std::mem::replace(&mut shown, now) != shown
        };
        (FEWEST_REVIEWED..games.len()).step_by(2).filter(is_changed).count()
    };
    assert!(2 * changes(true) < changes(false), "{} against {}", changes(true), changes(false));
}

#[test]
fn games_that_are_fast_and_bad_throughout_say_nothing_of_haste() {
    let of = |count, of| Proportion { count, of };
    let games = [(of(6, 30), of(1, 5)), (of(0, 5), of(0, 30))].repeat(20);
    let [hasty, unhurried]: [Proportion; 2] = [games.iter().map(|it| it.0).sum(), games.iter().map(|it| it.1).sum()];
    assert!(hasty.chance_above(unhurried) < 1e-9 && Proportion::deviations_within(games.into_iter()).abs() < 0.01);
    assert!(Proportion::deviations_within([(of(2, 5), of(2, 30))].repeat(20).into_iter()) > 5.0);
}
