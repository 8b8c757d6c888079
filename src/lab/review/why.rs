//! `tools/lab why` and `try`: the app's explanation of a move, and its verdict on a try.

use serde::Deserialize;
use serde_json::{Value, json};
use shakmaty::{Move, Position};

use crate::{
    chess::{Score, parse_uci, to_fen, to_uci},
    friends::{self, network::Network},
    lab::{Result, json_lines, stockfish::LabEngine},
    review::{
        CHECK_RATING, Check, Judged, Moment, Review, Stage,
        plan::PlannedSearch,
        why::{Branch, Claim, Explainer, Why},
    },
    text::{Catalog, Language, Naming},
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
    checked(engine, &mut moment, Why::of)?;
    Ok(explanation(&moment))
}

/// The answer to a check, as the app gets it.
pub fn search(engine: &mut LabEngine, check: &Check) -> Result<Answer> {
    let network = Network::shipped()?;
    let predicted = check.defended().map(|game| friends::predict(network, game, CHECK_RATING));
    engine.search(&check.job(&predicted.unwrap_or_default()))
}

fn checked(engine: &mut LabEngine, moment: &mut Moment, explain: fn(&Moment) -> Why) -> Result<Why> {
    loop {
        let why = explain(moment);
        let Some(check) = why.wanted() else { return Ok(why) };
        moment.take_check(check.clone(), search(engine, check)?);
    }
}

/// It says «du» to the mover.
fn in_bokmal<T>(moment: &Moment, why: &Why, say: impl FnOnce(&Explainer) -> T) -> T {
    let catalog = &Catalog::new(Language::Bokmal);
    say(&Explainer {
        catalog,
        letters: catalog.language.piece_letters(),
        naming: Naming::to(moment.position().turn()),
        moment,
        why,
    })
}

pub fn explanation(moment: &Moment) -> Value {
    let why = &Why::of(moment);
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
            "text": in_bokmal(moment, why, |explainer| explainer.text(branch)),
        })
    });
    let point = why.point().map(|point| if point == Branch::Best { "best" } else { "played" });
    json!({ "best": best, "played": played, "headline": in_bokmal(moment, why, |explainer| explainer.headline()), "point": point })
}

pub fn check_moves(engine: &mut LabEngine, review: &mut Review, plies: &[usize]) -> Result {
    while let Some((ply, check)) = review.next_check(plies.iter().copied()) {
        let answer = search(engine, &check)?;
        review.take_check(ply, check, answer);
    }
    Ok(())
}

/// Finds one move's two lines, as the review's last stage does unless `adjust` changes that.
pub fn search_move(engine: &mut LabEngine, review: &mut Review, ply: usize, adjust: impl Fn(Job) -> Job) -> Result {
    for position in [ply, ply + 1] {
        let search = PlannedSearch { stage: Stage::Confirm, position };
        if review.judgement(ply).is_none_or(|judged| judged.is_provisional()) && review.lacks(position, Stage::Confirm)
        {
            review.take(search, engine.search(&adjust(review.job(search)))?);
        }
    }
    Ok(())
}

pub fn judge(engine: &mut LabEngine, moment: &Moment, tried: Move) -> Result<Judged> {
    let mut answers = Vec::new();
    loop {
        match moment.judge(tried, &answers) {
            Ok(judged) => return Ok(judged),
            Err(job) => answers.push(engine.search(&job)?.lines.swap_remove(0)),
        }
    }
}

/// `reason` is what a wrong try allows, in Bokmål.
pub fn answer_try(engine: &mut LabEngine, request: TryRequest, adjust: impl Fn(Job) -> Job) -> Result<Value> {
    let position = json_lines::position(&request.fen)?;
    let tried = parse_uci(&position, &request.tried).ok_or(format!("{} is not a legal move there", request.tried))?;
    let mut review = Review::new(json_lines::game(&request.fen, &[request.played])?);
    search_move(engine, &mut review, 0, adjust)?;
    let moment = review.comparison(0).ok_or("no move can be better than the one played")?;
    let Judged { verdict, mut moment } = judge(engine, &moment, tried)?;
    if verdict.is_right() {
        return Ok(json!({ "right": true, "reason": null }));
    }
    let why = checked(engine, &mut moment, Why::of_try)?;
    let reason = in_bokmal(&moment, &why, |explainer| why.reason().map(|reason| explainer.reason(reason)));
    Ok(json!({ "right": false, "reason": reason }))
}

#[cfg(test)]
mod tests;
