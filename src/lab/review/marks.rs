//! `tools/lab marks`: marks and accuracy from scores alone.

use serde::{Deserialize, Serialize};
use shakmaty::ByColor;

use crate::{
    chess::Score,
    lab::Result,
    review::{Mark, Pair, STANDARD_START, accuracy},
};

#[derive(Deserialize)]
pub struct ScoredGame {
    /// A mating move has no score: it is left out, `null` or `{"mate": 0}`.
    scores: Vec<Option<Score>>,
}

#[derive(Serialize)]
pub struct MarkedGame {
    marks: Vec<Option<Mark>>,
    #[serde(with = "crate::chess::serde_side::both")]
    accuracy: ByColor<Option<f64>>,
}

pub fn answer(ScoredGame { scores }: ScoredGame) -> Result<MarkedGame> {
    let scored = scores.iter().map_while(|score| score.filter(|&score| score != Score::Mate(0)));
    let curve: Vec<Score> = [STANDARD_START].into_iter().chain(scored).collect();
    if curve.len() < scores.len() {
        return Err(format!("ply {} has no score, which only a last, mating move may lack", curve.len()).into());
    }
    let pairs = Pair::along(&curve);
    let marks = (0..scores.len()).map(|ply| pairs.get(ply)?.mark()).collect();
    Ok(MarkedGame { marks, accuracy: accuracy(&pairs, &curve) })
}

#[cfg(test)]
mod tests {
    use serde_json::{Value, json};

    use super::*;
    use crate::testing::corpus_text;

    fn ask(request: &Value) -> Result<Value> {
        Ok(serde_json::to_value(answer(ScoredGame::deserialize(request)?)?)?)
    }

    #[test]
    fn only_the_last_move_may_mate() {
        for mate in [json!(null), json!({ "mate": 0 })] {
            let reply = ask(&json!({ "scores": [{ "cp": -60 }, { "cp": -60 }, { "mate": -1 }, mate] })).unwrap();
            assert_eq!(reply["marks"], json!(["inaccuracy", null, "blunder", null]));
            assert!(ask(&json!({ "scores": [mate, { "cp": 0 }] })).is_err());
        }
    }

    #[test]
    #[ignore = "needs SJAKK_CORPUS"]
    fn agrees_with_lichess() {
        let text = corpus_text("lichess-marks.jsonl");
        let (mut theirs, mut same, mut extra) = (0, 0, 0);
        for line in text.lines() {
            let game: Value = serde_json::from_str(line).unwrap();
            let reply = ask(&game).unwrap();
            for side in 0..2 {
                let gap = reply["accuracy"][side].as_f64().unwrap() - game["accuracy"][side].as_f64().unwrap();
                assert!(gap.abs() < 0.006, "{}: off by {gap}", game["moves"]);
            }
            for (ply, own) in reply["marks"].as_array().unwrap().iter().enumerate() {
                let lichess = &game["lichess_marks"][ply];
                theirs += usize::from(!lichess.is_null());
                same += usize::from(!lichess.is_null() && own == lichess);
                extra += usize::from(lichess.is_null() && !own.is_null());
            }
        }
        assert_eq!((same, theirs), (1_749, 1_762));
        // Scores alone do not tell where the move played was the first choice of lichess' engine.
        assert_eq!(extra, 44);
    }
}
