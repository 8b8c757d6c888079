//! One game's review on the real engine, by the app's plan or by a peer's budget, with a stopwatch.

use std::{path::Path, time::Instant};

use serde::{Deserialize, Serialize};
use serde_json::{Value, json};
use shakmaty::Color;

use super::{agreement::thousandths, why};
use crate::{
    chess::{Game, pgn::Reader},
    lab::{Result, json_lines, pgn::read_file, stockfish::LabEngine},
    library::import::GameFault,
    review::{
        Mark, Review, Stage,
        plan::{PlannedSearch, ReviewGoal, ReviewStep},
        why::Why,
    },
    text::{Catalog, Language},
    uci::{Job, Limit},
};

/// Two other apps' budgets for a position, each with its number of lines.
pub const DEPTH_PEER: (Limit, u8) = (Limit::Depth(14), 3);
pub const TIME_PEER: (Limit, u8) = (Limit::Millis(500), 1);

/// The marks on screen from `seconds` on.
#[derive(Clone, Serialize, Deserialize)]
pub struct MarksAt {
    pub seconds: f64,
    pub marks: Vec<Option<Mark>>,
}

impl MarksAt {
    fn of(review: &Review, began: Instant) -> MarksAt {
        MarksAt { seconds: thousandths(began.elapsed().as_secs_f64()), marks: review.marks() }
    }
}

#[derive(Serialize, Deserialize)]
pub struct Run {
    pub review: Review,
    /// At the end of the sketch, and whenever the marks change after it.
    pub timeline: Vec<MarksAt>,
    pub finished: MarksAt,
    /// What the reasons took after that.
    pub check_seconds: f64,
}

impl Run {
    /// Begins no search after `most_seconds`.
    pub fn by_plan(engine: &mut LabEngine, game: &Game, goal: ReviewGoal, most_seconds: f64) -> Result<Run> {
        engine.new_game();
        let began = Instant::now();
        let mut review = Review::new(game.clone());
        let (mut timeline, mut last_checked) = (Vec::<MarksAt>::new(), None);
        let mut finished = MarksAt::of(&review, began);
        loop {
            if review.is_sketched() && timeline.last().is_none_or(|last| last.marks != finished.marks) {
                timeline.push(finished.clone());
            }
            match review.next_step(goal, last_checked).filter(|_| finished.seconds < most_seconds) {
                Some(ReviewStep::Search(search)) => {
                    review.take(search, engine.search(&review.job(search))?);
                    finished = MarksAt::of(&review, began);
                }
                Some(ReviewStep::Check(ply, check)) => {
                    let answer = why::search(engine, &check)?;
                    review.take_check(ply, *check, answer);
                    last_checked = Some(ply);
                }
                None => {
                    let check_seconds = thousandths(MarksAt::of(&review, began).seconds - finished.seconds);
                    return Ok(Run { review, timeline, finished, check_seconds });
                }
            }
        }
    }

    pub fn seconds(&self) -> f64 {
        thousandths(self.finished.seconds + self.check_seconds)
    }

    pub fn marks_at(&self, seconds: f64) -> &[Option<Mark>] {
        self.timeline.iter().rfind(|frame| frame.seconds <= seconds).map_or(&[], |frame| &frame.marks)
    }

    fn key_moments(&self, side: Color) -> Vec<Value> {
        let told = |ply: usize| {
            let moment = self.review.comparison(ply)?;
            let (reason, text) = (Why::of(&moment).cause(), why::explanation(&moment)["headline"].take());
            Some(json!({ "ply": ply + 1, "reason": reason, "text": text }))
        };
        self.review.key_moments(side).into_iter().filter_map(told).collect()
    }

    /// What `tools/lab review` prints. A mating move's score is null.
    fn report(&self) -> Value {
        let Run { review, timeline, check_seconds, .. } = self;
        let scores: Vec<_> = (1..=review.game().plies()).map(|position| review.score(position)).collect();
        let accuracy = review.accuracy();
        json!({
            "scores": scores,
            "marks": review.marks(),
            "accuracy": [accuracy.white, accuracy.black],
            "moments": [self.key_moments(Color::White), self.key_moments(Color::Black)],
            "seconds": self.seconds(),
            "check_seconds": check_seconds,
            "timeline": timeline,
        })
    }
}

/// A game with a fault is reviewed as far as it could be read, and its `problem` says why.
pub fn print_reviews(path: &Path, goal: ReviewGoal) -> Result {
    let text = read_file(path)?;
    let (mut engine, catalog) = (LabEngine::start()?, Catalog::new(Language::English));
    for (read, number) in Reader::new(&text).zip(1..) {
        let mut report = Run::by_plan(&mut engine, &read.game, goal, f64::INFINITY)?.report();
        report["problem"] = json!(GameFault::of(&read, number).map(|fault| fault.describe(&catalog)));
        json_lines::print(&report)?;
    }
    Ok(())
}

/// One search of each position, from the first to the last and keeping the hash, marked by the app's rules.
pub fn by_budget(engine: &mut LabEngine, game: &Game, (limit, lines): (Limit, u8)) -> Result<MarksAt> {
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
        let mut engine = LabEngine::start().unwrap();
        for goal in [ReviewGoal::Quick, ReviewGoal::Whole] {
            let report = Run::by_plan(&mut engine, &game, goal, f64::INFINITY).unwrap().report();
            assert_eq!(report["marks"], json!(["blunder", null, null, null]));
            assert_eq!(report["scores"], json!([{ "mate": 2 }, { "mate": 1 }, { "mate": 1 }, null]));
            // The timeline ends before the checks begin.
            assert_eq!(report["timeline"][0]["marks"], report["marks"]);
            let [white, black] = [&report["moments"][0], &report["moments"][1][0]];
            assert_eq!(json!([white, black["ply"], black["reason"]]), json!([[], 1, "back_rank"]));
            assert!(black["text"].as_str().is_some_and(|text| text.contains("matt")), "{black}");
        }
    }
}
