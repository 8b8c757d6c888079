//! With the real Stockfish and the real network. The searches are limited by nodes, so they give the same each time.

use super::*;
use crate::{testing::game, uci::Limit};

fn by_nodes(job: Job) -> Job {
    Job { limit: Limit::Nodes(130_000), lines: 1, ..job }
}

#[test]
fn answers_in_the_form_that_scripts_rely_on() {
    let mut engine = LabEngine::start().unwrap();
    let mut ask = |played: &[&str]| {
        let request = json!({
            "fen": "6k1/5pp1/7p/8/3n4/7P/5PP1/R5K1 w - - 0 1",
            "best": { "score": { "cp": 300 }, "moves": ["a1a8", "g8h7"] },
            "played": { "score": { "cp": -490 }, "moves": played },
        });
        explain(&mut engine, serde_json::from_value(request).unwrap()).map_err(|error| error.to_string())
    };
    let text = "Svart kan vinne et tårn med Se2+, som angriper både kongen på g1 og tårnet på c1. Det er en gaffel.";
    let expected = json!({
        "played": {
            "moves": ["a1c1", "d4e2", "g1f1", "e2c1"],
            "material": -5,
            "reasons": [{ "kind": "fork", "squares": ["e2", "g1", "c1"], "plies": 2 }],
            "text": text,
        },
        "best": { "moves": ["a1a8", "g8h7"], "material": null, "reasons": [], "text": "Stockfish ville spilt Ta8+." },
        "headline": text,
        "point": "played",
    });
    assert_eq!(ask(&["a1c1", "d4e2", "g1f1", "e2c1", "f1e1"]), Ok(expected));
    assert_eq!(ask(&["a1b2"]), Err("a1b2 is not a legal move at ply 1".to_owned()));
}

#[test]
fn tells_the_point_and_claims_no_more() {
    let mut engine = LabEngine::start().unwrap();
    for (fen, sans, point, most_claimed) in [
        ("3q1r1k/6pp/B4p2/4p3/3p2Qn/P2n3N/PBrP1PPP/1R1K3R b - - 5 20", "Qc7", "Springeren på d3 var allerede truet", 3),
        (
            "r2qr1k1/ppp2ppp/2n5/3p2N1/2PPp1n1/4P1P1/PPQ2PP1/RN2K2R w KQ - 2 14",
            "cxd5",
            "Springeren på g5 var allerede truet",
            3,
        ),
        ("r3q3/1Qp2rkp/p1p2p2/2P3p1/P2RP3/7P/2P2PP1/3R2K1 b - - 0 22", "Qc8", "dekker ikke lenger bonden på c6", 1),
        (
            "r2q1rk1/pbpnbp1p/1p2p1p1/3P2N1/2P1n3/3BB3/PP4PP/R2Q1RK1 w - - 0 13",
            "Bxe4",
            "Springeren på g5 var allerede truet",
            0,
        ),
        ("r2qk2r/ppp2ppp/2n1p3/3p1b2/1b1P4/1P2PNP1/PBPn1PBP/R2QK2R w KQkq - 0 9", "c3", "slått tilbake på d2", 0),
        (
            "r2qkb1r/2p2pp1/p1p1pn1p/2P5/Q2P2b1/2N1BN2/PP3PPP/R4RK1 b kq - 1 13",
            "Qd7",
            "Se5, som angriper dronningen på d7 og",
            1,
        ),
        (
            "r2qk2r/ppp2ppp/2nbpn2/3p1b2/3P4/1P2PN2/PBPNBPPP/R2QK2R b KQkq - 3 7",
            "e5",
            "både løperen på d6 og springeren på f6",
            3,
        ),
        (
            "r1b2bk1/1p2q1r1/pB1p1nn1/3Pp3/2N1Pp1p/3N1Pp1/PPQ1B1PP/2R2R1K w - - 2 26",
            "Bg1",
            "Svart truet allerede h3",
            0,
        ),
        (
            "r2q1rk1/ppp2ppp/2np1n2/2b1p1B1/2B1P1b1/2PP1N1P/PP3PP1/RN1Q1RK1 b - - 0 8",
            "h6",
            "Løperen på g4 var allerede truet",
            0,
        ),
    ] {
        let mut review = Review::new(game(fen, sans));
        engine.new_game();
        search_move(&mut engine, &mut review, 0, by_nodes).unwrap();
        let marks = review.marks();
        check_moves(&mut engine, &mut review, &[0]).unwrap();
        let told = explanation(&review.moment(0).unwrap());
        let claimed = ["played", "best"].map(|line| told[line]["material"].as_i64().map_or(0, i64::abs));
        assert!(told["headline"].as_str().unwrap().contains(point), "{sans}: {told}");
        assert!(claimed.iter().all(|&pawns| pawns <= most_claimed) && review.marks() == marks, "{sans}: {told}");
    }
}

fn tried(engine: &mut LabEngine, fen: &str, played: &str, tried: &str) -> Value {
    let request = serde_json::from_value(json!({ "fen": fen, "played": played, "tried": tried })).unwrap();
    answer_try(engine, request, by_nodes).unwrap()
}

const AHEAD: &str = "r1b1k2r/ppp2ppp/2n2n2/4p3/2B1P3/2N2N2/PPP2PPP/R1BQK2R w KQkq - 0 8";

#[test]
fn a_try_that_gives_away_a_piece_is_wrong_and_says_which() {
    let mut engine = LabEngine::start().unwrap();
    let behind = "r3r1k1/ppp2ppp/2n5/3q4/8/8/PP1N1PPP/2R3K1 w - - 0 20";
    for (fen, played, gift, piece) in [
        (AHEAD, "d1d4", "c1h6", "Løperen på h6"),
        (AHEAD, "d1d4", "c1f4", "Løperen på f4"),
        (AHEAD, "d1d4", "d1d7", "Dronningen på d7"),
        (behind, "c1c6", "d2e4", "Springeren på e4"),
        // The best move gives up the queen too, and wins one back with a fork.
        ("r3r2k/ppp1qppp/2n4N/3n4/8/6Q1/5PPP/R5K1 w - - 0 18", "h6f5", "g3e3", "Dronningen på e3"),
    ] {
        let answer = tried(&mut engine, fen, played, gift);
        assert!(answer["right"] == false && answer["reason"].as_str().is_some_and(|it| it.contains(piece)), "{answer}");
    }
}

#[test]
fn a_good_try_is_right_whatever_the_engine_did_before() {
    let mut engine = LabEngine::start().unwrap();
    let doubtful = "4r3/pp1kp3/2pp4/8/7Q/8/qP2NPPP/R4RK1 b - - 1 25";
    for (fen, played, good) in [(doubtful, "d7e6", "a2b2"), (AHEAD, "d1d4", "e1g1"), (doubtful, "d7e6", "a2b2")] {
        assert_eq!(tried(&mut engine, fen, played, good)["right"], true, "{good}");
    }
}
