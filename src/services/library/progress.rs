//! Reading what «Fremgang» shows.

use std::collections::{BTreeMap, BTreeSet};

use super::{IfFull, Library, store::Change};
use crate::{
    browser::page::local_date,
    library::{GameId, Summary, format, keys, progress},
    progress::{Digest, Figures},
    review::why::ReasonKind,
};

/// Explaining this many games' errors holds up the page for a few frames.
const DIGESTED_A_WRITE: usize = 4;

#[derive(Clone, Default, PartialEq)]
pub struct Progress {
    pub figures: Figures,
    /// Older games of the player's own were left out.
    pub has_older: bool,
    /// Finished games among them in which the player's side is not known.
    pub sideless: usize,
    /// The newest first.
    pub unreviewed: Vec<GameId>,
}

impl Library {
    /// From the newest `limit` games of the player's own.
    pub async fn progress(self, limit: usize) -> Progress {
        let (mut games, mut progress) = (Vec::new(), Progress::default());
        self.walk_while(usize::MAX, &mut |listed| {
            match listed.summary {
                Ok(game) if game.counts_as_own() && games.len() == limit => progress.has_older = true,
                Ok(game) if game.counts_as_own() => games.push(game),
                Ok(game) => progress.sideless += usize::from(game.own_side.is_none() && game.verdict.is_some()),
                Err(_) => {}
            }
            !progress.has_older
        })
        .await;
        let ids = |is_reviewed| {
            let has = move |game: &&Summary| game.can_be_reviewed() && game.own_accuracy().is_some() == is_reviewed;
            games.iter().filter(has).map(|game| game.id).collect::<Vec<_>>()
        };
        progress.unreviewed = ids(false);
        let mut digests = self.digests(ids(true)).await;
        progress.figures = Figures::of(games.into_iter().rev().filter_map(|game| {
            let (date, digest) =
                (game.source.date_played(game.date, || local_date(game.created)), digests.remove(&game.id));
            game.into_played(date, digest)
        }));
        progress
    }

    /// The ids of the games in which «Fremgang» has met `reason`.
    pub async fn games_with(self, reason: ReasonKind) -> BTreeSet<String> {
        let digests = self.scan(keys::DIGESTS, None, usize::MAX).await.into_iter();
        let with = digests.filter(|entry| format::decode(&entry.value).is_ok_and(|digest: Digest| digest.has(reason)));
        with.filter_map(|entry| Some(keys::id_in(&entry.key)?.to_string())).collect()
    }

    async fn digests(self, ids: Vec<GameId>) -> BTreeMap<GameId, Digest> {
        let (mut digests, mut missing) = (BTreeMap::new(), Vec::new());
        for (&id, stored) in ids.iter().zip(self.load_all(ids.iter().map(|&id| keys::digest(id)).collect()).await) {
            match stored {
                Ok(digest) => drop(digests.insert(id, digest)),
                Err(_) => missing.push(id),
            }
        }
        for some in missing.chunks(DIGESTED_A_WRITE).map(<[_]>::to_vec) {
            let quietly = |operation| Change { if_full: IfFull::Refuse, is_quiet: true, ..Change::new(operation) };
            digests.extend(
                self.owner.change_as(quietly, move |transaction| progress::digest(transaction, &some)).await.outcome,
            );
        }
        digests
    }
}
