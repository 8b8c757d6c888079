//! Forgetting a user name that was fetched by mistake, with its games.

use crate::{
    chess::pgn::Header,
    fetch::Account,
    library::{
        GameId, StorageError,
        names::{is_only_of, is_same_person},
        trash::DeletionId,
    },
    services::{accounts::accounts, library::library, own_names::own_names, settings::settings, trash::trash},
};

const GAMES_A_READ: usize = 100;

/// The same name may be another person's on another site, or at the club.
pub async fn games_of(account: &Account) -> Vec<GameId> {
    let (name, own_names) = (account.name.to_string(), settings().peek().own_names.clone());
    let (mut named, mut found) = (Vec::new(), Vec::new());
    let is_named = |game: &_| is_only_of(game, &name, &own_names);
    library().walk(usize::MAX, |listed| named.extend(listed.summary.ok().filter(is_named).map(|game| game.id))).await;
    for some in named.chunks(GAMES_A_READ) {
        let records = library().games(some).await.into_iter().flatten();
        found.extend(records.filter(|game| account.site.wrote(&Header::of(game.origin.text()))).map(|game| game.id));
    }
    found
}

/// What it takes to undo it.
#[derive(Clone, PartialEq)]
pub struct Forgotten {
    pub account: Account,
    pub deletion: Option<DeletionId>,
    was_own_name: bool,
}

/// The name stays an own name while it is fetched for on the other site.
pub async fn forget(account: Account, games: Vec<GameId>) -> Result<Forgotten, StorageError> {
    let deletion = trash().delete_games(games).await?;
    accounts().change(|accounts| accounts.forget(&account));
    let name = account.name.to_string();
    let was_own_name = settings().peek().own_names.iter().any(|own| is_same_person(own, &name));
    if was_own_name && accounts().peek().known.iter().all(|other| other.name != account.name) {
        own_names().set(name, false);
    }
    Ok(Forgotten { account, deletion, was_own_name })
}

impl Forgotten {
    /// The games are for the caller to put back.
    pub fn remember_name(self) {
        if self.was_own_name {
            own_names().set(self.account.name.to_string(), true);
        }
        accounts().change(|accounts| accounts.remember(self.account));
    }
}
