//! The puzzles, and the rounds that mix them with the player's own positions. It holds nothing.

use serde::{Deserialize, Serialize};

use super::{library::library, settings::settings};
use crate::{
    browser::{page, request},
    play::ladder::Experience,
    puzzles::{Collection, Difficulty, Listing, Theme},
    review::{Moment, why::ReasonKind},
};

/// The service worker keeps it with the app.
const PUZZLES: &str = "puzzles.csv";

const ROUND: usize = 8;
/// The rest of a round is puzzles.
const MOST_OWN: usize = 5;
pub const FEWEST_PUZZLES: usize = ROUND - MOST_OWN;

/// The main weakness is that of the latest games.
pub const RECENT_GAMES: usize = 100;

#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub enum Task {
    Own(Moment),
    Puzzle(Listing),
}

/// `None` if the file cannot be had whole. Its themes come in order, so a part of it would lack some.
pub async fn collection() -> Option<Collection> {
    let text = request::text(PUZZLES).await.ok().filter(|text| text.ends_with('\n'))?;
    Some(Collection::parse(&text)).filter(|collection| !collection.0.is_empty())
}

/// Where the level begins, by the answer to Home's question.
pub fn starting_skill() -> Difficulty {
    Difficulty(match settings().peek().experience {
        Some(Experience::New) => 60,
        Some(Experience::KnowsTheRules) | None => 110,
        Some(Experience::PlaysALot) => 190,
    })
}

pub async fn fresh_puzzles(collection: &Collection, wanted: &dyn Fn(Theme) -> bool, count: usize) -> Vec<Listing> {
    let solver = library().solver().await;
    solver.choose(collection, starting_skill(), wanted, count, &mut page::rng()).into_iter().cloned().collect()
}

/// The player's own positions, each followed by a puzzle, and then the other puzzles.
async fn round(own: Vec<Moment>, reason: Option<ReasonKind>) -> Vec<Task> {
    let wanted = |theme: Theme| reason.is_none_or(|reason| theme.trains(reason));
    let mut puzzles = fresh_puzzles(&collection().await.unwrap_or_default(), &wanted, ROUND - own.len()).await;
    let mut tasks = Vec::new();
    for moment in own {
        tasks.push(Task::Own(moment));
        tasks.extend(puzzles.pop().map(Task::Puzzle));
    }
    tasks.extend(puzzles.into_iter().map(Task::Puzzle));
    tasks
}

pub async fn round_about(reason: ReasonKind) -> Vec<Task> {
    round(library().deck().await.unwrap_or_default().about(reason, MOST_OWN, page::now()), Some(reason)).await
}

/// What is due, and puzzles on the dearest reason that there are puzzles for. With none known, on anything.
pub async fn daily_round() -> Vec<Task> {
    let (deck, now) = (library().deck().await.unwrap_or_default(), page::now());
    let mut due = deck.round(now);
    due.truncate(deck.due(now).count().min(MOST_OWN));
    let weaknesses = library().progress(RECENT_GAMES).await.figures.weaknesses;
    let mut reasons = weaknesses.iter().map(|weakness| weakness.reason);
    round(due, reasons.find(|&reason| Theme::all().any(|theme| theme.trains(reason)))).await
}
