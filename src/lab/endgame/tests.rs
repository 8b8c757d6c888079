//! The endgame exercise is tested here, where the real Stockfish is at hand.

use std::rc::Rc;

use fastrand::Rng;
use shakmaty::{Board, CastlingMode, Chess, Color, Move, Position, Setup, Square};

use super::*;
use crate::{
    chess::{Game, PieceLetters, parse_uci, played, to_san},
    endgame::{Aim, Area, Endgame},
    exercise::{EndgameSource, Exercise, Inquiry, Phrasing, Reveals, Standstill, Status},
    lab::stockfish::LabEngine,
    learn::{Lesson, course},
    text::{Catalog, Language},
    uci::{Job, Limit},
};

/// With the spares, each beside its line.
fn levels() -> impl Iterator<Item = (String, Endgame)> {
    let lessons = course().iter().flat_map(|unit| unit.lessons.iter().chain(&unit.spares));
    lessons.filter_map(
        |lesson| if let Lesson::Endgame(it) = lesson { Some((it.clone().into(), it.clone())) } else { None },
    )
}

fn exercise(endgame: Endgame) -> Exercise<Game> {
    let phrasing =
        Phrasing { catalog: Rc::new(Catalog::new(Language::English)), letters: Language::English.piece_letters() };
    Exercise::new(Rc::new(EndgameSource::new(endgame, phrasing)))
}

/// Makes the move, and waits for all that follows. Stockfish is started when it is first asked.
fn play(exercise: &mut Exercise<Game>, tried: Move, engine: &mut Option<LabEngine>) {
    let rng = &mut Rng::with_seed(1);
    exercise.play(tried, rng);
    while let Some(standstill) = exercise.standstill() {
        match standstill {
            Standstill::Pause(_) => exercise.advance(),
            Standstill::Waits(Inquiry::Tables) => exercise.hear_tables(rng),
            Standstill::Waits(Inquiry::Search(job)) => {
                let answer = engine.get_or_insert_with(|| LabEngine::start().unwrap()).search(&job).unwrap();
                exercise.hear(Ok(answer.lines[0].clone()), rng);
            }
            Standstill::Waits(other) => panic!("{other:?}"),
        }
    }
}

fn hinted(exercise: &mut Exercise<Game>) -> Move {
    (0..3).for_each(|_| exercise.take_hint());
    let (reveals, right) = exercise.revealed().unwrap();
    assert!(reveals >= Reveals::Move);
    right
}

fn follow_hints(exercise: &mut Exercise<Game>, engine: &mut Option<LabEngine>) {
    while exercise.takes_a_move() {
        let right = hinted(exercise);
        play(exercise, right, engine);
    }
}

fn said(exercise: &Exercise<Game>) -> String {
    match exercise.status() {
        Status::Solved(solution) => solution.text.clone(),
        Status::Refuted(_, refutation) => refutation.text.clone(),
        Status::Lost(text) => format!("Lost: {text}"),
        _ => exercise.prompt(),
    }
}

fn written(game: &Game) -> String {
    let letters: PieceLetters = Language::English.piece_letters();
    game.positions().iter().zip(game.moves()).map(|(position, &made)| to_san(position, made, letters) + " ").collect()
}

fn after(line: &str, moves: &str) -> Exercise<Game> {
    let (mut exercise, mut engine) = (exercise(Endgame::parse(line).unwrap()), None);
    for uci in moves.split(' ') {
        let tried =
            parse_uci(exercise.board().position(), uci).unwrap_or_else(|| panic!("{}", written(exercise.board())));
        play(&mut exercise, tried, &mut engine);
    }
    exercise
}

fn is_accepted(endgame: &Endgame, first: Move, engine: &mut Option<LabEngine>) -> bool {
    let mut exercise = exercise(endgame.clone());
    play(&mut exercise, first, engine);
    matches!(exercise.status(), Status::Asking | Status::Solved(_))
}

fn keeps_result(position: &Chess, aim: Aim, made: Move) -> bool {
    match tablebase::probe_move(position, made).unwrap() {
        Dtm::Win(_) => true,
        Dtm::Draw => aim == Aim::Draw,
        Dtm::Loss(_) => false,
    }
}

