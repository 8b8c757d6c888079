//! One game's review on the real engine, by the app's plan or by a peer's budget, with a stopwatch.

use std::{path::Path, time::Instant};

use serde::{Deserialize, Serialize};
use serde_json::{Value, json};

use crate::{
    chess::{Game, pgn::Reader},
    lab::{Result, json_lines, pgn::read_file, stockfish::LabEngine},
    library::import::GameFault,
    review::{Mark, Review, Stage, plan::PlannedSearch},
    text::{Catalog, Language},
    uci::{Job, Limit},
};

/// The marks on screen from `seconds` on.
#[derive(Serialize, Deserialize)]
pub struct MarksAt {
    pub seconds: f64,
    pub marks: Vec<Option<Mark>>,
}

impl MarksAt {
    fn of(review: &Review, began: Instant) -> MarksAt {
        MarksAt { seconds: (began.elapsed().as_secs_f64() * 1e3).round() / 1e3, marks: review.marks() }
    }
}

#[derive(Serialize, Deserialize)]
pub struct Run {
    pub review: Review,
    /// At the end of the sketch, and whenever the marks change after it.
    pub timeline: Vec<MarksAt>,
    pub finished: MarksAt,
}

impl Run {
    pub fn by_plan(engine: &mut LabEngine, game: &Game) -> Result<Run> {
        engine.new_game();
        let began = Instant::now();
        let mut review = Review::new(game.clone());
        let mut timeline: Vec<MarksAt> = Vec::new();
        loop {
            let next = review.next_search();
            let frame = MarksAt::of(&review, began);
            let is_sketched = next.is_none_or(|search| search.stage > Stage::Sketch);
            if is_sketched && timeline.last().is_none_or(|last| last.marks != frame.marks) {
                timeline.push(frame);
            }
            match next {
                Some(search) => review.take(search, engine.search(&review.job(search))?),
                None => return Ok(Run { finished: MarksAt::of(&review, began), review, timeline }),
            }
        }
    }

    /// What `tools/lab review` prints. A mating move's score is null.
    fn report(&self) -> Value {
        let Run { review, timeline, finished } = self;
        let scores: Vec<_> = (1..=review.game().plies()).map(|position| review.score(position)).collect();
        let accuracy = review.accuracy();
        json!({
            "scores": scores,
            "marks": finished.marks,
            "accuracy": [accuracy.white, accuracy.black],
            "seconds": finished.seconds,
            "timeline": timeline,
        })
    }
}

/// A game with a fault is reviewed as far as it could be read, and its `problem` says why.
pub fn print_reviews(path: &Path) -> Result {
    let text = read_file(path)?;
    let (mut engine, catalog) = (LabEngine::start()?, Catalog::new(Language::English));
    for (read, number) in Reader::new(&text).zip(1..) {
        let mut report = Run::by_plan(&mut engine, &read.game)?.report();
        report["problem"] = json!(GameFault::of(&read, number).map(|fault| fault.describe(&catalog)));
        json_lines::print(&report)?;
    }
    Ok(())
}

/// One search of each position, from the first to the last and keeping the hash, marked by the app's rules.
pub fn by_budget(engine: &mut LabEngine, game: &Game, limit: Limit, lines: u8) -> Result<MarksAt> {
    engine.new_game();
    let began = Instant::now();
    let mut review = Review::new(game.clone());
    for position in 0..=game.plies() {
        if review.lacks(position, Stage::Scan) {
            let answer = engine.search(&Job::analysis(game.up_to(position), limit, lines))?;
            review.take(PlannedSearch { stage: Stage::Scan, position }, answer);
        }
    }
    Ok(MarksAt::of(&review, began))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::testing::game;

    #[test]
    fn stockfish_finds_the_blunder_before_a_mate() {
        let game = game("6k1/4rppp/8/8/8/8/5PPP/R5K1 b", "Rb7 Ra8+ Rb8 Rxb8#");
        let report = Run::by_plan(&mut LabEngine::start().unwrap(), &game).unwrap().report();
        assert_eq!(report["marks"], json!(["blunder", null, null, null]));
        assert_eq!(report["scores"], json!([{ "mate": 2 }, { "mate": 1 }, { "mate": 1 }, null]));
        assert_eq!(report["timeline"][0]["marks"], report["marks"]);
    }
}
