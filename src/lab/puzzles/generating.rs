//! `tools/lab generate-puzzles`: the errors and threats that the friends' network might play, as puzzles.

use std::{
    collections::BTreeMap,
    fs::{self, File},
    io::Write,
    path::{Path, PathBuf},
    sync::{Mutex, MutexGuard},
    thread,
};

use fastrand::Rng;
use serde::{Deserialize, Serialize};
use serde_json::json;
use shakmaty::{CastlingMode, Color, EnPassantMode, Move, Position};

use super::{
    PATH,
    balancing::{changes, queen_sorties, with},
    checking::{Standard, is_real},
    harvest::{Harvest, Traits},
    playing::likely_moves,
    spotting::{likely_defences, likely_win, stands_alone},
};
use crate::{
    chess::{Game, Score},
    friends::network::Network,
    lab::{Result, json_lines, stockfish::LabEngine},
    puzzles::{Collection, Difficulty, Listing, Puzzle, Theme},
    review::{
        Moment,
        why::{Branch, Claim, Why},
    },
    uci::Line,
};

const PROGRESS_PATH: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/measurements/puzzle-games.json");

/// The error, four moves of the solver's, and the answers between them.
const LONGEST_LINE: usize = 8;

/// Below this a new puzzle is turned so that White solves it: a beginner has enough to do without a board upside down.
const WHITE_BELOW: Difficulty = Difficulty(125);

/// So many men may be taken off or put back to make a solution the only win.
const MOST_CHANGES: usize = 3;

/// An idea often stands for several moves of a game. These themes are scarce enough to be worth [`TRIES`] at it.
const SCARCE: [Theme; 4] = [Theme::Trapped, Theme::DefenderRemoved, Theme::Promotion, Theme::MateInThree];
const TRIES: u8 = 4;

#[derive(clap::Args)]
pub struct Order {
    /// The size of the collection, of which each theme has its share
    #[arg(long, default_value_t = 5_000)]
    total: usize,
    /// Stop after this many more games, even if a theme is short
    #[arg(long, default_value_t = 100_000)]
    games: u64,
    /// The listings, which each new puzzle is appended to. They are sorted and packed when the run ends
    #[arg(long, default_value = PATH)]
    file: PathBuf,
    /// Where the number of games played is kept
    #[arg(long, default_value = PROGRESS_PATH)]
    progress: PathBuf,
}

#[derive(Default, Serialize, Deserialize)]
struct Checkpoint {
    /// A game's number is its seed.
    games: u64,
}

/// How many candidates of a theme each stage was asked about, and how many came through.
#[derive(Default, Serialize)]
struct Yield {
    screened: u32,
    searched: u32,
    kept: u32,
}

struct Shared {
    harvest: Harvest,
    progress: Checkpoint,
    file: File,
    yields: BTreeMap<&'static str, Yield>,
}

struct Found {
    puzzle: Puzzle,
    theme: Theme,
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
    let puzzle = Puzzle { sequel: whole.moves()[plies..].to_vec(), ..Puzzle::new(whole.up_to(plies)) };
    let theme = puzzle.theme()?;
    // Taking back what was just taken is no find, and a piece that hangs is taken at once.
    let is_plain = matches!(theme, Theme::Hanging | Theme::Outnumbered);
    let is_trade = error.moves()[0].is_capture() && error.moves()[0].to() == whole.moves()[1].to();
    let is_dull = is_plain && (is_trade || theme == Theme::Hanging && plies > 2);
    (plies <= LONGEST_LINE && is_worth_it && !is_dull).then_some(Found { puzzle, theme })
}

/// What the house engine takes for a puzzle of one of `themes` after `error`, unless its first move `is_old`.
fn guess_attack(error: &Game, themes: &[Theme], is_old: &dyn Fn(Move) -> bool) -> Option<Found> {
    let win = likely_win(error, themes).filter(|win| !is_old(win.moves[0]))?;
    cut(error, win.clone()).filter(|guess| themes.contains(&guess.theme) && stands_alone(error.position(), &win))
}

fn defence(threatening: &Game, theme: Theme, right: &[Move]) -> Option<Found> {
    let (&first, others) = right.split_first()?;
    let puzzle = Puzzle { also_right: others.to_vec(), ..Puzzle::new(threatening.after(&[first]).ok()?) };
    Some(Found { puzzle, theme })
}

