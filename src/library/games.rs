//! Saving games, with all that hangs on them.

use shakmaty::{Color, Position};

use super::{
    Fetched, GameId, GameRecord, Kind, LoadError, OriginKind, Revision, Summary, Transaction, format, keys,
    meetings::Meeting,
    practice,
    statistics::{self, GameResult},
};
use crate::{chess::Millis, play::Scoresheet, progress::Digest, review::Review};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Saved {
    #[default]
    Plainly,
    /// Another writer had been there. One of the two copies held all that was played, and it stands.
    Reconciled,
    /// The two had gone separate ways. The other's stands, and the draft became a game of its own.
    AsCopy(GameId),
}

/// The keys that saving a game may read.
pub(super) fn keys_of(id: GameId) -> [String; 3] {
    [GameRecord::key(id), Review::key(id), GameResult::key(id)]
}

pub fn load(transaction: &Transaction, id: GameId) -> Fetched<Result<GameRecord, LoadError>> {
    transaction.load(&GameRecord::key(id))
}

/// As [`save`], for a game that is being played. It is stamped as later than the other games in play, or than the
/// other results, so that a clock which has been ahead cannot put them out of order.
pub(super) fn save_played(transaction: &mut Transaction, base: Revision, record: &GameRecord) -> Fetched<Saved> {
    let id = record.id;
    let latest = if record.in_play() {
        transaction
            .keys(keys::IN_PLAY)?
            .iter()
            .find(|key| keys::id_in(key) != Some(id))
            .and_then(|key| keys::time_in(key))
    } else {
        let results = transaction.entries(GameResult::PREFIX)?;
        let results = results.iter().filter_map(|entry| format::decode::<GameResult>(&entry.value).ok());
        results.filter(|result| result.game != id).map(|result| result.ended).max()
    };
    let updated = record.updated.max(Millis(latest.map_or(0, |latest| latest.0.saturating_add(1))));
    save(transaction, base, &GameRecord { updated, ..record.clone() })
}

/// `ours` replaces the revision `base`, and its writer's earlier ones.
pub(super) fn save(transaction: &mut Transaction, base: Revision, ours: &GameRecord) -> Fetched<Saved> {
    let stored = match load(transaction, ours.id)? {
        Ok(stored) => stored,
        Err(LoadError::Newer) => return save_as_copy(transaction, base, ours),
        Err(_) => {
            transaction.set_aside(&GameRecord::key(ours.id))?;
            return replace(transaction, None, ours.clone()).map(|()| Saved::Plainly);
        }
    };
    let (saved, write) = if stored.revision.writer == ours.revision.writer {
        (Saved::Plainly, stored.revision.count < ours.revision.count)
    } else if stored.revision == base {
        (Saved::Plainly, true)
    } else if holds_all_of(&stored.sheet, &ours.sheet) || differs_only_by_machine_move(&stored.sheet, &ours.sheet) {
        (Saved::Reconciled, false)
    } else if holds_all_of(&ours.sheet, &stored.sheet) {
        (Saved::Reconciled, true)
    } else {
        return save_as_copy(transaction, base, ours);
    };
    if write {
        replace(transaction, Some(&stored), ours.clone())?;
    }
    Ok(saved)
}

/// The copy's id comes from the writer, so that its further saves land in the same copy.
fn save_as_copy(transaction: &mut Transaction, base: Revision, record: &GameRecord) -> Fetched<Saved> {
    let id = GameId::stable(&format!("{} {}", record.id, record.revision.writer));
    save(transaction, base, &GameRecord { id, ..record.clone() }).map(|_| Saved::AsCopy(id))
}

fn holds_all_of(longer: &Scoresheet, shorter: &Scoresheet) -> bool {
    longer.game.moves().starts_with(shorter.game.moves())
        && longer.help.starts_with(&shorter.help)
        && longer.takebacks >= shorter.takebacks
        && (shorter.verdict.is_none() || (shorter.verdict == longer.verdict && shorter.game == longer.game))
}

/// Two tabs that show one game both ask the machine for its reply. The first to be stored counts.
fn differs_only_by_machine_move(stored: &Scoresheet, ours: &Scoresheet) -> bool {
    ours.machine_side() == Some(!ours.game.position().turn())
        && ours.verdict == ours.game.verdict()
        && stored.game.plies() >= ours.game.plies()
        && ours.game.moves().split_last().is_some_and(|(_, before)| stored.game.moves().starts_with(before))
}

/// Writes `new` in place of `old`. A review goes when the moves change, and a result enters the statistics.
pub(super) fn replace(transaction: &mut Transaction, old: Option<&GameRecord>, mut new: GameRecord) -> Fetched {
    if let Some(result) = new.result()
        && old.is_none_or(|old| old.sheet.verdict != new.sheet.verdict || old.sheet.game != new.sheet.game)
    {
        statistics::enter(transaction, &result)?;
    }
    if let Some(old) = old {
        if old.sheet.game == new.sheet.game {
            (new.accuracy, new.is_quick) = (old.accuracy, old.is_quick);
        } else {
            (new.accuracy, new.is_quick) = Default::default();
            practice::follow_correction(transaction, old.id, &new.sheet.game)?;
            transaction.delete(Review::key(old.id));
        }
    }
    write(transaction, old, &new);
    Ok(())
}

