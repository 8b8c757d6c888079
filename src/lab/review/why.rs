//! `tools/lab why` and `try`: the app's explanation of a move, and its verdict on a try.

use serde::Deserialize;
use serde_json::{Value, json};
use shakmaty::{Move, Position};

use crate::{
    chess::{Game, Score, parse_uci, to_fen, to_uci},
    friends::{self, network::Network},
    lab::{Result, json_lines, stockfish::LabEngine},
    review::{
        CHECK_RATING, Check, Judged, Moment, Review, Stage,
        plan::PlannedSearch,
        why::{Branch, Claim, Explainer, Why},
    },
    text::{Catalog, Language},
    uci::{Answer, Job, Line},
};

#[derive(Deserialize)]
struct WrittenLine {
    score: Score,
    moves: Vec<String>,
}

#[derive(Deserialize)]
pub struct WhyRequest {
    fen: String,
    #[serde(default)]
    moves: Vec<String>,
    best: WrittenLine,
    played: WrittenLine,
}

#[derive(Deserialize)]
pub struct TryRequest {
    fen: String,
    played: String,
    tried: String,
}

pub fn explain(engine: &mut LabEngine, request: WhyRequest) -> Result<Value> {
    let game = json_lines::game(&request.fen, &request.moves)?;
    let line = |written: &WrittenLine| -> Result<Line> {
        let moves = json_lines::game(&to_fen(game.position()), &written.moves)?.moves().to_vec();
        if moves.is_empty() { Err("a line has no moves".into()) } else { Ok(Line { score: written.score, moves }) }
    };
    let mut moment = Moment::new(&game, line(&request.best)?, line(&request.played)?);
    engine.new_game();
    check(engine, &mut moment)?;
    Ok(explanation(&moment))
}

/// The answer to a check, as the app gets it.
pub fn search(engine: &mut LabEngine, check: &Check) -> Result<Answer> {
    let network = Network::shipped()?;
    let predicted = check.defended().map(|game| friends::predict(network, game, CHECK_RATING));
    engine.search(&check.job(&predicted.unwrap_or_default()))
}

pub fn check(engine: &mut LabEngine, moment: &mut Moment) -> Result {
    while let Some(check) = moment.next_check() {
        let answer = search(engine, &check)?;
        moment.take_check(check, answer);
    }
    Ok(())
}

pub fn explanation(moment: &Moment) -> Value {
    let (catalog, why) = (&Catalog::new(Language::Bokmal), &Why::of(moment));
    let (letters, reader) = (catalog.language.piece_letters(), Some(moment.position().turn()));
    let explainer = Explainer { catalog, letters, reader, moment, why };
    let [best, played] = [Branch::Best, Branch::Played].map(|branch| {
        let reasons = why.reasons_in(branch).map(|reason| {
            let squares: Vec<_> = reason.squares().iter().map(ToString::to_string).collect();
            json!({ "kind": reason.fact.kind(), "squares": squares, "plies": reason.plies() })
        });
        let material = why.reason_in(branch).and_then(|reason| match reason.claim {
            Some(Claim::Material { pawns, .. }) => Some(if branch == Branch::Best { pawns } else { -pawns }),
            _ => None,
        });
        json!({
            "moves": why.shown(branch).iter().copied().map(to_uci).collect::<Vec<_>>(),
            "material": material,
            "reasons": reasons.collect::<Vec<_>>(),
            "text": explainer.text(branch),
        })
    });
    let point = why.point().map(|point| if point == Branch::Best { "best" } else { "played" });
    json!({ "best": best, "played": played, "headline": explainer.headline(), "point": point })
}

/// The game's last move with its two lines, searched as the review's last stage does unless `adjust` changes that.
pub fn last_move(engine: &mut LabEngine, game: Game, adjust: impl Fn(Job) -> Job) -> Result<Review> {
    let (ply, mut review) = (game.plies() - 1, Review::new(game));
    for position in [ply, ply + 1] {
        let search = PlannedSearch { stage: Stage::Confirm, position };
        if review.judgement(ply).is_none() && review.lacks(position, Stage::Confirm) {
            review.take(search, engine.search(&adjust(review.job(search)))?);
        }
    }
    Ok(review)
}

pub fn judge(engine: &mut LabEngine, moment: &Moment, tried: Move, adjust: impl Fn(Job) -> Job) -> Result<Judged> {
    let mut answers = Vec::new();
    loop {
        match moment.judge(tried, &answers) {
            Ok(judged) => return Ok(judged),
            Err(job) => {
                answers.push(engine.search(&adjust(*job))?.lines.into_iter().next().ok_or("Stockfish gave no line")?)
            }
        }
    }
}

pub fn answer_try(engine: &mut LabEngine, request: TryRequest, adjust: impl Fn(Job) -> Job) -> Result<Value> {
    let position = json_lines::position(&request.fen)?;
    let tried = parse_uci(&position, &request.tried).ok_or(format!("{} is not a legal move there", request.tried))?;
    let game = json_lines::game(&request.fen, &[request.played])?;
    let moment = last_move(engine, game, &adjust)?.comparison(0).ok_or("no move can be better than the one played")?;
    Ok(json!({ "right": judge(engine, &moment, tried, adjust)?.verdict.is_right() }))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn explains_in_bokmal_and_names_a_bad_move() {
        let ask = |played: &[&str]| {
            let request = json!({
                "fen": "6k1/5pp1/7p/8/3n4/7P/5PP1/R5K1 w - - 0 1",
                "best": { "score": { "cp": 300 }, "moves": ["a1a8", "g8h7"] },
                "played": { "score": { "cp": -490 }, "moves": played },
            });
            explain(&mut LabEngine::start().unwrap(), serde_json::from_value(request).unwrap())
                .map_err(|error| error.to_string())
        };
        let reply = ask(&["a1c1", "d4e2", "g1f1", "e2c1", "f1e1"]).unwrap();
        assert_eq!(reply["played"]["material"], -5);
        assert_eq!(reply["played"]["reasons"], json!([{ "kind": "fork", "squares": ["e2", "g1", "c1"], "plies": 2 }]));
        assert_eq!(
            reply["headline"],
            "Svart kan vinne et tårn med Se2+, som angriper både kongen på g1 og tårnet på c1. Det er en gaffel."
        );
        assert_eq!(
            (&reply["point"], &reply["best"]["text"]),
            (&json!("played"), &json!("Stockfish ville spilt Ta8+."))
        );
        assert_eq!(ask(&["a1b2"]), Err("a1b2 is not a legal move at ply 1".to_owned()));
    }

    #[test]
    fn stockfish_refuses_a_piece_given_away_far_ahead_and_far_behind() {
        let mut engine = LabEngine::start().unwrap();
        // A search by the clock gives other lines on a busier machine.
        let by_nodes = |job| Job { limit: crate::uci::Limit::Nodes(300_000), ..job };
        let ahead = "r1b1k2r/ppp2ppp/2n2n2/4p3/2B1P3/2N2N2/PPP2PPP/R1BQK2R w KQkq - 0 8";
        let behind = "r3r1k1/ppp2ppp/2n5/3q4/8/8/PP1N1PPP/2R3K1 w - - 0 20";
        for (fen, played, tried, right) in
            [(ahead, "d1d4", "c1h6", false), (ahead, "d1d4", "e1g1", true), (behind, "c1c6", "d2e4", false)]
        {
            let request = serde_json::from_value(json!({ "fen": fen, "played": played, "tried": tried })).unwrap();
            assert_eq!(answer_try(&mut engine, request, by_nodes).unwrap()["right"], right, "{tried}");
        }
    }
}
