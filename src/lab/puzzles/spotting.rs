//! A quick look at a move, by board facts and the house engine. This runs millions of times, and Stockfish is asked
//! only about the few that pass.

use std::ops::RangeInclusive;

use shakmaty::{Board, Chess, Color, Move, Position, Rank, Role, Square, attacks};

use crate::{
    chess::{
        Game, Score, at_stake, blow, capture_gain, material_balance, mates, pawn_value, played, punishment,
        search::{AlphaBeta, MATE},
    },
    house::{PAWN, PLIES, search},
    puzzles::{SERIOUS, Theme, Threat},
    uci::Line,
};

/// The solver's lead in pawns before an error, and before a threat. Outside it, the game is seldom open.
const BEFORE_ERROR: RangeInclusive<i32> = -5..=4;
const BEFORE_THREAT: RangeInclusive<i32> = -1..=2;

/// A solution wins so much, and so much more than any other move. Less than a piece is never the only win.
const WINS: i32 = 5 * PAWN / 2;
const LEAD: i32 = 9 * PAWN / 4;

/// A defence loses less than this.
const HOLDS: i32 = 3 * PAWN / 2;

/// A move, the answer and the captures that follow: enough to see a double attack, for a few dozen nodes.
const GLANCE: i32 = 2;

const LONGEST_MATE: usize = 3;

/// A defence has at most so many right answers, and so many that are not punished at once.
const MOST_ANSWERS: usize = 3;
const MOST_UNPUNISHED: usize = 5;

pub fn scores_above(position: &Chess, made: Move, plies: i32, limit: i32) -> bool {
    search().score(position, made, plies, AlphaBeta::test(limit)).is_ok_and(|score| score > limit)
}

fn checks(position: &Chess) -> impl Iterator<Item = (Move, Chess)> {
    position.legal_moves().into_iter().map(|made| (made, played(position, made))).filter(|(_, after)| after.is_check())
}

/// A mate in at most `moves`, all of them checks, against the longest defence.
fn mate_by_checks(position: &Chess, moves: usize) -> Option<Vec<Move>> {
    checks(position).find_map(|(check, after)| {
        let mut longest = Vec::new();
        for reply in after.legal_moves() {
            let next = played(&after, reply);
            let rest = (1..moves).find_map(|moves| mate_by_checks(&next, moves))?;
            if rest.len() >= longest.len() {
                longest = [vec![reply], rest].concat();
            }
        }
        Some([vec![check], longest].concat())
    })
}

/// Whether the piece on `square`, which is attacked, has a reason not to simply step aside.
fn is_tied(board: &Board, square: Square, solver: Color) -> bool {
    let (own, reach, lifted) = (board.by_color(!solver), board.attacks_from(square), board.occupied().without(square));
    let is_attacked = |square: Square| board.attacks_to(square, solver, lifted).any();
    let charges = (attacks::queen_attacks(square, lifted) | reach) & own & !board.pawns();
    (reach & !own).into_iter().all(is_attacked) || charges.into_iter().any(is_attacked)
}

/// It checks, takes, nears promotion, opens a line, or safely attacks two pieces or one that is tied.
fn is_forcing(position: &Chess, made: Move) -> bool {
    let (after, solver) = (played(position, made), position.turn());
    let board = after.board();
    let attacked = board.attacks_from(made.to()) & after.us() & !board.pawns();
    let is_awkward = || attacked.more_than_one() || attacked.into_iter().any(|square| is_tied(board, square, solver));
    let opens_a_line = || {
        let rays = made.from().map(|from| attacks::queen_attacks(from, board.occupied())).unwrap_or_default();
        let mut behind = (rays & after.them() & board.sliders()).without(made.to()).into_iter();
        let seen = |slider| board.attacks_from(slider) & !position.board().attacks_from(slider);
        behind.any(|slider| seen(slider).intersects(after.us() & !board.pawns()))
    };
    made.is_capture()
        || after.is_check()
        || made.role() == Role::Pawn && solver.relative_rank(made.to().rank()) >= Rank::Seventh
        || is_awkward() && at_stake(board, made.to()) == 0
        || opens_a_line()
}

/// A check with few answers, after each of which another check wins.
fn prepares_a_check(position: &Chess, made: Move, limit: i32) -> bool {
    let after = played(position, made);
    let wins = |reply: &Move| {
        let next = played(&after, *reply);
        checks(&next).any(|(check, _)| scores_above(&next, check, GLANCE, limit))
    };
    after.is_check() && Some(after.legal_moves()).is_some_and(|replies| replies.len() <= 2 && replies.iter().all(wins))
}

