use super::*;
use crate::{
    chess::{
        Ending, MoveTime,
        Score::{self, Cp, Mate},
        Verdict,
    },
    progress::digest::{Downfall, TimeUse},
    review::{
        Review,
        testing::{confirmed, finish},
    },
    testing::{game, position},
};

fn rates<const N: usize>(counts: [(u32, u32); N]) -> [Proportion; N] {
    counts.map(|(count, of)| Proportion { count, of })
}

/// White's, in seconds.
fn times(whites: &[(u64, Option<u64>)]) -> Vec<MoveTime> {
    let time =
        |&(spent, left): &(u64, Option<u64>)| MoveTime { spent: Some(spent * 1_000), left: left.map(|it| it * 1_000) };
    whites.iter().flat_map(|white| [time(white), MoveTime::default()]).collect()
}

fn along(curve: &[Score]) -> Review {
    let mut review = Review::new(game("", "e4 e5 Nf3 Nc6 Bc4 Bc5 c3 Nf6 d3 d6").up_to(curve.len() - 1));
    finish(&mut review, |search| curve[search.position]);
    review
}

#[test]
fn a_digest_tells_what_was_allowed_from_what_was_missed() {
    // Black hangs the queen, and White does not take it.
    let lines = [
        (Cp(20), "e4"),
        (Cp(20), "e5"),
        (Cp(20), "Nf3"),
        (Cp(20), "Nc6 Bc4 Bc5"),
        (Cp(900), "Nxg5 h6 Nf3"),
        (Cp(0), "Qe7 Nc3 Nf6"),
    ];
    let review = confirmed("", "e4 e5 Nf3 Qg5 a3", &lines.map(|line| vec![line]));
    let ByColor { white, black } = Digest::of(&review, None, &[]).0;
    let lapses = [&white, &black].map(|side| side.lapses.iter().map(|it| (it.ply, it.reason, it.is_missed, it.cost)));
    assert_eq!(lapses.map(Vec::from_iter), [[(4, Some(HANGING), true, 46)], [(3, Some(HANGING), false, 45)]]);
    assert_eq!((white.phases, black.paces), (rates([(1, 3), (0, 0), (0, 0)]), Default::default()));
}

#[test]
fn a_mate_that_is_let_in_counts_however_long_it_is_and_however_little_was_left() {
    for (before, cost, lost) in [(0, 48.0, 0), (-290, 23.0, 0), (-650, 7.5, 1), (-1_200, 2.5, 1)] {
        let digest = Digest::of(&along(&[Cp(before), Mate(-9), Mate(-9)]), None, &[]);
        let games = [Played { digest: Some(digest), ..played(0, White, Some(Black)) }];
        let mates = Evidence::of(Weakness::Allowed(ReasonKind::Mate), &games);
        assert_eq!((mates.spots[0].ply, mates.cost, mates.already_lost), (Some(0), cost, lost), "{before}");
    }
}

#[test]
fn a_loss_is_put_down_to_one_thing() {
    let downfall = |curve: &[i32], verdict: Verdict, on_time, times: &[MoveTime]| {
        let review = along(&Vec::from_iter(curve.iter().copied().map(Cp)));
        let ending = if on_time { Ending::Timeout } else { verdict.ending };
        Digest::of(&review, Some(Verdict { ending, ..verdict }), times).0.white.downfall
    };
    let (lost, drawn) = (Verdict::win(Black, Ending::Unstated), Verdict::draw(Ending::Agreement));
    let of = |defeat, ply, peak| Some(Downfall { defeat, ply, peak });
    let (blunder, let_go) = ([0, 0, 0, 0, 0, -600, -600], [0, 0, 400, 400, 800, 500, 500, 0, 0]);
    assert_eq!(downfall(&blunder, lost, false, &[]), of(Defeat::OneBlunder, 4, None));
    assert_eq!(
        downfall(&blunder, lost, true, &[]),
        of(Defeat::OneBlunder, 4, None),
        "it was lost before the flag fell"
    );
    let scramble = times(&[(0, Some(600)), (550, Some(50)), (1, Some(49))]);
    assert_eq!(downfall(&blunder, lost, false, &scramble), of(Defeat::Clock, 4, None));
    assert_eq!(downfall(&[0; 5], lost, true, &[]), of(Defeat::Clock, 2, None));
    assert_eq!(downfall(&[0; 5], lost, false, &[]), of(Defeat::GaveUp, 2, None));
    assert_eq!(downfall(&let_go, drawn, false, &[]), of(Defeat::LetGo, 6, Some(4)));
    assert_eq!(downfall(&[0, -80, -80, -200, -200, -300, -300], lost, false, &[]), of(Defeat::Slowly, 2, None));
    assert_eq!(downfall(&[0; 5], drawn, false, &[]), None);
    assert_eq!(downfall(&let_go, Verdict::win(White, Ending::Unstated), false, &[]), None);
}

#[test]
fn errors_after_the_opening_are_counted_by_pace() {
    let fen = "6k1/p4ppp/8/8/8/8/5PPP/3R2K1 w - - 0 30";
    let lines = [(Mate(1), "Rd8#"), (Cp(500), "h6"), (Mate(1), "Rd8#"), (Cp(500), "h6"), (Cp(500), "h5")];
    let review = confirmed(fen, "h3 a6 h4 h6", &lines.map(|line| vec![line]));
    let white = Digest::of(&review, None, &times(&[(9, None), (1, None)])).0.white;
    assert_eq!((white.phases, white.paces), (rates([(0, 0), (0, 0), (2, 2)]), rates([(1, 1), (1, 1)])));
    assert_eq!(Vec::from_iter(white.lapses.iter().map(|lapse| lapse.is_hasty)), [false, true]);
}

#[test]
fn a_pace_is_measured_against_the_starting_time() {
    let pace = |start, before, spent| TimeUse::of(&times(&[(0, start), (0, before), (spent, before)]), 4);
    assert_eq!(pace(Some(600), Some(300), 3), Some(TimeUse::Hasty));
    assert_eq!(pace(Some(600), Some(300), 4), Some(TimeUse::Unhurried));
    assert_eq!(pace(Some(180), Some(100), 3), Some(TimeUse::Unhurried));
    assert_eq!(pace(Some(600), Some(59), 1), Some(TimeUse::LittleTime));
    assert_eq!(pace(None, None, 3), Some(TimeUse::Hasty));
    assert_eq!([pace(Some(86_400), Some(86_400), 0), TimeUse::of(&[], 4)], [None; 2]);
}

#[test]
fn the_phase_goes_by_the_pieces_and_then_by_the_move() {
    let all = "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0";
    let fens = [format!("{all} 10"), format!("{all} 11"), "rn2k2r/8/8/8/8/8/8/RN2K2R w - - 0 1".to_owned()];
    assert_eq!(fens.map(|fen| GamePhase::of(&position(&fen))), GamePhase::ALL);
}
