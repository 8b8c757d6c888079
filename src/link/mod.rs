//! The addresses inside the app. A link that has been released keeps working.

mod board;
mod method;
mod new_game;
mod openings;
mod query;

use std::fmt;

use shakmaty::Color;

pub use board::{BoardLink, BoardLinkError, Subject, Tags};
pub use method::MethodPart;
pub use new_game::{LinkError, NewGame, SideChoice};
pub use openings::OpeningsLink;

use crate::{
    chess::{MAX_PLIES, Speed},
    fetch::Site,
    game_id::GameId,
    learn::LevelId,
    progress::{Selection, Weakness},
    puzzles::Theme,
    room::RoomCode,
};

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Route {
    Home,
    Play,
    Ole,
    TwoPlayers,
    /// The query as written; [`NewGame::parse`] checks it.
    New(String),
    Game(GameId),
    Review(GameId),
    /// A review at one move, counted from 0. The address counts from 1, as `data-ply` does.
    ReviewAt(GameId, usize),
    Retry(GameId),
    /// The query as written; [`BoardLink::parse`] checks it.
    Board(String),
    /// The position editor, with a FEN to begin from, or empty.
    Setup(String),
    /// A level, or the path.
    Learn(Option<LevelId>),
    Practice,
    /// A round on one weakness.
    Weakness(Weakness),
    Daily,
    Puzzles(Option<Theme>),
    Progress,
    Effort,
    /// The moments behind a finding.
    Moments(Weakness, Selection),
    /// The query as written; [`OpeningsLink::parse`] checks it.
    Openings(String),
    /// The drill of one colour's, or an overview of both.
    Repertoire(Option<Color>),
    /// One study, or all.
    Studies(Option<GameId>),
    /// Import of another player's games.
    Prepare,
    Games,
    Import,
    /// Import, with a user name filled in.
    Fetch(Site, String),
    Enter,
    Correct(GameId),
    Data,
    Trash,
    Device,
    Room(RoomCode),
    People,
    Settings,
    Help,
    Method(Option<MethodPart>),
    Caveats,
    Credits,
    /// What should be a game's id is none.
    UnknownGame,
    /// What should be a room's code is none.
    UnknownRoom,
    Unknown,
}

impl Route {
    /// Reads the part of the address from `#` on.
    pub fn parse(hash: &str) -> Route {
        let address = hash.trim_start_matches('#');
        let (path, query) = address.split_once('?').unwrap_or((address, ""));
        let path = path.trim_matches('/');
        let (screen, rest) = path.split_once('/').unwrap_or((path, ""));
        let rest = query::decode(rest);
        let of_game = |route: fn(GameId) -> Route| rest.parse().map_or(Route::UnknownGame, route);
        match screen {
            "game" => of_game(Route::Game),
            "review" => match (of_game(Route::Review), query::value(query, "ply").and_then(|ply| ply.parse().ok())) {
                (Route::Review(id), Some(ply @ 1..=MAX_PLIES)) => Route::ReviewAt(id, ply - 1),
                (route, _) => route,
            },
            "retry" => of_game(Route::Retry),
            "correct" => of_game(Route::Correct),
            "room" => RoomCode::parse(&rest).map_or(Route::UnknownRoom, Route::Room),
            // A level or a part that is gone opens the whole.
            "learn" => Route::Learn(LevelId::parse(&rest)),
            "method" => Route::Method(MethodPart::named(&rest)),
            "puzzles" if rest.is_empty() || Theme::named(&rest).is_some() => Route::Puzzles(Theme::named(&rest)),
            "practice" if !rest.is_empty() => Weakness::named(&rest).map_or(Route::Practice, Route::Weakness),
            "progress" if !rest.is_empty() => {
                let speed = query::value(query, "speed").and_then(|name| Speed::named(&name));
                let limit = query::value(query, "games").map_or(Selection::USUAL.limit, |limit| limit.parse().ok());
                Weakness::named(&rest).map_or(Route::Progress, |it| Route::Moments(it, Selection { speed, limit }))
            }
            "repertoire" => Route::Repertoire(rest.parse().ok()),
            "studies" => Route::Studies(rest.parse().ok()),
            _ if !rest.is_empty() => Route::Unknown,
            "" => Route::Home,
            "play" => Route::Play,
            "ole" => Route::Ole,
            "two" => Route::TwoPlayers,
            "new" => Route::New(query.to_owned()),
            "board" => Route::Board(query.to_owned()),
            "setup" => Route::Setup(query::value(query, "fen").unwrap_or_default()),
            "practice" => Route::Practice,
            "daily" => Route::Daily,
            "progress" => Route::Progress,
            "effort" => Route::Effort,
            "openings" => Route::Openings(query.to_owned()),
            "prepare" => Route::Prepare,
            "games" => Route::Games,
            "import" => {
                let fetch = |site: Site| Some(Route::Fetch(site, query::value(query, site.key())?));
                Site::ALL.into_iter().find_map(fetch).unwrap_or(Route::Import)
            }
            "enter" => Route::Enter,
            "data" => Route::Data,
            "deleted" => Route::Trash,
            "device" => Route::Device,
            "people" => Route::People,
            "settings" => Route::Settings,
            "help" => Route::Help,
            "caveats" => Route::Caveats,
            "credits" => Route::Credits,
            _ => Route::Unknown,
        }
    }

