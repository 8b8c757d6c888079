//! PGN's text, cut into tags, comments, numbers and words.

use shakmaty::{Color, KnownOutcome};

use super::{
    moves::{Written, is_letter},
    tag::Tag,
};

#[derive(Clone, Copy)]
pub(super) enum Token<'a> {
    Tag(Tag<'a>),
    Comment(&'a str),
    UnclosedComment,
    Open,
    Close,
    Number {
        first_move: bool,
    },
    Nag(u8),
    Move(&'a str, Written),
    NullMove(&'a str),
    /// `None` for `*`.
    Result(Option<KnownOutcome>),
    /// A glyph, a separator or a remark such as "e.p.".
    Decoration(&'a str),
    Unknown(&'a str),
}

#[derive(Clone, Copy)]
pub(super) struct Tokens<'a> {
    pub rest: &'a str,
    /// How many line ends stood before the last token.
    pub line_ends: usize,
}

const DASHES: [char; 7] = ['-', '‐', '‑', '–', '—', '−', ':'];
const REMARKS: [&str; 14] =
    ["e.p", "ep", "N", "TN", "RR", "D", "ch", "check", "mate", "checkmate", "sjakk", "matt", "sjakkmatt", "remis"];

impl<'a> Tokens<'a> {
    pub fn new(text: &'a str) -> Tokens<'a> {
        Tokens { rest: text, line_ends: 0 }
    }

    pub fn skip_space(&mut self) -> usize {
        let (space, rest) = self.rest.split_at(self.rest.len() - self.rest.trim_start().len());
        self.rest = rest;
        space.bytes().filter(|&byte| byte == b'\n').count()
    }

    /// Takes what is left of the line, but not its end.
    pub fn take_line(&mut self) -> &'a str {
        self.take(self.rest.find('\n').unwrap_or(self.rest.len()))
    }

    fn take(&mut self, bytes: usize) -> &'a str {
        let (taken, rest) = self.rest.split_at(bytes);
        self.rest = rest;
        taken
    }

    fn take_while(&mut self, wanted: fn(char) -> bool) -> &'a str {
        self.take(self.rest.find(|ch| !wanted(ch)).unwrap_or(self.rest.len()))
    }

    /// Braces do not nest by the standard, but people nest them. And they forget to close them, which
    /// must not swallow moves, or the games that follow.
    fn comment(&mut self) -> Token<'a> {
        let text = self.rest;
        let next_brace = |from: usize| text[from..].find(['{', '}']).map_or(text.len(), |at| from + at);
        let closes = |at: usize| text[at..].starts_with('}');
        let (mut from, mut depth) = (1, 1);
        loop {
            let brace = next_brace(from);
            if !closes(brace) {
                if let Some(next_game) =
                    tag_line(&text[from..brace]).map(|at| from + at).or((brace == text.len()).then_some(brace))
                {
                    self.take(next_game);
                    return Token::UnclosedComment;
                }
                depth += 1;
            } else if depth > 1 && closes(next_brace(brace + 1)) {
                depth -= 1;
            } else {
                let comment = &self.take(brace + 1)[1..brace];
                let swallowed = depth > 1 && comment.split('{').next().is_some_and(holds_numbered_move);
                return if swallowed { Token::UnclosedComment } else { Token::Comment(comment.trim()) };
            }
            from = brace + 1;
        }
    }

    fn word(&mut self) -> Token<'a> {
        let text = self.rest;
        let first = text.chars().next().map_or(0, char::len_utf8);
        self.take(first);
        self.take_while(|ch| !ch.is_whitespace() && !"{}()[;$,*".contains(ch));
        if let [b'(', letter, b')', ..] = self.rest.as_bytes()
            && letter.is_ascii_uppercase()
        {
            self.take(3);
        }
        let word = &text[..text.len() - self.rest.len()];
        let bare = word.trim_end_matches(['.', '!', '?', '+', '#']);
        if ["--", "Z0", "0000", "@@@@"].contains(&bare) {
            Token::NullMove(word)
        } else if let Some(written) = Written::parse(word) {
            Token::Move(word, written)
        } else if REMARKS.iter().any(|remark| remark.eq_ignore_ascii_case(bare))
            || !word.contains(|ch: char| ch.is_ascii_digit() || is_letter(ch) || ch == '}')
        {
            Token::Decoration(word)
        } else {
            Token::Unknown(word)
        }
    }
}

impl<'a> Iterator for Tokens<'a> {
    type Item = Token<'a>;

