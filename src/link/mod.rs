//! The addresses inside the app. A link that has been released keeps working.

mod board;
mod new_game;
mod query;

use std::fmt;

pub use board::{BoardLink, BoardLinkError, Subject, Tags};
pub use new_game::{LinkError, NewGame, SideChoice};

use crate::fetch::Site;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Route {
    Home,
    Ole,
    TwoPlayers,
    /// The query as written; [`NewGame::parse`] checks it.
    New(String),
    Game(String),
    Review(String),
    Retry(String),
    /// The query as written; [`BoardLink::parse`] checks it.
    Board(String),
    /// The position editor, with a FEN to begin from, or empty.
    Setup(String),
    /// With a level, or empty for the path.
    Learn(String),
    Practice,
    /// A round on the reason of that name.
    Weakness(String),
    Daily,
    /// With a theme, or empty for all.
    Puzzles(String),
    Progress,
    Games,
    Import,
    /// Import, with a user name filled in.
    Fetch(Site, String),
    Enter,
    Correct(String),
    Data,
    Trash,
    Device,
    Room(String),
    Settings,
    Help,
    /// With the id of a section to open at, or empty.
    Method(String),
    Caveats,
    Credits,
    Unknown,
}

impl Route {
    /// Reads the part of the address from `#` on.
    pub fn parse(hash: &str) -> Route {
        let address = hash.trim_start_matches('#');
        let (path, query) = address.split_once('?').unwrap_or((address, ""));
        let path = path.trim_matches('/');
        let (screen, rest) = path.split_once('/').unwrap_or((path, ""));
        match (screen, query::decode(rest)) {
            ("game", id) => Route::Game(id),
            ("review", id) => Route::Review(id),
            ("retry", id) => Route::Retry(id),
            ("correct", id) => Route::Correct(id),
            ("learn", level) => Route::Learn(level),
            ("puzzles", theme) => Route::Puzzles(theme),
            ("practice", reason) if !reason.is_empty() => Route::Weakness(reason),
            ("room", code) => Route::Room(code),
            ("method", section) => Route::Method(section),
            _ if !rest.is_empty() => Route::Unknown,
            ("", _) => Route::Home,
            ("ole", _) => Route::Ole,
            ("two", _) => Route::TwoPlayers,
            ("new", _) => Route::New(query.to_owned()),
            ("board", _) => Route::Board(query.to_owned()),
            ("setup", _) => Route::Setup(query::value(query, "fen").unwrap_or_default()),
            ("practice", _) => Route::Practice,
            ("daily", _) => Route::Daily,
            ("progress", _) => Route::Progress,
            ("games", _) => Route::Games,
            ("import", _) => {
                let fetch = |site: Site| Some(Route::Fetch(site, query::value(query, site.key())?));
                Site::ALL.into_iter().find_map(fetch).unwrap_or(Route::Import)
            }
            ("enter", _) => Route::Enter,
            ("data", _) => Route::Data,
            ("deleted", _) => Route::Trash,
            ("device", _) => Route::Device,
            ("settings", _) => Route::Settings,
            ("help", _) => Route::Help,
            ("caveats", _) => Route::Caveats,
            ("credits", _) => Route::Credits,
            _ => Route::Unknown,
        }
    }

    pub fn href(&self) -> String {
        self.to_string()
    }
}

