//! A position that stands in a line of text: a FEN alone or in a list, an EPD record, or part of a link.

use super::tokens::{Token, Tokens};

/// How far into a line a position may begin.
const MAX_LEAD: usize = 300;
const SPACES: [&str; 6] = [" ", "_", "%20", "+", ",", "."];

/// The first position in the line that `text` starts in, as a FEN, and what follows it. Only moves or another
/// position count as following it on the same line.
pub(super) fn in_line(text: &str) -> Option<(String, &str)> {
    let (fen, rest) = find(text)?;
    let goes_on = starts_with_move(rest) || find(rest).is_some();
    Some((fen, if goes_on { rest } else { &rest[rest.find('\n').unwrap_or(rest.len())..] }))
}

fn find(text: &str) -> Option<(String, &str)> {
    let lead = text[..text.floor_char_boundary(MAX_LEAD)].split(['\n', '{']).next()?;
    // A tag's position is the tag's business.
    let lead = lead.find('[').filter(|&at| lead[at..].contains(['"', '“'])).map_or(lead, |at| &lead[..at]);
    if !lead.contains(['/', '%']) || lead.to_ascii_lowercase().contains("[fen ") {
        return None;
    }
    let is_start = |&at: &usize| !lead[..at].ends_with(|ch: char| ch.is_ascii_alphanumeric());
    let (mut fen, mut rest) =
        lead.char_indices().map(|(at, _)| at).filter(is_start).find_map(|at| board(&text[at..]))?;
    let fields: [fn(&str) -> bool; 5] = [
        // Any other word is kept too, so that it is named as a fault and the turn is never guessed.
        |_| true,
        |word| word.len() <= 4 && word.starts_with(['K', 'Q', 'k', 'q', '-']),
        |word| matches!(word.as_bytes(), [b'-'] | [b'a'..=b'h', b'1'..=b'8']),
        is_counter,
        is_counter,
    ];
    for fits in fields {
        let mut next = rest;
        while let Some(after) = SPACES.iter().find_map(|space| next.strip_prefix(space)) {
            next = after;
        }
        let (word, after) =
            next.split_at(next.find(|ch: char| !ch.is_alphanumeric() && !"-–—".contains(ch)).unwrap_or(next.len()));
        let word = word.replace(['–', '—'], "-");
        if word.is_empty()
            || !fits(&word)
            || (after.starts_with('.') && starts_with_move(next))
            || board(next).is_some()
        {
            break;
        }
        fen = format!("{fen} {}", if matches!(&*word, "W" | "B") { word.to_lowercase() } else { word });
        rest = after;
    }
    Some((fen, rest))
}

fn is_counter(word: &str) -> bool {
    word.bytes().all(|byte| byte.is_ascii_digit())
}

/// Six ranks are enough, and one may be misspelt, so that a slip is named as a fault and not passed over.
fn board(mut text: &str) -> Option<(String, &str)> {
    let mut ranks = Vec::new();
    while ranks.len() < 12 {
        let (rank, rest) = text.split_at(text.find(|ch: char| !ch.is_ascii_alphanumeric()).unwrap_or(text.len()));
        ranks.extend(Some(rank).filter(|rank| !rank.is_empty()));
        text = rest;
        match ["/", "%2F", "%2f"].iter().find_map(|slash| rest.strip_prefix(slash)) {
            Some(next) if !rank.is_empty() => text = next,
            _ => break,
        }
    }
    let is_rank = |rank: &str| rank.chars().all(|ch| "pnbrqkPNBRQK123456789".contains(ch));
    let is_board = ranks.len() > 5 && is_rank(ranks[0]) && ranks.iter().filter(|rank| !is_rank(rank)).count() <= 1;
    is_board.then(|| (ranks.join("/"), text))
}

fn starts_with_move(text: &str) -> bool {
    let line = text[..text.floor_char_boundary(MAX_LEAD)].split('\n').next().unwrap_or_default();
    let first = Tokens::new(line).find(|token| !matches!(token, Token::Number { .. } | Token::Decoration(_)));
    matches!(first, Some(Token::Move(..)))
}