#[test]
fn the_lab_counts_plies_from_the_side_to_move() {
    let ask = |fen: &str| answer(serde_json::from_value(json!({ "fen": fen })).unwrap());
    assert_eq!(ask("7k/8/6K1/8/8/8/8/R7 w").unwrap(), json!({ "plies": 1, "move": "a1a8" }));
    assert_eq!(ask("7k/8/6K1/8/8/8/8/R7 b").unwrap(), json!({ "plies": -2, "move": "h8g8" }));
    assert_eq!(ask("7k/6R1/8/8/8/8/8/K7 b").unwrap(), json!({ "plies": 0, "move": "h8g7" }));
    assert_eq!(ask("7k/8/6K1/8/8/8/8/RR6 w").unwrap_err().to_string(), "the tables have at most three men");
}

#[test]
fn the_hints_solve_every_level() {
    let (mut engine, mut wrong) = (None, Vec::new());
    for (line, endgame) in levels() {
        let mut exercise = exercise(endgame.clone());
        follow_hints(&mut exercise, &mut engine);
        let (moves, told) =
            (exercise.board().plies().div_ceil(2), format!("{line}: {}{}", written(exercise.board()), said(&exercise)));
        let is_solved = matches!(exercise.status(), Status::Solved(_));
        if !is_solved || moves > 20 || endgame.fewest.is_some_and(|fewest| fewest != moves) {
            let best = tablebase::best_move(&endgame.start).map(|(best, dtm)| (to_uci(best), dtm));
            wrong.push(format!("{told} The tables have {best:?}"));
        }
    }
    assert!(wrong.is_empty(), "{wrong:#?}");
}

#[test]
fn with_three_men_a_move_is_accepted_just_if_it_keeps_the_result() {
    for (line, endgame) in levels().filter(|(_, endgame)| !endgame.needs_stockfish()) {
        let (start, aim) = (&endgame.start, endgame.aim);
        match tablebase::probe(start).unwrap() {
            Dtm::Win(plies) if aim == Aim::Mate => assert_eq!(endgame.fewest, Some(plies.div_ceil(2).into()), "{line}"),
            Dtm::Win(_) => assert_eq!(aim, Aim::Win, "{line}"),
            other => assert_eq!((other, aim), (Dtm::Draw, Aim::Draw), "{line}"),
        }
        let moves = start.legal_moves();
        assert!(
            aim == Aim::Mate || !moves.iter().all(|&made| keeps_result(start, aim, made)),
            "{line} cannot be failed"
        );
        for tried in moves {
            assert_eq!(is_accepted(&endgame, tried, &mut None), keeps_result(start, aim, tried), "{line}: {tried}");
        }
    }
}

#[test]
fn stockfish_refuses_no_first_move_that_a_longer_search_finds_right() {
    let (mut engine, mut wrong) = (Some(LabEngine::start().unwrap()), Vec::new());
    for (line, endgame) in levels().filter(|(_, endgame)| endgame.needs_stockfish()) {
        let is_refused = |&tried: &Move| !is_accepted(&endgame, tried, &mut engine);
        let among = Vec::from_iter(endgame.start.legal_moves().into_iter().filter(is_refused));
        if among.is_empty() {
            continue;
        }
        let job = Job { among, ..Job::analysis(Game::new(endgame.start.clone()), Limit::Nodes(1_000_000), 1) };
        let best = engine.as_mut().unwrap().search(&job).unwrap().lines.remove(0);
        if endgame.is_kept_at(best.score) {
            wrong.push(format!("{line}: {} {:?}", to_uci(best.moves[0]), best.score));
        }
    }
    assert!(wrong.is_empty(), "{wrong:#?}");
}

/// However a learner wanders, the other side gives nothing away, and the hints lead home.
#[test]
fn random_moves_meet_perfect_play() {
    let rng = &mut Rng::with_seed(29);
    for (line, endgame) in levels().filter(|(_, endgame)| !endgame.needs_stockfish()) {
        let mut exercise = exercise(endgame.clone());
        for _ in 0..8 {
            let position = exercise.board().position().clone();
            let Some(tried) = rng.choice(position.legal_moves()).filter(|_| exercise.takes_a_move()) else { break };
            play(&mut exercise, tried, &mut None);
            if let Some(reply) = exercise.last_move().filter(|_| exercise.takes_a_move()) {
                let before = played(&position, tried);
                assert_eq!(tablebase::probe_move(&before, reply), tablebase::probe(&before), "{line}");
            }
            exercise.take_back();
        }
        follow_hints(&mut exercise, &mut None);
        assert!(matches!(exercise.status(), Status::Solved(_)), "{line}: {}", written(exercise.board()));
    }
}

