//! `tools/lab generate-puzzles`: the errors that Ole's friends make against each other, as puzzles.

use std::{fs, sync::Mutex, thread};

use fastrand::Rng;
use serde::{Deserialize, Serialize};
use serde_json::json;
use shakmaty::{ByColor, Color, Position};

use super::{PATH, checking::Standard, spotting::is_promising};
use crate::{
    chess::{Game, Score, material_balance},
    friends::{self, Friend, FriendSetting, network::Network},
    lab::{Result, json_lines, stockfish::LabEngine},
    puzzles::{Collection, Difficulty, Listing, Puzzle, Theme, chance_of_finding},
    review::{
        Moment,
        why::{Branch, Claim, Why},
    },
    uci::Line,
};

const PROGRESS_PATH: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/measurements/puzzle-games.json");

/// How many of each theme are wanted, and how many of those may be found by the network every other time.
const WANTED: [(Theme, usize, usize); 10] = [
    (Theme::MateInOne, 250, 170),
    (Theme::Hanging, 250, 170),
    (Theme::Fork, 130, 45),
    (Theme::BackRank, 130, 90),
    (Theme::MateInTwo, 165, 45),
    (Theme::Pin, 80, 20),
    (Theme::Skewer, 60, 25),
    (Theme::Discovered, 90, 20),
    (Theme::Outnumbered, 28, 15),
    (Theme::Promotion, 15, 15),
];

/// So that one opening trap does not come in twenty forms.
const MOST_WITH_ONE_FIRST_MOVE: usize = 4;

/// The error, three moves of the solver's, and the answers between them.
const LONGEST_LINE: usize = 6;

/// A game is given up at this length, or at this lead in pawns.
const GAME_PLIES: usize = 160;
const ROUT: i32 = 9;

/// The first moves come again in game after game.
const OPENING_PLIES: usize = 10;

/// A move is tried as an error if the network gives it this chance.
const LIKELY: f32 = 0.02;

#[derive(Default, Serialize, Deserialize)]
struct Checkpoint {
    /// A game's number is its seed.
    games: u64,
}

struct Found {
    puzzle: Puzzle,
    theme: Theme,
    is_easy: bool,
}

impl Found {
    fn new(puzzle: Puzzle) -> Option<Found> {
        let is_easy = chance_of_finding(Network::shipped().ok()?, &puzzle.line) >= 0.5;
        Some(Found { theme: puzzle.theme()?, puzzle, is_easy })
    }
}

struct Harvest {
    found: Vec<Found>,
    progress: Checkpoint,
}

impl Harvest {
    /// What today's rules give no theme is dropped.
    fn resume() -> Harvest {
        let shipped = Collection::parse(&fs::read_to_string(PATH).unwrap_or_default());
        let progress = fs::read(PROGRESS_PATH).ok().and_then(|bytes| serde_json::from_slice(&bytes).ok());
        let found = shipped.0.iter().filter_map(Listing::puzzle).filter_map(Found::new).collect();
        Harvest { found, progress: progress.unwrap_or_default() }
    }

    fn of(&self, theme: Theme) -> impl Iterator<Item = &Found> {
        self.found.iter().filter(move |found| found.theme == theme)
    }

    fn lacking(&self) -> Vec<Theme> {
        WANTED.iter().filter(|&&(theme, count, _)| self.of(theme).count() < count).map(|row| row.0).collect()
    }

    fn has_room_for(&self, new: &Found) -> bool {
        let count = |is_like: &dyn Fn(&Found) -> bool| self.of(new.theme).filter(|found| is_like(found)).count();
        let first = |found: &Found| found.puzzle.line.move_into(2).map(|first| (first.from(), first.to()));
        WANTED.iter().any(|&(theme, all, easy)| {
            theme == new.theme && count(&|_| true) < all && (!new.is_easy || count(&|found| found.is_easy) < easy)
        }) && count(&|found| first(found) == first(new)) < MOST_WITH_ONE_FIRST_MOVE
            && self.found.iter().all(|found| found.puzzle.id() != new.puzzle.id())
    }

    fn save(&self) -> Result {
        let network = Network::shipped()?;
        let list =
            |found: &Found| Listing::new(&found.puzzle, found.theme, Difficulty::of(network, &found.puzzle.line));
        let mut listings: Vec<_> = self.found.iter().map(list).collect();
        listings.sort();
        let lines: String = listings.iter().map(|listing| format!("{listing}\n")).collect();
        for (path, text) in [(PATH, lines), (PROGRESS_PATH, serde_json::to_string(&self.progress)? + "\n")] {
            // A run may be stopped at any moment.
            fs::write(format!("{path}.part"), text)?;
            fs::rename(format!("{path}.part"), path)?;
        }
        Ok(())
    }
}