/// With the colours changed.
fn mirrored(puzzle: &Puzzle) -> Result<Puzzle> {
    let flipped = |moves: &[Move]| moves.iter().map(|made| made.to_mirrored()).collect::<Vec<_>>();
    let start = puzzle.line.start().to_setup(EnPassantMode::Legal).into_mirrored().position(CastlingMode::Standard)?;
    let line = Game::new(start).after(&flipped(puzzle.line.moves()))?;
    Ok(Puzzle { line, sequel: flipped(&puzzle.sequel), also_right: flipped(&puzzle.also_right) })
}

struct Worker<'a> {
    engine: LabEngine,
    network: &'static Network,
    shared: &'a Mutex<Shared>,
}

impl<'a> Worker<'a> {
    fn shared(&self) -> Result<MutexGuard<'a, Shared>> {
        Ok(self.shared.lock().map_err(|_| "a game panicked")?)
    }

    fn has_room_for(&self, found: &Found) -> Result<bool> {
        let traits = Traits::of(self.network, &found.puzzle, found.theme);
        Ok(self.shared()?.harvest.has_room_for(&traits))
    }

    /// The puzzle that Stockfish sees after the first move of `guess`, if it is wanted and meets `standard`.
    fn sound(&mut self, guess: &Found, standard: Standard) -> Result<Option<Found>> {
        let start = guess.puzzle.line.up_to(1);
        if guess.theme.is_defence() {
            let right = standard.defences(&mut self.engine, &start, guess.puzzle.also_right.len() + 1)?;
            let is_foreseen = right.iter().all(|&answer| guess.puzzle.is_right(1, answer));
            let Some(found) = defence(&start, guess.theme, &right).filter(|_| is_foreseen) else { return Ok(None) };
            return Ok((self.has_room_for(&found)? && is_real(&mut self.engine, start.position())?).then_some(found));
        }
        let Some(best) = standard.only_win(&mut self.engine, &start)? else { return Ok(None) };
        self.completed(&start, &best, standard)
    }

    /// `best` is the only win after `error`.
    fn completed(&mut self, error: &Game, best: &Line, standard: Standard) -> Result<Option<Found>> {
        let Some(found) = cut(error, best.clone()) else { return Ok(None) };
        let holds = self.has_room_for(&found)? && standard.holds_given(&mut self.engine, &found.puzzle.line, best)?;
        Ok(holds.then_some(found))
    }

    /// The guess as it is, or with a few changes, once a short search finds each move the only win.
    fn balanced(&mut self, mut guess: Found, rng: &mut Rng) -> Result<Option<Found>> {
        let (first, themes) = (guess.puzzle.line.moves()[1], [guess.theme]);
        for changed in 0.. {
            let error = guess.puzzle.line.up_to(1);
            let mut contest = Standard::SCREEN.contest(&mut self.engine, &error)?;
            if Standard::SCREEN.is_only_win(&contest) {
                let Some(found) = cut(&error, contest.best.clone()) else { break };
                match Standard::SCREEN.weak_step(&mut self.engine, &found.puzzle.line)? {
                    Some(step) => contest = step,
                    None => return self.completed(&error, &contest.best, Standard::SCREEN),
                }
            } else if contest.best.moves[0] != first {
                break;
            }
            let Some(rival) = contest.rival.filter(|_| changed < MOST_CHANGES) else { break };
            let changes = changes(&error, contest.score, rival, rng);
            let still_works = |change| guess_attack(&with(&error, change)?, &themes, &|made| made != first);
            let Some(better) = changes.into_iter().find_map(still_works) else { break };
            guess = better;
        }
        Ok(None)
    }

    /// Takes a guess through the short searches and the long ones. Gives the theme of the puzzle, if one is kept.
    fn examine(&mut self, guess: Found, rng: &mut Rng) -> Result<Option<Theme>> {
        self.shared()?.yields.entry(guess.theme.name()).or_default().screened += 1;
        let screened =
            if guess.theme.is_defence() { self.sound(&guess, Standard::SCREEN) } else { self.balanced(guess, rng) };
        let Some(mut found) = screened? else { return Ok(None) };
        if found.puzzle.solver() == Color::Black && Difficulty::of(self.network, &found.puzzle) < WHITE_BELOW {
            found.puzzle = mirrored(&found.puzzle)?;
        }
        self.shared()?.yields.entry(found.theme.name()).or_default().searched += 1;
        let Some(Found { puzzle, theme }) = self.sound(&found, Standard::SHIPPING)? else { return Ok(None) };
        let (traits, mut shared) = (Traits::of(self.network, &puzzle, theme), self.shared()?);
        if !shared.harvest.has_room_for(&traits) {
            return Ok(None);
        }
        let listing = Listing::new(&puzzle, theme, Difficulty::of(self.network, &puzzle));
        // In one write, since a run may be stopped at any moment.
        shared.file.write_all(format!("{listing}\n").as_bytes())?;
        shared.harvest.add(traits);
        shared.yields.entry(theme.name()).or_default().kept += 1;
        Ok(Some(theme))
    }

    /// A game gives one puzzle of a theme at most, and no two that start with a move to the same square.
    fn search(&mut self, seed: u64, mut lacking: Vec<Theme>) -> Result {
        let (mut tries, mut rng) = (BTreeMap::new(), Rng::with_seed(seed));
        let (positions, likely) = likely_moves(seed)?;
        let sorties = positions.iter().filter(|_| lacking.contains(&Theme::Trapped)).flat_map(queen_sorties);
        let games = likely.into_iter().map(|game| (game, false)).chain(sorties.map(|game| (game, true)));
        for (game, is_sortie) in Vec::from_iter(games) {
            if is_sortie {
                lacking.retain(|&theme| theme == Theme::Trapped);
            }
            if lacking.is_empty() {
                break;
            }
            let key = |first: Move| (first.to(), game.position().turn().is_white());
            let is_old = |first: Move| tries.get(&key(first)) >= Some(&TRIES);
            let guess = guess_attack(&game, &lacking, &is_old).or_else(|| {
                let (threat, right) = likely_defences(&game, &lacking)?;
                defence(&game, Theme::of_threat(threat), &right).filter(|_| !is_old(right[0]))
            });
            let Some(guess) = guess else { continue };
            if self.has_room_for(&guess)? {
                let (first, is_scarce) = (guess.puzzle.line.moves()[1], SCARCE.contains(&guess.theme));
                let kept = self.examine(guess, &mut rng)?;
                *tries.entry(key(first)).or_insert(0) += if is_scarce && kept.is_none() { 1 } else { TRIES };
                lacking.retain(|&theme| Some(theme) != kept);
            }
        }
        Ok(())
    }
}

