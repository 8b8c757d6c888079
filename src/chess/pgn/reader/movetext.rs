//! A game's moves and notes as written, before any of them is tried on a board.

use shakmaty::{KnownOutcome, Square};

use crate::chess::{
    MAX_PLIES,
    pgn::{
        Cause, MoveError, Note, Remark, glyph,
        moves::{MoveWord, Style},
        outcome, position,
        tokens::{Token, Tokens},
    },
    tree::MAX_VARIATION_DEPTH,
};

/// What a game begins with.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Opening<'a> {
    Tags { result: Option<&'a str> },
    Position,
    Moves,
}

#[derive(Default)]
pub(super) struct Movetext<'a> {
    pub moves: Vec<(&'a str, MoveWord)>,
    /// Of every move, also after a fault.
    pub targets: Vec<Option<Square>>,
    /// Each lone dash, after how many moves. It is a separator, or else a null move.
    pub dashes: Vec<(usize, &'a str)>,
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
    /// Glyphs that stand before the first move.
    early_nags: Vec<u8>,
}

impl<'a> Movetext<'a> {
    /// Reads to the end of the game, also past a fault.
    pub fn read(tokens: &mut Tokens<'a>, opening: Opening) -> Movetext<'a> {
        let mut movetext = Movetext::default();
        let (mut after_number, is_tagged) = (false, matches!(opening, Opening::Tags { .. }));
        loop {
            let before = *tokens;
            let Some(mut token) = tokens.next() else { break };
            let may_be_position = !is_tagged && (tokens.line_ends > 0 || movetext.moves.is_empty());
            if matches!(token, Token::Tag(_))
                || (!is_tagged && movetext.starts_again(token, tokens.line_ends))
                || (may_be_position && position::in_line(before.rest.trim_start()).is_some())
            {
                *tokens = before;
                break;
            }
            if let Opening::Tags { result: Some(result) } = opening
                && !after_number
                && let Some(rest) = before.rest.trim_start().strip_prefix(result).filter(|rest| is_last(rest))
            {
                (token, tokens.rest) = (Token::Result(outcome::of_tag(result).flatten()), rest);
            }
            if matches!(token, Token::Unknown(_) | Token::NullMove(_))
                && !after_number
                && let Some(rest) = outcome::after_placeholder(before.rest.trim_start()).filter(|rest| is_last(rest))
            {
                (token, tokens.rest) = (Token::Result(None), rest);
            }
            if matches!(token, Token::Decoration(word) if word.to_ascii_lowercase().starts_with("remis"))
                && is_last(tokens.rest)
            {
                token = Token::Result(Some(KnownOutcome::Draw));
            }
            let starts_line = tokens.line_ends > usize::from(!movetext.moves.is_empty());
            match token {
                Token::Result(outcome) => {
                    (movetext.outcome, movetext.closed) = (outcome, true);
                    movetext.read_afterword(tokens);
                    break;
                }
                Token::Open => movetext.read_variation(tokens),
                Token::Close if after_number => {}
                Token::Unknown(word) | Token::Move(word, MoveWord::Short { .. })
                    if starts_line && is_prose(before.rest.trim_start()) =>
                {
                    tokens.take_line();
                    movetext.prose.get_or_insert(word);
                }
                _ => movetext.take(token),
            }
            after_number = matches!(token, Token::Number { .. });
        }
        // In a list of positions, prose is the next one's title.
        if movetext.moves.is_empty() && opening != Opening::Position {
            movetext.fail_on_prose();
        }
        movetext
    }

    pub fn style(&self) -> Style {
        let mut style = Style::default();
        self.moves.iter().for_each(|(_, written)| style.observe(written));
        style
    }

    /// Takes the comments after the result, unless they lead in to the next game.
    fn read_afterword(&mut self, tokens: &mut Tokens<'a>) {
        let mut ahead = *tokens;
        let follows = { ahead }.find(|token| !matches!(token, Token::Comment(_)));
        while let Some(Token::Comment(comment)) = ahead.next() {
            match (ahead.line_ends, follows) {
                (0 | 1, Some(Token::Tag(_))) | (0, _) | (_, None) => self.take(Token::Comment(comment)),
                _ => return,
            }
            *tokens = ahead;
        }
    }

    /// Whether a line starts again from move 1.
    fn starts_again(&self, token: Token, line_ends: usize) -> bool {
        match token {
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
                self.targets.push(written.target());
                if self.moves.len() == MAX_PLIES {
                    self.fail(word, Cause::TooLong);
                } else if self.fault.is_none() {
                    self.moves.push((word, written));
                    let nags = [std::mem::take(&mut self.early_nags), glyph::nags(word)].concat();
                    self.notes.push(Note { nags, remarks: Vec::new() });
                }
            }
            Token::Comment(comment) if self.moves.is_empty() => self.introduction.push(comment),
            Token::Comment(comment) => self.remark(Remark::Comment(comment)),
            Token::Nag(nag) if self.moves.is_empty() => self.early_nags.push(nag),
            Token::Nag(nag) => self.note().into_iter().for_each(|note| note.nags.push(nag)),
            Token::Decoration(dash @ ("-" | "–" | "—" | "−")) => self.dashes.push((self.moves.len(), dash)),
            Token::Decoration(word) => self.note().into_iter().for_each(|note| note.nags.extend(glyph::nags(word))),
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
        if self.moves.is_empty() {
            self.introduction.push(text);
        }
        self.remark(Remark::Variation(text));
    }

    fn remark(&mut self, remark: Remark<'a>) {
        self.note().into_iter().for_each(|note| note.remarks.push(remark));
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

/// Whether no more than comments stand between here and the next game.
fn is_last(rest: &str) -> bool {
    matches!(Tokens::new(rest).find(|token| !matches!(token, Token::Comment(_))), None | Some(Token::Tag(_)))
}

/// Whether the line has a word and no move, and no bracket that reaches into other lines.
fn is_prose(text: &str) -> bool {
    let line = Tokens::new(text).take_line();
    let is_move = |token| matches!(token, Token::Move(_, written) if !written.is_short());
    !line.get(1..).unwrap_or(line).contains(['{', '['])
        && Tokens::new(line).any(|token| matches!(token, Token::Unknown(_)))
        && !Tokens::new(line).any(is_move)
}
