//! PGN's text, cut into tags, comments, numbers and words.

use super::{
    moves::{MoveWord, is_letter},
    outcome::{self, Stated},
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
    Move(&'a str, MoveWord),
    NullMove(&'a str),
    /// The end of a forum's wrapper also ends a game, as `*` does.
    Result(Stated),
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

const REMARKS: &str = "e.p ep i.p N TN RR D ch dbl dis dbl.ch dis.ch check mate checkmate sjakk matt sjakkmatt remis";
const NULL_MOVES: [&str; 9] = ["--", "––", "——", "Z0", "0000", "@@@@", "<>", "null", "pass"];
/// BBCode and HTML that stands around a game, and that stands within it.
const WRAPPERS: [&str; 7] = ["pgn", "pgnv", "chess", "game", "code", "pre", "quote"];
const MARKUP: [&str; 9] = ["fen", "b", "i", "u", "p", "br", "div", "span", "strong"];
const DRAW_OFFER: &str = "(=)";

impl<'a> Tokens<'a> {
    pub fn new(text: &'a str) -> Tokens<'a> {
        Tokens { rest: text, line_ends: 0 }
    }

    pub fn skip_space(&mut self) -> usize {
        let (space, rest) = self.rest.split_at(self.rest.len() - self.rest.trim_start().len());
        self.rest = rest;
        space.bytes().filter(|&byte| byte == b'\n').count()
    }

    /// The text that has been read since `before`.
    pub fn since(&self, before: Tokens<'a>) -> &'a str {
        before.rest[..before.rest.len() - self.rest.len()].trim()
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
        let next_brace = |from: usize| {
            text[from..].bytes().position(|byte| matches!(byte, b'{' | b'}')).map_or(text.len(), |at| from + at)
        };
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
        self.take_while(|ch| ch.is_ascii_alphanumeric() || !(ch.is_whitespace() || "{}()[<;$,*".contains(ch)));
        if let [b'(', letter, b')', ..] = self.rest.as_bytes()
            && letter.is_ascii_uppercase()
        {
            self.take(3);
        }
        let mut word = &text[..text.len() - self.rest.len()];
        // One that ends in a rank and is this short holds no result, and is no remark.
        if let Some(written) = Some(word)
            .filter(|word| word.len() <= 4 && word.ends_with(|ch| ('2'..='8').contains(&ch)))
            .and_then(MoveWord::parse)
        {
            return Token::Move(word, written);
        }
        let is_glued = |&at: &usize| outcome::leading(&text[at..]).is_some() && MoveWord::parse(&word[..at]).is_some();
        if let Some(result) = word.match_indices(['0', '1', '½']).map(|(at, _)| at).find(is_glued) {
            (word, self.rest) = text.split_at(result);
        }
        let bare = word.trim_end_matches(['.', '!', '?', '+', '#']);
        if NULL_MOVES.iter().any(|null| null.eq_ignore_ascii_case(bare)) {
            Token::NullMove(word)
        } else if let Some(written) = MoveWord::parse(word) {
            Token::Move(word, written)
        } else if REMARKS.split(' ').any(|remark| remark.eq_ignore_ascii_case(bare))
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
        // Most tokens are moves and comments, which none of the tests below can fit.
        if first.is_ascii_alphabetic() || first == '{' {
            return Some(if first == '{' { self.comment() } else { self.word() });
        }
        if let Some((outcome, rest)) = outcome::leading(self.rest) {
            self.rest = rest;
            return Some(Token::Result(outcome));
        }
        if let Some((token, rest)) = markup(self.rest) {
            self.rest = rest;
            return Some(token);
        }
        if let Some((tag, rest)) = Tag::parse(self.rest) {
            self.rest = rest;
            return Some(Token::Tag(tag));
        }
        Some(match first {
            ';' => Token::Comment(self.take_line()[1..].trim()),
            '%' if self.line_ends > 0 => Token::Decoration(self.take_line()),
            '(' if self.rest.starts_with(DRAW_OFFER) => Token::Comment(self.take(DRAW_OFFER.len())),
            '(' if self.rest.starts_with("(null)") => Token::NullMove(self.take("(null)".len())),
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

/// A forum's `[pgn]`, `[/quote]` or `<br />` that `text` starts with, and what follows it.
fn markup(text: &str) -> Option<(Token<'_>, &str)> {
    let end = if text.starts_with('<') { '>' } else { ']' };
    let inside = text.strip_prefix(['[', '<'])?;
    let (inside, _) = inside[..inside.floor_char_boundary(200)].split_once(end)?;
    let name = inside.trim_start_matches('/').split([' ', '=', '/']).next()?;
    let is_in = |names: &[&str]| names.iter().any(|known| known.eq_ignore_ascii_case(name));
    // `[FEN "…"]` and `[Game "3"]` are tags.
    let is_tag = end == ']' && inside.contains(' ') && (!inside.contains('=') || is_in(&MARKUP));
    let token = if inside.starts_with('/') && is_in(&WRAPPERS) { Token::Result(None) } else { Token::Decoration("") };
    ((is_in(&WRAPPERS) || is_in(&MARKUP)) && !is_tag).then(|| (token, &text[inside.len() + 2..]))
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
        numbered && after.split_whitespace().next().and_then(MoveWord::parse).is_some_and(|it| !it.is_short())
    })
}