#[test]
fn a_move_that_lets_the_result_go_is_told_why() {
    let mut wrong = Vec::new();
    for (line, moves, text) in [
        ("mate Kf5 Qe7 kh8 :room = f5f6", "e7f7", "Stalemate!"),
        ("mate Kf5 Qe7 kh8 :room = f5f6", "e7g7", "You lose the queen on g7. Then the win is gone."),
        ("win Kh1 Pb4 kg5 :outside = b4b5", "h1g2", "The king gets into the square"),
        ("draw Kg4 kh8 pb5 :inside = g4f4", "g4g3", "Your king is outside the square"),
        ("win Kd4 Pe3 ke6 :keys = d4e4", "d4d3", "Now your opponent can hold the draw"),
        ("draw Ke2 kd4 pe3 :back = e2e1", "e2d1", "Your opponent takes the opposition"),
        ("draw Kd1 ke4 pe5 :deny = d1e2", "d1c2", "The king reaches a key square"),
        ("win Kc6 Pc7 ka7 :first = c7c8r", "c7c8q", "Stalemate!"),
        ("win Kc6 Pc7 ka7 :first = c7c8r", "c7c8b", "That piece cannot mate"),
        ("win Kc6 Pc7 ka7 :first = c7c8r", "c7c8r", "The pawn got through"),
        ("mate Ka1 Rg1 kh8 :rook = a1b2", "a1a2 a2a1 a1a2 a2a1", "The same position for the third time"),
        ("win Kc5 Qe3 kd1 pe2 :force = e3d3", "e3h6", "Stockfish finds no win"),
        ("draw Ke1 Rb3 kf4 pe3 rh2 :behind = b3b8", "b3b1", "Stockfish thinks that you lose"),
    ] {
        let said = said(&after(line, moves));
        wrong.extend((!said.starts_with(text)).then(|| format!("{line}, {moves}: {said}")));
    }
    assert!(wrong.is_empty(), "{wrong:#?}");
}

#[test]
fn a_move_is_refused_as_soon_as_the_mate_would_come_after_fifty_moves() {
    let endgame = Endgame::parse("mate Kf6 Rb1 kg8 :rook = b1h1").unwrap();
    let with_clock = |halfmoves, uci| {
        let start = Setup { halfmoves, ..endgame.start.to_setup(shakmaty::EnPassantMode::Legal) };
        let start: Chess = start.position(CastlingMode::Standard).unwrap();
        let (tried, mut late) = (parse_uci(&start, uci), endgame.clone());
        late.start = start;
        let mut exercise = exercise(late);
        play(&mut exercise, tried.unwrap(), &mut None);
        follow_hints(&mut exercise, &mut None);
        said(&exercise)
    };
    // It is mate in two, which is three plies.
    assert_eq!(with_clock(97, "b1h1"), "Checkmate!");
    assert!(with_clock(98, "b1h1").starts_with("Lost: Then you cannot win before 50 moves"));
    assert!(with_clock(97, "f6e5").starts_with("Then you cannot win before 50 moves"));
}

#[test]
fn every_tip_has_words_of_its_own() {
    let words = include_str!("../../../i18n/nb/endgames.ftl");
    assert!(levels().all(|(_, endgame)| words.contains(&format!("[{}] ", endgame.tip))));
}

/// What the tips say of key squares, with either side to move.
#[test]
fn a_king_on_a_key_square_wins_unless_the_pawn_is_taken() {
    let (rng, mut tried) = (&mut Rng::with_seed(29), 0);
    while tried < 3_000 {
        let [king, pawn, other] = [(); 3].map(|()| Square::new(rng.u32(..64)));
        let side = Color::from_white(rng.bool());
        let board = Board::from_iter([(king, side.king()), (pawn, side.pawn()), (other, (!side).king())]);
        if board.occupied().count() < 3 || !Area::KeySquares.contains(&board, king) {
            continue;
        }
        let setup = Setup { board, turn: Color::from_white(rng.bool()), ..Setup::empty() };
        let Ok(position) = setup.position::<Chess>(CastlingMode::Standard) else { continue };
        // A lone king that is nearer to the pawn may win it, and one in the corner may be stalemated.
        if other.distance(pawn) >= king.distance(pawn).max(2) && !position.is_stalemate() {
            assert_ne!(tablebase::probe(&position), Some(Dtm::Draw), "{}", position.board());
            tried += 1;
        }
    }
}
