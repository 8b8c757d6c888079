//! The repertoires, and the studies that they may draw on.

use shakmaty::{Chess, Color, Move};

use super::{IfFull, Library};
use crate::{
    browser::page,
    chess::tree::Tree,
    library::{
        GameId, Kind, LoadError, StorageError, analysis, keys, repertoires,
        studies::{self, Renamed, Study},
        trash::DeletionId,
    },
    openings::{Addition, Drill, Met, Repertoire},
    progress::Selection,
};

const GAMES_A_READ: usize = 50;

impl Library {
    pub async fn repertoire(self, side: Color) -> Result<Repertoire, LoadError> {
        match self.load(Repertoire::key(side)).await {
            Err(LoadError::Unknown) => Ok(Repertoire::new(side)),
            loaded => loaded,
        }
    }

    /// `None` if the repertoire is a later release's.
    pub async fn add_lines(self, side: Color, trees: Vec<Tree>) -> Option<Addition> {
        let add = move |repertoire: &mut Repertoire| repertoire.add(&trees);
        self.change(IfFull::Hold, move |transaction| repertoires::change(transaction, side, &add)).await.outcome
    }

    /// What follows from a move, or else all.
    pub async fn remove_lines(
        self,
        side: Color,
        from: Option<(Chess, Move)>,
    ) -> Result<Option<DeletionId>, StorageError> {
        let id = DeletionId(page::rng().u32(..));
        let changed = self.change(IfFull::Hold, move |transaction| {
            repertoires::remove(transaction, id, side, from.as_ref().map(|(position, made)| (position, *made)))
        });
        let changed = changed.await;
        changed.stored.map(|()| changed.outcome.then_some(id))
    }

    pub fn answer_drill(self, drill: Drill, was_right: bool) {
        let now = page::now();
        self.owner.write(move |transaction| {
            repertoires::change(transaction, drill.side, |own| own.answer(&drill, was_right, now)).map(drop)
        });
        self.note_training(now);
    }

    /// No more than are due, unless none is and they are wanted `anyway`.
    pub async fn drills(self, side: Color, most: usize, anyway: bool) -> Vec<Drill> {
        let Ok(repertoire) = self.repertoire(side).await else { return Vec::new() };
        match repertoire.stock(page::now()).due {
            0 if !anyway => Vec::new(),
            due => {
                let count = if due == 0 { most } else { due.min(most) };
                repertoire.draw(count, &self.met(side).await, page::now(), &mut page::rng())
            }
        }
    }

    /// In the player's latest games with `side`.
    async fn met(self, side: Color) -> Met {
        let (mut ids, mut met) = (Vec::new(), Met::default());
        self.walk_while(keys::LIST, usize::MAX, &mut |listed| {
            ids.extend(listed.summary.ok().filter(|game| game.own_side == Some(side)).map(|game| game.id));
            Some(ids.len()) != Selection::USUAL.limit
        })
        .await;
        for some in ids.chunks(GAMES_A_READ) {
            self.games(some).await.iter().flatten().for_each(|record| met.note(&record.sheet.game));
        }
        met
    }

    pub async fn studies(self) -> Vec<Study> {
        Study::gather(self.summaries(keys::CHAPTERS).await)
    }

    pub fn rename(self, chapters: Vec<GameId>, what: Renamed, name: String) {
        self.owner.write(move |transaction| studies::rename(transaction, &chapters, what, &name));
    }

    /// With what the player has added on the board.
    pub async fn trees(self, ids: &[GameId]) -> Vec<Tree> {
        let mut trees = Vec::new();
        for &id in ids {
            let (record, own) = (self.game(id).await, self.analysis(id).await);
            trees.extend(record.map(|record| analysis::tree(&record, own.ok().as_ref())));
        }
        trees
    }
}
