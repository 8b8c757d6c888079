//! Reading what «Fremgang» shows.

use std::collections::{BTreeMap, BTreeSet};

use super::{
    IfFull, Library,
    store::{Change, Operation},
};
use crate::{
    browser::page::{self, local_date},
    chess::Speed,
    library::{
        GameId, Kind, Summary, findings, keys, practice,
        progress::{self, OwnGames},
    },
    progress::{Digest, Played, Selection, Sighting, Sightings, Weakness},
    review::{Moment, practice::Card},
};

/// Explaining this many games' errors holds up the page for a few frames.
const DIGESTED_A_WRITE: usize = 4;

#[derive(Clone, Default, PartialEq)]
pub struct Progress {
    /// Those of the selection, oldest first.
    pub games: Vec<Played>,
    /// How many of the player's own were met on the way to them, and at which speeds.
    pub met: usize,
    pub speeds: BTreeSet<Option<Speed>>,
    /// Finished games among them in which the player's side is not known.
    pub sideless: usize,
    /// The newest first.
    pub unreviewed: Vec<GameId>,
}

/// Nothing is read again for it, and it can be done another time if the device is full.
pub(super) fn quietly(operation: Operation) -> Change {
    Change { if_full: IfFull::Refuse, is_quiet: true, ..Change::new(operation) }
}

impl Library {
    pub async fn progress(self, selection: Selection) -> Progress {
        let mut own = OwnGames::default();
        self.walk_while(keys::LIST, usize::MAX, &mut |listed| {
            listed.summary.map_or(true, |game| own.offer(game, selection))
        })
        .await;
        let digests = self.digests(own.ids(true)).await;
        let (met, speeds, sideless, unreviewed) = (own.met, own.speeds.clone(), own.sideless, own.ids(false));
        Progress { games: own.played(digests, local_date), met, speeds, sideless, unreviewed }
    }

    pub async fn sightings(self) -> Sightings {
        self.owner.read(|transaction| findings::sightings(transaction)).await
    }

    /// They are on show, and rest on `games`.
    pub fn note_findings(self, weaknesses: Vec<Weakness>, games: &[Played]) {
        let sighting = Sighting::new(games, page::now());
        for weakness in weaknesses {
            let note: Operation =
                Box::new(move |transaction| findings::note(transaction, Sighting::key(weakness), sighting));
            drop(self.owner.submit(quietly(note)));
        }
    }

    /// A game that a practice position came up in.
    pub async fn game_of(self, moment: &Moment) -> Option<Summary> {
        let card: Card = self.load(practice::key_of(moment)).await.ok()?;
        let ids = Vec::from_iter(card.games.iter().filter_map(|id| id.parse().ok()));
        self.games(&ids).await.into_iter().flatten().next().as_ref().map(Summary::of)
    }

    async fn digests(self, mut missing: Vec<GameId>) -> BTreeMap<GameId, Digest> {
        let mut digests = BTreeMap::new();
        for some in missing.chunks(super::PORTION).map(<[_]>::to_vec) {
            digests.extend(self.owner.read(move |transaction| progress::stored_digests(transaction, &some)).await);
        }
        missing.retain(|id| !digests.contains_key(id));
        for some in missing.chunks(DIGESTED_A_WRITE).map(<[_]>::to_vec) {
            digests.extend(
                self.owner.change_as(quietly, move |transaction| progress::digest(transaction, &some)).await.outcome,
            );
        }
        digests
    }
}
