//! PGN's export format.

use shakmaty::{Chess, Move};

use super::{
    ReadGame,
    tag::tag_line,
    variation::{Remark, Variation},
};
use crate::chess::{MoveNumber, PieceLetters, Score, to_san};

const LINE_BYTES: usize = 79;

/// Writes one game: its tags, then its movetext in order, then [`Writer::finish`].
#[derive(Default)]
pub struct Writer {
    text: String,
    /// The length of the movetext's last line. `None` until the movetext begins.
    column: Option<usize>,
    /// Whether the last thing written was a move, so that Black's reply needs no number.
    after_move: bool,
    /// Whether the next word begins a variation.
    opens: bool,
    /// The comments since a variation ended. lichess stops reading at a comment between two variations, so they
    /// wait, and begin the next one if it comes.
    held: Option<Vec<String>>,
}

impl Writer {
    pub fn tag(&mut self, name: &str, value: &str) {
        self.text += &tag_line(name, value);
    }

    pub fn play(&mut self, position: &Chess, played: Move) {
        self.play_or_pass(position, Some(played));
    }

    pub(super) fn play_or_pass(&mut self, position: &Chess, played: Option<Move>) {
        self.release();
        let san = &played.map_or("--".to_owned(), |played| to_san(position, played, PieceLetters::ENGLISH));
        let MoveNumber { number, side } = MoveNumber::of(position);
        if side.is_white() || !self.after_move {
            self.word(&format!("{number}{} {san}", side.fold_wb(".", "...")));
        } else {
            self.word(san);
        }
        self.after_move = true;
    }

    /// Straight after a move or another NAG.
    pub fn nag(&mut self, nag: u8) {
        self.word(&format!("${nag}"));
    }

    pub fn eval(&mut self, score: Score) {
        self.comment(&match score {
            Score::Mate(moves) => format!("[%eval #{moves}]"),
            Score::Cp(cp) => {
                let (sign, size) = (if cp < 0 { "-" } else { "" }, cp.unsigned_abs());
                format!("[%eval {sign}{}.{:02}]", size / 100, size % 100)
            }
        });
    }

    /// Braces would end the comment, so they become parentheses.
    pub fn comment(&mut self, comment: &str) {
        if comment.trim().is_empty() {
            return;
        }
        if let Some(held) = &mut self.held {
            return held.push(comment.to_owned());
        }
        // Most are one command, such as a clock's, which stays whole.
        if comment.starts_with("[%")
            && comment.bytes().position(|byte| b"]{}\n".contains(&byte)) == Some(comment.len() - 1)
            && comment.ends_with(']')
        {
            self.after_move = false;
            return self.word(&["{ ", comment, " }"].concat());
        }
        let (mut run, mut in_command) = (String::from("{"), false);
        for word in comment.replace('{', "(").replace('}', ")").split_whitespace() {
            // A command is kept on one line, and no line starts like a tag or an escape.
            if run != "{" && !in_command && !word.starts_with(['[', '%']) {
                self.word(&std::mem::take(&mut run));
            }
            run += if run.is_empty() { "" } else { " " };
            run += word;
            in_command = word.rfind("[%") > word.rfind(']') || (in_command && !word.contains(']'));
        }
        self.word(&(run + " }"));
        self.after_move = false;
    }

    /// Begins an alternative to the last move. It must hold a move, or it is not PGN.
    pub fn open(&mut self) {
        (self.opens, self.after_move) = (true, false);
        self.release();
    }

    fn release(&mut self) {
        self.held.take().into_iter().flatten().for_each(|comment| self.comment(&comment));
    }

    pub fn close(&mut self) {
        self.release();
        self.text.push(')');
        self.column = self.column.map(|column| column + 1);
        (self.after_move, self.held) = (false, Some(Vec::new()));
    }

    /// A variation of `read`'s move number `ply` (from 0), in standard notation.
    pub fn variation_from(&mut self, read: &ReadGame, ply: usize, text: &str) {
        self.variation(&Variation::read(read.game.position_at(ply), text, read.style).0);
    }

    fn variation(&mut self, variation: &Variation) {
        if variation.steps.is_empty() {
            return variation.introduction.iter().for_each(|comment| self.comment(comment));
        }
        self.open();
        variation.introduction.iter().for_each(|comment| self.comment(comment));
        for step in &variation.steps {
            self.play_or_pass(&step.position, step.played);
            step.nags.iter().for_each(|&nag| self.nag(nag));
            for remark in &step.remarks {
                match remark {
                    Remark::Comment(comment) => self.comment(comment),
                    Remark::Variation(inner) => self.variation(inner),
                }
            }
        }
        self.close();
    }

    pub fn finish(mut self, result: &str) -> String {
        self.release();
        self.word(result);
        self.text + "\n\n"
    }

    fn word(&mut self, word: &str) {
        let open = if std::mem::take(&mut self.opens) { "(" } else { "" };
        let length = open.len() + word.len();
        let column = self.column.filter(|column| column + 1 + length <= LINE_BYTES || word.starts_with(['[', '%']));
        self.text.push(if column.is_some() { ' ' } else { '\n' });
        self.text += open;
        self.text += word;
        self.column = Some(column.map_or(0, |column| column + 1) + length);
    }
}
