//! Drawing puzzles and rounds, and noting how they went. It holds nothing.

use super::{library::library, settings::settings};
use crate::{
    browser::{page, request},
    exercise::{self, MOST_OWN, ROUND_LENGTH, Round, Task, Topic},
    puzzles::{Attempt, Collection, Difficulty, Listing, Theme},
    review::{Moment, why::ReasonKind},
};

/// The service worker keeps it with the app.
const PUZZLES: &str = "puzzles.csv";

/// The main weakness is that of the latest games.
pub const RECENT_GAMES: usize = 100;

/// `None` if the file cannot be had whole. Its themes come in order, so a part of it would lack some.
pub async fn collection() -> Option<Collection> {
    let text = request::text(PUZZLES).await.ok().filter(|text| text.ends_with('\n'))?;
    Some(Collection::parse(&text)).filter(|collection| !collection.0.is_empty())
}

pub fn starting_skill() -> Difficulty {
    exercise::starting_skill(settings().peek().experience)
}

pub async fn fresh_puzzles(collection: &Collection, wanted: &dyn Fn(Theme) -> bool, count: usize) -> Vec<Listing> {
    let solver = library().solver().await;
    solver.choose(collection, starting_skill(), wanted, count, &mut page::rng()).into_iter().cloned().collect()
}

/// The stored round, if it is still the one to play or the player `is_returning` to it. Else a new one.
pub async fn open(topic: Topic, given: Vec<Task>, is_returning: bool) -> Round {
    let stored = library().round(topic).await.filter(|round| topic != Topic::Retry || round.tasks == given);
    match stored.filter(|round| !round.tasks.is_empty() && (is_returning || round.is_current(topic, page::today()))) {
        Some(mut round) => {
            if topic != Topic::Retry
                && let Ok(deck) = library().deck().await
            {
                round.follow(&deck, page::today());
            }
            round
        }
        None => begin(topic, given).await,
    }
}

/// It has no tasks if none could be had.
pub async fn begin(topic: Topic, given: Vec<Task>) -> Round {
    let (library, now) = (library(), page::now());
    let deck = async || library.deck().await.unwrap_or_default();
    let tasks = match topic {
        Topic::Retry => given,
        Topic::Practice => Task::mixed(deck().await.round(now), Vec::new()),
        Topic::About(reason) => {
            let games = library.games_with(reason).await;
            with_puzzles(deck().await.about(reason, &games, MOST_OWN, now), Some(reason)).await
        }
        Topic::Daily => {
            let weaknesses = library.progress(RECENT_GAMES).await.figures.weaknesses;
            let (due, reason) = exercise::daily(&deck().await, weaknesses.iter().map(|it| it.reason), now);
            with_puzzles(due, reason).await
        }
    };
    let round = Round::new(tasks, page::today(), library.round(topic).await.as_ref());
    library.save_round(topic, round.clone());
    round
}

async fn with_puzzles(own: Vec<Moment>, reason: Option<ReasonKind>) -> Vec<Task> {
    let wanted = |theme: Theme| reason.is_none_or(|reason| theme.trains(reason));
    let puzzles = fresh_puzzles(&collection().await.unwrap_or_default(), &wanted, ROUND_LENGTH - own.len()).await;
    Task::mixed(own, puzzles)
}

pub fn note_first_try(task: &Task, is_unaided: bool) {
    match task {
        Task::Own(moment) => library().answer_card(moment.clone(), is_unaided),
        Task::Puzzle(listing) => {
            let attempt = Attempt { at: page::now(), difficulty: listing.difficulty, is_unaided };
            listing.puzzle().inspect(|puzzle| library().note_attempt(puzzle.id(), attempt));
        }
    }
}

/// An own position that is skipped is still due.
pub fn note_skip(task: &Task) {
    if let Task::Puzzle(listing) = task {
        listing.puzzle().inspect(|puzzle| library().note_skip(puzzle.id()));
    }
}
