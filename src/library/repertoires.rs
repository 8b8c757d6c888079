//! The two repertoires. Each is one entry.

use shakmaty::{Chess, Color, Move};

use super::{
    Entry, Fetched, Kind, LoadError, Merged, Transaction,
    format::{self, Format, Stored},
    kind::Merge,
    trash::{self, Deleted, Deletion, DeletionId},
};
use crate::openings::Repertoire;

impl Stored for Repertoire {
    const FORMAT: Format = Format::FIRST;
}

impl Kind for Repertoire {
    type Id = Color;
    const PREFIX: &'static str = "repertoire/";
    const MERGE: Option<Merge<Self>> = Some(|transaction, _, theirs| {
        change(transaction, theirs.side, |own| own.merge(&theirs)).map(|_| Merged::Other)
    });
}

/// `None` if it is a later release's, and so left alone. A damaged one is set aside, and begun anew.
pub fn change<T>(
    transaction: &mut Transaction,
    side: Color,
    change: impl FnOnce(&mut Repertoire) -> T,
) -> Fetched<Option<T>> {
    let stored = match transaction.load(&Repertoire::key(side))? {
        Err(LoadError::Newer) => return Ok(None),
        stored => stored.unwrap_or_else(|_| Repertoire::new(side)),
    };
    let mut changed = stored.clone();
    let outcome = change(&mut changed);
    if changed != stored {
        transaction.put_unless(Repertoire::key(side), &changed, |_| false)?;
    }
    Ok(Some(outcome))
}

/// Moves what follows from a move, or else all of it, to the trash. Gives whether there was anything.
pub fn remove(
    transaction: &mut Transaction,
    id: DeletionId,
    side: Color,
    from: Option<(&Chess, Move)>,
) -> Fetched<bool> {
    let lost = change(transaction, side, |repertoire| match from {
        Some((position, made)) => repertoire.remove(position, made),
        None => std::mem::replace(repertoire, Repertoire::new(side)),
    })?;
    let Some(lost) = lost.filter(|lost| !lost.is_empty()) else { return Ok(false) };
    let outside = Some(Entry { key: Repertoire::key(side), value: format::encode(&lost) });
    let deletion = Deletion { outside, ..Deletion::new(id, Deleted::Repertoire, transaction.now()) };
    trash::put(transaction, &deletion, &[]).map(|()| true)
}
