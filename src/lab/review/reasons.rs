//! `tools/lab reasons`: how often the review names a reason, and whether a try can fool it.

use std::{
    collections::BTreeMap,
    fs::{self, File},
    io::{self, Write},
    path::PathBuf,
};

use serde_json::json;
use shakmaty::{Move, Position};

use super::{
    analysed::{self, AnalysedGame},
    why::{explanation, judge, last_move},
};
use crate::{
    chess::{Game, Score, at_stake, material_balance, pawn_value, to_fen, to_uci},
    lab::{Result, json_lines, stockfish::LabEngine},
    motif::MotifKind,
    review::{
        DECIDED_CP, Mark, Moment,
        measured::{MeasuredReasons, Share},
        why::{ReasonKind, Why},
    },
    uci::{Job, Limit, Line},
};

/// By lichess' names.
const THEMES: [(&str, MotifKind); 4] = [
    ("fork", MotifKind::Fork),
    ("pin", MotifKind::Pin),
    ("skewer", MotifKind::Skewer),
    ("discoveredAttack", MotifKind::Discovered),
];

const PUZZLE_NODES: u32 = 20_000;

#[derive(clap::Args)]
pub struct ReasonsOptions {
    /// Games exported from lichess with their analysis
    games: PathBuf,
    /// Puzzles from lichess, with the columns FEN, Moves, Rating and Themes
    puzzles: PathBuf,
    /// How many games to pass over: those that the rules were tuned on
    #[arg(long, default_value_t = 125)]
    skip: usize,
    /// For each search in the games
    #[arg(long, default_value_t = 130_000)]
    nodes: u32,
    /// In how many lopsided positions a piece is given away
    #[arg(long, default_value_t = 100)]
    tries: usize,
    /// Write each explanation here, one a line
    #[arg(long)]
    explanations: Option<PathBuf>,
    /// Also write the result here, as the app's measurements/reasons.json is written
    #[arg(long)]
    out: Option<PathBuf>,
}

pub fn run(options: &ReasonsOptions) -> Result {
    let games = analysed::load(&options.games)?;
    let games = games.get(options.skip..).filter(|rest| !rest.is_empty()).ok_or("--skip leaves no games")?;
    let mut engine = LabEngine::start()?;
    let mut measured = MeasuredReasons { games: games.len(), ..MeasuredReasons::default() };
    let mut log: Box<dyn Write> = match &options.explanations {
        Some(path) => Box::new(File::create(path)?),
        None => Box::new(io::sink()),
    };
    errors(&mut engine, games, options.nodes, &mut measured, &mut log)?;
    measured.puzzles = puzzles(&mut engine, &fs::read_to_string(&options.puzzles)?, &mut log)?;
    measured.gifts_accepted = gifts(&mut engine, games, options)?;
    if let Some(out) = &options.out {
        fs::write(out, serde_json::to_string_pretty(&measured)? + "\n")?;
    }
    json_lines::print(&measured)
}

fn by_nodes(nodes: u32) -> impl Fn(Job) -> Job {
    move |job| Job { limit: Limit::Nodes(nodes), lines: 1, ..job }
}

/// The moves that both lichess and the engine here call a mistake or a blunder, at the level found here.
fn errors(
    engine: &mut LabEngine,
    games: &[AnalysedGame],
    nodes: u32,
    measured: &mut MeasuredReasons,
    log: &mut dyn Write,
) -> Result {
    for analysed in games {
        for (ply, _) in analysed.marks().iter().enumerate().filter(|(_, mark)| **mark >= Some(Mark::Mistake)) {
            let review = last_move(engine, analysed.game.up_to(ply + 1), by_nodes(nodes))?;
            let Some(moment) = review.mistakes(None).next() else { continue };
            let why = Why::of(&moment);
            let share =
                if review.mark(ply) == Some(Mark::Blunder) { &mut measured.blunders } else { &mut measured.mistakes };
            share.count(why.cause().is_some());
            write(log, &moment, &[])?;
        }
    }
    Ok(())
}

fn write(log: &mut dyn Write, moment: &Moment, themes: &[MotifKind]) -> Result {
    Ok(writeln!(log, "{}", json!({ "moment": moment, "themes": themes, "why": explanation(moment) }))?)
}

fn balances(moment: &Moment, moves: &[Move]) -> Vec<i32> {
    let (mut position, mover) = (moment.position().clone(), moment.position().turn());
    let start = material_balance(position.board(), mover);
    let play = |&next: &Move| {
        position.play_unchecked(next);
        material_balance(position.board(), mover) - start
    };
    moves.iter().map(play).collect()
}

