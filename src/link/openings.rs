//! `#/openings?…`: a position in «Åpninger», and whose games are counted there.

use shakmaty::{Chess, Color};

use super::{BoardLink, BoardLinkError, Route, board::ucis, query};
use crate::{chess::Game, openings::Whose};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct OpeningsLink {
    pub line: Game,
    /// The colour that the player had.
    pub side: Color,
    /// `None` leaves it to whether the player has an own name.
    pub whose: Option<Whose>,
}

impl OpeningsLink {
    pub const fn own(line: Game, side: Color) -> OpeningsLink {
        OpeningsLink { line, side, whose: Some(Whose::Own) }
    }

    pub fn parse(text: &str) -> Result<OpeningsLink, BoardLinkError> {
        let value = |name| query::value(text, name);
        let moves = value("moves").unwrap_or_default();
        let games = match value("games").as_deref() {
            Some("own") => Some(Whose::Own),
            Some("all") => Some(Whose::All),
            _ => None,
        };
        Ok(OpeningsLink {
            line: BoardLink::line(Chess::new(), moves.split([',', ' ']).filter(|uci| !uci.is_empty()))?,
            side: value("side").and_then(|side| side.parse().ok()).unwrap_or(Color::White),
            whose: value("player").map(Whose::Named).or(games),
        })
    }

    pub fn route(&self) -> Route {
        let whose = self.whose.as_ref().map(|whose| match whose {
            Whose::Own => "games=own".to_owned(),
            Whose::All => "games=all".to_owned(),
            Whose::Named(name) => format!("player={}", query::encode(name)),
        });
        let moves = (self.line.plies() > 0).then(|| format!("moves={}", ucis(&self.line).join(",")));
        let side = self.side.is_black().then(|| "side=black".to_owned());
        Route::Openings(Vec::from_iter([whose, side, moves].into_iter().flatten()).join("&"))
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::testing::game;

    #[test]
    fn a_link_gives_what_it_was_made_of_or_names_its_fault() {
        for whose in [None, Some(Whose::Own), Some(Whose::All), Some(Whose::Named("Ås & Co=1, Per".to_owned()))] {
            let link = OpeningsLink { line: game("", "e4 c5"), side: Color::Black, whose };
            let Route::Openings(text) = Route::parse(&link.route().href()) else { panic!("another route") };
            assert_eq!(OpeningsLink::parse(&text), Ok(link));
        }
        let illegal = BoardLinkError::Illegal { ply: 2, written: "e2e4".to_owned() };
        assert_eq!(OpeningsLink::parse("moves=e2e4,e2e4"), Err(illegal));
    }
}
