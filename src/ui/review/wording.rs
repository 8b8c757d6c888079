//! Scores, marks and praise in words.

use shakmaty::{Chess, Color};

use crate::{
    chess::{MoveNumber, Score},
    review::{Mark, Praise, win_chance},
    ui::widgets::Tone,
};

pub fn mark_name(mark: Mark) -> String {
    t!("review-mark", mark = mark.name())
}

/// It stands beside the name, for one who has not met the word.
pub fn mark_meaning(mark: Mark) -> String {
    t!("review-mark-meaning", mark = mark.name())
}

pub const fn mark_tone(mark: Mark) -> Tone {
    match mark {
        Mark::Inaccuracy => Tone::Doubt,
        Mark::Mistake => Tone::Warn,
        Mark::Blunder => Tone::Bad,
    }
}

/// `side`'s win chance in whole per cent.
pub fn chance_for(side: Color, score: Score) -> u32 {
    win_chance(score.seen_by(side)).round() as u32
}

/// As «Trekk 14», which does not tell what was played.
pub fn move_label(position: &Chess) -> String {
    t!("review-move-number", number = MoveNumber::of(position).number)
}

/// Its name, and what it means.
pub fn praise_words(praise: Praise) -> [String; 2] {
    let ids = match praise {
        Praise::Sacrifice => ["praise-sacrifice", "praise-sacrifice-why"],
        Praise::Punished => ["praise-punished", "praise-punished-why"],
        Praise::OnlyMove => ["praise-only-move", "praise-only-move-why"],
        Praise::Mate => ["praise-mate", "praise-mate-why"],
        Praise::WonQueen => ["praise-won-queen", "praise-won-queen-why"],
    };
    ids.map(|id| t!(id))
}
