//! Opening names, by position, from lichess' CC0 list.

use std::{
    collections::{BTreeMap, BTreeSet},
    sync::LazyLock,
};

use shakmaty::{Chess, Position};

use super::{Game, polyglot_key};

/// For each opening: how many moves of the one before to take back, how many to play, and those
/// moves as their places among the legal moves. `build/openings.rs` writes it.
const MOVES: &[u8] = include_bytes!(concat!(env!("OUT_DIR"), "/opening-moves.bin"));
const NAMES: &str = include_str!(concat!(env!("OUT_DIR"), "/opening-names.txt"));

/// No named line is longer, and a few plies are left for slower ways there.
const PLIES_SEARCHED: usize = 40;

/// The low bits of an entry hold the number of its name, and the rest its position's hash.
const NAME_BITS: u64 = 0xffff;

struct Index {
    entries: Vec<u64>,
    names: Vec<&'static str>,
}

/// Hands over each named line, in the order of the names.
fn each_line(mut visit: impl FnMut(&Game)) {
    let (mut line, mut rest) = (Game::default(), MOVES);
    while let [taken_back, played, tail @ ..] = rest {
        let moves;
        (moves, rest) = tail.split_at(usize::from(*played));
        line.truncate(line.plies() - usize::from(*taken_back));
        for &index in moves {
            let _ = line.play(line.position().legal_moves()[usize::from(index)]);
        }
        visit(&line);
    }
}

static INDEX: LazyLock<Index> = LazyLock::new(|| {
    let mut entries = Vec::new();
    each_line(|line| entries.push(hash(line.position()) | entries.len() as u64));
    entries.sort_unstable();
    Index { entries, names: NAMES.lines().collect() }
});

/// The shortest way into a family.
pub fn main_line(family: &str) -> Option<&'static Game> {
    static LINES: LazyLock<BTreeMap<&str, Game>> = LazyLock::new(|| {
        let (mut lines, mut names) = (BTreeMap::<_, Game>::new(), NAMES.lines());
        each_line(|line| {
            let family = parts(names.next().unwrap_or_default()).family;
            if lines.get(family).is_none_or(|shortest| line.plies() < shortest.plies()) {
                lines.insert(family, line.clone());
            }
        });
        lines
    });
    LINES.get(family)
}

fn hash(position: &Chess) -> u64 {
    polyglot_key(position) & !NAME_BITS
}

/// The English name of the last named position that the game passed through, by any order of moves.
pub fn name(game: &Game) -> Option<&'static str> {
    game.positions().iter().take(PLIES_SEARCHED + 1).rev().find_map(|position| {
        let found = INDEX.entries.binary_search_by_key(&hash(position), |entry| entry & !NAME_BITS).ok()?;
        Some(INDEX.names[(INDEX.entries[found] & NAME_BITS) as usize])
    })
}

/// A name taken apart, so that its family can be translated.
#[derive(Debug, PartialEq, Eq)]
pub struct Parts<'a> {
    /// `King's Indian Defense`.
    pub family: &'a str,
    /// The family as a Fluent variant key: `KingsIndianDefense`.
    pub key: String,
}

pub fn parts(name: &str) -> Parts<'_> {
    let family = name.split([':', ',']).next().unwrap_or(name);
    Parts { family, key: key(family) }
}

/// A name or a family as a Fluent variant key.
pub fn key(name: &str) -> String {
    name.chars().filter(char::is_ascii_alphabetic).collect()
}

/// The English names of all the families.
pub fn families() -> &'static BTreeSet<&'static str> {
    static FAMILIES: LazyLock<BTreeSet<&str>> =
        LazyLock::new(|| NAMES.lines().map(|name| parts(name).family).collect());
    &FAMILIES
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::testing::game;

    #[test]
    fn names_the_last_known_position() {
        let najdorf = game("", "e4 c5 Nf3 d6 d4 cxd4 Nxd4 Nf6 Nc3 a6 Be3 Kd7");
        assert_eq!(name(&najdorf), Some("Sicilian Defense: Najdorf Variation"));
        assert_eq!(name(&Game::default()), None);
        assert_eq!(name(&game("4k3/8/8/8/8/8/8/R3K3 w", "Ra2")), None);
    }

    #[test]
    fn a_transposition_has_the_same_name() {
        assert_eq!(name(&game("", "Nf3 Nc6 e4 e5 Bb5")), Some("Ruy Lopez"));
    }

    #[test]
    fn every_name_has_a_position_of_its_own() {
        assert!(INDEX.names.len() > 3_000);
        assert_eq!(INDEX.entries.len(), INDEX.names.len());
        assert!(INDEX.entries.windows(2).all(|pair| pair[0] & !NAME_BITS != pair[1] & !NAME_BITS));
    }

    #[test]
    fn a_family_begins_where_it_is_first_named() {
        assert_eq!(main_line("Ruy Lopez"), Some(&game("", "e4 e5 Nf3 Nc6 Bb5")));
    }

    #[test]
    fn splits_off_the_family() {
        let Parts { family, key } = parts("King's Indian Defense: Normal Variation");
        assert_eq!((family, &*key), ("King's Indian Defense", "KingsIndianDefense"));
    }
}