    fn next(&mut self) -> Option<Token<'a>> {
        self.line_ends = self.skip_space();
        let first = self.rest.chars().next()?;
        if let Some((outcome, rest)) = result(self.rest) {
            self.rest = rest;
            return Some(Token::Result(outcome));
        }
        if let Some((tag, rest)) = Tag::parse(self.rest) {
            self.rest = rest;
            return Some(Token::Tag(tag));
        }
        Some(match first {
            '{' => self.comment(),
            ';' => Token::Comment(self.take_line()[1..].trim()),
            '%' if self.line_ends > 0 => Token::Decoration(self.take_line()),
            '(' | ')' => {
                self.take(1);
                if first == '(' { Token::Open } else { Token::Close }
            }
            '$' => {
                self.take(1);
                self.take_while(|ch| ch.is_ascii_digit()).parse().map_or(Token::Decoration(""), Token::Nag)
            }
            // A command that has strayed outside its comment.
            '[' if self.rest.starts_with("[%") => Token::Decoration(self.take_while(|ch| !"]\n".contains(ch))),
            '.' | '…' | ',' | '*' => Token::Decoration(self.take_while(|ch| ".…,*".contains(ch))),
            '1'..='9' => self.number(),
            '0' if self.rest[1..].starts_with(|ch| matches!(ch, '.' | '1'..='9')) => self.number(),
            _ => self.word(),
        })
    }
}

impl<'a> Tokens<'a> {
    fn number(&mut self) -> Token<'a> {
        let digits = self.take_while(|ch| ch.is_ascii_digit());
        let dots = self.take_while(|ch| ".…:".contains(ch));
        Token::Number {
            first_move: digits == "1"
                && dots.len() <= 1
                && !self.rest.starts_with(" ..")
                && !self.rest.starts_with(" …"),
        }
    }
}

/// The result that `text` starts with, and what follows it.
pub(super) fn result(text: &str) -> Option<(Option<KnownOutcome>, &str)> {
    /// In half points.
    fn score(text: &str) -> Option<(u8, &str)> {
        let scores = [("1/2", 1), ("½", 1), ("0.5", 1), ("0,5", 1), ("1", 2), ("0", 0)];
        scores.into_iter().find_map(|(written, halves)| Some((halves, text.strip_prefix(written)?)))
    }
    // Two stars are emphasis.
    if let Some(rest) = text.strip_prefix('*').filter(|rest| !rest.starts_with('*')) {
        return Some((None, rest));
    }
    let (white, rest) = score(text)?;
    let black = rest.trim_start_matches(' ').strip_prefix(DASHES).and_then(|rest| score(rest.trim_start_matches(' ')));
    let (winner, rest) = match (white, black) {
        (2, Some((0, rest))) => (Some(Color::White), rest),
        (0, Some((2, rest))) => (Some(Color::Black), rest),
        (1, Some((1, rest))) => (None, rest),
        (1, None) => (None, rest),
        _ => return None,
    };
    // `1: 0-0` is a move number and castling.
    (!rest.starts_with("-0")).then_some((Some(KnownOutcome::from_winner(winner)), rest))
}

/// Where the first line that starts with a tag begins.
fn tag_line(text: &str) -> Option<usize> {
    text.match_indices('\n').map(|(at, _)| at).find(|&at| Tag::parse(text[at + 1..].trim_start_matches(' ')).is_some())
}

fn holds_numbered_move(text: &str) -> bool {
    let mut parts = text.split('.');
    let mut before = parts.next().unwrap_or_default();
    parts.any(|after| {
        let numbered = std::mem::replace(&mut before, after).ends_with(|ch: char| ch.is_ascii_digit());
        numbered && after.split_whitespace().next().and_then(Written::parse).is_some()
    })
}

/// The NAG for the glyph that `word` ends in.
pub(super) fn glyph(word: &str) -> Option<u8> {
    const GLYPHS: [(&str, u8); 21] = [
        ("!!", 3),
        ("??", 4),
        ("!?", 5),
        ("?!", 6),
        ("!", 1),
        ("?", 2),
        ("□", 7),
        ("+=", 14),
        ("+/=", 14),
        ("⩲", 14),
        ("=+", 15),
        ("=/+", 15),
        ("⩱", 15),
        ("±", 16),
        ("+/-", 16),
        ("∓", 17),
        ("-/+", 17),
        ("+-", 18),
        ("-+", 19),
        ("∞", 13),
        ("=", 10),
    ];
    GLYPHS.into_iter().find_map(|(glyph, nag)| word.ends_with(glyph).then_some(nag))
}
