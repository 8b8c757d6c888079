//! What the player has made of a game on the analysis board. It is kept apart from the game, its text and its review.

use serde::{Deserialize, Serialize};

use super::{
    Entry, Fetched, GameId, GameRecord, Kind, Merged, Revision, Summary, Transaction,
    format::{self, Format, Stored},
    games, keys,
    kind::Merge,
    trash::{self, Deleted, Deletion, DeletionId},
};
use crate::chess::{Millis, pgn::Reader, tree::Tree};

/// The whole tree, an imported text's own lines included.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Analysis {
    pub pgn: String,
    /// The default unless it is just as one writer left it.
    #[serde(default)]
    pub revision: Revision,
    /// When the player last changed it.
    #[serde(default)]
    pub updated: Millis,
}

impl Stored for Analysis {
    /// From version 2, it has a revision and a time.
    const FORMAT: Format = Format { version: 2, ..Format::FIRST };
}

impl Kind for Analysis {
    type Id = GameId;
    const PREFIX: &'static str = "analysis/";
    const GOES_WITH_GAME: bool = true;
    const MERGE: Option<Merge<Self>> = Some(merge);
}

impl Analysis {
    pub fn of(tree: &Tree) -> Analysis {
        Analysis { pgn: tree.to_pgn(), ..Analysis::default() }
    }

    /// The same writer's next. It is later than this one, whatever the device's clock has said.
    pub fn followed_by(&self, tree: &Tree, now: Millis) -> Analysis {
        Analysis {
            pgn: tree.to_pgn(),
            revision: Revision { count: self.revision.count.saturating_add(1), ..self.revision },
            updated: now.max(Millis(self.updated.0.saturating_add(1))),
        }
    }

    pub fn has_writer_of(&self, other: &Analysis) -> bool {
        self.revision != Revision::default() && self.revision.writer == other.revision.writer
    }
}

/// The game's tree: the player's own, or else what its text has.
pub fn tree(record: &GameRecord, analysis: Option<&Analysis>) -> Tree {
    tree_in(analysis.map_or(record.origin.text(), |analysis| &analysis.pgn), record)
}

pub(super) fn tree_in(pgn: &str, record: &GameRecord) -> Tree {
    let game = &record.sheet.game;
    Reader::new(pgn).next().map_or_else(|| Tree::of(game), |read| Tree::read(&read, game))
}

/// `edited` replaces its `base`, and its writer's earlier edits. The game is stored too if it is not there, as when
/// a board gets its first move.
pub(super) fn save(
    transaction: &mut Transaction,
    record: &GameRecord,
    base: Option<&Analysis>,
    edited: &Analysis,
) -> Fetched {
    let key = Analysis::key(record.id);
    transaction.fetch(vec![GameRecord::key(record.id), key.clone()])?;
    if transaction.get(&GameRecord::key(record.id))?.is_none() {
        games::write(transaction, None, record);
    }
    match transaction.load::<Analysis>(&key)? {
        Ok(stored) if stored.has_writer_of(edited) && stored.revision.count >= edited.revision.count => Ok(()),
        Ok(stored) if !stored.has_writer_of(edited) && base.is_none_or(|base| base.pgn != stored.pgn) => {
            let by_age = if stored.updated > edited.updated { [edited, &stored] } else { [&stored, edited] };
            reconcile(transaction, record, base, by_age)
        }
        _ => transaction.put_unless(key, edited, |_| false),
    }
}

fn merge(transaction: &mut Transaction, key: &str, theirs: Analysis) -> Fetched<Merged> {
    let Some(id) = keys::id_in(key) else { return Ok(Merged::Nothing) };
    let Ok(record) = games::load(transaction, id)? else { return Ok(Merged::Nothing) };
    match transaction.load::<Analysis>(key)? {
        Ok(own) if own.has_writer_of(&theirs) => save(transaction, &record, None, &theirs)?,
        Ok(own) if theirs.updated > own.updated => reconcile(transaction, &record, None, [&own, &theirs])?,
        Ok(own) => reconcile(transaction, &record, None, [&theirs, &own])?,
        Err(_) => transaction.put_unless(key.to_owned(), &theirs, |_| false)?,
    }
    Ok(Merged::Other)
}

/// Joins two that went separate ways from `base`. The comments that lose go to the trash.
fn reconcile(
    transaction: &mut Transaction,
    record: &GameRecord,
    base: Option<&Analysis>,
    [earlier, later]: [&Analysis; 2],
) -> Fetched {
    let mut joined = tree(record, Some(later));
    if let Some(lost) = joined.reconcile(&tree(record, Some(earlier)), &tree(record, base)) {
        let id = DeletionId::stable(&format!("{} {}", record.id, lost.to_pgn()));
        trash::put(transaction, &deletion(id, record, &lost, transaction.now()), &[])?;
    }
    let joined = Analysis { updated: later.updated, ..Analysis::of(&joined) };
    transaction.put_unless(Analysis::key(record.id), &joined, |own| tree(record, Some(own)).to_pgn() == joined.pgn)
}

/// Puts `lost` in the trash. Putting it back adds it to the game's tree.
pub fn deletion(id: DeletionId, record: &GameRecord, lost: &Tree, now: Millis) -> Deletion {
    Deletion {
        outside: Some(Entry { key: Analysis::key(record.id), value: format::encode(&Analysis::of(lost)) }),
        about: Some(format::encode(&Summary::of(record))),
        ..Deletion::new(id, Deleted::Line, now)
    }
}

/// Adds the lines in `pgn` to the game's analysis, or makes them its analysis if it has none.
pub(super) fn join(transaction: &mut Transaction, record: &GameRecord, pgn: &str) -> Fetched {
    let key = Analysis::key(record.id);
    match transaction.load::<Analysis>(&key)? {
        Ok(_) => add(transaction, record, &tree_in(pgn, record)).map(drop),
        Err(_) => transaction.put_unless(key, &Analysis { pgn: pgn.to_owned(), ..Analysis::default() }, |_| false),
    }
}

/// Adds `lines` to the game's tree, and gives whether it lacked any of them.
pub(super) fn add(transaction: &mut Transaction, record: &GameRecord, lines: &Tree) -> Fetched<bool> {
    let key = Analysis::key(record.id);
    let own = transaction.load::<Analysis>(&key)?.ok();
    let mut joined = tree(record, own.as_ref());
    let has_grown = joined.merge(lines);
    if has_grown {
        let updated = own.unwrap_or_default().updated;
        transaction.put_unless(key, &Analysis { updated, ..Analysis::of(&joined) }, |_| false)?;
    }
    Ok(has_grown)
}
