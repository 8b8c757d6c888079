//! How lichess and chess.com hand out a player's games: what to ask for, and how to read the answers.

mod account;
pub mod chesscom;
pub mod lichess;
mod link;
mod pass;
mod sent;

pub use self::{
    account::{Account, Accounts, PORTION, PREPARED_PORTIONS, Site, Span, UserName, Wanted, Window},
    link::Link,
    pass::Pass,
    sent::{FetchError, LeftOut, Sent},
};

/// The only hosts that games are fetched from.
pub const ORIGINS: [&str; 2] = [lichess::ORIGIN, chesscom::ORIGIN];

#[cfg(test)]
mod tests;