/// Writes the record and its summaries in place of `old`'s, and nothing else.
pub(super) fn write(transaction: &mut Transaction, old: Option<&GameRecord>, record: &GameRecord) -> Summary {
    write_with(transaction, old, record, Summary::of(record))
}

pub(super) fn write_with(
    transaction: &mut Transaction,
    old: Option<&GameRecord>,
    record: &GameRecord,
    summary: Summary,
) -> Summary {
    // The moves, the clocks or the review may be others now. It is made again when it is needed.
    if old.is_some_and(|old| old.accuracy != Default::default()) {
        transaction.delete(Digest::key(record.id));
    }
    transaction.put(GameRecord::key(record.id), format::encode(record));
    list(transaction, old, record, summary)
}

fn list(transaction: &mut Transaction, old: Option<&GameRecord>, record: &GameRecord, summary: Summary) -> Summary {
    old.into_iter().flat_map(keys::of_summaries).for_each(|key| transaction.delete(key));
    if old.is_some() && summary.chapter.is_none() && summary.source == OriginKind::Imported {
        transaction.delete(keys::chapter(record.id));
    }
    let listed = format::encode(&summary);
    if record.in_play() {
        transaction.put(keys::in_play(record), listed.clone());
    }
    if summary.is_cut_short {
        transaction.put(keys::cut_short(record), listed.clone());
    }
    if let Some(meeting) = Meeting::of(record) {
        transaction.put(Meeting::key(record.id), format::encode(&meeting));
    }
    if summary.chapter.is_some() {
        transaction.put(keys::chapter(record.id), listed.clone());
    }
    if summary.as_chapter().is_none() {
        transaction.put(keys::listed(record), listed);
    }
    summary
}

/// Makes anew the summaries that an earlier release wrote.
pub fn relist(transaction: &mut Transaction, ids: &[GameId]) -> Fetched {
    transaction.fetch(ids.iter().map(|&id| GameRecord::key(id)).collect())?;
    for &id in ids {
        if let Ok(record) = load(transaction, id)? {
            list(transaction, Some(&record), &record, Summary::of(&record));
        }
    }
    Ok(())
}

/// Stores a game that has been entered. It becomes a game of its own if another has taken its id.
pub(super) fn keep_entry(transaction: &mut Transaction, record: &GameRecord) -> Fetched<Saved> {
    let is_taken = match load(transaction, record.id)? {
        Ok(stored) => is_correction(&stored, record),
        Err(error) => error != LoadError::Unknown,
    };
    if !is_taken {
        return keep(transaction, record).map(|()| Saved::Plainly);
    }
    let id = GameId::stable(&format::encode(record));
    keep(transaction, &GameRecord { id, ..record.clone() }).map(|()| Saved::AsCopy(id))
}

/// Stores a game that was played elsewhere, in place of any that has its id.
pub fn keep(transaction: &mut Transaction, record: &GameRecord) -> Fetched {
    match load(transaction, record.id)? {
        Ok(old) => {
            if old.sheet.game == record.sheet.game && old.sheet.own_side != record.sheet.own_side {
                change_sides(transaction, &old, record)?;
            }
            replace(transaction, Some(&old), GameRecord { created: old.created, ..record.clone() })
        }
        Err(LoadError::Newer) => Ok(()),
        Err(_) => replace(transaction, None, record.clone()),
    }
}

pub(super) fn is_correction(old: &GameRecord, new: &GameRecord) -> bool {
    let facts =
        |record: &GameRecord| (record.date, record.tags.clone(), Scoresheet { own_side: None, ..record.sheet.clone() });
    facts(old) != facts(new)
}

/// The player turns out to have had another side: practice swaps the other side's mistakes for theirs.
fn change_sides(transaction: &mut Transaction, old: &GameRecord, new: &GameRecord) -> Fetched {
    let Ok(review) = transaction.load::<Review>(&Review::key(old.id))? else { return Ok(()) };
    if let Some(believed) = old.sheet.own_side {
        practice::withdraw_side(transaction, old.id, &review, believed)?;
    }
    practice::collect(transaction, new, &review)
}

/// Says which side of each game is the player's own.
pub fn set_own_sides(transaction: &mut Transaction, sides: &[(GameId, Option<Color>)]) -> Fetched {
    transaction.fetch(sides.iter().flat_map(|&(id, _)| keys_of(id)).collect())?;
    for &(id, side) in sides {
        if let Ok(mut record) = load(transaction, id)? {
            record.sheet.own_side = side;
            keep(transaction, &record)?;
        }
    }
    Ok(())
}
