//! PGN's export format.

use shakmaty::{Chess, Move};

use super::{
    ReadGame,
    variation::{self, Item},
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
    /// Whether each variation has had its parenthesis. That waits for a move: without one it is not PGN.
    opened: Vec<bool>,
}

impl Writer {
    /// Whatever `value` holds, it stays one value on one line.
    pub fn tag(&mut self, name: &str, value: &str) {
        let value = value.replace(char::is_control, " ").replace('\\', "\\\\").replace('"', "\\\"");
        self.text += &format!("[{} \"{value}\"]\n", name.replace('-', "_"));
    }

    pub fn play(&mut self, position: &Chess, played: Move) {
        let MoveNumber { number, side } = MoveNumber::of(position);
        let is_first = self.opened.last_mut().is_some_and(|opened| !std::mem::replace(opened, true));
        let open = if is_first { "(" } else { "" };
        let san = to_san(position, played, PieceLetters::ENGLISH);
        if side.is_white() || !self.after_move {
            self.word(&format!("{open}{number}{} {san}", side.fold_wb(".", "...")));
        } else {
            self.word(&san);
        }
        self.after_move = true;
    }

    pub fn nag(&mut self, nag: u8) {
        if self.after_move {
            self.word(&format!("${nag}"));
        }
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

    /// Begins an alternative to the last move.
    pub fn open(&mut self) {
        self.opened.push(false);
        self.after_move = false;
    }

    pub fn close(&mut self) {
        if self.opened.pop() == Some(true) {
            self.text.push(')');
            self.column = self.column.map(|column| column + 1);
        }
        self.after_move = false;
    }

    /// The variations that `read` gives for its move number `ply` (from 0), in standard notation.
    pub fn variations_from(&mut self, read: &ReadGame, ply: usize) {
        for text in read.notes.get(ply).into_iter().flat_map(|note| &note.variations) {
            self.open();
            variation::walk(read.game.position_at(ply), text, read.style, &mut |item| match item {
                Item::Move(position, played) => self.play(position, played),
                Item::Nag(nag) => self.nag(nag),
                Item::Comment(comment) => self.comment(comment),
                Item::Open => self.open(),
                Item::Close => self.close(),
            });
            self.close();
        }
    }

    pub fn finish(mut self, result: &str) -> String {
        self.word(result);
        self.text + "\n\n"
    }

    fn word(&mut self, word: &str) {
        let column = self.column.filter(|column| column + 1 + word.len() <= LINE_BYTES || word.starts_with(['[', '%']));
        self.text.push(if column.is_some() { ' ' } else { '\n' });
        self.text += word;
        self.column = Some(column.map_or(0, |column| column + 1) + word.len());
    }
}
