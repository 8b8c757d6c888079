//! A file's games, one at a time.

mod game;
mod movetext;

use shakmaty::{Move, Square};

pub use self::game::ReadGame;
use self::movetext::{Movetext, Opening};
use super::{
    Header, position,
    tag::{Tag, tag_line},
    tokens::{Token, Tokens},
};
use crate::chess::Game;

/// What one game's text says before any move is tried on a board, which takes far longer.
#[derive(Default)]
pub struct Outline<'a> {
    pub header: Header<'a>,
    /// The square that each move of the main line goes to, where it names one. It goes on past a fault.
    pub targets: Vec<Option<Square>>,
    /// Something that is no move stands among the moves.
    is_broken: bool,
}

impl<'a> Outline<'a> {
    pub fn of(text: &'a str) -> Outline<'a> {
        let (header, movetext) = Reader::new(text).read_text();
        Outline { header, targets: movetext.targets, is_broken: movetext.fault.is_some() }
    }

    /// Whether a fault has kept some of the text out of a game of so many `plies`.
    pub fn goes_beyond(&self, plies: usize) -> bool {
        self.is_broken || self.targets.len() > plies
    }
}

impl<'a> ReadGame<'a> {
    /// For a text that has been read before, and gave `game`. Where its moves go to the same squares they are
    /// not tried on a board again, and no fault is looked for.
    pub fn again(text: &'a str, game: &Game) -> ReadGame<'a> {
        let (header, movetext) = Reader::new(text).read_text();
        let fits = |(target, played): (&Option<Square>, &Move)| target.is_none_or(|target| target == played.to());
        if movetext.moves.len() != game.plies() || !movetext.targets.iter().zip(game.moves()).all(fits) {
            return ReadGame::new(text, header, movetext);
        }
        let (style, Movetext { introduction, notes, .. }) = (movetext.style(), movetext);
        ReadGame { text, header, game: game.clone(), introduction, notes, style, ..ReadGame::default() }
    }
}

impl<'a> Header<'a> {
    /// Of the game that `text` starts with.
    pub fn of(text: &'a str) -> Header<'a> {
        position::in_line(text).map_or_else(|| Reader::new(text).read_tags().0, |(fen, _)| Header(vec![("FEN", fen)]))
    }
}

/// One game's `text` with `tags` after its own, which they outrank. A bare position can have none.
pub fn with_tags(text: &str, tags: &[(&str, String)]) -> String {
    if tags.is_empty() || position::in_line(text).is_some() {
        return text.to_owned();
    }
    let mut reader = Reader::new(text);
    reader.read_tags();
    let (own, rest) = text.split_at(text.len() - reader.bytes_left());
    let added: String = tags.iter().map(|(name, value)| tag_line(name, value)).collect();
    format!("{own}\n{added}\n{}", rest.trim_start()).trim_start().to_owned()
}

/// The games in decoded text. What stands between them, such as a title, is passed over.
pub struct Reader<'a> {
    tokens: Tokens<'a>,
}

impl<'a> Reader<'a> {
    pub fn new(text: &'a str) -> Reader<'a> {
        Reader { tokens: Tokens::new(text) }
    }

    pub fn bytes_left(&self) -> usize {
        self.tokens.rest.len()
    }

    /// Goes on to where a game may begin, and tells whether that is in the middle of a line of prose.
    fn seek_game(&mut self) -> Option<bool> {
        let (mut in_prose, mut opening) = (false, None);
        loop {
            if self.tokens.skip_space() > 0 {
                in_prose = false;
            }
            let here = self.tokens;
            if self.tokens.rest.starts_with('%') && !in_prose {
                self.tokens.take_line();
                continue;
            }
            if !in_prose && position::in_line(here.rest).is_some() {
                return Some(false);
            }
            let begins = match self.tokens.next()? {
                Token::Tag(_) => {
                    opening = None;
                    true
                }
                Token::Move(_, written) => !in_prose && !written.is_short(),
                Token::Number { first_move } => {
                    let mut ahead =
                        self.tokens.take(4).skip_while(|token| matches!(token, Token::Decoration(_) | Token::Close));
                    (first_move || !in_prose)
                        && matches!(ahead.next(), Some(Token::Move(_, written)) if !written.is_short())
                }
                Token::Comment(_) if !in_prose => {
                    opening.get_or_insert(here);
                    continue;
                }
                Token::Decoration(_) | Token::Result(_) => continue,
                _ => false,
            };
            if begins {
                self.tokens = opening.unwrap_or(here);
                return Some(in_prose);
            }
            (in_prose, opening) = (true, None);
        }
    }

    fn read_text(&mut self) -> (Header<'a>, Movetext<'a>) {
        if let Some((fen, rest)) = position::in_line(self.tokens.rest) {
            self.tokens.rest = rest;
            return (Header(vec![("FEN", fen)]), Movetext::read(&mut self.tokens, Opening::Position));
        }
        let (header, comments) = self.read_tags();
        // A lone `Variant` says nothing of which game this is, or where it ends.
        let is_tagged = header.0.iter().any(|(name, _)| !name.eq_ignore_ascii_case("Variant"));
        let opening = if is_tagged { Opening::Tags { result: header.written("Result") } } else { Opening::Moves };
        let mut movetext = Movetext::read(&mut self.tokens, opening);
        movetext.introduction.splice(..0, comments);
        (header, movetext)
    }

    /// Also gives the comments that stand between the tags.
    fn read_tags(&mut self) -> (Header<'a>, Vec<&'a str>) {
        const MAX_TAGS: usize = 200;
        let mut tags: Vec<(&str, String)> = Vec::new();
        let (mut comments, mut among_tags) = (Vec::new(), 0);
        let mut ahead = self.tokens;
        while let Some(token) = ahead.next() {
            match token {
                // A tag that comes again after a blank line belongs to the next game.
                Token::Tag(tag) if ahead.line_ends > 1 && tags.iter().any(|(name, _)| *name == tag.name) => break,
                Token::Tag(tag) if tags.len() < MAX_TAGS => tags.push((tag.name, tag.value())),
                Token::Tag(_) => {}
                Token::Unknown(word) if word.starts_with('[') && ahead.line_ends == 1 && !tags.is_empty() => {
                    // A broken tag is passed over, unless the moves cannot be read without it.
                    let line = ahead.take_line();
                    if let Some(name) = ["FEN", "Variant"].into_iter().find(|name| word[1..].eq_ignore_ascii_case(name))
                    {
                        tags.push((name, line.trim_matches([' ', '"', ']']).to_owned()));
                    }
                }
                Token::Comment(comment) if !tags.is_empty() => {
                    comments.push(comment);
                    continue;
                }
                Token::Decoration(_) if !tags.is_empty() => continue,
                _ => break,
            }
            (self.tokens, among_tags) = (ahead, comments.len());
        }
        comments.truncate(among_tags);
        (Header(tags), comments)
    }
}

/// A title above a game may name a move: "My games with 1. e4", "e4 for beginners".
fn is_title(read: &ReadGame, after_prose: bool, follows: &str) -> bool {
    let moves = || Tokens::new(read.text).filter(|token| matches!(token, Token::Move(..))).count();
    let is_aside = || after_prose && !read.text.contains('\n') && Tag::parse(follows).is_some();
    read.header.0.is_empty() && !follows.is_empty() && (is_aside() || (read.fault.is_some() && moves() < 2))
}

impl<'a> Iterator for Reader<'a> {
    type Item = ReadGame<'a>;

    fn next(&mut self) -> Option<ReadGame<'a>> {
        loop {
            let after_prose = self.seek_game()?;
            let start = self.tokens;
            let (header, movetext) = self.read_text();
            let closed = movetext.closed;
            let read = ReadGame::new(self.tokens.since(start), header, movetext);
            if closed || !is_title(&read, after_prose, self.tokens.rest.trim_start()) {
                return Some(read);
            }
        }
    }
}
