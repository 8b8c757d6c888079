//! A move's glyphs, comments and variations.

use super::Remark;
use crate::chess::Score;

/// What stands after a move.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Note<'a> {
    /// Glyphs too: `?` is 2, `??` is 4 and `?!` is 6.
    pub nags: Vec<u8>,
    pub remarks: Vec<Remark<'a>>,
}

impl<'a> Note<'a> {
    pub fn comments(&self) -> impl Iterator<Item = &'a str> {
        self.remarks.iter().filter_map(|remark| if let Remark::Comment(text) = *remark { Some(text) } else { None })
    }

    pub fn variations(&self) -> impl Iterator<Item = &'a str> {
        self.remarks.iter().filter_map(|remark| if let Remark::Variation(text) = *remark { Some(text) } else { None })
    }

    /// The whole seconds in a `[%clk 0:02:58.4]` command.
    pub fn clock_seconds(&self) -> Option<u32> {
        self.seconds("[%clk")
    }

    /// Likewise for the time that the move took.
    pub fn spent_seconds(&self) -> Option<u32> {
        self.seconds("[%emt")
    }

    fn seconds(&self, name: &str) -> Option<u32> {
        let command = self.comments().find_map(|comment| comment.split_once(name))?.1;
        let mut parts = command.split([']', '.']).next()?.trim().split(':');
        parts.try_fold(0_u32, |sum, part| sum.checked_mul(60)?.checked_add(part.parse().ok()?))
    }

    /// The score in an `[%eval …]` command.
    pub fn eval(&self) -> Option<Score> {
        let command = self.comments().find_map(|comment| comment.split_once("[%eval"))?.1;
        let score = command.split([']', ',']).next()?.trim();
        if let Some(moves) = score.strip_prefix('#') {
            return moves.parse().ok().filter(|&moves| moves != 0).map(Score::Mate);
        }
        let (pawns, fraction) = score.split_once('.').unwrap_or((score, ""));
        format!("{pawns}{fraction:0<2.2}").parse().ok().map(Score::Cp)
    }
}