/// Plays a game between two of the stronger friends, who keep it open for long. Gives each move that one of them
/// might well have played, as a game of its own, in random order.
fn likely_moves(seed: u64) -> Result<Vec<Game>> {
    let (network, mut rng, mut game) = (Network::shipped()?, Rng::with_seed(seed), Game::default());
    let players = ByColor::new_with(|_| Friend::new(rng.u8(7..=9)).unwrap_or(Friend::STRONGEST).setting());
    let is_open = |game: &Game| material_balance(game.position().board(), Color::White).abs() < ROUT;
    let mut likely = Vec::new();
    while game.verdict().is_none() && game.plies() < GAME_PLIES && is_open(&game) {
        // Foresight only finishes a won ending, where no puzzle is looked for.
        let player = FriendSetting { foresight: 0, ..players[game.position().turn()] };
        if game.plies() >= OPENING_PLIES {
            let moves = friends::predict(network, &game, player.rating).into_iter().filter(|it| it.1 >= LIKELY);
            for (made, _) in moves {
                likely.push(Game::new(game.position().clone()).after(&[made])?);
            }
        }
        game.play(friends::choose(network, player, &game, &mut rng).ok_or("no move was chosen")?)?;
    }
    rng.shuffle(&mut likely);
    Ok(likely)
}

/// The puzzle in `best`: up to the mate, or to the solver's last capture in the part that a review would show.
fn cut(error: &Game, best: Line) -> Option<Found> {
    let moment = Moment::new(error, best, Line { score: Score::Cp(0), moves: Vec::new() });
    let why = Why::of_solution(&moment, None);
    let whole = error.after(why.shown(Branch::Best)).ok()?;
    let wins = |&ply: &usize| {
        let made = whole.moves()[ply];
        made.is_capture() || made.is_promotion() || whole.position_at(ply + 1).is_checkmate()
    };
    let plies = (1..whole.plies()).step_by(2).rfind(wins)? + 1;
    let is_worth_it = matches!(why.reason()?.claim, Some(Claim::Mate(_) | Claim::Material { pawns: 2.., .. }));
    let found = Found::new(Puzzle { line: whole.up_to(plies), sequel: whole.moves()[plies..].to_vec() })?;
    // Taking back what was just taken is no find, and a piece that hangs is taken at once.
    let is_plain = matches!(found.theme, Theme::Hanging | Theme::Outnumbered);
    let is_trade = error.moves()[0].is_capture() && error.moves()[0].to() == whole.moves()[1].to();
    let is_dull = is_plain && (is_trade || found.theme == Theme::Hanging && plies > 2);
    (plies <= LONGEST_LINE && is_worth_it && !is_dull).then_some(found)
}

/// At most one puzzle from a game, so that no two are alike.
fn search(engine: &mut LabEngine, seed: u64, harvest: &Mutex<Harvest>) -> Result<Option<Found>> {
    let harvest = || harvest.lock().map_err(|_| "a game panicked");
    let lacking = harvest()?.lacking();
    for error in likely_moves(seed)? {
        if !is_promising(&error, &lacking) {
            continue;
        }
        let mut sound = |standard: Standard| -> Result<Option<Found>> {
            let Some(best) = standard.only_win(engine, &error)? else { return Ok(None) };
            let Some(found) = cut(&error, best.clone()) else { return Ok(None) };
            let has_room = harvest()?.has_room_for(&found);
            Ok((has_room && standard.holds_given(engine, &found.puzzle.line, &best)?).then_some(found))
        };
        if sound(Standard::SCREEN)?.is_some()
            && let Some(found) = sound(Standard::SHIPPING)?
        {
            return Ok(Some(found));
        }
    }
    Ok(None)
}

pub fn run(games: u64) -> Result {
    let harvest = Harvest::resume();
    let last = harvest.progress.games.saturating_add(games);
    let harvest = Mutex::new(harvest);
    let work = || -> Result {
        let (mut engine, lock) = (LabEngine::start()?, || harvest.lock().map_err(|_| "a game panicked"));
        loop {
            let seed = {
                let mut harvest = lock()?;
                if harvest.progress.games >= last || harvest.lacking().is_empty() {
                    return harvest.save();
                }
                harvest.progress.games += 1;
                harvest.progress.games
            };
            let Some(found) = search(&mut engine, seed, &harvest)? else { continue };
            let mut harvest = lock()?;
            if harvest.has_room_for(&found) {
                json_lines::print(&json!({ "game": seed, "kind": found.theme.name() }))?;
                harvest.found.push(found);
                if harvest.found.len().is_multiple_of(10) {
                    harvest.save()?;
                }
            }
        }
    };
    thread::scope(|scope| {
        let cores = thread::available_parallelism().map_or(1, usize::from);
        let workers: Vec<_> = (0..cores).map(|_| scope.spawn(work)).collect();
        workers.into_iter().try_for_each(|worker| worker.join().map_err(|_| "a game panicked")?)
    })
}
