//! What «Fremgang» reads of each game.

use super::{Fetched, GameId, GameRecord, Standing, Summary, Transaction, games, keys};
use crate::{
    chess::pgn::{Date, Header},
    progress::{Clocks, Digest, Played},
    review::Review,
};

fn clocks(record: &GameRecord) -> Clocks {
    let header = Header::of(record.origin.text());
    let increment = header.tag("TimeControl").and_then(|control| control.rsplit_once('+')?.1.trim().parse().ok());
    Clocks { left: record.clock_seconds(), increment: increment.unwrap_or(0) }
}

/// Makes and stores the digests of those games that have a finished review.
pub fn digest(transaction: &mut Transaction, ids: &[GameId]) -> Fetched<Vec<(GameId, Digest)>> {
    transaction.fetch(ids.iter().flat_map(|&id| [keys::game(id), keys::review(id), keys::digest(id)]).collect())?;
    let mut made = Vec::new();
    for &id in ids {
        let (Ok(record), Ok(review)) = (games::load(transaction, id)?, transaction.load::<Review>(&keys::review(id))?)
        else {
            continue;
        };
        if review.is_done() {
            let digest = Digest::of(&review, &clocks(&record));
            transaction.put_unless(keys::digest(id), &digest, |own| *own == digest)?;
            made.push((id, digest));
        }
    }
    Ok(made)
}

impl Summary {
    /// It has a result, and the player's side is known.
    pub fn counts_as_own(&self) -> bool {
        self.own_side.is_some() && matches!(self.standing(), Some(Standing::Won | Standing::Drawn | Standing::Lost))
    }

    /// `Some` once the review is done.
    pub fn own_accuracy(&self) -> Option<u8> {
        self.accuracy[self.own_side?.fold_wb(0, 1)]
    }

    /// For a game that [counts](Summary::counts_as_own).
    pub fn into_played(self, date: Option<Date>, digest: Option<Digest>) -> Option<Played> {
        let side = self.own_side?;
        Some(Played {
            side,
            winner: self.verdict?.winner,
            reviewed: self.own_accuracy().zip(digest.map(|digest| digest.into_side(side))),
            opponent: self.players[!side].clone(),
            opening: self.opening,
            date,
        })
    }
}
