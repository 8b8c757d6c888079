//! One puzzle.

use shakmaty::{Color, Move, Position};

use super::theme::Theme;
use crate::{
    chess::{Game, Score},
    review::{DECIDED_CP, Moment, why::Why},
    uci::Line,
};

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Puzzle {
    /// The opponent's error, and then the solution, which ends with a move of the solver's.
    pub line: Game,
    /// What it takes for the gain to show, such as a recapture.
    pub sequel: Vec<Move>,
    /// The other right answers of a defence, whose line is the threatening move and the best answer.
    pub also_right: Vec<Move>,
}

impl Puzzle {
    pub const fn new(line: Game) -> Puzzle {
        Puzzle { line, sequel: Vec::new(), also_right: Vec::new() }
    }

    pub fn solver(&self) -> Color {
        !self.line.start().turn()
    }

    /// Whether `tried` is right in position `ply` of the line. Every mate is.
    pub fn is_right(&self, ply: usize, tried: Move) -> bool {
        self.line.moves().get(ply) == Some(&tried)
            || self.also_right.contains(&tried)
            || self.line.position_at(ply).clone().play(tried).is_ok_and(|after| after.is_checkmate())
    }

    /// The position after the error, with the solution as its best line. A score only tells a mate from a gain.
    pub fn moment(&self) -> Moment {
        let mates_in = self.line.position().is_checkmate().then(|| self.line.plies() as i32 / 2);
        let score = mates_in.map_or(Score::Cp(DECIDED_CP), Score::Mate).seen_by(self.solver());
        let moves = self.line.moves().iter().skip(1).chain(&self.sequel).copied().collect();
        let played = Line { score: Score::Cp(0), moves: Vec::new() };
        Moment::new(&self.line.up_to(1), Line { score, moves }, played)
    }

    /// The theme of a new puzzle. One that is listed keeps the theme that it has.
    pub fn theme(&self) -> Option<Theme> {
        Theme::of(&Why::of_solution(&self.moment(), None), self.line.position())
    }
}
