//! The moves between a pair of parentheses.

use shakmaty::{Chess, Move};

use super::{
    Cause, Fault, MoveError, glyph,
    moves::{Style, only},
    tokens::{Token, Tokens},
};
use crate::chess::{MoveNumber, tree::after};

#[derive(Default)]
pub(super) struct Variation<'a> {
    /// The comments before its first move.
    pub introduction: Vec<&'a str>,
    pub steps: Vec<VariationMove<'a>>,
}

pub(super) struct VariationMove<'a> {
    /// The position that the move is played in.
    pub position: Chess,
    /// `None` for a null move, by which a variation shows a threat.
    pub played: Option<Move>,
    pub nags: Vec<u8>,
    pub remarks: Vec<Remark<'a, Variation<'a>>>,
}

/// What follows a move and its glyphs.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Remark<'a, V = &'a str> {
    Comment(&'a str),
    /// An alternative to the move. Unread, it is the text between its parentheses.
    Variation(V),
}

impl<'a> Variation<'a> {
    /// Reads `text`, which starts in `start`. From a word that cannot be played, the rest of that line becomes a
    /// comment. Also gives the first such word that is a move.
    pub fn read(start: &Chess, text: &'a str, style: Style) -> (Variation<'a>, Option<Fault>) {
        let mut fault = None;
        (Variation::read_line(start, &mut Tokens::new(text), style, &mut fault), fault)
    }

    /// The reader has bounded how deep this goes.
    fn read_line(start: &Chess, tokens: &mut Tokens<'a>, style: Style, fault: &mut Option<Fault>) -> Variation<'a> {
        let (mut line, mut position, mut early_nags) = (Variation::default(), start.clone(), Vec::new());
        loop {
            let before = *tokens;
            let (word, played) = match tokens.next() {
                None | Some(Token::Close) => return line,
                Some(Token::Move(word, written)) => {
                    let chosen = written.readings(&position, style).and_then(|readings| only(&readings));
                    if matches!(chosen, Err(MoveError::Illegal | MoveError::Ambiguous)) && !written.is_short() {
                        let at = Some(MoveNumber::of(&position));
                        fault.get_or_insert(Fault { at, written: word.to_owned(), cause: Cause::InVariation });
                    }
                    (word, chosen.ok().map(Some))
                }
                Some(Token::NullMove(word)) => (word, Some(None)),
                Some(Token::Unknown(word)) => (word, None),
                Some(Token::Open) => {
                    if let Some(step) = line.steps.last_mut() {
                        step.remarks.push(Remark::Variation(Variation::read_line(
                            &step.position,
                            tokens,
                            style,
                            fault,
                        )));
                    } else {
                        skip_line(tokens);
                        tokens.next();
                        line.comment(tokens.since(before));
                    }
                    continue;
                }
                Some(token) => {
                    let nags = line.steps.last_mut().map_or(&mut early_nags, |step| &mut step.nags);
                    match token {
                        Token::Nag(nag) => nags.push(nag),
                        Token::Decoration(word) => nags.extend(glyph::nags(word)),
                        Token::Comment(comment) => line.comment(comment),
                        _ => {}
                    }
                    continue;
                }
            };
            match played.and_then(|played| Some((played, after(&position, played)?))) {
                Some((played, next)) => {
                    let nags = [std::mem::take(&mut early_nags), glyph::nags(word)].concat();
                    line.steps.push(VariationMove { position, played, nags, remarks: Vec::new() });
                    position = next;
                }
                None => {
                    skip_line(tokens);
                    line.comment(tokens.since(before));
                }
            }
        }
    }

    fn comment(&mut self, comment: &'a str) {
        match self.steps.last_mut() {
            Some(step) => step.remarks.push(Remark::Comment(comment)),
            None => self.introduction.push(comment),
        }
    }
}

/// Stops before the parenthesis that closes the present line.
fn skip_line(tokens: &mut Tokens) {
    let (mut ahead, mut depth) = (*tokens, 0_usize);
    while let Some(token) = ahead.next() {
        match token {
            Token::Close if depth == 0 => return,
            Token::Close => depth -= 1,
            Token::Open => depth += 1,
            _ => {}
        }
        *tokens = ahead;
    }
}
