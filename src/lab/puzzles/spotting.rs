//! The house engine's quick look at an error. Stockfish is asked only about the few that pass.

use shakmaty::{Chess, Move, Position, Rank, Role};

use crate::{
    chess::{
        Game, material_balance, mates,
        search::{AlphaBeta, MATE},
        static_exchange,
    },
    house::{PAWN, PLIES, search},
    motif::{Motif, attacks_made, standing_pins},
    puzzles::Theme,
    review::why::ReasonKind,
};

/// The solver's lead in pawns before the error. Outside it, the game is seldom open.
const BALANCE: std::ops::RangeInclusive<i32> = -5..=1;

const WINS: i32 = 2 * PAWN;
const LEVEL: i32 = PAWN / 2;

fn scores_above(position: &Chess, made: Move, limit: i32) -> bool {
    search().score(position, made, PLIES, AlphaBeta::test(limit)).is_ok_and(|score| score > limit)
}

/// Whether `made` looks like the start of a puzzle of one of `themes`. This runs millions of times.
fn suggests(position: &Chess, made: Move, themes: &[Theme]) -> bool {
    let (mut after, solver) = (position.clone(), position.turn());
    after.play_unchecked(made);
    let (board, attacks) = (after.board(), attacks_made(position, &after, made));
    let attacked = board.attacks_from(made.to()) & after.us();
    let gain = made.from().map_or(0, |from| static_exchange(position.board(), from, made.to()));
    let shows = |theme: Theme| attacks.iter().any(|motif| ReasonKind::Motif(motif.kind()) == theme.reason());
    let uses = |pin: Motif| {
        matches!(pin, Motif::Pin { front, .. }
        if attacked.contains(front.square) || made.is_capture() && board.attacks_from(front.square).contains(made.to()))
    };
    themes.iter().any(|&theme| match theme {
        Theme::MateInOne => after.is_checkmate(),
        Theme::MateInTwo | Theme::BackRank => {
            after.is_check()
                && (theme == Theme::MateInTwo) != (made.to().rank() == (!solver).backrank())
                && (usize::from(theme == Theme::MateInTwo)..=3).contains(&after.legal_moves().len())
                && scores_above(position, made, MATE / 2)
        }
        Theme::Hanging => gain >= 3,
        Theme::Fork | Theme::Skewer | Theme::Discovered => gain < 3 && shows(theme),
        Theme::Pin => gain <= 0 && (shows(theme) || standing_pins(position.board(), solver).any(uses)),
        Theme::Outnumbered => gain >= 3 && board.attacks_to(made.to(), !solver, board.occupied()).any(),
        Theme::Promotion => made.role() == Role::Pawn && solver.relative_rank(made.to().rank()) >= Rank::Seventh,
    })
}

/// `error` is one move. It passes if it could have been avoided, and one move of one of `themes` punishes it.
pub fn is_promising(error: &Game, themes: &[Theme]) -> bool {
    let (before, position) = (error.start(), error.position());
    if position.is_check() || !BALANCE.contains(&material_balance(before.board(), position.turn())) {
        return false;
    }
    let moves = position.legal_moves();
    let wins = |&&made: &&Move| suggests(position, made, themes) && scores_above(position, made, WINS);
    let Some(&winner) = moves.iter().find(wins) else { return false };
    let mates: Vec<_> = mates(position).collect();
    moves.iter().all(|&other| other == winner || mates.contains(&other) || !scores_above(position, other, LEVEL))
        && before.legal_moves().into_iter().any(|defence| scores_above(before, defence, -LEVEL))
}
