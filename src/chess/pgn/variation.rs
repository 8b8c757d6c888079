//! The moves between a pair of parentheses.

use shakmaty::{Chess, Move, Position};

use super::{
    Cause, Fault, MoveError,
    moves::{Style, only},
    tokens::{Token, Tokens, glyph},
};
use crate::chess::MoveNumber;

/// One piece of movetext.
pub(super) enum Item<'a> {
    /// With the position that it is played in.
    Move(&'a Chess, Move),
    Nag(u8),
    Comment(&'a str),
    Open,
    Close,
}

/// Hands over the variation `text`, which starts in `start`, item by item. From a word that cannot be
/// played, the rest of that line is handed over as a comment. Gives the first such word that is a move.
pub(super) fn walk(start: &Chess, text: &str, style: Style, view: &mut dyn FnMut(Item)) -> Option<Fault> {
    let mut fault = None;
    // For each open line, the positions before and after its last move.
    let mut lines = vec![(start.clone(), start.clone())];
    let mut tokens = Tokens::new(text);
    loop {
        let before = tokens;
        let (Some(token), Some((previous, position))) = (tokens.next(), lines.last_mut()) else { return fault };
        let played = match token {
            Token::Move(word, written) => {
                match written.readings(position, style).and_then(|readings| only(&readings)) {
                    Ok(chosen) => Some((word, chosen)),
                    Err(error) => {
                        if matches!(error, MoveError::Illegal | MoveError::Ambiguous) {
                            let at = Some(MoveNumber::of(position));
                            fault.get_or_insert(Fault { at, written: word.to_owned(), cause: Cause::InVariation });
                        }
                        None
                    }
                }
            }
            Token::NullMove(_) | Token::Unknown(_) => None,
            Token::Open => {
                let start = (previous.clone(), previous.clone());
                lines.push(start);
                view(Item::Open);
                continue;
            }
            Token::Close => {
                lines.pop();
                view(Item::Close);
                continue;
            }
            _ => {
                annotation(token).into_iter().for_each(&mut *view);
                continue;
            }
        };
        if let Some((word, chosen)) = played {
            view(Item::Move(position, chosen));
            glyph(word).into_iter().for_each(|nag| view(Item::Nag(nag)));
            previous.clone_from(position);
            position.play_unchecked(chosen);
        } else {
            skip_line(&mut tokens);
            view(Item::Comment(before.rest[..before.rest.len() - tokens.rest.len()].trim()));
        }
    }
}

fn annotation(token: Token<'_>) -> Option<Item<'_>> {
    match token {
        Token::Comment(comment) => Some(Item::Comment(comment)),
        Token::Nag(nag) => Some(Item::Nag(nag)),
        Token::Decoration(word) => glyph(word).map(Item::Nag),
        _ => None,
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
