//! Men, sides and openings in words.

use shakmaty::{Color, Role, Square};

use super::{Args, Catalog};
use crate::chess::opening;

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

    /// In one language: a variation that has no name of its own there goes by its family.
    pub fn opening(&self, name: &str) -> String {
        let translated = |english: &str| {
            let args: &Args = &[("key", &opening::key(english)), ("english", &english)];
            Some(self.format("opening-name", args)).filter(|it| it != english)
        };
        translated(name).or_else(|| translated(opening::parts(name).family)).unwrap_or_else(|| name.to_owned())
    }
}

#[cfg(test)]
mod tests {
    use shakmaty::Position;

    use super::*;
    use crate::{chess::Game, testing::game, text::Language};

    #[test]
    fn nynorsk_gives_each_man_its_gender() {
        let catalog = Catalog::new(Language::Nynorsk);
        let men = [Role::Queen, Role::Rook, Role::Knight, Role::Pawn, Role::Pawn];
        assert_eq!(catalog.men(&men), "ei dronning, eit tårn, ein springar og to bønder");
        let it = |role| catalog.format("why-it", &[("role", &role_key(role))]);
        assert_eq!([Role::Queen, Role::Rook, Role::Knight].map(it), ["henne", "det", "han"]);
    }

    #[test]
    fn an_opening_is_named_in_one_language() {
        let name = "Four Knights Game: Gunsberg Variation";
        assert_eq!(Catalog::new(Language::Bokmal).opening(name), "Firespringerspill");
        assert_eq!(Catalog::new(Language::English).opening(name), name);
    }

    #[test]
    fn gambits_traps_and_well_known_variations_have_their_norwegian_names() {
        for (moves, expected) in [
            ("f3 e5 g4 Qh4#", "Narrematt"),
            ("f3", "Barnes’ åpning"),
            ("d4 e5", "Englundgambit"),
            ("d4 e5 d5", "Englundgambit"),
            ("e4 e5 Nf3 Nc6 Bc4 Bc5 b4", "Italiensk: Evansgambit"),
            ("e4 c5 Nf3 d6 d4 cxd4 Nxd4 Nf6 Nc3 a6", "Siciliansk: Najdorf-varianten"),
            ("e4 e6 d4 d5 e5", "Fransk: framstøtsvarianten"),
            ("d4 d5 Bf4", "London-systemet"),
        ] {
            assert_eq!(Catalog::new(Language::Bokmal).opening(opening::name(&game("", moves)).unwrap()), expected);
        }
    }

    #[test]
    fn whatever_the_first_three_plies_are_the_opening_is_named_in_norwegian() {
        let next = |game: Game| game.position().legal_moves().into_iter().map(move |it| game.after(&[it]).unwrap());
        let games = next(Game::default()).flat_map(next).flat_map(next);
        let names: std::collections::BTreeSet<_> = games.filter_map(|game| opening::name(&game)).collect();
        for catalog in [Language::Bokmal, Language::Nynorsk].map(Catalog::new) {
            let english: Vec<_> = names.iter().filter(|&&name| catalog.opening(name) == name).collect();
            assert!(names.len() > 100 && english.is_empty(), "{english:?}");
        }
    }
}