/// The house engine's line against `error`, which is one move, if it wins something that one of `themes` may cover.
pub fn likely_win(error: &Game, themes: &[Theme]) -> Option<Line> {
    let (position, solver) = (error.position(), error.position().turn());
    let balance = material_balance(error.start().board(), solver);
    if position.is_check() || !BEFORE_ERROR.contains(&balance) {
        return None;
    }
    if themes.iter().any(|theme| theme.is_mate()) && mate_by_checks(position, LONGEST_MATE).is_some() {
        let moves = (1..=LONGEST_MATE).find_map(|moves| mate_by_checks(position, moves))?;
        return Some(Line { score: Score::Mate(moves.len().div_ceil(2) as i32).seen_by(solver), moves });
    }
    let limit = balance * PAWN + WINS;
    let (board, moves) = (position.board(), position.legal_moves());
    let is_wanted = |capture: &Move| {
        let is_guarded = board.attacks_to(capture.to(), !solver, board.occupied()).any();
        let is_even = pawn_value(capture.role()) >= capture.capture().map_or(0, pawn_value);
        themes.contains(&if is_guarded && is_even { Theme::Outnumbered } else { Theme::Hanging })
    };
    // Where a piece can simply be taken, nothing finer is the only win.
    let (winner, plies) = match moves.iter().find(|&&made| made.is_capture() && capture_gain(board, made) > SERIOUS) {
        Some(capture) => (*Some(capture).filter(|it| is_wanted(it))?, PLIES),
        None => {
            let forcing = Vec::from_iter(moves.iter().copied().filter(|&made| is_forcing(position, made)));
            let short = forcing.iter().find(|&&made| scores_above(position, made, GLANCE, limit));
            let long = || forcing.iter().find(|&&made| prepares_a_check(position, made, limit));
            short.map(|&made| (made, PLIES)).or_else(|| long().map(|&made| (made, PLIES + 1)))?
        }
    };
    let mut house = search();
    let score = house.score(position, winner, plies, AlphaBeta::above(limit)).ok()?;
    let moves = [&[winner], house.continuation()].concat();
    (limit < score && score < MATE / 2).then_some(Line { score: Score::Cp(score).seen_by(solver), moves })
}

/// Whether no other move comes near the first of `win`. The mates in one count as one move.
pub fn stands_alone(position: &Chess, win: &Line) -> bool {
    let limit = match win.score.seen_by(position.turn()) {
        Score::Cp(score) => score - LEAD,
        Score::Mate(_) => material_balance(position.board(), position.turn()).max(0) * PAWN + WINS,
    };
    let mates: Vec<_> = mates(position).collect();
    let mut others = position.legal_moves().into_iter().filter(|it| *it != win.moves[0] && !mates.contains(it));
    others.all(|other| !scores_above(position, other, GLANCE, limit) || !scores_above(position, other, PLIES, limit))
}

/// The new threat that the quiet move in `game` makes, and the few moves that seem to meet it.
pub fn likely_defences(game: &Game, themes: &[Theme]) -> Option<(Threat, Vec<Move>)> {
    let (before, position) = (game.start(), game.position());
    let balance = material_balance(position.board(), position.turn());
    if game.moves()[0].is_capture() || !BEFORE_THREAT.contains(&balance) || !themes.iter().any(|it| it.is_defence()) {
        return None;
    }
    let threat = Threat::against(position).filter(|&threat| themes.contains(&Theme::of_threat(threat)))?;
    let is_a_piece = threat.is_mate || capture_gain(position.board(), threat.blow) > SERIOUS;
    if !is_a_piece || blow(before, SERIOUS).is_some() || blow(position, SERIOUS).is_some() {
        return None;
    }
    let is_unpunished = |&tried: &Move| punishment(position, tried, SERIOUS).is_none();
    let mut answers =
        Vec::from_iter(position.legal_moves().into_iter().filter(is_unpunished).take(MOST_UNPUNISHED + 1));
    if answers.len() > MOST_UNPUNISHED {
        return None;
    }
    answers.retain(|&answer| scores_above(position, answer, PLIES, balance * PAWN - HOLDS));
    let is_plain = answers.iter().all(|&answer| threat.met_by(position, answer).is_some());
    (is_plain && (1..=MOST_ANSWERS).contains(&answers.len())).then_some((threat, answers))
}
