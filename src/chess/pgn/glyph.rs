//! The signs that judge a move or a position.

/// A longer one stands before any that it ends in.
const GLYPHS: [(&str, u8); 36] = [
    ("!!", 3),
    ("??", 4),
    ("!?", 5),
    ("?!", 6),
    ("‼", 3),
    ("⁇", 4),
    ("⁉", 5),
    ("⁈", 6),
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
    ("+−", 18),
    ("+–", 18),
    ("-+", 19),
    ("−+", 19),
    ("–+", 19),
    ("⨀", 22),
    ("⟳", 32),
    ("↑", 36),
    ("→", 40),
    ("=/∞", 44),
    ("⇆", 132),
    ("⌓", 142),
    ("∞", 13),
    ("=", 10),
];
const NOVELTY: u8 = 146;

/// How a NAG is printed, if it has a sign.
pub fn sign(nag: u8) -> Option<&'static str> {
    GLYPHS.into_iter().chain([("N", NOVELTY)]).find_map(|(sign, own)| (own == nag).then_some(sign))
}

/// The NAGs for the glyphs that `word` ends in, as in `Nf3!?+=`.
pub(super) fn nags(mut word: &str) -> Vec<u8> {
    if matches!(word, "N" | "TN") {
        return vec![NOVELTY];
    }
    let mut nags = Vec::new();
    while !word.is_empty() && !word.ends_with(|ch: char| ch.is_ascii_alphanumeric()) {
        match GLYPHS.into_iter().find_map(|(glyph, nag)| Some((word.strip_suffix(glyph)?, nag))) {
            Some((rest, nag)) => {
                nags.push(nag);
                word = rest;
            }
            None => word = word.strip_suffix(['+', '#', '†']).unwrap_or_default(),
        }
    }
    nags.reverse();
    nags
}
