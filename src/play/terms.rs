//! The terms that even out a game for two, and the guess at which are fair.

use serde::{Deserialize, Serialize};
use shakmaty::{ByColor, Color};

use super::Scoresheet;
use crate::{
    chess::{HelpLevel, TimeControl, serde_side},
    ole::Odds,
};

/// What the stronger plays without and the help that the weaker has, from an even game to the most that is suggested.
const HANDICAPS: [(Option<Odds>, HelpLevel); 5] = [
    (None, HelpLevel::Off),
    (None, HelpLevel::Guard),
    (Some(Odds::Rook), HelpLevel::Guard),
    (Some(Odds::Queen), HelpLevel::Guard),
    (Some(Odds::Queen), HelpLevel::Candidates),
];
/// So many rungs of the ladder, or so many wins, lead to the next handicap. It is a guess, and has not been measured.
const STEP: i32 = 2;
const WIDEST_GAP: i32 = STEP * (HANDICAPS.len() as i32 - 1);

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Terms {
    /// The piece that each side plays without.
    #[serde(with = "serde_side::both")]
    pub odds: ByColor<Option<Odds>>,
    #[serde(with = "serde_side::both")]
    pub help: ByColor<HelpLevel>,
    /// For both or for neither.
    #[serde(with = "serde_side::both")]
    pub clock: ByColor<Option<TimeControl>>,
}

impl Terms {
    pub fn of(sheet: &Scoresheet) -> Terms {
        Terms {
            odds: Odds::given_in(sheet.game.start()).unwrap_or_default(),
            help: ByColor::new_with(|side| sheet.help_now(side)),
            clock: ByColor::new_with(|side| sheet.clock.as_ref().map(|clock| clock.control(side))),
        }
    }

    /// The same for each player when they change colours.
    pub fn swapped(self) -> Terms {
        Terms { odds: self.odds.into_swapped(), help: self.help.into_swapped(), clock: self.clock.into_swapped() }
    }

    /// A guess at an even game. White stands `lead` rungs above Black on the ladder, and `wins` has the terms and the
    /// winner of their games, oldest first, in today's colours. No clock is turned on or off.
    pub fn suggested(self, lead: i32, wins: impl IntoIterator<Item = (Terms, Color)>) -> Terms {
        let gap = wins.into_iter().fold(lead.clamp(-WIDEST_GAP, WIDEST_GAP), |gap, (terms, winner)| {
            let towards_winner = winner.fold_wb(1, -1);
            // A win on kinder terms than those suggested tells nothing new.
            let is_news = terms.given_by(winner) >= towards_winner * gap / STEP;
            if is_news { (gap + towards_winner).clamp(-WIDEST_GAP, WIDEST_GAP) } else { gap }
        });
        let stronger = Color::from_white(gap > 0);
        let (odds, help) = HANDICAPS[(gap / STEP).unsigned_abs() as usize];
        let longest = self.clock.into_iter().flatten().max_by_key(|control| control.minutes);
        let mut terms = Terms { clock: ByColor::new_with(|_| longest), ..Terms::default() };
        (terms.odds[stronger], terms.help[!stronger]) = (odds, help);
        if let Some(control) = terms.clock[stronger].as_mut().filter(|_| odds.is_some()) {
            control.minutes = control.minutes.div_ceil(2);
        }
        terms
    }

    /// How far up [`HANDICAPS`] these are, as given by `side`. Below zero if it is that side which is helped.
    fn given_by(self, side: Color) -> i32 {
        let given = |side: Color| {
            let piece = self.odds[side].map_or(0, |odds| if odds == Odds::Rook { 1 } else { 2 });
            piece + i32::from(u8::from(self.help[!side]))
        };
        given(side) - given(!side)
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;
    use shakmaty::Color::{Black, White};

    use super::*;
    use crate::{play::referee::tests::sheet, testing::seeded};

    fn terms(link: &str) -> Terms {
        Terms::of(&sheet(&format!("local=1&{link}"), ""))
    }

    #[test]
    fn the_further_apart_on_the_ladder_the_more_is_given() {
        for (lead, link) in [
            (0, ""),
            (-1, ""),
            (3, "black_help=1"),
            (4, "white_odds=rook&black_help=1"),
            (-7, "black_odds=queen&help=1&black_help=0"),
            (19, "white_odds=queen&black_help=2"),
        ] {
            assert_eq!(terms("help=3&black_odds=rook").suggested(lead, []), terms(link), "{lead}");
        }
    }

    #[test]
    fn whoever_gives_a_piece_has_half_the_time() {
        let unequal = terms("clock=1+5&black_clock=15+5");
        assert_eq!(unequal.suggested(2, []), terms("black_help=1&clock=15+5"));
        assert_eq!(unequal.suggested(4, []), terms("white_odds=rook&black_help=1&clock=8+5&black_clock=15+5"));
    }

    #[test]
    fn two_wins_move_it_a_step_unless_they_came_on_kinder_terms() {
        let [even, guard, rook, queen] = [0, 2, 4, 6].map(|lead| Terms::default().suggested(lead, []));
        for (lead, wins, expected) in [
            (0, vec![(even, White)], even),
            (0, vec![(even, White), (even, Black), (even, White)], even),
            (0, vec![(even, White); 2], guard),
            (0, vec![(even, Black); 9], guard.swapped()),
            (4, vec![(rook, White); 2], queen),
            (4, vec![(even, White); 9], rook),
            (5, vec![(rook, Black); 2], guard),
            (4, vec![(queen, Black); 9], rook),
            (4, vec![(even, Black); 3], even),
        ] {
            assert_eq!(even.suggested(lead, wins.clone()), expected, "{lead} {wins:?}");
        }
    }

    proptest! {
        #![proptest_config(seeded(128))]

        #[test]
        fn the_colours_make_no_difference_and_taking_it_changes_nothing(
            lead in any::<i16>().prop_map(|lead| i32::from(lead) % 25),
            games in prop::collection::vec((-9..9i32, any::<bool>()), 0..20),
        ) {
            let timed = terms("clock=3+2&black_clock=10+2");
            let wins = games.iter().map(|&(lead, won)| (timed.suggested(lead, []), Color::from_white(won)));
            let suggested = timed.suggested(lead, wins.clone());
            let mirrored = wins.clone().map(|(terms, winner)| (terms.swapped(), !winner));
            prop_assert_eq!(timed.swapped().suggested(-lead, mirrored), suggested.swapped());
            prop_assert_eq!(suggested.suggested(lead, wins), suggested);
        }
    }
}
