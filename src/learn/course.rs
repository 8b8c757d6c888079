//! The units and their levels, as `levels.txt`, `units.txt` and `endgames.txt` have them.

use std::{fmt, sync::LazyLock};

use shakmaty::{Color, Piece};

use super::{Goal, Level, Problem, Stars};
use crate::endgame::Endgame;

pub(super) const TEXTS: [&str; 3] =
    [include_str!("levels.txt"), include_str!("units.txt"), include_str!("endgames.txt")];

#[derive(Debug, Default)]
pub struct Unit {
    /// In links and in storage.
    pub key: &'static str,
    /// Its picture, for someone who cannot read its name.
    pub emblem: Vec<Piece>,
    /// The chapter that it is the first of.
    pub chapter: Option<&'static str>,
    pub lessons: Vec<Lesson>,
    /// Its test is on puzzles of these themes, or else on `spares`.
    pub themes: Vec<&'static str>,
    pub spares: Vec<Lesson>,
    /// The reasons in a review that it is the nearest unit to.
    pub reasons: Vec<&'static str>,
}

impl Unit {
    pub fn needs_stockfish(&self) -> bool {
        self.lessons.iter().any(|lesson| matches!(lesson, Lesson::Endgame(endgame) if endgame.needs_stockfish()))
    }
}

/// What a level holds.
#[derive(Debug)]
pub enum Lesson {
    Rule(Level),
    Problem(Problem),
    Endgame(Endgame),
    /// On fresh positions. It is the last of its unit.
    Test,
    /// The closing page.
    Tournament,
}

impl Lesson {
    fn parse(line: &str) -> Option<Lesson> {
        if let Some(line) = line.strip_prefix("endgame ") {
            return Endgame::parse(line).map(Lesson::Endgame);
        }
        Problem::parse(line).map(Lesson::Problem).or_else(|| Level::parse(line).map(Lesson::Rule))
    }

    /// For one that was finished in `moves`, with so many slips and hints on the way.
    pub fn stars(&self, moves: usize, slips: usize) -> Stars {
        match self {
            Lesson::Rule(level) => level.stars(moves, slips),
            Lesson::Endgame(Endgame { fewest: Some(fewest), .. }) => Stars::beside(*fewest, moves, slips),
            _ => Stars(3 - slips.min(2) as u8),
        }
    }

    /// It is only gone through, so its stars are not shown: a stalemate is no win, and nor is reading.
    pub fn is_starless(&self) -> bool {
        matches!(self, Lesson::Rule(Level { goal: Goal::Stalemate, .. }) | Lesson::Tournament)
    }
}

/// In the order that they are meant to be played.
pub fn course() -> &'static [Unit] {
    static COURSE: LazyLock<Vec<Unit>> = LazyLock::new(|| {
        let written = TEXTS.iter().flat_map(|text| text.split("\n\n")).filter_map(unit);
        let closing = Unit {
            key: "tournament",
            emblem: Color::ALL.map(Color::king).into(),
            chapter: Some("club"),
            lessons: vec![Lesson::Tournament],
            ..Unit::default()
        };
        written.chain([closing]).collect()
    });
    &COURSE
}

fn unit(text: &'static str) -> Option<Unit> {
    let mut lines = text.lines();
    let mut head = lines.next()?.strip_prefix("== ")?.split(' ');
    let (key, emblem) = (head.next()?, head.next()?.chars().filter_map(Piece::from_char).collect());
    let tagged = |tag| head.clone().filter_map(move |word| word.strip_prefix(tag));
    let mut unit = Unit {
        key,
        emblem,
        chapter: tagged("chapter:").next(),
        lessons: lines.clone().filter_map(Lesson::parse).collect(),
        themes: tagged("fresh:").collect(),
        spares: lines.filter_map(|line| Lesson::parse(line.strip_prefix("? ")?)).collect(),
        reasons: tagged("for:").collect(),
    };
    unit.lessons.extend((!unit.themes.is_empty() || !unit.spares.is_empty()).then_some(Lesson::Test));
    Some(unit)
}

/// A level of the course. It is written `rook-1`, or `fork-test`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct LevelId {
    unit: usize,
    /// From 0.
    pub place: usize,
}

impl LevelId {
    pub fn all() -> impl Iterator<Item = LevelId> {
        LevelId::firsts().flat_map(LevelId::siblings)
    }

    /// Of each unit.
    pub fn firsts() -> impl Iterator<Item = LevelId> {
        (0..course().len()).map(|unit| LevelId { unit, place: 0 })
    }

    pub fn first_of(key: &str) -> Option<LevelId> {
        LevelId::firsts().find(|id| id.unit().key == key)
    }

    /// The first of the unit that is nearest to a review's reason, by its name.
    pub fn for_reason(reason: &str) -> Option<LevelId> {
        LevelId::firsts().find(|id| id.unit().reasons.contains(&reason))
    }

    pub fn parse(text: &str) -> Option<LevelId> {
        let (key, number) = text.rsplit_once('-')?;
        let first = LevelId::first_of(key)?;
        if number == "test" {
            return first.test();
        }
        first.siblings().nth(number.parse::<usize>().ok()?.checked_sub(1)?).filter(|id| !id.is_test())
    }

    /// Whoever has come this far knows how a game is won.
    pub fn is_after_mate(self) -> bool {
        course()[..self.unit].iter().any(|unit| unit.key == "mate")
    }

    /// It is the last before a first full game.
    pub fn ends_mate(self) -> bool {
        !self.is_after_mate() && self.next().is_some_and(LevelId::is_after_mate)
    }

    /// It opens with its solution on show: the first of its unit, the first with its goal, and one that is marked so.
    pub fn is_shown(self) -> bool {
        let has_goal = |id: &LevelId, goal| matches!(id.lesson(), Lesson::Rule(level) if level.goal == goal);
        match self.lesson() {
            Lesson::Rule(level) => {
                level.is_new_rule || self.siblings().find(|id| has_goal(id, level.goal)) == Some(self)
            }
            Lesson::Problem(problem) => problem.is_shown,
            Lesson::Endgame(endgame) => endgame.is_shown,
            _ => self.place == 0,
        }
    }

    pub fn is_test(self) -> bool {
        matches!(self.lesson(), Lesson::Test)
    }

    pub fn unit(self) -> &'static Unit {
        &course()[self.unit]
    }

    pub fn lesson(self) -> &'static Lesson {
        &self.unit().lessons[self.place]
    }

    /// The levels of its unit.
    pub fn siblings(self) -> impl Iterator<Item = LevelId> {
        (0..self.unit().lessons.len()).map(move |place| LevelId { place, ..self })
    }

    pub fn first(self) -> LevelId {
        LevelId { place: 0, ..self }
    }

    /// That of its unit.
    pub fn test(self) -> Option<LevelId> {
        self.siblings().find(|id| id.is_test())
    }

    pub fn next(self) -> Option<LevelId> {
        LevelId::all().find(|&other| other > self)
    }
}

impl fmt::Display for LevelId {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let key = self.unit().key;
        if self.is_test() { write!(f, "{key}-test") } else { write!(f, "{key}-{}", self.place + 1) }
    }
}
