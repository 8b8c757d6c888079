use fastrand::Rng;
use proptest::prelude::*;
use shakmaty::{Chess, Position};

use super::{
    doubts::{Case, Doubt},
    *,
};
use crate::{
    chess::{Game, PieceLetters, Score, Score::*, capture_gain, material_balance, mates, played},
    motif::PlacedPiece,
    review::{checks::ProbeKind, testing::moment},
    testing::{game, seeded},
    text::{Catalog, Language, Naming},
    uci::{Answer, Line},
};

fn answer(lines: Vec<Line>) -> Answer {
    Answer { chosen: lines[0].moves[0], lines, depth: 1, nodes: 1 }
}

/// Every check finds what the line itself goes on with, as if there were no other defence.
fn unopposed(mut moment: Moment) -> Moment {
    while let Some(check) = moment.next_check() {
        let (after, legal) = (&check.probe.after, check.game.position().legal_moves()[0]);
        let own = [&moment.played, &moment.best].into_iter().find(|line| line.moves.starts_with(after)).unwrap();
        let rest = if check.probe.kind == ProbeKind::Pass { &own.moves[1..] } else { &own.moves[after.len()..] };
        let moves = Some(rest.to_vec()).filter(|rest| !rest.is_empty() && check.game.after(rest).is_ok());
        let line = Line { score: own.score, moves: moves.unwrap_or(vec![legal]) };
        moment.take_check(check, answer(vec![line]));
    }
    moment
}

fn words(moment: &Moment, language: Language) -> String {
    let (catalog, why, naming) = (&Catalog::new(language), &Why::of(moment), Naming::to(moment.position().turn()));
    Explainer { catalog, letters: PieceLetters::ENGLISH, naming, moment, why }.headline()
}

