//! The user names that games are fetched for.

use super::format::{Format, Local, Stored};
use crate::fetch::{Account, Accounts};

impl Stored for Accounts {
    /// From version 2, an account has the games that it still waits for.
    const FORMAT: Format = Format { version: 2, ..Format::FIRST };
}

impl Local for Accounts {
    const KEY: &'static str = "sjakk.accounts";
}

/// Adds the names that the device lacks. How far each has been fetched is true only where its games came too.
pub fn merge(own: &mut Accounts, backup: Accounts, has_games: bool) {
    for account in backup.known {
        if own.find(&account).is_none_or(|known| known.fetched.is_none()) {
            own.remember(if has_games { account } else { Account::new(account.site, account.name) });
        }
    }
}
