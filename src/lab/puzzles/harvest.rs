//! The puzzles found so far, and which there is room for.

use std::collections::BTreeSet;

use shakmaty::{Color, Square};

use crate::{
    friends::network::Network,
    puzzles::{Puzzle, PuzzleId, Theme, Threat, Way, chance_of_finding},
};

/// Each theme's share in thousandths, and how many in 100 of those may be found by the network every other time.
const SHARES: [(Theme, usize, usize); 15] = [
    (Theme::MateInOne, 116, 70),
    (Theme::Hanging, 116, 70),
    (Theme::Fork, 110, 40),
    (Theme::BackRank, 50, 70),
    (Theme::MateInTwo, 96, 35),
    (Theme::MateInThree, 78, 50),
    (Theme::Pin, 44, 40),
    (Theme::Skewer, 36, 50),
    (Theme::Discovered, 48, 40),
    (Theme::Outnumbered, 28, 70),
    (Theme::Promotion, 24, 80),
    (Theme::Trapped, 24, 60),
    (Theme::DefenderRemoved, 24, 50),
    (Theme::StopMate, 82, 50),
    (Theme::SavePiece, 124, 60),
];

/// The rare themes are looked for from the start, however small the total.
const FEWEST: usize = 120;

/// So that one opening trap does not come in twenty forms.
const MOST_WITH_ONE_FIRST_MOVE: usize = 10;

/// What a puzzle is counted by.
pub struct Traits {
    id: PuzzleId,
    theme: Theme,
    is_easy: bool,
    has_several_answers: bool,
    /// As White would play it.
    first: Option<(Option<Square>, Square)>,
    way: Option<Way>,
}

impl Traits {
    pub fn of(network: &Network, puzzle: &Puzzle, theme: Theme) -> Traits {
        let (position, first) = (puzzle.line.position_at(1), puzzle.line.move_into(2));
        let threat = Threat::against(position).filter(|_| theme.is_defence());
        let as_white = first.map(|first| if puzzle.solver() == Color::White { first } else { first.to_mirrored() });
        Traits {
            id: puzzle.id(),
            theme,
            is_easy: chance_of_finding(network, puzzle) >= 0.5,
            has_several_answers: !puzzle.also_right.is_empty(),
            first: as_white.map(|first| (first.from(), first.to())),
            way: threat.zip(first).and_then(|(threat, first)| threat.met_by(position, first)),
        }
    }
}

pub struct Harvest {
    total: usize,
    ids: BTreeSet<PuzzleId>,
    /// In the order of [`SHARES`].
    found: [Vec<Traits>; SHARES.len()],
}

impl Harvest {
    pub fn aiming_at(total: usize) -> Harvest {
        Harvest { total, ids: BTreeSet::new(), found: Default::default() }
    }

    fn row(theme: Theme) -> usize {
        SHARES.iter().position(|row| row.0 == theme).unwrap_or_default()
    }

    fn wanted(&self, row: usize) -> usize {
        (self.total * SHARES[row].1 / 1_000).max(FEWEST)
    }

    pub fn lacking(&self) -> Vec<Theme> {
        (0..SHARES.len()).filter(|&row| self.found[row].len() < self.wanted(row)).map(|row| SHARES[row].0).collect()
    }

    pub fn has_room_for(&self, new: &Traits) -> bool {
        let row = Harvest::row(new.theme);
        let count = |is_like: &dyn Fn(&Traits) -> bool| self.found[row].iter().filter(|it| is_like(it)).count();
        let is_within = |percent: usize, is_like: &dyn Fn(&Traits) -> bool| {
            !is_like(new) || 100 * count(is_like) < percent * self.wanted(row)
        };
        is_within(100, &|_| true)
            && is_within(SHARES[row].2, &|it| it.is_easy)
            && is_within(15, &|it| it.has_several_answers)
            && is_within(40, &|it| it.way.is_some() && it.way == new.way)
            && count(&|it| it.first == new.first) < MOST_WITH_ONE_FIRST_MOVE
            && !self.ids.contains(&new.id)
    }

    pub fn add(&mut self, new: Traits) {
        self.ids.insert(new.id);
        self.found[Harvest::row(new.theme)].push(new);
    }
}
