//! «Nylig slettet»: every deletion, and every way back.

use super::{
    library::{Library, library},
    lifetime::{service, spawn_job},
    people::people,
    reviews::reviews,
    scoresheet::scoresheets,
};
use crate::{
    browser::page,
    library::{
        GameId, Kind, StorageError, Summary, format,
        people::{Person, PersonId},
        practice,
        trash::{Deleted, Deletion, DeletionId, PutBack, Trashed},
    },
    review::{Moment, Review},
};

/// `None` if there was nothing to delete. An error means that it is deleted only until the app is closed.
pub type Discarded = Result<Option<DeletionId>, StorageError>;

#[derive(Clone, Copy)]
pub struct Trash(Library);

/// Starting it empties what has had its time.
pub fn trash() -> Trash {
    service(|| {
        let library = library();
        spawn_job(async move {
            let (rows, now) = (library.trashed().await, page::now());
            let expired: Vec<_> = rows.iter().filter(|row| row.days_left(now) == 0).map(|row| row.id).collect();
            if !expired.is_empty() {
                let _ = library.empty_trash(expired).await;
            }
            if rows.iter().any(|row| row.is_misdated(now)) {
                library.redate_trash().await;
            }
            for (person, row) in deleted_people() {
                if row.days_left(now) == 0 {
                    let _ = people().erase(&person).await;
                } else if row.is_misdated(now) {
                    let _ = people().set_deleted(person.id, true);
                }
            }
        });
        Trash(library)
    })
}

/// Reactive. They lie in everyone's trash.
pub fn deleted_people() -> Vec<(Person, Trashed)> {
    people().household().all().iter().filter_map(|person| Some((person.clone(), person.trashed()?))).collect()
}

fn deletion(what: Deleted) -> Deletion {
    Deletion::new(DeletionId(page::rng().u32(..)), what, page::now())
}

impl Trash {
    /// The latest first.
    pub async fn list(self) -> Vec<Trashed> {
        let mut rows = self.0.trashed().await;
        rows.extend(deleted_people().into_iter().map(|(_, row)| row));
        rows.retain(|row| row.days_left(page::now()) > 0);
        rows.sort_by_key(|row| std::cmp::Reverse(row.when));
        rows
    }

    pub fn delete_person(self, id: PersonId) -> Discarded {
        people().set_deleted(id, true)?;
        Ok(deleted_people().into_iter().find(|(person, _)| person.id == id).map(|(_, row)| row.id))
    }

    pub async fn delete_games(self, games: Vec<GameId>) -> Discarded {
        self.delete(Deletion { games, ..deletion(Deleted::Games) }).await
    }

    /// Deletes the statistics, and the games against the ladder's opponents with their reviews.
    pub async fn delete_ladder(self) -> Discarded {
        let (games, keys) = self.0.ladder().await;
        self.delete(Deletion { games, keys, ..deletion(Deleted::Ladder) }).await
    }

    pub async fn delete_review(self, game: Summary) -> Discarded {
        reviews().cancel(&[game.id]);
        let (keys, about) = (vec![Review::key(game.id)], Some(format::encode(&game)));
        self.delete(Deletion { keys, about, ..deletion(Deleted::Review) }).await
    }

    pub async fn delete_card(self, moment: &Moment) -> Discarded {
        self.delete(Deletion { keys: vec![practice::key_of(moment)], ..deletion(Deleted::Card) }).await
    }

    async fn delete(self, deletion: Deletion) -> Discarded {
        let id = deletion.id;
        if !deletion.games.is_empty() {
            reviews().cancel(&deletion.games);
        }
        Ok(self.0.delete(deletion).await?.then_some(id))
    }

    /// An error means that it is back only until the app is closed.
    pub async fn put_back(self, id: DeletionId) -> Result<PutBack, StorageError> {
        if let Some((person, _)) = deleted_people().into_iter().find(|(_, row)| row.id == id) {
            return people().set_deleted(person.id, false).map(|()| PutBack::Done);
        }
        if self.0.trashed_draft(id).await.is_some_and(|draft| !scoresheets().take_in(draft)) {
            return Err(StorageError::Full);
        }
        let changed = self.0.put_back(id).await;
        changed.stored.map(|()| changed.outcome)
    }

    pub async fn empty(self, ids: Vec<DeletionId>) -> Result<(), StorageError> {
        for (person, _) in deleted_people().into_iter().filter(|(_, row)| ids.contains(&row.id)) {
            people().erase(&person).await?;
        }
        self.0.empty_trash(ids).await
    }
}
