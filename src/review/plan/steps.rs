//! How far a review is to be taken, and the way there: first the marks, and then the checks of their reasons.

use shakmaty::Color;

use super::PlannedSearch;
use crate::review::{Check, Judgement, Review, Stage};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ReviewGoal {
    /// The sketch, and the reasons of both sides' key moments.
    Quick,
    Whole,
    /// One move confirmed and explained, ahead of its turn.
    Move(usize),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum ReviewStep {
    Search(PlannedSearch),
    /// For the reason of the move at this ply.
    Check(usize, Box<Check>),
}

impl Review {
    /// `last_checked` is the ply of the step before, if that was a check. Its moment is seen through before the
    /// others are explained anew, which is slow.
    pub fn next_step(&self, goal: ReviewGoal, last_checked: Option<usize>) -> Option<ReviewStep> {
        self.next_search_for(goal).map(ReviewStep::Search).or_else(|| {
            let (ply, check) = self.next_check(last_checked).or_else(|| self.next_check_for(goal))?;
            Some(ReviewStep::Check(ply, Box::new(check)))
        })
    }

    pub(super) fn next_search_for(&self, goal: ReviewGoal) -> Option<PlannedSearch> {
        match goal {
            ReviewGoal::Quick => self.last_lacking(Stage::Sketch),
            ReviewGoal::Whole => self.next_search(),
            // A finished review has confirmed all that it ever will, and its marks stay as they are.
            ReviewGoal::Move(_) if self.is_done() => None,
            ReviewGoal::Move(ply) => {
                self.judgement(ply).filter(Judgement::is_provisional).and_then(|_| self.confirming(ply))
            }
        }
    }

    /// The key moments come first, since the screen opens on them.
    fn next_check_for(&self, goal: ReviewGoal) -> Option<(usize, Check)> {
        let key_moments = Color::ALL.into_iter().flat_map(|side| self.plies_to_check(side));
        match goal {
            ReviewGoal::Quick => self.next_check(key_moments),
            ReviewGoal::Whole => {
                let errors = (0..self.game().plies()).filter(|&ply| self.error(ply).is_some());
                self.next_check(key_moments.chain(errors))
            }
            ReviewGoal::Move(ply) => self.next_check([ply]),
        }
    }
}
