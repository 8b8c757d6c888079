//! A game's moves and notes as written, before any of them is tried on a board.

use shakmaty::KnownOutcome;

use super::{MAX_VARIATION_DEPTH, Note};
use crate::chess::{
    MAX_PLIES,
    pgn::{
        Cause, MoveError,
        moves::Written,
        tokens::{Token, Tokens, glyph},
    },
};

#[derive(Default)]
pub(super) struct Movetext<'a> {
    pub moves: Vec<(&'a str, Written)>,
    pub introduction: Vec<&'a str>,
    pub notes: Vec<Note<'a>>,
    /// What stands after the last of `moves`, if it is not the end of the game.
    pub fault: Option<(&'a str, Cause)>,
    pub outcome: Option<KnownOutcome>,
    /// Whether it ends in a result or `*`.
    pub closed: bool,
    /// The first word of a line of prose. Before the moves it is a heading and after them a footer,
    /// but among them it may be a move that was not understood.
    prose: Option<&'a str>,
    past_first_move: bool,
}

impl<'a> Movetext<'a> {
    /// Reads to the end of the game, also past a fault.
    pub fn read(tokens: &mut Tokens<'a>) -> Movetext<'a> {
        let mut movetext = Movetext::default();
        let mut after_number = false;
        loop {
            let before = *tokens;
            let Some(token) = tokens.next() else { break };
            if movetext.is_ended_by(token, tokens.line_ends) {
                *tokens = before;
                break;
            }
            match token {
                Token::Result(outcome) => {
                    (movetext.outcome, movetext.closed) = (outcome, true);
                    break;
                }
                Token::Open => movetext.read_variation(tokens),
                Token::Close if after_number => {}
                Token::Unknown(word)
                    if tokens.line_ends > usize::from(!movetext.moves.is_empty()) && is_prose(*tokens) =>
                {
                    tokens.take_line();
                    movetext.prose.get_or_insert(word);
                }
                _ => movetext.take(token),
            }
            after_number = matches!(token, Token::Number { .. });
        }
        if movetext.moves.is_empty() {
            movetext.fail_on_prose();
        }
        movetext
    }

    /// Without a result, a game ends where tags begin, or where a line starts again from move 1.
    fn is_ended_by(&self, token: Token, line_ends: usize) -> bool {
        match token {
            Token::Tag(_) => true,
            Token::Number { first_move: true } if self.past_first_move => line_ends > 0,
            Token::Number { first_move: true } => line_ends > 1 && !self.moves.is_empty(),
            _ => false,
        }
    }

    fn take(&mut self, token: Token<'a>) {
        match token {
            Token::Number { first_move } => self.past_first_move |= !first_move && self.moves.len() > 1,
            Token::Move(word, written) => {
                if !self.moves.is_empty() {
                    self.fail_on_prose();
                }
                self.prose = None;
                if self.moves.len() == MAX_PLIES {
                    self.fail(word, Cause::TooLong);
                } else if self.fault.is_none() {
                    self.moves.push((word, written));
                    self.notes.push(Note { nags: glyph(word).into_iter().collect(), ..Note::default() });
                }
            }
            Token::Comment(comment) if self.moves.is_empty() => self.introduction.push(comment),
            Token::Comment(comment) => self.note().into_iter().for_each(|note| note.comments.push(comment)),
            Token::Nag(nag) => self.note().into_iter().for_each(|note| note.nags.push(nag)),
            Token::Decoration(word) => self.note().into_iter().for_each(|note| note.nags.extend(glyph(word))),
            Token::NullMove(word) => self.fail(word, Cause::NullMove),
            Token::UnclosedComment => self.fail("{", Cause::UnclosedComment),
            Token::Close => self.fail(")", Cause::Move(MoveError::Unreadable)),
            Token::Unknown(word) => self.fail(word, Cause::Move(MoveError::Unreadable)),
            Token::Tag(_) | Token::Open | Token::Result(_) => {}
        }
    }

    fn read_variation(&mut self, tokens: &mut Tokens<'a>) {
        let start = tokens.rest;
        let mut depth = 1;
        while depth > 0 {
            let before = *tokens;
            match tokens.next() {
                Some(Token::Open) => depth += 1,
                Some(Token::Close) => depth -= 1,
                Some(Token::UnclosedComment) => self.fail("{", Cause::UnclosedComment),
                Some(Token::Tag(_)) | None => {
                    *tokens = before;
                    return self.fail("(", Cause::UnclosedVariation);
                }
                Some(_) => {}
            }
            if depth > MAX_VARIATION_DEPTH {
                self.fail("(", Cause::TooDeep);
            }
        }
        let text = &start[..start.len() - tokens.rest.len() - 1];
        self.note().into_iter().for_each(|note| note.variations.push(text));
    }

    /// The last move's, as long as the game is being read.
    fn note(&mut self) -> Option<&mut Note<'a>> {
        self.notes.last_mut().filter(|_| self.fault.is_none())
    }

    fn fail(&mut self, word: &'a str, cause: Cause) {
        self.fault.get_or_insert((word, cause));
    }

    fn fail_on_prose(&mut self) {
        if let Some(word) = self.prose {
            self.fail(word, Cause::Move(MoveError::Unreadable));
        }
    }
}

/// Whether the rest of the line is free of moves, and of brackets that reach into other lines.
fn is_prose(mut tokens: Tokens) -> bool {
    let line = tokens.take_line();
    !line.contains(['{', '[']) && !Tokens::new(line).any(|token| matches!(token, Token::Move(..)))
}
