//! No reason is named outside its definition. Each is checked here on the board alone, on lines of greedy play.

use std::collections::BTreeSet;

use shakmaty::{Bitboard, Board, Chess, attacks};

use super::*;
use crate::{
    chess::{Game, PieceLetters, at_stake},
    review::{
        testing::other_move,
        why::threat::{Penalty, Refuted},
    },
    text::{Catalog, Language},
};

/// Prefers mates, captures and checks, so that lines have something in them.
fn greedy(game: &mut Game, plies: usize, rng: &mut fastrand::Rng) {
    for _ in 0..plies {
        let position = game.position().clone();
        let appeal = |made: &Move| {
            let after = after(&position, *made);
            let gain = made.capture().map_or(0, pawn_value) - at_stake(after.board(), made.to());
            gain * 4
                + made.promotion().map_or(0, pawn_value)
                + i32::from(after.is_check()) * 3
                + i32::from(after.is_checkmate()) * 99
                + rng.i32(0..7)
        };
        let Some(chosen) = position.legal_moves().into_iter().max_by_key(appeal).filter(|_| game.verdict().is_none())
        else {
            return;
        };
        game.play(chosen).unwrap();
    }
}

fn after(position: &Chess, made: Move) -> Chess {
    position.clone().play(made).unwrap()
}

fn mates_within(position: &Chess, first: Move, moves: u8) -> bool {
    let position = after(position, first);
    let is_mated = |&answer: &Move| {
        let position = after(&position, answer);
        moves > 1 && position.legal_moves().iter().any(|&next| mates_within(&position, next, moves - 1))
    };
    position.is_check() && position.legal_moves().iter().all(is_mated)
}

fn hits(board: &Board, attacker: &PlacedPiece, target: &PlacedPiece) -> bool {
    [attacker, target].iter().all(|man| board.piece_at(man.square) == Some(man.piece))
        && board.attacks_from(attacker.square).contains(target.square)
}

/// Takes men off one by one, so that those behind come into view.
fn bearing(board: &Board, square: Square, side: Color) -> usize {
    let mut board = board.clone();
    let mut lift = || {
        let from = board.attacks_to(square, side, board.occupied()).first()?;
        board.remove_piece_at(from)
    };
    std::iter::from_fn(&mut lift).count()
}

fn is_lined_up(board: &Board, attacker: &PlacedPiece, front: &PlacedPiece, behind: &PlacedPiece) -> bool {
    hits(board, attacker, front)
        && attacks::between(attacker.square, behind.square) & board.occupied() == Bitboard::from(front.square)
}

fn holds(reason: &Reason, game: &Game, start: usize, shown: &[Move]) -> bool {
    let (position, before) = (game.position_at(start + reason.plies), game.position_at(start));
    let board = position.board();
    let mates = |position: &Chess, attacker: &PlacedPiece, to| {
        let mut moves = position.legal_moves().into_iter();
        moves.any(|it| (it.from(), it.to()) == (Some(attacker.square), to) && after(position, it).is_checkmate())
    };
    let falls = |man: &PlacedPiece| shown[reason.plies..].iter().any(|it| it.capture() == Some(man.piece.role));
    match &reason.fact {
        Fact::Mate { attacker, king } => position.is_checkmate() && hits(board, attacker, king),
        Fact::Draw { .. } => game.verdict_at(start + reason.plies).is_some_and(|verdict| verdict.winner.is_none()),
        Fact::Promotion { landing, .. } => shown[reason.plies].is_promotion() && shown[reason.plies].to() == *landing,
        Fact::MateThreat { attacker, landing, moves, .. } => {
            let passed = position.clone().swap_turn().unwrap();
            let mut firsts =
                passed.legal_moves().into_iter().filter(|it| (it.from(), it.to()) == (Some(attacker.square), *landing));
            firsts.any(|first| mates_within(&passed, first, *moves))
        }
        Fact::ThreatIgnored { attacker, landing, victim } if victim.piece.role == King => {
            mates(&before.clone().swap_turn().unwrap(), attacker, *landing)
                && !mates(game.position_at(start - 1), attacker, *landing)
        }
        Fact::ThreatIgnored { attacker, victim, .. } => {
            hits(before.board(), attacker, victim) && hits(board, attacker, victim) && falls(victim)
        }
        Fact::Outnumbered { victim, attackers, defenders } => {
            let counts = [!victim.piece.color, victim.piece.color].map(|side| bearing(board, victim.square, side));
            counts == [attackers.len(), *defenders] && counts[0] > counts[1] && falls(victim)
        }
        Fact::DefenderMoved { defender, victim, attacker, shielded } => {
            let count = |board| bearing(board, victim.square, victim.piece.color);
            let mattered = match shielded {
                true => attacks::between(attacker.square, victim.square).contains(defender.square),
                false => count(board) < count(before.board()),
            };
            shown[0].from() == Some(defender.square) && mattered && hits(board, attacker, victim) && falls(victim)
        }
        Fact::DefenderRemoved { defender, victim, removal } => {
            let is_gone = match removal {
                Removal::Taken => shown[reason.plies].to() == defender.square,
                Removal::Chased | Removal::Lured => shown[reason.plies + 1].from() == Some(defender.square),
            };
            hits(board, defender, victim) && is_gone && falls(victim)
        }
        Fact::Trapped { victim, attacker } => {
            let mut flights = position.legal_moves().into_iter().filter(|it| it.from() == Some(victim.square));
            let is_met = |flight: Move| at_stake(after(position, flight).board(), flight.to()) > 0;
            hits(board, attacker, victim) && flights.all(is_met) && falls(victim)
        }
        Fact::Motif(Motif::Hanging { victim, attacker, defended }) => {
            let is_loose = bearing(board, victim.square, victim.piece.color) == 0;
            hits(board, attacker, victim)
                && falls(victim)
                && if *defended { attacker.worth() < victim.worth() } else { is_loose }
        }
        Fact::Motif(Motif::Fork { attacker, targets }) => {
            targets.len() > 1 && targets.iter().all(|it| hits(board, attacker, it))
        }
        Fact::Motif(Motif::Discovered { attacker, target }) => {
            hits(board, attacker, target)
                && !game
                    .position_at(start + reason.plies - 1)
                    .board()
                    .attacks_from(attacker.square)
                    .contains(target.square)
        }
        Fact::Motif(Motif::Pin { attacker, front, behind }) => {
            is_lined_up(board, attacker, front, behind) && behind.worth() > front.worth()
        }
        Fact::Motif(Motif::Skewer { attacker, front, behind }) => {
            is_lined_up(board, attacker, front, behind) && behind.worth() <= front.worth()
        }
        Fact::Motif(Motif::BackRank { king, landing, .. }) => {
            king.square.rank() == king.piece.color.backrank() && landing.rank() == king.square.rank()
        }
        Fact::Motif(Motif::CastlingLost { .. }) => {
            position.castles().castling_rights() != before.castles().castling_rights()
        }
    }
}