/// Each solution, continued by the engine, is the best line. The move played is the first quiet one that is not it.
fn puzzles(engine: &mut LabEngine, csv: &str, log: &mut dyn Write) -> Result<BTreeMap<MotifKind, Share>> {
    let mut shares = BTreeMap::<_, Share>::new();
    for row in csv.lines().skip(1) {
        let [fen, moves, _, themes] = row.split(',').collect::<Vec<_>>()[..] else {
            return Err("a puzzle has not four columns".into());
        };
        let has = |name: &str| themes.split(' ').any(|theme| theme == name);
        let kinds: Vec<_> =
            THEMES.iter().filter(|(name, _)| has(name) && !has("mate")).map(|&(_, kind)| kind).collect();
        if kinds.is_empty() {
            continue;
        }
        let mut game = Game::new(json_lines::position(fen)?);
        moves
            .split(' ')
            .try_for_each(|uci| game.play_uci(uci).map(drop))
            .map_err(|_| format!("{fen}: an illegal move"))?;
        let solution = *game.moves().get(1).ok_or("a puzzle has no solution")?;
        let mut before = game.up_to(1);
        let best = continued(engine, &game, 1, PUZZLE_NODES)?;
        let others = before.position().legal_moves().into_iter().filter(|&other| other != solution);
        let gives = |&other: &Move| (gift(before.position(), other), other.is_capture());
        let Some(other) = others.min_by_key(gives) else { continue };
        before.play(other).map_err(|_| "an illegal move")?;
        let moment = Moment::new(&game.up_to(1), best, continued(engine, &before, 1, PUZZLE_NODES)?);
        let why = Why::of(&moment);
        write(log, &moment, &kinds)?;
        for kind in kinds {
            let is_named = why
                .reasons_in(crate::review::why::Branch::Best)
                .any(|reason| reason.fact.kind() == ReasonKind::Motif(kind));
            shares.entry(kind).or_default().count(is_named);
        }
    }
    Ok(shares)
}

/// The game's moves from `ply` on, and then the engine's.
fn continued(engine: &mut LabEngine, game: &Game, ply: usize, nodes: u32) -> Result<Line> {
    let rest = match game.verdict() {
        Some(verdict) => Line { score: Score::of_result(verdict.winner), moves: vec![] },
        None => engine
            .search(&Job::analysis(game.clone(), Limit::Nodes(nodes), 1))?
            .lines
            .into_iter()
            .next()
            .ok_or("no line")?,
    };
    Ok(Line { score: rest.score, moves: [&game.moves()[ply..], &rest.moves].concat() })
}

/// What the moved man can be taken for, beyond what it took.
fn gift(position: &shakmaty::Chess, made: Move) -> i32 {
    let mut after = position.clone();
    after.play_unchecked(made);
    (at_stake(after.board(), made.to()) - made.capture().map_or(0, pawn_value)).max(0)
}

/// In decided positions, the queen or another piece is put where it can be taken. The move from the game is made
/// out to be hopeless, so that only the rule on material can refuse the try.
fn gifts(engine: &mut LabEngine, games: &[AnalysedGame], options: &ReasonsOptions) -> Result<Share> {
    let (mut accepted, mut rng) = (Share::default(), fastrand::Rng::with_seed(1));
    let mut positions: Vec<_> = games.iter().flat_map(|it| (1..it.scores.len()).map(move |ply| (it, ply))).collect();
    positions.retain(|(it, ply)| matches!(it.scores[ply - 1], Score::Cp(cp) if cp.abs() >= DECIDED_CP));
    rng.shuffle(&mut positions);
    for (analysed, ply) in positions {
        if accepted.of == options.tries {
            break;
        }
        let (mut game, played) = (analysed.game.up_to(ply), analysed.game.moves()[ply]);
        let (position, mover) = (game.position().clone(), game.position().turn());
        let gifts: Vec<_> =
            position.legal_moves().into_iter().filter(|&it| it != played && gift(&position, it) >= 3).collect();
        let Some(tried) = rng.choice(gifts) else { continue };
        let best = continued(engine, &game, ply, options.nodes)?;
        let moment = Moment::new(&game, best, Line { score: Score::Mate(-1).seen_by(mover), moves: vec![played] });
        game.play(tried).map_err(|_| "an illegal move")?;
        // A search of its own says whether the piece is lost for nothing: taken at once, and not won back.
        let check = continued(engine, &game, ply, options.nodes)?;
        let stays_lost = balances(&moment, &check.moves).iter().skip(1).take(6).filter(|&&it| it <= -3).count() == 6;
        if stays_lost && tried != moment.best.moves[0] && !matches!(check.score, Score::Mate(_)) {
            let is_right = judge(engine, &moment, tried, |job| job)?.verdict.is_right();
            accepted.count(is_right);
            if is_right {
                eprintln!("accepted: {} in {}", to_uci(tried), to_fen(&position));
            }
        }
    }
    Ok(accepted)
}