impl fmt::Display for Route {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (screen, rest) = match self {
            Route::New(query) => return write!(f, "#/new?{query}"),
            Route::Fetch(site, name) => return write!(f, "#/import?{}={}", site.key(), query::encode(name)),
            Route::Board(query) if !query.is_empty() => return write!(f, "#/board?{query}"),
            Route::Setup(fen) if !fen.is_empty() => return write!(f, "#/setup?fen={}", query::encode(fen)),
            Route::Board(_) => ("board", ""),
            Route::Setup(_) => ("setup", ""),
            Route::Learn(level) => ("learn", level.as_str()),
            Route::Correct(id) => ("correct", id.as_str()),
            Route::Game(id) => ("game", id.as_str()),
            Route::Review(id) => ("review", id.as_str()),
            Route::Retry(id) => ("retry", id.as_str()),
            Route::Room(code) => ("room", code.as_str()),
            Route::Method(section) => ("method", section.as_str()),
            Route::Home | Route::Unknown => ("", ""),
            Route::Ole => ("ole", ""),
            Route::TwoPlayers => ("two", ""),
            Route::Practice => ("practice", ""),
            Route::Weakness(reason) => ("practice", reason.as_str()),
            Route::Daily => ("daily", ""),
            Route::Puzzles(theme) => ("puzzles", theme.as_str()),
            Route::Progress => ("progress", ""),
            Route::Games => ("games", ""),
            Route::Import => ("import", ""),
            Route::Enter => ("enter", ""),
            Route::Data => ("data", ""),
            Route::Trash => ("deleted", ""),
            Route::Device => ("device", ""),
            Route::Settings => ("settings", ""),
            Route::Help => ("help", ""),
            Route::Caveats => ("caveats", ""),
            Route::Credits => ("credits", ""),
        };
        write!(f, "#/{screen}{}{}", if rest.is_empty() { "" } else { "/" }, query::encode(rest))
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;
    use crate::testing::seeded;

    #[test]
    fn released_addresses_keep_their_meaning() {
        for (hash, route) in [
            ("#/", Route::Home),
            ("#/ole", Route::Ole),
            ("#/two", Route::TwoPlayers),
            ("#/new?ole=3", Route::New("ole=3".into())),
            ("#/game/a1", Route::Game("a1".into())),
            ("#/review/a1", Route::Review("a1".into())),
            ("#/retry/a1", Route::Retry("a1".into())),
            ("#/board", Route::Board(String::new())),
            ("#/board?moves=e2e4", Route::Board("moves=e2e4".into())),
            ("#/setup", Route::Setup(String::new())),
            ("#/setup?fen=8%2F8%20w", Route::Setup("8/8 w".into())),
            ("#/learn", Route::Learn(String::new())),
            ("#/learn/rook-1", Route::Learn("rook-1".into())),
            ("#/practice", Route::Practice),
            ("#/practice/fork", Route::Weakness("fork".into())),
            ("#/daily", Route::Daily),
            ("#/puzzles", Route::Puzzles(String::new())),
            ("#/puzzles/fork", Route::Puzzles("fork".into())),
            ("#/progress", Route::Progress),
            ("#/games", Route::Games),
            ("#/import", Route::Import),
            ("#/import?lichess=Kari", Route::Fetch(Site::Lichess, "Kari".into())),
            ("#/import?chesscom=Kari", Route::Fetch(Site::ChessCom, "Kari".into())),
            ("#/enter", Route::Enter),
            ("#/correct/a1", Route::Correct("a1".into())),
            ("#/data", Route::Data),
            ("#/room/A2B3", Route::Room("A2B3".into())),
            ("#/deleted", Route::Trash),
            ("#/device", Route::Device),
            ("#/settings", Route::Settings),
            ("#/help", Route::Help),
            ("#/method", Route::Method(String::new())),
            ("#/method/guard", Route::Method("guard".into())),
            ("#/caveats", Route::Caveats),
            ("#/credits", Route::Credits),
        ] {
            assert_eq!(Route::parse(hash), route);
            assert_eq!(route.href(), hash);
        }
        assert_eq!(Route::parse(""), Route::Home);
        assert_eq!(Route::parse("#/room/A2B3/?from=chat"), Route::Room("A2B3".into()));
        assert_eq!(Route::parse("#/help/me"), Route::Unknown);
    }

    proptest! {
        #![proptest_config(seeded(256))]

        #[test]
        fn any_id_survives_a_link(id in ".*") {
            prop_assert_eq!(Route::parse(&Route::Game(id.clone()).href()), Route::Game(id));
        }
    }
}