    pub fn href(&self) -> String {
        self.to_string()
    }
}

impl fmt::Display for Route {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let screen = match self {
            Route::New(query) => return write!(f, "#/new?{query}"),
            Route::Fetch(site, name) => return write!(f, "#/import?{}={}", site.key(), query::encode(name)),
            Route::Board(query) if !query.is_empty() => return write!(f, "#/board?{query}"),
            Route::Setup(fen) if !fen.is_empty() => return write!(f, "#/setup?fen={}", query::encode(fen)),
            Route::Openings(query) if !query.is_empty() => return write!(f, "#/openings?{query}"),
            Route::Repertoire(Some(side)) => return write!(f, "#/repertoire/{side}"),
            Route::Studies(Some(id)) => return write!(f, "#/studies/{id}"),
            Route::Game(id) => return write!(f, "#/game/{id}"),
            Route::Review(id) => return write!(f, "#/review/{id}"),
            Route::ReviewAt(id, ply) => return write!(f, "#/review/{id}?ply={}", ply + 1),
            Route::Retry(id) => return write!(f, "#/retry/{id}"),
            Route::Correct(id) => return write!(f, "#/correct/{id}"),
            Route::Room(code) => return write!(f, "#/room/{code}"),
            Route::Learn(Some(level)) => return write!(f, "#/learn/{level}"),
            Route::Weakness(weakness) => return write!(f, "#/practice/{weakness}"),
            Route::Moments(weakness, Selection::USUAL) => return write!(f, "#/progress/{weakness}"),
            Route::Moments(weakness, Selection { speed, limit }) => {
                let limit = limit.map_or("all".to_owned(), |limit| limit.to_string());
                let speed = speed.map(|speed| format!("&speed={}", speed.name())).unwrap_or_default();
                return write!(f, "#/progress/{weakness}?games={limit}{speed}");
            }
            Route::Puzzles(Some(theme)) => return write!(f, "#/puzzles/{}", theme.name()),
            Route::Method(Some(part)) => return write!(f, "#/method/{}", part.name()),
            Route::Home | Route::UnknownGame | Route::UnknownRoom | Route::Unknown => "",
            Route::Board(_) => "board",
            Route::Setup(_) => "setup",
            Route::Learn(None) => "learn",
            Route::Puzzles(None) => "puzzles",
            Route::Method(None) => "method",
            Route::Play => "play",
            Route::Ole => "ole",
            Route::TwoPlayers => "two",
            Route::Practice => "practice",
            Route::Daily => "daily",
            Route::Progress => "progress",
            Route::Effort => "effort",
            Route::Openings(_) => "openings",
            Route::Repertoire(None) => "repertoire",
            Route::Studies(None) => "studies",
            Route::Prepare => "prepare",
            Route::Games => "games",
            Route::Import => "import",
            Route::Enter => "enter",
            Route::Data => "data",
            Route::Trash => "deleted",
            Route::Device => "device",
            Route::People => "people",
            Route::Settings => "settings",
            Route::Help => "help",
            Route::Caveats => "caveats",
            Route::Credits => "credits",
        };
        write!(f, "#/{screen}")
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;
    use crate::{motif::MotifKind, review::why::ReasonKind, testing::seeded};

