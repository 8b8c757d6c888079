//! One level: what it asks for, and what a move in it comes to.

use std::collections::HashSet;

use fastrand::Rng;
use serde::{Deserialize, Serialize};
use shakmaty::{Bitboard, Board, Color::*, Piece, Square};

use super::{Scene, Step, race};
use crate::chess::pawn_value;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Goal {
    /// Every star and black man, without landing where one can be taken. Black stands still.
    Collect,
    /// Leave no man that Black can win.
    Guard,
    /// With a man that cannot be taken for it.
    Check,
    Escape,
    Mate,
    Castle,
    EnPassant,
    Stalemate,
    /// Take the man that is worth most.
    Dearest,
    /// Mate a lone king, which runs for the centre and takes what it can.
    Hunt,
    /// A small game: get a pawn through, or take all of Black's, before Black does either.
    Race,
}

impl Goal {
    /// The men that it is about. `last` is the move that led to `scene`.
    pub fn concerns(self, scene: &Scene, last: Option<Step>) -> Bitboard {
        let board = &scene.board;
        match self {
            Goal::Collect | Goal::Dearest => board.black(),
            Goal::Guard => {
                board.white() & board.black().into_iter().flat_map(|man| board.attacks_from(man)).collect::<Bitboard>()
            }
            Goal::Check | Goal::Mate | Goal::Stalemate | Goal::Hunt => board.black() & board.kings(),
            Goal::Escape | Goal::Castle => board.white() & board.kings(),
            Goal::EnPassant => last.map(|last| last.to).into_iter().collect(),
            Goal::Race => Bitboard::EMPTY,
        }
    }
}

/// From 1 to 3.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Stars(pub u8);

impl Stars {
    /// For so many moves and slips, where the `fewest` moves would do.
    pub(super) fn beside(fewest: usize, moves: usize, slips: usize) -> Stars {
        Stars(match moves.saturating_sub(fewest) + 2 * slips {
            0 => 3,
            extra if extra <= 2 + fewest / 2 => 2,
            _ => 1,
        })
    }
}

