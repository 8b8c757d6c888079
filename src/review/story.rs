//! How a game went, from one player's side.

use shakmaty::Color;

use super::{Mark, Praise, Review, chance::HOLDS};
use crate::chess::{Ending, Verdict};

/// From this win chance up, about three pawns, a position is called won.
const WON: f64 = 75.0;
const LOST: f64 = 100.0 - WON;

/// It names plies, and never the move that was better.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Story {
    pub side: Color,
    pub plot: Plot,
    /// The move that lost the player's queen or, where none is to blame, the one that took it.
    pub lost_queen: Option<usize>,
    /// A flag fell, and the plot does not say so.
    pub ended_on_time: bool,
    /// The headline first.
    pub moments: Vec<usize>,
    pub well_done: Option<(usize, Praise)>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Plot {
    /// The loser, who may be the opponent, resigned or ran out of time in a position that held.
    Unbeaten(Standing),
    /// Won, or drawn, from a lost position.
    Comeback,
    /// Won without a mistake or a blunder, which only a finished review can tell.
    Flawless,
    Won,
    /// Lost or drawn, and last won before this move.
    LetGo(usize),
    /// The position held before this key moment and was lost after it, and nothing later mattered.
    Decided(usize),
    /// Lost with mistakes, no one of which decided it. This one cost most.
    Costliest(usize),
    /// Lost without a mistake or a blunder.
    Outplayed,
    Drawn,
    /// The game has no result, or its moves do not show how it ended.
    Open,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Standing {
    Level,
    Better,
    Winning,
}

impl Review {
    /// `None` until the sketch is done. It is as provisional as the marks.
    pub fn story(&self, side: Color, verdict: Option<Verdict>) -> Option<Story> {
        let curve: Vec<f64> = (0..=self.game().plies()).map(|at| self.chance_of(side, at)).collect::<Option<_>>()?;
        let moments = self.key_moments(side);
        let plot = verdict.map_or(Plot::Open, |verdict| self.plot(side, verdict, &curve, &moments));
        // Where no move is to blame and the position holds, it was a sacrifice.
        let loss = |capture: usize| self.blamed_for_queen(capture).or((curve[capture + 1] < HOLDS).then_some(capture));
        Some(Story {
            side,
            plot,
            lost_queen: self.queen_captures(side).find_map(loss),
            ended_on_time: verdict.is_some_and(|it| it.ending == Ending::Timeout) && !matches!(plot, Plot::Unbeaten(_)),
            moments,
            well_done: self.well_done(side),
        })
    }

    fn plot(&self, side: Color, verdict: Verdict, curve: &[f64], moments: &[usize]) -> Plot {
        if let Some(standing) = verdict.winner.and_then(|winner| self.unbeaten(!winner)) {
            return Plot::Unbeaten(standing);
        }
        let mistakes = self.judgements().filter(|(_, it)| it.pair.mover == side && it.mark >= Some(Mark::Mistake));
        let costliest = mistakes.map(|(ply, _)| ply).max_by(|&a, &b| self.cost(a).total_cmp(&self.cost(b)));
        // A win or a loss that stood for one ply was a chance that nobody saw, and not how the game went.
        let was_lost = curve.windows(3).any(|it| it.iter().all(|&chance| chance <= LOST));
        let was_won = curve.windows(3).rposition(|it| it.iter().all(|&chance| chance >= WON)).map(|first| first + 2);
        // The curve may cross the line on the opponent's move, though only the player's own can have let it go.
        let own_move =
            was_won.filter(|&ply| ply < self.game().plies()).map(|ply| ply - usize::from(self.mover(ply) != side));
        let let_go = own_move.map(Plot::LetGo);
        match verdict.winner {
            Some(winner) if winner == side && was_lost => Plot::Comeback,
            Some(winner) if winner == side && costliest.is_none() && self.is_done() => Plot::Flawless,
            Some(winner) if winner == side => Plot::Won,
            Some(_) => {
                let decided = moments.iter().copied().find(|&ply| self.decided(ply, curve)).map(Plot::Decided);
                let_go.or(decided).or(costliest.map(Plot::Costliest)).unwrap_or(Plot::Outplayed)
            }
            None => let_go.unwrap_or(if was_lost && was_won.is_none() { Plot::Comeback } else { Plot::Drawn }),
        }
    }

    fn unbeaten(&self, loser: Color) -> Option<Standing> {
        match self.chance_of(loser, self.game().plies())? {
            WON.. => Some(Standing::Winning),
            chance if chance > 100.0 - HOLDS => Some(Standing::Better),
            HOLDS.. => Some(Standing::Level),
            _ => None,
        }
    }

    fn decided(&self, ply: usize, curve: &[f64]) -> bool {
        curve[ply] >= HOLDS
            && curve[ply + 1..].iter().all(|&chance| chance <= LOST)
            && (ply + 1..self.game().plies()).all(|later| self.cost(later) < Mark::Mistake.threshold())
    }
}

#[cfg(test)]
mod tests {
    use shakmaty::Color::*;

    use super::{Plot::*, *};
    use crate::{
        chess::Score::{self, Cp, Mate},
        review::testing::{confirmed, finish, fools_mate},
        testing::game,
    };

    const RESIGNS: Verdict = Verdict::win(Black, Ending::Resignation);

    fn told(curve: [Score; 7], side: Color, verdict: Verdict) -> Story {
        let mut review = Review::new(game("", "a3 a6 b3 b6 c3 c6"));
        assert_eq!(review.story(side, Some(verdict)), None);
        finish(&mut review, |search| curve[search.position]);
        review.story(side, Some(verdict)).unwrap()
    }

    fn plots(curve: [i32; 7], verdict: Verdict) -> [Plot; 2] {
        [White, Black].map(|side| told(curve.map(Cp), side, verdict).plot)
    }

    #[test]
    fn each_side_has_its_own_plot() {
        let draw = Verdict::draw(Ending::Agreement);
        for (curve, verdict, expected) in [
            ([0, -550, 0, -400, -400, -450, -450], RESIGNS, [Decided(2), Won]),
            ([0, -400, -400, -450, -450, -500, -500], RESIGNS, [Decided(0), Flawless]),
            ([400, 400, 400, 0, 0, -500, -500], RESIGNS, [LetGo(2), Comeback]),
            ([0, 0, 400, 0, 0, -500, -500], RESIGNS, [Decided(4), Won]),
            ([-100, -170, -170, -270, -270, -370, -370], RESIGNS, [Outplayed, Flawless]),
            ([400, 400, 400, 0, 0, 0, 0], draw, [LetGo(2), Comeback]),
            ([800, 800, 800, 310, 290, 0, 0], draw, [LetGo(2), Comeback]),
            ([0; 7], draw, [Drawn, Drawn]),
        ] {
            assert_eq!(plots(curve, verdict), expected, "{curve:?}");
        }
    }

    #[test]
    fn a_move_decided_nothing_if_a_later_one_mattered() {
        // From 56 to 39%, and then a mate in one is let in.
        let curve = [Cp(65), Cp(-120), Cp(-120), Cp(-130), Cp(-130), Mate(-1), Mate(-1)];
        assert_eq!(told(curve, White, RESIGNS).plot, Costliest(4));
        let curve = [Cp(200), Cp(-320), Cp(-320), Cp(-320), Cp(-320), Mate(-1), Mate(-1)];
        assert_eq!(told(curve, White, RESIGNS).plot, Costliest(0));
    }

    #[test]
    fn a_resignation_or_a_flag_fall_is_told_with_the_position() {
        let ending = |last, ending| told([Cp(last); 7], White, Verdict::win(Black, ending));
        let standings = [Standing::Winning, Standing::Better, Standing::Level].map(Unbeaten);
        assert_eq!([500, 150, -50].map(|last| ending(last, Ending::Resignation).plot), standings);
        let flagged = [500, -500].map(|last| ending(last, Ending::Timeout)).map(|it| (it.plot, it.ended_on_time));
        assert_eq!(flagged, [(standings[0], false), (Outplayed, true)]);
    }

    #[test]
    fn a_lost_queen_is_told_without_a_mark_and_a_sacrifice_is_not() {
        let lost = |before, after| {
            let lines = [vec![(before, "h3 h6")], vec![(after, "Qxb6")], vec![(after, "h3")]];
            let review = confirmed("r2qr1k1/5ppp/8/8/3n4/8/5PPP/1Q3BK1 w", "Qb6 Qxb6", &lines);
            review.story(White, None).unwrap().lost_queen
        };
        assert_eq!([lost(Cp(-700), Cp(-1_500)), lost(Cp(300), Mate(4))], [Some(0), None]);
    }

    #[test]
    fn a_win_by_mate_has_something_done_well() {
        let review = fools_mate();
        let well_done = |side| review.story(side, review.game().verdict()).unwrap().well_done;
        assert_eq!([White, Black].map(well_done), [None, Some((3, Praise::Mate))]);
    }
}
