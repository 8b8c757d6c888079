//! A game as a stored kind. It stands apart from `games`, since joining two copies draws on all that hangs on them.

use super::{
    Fetched, GameId, GameRecord, Kind, LoadError, Merged, Origin, Revision, Saved, Transaction,
    format::{Format, Stored},
    games,
    kind::Merge,
    scoresheet, texts,
};

impl Stored for GameRecord {
    /// From version 2, a player may be one of Ole's friends, and from 3 an entered game has tags. From 4, it has
    /// each move's time, and says whether its accuracy is a quick review's. From 5, a game for two may have a time
    /// each, and says which of the device's people played it; and an import may be for preparation, or a numbered chapter.
    const FORMAT: Format = Format { version: 5, ..Format::FIRST };
}

impl Kind for GameRecord {
    type Id = GameId;
    const PREFIX: &'static str = "game/";
    const GOES_WITH_GAME: bool = true;
    const MERGE: Option<Merge<Self>> = Some(merge);
}

/// A game that is also here is merged as if another tab had played it. Its accuracy comes with its review.
fn merge(transaction: &mut Transaction, _: &str, record: GameRecord) -> Fetched<Merged> {
    let mut record = GameRecord { accuracy: Default::default(), ..record };
    let own = match games::load(transaction, record.id)? {
        Ok(own) => own,
        Err(LoadError::Newer) => return Ok(Merged::Nothing),
        Err(_) => {
            games::write(transaction, None, &record);
            return Ok(Merged::NewGame);
        }
    };
    record.sheet.own_side = own.sheet.own_side.or(record.sheet.own_side);
    match own.origin {
        Origin::Device | Origin::Room => {
            if let Saved::AsCopy(_) = games::save(transaction, Revision { writer: 0, count: u32::MAX }, &record)? {
                return Ok(Merged::Branch);
            }
        }
        // A correction is meant to replace what it corrects.
        Origin::Entered if record.updated > own.updated => scoresheet::correct(transaction, &record)?,
        Origin::Entered | Origin::Imported { .. } => {
            let mut sided = own.clone();
            sided.sheet.own_side = record.sheet.own_side;
            sided.is_preparation &= record.is_preparation;
            if own.origin != Origin::Entered {
                sided.tags = record.tags.clone().into_iter().chain(sided.tags).collect();
            }
            if sided != own {
                games::keep(transaction, &sided)?;
            }
            if own.origin != Origin::Entered {
                texts::join(transaction, &sided, &record)?;
            }
        }
    }
    Ok(Merged::FullerGame)
}
