//! Reading what «Fremgang» shows.

use std::collections::{BTreeMap, BTreeSet};

use super::{IfFull, Library, store::Change};
use crate::{
    browser::page::local_date,
    library::{
        GameId, Kind, format, keys,
        progress::{self, OwnGames},
    },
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
        let mut own = OwnGames::default();
        self.walk_while(usize::MAX, &mut |listed| {
            listed.summary.into_iter().for_each(|game| own.offer(game, limit));
            !own.has_older
        })
        .await;
        let digests = self.digests(own.ids(true)).await;
        let (has_older, sideless, unreviewed) = (own.has_older, own.sideless, own.ids(false));
        Progress { figures: own.figures(digests, local_date), has_older, sideless, unreviewed }
    }

    /// The ids of the games in which «Fremgang» has met `reason`.
    pub async fn games_with(self, reason: ReasonKind) -> BTreeSet<String> {
        let digests = self.scan(Digest::PREFIX, None, usize::MAX).await.into_iter();
        let with = digests.filter(|entry| format::decode(&entry.value).is_ok_and(|digest: Digest| digest.has(reason)));
        with.filter_map(|entry| Some(keys::id_in(&entry.key)?.to_string())).collect()
    }

    async fn digests(self, mut missing: Vec<GameId>) -> BTreeMap<GameId, Digest> {
        let ids = missing.clone();
        let mut digests = self.owner.read(move |transaction| progress::stored_digests(transaction, &ids)).await;
        missing.retain(|id| !digests.contains_key(id));
        for some in missing.chunks(DIGESTED_A_WRITE).map(<[_]>::to_vec) {
            let quietly = |operation| Change { if_full: IfFull::Refuse, is_quiet: true, ..Change::new(operation) };
            digests.extend(
                self.owner.change_as(quietly, move |transaction| progress::digest(transaction, &some)).await.outcome,
            );
        }
        digests
    }
}
