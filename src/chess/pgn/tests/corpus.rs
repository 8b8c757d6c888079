//! Files as real programs and people write them.

use std::fs;

use serde_json::{Map, Value, json};

use crate::{
    chess::{
        Score,
        pgn::{Cause, MoveError, ReadGame, Reader, decode},
        to_fen,
    },
    testing::{corpus_path, corpus_text},
};

fn file(name: &str) -> String {
    decode(&fs::read(corpus_path(&format!("pgn/{name}"))).unwrap()).unwrap()
}

fn answer(read: &ReadGame) -> Value {
    match read.fault.as_ref().map(|fault| fault.cause) {
        Some(Cause::Move(MoveError::Illegal | MoveError::Ambiguous) | Cause::InVariation) => {
            json!({ "problem": "illegal or ambiguous move" })
        }
        Some(Cause::NullMove) => json!({ "problem": "null move in the main line" }),
        Some(Cause::Variant) => json!({ "problem": "variant" }),
        Some(_) => json!(format!("{:?}", read.fault)),
        None => json!({
            "white": read.tag("White").unwrap_or("?"),
            "black": read.tag("Black").unwrap_or("?"),
            "result": read.outcome.map_or("*", |outcome| outcome.as_str()),
            "plies": read.game.plies(),
            "fen": to_fen(read.game.position()),
        }),
    }
}

#[test]
#[ignore = "needs SJAKK_CORPUS"]
fn every_file_with_one_answer_gives_it() {
    let expected = corpus_text("pgn/expected.json");
    let mut wrong = Vec::new();
    for (name, expected) in serde_json::from_str::<Map<String, Value>>(&expected).unwrap() {
        let Some(games) = expected["games"].as_array() else { continue };
        let read: Vec<_> = Reader::new(&file(&name)).map(|read| answer(&read)).collect();
        if let Some(index) = (0..games.len().max(read.len())).find(|&index| games.get(index) != read.get(index)) {
            wrong.push(format!(
                "{name}, game {}: {} for {}",
                index + 1,
                json!(read.get(index)),
                json!(games.get(index))
            ));
        }
    }
    assert!(wrong.is_empty(), "{}", wrong.join("\n"));
}

#[test]
#[ignore = "needs SJAKK_CORPUS"]
fn files_without_one_answer_are_read_or_named() {
    for (name, expected) in [
        ("chessgui-french-san.pgn", vec![(2, Some(Cause::Move(MoveError::UnknownLetter)))]),
        ("chessgui-result-contradicts-final-token.pgn", vec![(7, Some(Cause::ConflictingResult))]),
        ("chessgui-unterminated-comment.pgn", vec![(3, Some(Cause::UnclosedComment))]),
        ("chesslibrary-corrupted.pgn", vec![(124, Some(Cause::Move(MoveError::Unreadable)))]),
        ("kokopu-chess960.pgn", vec![(0, Some(Cause::Variant)); 4]),
        ("pgnextract-nested-comment.pgn", vec![(1, None)]),
        ("pychess-badpgn.pgn", vec![]),
    ] {
        let text = file(name);
        let read: Vec<_> =
            Reader::new(&text).map(|read| (read.game.plies(), read.fault.map(|fault| fault.cause))).collect();
        assert_eq!(read, expected, "{name}");
    }
}

#[test]
#[ignore = "needs SJAKK_CORPUS"]
fn reads_the_scores_of_analysed_games() {
    let text = corpus_text("analysed-games.pgn");
    let games: Vec<_> = Reader::new(&text).collect();
    assert_eq!(games.len(), 250);
    assert!(games.iter().all(|read| read.fault.is_none()));
    assert_eq!(games[0].notes[4].eval(), Some(Score::Cp(-19)));
    assert_eq!(games[0].notes[5].eval(), Some(Score::Cp(20)));
    let scores = games.iter().flat_map(|read| &read.notes).filter_map(|note| note.eval()).count();
    assert_eq!(scores, text.matches("[%eval").count());
}
