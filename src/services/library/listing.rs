//! Reading many games: the list, and what an export takes.

use std::collections::BTreeMap;

use dioxus::prelude::*;

use super::{IfFull, Library};
use crate::{
    library::{
        Entry, GameId, GameRecord, Kind, LoadError, Summary,
        format::{self, Stored},
        games, keys,
    },
    services::lifetime::spawn_job,
};

/// How many summaries are read at a time in a search.
const STRIDE: usize = 400;
const RELISTED_A_WRITE: usize = 50;

#[derive(Clone, PartialEq)]
pub struct Listed {
    pub id: GameId,
    pub summary: Result<Summary, LoadError>,
}

impl Library {
    /// The newest `limit` games. It reads no further than it must.
    pub async fn list(self, limit: usize) -> Vec<Listed> {
        let mut found = Vec::new();
        self.walk(limit, |listed| found.push(listed)).await;
        found
    }

    /// Hands over the newest `limit` games, and lets the browser draw between portions.
    pub async fn walk(self, limit: usize, mut visit: impl FnMut(Listed)) {
        self.walk_while(keys::LIST, limit, &mut |listed| {
            visit(listed);
            true
        })
        .await;
    }

    /// All that can be read on one of the [`keys::SHELVES`].
    pub async fn summaries(self, shelf: &'static str) -> Vec<Summary> {
        let mut found = Vec::new();
        self.walk_while(shelf, usize::MAX, &mut |listed| {
            found.extend(listed.summary);
            true
        })
        .await;
        found
    }

    /// As [`Library::walk`] on any shelf, until `visit` has had enough.
    pub(in crate::services) async fn walk_while(
        self,
        shelf: &'static str,
        mut limit: usize,
        visit: &mut dyn FnMut(Listed) -> bool,
    ) {
        let mut after = None;
        while limit > 0 {
            let stride = limit.min(STRIDE);
            let entries = self.owner.scan(shelf, after.take(), stride).await;
            limit = if entries.len() == stride { limit - stride } else { 0 };
            for Entry { key, value } in entries {
                if format::is_older::<Summary>(&value) {
                    self.relist();
                }
                if let Some(id) = keys::id_in(&key) {
                    let summary = match format::decode(&value) {
                        Ok(summary) => Ok(summary),
                        Err(_) => self.game(id).await.map(|record| Summary::of(&record)),
                    };
                    if !visit(Listed { id, summary }) {
                        return;
                    }
                }
                after = Some(key);
            }
        }
    }

    /// Makes anew all the summaries that an earlier release wrote. What is left when the app closes is found again.
    fn relist(mut self) {
        if std::mem::replace(&mut *self.has_relisted.write(), true) {
            return;
        }
        spawn_job(async move {
            let mut entries = Vec::new();
            for shelf in keys::SHELVES {
                entries.extend(self.owner.scan(shelf, None, usize::MAX).await);
            }
            let older = entries.iter().filter(|entry| format::is_older::<Summary>(&entry.value));
            let ids: Vec<_> = older.filter_map(|entry| keys::id_in(&entry.key)).collect();
            for some in ids.chunks(RELISTED_A_WRITE).map(<[_]>::to_vec) {
                if self
                    .change(IfFull::Refuse, move |transaction| games::relist(transaction, &some))
                    .await
                    .stored
                    .is_err()
                {
                    return;
                }
            }
        });
    }

    /// In one transaction, and in the order asked.
    pub async fn games(self, ids: &[GameId]) -> Vec<Result<GameRecord, LoadError>> {
        self.load_all(ids.iter().map(|&id| GameRecord::key(id)).collect()).await
    }

    /// As [`Library::games`], for a kind that only some games have. `stored` is from [`Library::having`].
    pub async fn of_games<T: Stored>(self, ids: &[GameId], stored: &BTreeMap<GameId, String>) -> BTreeMap<GameId, T> {
        let (ids, keys): (Vec<GameId>, _) = ids.iter().filter_map(|id| Some((id, stored.get(id)?.clone()))).unzip();
        ids.into_iter().zip(self.load_all(keys).await).filter_map(|(id, loaded)| Some((id, loaded.ok()?))).collect()
    }

    /// The games that have an entry under `prefix`, each with its key.
    pub async fn having(self, prefix: &'static str) -> BTreeMap<GameId, String> {
        let stored = self.owner.read(move |transaction| transaction.keys(prefix)).await;
        stored.into_iter().filter_map(|key| Some((keys::id_in(&key)?, key))).collect()
    }
}
