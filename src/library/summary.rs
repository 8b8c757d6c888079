//! What the list shows of a game. It is stored apart, so that listing never reads a whole game.

use serde::{Deserialize, Serialize};
use shakmaty::{ByColor, Color};

use super::{GameId, GameRecord, Origin};
use crate::{
    chess::{Millis, Verdict, opening, pgn::Date, serde_side},
    play::Player,
};

/// An [`Origin`] without its text.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Source {
    Device,
    Room,
    Entered,
    Imported,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Summary {
    pub id: GameId,
    pub source: Source,
    pub created: Millis,
    pub date: Option<Date>,
    #[serde(with = "serde_side::both")]
    pub players: ByColor<Player>,
    #[serde(with = "serde_side::optional")]
    pub own_side: Option<Color>,
    pub verdict: Option<Verdict>,
    pub plies: usize,
    /// The English name.
    pub opening: Option<String>,
    pub accuracy: [Option<u8>; 2],
}

impl Summary {
    pub fn of(record: &GameRecord) -> Summary {
        let sheet = &record.sheet;
        Summary {
            id: record.id,
            source: match record.origin {
                Origin::Device => Source::Device,
                Origin::Room => Source::Room,
                Origin::Entered => Source::Entered,
                Origin::Imported { .. } => Source::Imported,
            },
            created: record.created,
            date: record.date,
            players: sheet.players.clone(),
            own_side: sheet.own_side,
            verdict: sheet.verdict,
            plies: sheet.game.plies(),
            opening: opening::name(&sheet.game).map(str::to_owned),
            accuracy: record.accuracy,
        }
    }

    pub fn in_play(&self) -> bool {
        self.source == Source::Device && self.verdict.is_none()
    }

    pub fn is_against_ole(&self) -> bool {
        self.source == Source::Device && self.players.iter().any(|player| matches!(player, Player::Ole { .. }))
    }
}
