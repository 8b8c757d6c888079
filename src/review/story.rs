//! What a game's summary opens with.

use shakmaty::Color;

use super::{Mark, Review, praise::HOLDS, win_chance};
use crate::chess::Verdict;

/// From this win chance up, about three pawns, a position is called won.
const WON: f64 = 75.0;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Story {
    /// The loser's position held before this mistake, and never again after it.
    Decided(usize),
    /// No one move decided the game, and this marked move cost most.
    Costliest(usize),
}

/// How the loser stood at the end of a game that was not lost on the board.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Unbeaten {
    Level,
    Better,
    Winning,
}

impl Review {
    /// For a game that was resigned, or lost on time, in a position that held. `None` until the review is done.
    pub fn unbeaten(&self, verdict: Verdict) -> Option<Unbeaten> {
        let white = self.chance(self.game().plies()).filter(|_| self.is_done())?;
        match verdict.winner?.fold_wb(100.0 - white, white) {
            WON.. => Some(Unbeaten::Winning),
            chance if chance > 100.0 - HOLDS => Some(Unbeaten::Better),
            HOLDS.. => Some(Unbeaten::Level),
            _ => None,
        }
    }

    /// `None` until the review is done, and where the player has no marked move.
    pub fn story(&self, winner: Option<Color>, own_side: Option<Color>) -> Option<Story> {
        if !self.is_done() {
            return None;
        }
        let mut mistakes = self.judgements().filter(|(_, judged)| judged.mark >= Some(Mark::Mistake));
        let decided = winner.and_then(|winner| {
            let is_lost = |at| self.chance(at).is_none_or(|white| winner.fold_wb(100.0 - white, white) < HOLDS);
            mistakes.find(|(ply, judged)| {
                judged.pair.mover != winner
                    && win_chance(judged.pair.best.seen_by(!winner)) >= HOLDS
                    && (ply + 1..=self.game().plies()).all(is_lost)
            })
        });
        // Letting a mate in is a blunder however little was left to lose, so an inaccuracy may have cost more.
        let marked = self.judgements().filter(|(_, judged)| judged.mark.is_some());
        let own = marked.filter(|(_, judged)| own_side.is_none_or(|side| side == judged.pair.mover));
        let costliest = own.max_by(|a, b| a.1.pair.loss().total_cmp(&b.1.pair.loss()));
        decided.map(|(ply, _)| Story::Decided(ply)).or(costliest.map(|(ply, _)| Story::Costliest(ply)))
    }
}

#[cfg(test)]
mod tests {
    use shakmaty::Color::*;

    use super::*;
    use crate::{
        chess::{Ending, Score::Cp},
        review::testing::finish,
        testing::game,
    };

    fn story(curve: [i32; 5], winner: Option<Color>, own_side: Color) -> Option<Story> {
        let mut review = Review::new(game("", "e4 e5 Nf3 Nc6"));
        finish(&mut review, |search| Cp(curve[search.position]));
        review.story(winner, Some(own_side))
    }

    #[test]
    fn a_mistake_that_was_let_off_decided_nothing() {
        assert_eq!(story([0, -550, 0, -300, -300], Some(Black), White), Some(Story::Decided(2)));
        assert_eq!(story([0, -300, -300, -550, -550], Some(Black), Black), Some(Story::Decided(0)));
    }

    #[test]
    fn a_resignation_is_told_unless_the_position_was_lost() {
        let resigned = |white, winner| {
            let mut review = Review::new(game("", "e4 e5"));
            let verdict = Verdict::win(winner, Ending::Resignation);
            assert_eq!(review.unbeaten(verdict), None);
            finish(&mut review, |_| Cp(white));
            assert_eq!(review.unbeaten(Verdict::draw(Ending::Agreement)), None);
            review.unbeaten(verdict)
        };
        let told = [Some(Unbeaten::Winning), Some(Unbeaten::Better), Some(Unbeaten::Level), None];
        assert_eq!([500, 150, -50, -300].map(|cp| resigned(cp, Black)), told);
        assert_eq!([-500, -150, 50, 300].map(|cp| resigned(cp, White)), told);
    }

    #[test]
    fn a_slow_loss_is_told_by_its_costliest_move() {
        assert_eq!(story([-200, -270, -270, -400, -400], Some(Black), White), Some(Story::Costliest(2)));
    }

    #[test]
    fn a_game_given_up_in_a_sound_position_was_not_decided_on_the_board() {
        assert_eq!(story([0, -550, 0, 0, 0], Some(Black), White), Some(Story::Costliest(0)));
        assert_eq!(story([0; 5], Some(Black), White), None);
    }
}