/// Whatever is said of a forcing move is so on the board, and so is what is said of the answers that fail.
fn blow_holds(blow: &Blow, game: &Game, start: usize) -> bool {
    let (made, position) = (game.moves()[start + blow.ply], game.position_at(start + blow.ply + 1));
    let fails = |Refuted { tried, answer, penalty }: Refuted| {
        let tried = after(position, tried);
        match penalty {
            Penalty::Mate(moves) => mates_within(&tried, answer, moves),
            Penalty::Capture => answer.is_capture() && tried.is_legal(answer),
            Penalty::Fork => after(&tried, answer).is_check(),
        }
    };
    blow.takes.is_none_or(|man| made.capture() == Some(man.piece.role))
        && blow.checks == position.is_check()
        && blow.mate.is_none_or(|mate| mates_within(&position.clone().swap_turn().unwrap(), mate.first, mate.moves))
        && blow.attacks.iter().all(|it| hits(position.board(), &it.attacker, &it.target))
        && blow.capture.is_none_or(|it| it.tried.to() == made.to() && fails(it))
        && blow.flight.is_none_or(|it| it.tried.from() == Some(blow.attacks[0].target.square) && fails(it))
}

#[test]
fn every_reason_holds_on_the_board() {
    let (mut rng, mut seen, mut blows) = (fastrand::Rng::with_seed(1), BTreeSet::new(), 0);
    let catalog = Catalog::new(Language::Bokmal);
    for fen in [""; 50].into_iter().chain(["8/1P2k1p1/P5Pp/7P/p7/Pp2K3/1P4p1/8 w"]) {
        let mut game = game(fen, "");
        greedy(&mut game, 130, &mut rng);
        for start in 1..game.plies() {
            let (mover, end) = (game.position_at(start).turn(), game.plies().min(start + 10));
            let winner = game.verdict_at(end).map(|verdict| verdict.winner);
            let score = winner.map_or(Cp(-200).seen_by(mover), Score::of_result);
            let line = Line { score, moves: game.moves()[start..end].to_vec() };
            let other = Line { score: Cp(0), moves: vec![other_move(&game, start)] };
            let explain = |best, played| {
                let moment = &Moment::new(&game.up_to(start), best, played);
                let why = Why::of(moment);
                let explainer =
                    Explainer { catalog: &catalog, letters: PieceLetters::ENGLISH, reader: None, moment, why: &why };
                assert!([Branch::Played, Branch::Best].iter().all(|&it| explainer.text(it).ends_with('.')), "{why:?}");
                why
            };
            let why = explain(other.clone(), line.clone());
            let mirrored = explain(Line { score: Cp(0), ..line }, other);
            for reading in [&why.played, &mirrored.best] {
                let mut shown = game.up_to(start);
                reading.moves.iter().for_each(|&next| shown.play(next).unwrap());
                for blow in &reading.blows {
                    assert!(blow_holds(blow, &shown, start), "{blow:?} in {}", to_fen(game.position_at(start)));
                    blows += 1;
                }
                for reason in &reading.reasons {
                    assert!(
                        holds(reason, &shown, start, &reading.moves),
                        "{reason:?} in {}",
                        to_fen(game.position_at(start))
                    );
                    seen.insert(reason.fact.kind());
                }
            }
        }
    }
    assert_eq!(seen.len(), 16, "some kind never came up: {seen:?}");
    assert!(blows > 100, "{blows}");
}