pub fn run(order: &Order) -> Result {
    let (network, mut harvest) = (Network::shipped()?, Harvest::aiming_at(order.total));
    let file = File::options().create(true).append(true).open(&order.file)?;
    for listing in Collection::parse(&fs::read_to_string(&order.file)?).0 {
        harvest.add(Traits::of(network, &listing.puzzle().ok_or("not a puzzle")?, listing.theme));
    }
    let progress: Checkpoint = match fs::read(&order.progress) {
        Ok(bytes) => serde_json::from_slice(&bytes)?,
        Err(_) => Checkpoint::default(),
    };
    let last = progress.games.saturating_add(order.games);
    let shared = Mutex::new(Shared { harvest, progress, file, yields: BTreeMap::new() });
    let work = || -> Result {
        let mut worker = Worker { engine: LabEngine::start()?, network, shared: &shared };
        loop {
            let mut shared = worker.shared()?;
            let lacking = shared.harvest.lacking();
            if shared.progress.games >= last || lacking.is_empty() {
                return Ok(());
            }
            shared.progress.games += 1;
            let seed = shared.progress.games;
            replace(&order.progress, &(serde_json::to_string(&shared.progress)? + "\n"))?;
            if seed.is_multiple_of(100) {
                json_lines::print(&json!({ "games": seed, "yield": shared.yields }))?;
            }
            drop(shared);
            worker.search(seed, lacking)?;
        }
    };
    thread::scope(|scope| {
        let cores = thread::available_parallelism().map_or(1, usize::from);
        let workers: Vec<_> = (0..cores).map(|_| scope.spawn(work)).collect();
        workers.into_iter().try_for_each(|worker| worker.join().map_err(|_| "a game panicked")?)
    })?;
    let packed = Collection::parse(&fs::read_to_string(&order.file)?).packed().ok_or("not a puzzle")?;
    replace(&order.file, &packed)
}

/// In one step, since a run may be stopped at any moment.
fn replace(path: &Path, text: &str) -> Result {
    let part = path.with_extension("part");
    fs::write(&part, text)?;
    Ok(fs::rename(part, path)?)
}
