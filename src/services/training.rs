//! Drawing puzzles and rounds, and noting how they went. It holds nothing.

use shakmaty::{Chess, Color};

use super::{library::library, reviews::reviews, settings::settings};
use crate::{
    browser::{page, request},
    exercise::{self, MOST_OWN, ROUND_LENGTH, Round, TEST_LENGTH, Task, Topic},
    learn::{LevelId, test_stars},
    library::GameRecord,
    progress::{Evidence, Selection, Weakness},
    puzzles::{Attempt, Collection, Difficulty, Listing, Theme},
    review::{Moment, practice::Card},
};

/// The service worker keeps it with the app.
const PUZZLES: &str = "puzzles.csv";

/// How many of a weakness's newest moments are looked at for a round.
const MOST_MOMENTS: usize = 40;

/// After this long, no more moves from quick reviews are confirmed for a round.
const CONFIRMING_MS: u64 = 4_000;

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
        Topic::Test(test) => fresh_tasks(test).await,
        Topic::Repertoire(side) => library.drills(side, ROUND_LENGTH, true).await.into_iter().map(Task::Line).collect(),
        Topic::Practice => Task::mixed(deck().await.round(now), Vec::new()),
        Topic::About(weakness) => {
            with_puzzles(positions_about(weakness).await, weakness.reason().and(Some(weakness))).await
        }
        Topic::Daily => {
            let dearest = Evidence::of_reasons(&library.progress(Selection::RECENT).await.games);
            let (due, weakness) = exercise::daily(&deck().await, dearest.iter().map(|it| it.weakness), now);
            with_puzzles(due, weakness).await
        }
    };
    let tasks = if topic == Topic::Daily { with_lines(tasks).await } else { tasks };
    let round = Round::new(tasks, page::today(), library.round(topic).await.as_ref());
    library.save_round(topic, round.clone());
    round
}

async fn fresh_tasks(test: LevelId) -> Vec<Task> {
    let unit = test.unit();
    if unit.themes.is_empty() {
        let before = library().round(Topic::Test(test)).await.map(|round| round.tasks).unwrap_or_default();
        return exercise::spares_for(unit, &before, &mut page::rng());
    }
    let easier = exercise::puzzles_for(unit, &collection().await.unwrap_or_default());
    Task::mixed(Vec::new(), fresh_puzzles(&easier, &|_| true, TEST_LENGTH).await)
}

/// A test is decided by its last first try, whatever is done after it.
pub fn save(topic: Topic, round: &Round) {
    library().save_round(topic, round.clone());
    if let (Topic::Test(test), true) = (topic, round.is_answered()) {
        library().note_test(test, test_stars(round.unaided(), round.tasks.len()));
    }
}

/// Those due soonest. A move from a quick review becomes a card only if it holds when it is confirmed.
async fn positions_about(weakness: Weakness) -> Vec<Moment> {
    let (library, now) = (library(), page::now());
    let mut moments = weakness.exercises(&library.progress(Selection::USUAL).await.games);
    moments.truncate(MOST_MOMENTS);
    let records = library.games(&Vec::from_iter(moments.iter().map(|&(id, _)| id))).await;
    let position = |((id, ply), record): (_, Result<GameRecord, _>)| {
        Some((id, ply, record.ok()?.sheet.game.position_at(ply).clone()))
    };
    let (mut moments, all) = (Vec::<(_, _, Chess)>::new(), moments.into_iter().zip(records).filter_map(position));
    for moment in all {
        moments.extend(moments.iter().all(|met| met.2 != moment.2).then_some(moment));
    }
    let cards = async || {
        let deck = library.deck().await.unwrap_or_default();
        let is_about = |card: &&Card| moments.iter().any(|(.., position)| position == card.moment.position());
        Vec::from_iter(deck.cards().iter().rev().filter(is_about).cloned())
    };
    let (known, began) = (cards().await, page::steady_now());
    let due_among = |cards: &[Card]| cards.iter().filter(|card| card.due(now) <= now).count();
    let mut due = due_among(&known);
    for (id, ply, position) in &moments {
        if due >= MOST_OWN || page::steady_now().since(began) > CONFIRMING_MS {
            break;
        }
        // It gets no card if it turns out to have no reason, or the player has removed it.
        if known.iter().all(|card| card.moment.position() != position) && reviews().confirm(*id, *ply).await.is_ok() {
            due = due_among(&cards().await);
        }
    }
    let mut cards = cards().await;
    cards.sort_by_key(|card| card.due(now));
    cards.into_iter().take(MOST_OWN).map(|card| card.moment).collect()
}

async fn with_puzzles(own: Vec<Moment>, weakness: Option<Weakness>) -> Vec<Task> {
    let wanted = |theme: Theme| weakness.is_none_or(|weakness| exercise::trains(theme, weakness));
    let puzzles = fresh_puzzles(&collection().await.unwrap_or_default(), &wanted, ROUND_LENGTH - own.len()).await;
    Task::mixed(own, puzzles)
}

/// Begins with a line that is due for each colour.
async fn with_lines(tasks: Vec<Task>) -> Vec<Task> {
    let due = [library().drills(Color::White, 1, false).await, library().drills(Color::Black, 1, false).await];
    due.into_iter().flatten().map(Task::Line).chain(tasks).collect()
}

pub fn note_first_try(task: &Task, is_unaided: bool) {
    exercise::tests_behind(task).into_iter().for_each(|test| library().note_unit_answer(test, is_unaided));
    match task {
        Task::Problem(_) | Task::Endgame(_) => {}
        Task::Own(moment) => library().answer_card(moment.clone(), is_unaided),
        Task::Line(drill) => library().answer_drill(drill.clone(), is_unaided),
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
