//! A game's result, as players and arbiters write it.

use shakmaty::{Color, KnownOutcome};

const DASHES: [char; 7] = ['-', '‐', '‑', '–', '—', '−', ':'];

/// `None` where nobody scored: the game is unfinished, or both players forfeited.
pub(super) type Stated = Option<KnownOutcome>;

/// From each side's half points.
fn of_scores(white: u8, black: u8) -> Option<Stated> {
    match (white, black) {
        (2, 0) => Some(Some(KnownOutcome::Decisive { winner: Color::White })),
        (0, 2) => Some(Some(KnownOutcome::Decisive { winner: Color::Black })),
        (1, 1) => Some(Some(KnownOutcome::Draw)),
        (0, 0) => Some(None),
        _ => None,
    }
}

/// The result that movetext starts with, and what follows it. `0-0` is castling here, and `+-` a glyph.
pub(super) fn leading(text: &str) -> Option<(Stated, &str)> {
    fn score(text: &str) -> Option<(u8, &str)> {
        let scores = [("1/2", 1), ("½", 1), ("0.5", 1), ("0,5", 1), ("1", 2), ("0", 0)];
        scores.into_iter().find_map(|(written, halves)| Some((halves, text.strip_prefix(written)?)))
    }
    // Two stars are emphasis.
    if let Some(rest) = text.strip_prefix('*').filter(|rest| !rest.starts_with('*')) {
        return Some((None, rest));
    }
    if let Some(forfeit @ ("+:-" | "-:+" | "-:-" | "0:0")) = text.get(..3) {
        return Some((by_arbiter(forfeit)?, &text[3..]));
    }
    let (white, rest) = score(text)?;
    let black = rest.trim_start_matches(' ').strip_prefix(DASHES).and_then(|rest| score(rest.trim_start_matches(' ')));
    let (black, rest) = black.or((white == 1).then_some((1, rest)))?;
    // `1: 0-0` is a move number and castling.
    Some((Some(of_scores(white, black)??), rest)).filter(|_| !rest.starts_with("-0"))
}

/// What follows it, if `text` starts with what a program writes for a result that it lacks.
pub(super) fn after_placeholder(text: &str) -> Option<&str> {
    ["(null)", "<null>", "null", "nil", "none", "undefined", "unknown"].into_iter().find_map(|placeholder| {
        text.split_at_checked(placeholder.len())
            .filter(|(start, _)| start.eq_ignore_ascii_case(placeholder))
            .map(|it| it.1)
    })
}

/// The value of a `Result` tag.
pub(super) fn of_tag(value: &str) -> Option<Stated> {
    leading(value).map(|(stated, _)| stated).or_else(|| by_arbiter(value))
}

/// `+/-`, `- +`, `1F-0F`, `0-0 w.o.`, `=-=` and the like.
fn by_arbiter(text: &str) -> Option<Stated> {
    if ["remis", "draw", "="].iter().any(|word| word.eq_ignore_ascii_case(text)) {
        return Some(Some(KnownOutcome::Draw));
    }
    let halves = |ch: char| match ch {
        '+' | '1' => Some(2),
        '=' => Some(1),
        _ => (ch == '0' || DASHES.contains(&ch)).then_some(0),
    };
    let signs: Vec<_> = text.chars().filter(|ch| !ch.is_ascii_alphabetic() && !" ./()".contains(*ch)).collect();
    match signs[..] {
        [white, black] => of_scores(halves(white)?, halves(black)?),
        [white, dash, black] if DASHES.contains(&dash) => of_scores(halves(white)?, halves(black)?),
        _ => None,
    }
}
