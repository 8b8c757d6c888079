//! Men, sides, openings and endings in words.

use shakmaty::{Color, Role, Square};

use super::Catalog;
use crate::chess::{Ending, Verdict, opening};

/// A piece's kind as a Fluent selector and a CSS class.
pub const fn role_key(role: Role) -> &'static str {
    match role {
        Role::Pawn => "pawn",
        Role::Knight => "knight",
        Role::Bishop => "bishop",
        Role::Rook => "rook",
        Role::Queen => "queen",
        Role::King => "king",
    }
}

pub const fn side_key(side: Color) -> &'static str {
    match side {
        Color::White => "white",
        Color::Black => "black",
    }
}

/// The selector for a message that says «du» to `reader`, and names the other side.
pub fn addressed(side: Color, reader: Option<Color>) -> &'static str {
    if reader == Some(side) { "you" } else { side_key(side) }
}

pub fn capitalised(sentence: &str) -> String {
    let mut letters = sentence.chars();
    letters.next().into_iter().flat_map(char::to_uppercase).chain(letters).collect()
}

impl Catalog {
    /// As «tårnet på a1».
    pub fn man(&self, role: Role, square: Square) -> String {
        self.format("motif-man", &[("role", &role_key(role)), ("square", &square)])
    }

    /// Two or more as «a, b og c».
    pub fn list(&self, mut items: Vec<String>) -> String {
        let last = items.pop().unwrap_or_default();
        if items.is_empty() {
            last
        } else {
            self.format("assist-list", &[("first", &items.join(", ")), ("last", &last)])
        }
    }

    /// As «et tårn og to bønder». Like men must stand together.
    pub fn men(&self, men: &[Role]) -> String {
        let name = |alike: &[Role]| {
            let id = if alike.len() == 1 { "assist-man" } else { "assist-men" };
            self.format(id, &[("role", &role_key(alike[0])), ("count", &alike.len())])
        };
        self.list(men.chunk_by(Role::eq).map(name).collect())
    }

    /// In one language: only families are translated, so a translated name goes without its variation.
    pub fn opening(&self, name: &str) -> String {
        let parts = opening::parts(name);
        let family = self.format("opening-family", &[("key", &parts.key), ("family", &parts.family)]);
        if family == parts.family { name.to_owned() } else { family }
    }

    pub fn ending(&self, verdict: Verdict) -> String {
        let id = match verdict.ending {
            Ending::Checkmate => "ending-checkmate",
            Ending::Stalemate => "ending-stalemate",
            Ending::FiftyMoves => "ending-fifty-moves",
            Ending::Repetition => "ending-repetition",
            Ending::InsufficientMaterial => "ending-insufficient-material",
            Ending::Resignation => "ending-resignation",
            Ending::Timeout if verdict.winner.is_none() => "ending-timeout-draw",
            Ending::Timeout => "ending-timeout",
            Ending::Agreement => "ending-agreement",
            Ending::Unstated => return String::new(),
        };
        let loser = verdict.winner.map(|winner| self.format(winner.fold_wb("side-black", "side-white"), &[]));
        self.format(id, &[("loser", &loser.unwrap_or_default())])
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::text::Language;

    #[test]
    fn an_opening_is_named_in_one_language() {
        let name = "Four Knights Game: Scotch Variation Accepted";
        assert_eq!(Catalog::new(Language::Bokmal).opening(name), "Firespringerspill");
        assert_eq!(Catalog::new(Language::English).opening(name), name);
    }
}
