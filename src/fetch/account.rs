//! A player on a site, and how much of their games this device has had.

use std::fmt;

use serde::{Deserialize, Serialize};
use thiserror::Error;

use crate::chess::{Millis, pgn::Header};

/// How many games the first fetch takes, and each that goes further back.
pub const PORTION: usize = 50;
/// How many of those are fetched of another player's games.
pub const PREPARED_PORTIONS: usize = 4;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Site {
    Lichess,
    ChessCom,
}

impl Site {
    pub const ALL: [Site; 2] = [Site::Lichess, Site::ChessCom];

    pub const fn name(self) -> &'static str {
        match self {
            Site::Lichess => "lichess",
            Site::ChessCom => "chess.com",
        }
    }

    /// Whether a game's tags are those that the site writes.
    pub fn wrote(self, header: &Header) -> bool {
        match header.tag("Site") {
            Some(site) => site.to_ascii_lowercase().contains(self.name()),
            None => header.tag("UTCTime").is_some(),
        }
    }

    /// In the app's own links.
    pub const fn key(self) -> &'static str {
        match self {
            Site::Lichess => "lichess",
            Site::ChessCom => "chesscom",
        }
    }
}

/// It is safe in an address, and equal to itself in any letter case.
#[derive(Clone, Debug, Eq, Serialize, Deserialize)]
#[serde(try_from = "String")]
pub struct UserName(String);

#[derive(Clone, Copy, Debug, PartialEq, Eq, Error)]
#[error("a user name has 2 to 30 letters, digits, hyphens or underscores")]
pub struct NotAUserName;

impl TryFrom<String> for UserName {
    type Error = NotAUserName;

    fn try_from(typed: String) -> Result<UserName, NotAUserName> {
        let name = typed.trim().trim_start_matches('@');
        let fits =
            (2..=30).contains(&name.len()) && name.chars().all(|ch| ch.is_ascii_alphanumeric() || "-_".contains(ch));
        fits.then(|| UserName(name.to_owned())).ok_or(NotAUserName)
    }
}

impl UserName {
    pub(super) fn in_address(&self) -> String {
        self.0.to_ascii_lowercase()
    }
}

impl PartialEq for UserName {
    fn eq(&self, other: &UserName) -> bool {
        self.0.eq_ignore_ascii_case(&other.0)
    }
}

impl fmt::Display for UserName {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}

/// The times of the first and the last of a run of games.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Span {
    pub oldest: Millis,
    pub newest: Millis,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Account {
    pub site: Site,
    pub name: UserName,
    /// Every game within it has been fetched, or is awaited.
    pub fetched: Option<Span>,
    pub has_older: bool,
    /// When each lichess game that was still in play began, or from when a month at chess.com may lack games.
    #[serde(default)]
    pub awaited: Vec<Millis>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Wanted {
    New,
    Older,
}

/// Which games to ask for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Window {
    Latest,
    After(Millis),
    Before(Millis),
    /// Those that were passed over within it.
    Awaited(Span),
}

impl Window {
    pub fn most(self) -> Option<usize> {
        matches!(self, Window::Latest | Window::Before(_)).then_some(PORTION)
    }

    /// So that a long catch-up that breaks off can go on from there.
    pub const fn is_oldest_first(self) -> bool {
        matches!(self, Window::After(_))
    }

    pub fn holds(self, time: Millis) -> bool {
        match self {
            Window::Latest => true,
            Window::After(newest) => time > newest,
            Window::Before(oldest) => time < oldest,
            Window::Awaited(span) => (span.oldest..=span.newest).contains(&time),
        }
    }
}

impl Account {
    pub const fn new(site: Site, name: UserName) -> Account {
        Account { site, name, fetched: None, has_older: false, awaited: Vec::new() }
    }

    pub fn is(&self, other: &Account) -> bool {
        self.site == other.site && self.name == other.name
    }

    pub fn window(&self, wanted: Wanted) -> Window {
        match (self.fetched, wanted) {
            (None, _) => Window::Latest,
            (Some(span), Wanted::New) => Window::After(span.newest),
            (Some(span), Wanted::Older) => Window::Before(span.oldest),
        }
    }

    /// What is new includes what has been awaited.
    pub fn windows(&self, wanted: Wanted) -> Vec<Window> {
        let mut windows = vec![self.window(wanted)];
        if let Window::After(mark) = windows[0]
            && let Some((&oldest, &last)) = self.awaited.iter().min().zip(self.awaited.iter().max())
        {
            windows
                .push(Window::Awaited(Span { oldest, newest: if self.site == Site::Lichess { last } else { mark } }));
        }
        windows
    }
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Accounts {
    pub known: Vec<Account>,
    /// When each site last asked for a pause, in the order of [`Site::ALL`].
    paused: [Option<Millis>; 2],
}

impl Accounts {
    const PAUSE_MS: u64 = 60_000;

    pub fn find(&self, account: &Account) -> Option<&Account> {
        self.known.iter().find(|known| known.is(account))
    }

    pub fn remember(&mut self, account: Account) {
        match self.known.iter_mut().find(|known| known.is(&account)) {
            Some(known) => *known = account,
            None => self.known.push(account),
        }
    }

    pub fn forget(&mut self, account: &Account) {
        self.known.retain(|known| !known.is(account));
    }

    pub fn pause(&mut self, site: Site, now: Millis) {
        self.paused[site as usize] = Some(now);
    }

    /// A clock that is set far back must not prolong it.
    pub fn is_paused(&self, site: Site, now: Millis) -> bool {
        self.paused[site as usize].is_some_and(|since| now.0.abs_diff(since.0) < Accounts::PAUSE_MS)
    }
}
