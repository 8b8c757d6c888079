//! Reading the list of games.

use super::Library;
use crate::library::{Entry, Filter, GameId, LoadError, Standing, Summary, format, keys};

/// How many summaries are read at a time in a search.
const STRIDE: usize = 400;
/// How far past unfinished games the latest finished one is looked for.
const NEWEST: usize = 8;

#[derive(Clone, PartialEq)]
pub struct Listed {
    pub id: GameId,
    pub summary: Result<Summary, LoadError>,
}

impl Library {
    /// The latest game that was played or brought, unless it has been reviewed.
    pub async fn awaiting_review(self) -> Option<Summary> {
        let newest = self.load_each::<Summary>(keys::LIST, NEWEST).await.into_iter().flatten();
        let mut played = newest.filter(|game| game.can_be_reviewed() && game.standing() != Some(Standing::Aborted));
        played.next().filter(|game| game.accuracy == [None; 2])
    }

    /// The newest `limit` games that pass `filter`. It reads no further than it must. A search looks in
    /// what `describe` says of a game.
    pub async fn list(self, filter: &Filter, limit: usize, describe: fn(&Summary) -> String) -> Vec<Listed> {
        let is_open = *filter == Filter::default();
        let stride = if is_open { limit.min(STRIDE) } else { STRIDE };
        let (mut found, mut after) = (Vec::new(), None);
        loop {
            let entries = self.owner.scan(keys::LIST, after.take(), stride).await;
            after = entries.get(stride - 1).map(|entry| entry.key.clone());
            for Entry { key, value } in entries {
                let Some(id) = keys::id_in(&key) else { continue };
                let summary = match format::decode(&value) {
                    Ok(summary) => Ok(summary),
                    Err(_) => self.game(id).await.map(|record| Summary::of(&record)),
                };
                if summary.as_ref().map_or(is_open, |summary| filter.admits(summary, || describe(summary))) {
                    found.push(Listed { id, summary });
                }
            }
            if after.is_none() || found.len() >= limit {
                found.truncate(limit);
                return found;
            }
        }
    }
}