/// The child has White.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Level {
    pub goal: Goal,
    pub scene: Scene,
    /// Black's move before the child's first.
    pub opening: Option<Step>,
    /// White's moves, as few as can be. A race has none.
    pub solution: Vec<Step>,
    /// It needs a move that no earlier level has shown.
    pub is_new_rule: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum LevelOutcome {
    /// With Black's reply, if Black moves.
    GoesOn(Option<Step>),
    Done,
    /// The move is shown, with what is wrong with it, and taken back.
    Slip(Slip),
    /// A race is lost to this reply, or else nobody can move.
    Over(Option<Step>),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Slip {
    Taken(Step),
    KingAttacked(Step),
    /// It is check, but this reply gets out of it.
    Escapes(Step),
    Stalemate,
    /// It does not do what was asked, or leaves no way to.
    Beside,
}

impl Level {
    /// From a line of `levels.txt`.
    pub(super) fn parse(line: &str) -> Option<Level> {
        let (given, solution) = line.split_once(" = ").unwrap_or((line, ""));
        let mut words = given.split(' ');
        let goal = match words.next()? {
            "collect" => Goal::Collect,
            "guard" => Goal::Guard,
            "check" => Goal::Check,
            "escape" => Goal::Escape,
            "mate" => Goal::Mate,
            "castle" => Goal::Castle,
            "passant" => Goal::EnPassant,
            "stalemate" => Goal::Stalemate,
            "dearest" => Goal::Dearest,
            "hunt" => Goal::Hunt,
            "race" => Goal::Race,
            _ => return None,
        };
        let (mut board, mut stars, mut opening) = (Board::empty(), Bitboard::EMPTY, None);
        let is_new_rule = words.clone().any(|word| word == "!");
        for word in words.filter(|&word| word != "!") {
            match (word.chars().next()?, word.get(1..)?) {
                ('*', square) => stars.add(square.parse::<Square>().ok()?),
                ('>', step) => opening = Some(Step::parse(step)?),
                (letter, square) => board.set_piece_at(square.parse().ok()?, Piece::from_char(letter)?),
            }
        }
        let castling = if goal == Goal::Castle { board.rooks() & board.white() } else { Bitboard::EMPTY };
        let solution = solution.split_whitespace().map(Step::parse).collect::<Option<_>>()?;
        Some(Level { goal, scene: Scene { board, stars, castling, en_passant: None }, opening, solution, is_new_rule })
    }

    pub fn start(&self) -> Scene {
        self.opening.map_or_else(|| self.scene.clone(), |opening| self.scene.after(opening))
    }

    /// `step` is one of White's in `scene`. Only a race uses `rng`.
    pub fn judge(&self, scene: &Scene, step: Step, rng: &mut Rng) -> LevelOutcome {
        // A pawn cannot go back for what it has passed, and coming back as a queen is another lesson.
        let may_be_stuck = self.goal == Goal::Collect && scene.board.pawns().contains(step.from);
        match self.outcome(scene, step, rng) {
            LevelOutcome::GoesOn(_)
                if may_be_stuck && self.shortest(&scene.after(step), self.solution.len() + 1).is_none() =>
            {
                LevelOutcome::Slip(Slip::Beside)
            }
            outcome => outcome,
        }
    }

    fn outcome(&self, scene: &Scene, step: Step, rng: &mut Rng) -> LevelOutcome {
        if let Some(attack) = scene.danger_to_king(step, White) {
            return LevelOutcome::Slip(Slip::KingAttacked(attack));
        }
        let after = scene.after(step);
        let done_if = |is_done| if is_done { LevelOutcome::Done } else { LevelOutcome::Slip(Slip::Beside) };
        let unless_taken =
            |taken: Option<Step>, outcome| taken.map_or(outcome, |taken| LevelOutcome::Slip(Slip::Taken(taken)));
        let capture = || after.legal_steps(Black).find(|reply| reply.to == step.to);
        match self.goal {
            Goal::Collect if after.stars.is_empty() && after.board.black().is_empty() => LevelOutcome::Done,
            Goal::Collect => unless_taken(after.attack_on(step.to, Black), LevelOutcome::GoesOn(None)),
            Goal::Guard => unless_taken(winning_capture(&after), LevelOutcome::Done),
            Goal::Check => unless_taken(capture(), done_if(after.check_on(Black).is_some())),
            Goal::Escape => LevelOutcome::Done,
            Goal::Castle if scene.is_castling(step) => LevelOutcome::Done,
            Goal::Castle if after.castling != scene.castling => LevelOutcome::Slip(Slip::Beside),
            Goal::Castle => unless_taken(capture(), LevelOutcome::GoesOn(None)),
            Goal::EnPassant => done_if(scene.victim(step).is_some_and(|victim| victim != step.to)),
            Goal::Dearest => done_if(scene.steps(White).all(|other| worth(scene, other) <= worth(scene, step))),
            Goal::Race if race::wins(scene, step) => LevelOutcome::Done,
            Goal::Race => race_outcome(&after, rng),
            Goal::Mate | Goal::Stalemate | Goal::Hunt => match (self.goal, best_reply(&after), after.check_on(Black)) {
                (Goal::Stalemate, reply, check) => done_if(reply.is_none() && check.is_none()),
                (_, None, Some(_)) => LevelOutcome::Done,
                (_, None, None) => LevelOutcome::Slip(Slip::Stalemate),
                (_, Some(reply), _) if after.victim(reply).is_some() => LevelOutcome::Slip(Slip::Taken(reply)),
                (Goal::Hunt, reply, _) => LevelOutcome::GoesOn(reply),
                (_, Some(reply), check) => LevelOutcome::Slip(check.map_or(Slip::Beside, |_| Slip::Escapes(reply))),
            },
        }
    }

    /// The fewest moves that finish the level from `scene`, if `most` or fewer do. Not for a race.
    pub(super) fn shortest(&self, scene: &Scene, most: usize) -> Option<Vec<Step>> {
        let (mut reached, mut seen, mut rng) = (vec![(scene.clone(), Vec::new())], HashSet::new(), Rng::with_seed(0));
        for _ in 0..most {
            let mut further = Vec::new();
            for (scene, way) in &reached {
                for step in scene.steps(White) {
                    match self.outcome(scene, step, &mut rng) {
                        LevelOutcome::Done => return Some([way, &[step][..]].concat()),
                        LevelOutcome::GoesOn(reply) => {
                            let next = reply.into_iter().fold(scene.after(step), |scene, reply| scene.after(reply));
                            further.extend(seen.insert(next.clone()).then(|| (next, [way, &[step][..]].concat())));
                        }
                        LevelOutcome::Slip(_) | LevelOutcome::Over(_) => {}
                    }
                }
            }
            reached = Some(further).filter(|further| !further.is_empty())?;
        }
        None
    }

    /// For a level that was finished in `moves`, with so many slips and hints on the way.
    pub fn stars(&self, moves: usize, slips: usize) -> Stars {
        if self.goal == Goal::Race { Stars(3) } else { Stars::beside(self.solution.len(), moves, slips) }
    }
}

/// After a move by White.
fn race_outcome(scene: &Scene, rng: &mut Rng) -> LevelOutcome {
    match race::choose(scene, Black, race::DEPTH, rng) {
        // A piece that has stopped the last pawn goes on to take it.
        None if scene.board.white() != scene.board.white() & scene.board.pawns() => LevelOutcome::GoesOn(None),
        None => LevelOutcome::Over(None),
        Some(reply) if race::wins(scene, reply) || scene.after(reply).steps(White).next().is_none() => {
            LevelOutcome::Over(Some(reply))
        }
        reply => LevelOutcome::GoesOn(reply),
    }
}

fn value_at(scene: &Scene, square: Square) -> i32 {
    scene.board.role_at(square).map_or(0, pawn_value)
}

fn worth(scene: &Scene, step: Step) -> i32 {
    scene.victim(step).map_or(0, |victim| value_at(scene, victim))
}

/// A capture by Black of a man that is not guarded, or is worth more than the one that takes it.
pub(super) fn winning_capture(scene: &Scene) -> Option<Step> {
    let is_unguarded = |step: Step| scene.after(step).attack_on(step.to, White).is_none();
    let wins = |&step: &Step| {
        worth(scene, step) > 0 && (is_unguarded(step) || worth(scene, step) > value_at(scene, step.from))
    };
    scene.steps(Black).find(wins)
}

/// Black takes the most that it can, and else keeps its king as near the centre as it can.
fn best_reply(scene: &Scene) -> Option<Step> {
    let from_centre = |square: Square| (2 * square.file() as i32 - 7).pow(2) + (2 * square.rank() as i32 - 7).pow(2);
    let is_check = scene.check_on(Black).is_some();
    // A capture elsewhere on the board says nothing of why a quiet move was not mate.
    let gain = |step: Step| {
        if is_check || scene.board.kings().contains(step.from) { worth(scene, step) } else { -worth(scene, step) }
    };
    scene.legal_steps(Black).min_by_key(|&step| (-gain(step), from_centre(step.to)))
}
