//! Finding a game that has come before under another id: while it was in play, or with fewer tags.

use std::collections::BTreeMap;

use shakmaty::ByColor;

use super::{GameId, GameRecord, OriginKind, Summary, import::Arrival, names::person};
use crate::{
    chess::{
        pgn::{Date, Header},
        to_uci,
    },
    play::Player,
};

/// Two engines may play thousands of games in a day.
const MOST_CANDIDATES: usize = 8;

/// The imported games, by who played when. It lasts for one import.
#[derive(Default)]
pub struct Pairings(BTreeMap<String, Vec<Met>>);

#[derive(Clone, Copy)]
struct Met {
    id: GameId,
    round: Option<u16>,
    plies: usize,
    is_finished: bool,
    /// A hash of them, for a game of this import.
    moves: Option<GameId>,
}

impl Met {
    fn may_be(&self, new: &Met) -> bool {
        let (earlier, later) = if self.plies < new.plies { (self, new) } else { (new, self) };
        let is_alike = match self.moves {
            // Two unfinished lines in one file are meant to be two.
            Some(_) => self.moves == new.moves || (!earlier.is_finished && later.is_finished),
            None => self.plies == new.plies || !earlier.is_finished,
        };
        is_alike && self.round.zip(new.round).is_none_or(|(one, other)| one == other)
    }
}

/// Moves alone do not tell that two games are one, so both players must be named.
fn pairing(players: &ByColor<Player>, date: Option<Date>) -> Option<String> {
    let name = |player: &Player| match player {
        Player::Person { name } if !name.is_empty() => Some(person(name)),
        _ => None,
    };
    Some(format!("{}\n{}\n{date:?}", name(&players.white)?, name(&players.black)?))
}

impl Pairings {
    pub fn note(&mut self, game: &Summary) {
        if let Some(pairing) = pairing(&game.players, game.date).filter(|_| game.source == OriginKind::Imported) {
            let Summary { id, round, plies, .. } = *game;
            let met = Met { id, round, plies, is_finished: game.verdict.is_some(), moves: None };
            self.0.entry(pairing).or_default().push(met);
        }
    }

    /// Tells `arrival` which games it may be, the likeliest first, and notes it for those that follow.
    pub fn introduce(&mut self, arrival: &mut Arrival) {
        let GameRecord { id, sheet, origin, date, .. } = &arrival.record;
        let Some(pairing) = pairing(&sheet.players, *date).filter(|_| !arrival.is_cut_short()) else { return };
        let new = Met {
            id: *id,
            round: Header::of(origin.text()).round().map(|(round, _)| round),
            plies: sheet.game.plies(),
            is_finished: sheet.verdict.is_some(),
            moves: Some(GameId::stable(&String::from_iter(sheet.game.moves().iter().map(|&played| to_uci(played))))),
        };
        let known = self.0.entry(pairing).or_default();
        let mut alike: Vec<_> = known.iter().filter(|met| met.may_be(&new)).collect();
        alike.sort_by_key(|met| met.plies.abs_diff(new.plies));
        arrival.candidates = alike.iter().take(MOST_CANDIDATES).map(|met| met.id).collect();
        known.push(new);
    }
}