    #[test]
    fn released_addresses_keep_their_meaning() {
        let (id, room) = ("a1".parse().unwrap(), Route::Room(RoomCode::parse("A2B3C4").unwrap()));
        for (hash, route) in [
            ("#/", Route::Home),
            ("#/play", Route::Play),
            ("#/effort", Route::Effort),
            ("#/ole", Route::Ole),
            ("#/two", Route::TwoPlayers),
            ("#/new?ole=3", Route::New("ole=3".into())),
            ("#/game/00000000000000a1", Route::Game(id)),
            ("#/review/00000000000000a1", Route::Review(id)),
            ("#/review/00000000000000a1?ply=1", Route::ReviewAt(id, 0)),
            ("#/retry/00000000000000a1", Route::Retry(id)),
            ("#/board", Route::Board(String::new())),
            ("#/board?moves=e2e4", Route::Board("moves=e2e4".into())),
            ("#/setup", Route::Setup(String::new())),
            ("#/setup?fen=8%2F8%20w", Route::Setup("8/8 w".into())),
            ("#/learn", Route::Learn(None)),
            ("#/learn/rook-1", Route::Learn(LevelId::all().next())),
            ("#/practice", Route::Practice),
            ("#/practice/fork", Route::Weakness(Weakness::Allowed(ReasonKind::Motif(MotifKind::Fork)))),
            ("#/progress/let_go", Route::Moments(Weakness::LET_GO, Selection::USUAL)),
            (
                "#/progress/haste?games=all&speed=blitz",
                Route::Moments(Weakness::Haste, Selection { speed: Some(Speed::Blitz), limit: None }),
            ),
            ("#/daily", Route::Daily),
            ("#/puzzles", Route::Puzzles(None)),
            ("#/puzzles/fork", Route::Puzzles(Some(Theme::Fork))),
            ("#/progress", Route::Progress),
            ("#/openings", Route::Openings(String::new())),
            ("#/openings?moves=e2e4", Route::Openings("moves=e2e4".into())),
            ("#/repertoire", Route::Repertoire(None)),
            ("#/repertoire/black", Route::Repertoire(Some(Color::Black))),
            ("#/studies", Route::Studies(None)),
            ("#/studies/00000000000000a1", Route::Studies(Some(id))),
            ("#/prepare", Route::Prepare),
            ("#/games", Route::Games),
            ("#/import", Route::Import),
            ("#/import?lichess=Kari", Route::Fetch(Site::Lichess, "Kari".into())),
            ("#/import?chesscom=Kari", Route::Fetch(Site::ChessCom, "Kari".into())),
            ("#/enter", Route::Enter),
            ("#/correct/00000000000000a1", Route::Correct(id)),
            ("#/data", Route::Data),
            ("#/room/A2B3C4", room.clone()),
            ("#/deleted", Route::Trash),
            ("#/device", Route::Device),
            ("#/people", Route::People),
            ("#/settings", Route::Settings),
            ("#/help", Route::Help),
            ("#/method", Route::Method(None)),
            ("#/method/guard", Route::Method(Some(MethodPart::Guard))),
            ("#/caveats", Route::Caveats),
            ("#/credits", Route::Credits),
        ] {
            assert_eq!(Route::parse(hash), route);
            assert_eq!(route.href(), hash);
        }
        assert_eq!(Route::parse(""), Route::Home);
        assert_eq!(Route::parse("#/review/a1?ply=0"), Route::Review(id));
        assert_eq!(Route::parse("#/room/a2b3c4/?from=chat"), room);
        assert_eq!(["#/game/x", "#/room/A2"].map(Route::parse), [Route::UnknownGame, Route::UnknownRoom]);
        assert_eq!(["#/learn/x", "#/method/x"].map(Route::parse), [Route::Learn(None), Route::Method(None)]);
        assert_eq!(Route::parse("#/practice/castling_lost"), Route::Practice, "a reason that is told no more");
        assert!(["#/help/me", "#/puzzles/x"].iter().all(|hash| Route::parse(hash) == Route::Unknown));
    }

    proptest! {
        #![proptest_config(seeded(256))]

        #[test]
        fn any_id_survives_a_link(text in ".*") {
            let route = Route::Game(GameId::stable(&text));
            prop_assert_eq!(Route::parse(&route.href()), route);
        }
    }
}