/// The position, the moves before the error, the best line, the line played, and what is told.
type Told = (&'static str, &'static str, Written, Written, Option<&'static str>, &'static str);
type Written = (Score, &'static str);

const TOLD: &[Told] = &[
    (
        "6k1/5pp1/7p/8/1p6/7P/5PP1/1N4K1 w",
        "",
        (Cp(200), "Nd2 Kf8 Kf1 Ke7"),
        (Cp(-300), "Nc3 bxc3 Kf1 c2 Ke2"),
        Some("hanging"),
        "The knight on c3 is unguarded. Black can win it with bxc3.",
    ),
    (
        "6k1/5pp1/7p/1p6/8/2N4P/5PP1/6K1 b",
        "b4",
        (Cp(200), "Nd5 b3 Kf1 Kf8"),
        (Cp(-300), "Kf1 bxc3 Ke2 c2 Kd2"),
        Some("threat_ignored"),
        "The last move, b4, threatened the knight on c3, and the threat still stands. Black can win it with bxc3.",
    ),
    (
        "3r2k1/5pp1/7p/8/3B4/5N1P/5PP1/6K1 w",
        "",
        (Cp(50), "Be3 Kf8 Kf1 Ke7"),
        (Cp(-400), "Nh2 Rxd4 Kf1 Kf8 Ke2"),
        Some("defender_moved"),
        "The knight that stood on f3 no longer guards the bishop on d4. Black can win it with Rxd4.",
    ),
    (
        "6k1/5pp1/7p/4b3/8/2N4P/1P3PP1/6K1 b",
        "Bxc3",
        (Cp(80), "bxc3 Kf8 Kf1 Ke7"),
        (Cp(-400), "Kf1 Bxb2 Ke2 Kf8 Kd3"),
        Some("not_recaptured"),
        "You could have taken back on c3 with bxc3.",
    ),
    (
        "6k1/5pp1/7p/8/3n4/7P/5PP1/R5K1 w",
        "",
        (Cp(300), "Ra8+ Kh7 Kf1 g6"),
        (Cp(-490), "Rc1 Ne2+ Kf1 Nxc1 Ke1"),
        Some("fork"),
        "Black can win a rook with Ne2+, which attacks the king on g1 and the rook on c1 at once. That is a fork.",
    ),
    (
        "6k1/4bpp1/7p/2p5/8/7P/5PP1/R2Q2K1 w",
        "",
        (Cp(900), "Ra8+ Kh7 Kf1 g6"),
        (Cp(300), "Qd4 cxd4 Kf1 d3 Ke1"),
        Some("hanging"),
        "The queen on d4 is unguarded. Black can win it with cxd4.",
    ),
    (
        "r5k1/5pp1/7p/8/8/3K3P/5PP1/7R w",
        "",
        (Cp(0), "Rb1 Kf8 g3 Ke7"),
        (Cp(-600), "Rd1 Rd8+ Kc4 Rxd1 g3"),
        Some("skewer"),
        "Black can win a rook with Rd8+, a skewer: if the king on d3 moves, the rook on d1 can be taken.",
    ),
    (
        "r5k1/5pp1/7p/8/8/7P/3N1PP1/4K3 w",
        "",
        (Cp(-200), "Nf3 Kf8 g3 Ke7"),
        (Cp(-700), "Ne4 Re8 Kf1 Rxe4 g3"),
        Some("pin"),
        "Black can win a knight with Re8, which pins the knight on e4 to the king on e1.",
    ),
    (
        "6k1/5pp1/4p2p/8/4p3/5N1P/5PP1/6K1 w",
        "",
        (Cp(50), "Nd2 f5 Kf1 Kf8"),
        (Cp(-300), "Nh4 g5 Kf1 gxh4 Ke2"),
        Some("trapped"),
        "Black can win a knight with g5, which traps the knight on h4: it has no safe square.",
    ),
    (
        "4r1k1/5pp1/7p/8/8/8/5PPP/3R2K1 w",
        "",
        (Cp(0), "h3 Kf8 g3 Ke7"),
        (Mate(-1), "Rd7 Re1#"),
        Some("back_rank"),
        "The king on g1 is shut in on the back rank. Black can mate with Re1#.",
    ),
    (
        "",
        "e4 e5 Bc4 Nc6 Qh5",
        (Cp(0), "g6 Qf3 Nf6 Ne2"),
        (Mate(1), "Nf6 Qxf7#"),
        Some("threat_ignored"),
        "The last move, Qh5, threatened mate, and the threat still stands. White can mate with Qxf7#.",
    ),
    ("7k/8/5K2/8/8/8/8/6Q1 w", "", (Mate(1), "Qg7#"), (Cp(0), "Qg6"), Some("mate"), "You could have mated with Qg7#."),
    (
        "7k/8/8/6Q1/8/8/8/K7 w",
        "",
        (Mate(7), "Kb2 Kh7 Kc3 Kh8"),
        (Cp(0), "Qg6"),
        Some("draw"),
        "That is stalemate: the opponent cannot move, and is not in check. The game is drawn.",
    ),
    (
        "6k1/8/8/8/8/8/p4PPK/1R6 w",
        "",
        (Cp(600), "Ra1 Kf7 Rxa2 Ke6"),
        (Cp(-500), "Rb3 a1=Q g3 Kf7 Kg2"),
        Some("promotion"),
        "Black can answer a1=Q, which promotes the pawn.",
    ),
    // The better move takes the man that strikes.
    (
        "6k1/5pp1/7p/8/2B5/4n2P/5PP1/6K1 w",
        "",
        (Cp(400), "fxe3 Kf8 Kf1 Ke7"),
        (Cp(-400), "h4 Nxc4 Kf1 Kf8 Ke2"),
        Some("hanging"),
        "The knight on e3 is unguarded. You could have won it with fxe3.",
    ),
    // The rook that was taken back is no price for the queen.
    (
        "3r2k1/5pp1/7p/8/3n4/2Q4P/5PP1/R2R2K1 b",
        "Rb8 Rdb1 Rxb1+",
        (Cp(0), "Kh2 Rxa1 Qxa1 Ne6"),
        (Cp(-300), "Rxb1 Ne2+ Kf1 Nxc3 Rb3 Nd5"),
        Some("fork"),
        "Black can answer Ne2+, which attacks the king on g1 and the queen on c3 at once. That is a fork.",
    ),
    // A trade on the way is no loss.
    (
        "3r2k1/4bpp1/7p/8/1p6/2N4P/5PP1/3RK3 w",
        "",
        (Cp(-50), "Rxd8+ Bxd8 Nd5 b3"),
        (Cp(-500), "Ke2 Rxd1 Kxd1 bxc3 Kc2 Bf6"),
        Some("hanging"),
        "The knight on c3 was under attack already. Black can trade with Rxd1 first, and then take the knight.",
    ),
    // The pawn promotes in both lines.
    ("6k1/8/8/8/8/8/p4PPK/8 w", "", (Cp(-500), "g4 a1=Q Kg3 Kf7 Kf3"), (Cp(-900), "f3 a1=Q g3 Kf7 Kg2"), None, ""),
    // The open line is beside the point, since a rook falls further on.
    (
        "r2q2k1/6p1/7p/8/8/7P/5PP1/1R4K1 w",
        "",
        (Cp(-600), "Rb3 Kh7 Rg3 Ra1+"),
        (Cp(-1200), "f3 Qd4+ Kh1 Qd3 h4 Qxb1+ Kh2 Kh7"),
        None,
        "",
    ),
    // It is not the man that moved last who takes.
    (
        "2b3k1/3p1pp1/7p/8/6N1/8/5PP1/6K1 b",
        "d6",
        (Cp(-100), "Ne3 Kf8 Kf1 Ke7"),
        (Cp(-600), "Kf1 Bxg4 Ke1 Kf8 Kd2"),
        Some("threat_ignored"),
        "The knight on g4 was under attack already, and still is. Black can win it with Bxg4.",
    ),
    // A quiet move that wins nothing is no threat to be seen.
    ("3r2k1/5pp1/7p/8/8/7P/1P3PP1/R4K2 w", "", (Cp(50), "Ke2 Kf8 g3 Ke7"), (Cp(-300), "h4 Rd3 Ke2 Rb3 Ra2"), None, ""),
    // The opponent need not repeat.
    ("", "Nf3 Nf6 Ng1 Ng8 Nf3 Nf6", (Cp(0), "Ng1"), (Cp(-200), "h4 d5 d4 c5"), None, ""),
    // The knight is lost in both lines, so it is no reason.
    (
        "6k1/5pp1/7p/8/1p6/2N4P/5PP1/6K1 w",
        "",
        (Cp(-200), "Kf1 bxc3 Ke2 c2 Kd2"),
        (Cp(-600), "Kh2 bxc3 g3 c2 Kg2"),
        None,
        "No short tactic explains this.",
    ),
    // An even trade is no loss.
    ("", "e4 e5 Nf3 Nc6 Bb5 d6", (Cp(60), "d4 Bd7 Nc3 Nf6"), (Cp(-90), "Bxc6+ bxc6 d3 Nf6 Nc3"), None, ""),
];

fn told(&(fen, before, best, played, ..): &Told) -> Moment {
    let before = game(fen, before);
    let Moment { best, played, .. } = moment(&crate::chess::to_fen(before.position()), best, played);
    Moment::new(&before, best, played)
}

#[test]
fn each_kind_is_told_in_its_own_words() {
    for row @ &(.., kind, text) in TOLD {
        let moment = unopposed(told(row));
        let said = words(&moment, Language::English);
        assert_eq!(Why::of(&moment).cause().map(ReasonKind::name), kind, "{said}");
        assert!(text.is_empty() || said == text, "{said}");
    }
}

/// What is in doubt, in which line, the position, the best line and the line played.
const DOUBTED: &[(Doubt, Branch, &str, Written, Written)] = &[
    (
        Doubt::EvenTrade,
        Branch::Played,
        "6k1/1p3pp1/2n4p/1B1P4/8/7P/5PP1/6K1 w",
        (Cp(500), "dxc6 bxc6 Bxc6 Kf8"),
        (Cp(0), "Bxc6 bxc6 d6 Kf8 Kf1"),
    ),
    (
        Doubt::LostAnyway,
        Branch::Played,
        "6k1/5pp1/7p/8/1p6/2N4P/5PP1/6K1 w",
        (Cp(-200), "Kf1 bxc3 Ke2 c2 Kd2"),
        (Cp(-600), "Kh2 bxc3 g3 c2 Kg2"),
    ),
    (
        Doubt::AsMuchPlayed,
        Branch::Best,
        "6k1/5pp1/7p/n2R3n/8/7P/5PP1/6K1 w",
        (Cp(700), "Rxa5 Nf4 Kf1 Kf8"),
        (Cp(300), "Rxh5 Nc4 Kf1 Kf8"),
    ),
    (
        Doubt::PieceGivenAway,
        Branch::Best,
        "q3k3/5pp1/7p/1p1N4/8/7P/5PP1/5BK1 w",
        (Cp(600), "Nc7+ Kd7 Nxa8 Kc6"),
        (Cp(-800), "Bc4 bxc4 Ne3 Kd7 Kf1"),
    ),
    (
        Doubt::BoughtDearly,
        Branch::Best,
        "6k1/5pp1/4p2p/n2B4/8/7P/5PP1/R5K1 w",
        (Cp(500), "Rxa5 exd5 Kf1 Kf8"),
        (Cp(200), "Bf3 Nc4 Kf1 Kf8"),
    ),
    (
        Doubt::NotBorneOut,
        Branch::Played,
        "6k1/5pp1/7p/8/3n4/7P/5PP1/R5K1 w",
        (Cp(0), "Ra8+ Kh7 Kf1 g6"),
        (Cp(-120), "Rc1 Ne2+ Kf1 Nxc1 Ke1"),
    ),
    (
        Doubt::LonePawn,
        Branch::Played,
        "3r2k1/5pp1/7p/8/3P4/5N1P/5PP1/6K1 w",
        (Cp(-100), "Kf1 Kf8 Ke2 Ke7"),
        (Cp(-400), "Nh2 Rxd4 Kf1 Kf8 Ke2"),
    ),
    (
        Doubt::BesideMate,
        Branch::Played,
        "6k1/5pp1/7p/8/1p6/7P/5PP1/1N4K1 w",
        (Cp(200), "Nd2 Kf8 Kf1 Ke7"),
        (Mate(-7), "Nc3 bxc3 Kf1 c2 Ke2"),
    ),
    (
        Doubt::HungAlready,
        Branch::Played,
        "6k1/5pp1/7p/6b1/3n4/7P/5PP1/R5K1 w",
        (Cp(-100), "Ra8+ Kh7 Kf1 g6"),
        (Cp(-700), "Rc1 Ne2+ Kf1 Nxc1 Ke1"),
    ),
    (
        Doubt::StrikerHangs,
        Branch::Played,
        "r5k1/5pp1/7p/B7/8/3K3P/5PP1/7R w",
        (Cp(300), "Bc3 Kf8 g3 Ke7"),
        (Cp(-300), "Rd1 Rd8+ Kc4 Rxd1 g3"),
    ),
    (
        Doubt::IdleZwischenzug,
        Branch::Played,
        "6k1/5pp1/7p/8/1p5R/2N4P/5PP1/6K1 w",
        (Cp(800), "Nd5 b3 Kf1 Kf8"),
        (Cp(300), "Kf1 g5 Rh5 bxc3 Ke2 Kg7"),
    ),
    (
        Doubt::Obscure,
        Branch::Played,
        "r5k1/5pp1/7p/8/8/7P/4PPP1/4K3 w",
        (Cp(-400), "Kd2 Kf8 g3 Ke7"),
        (Cp(-550), "e4 Re8 Kf1 Rxe4 g3"),
    ),
];

#[test]
fn a_fact_that_is_in_doubt_is_not_told() {
    for &(doubt, branch, fen, best, played) in DOUBTED {
        let moment = unopposed(moment(fen, best, played));
        let lines = continuations(&moment);
        let (line, other) = (&lines[branch as usize], &lines[1 - branch as usize]);
        let is_raised = gains(line, branch, branch.first_ply()).iter().any(|(reason, prize)| {
            prize.is_some_and(|prize| Case::new(line, other, reason, prize).doubts().any(|it| it == doubt))
        });
        assert!(is_raised, "{doubt:?}");
        assert_ne!(Why::of(&moment).point(), Some(branch), "{doubt:?}");
    }
    assert!(DOUBTED.iter().map(|row| row.0).eq(Doubt::ALL));
}

#[test]
fn the_first_check_of_a_long_mate_is_no_reason() {
    let hunted =
        moment("r5k1/5pp1/7p/8/8/7P/5PP1/6K1 w", (Cp(-600), "Kf1 Kf8 Ke2 Ke7"), (Mate(-6), "h4 Ra1+ Kh2 Kf8 g3"));
    let said = words(&unopposed(hunted), Language::English);
    assert!(said.starts_with("No short tactic explains this, but"), "{said}");
}

fn fork() -> Moment {
    told(TOLD.iter().find(|row| row.4 == Some("fork")).unwrap())
}

#[test]
fn a_sum_is_claimed_only_when_every_defence_loses_it() {
    let claim = |moment: &Moment| Why::of(moment).reason().map(|reason| reason.claim.is_some());
    assert_eq!((claim(&fork()), claim(&unopposed(fork()))), (Some(false), Some(true)));
    assert!(words(&fork(), Language::English).starts_with("Black can answer Ne2+, which attacks"));

    // The fork is not told at all if a player would find the way out.
    for (kind, left) in [(ProbeKind::Likely, None), (ProbeKind::Strongest, Some(false))] {
        let mut moment = unopposed(fork());
        let (probe, lines) = moment.checks.0.iter_mut().find(|(probe, _)| probe.kind == kind).unwrap();
        let from = crate::chess::to_fen(probe.game(&moment.game).unwrap().position());
        lines.push(Line { score: Cp(-450), moves: game(&from, "Kh2 Kf8 Ra1").moves().to_vec() });
        assert_eq!(claim(&moment), left, "{kind:?}");
    }
}

#[test]
fn a_fork_of_a_pawn_is_told_only_with_its_sum() {
    let fen = "3q2k1/5pp1/7p/8/P7/7P/5PP1/1R4K1 w";
    let unchecked = moment(fen, (Cp(-400), "Ra1 Qa5 g3 Kf8"), (Cp(-600), "Rb3 Qd1+ Kh2 Qxb3 a5"));
    assert!(Why::of(&unchecked).reason().is_some());
    let unchecked = moment(fen, (Cp(-400), "Ra1 Qa5 g3 Kf8"), (Cp(-600), "Re1 Qa5 Rb1 Qxa4 g3"));
    assert_eq!(Why::of(&unchecked).reason(), None);
    assert_eq!(Why::of(&unopposed(unchecked)).cause().map(ReasonKind::name), Some("fork"));
}

#[test]
fn checks_of_other_rules_are_made_anew() {
    let mut written = serde_json::to_value(unopposed(fork())).unwrap();
    assert_eq!(serde_json::from_value::<Moment>(written.clone()).unwrap().next_check(), None);
    written["checks"]["rules"] = 0.into();
    assert_eq!(serde_json::from_value::<Moment>(written.clone()).unwrap(), fork());
    written["checks"] =
        serde_json::json!({ "rules": crate::review::checks::RULES, "made": ["likely a1a2:0 a1a1", "x"] });
    assert_eq!(serde_json::from_value::<Moment>(written).unwrap(), fork());
}

#[test]
fn a_try_is_not_told_what_it_misses() {
    let both = moment("6k1/1p3ppp/8/8/8/8/5PPP/3Q2K1 w", (Mate(1), "Qd8#"), (Cp(-300), "Qd5 b5 Qc4 bxc4"));
    assert_eq!((Why::of(&both).point(), Why::of_try(&both).point()), (Some(Branch::Best), None));
}

/// Half of its moves are the greediest, so that things happen.
fn random_line(from: &Chess, plies: usize, rng: &mut Rng) -> Line {
    let mut game = Game::new(from.clone());
    while game.plies() < plies && game.verdict().is_none() {
        let position = game.position();
        let greediest = position.capture_moves().into_iter().max_by_key(|&it| capture_gain(position.board(), it));
        let keen = mates(position).next().or(greediest).filter(|_| rng.bool());
        game.play(keen.or_else(|| rng.choice(position.legal_moves())).unwrap()).unwrap();
    }
    let mated = game.verdict().and_then(|verdict| verdict.winner);
    let score = mated.map_or(Cp(rng.i32(-900..900)), |side| Mate(game.plies().div_ceil(2) as i32).seen_by(side));
    Line { score, moves: game.moves().to_vec() }
}

fn assert_sound(moment: &Moment) {
    let why = Why::of(moment);
    for language in Language::ALL {
        let text = words(moment, language);
        assert!(text.ends_with('.') && !text.contains("  ") && !text.contains(" ."), "{text}");
    }
    assert!(words(moment, Language::Bokmal).split_whitespace().count() <= 35);
    for (branch, line) in Branch::ALL.into_iter().zip([&moment.played, &moment.best]) {
        let shown = why.shown(branch);
        assert!(line.moves.starts_with(shown) || line.score == Cp(0));
        let after = |plies| shown.iter().take(plies).fold(moment.position().clone(), |at, &next| played(&at, next));
        for reason in why.reasons_in(branch) {
            let scene = after(reason.ply);
            assert!(scene.is_legal(reason.strike), "{reason:?}");
            for man in reason.fact.targets() {
                assert_eq!(PlacedPiece::at(scene.board(), man.square), Some(man), "{reason:?}");
            }
            let is_far = matches!(reason.fact, Fact::Mate { .. } | Fact::Draw { .. });
            assert!(is_far || reason.plies() <= branch.first_ply() + 1, "{reason:?}");
            if let Some(Claim::Material { pawns, .. }) = reason.claim {
                let balance = |plies| material_balance(after(plies).board(), scene.turn());
                assert!(balance(shown.len()) - balance(0) == pawns && !moment.checks.is_empty(), "{reason:?}");
            }
        }
    }
}

proptest! {
    #![proptest_config(seeded(400))]
    #[test]
    fn whatever_the_engine_says_the_words_fit_the_board(seed: u64) {
        let rng = &mut Rng::with_seed(seed);
        let before = Game::default().after(&random_line(&Chess::default(), rng.usize(4..70), rng).moves).unwrap();
        prop_assume!(before.verdict().is_none());
        let [best, played] = [(); 2].map(|()| random_line(before.position(), rng.usize(1..10), rng));
        let mut moment = Moment::new(&before, best, played);
        assert_sound(&moment);
        while let Some(check) = moment.next_check() {
            let lines = (0..2).map(|_| random_line(check.game.position(), 7, rng)).collect();
            moment.take_check(check, answer(lines));
            prop_assert!(moment.checks.len() <= 5);
        }
        assert_sound(&moment);
        prop_assert_eq!(&serde_json::from_value::<Moment>(serde_json::to_value(&moment).unwrap()).unwrap(), &moment);
    }
}
