//! `tools/lab reasons`: how many errors get a reason, whether its claim holds, and whether a try can fool the review.

use std::{collections::BTreeMap, fs, path::PathBuf, thread};

use serde_json::{Value, json};
use shakmaty::{Chess, Color, KnownOutcome, Move, Position};

use super::why::{check_moves, explanation, judge, search_move};
use crate::{
    chess::{Game, Score, at_stake, material_balance, pawn_value, pgn::Reader, played, to_fen},
    lab::{Result, json_lines, pgn::read_file, stockfish::LabEngine},
    motif::MotifKind,
    puzzles::Puzzle,
    review::{
        DECIDED_CP, Mark, Moment, Review, Stage,
        measured::{MeasuredReasons, Share},
        why::{Branch, Claim, Reason, ReasonKind, SHORT_MATE, Why},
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

const MOST_WORDS: usize = 35;
const REFEREE_NODES: u32 = 200_000;
/// The referee counts material when a defence is quiet, at most this far into it.
const REFEREE_PLIES: usize = 10;

#[derive(clap::Args)]
pub struct ReasonsOptions {
    /// Games in PGN
    games: PathBuf,
    /// Puzzles from lichess, with the columns FEN, Moves, Rating and Themes
    puzzles: PathBuf,
    /// How many games to pass over
    #[arg(long, default_value_t = 0)]
    skip: usize,
    /// For each of an error's two lines
    #[arg(long, default_value_t = 220_000)]
    nodes: u32,
    /// In how many lopsided positions a piece is given away
    #[arg(long, default_value_t = 40)]
    tries: usize,
    /// Write each explanation here, one a line
    #[arg(long)]
    explanations: Option<PathBuf>,
    /// Also write the result here, as the app's measurements/reasons.json is written
    #[arg(long)]
    out: Option<PathBuf>,
}

/// One mistake or blunder, as it is explained.
struct Explained {
    mark: Mark,
    /// Whether it is soon and short, if it has a reason.
    is_brief: Option<bool>,
    /// If it has a claim.
    holds: Option<bool>,
    logged: Value,
}

pub fn run(options: &ReasonsOptions) -> Result {
    let text = read_file(&options.games)?;
    let games = Vec::from_iter(Reader::new(&text).map(|read| (read.game, read.outcome.and_then(KnownOutcome::winner))));
    let games = games.get(options.skip..).filter(|rest| !rest.is_empty()).ok_or("--skip leaves no games")?;
    let explain_all = |games: &[(Game, Option<Color>)]| -> Result<Vec<_>> {
        let mut engine = LabEngine::start()?;
        let explain = |(game, winner): &(Game, Option<Color>)| {
            let review = reviewed(&mut engine, game, options.nodes)?;
            Ok((errors(&mut engine, &review)?, review, *winner))
        };
        games.iter().map(explain).collect()
    };
    let halves: Result<Vec<_>> = thread::scope(|scope| {
        let threads =
            Vec::from_iter(games.chunks(games.len().div_ceil(2)).map(|half| scope.spawn(|| explain_all(half))));
        threads.into_iter().map(|thread| thread.join().map_err(|_| "a thread panicked")?).collect()
    });
    let (mut measured, mut log) = (MeasuredReasons { games: games.len(), ..MeasuredReasons::default() }, String::new());
    let mut reviews = Vec::new();
    for (errors, review, winner) in halves?.into_iter().flatten() {
        let has_reason =
            |&ply: &usize| review.comparison(ply).is_some_and(|moment| Why::of(&moment).reason().is_some());
        winner.inspect(|&winner| measured.headlines.count(review.key_moments(!winner).first().is_some_and(has_reason)));
        reviews.push(review);
        for Explained { mark, is_brief, holds, logged } in errors {
            let share = if mark == Mark::Blunder { &mut measured.blunders } else { &mut measured.mistakes };
            share.count(is_brief == Some(true));
            is_brief.into_iter().for_each(|it| measured.brief.count(it));
            holds.into_iter().for_each(|it| measured.claims.count(it && is_brief == Some(true)));
            log += &format!("{logged}\n");
        }
    }
    measured.puzzles = puzzles(&fs::read_to_string(&options.puzzles)?)?;
    measured.gifts_accepted = gifts(&mut LabEngine::start()?, &reviews, options)?;
    for (path, text) in [(&options.explanations, log), (&options.out, serde_json::to_string_pretty(&measured)? + "\n")]
    {
        path.iter().try_for_each(|path| fs::write(path, &text))?;
    }
    json_lines::print(&measured)
}

/// The sketch, with its mistakes and blunders searched again by nodes, and their checks.
fn reviewed(engine: &mut LabEngine, game: &Game, nodes: u32) -> Result<Review> {
    let mut review = Review::new(game.clone());
    engine.new_game();
    while let Some(search) = review.next_search().filter(|search| search.stage == Stage::Sketch) {
        review.take(search, engine.search(&review.job(search))?);
    }
    let errors =
        |review: &Review| Vec::from_iter((0..game.plies()).filter(|&ply| review.mark(ply) >= Some(Mark::Mistake)));
    for ply in errors(&review) {
        search_move(engine, &mut review, ply, |job| Job { limit: Limit::Nodes(nodes), lines: 1, ..job })?;
    }
    let plies = errors(&review);
    check_moves(engine, &mut review, &plies)?;
    Ok(review)
}

fn errors(engine: &mut LabEngine, review: &Review) -> Result<Vec<Explained>> {
    let mut errors = Vec::new();
    for (moment, mark) in review.mistakes(None).filter_map(|moment| moment.pair().mark().map(|mark| (moment, mark))) {
        let (why, told) = (Why::of(&moment), explanation(&moment));
        let words = told["headline"].as_str().map_or(0, |text| text.split_whitespace().count());
        let claim = why.reason().and_then(|reason| Some((reason, reason.claim.as_ref()?)));
        let holds =
            claim.map(|(reason, claim)| holds(engine, &moment, why.shown(reason.branch), reason, claim)).transpose()?;
        let logged = json!({ "fen": to_fen(moment.position()), "moment": moment, "why": told, "holds": holds });
        errors.push(Explained {
            mark,
            is_brief: why.reason().map(|it| is_soon(it) && words <= MOST_WORDS),
            holds,
            logged,
        });
    }
    Ok(errors)
}

fn is_soon(reason: &Reason) -> bool {
    matches!(reason.claim, Some(Claim::Mate(..=SHORT_MATE))) || reason.plies() <= reason.branch.first_ply() + 1
}

/// Against every defence within 1.00 of the best, in a search of its own. A claim of three pawns or more may be one off.
fn holds(engine: &mut LabEngine, moment: &Moment, shown: &[Move], reason: &Reason, claim: &Claim) -> Result<bool> {
    let game = moment.game.after(&shown[..=reason.ply])?.detached();
    let side = !game.position().turn();
    if game.verdict().is_some() {
        return Ok(game.position().is_checkmate());
    }
    engine.new_game();
    let lines = engine.search(&Job::analysis(game.clone(), Limit::Nodes(REFEREE_NODES), 3))?.lines;
    let is_as_good = |line: &&Line| match [line, &lines[0]].map(|line| line.score.seen_by(side)) {
        [Score::Cp(own), Score::Cp(best)] => own <= best + 100,
        [own, best] => own <= best,
    };
    let loses = |line: &Line| match (claim, line.score.seen_by(side)) {
        (Claim::Mate(claimed), Score::Mate(moves @ 1..)) => moves.unsigned_abs() < *claimed,
        (Claim::Mate(_), _) => false,
        (_, Score::Mate(1..)) => true,
        (Claim::Material { pawns, .. }, _) => {
            let won =
                settled_balance(game.position(), &line.moves, side) - material_balance(moment.position().board(), side);
            won >= pawns - i32::from(*pawns >= 3)
        }
    };
    Ok(lines.iter().filter(is_as_good).all(loses))
}

/// Before the last move within reach that takes nothing and answers no check.
fn settled_balance(from: &Chess, moves: &[Move], side: Color) -> i32 {
    let (mut position, mut settled) = (from.clone(), None);
    for &next in moves.iter().take(REFEREE_PLIES) {
        if !next.is_capture() && !position.is_check() {
            settled = Some(material_balance(position.board(), side));
        }
        position.play_unchecked(next);
    }
    settled.unwrap_or_else(|| material_balance(position.board(), side))
}

/// Whether a solution's reasons name each of its themes.
fn puzzles(csv: &str) -> Result<BTreeMap<MotifKind, Share>> {
    let mut shares = BTreeMap::<_, Share>::new();
    for row in csv.lines().skip(1) {
        let [fen, moves, _, themes] = row.split(',').collect::<Vec<_>>()[..] else {
            return Err("a puzzle has not four columns".into());
        };
        let has = |name: &str| themes.split(' ').any(|theme| theme == name);
        let line = json_lines::game(fen, &Vec::from_iter(moves.split(' ').map(str::to_owned)))?;
        let why = Why::of_solution(&Puzzle::new(line).moment(), None);
        for &(_, kind) in THEMES.iter().filter(|(name, _)| has(name) && !has("mate")) {
            let is_named = why.reasons_in(Branch::Best).any(|reason| reason.fact.kind() == ReasonKind::Motif(kind));
            shares.entry(kind).or_default().count(is_named);
        }
    }
    Ok(shares)
}

/// The game's moves from `ply` on, and then the engine's.
fn continued(engine: &mut LabEngine, game: &Game, ply: usize, nodes: u32) -> Result<Line> {
    let rest = match game.verdict() {
        Some(verdict) => Line { score: Score::of_result(verdict.winner), moves: vec![] },
        None => engine.search(&Job::analysis(game.clone(), Limit::Nodes(nodes), 1))?.lines.swap_remove(0),
    };
    Ok(Line { score: rest.score, moves: [&game.moves()[ply..], &rest.moves].concat() })
}

/// What the moved man can be taken for, beyond what it took.
fn gift(position: &Chess, made: Move) -> i32 {
    at_stake(played(position, made).board(), made.to()) - made.capture().map_or(0, pawn_value)
}

/// In decided positions, the queen or another piece is put where it can be taken. The move from the game is made
/// out to be hopeless, so that only the rule on material can refuse the try.
fn gifts(engine: &mut LabEngine, reviews: &[Review], options: &ReasonsOptions) -> Result<Share> {
    let (mut accepted, mut rng) = (Share::default(), fastrand::Rng::with_seed(1));
    let mut positions = Vec::from_iter(reviews.iter().flat_map(|it| (0..it.game().plies()).map(move |ply| (it, ply))));
    positions.retain(|(it, ply)| matches!(it.score(*ply), Some(Score::Cp(cp)) if cp.abs() >= DECIDED_CP));
    rng.shuffle(&mut positions);
    for (review, ply) in positions {
        if accepted.of == options.tries {
            break;
        }
        let (game, made) = (review.game().up_to(ply), review.game().moves()[ply]);
        let (position, mover) = (game.position(), game.position().turn());
        let gifts = position.legal_moves().into_iter().filter(|&it| it != made && gift(position, it) >= 3);
        let Some(tried) = rng.choice(Vec::from_iter(gifts)) else { continue };
        let best = continued(engine, &game, ply, options.nodes)?;
        let moment = Moment::new(&game, best, Line { score: Score::Mate(-1).seen_by(mover), moves: vec![made] });
        // A search of its own says whether the piece is lost for nothing: taken at once, and not won back.
        let check = continued(engine, &game.after(&[tried])?, ply, options.nodes)?;
        let balance = |position: &Chess| material_balance(position.board(), mover);
        let line = game.after(&check.moves)?;
        let lost =
            line.positions().iter().skip(ply + 2).take(6).filter(|later| balance(later) <= balance(position) - 3);
        if lost.count() == 6 && tried != moment.best.moves[0] && !matches!(check.score, Score::Mate(_)) {
            accepted.count(judge(engine, &moment, tried)?.verdict.is_right());
        }
    }
    Ok(accepted)
}
