//! The stages and their levels, as `levels.txt` has them.

use std::{fmt, sync::LazyLock};

use shakmaty::{Bitboard, Board, Piece, Square};

use super::{Goal, Level, Scene, Step};

pub(super) const TEXT: &str = include_str!("levels.txt");

#[derive(Debug)]
pub struct CourseStage {
    /// In links and in storage.
    pub key: &'static str,
    /// Its picture, for someone who cannot read its name.
    pub emblem: Vec<Piece>,
    pub levels: Vec<Level>,
}

/// In the order that they are meant to be played.
pub fn course() -> &'static [CourseStage] {
    static COURSE: LazyLock<Vec<CourseStage>> = LazyLock::new(|| TEXT.split("\n\n").filter_map(stage).collect());
    &COURSE
}

fn stage(text: &'static str) -> Option<CourseStage> {
    let mut lines = text.lines();
    let (key, emblem) = lines.next()?.strip_prefix("== ")?.split_once(' ')?;
    Some(CourseStage {
        key,
        emblem: emblem.chars().filter_map(Piece::from_char).collect(),
        levels: lines.filter_map(level).collect(),
    })
}

fn level(line: &str) -> Option<Level> {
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

/// A level of the course. It is written `rook-1`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct LevelId {
    stage: usize,
    /// From 0.
    pub place: usize,
}

impl LevelId {
    pub fn all() -> impl Iterator<Item = LevelId> {
        let of_stage =
            |(stage, own): (usize, &CourseStage)| (0..own.levels.len()).map(move |place| LevelId { stage, place });
        course().iter().enumerate().flat_map(of_stage)
    }

    /// Whoever has come this far knows how a game is won.
    pub fn is_after_mate(self) -> bool {
        course()[..self.stage].iter().any(|stage| stage.key == "mate")
    }

    pub fn parse(text: &str) -> Option<LevelId> {
        let (key, number) = text.rsplit_once('-')?;
        let place = number.parse::<usize>().ok()?.checked_sub(1)?;
        LevelId::all().find(|id| id.stage().key == key && id.place == place)
    }

    /// The first level of its stage with that goal, or one that needs a move which no earlier level has shown.
    pub fn brings_something_new(self) -> bool {
        self.level().is_new_rule || self.siblings().find(|other| other.level().goal == self.level().goal) == Some(self)
    }

    pub fn stage(self) -> &'static CourseStage {
        &course()[self.stage]
    }

    pub fn level(self) -> &'static Level {
        &self.stage().levels[self.place]
    }

    /// The levels of its stage.
    pub fn siblings(self) -> impl Iterator<Item = LevelId> {
        LevelId::all().filter(move |other| other.stage == self.stage)
    }

    pub fn next(self) -> Option<LevelId> {
        LevelId::all().find(|&other| other > self)
    }
}

impl fmt::Display for LevelId {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}-{}", self.stage().key, self.place + 1)
    }
}
