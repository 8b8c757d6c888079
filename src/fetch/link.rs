//! A link that someone has pasted or shared in place of a game.

use super::{Site, UserName};

/// lichess' own pages whose names are as long as a game's id.
const PAGES: [&str; 10] = [
    "analysis", "training", "practice", "streamer", "insights", "features", "timeline", "password", "openings",
    "settings",
];

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Link {
    /// With its id.
    LichessGame(String),
    Player(Site, UserName),
    /// Any other page there. chess.com hands out no single game.
    Page(Site),
    Elsewhere,
}

impl Link {
    /// Every link in `text`.
    pub fn all_in(text: &str) -> Vec<Link> {
        let mut links: Vec<_> =
            text.split(|ch: char| ch.is_whitespace() || "<>()[]\"«»,".contains(ch)).filter_map(Link::parse).collect();
        links.dedup();
        links
    }

    fn parse(word: &str) -> Option<Link> {
        let address = word
            .split_once("://")
            .map_or(word, |(_, rest)| rest)
            .split(['?', '#'])
            .next()?
            .trim_end_matches(['.', '!']);
        let mut parts = address.split('/');
        let host = parts.next()?.to_ascii_lowercase();
        let path: Vec<_> = parts.filter(|part| !part.is_empty()).collect();
        let is_on = |site: &str| host == site || host.strip_suffix(site).is_some_and(|start| start.ends_with('.'));
        let player =
            |site, name: &str| name.to_owned().try_into().map_or(Link::Page(site), |name| Link::Player(site, name));
        // A player's own link has four characters more.
        let is_game = |id: &str| {
            matches!(id.len(), 8 | 12) && id.chars().all(|ch| ch.is_ascii_alphanumeric()) && !PAGES.contains(&id)
        };
        Some(match path[..] {
            ["@", name, ..] if is_on("lichess.org") => player(Site::Lichess, name),
            [id] | [id, "white" | "black"] | ["game", "export", id] | ["embed", "game", id] | ["embed", id]
                if is_on("lichess.org") && is_game(id) =>
            {
                Link::LichessGame(id[..8].to_owned())
            }
            _ if is_on("lichess.org") => Link::Page(Site::Lichess),
            ["member", name, ..] | [_, "member", name, ..] if is_on("chess.com") => player(Site::ChessCom, name),
            _ if is_on("chess.com") => Link::Page(Site::ChessCom),
            _ if word.contains("://") || host.starts_with("www.") => Link::Elsewhere,
            _ => return None,
        })
    }
}
