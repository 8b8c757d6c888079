//! What the list shows of a game. It is stored apart, so that listing never reads a whole game.

use serde::{Deserialize, Serialize};
use shakmaty::{ByColor, Color};

use super::{GameId, GameRecord, Origin, chapter::Chapter};
use crate::{
    chess::{Millis, Speed, Verdict, opening, pgn::Date, polyglot_key, serde_side, to_uci},
    fetch::Site,
    game_id::fnv,
    play::{Machine, Player},
};

const MAX_EVENT_CHARS: usize = 120;

/// What pairing programs write as `Termination` where nobody played.
const UNPLAYED: [&str; 3] = ["bye", "forfeit", "unplayed"];

/// An [`Origin`] without its text.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum OriginKind {
    Device,
    Room,
    Entered,
    Imported,
}

impl OriginKind {
    /// When a game came to this device says nothing of when it was played elsewhere.
    pub fn date_played(self, stated: Option<Date>, created: impl FnOnce() -> Date) -> Option<Date> {
        stated.or_else(|| matches!(self, OriginKind::Device | OriginKind::Room).then(created))
    }
}

impl Origin {
    pub const fn source(&self) -> OriginKind {
        match self {
            Origin::Device => OriginKind::Device,
            Origin::Room => OriginKind::Room,
            Origin::Entered => OriginKind::Entered,
            Origin::Imported { .. } => OriginKind::Imported,
        }
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Summary {
    pub id: GameId,
    pub source: OriginKind,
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
    #[serde(with = "serde_side::both")]
    pub accuracy: ByColor<Option<u8>>,
    /// The accuracy is a quick review's.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub is_quick: bool,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub event: Option<String>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub round: Option<u16>,
    #[serde(default, with = "serde_side::both")]
    pub ratings: ByColor<Option<u16>>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub speed: Option<Speed>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub site: Option<Site>,
    /// A fault in its text has kept moves out.
    #[serde(default)]
    pub is_cut_short: bool,
    /// Its terms or its text say that it does not count, however it ends.
    #[serde(default)]
    pub is_uncounted: bool,
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub is_preparation: bool,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub chapter: Option<Box<Chapter>>,
    /// It changes when the moves do.
    #[serde(default)]
    pub moves_hash: u32,
}

impl Summary {
    pub fn of(record: &GameRecord) -> Summary {
        Summary::knowing(record, record.is_cut_short())
    }

    /// For a game that has just been read, so that its moves need not be read again.
    pub(super) fn knowing(record: &GameRecord, is_cut_short: bool) -> Summary {
        let (sheet, header) = (&record.sheet, record.header());
        let rating = |name| header.tag(name)?.parse().ok().filter(|&rating| rating > 0);
        let termination = header.tag("Termination").unwrap_or_default();
        let is_unplayed = UNPLAYED.iter().any(|word| termination.eq_ignore_ascii_case(word));
        let is_uneven = sheet.people.iter().any(Option::is_some) && !sheet.game.has_standard_start();
        Summary {
            id: record.id,
            source: record.origin.source(),
            created: record.created,
            date: record.date,
            players: sheet.players.clone(),
            own_side: sheet.own_side,
            verdict: sheet.verdict,
            plies: sheet.game.plies(),
            opening: opening::name(&sheet.game).map(str::to_owned),
            accuracy: record.accuracy,
            is_quick: record.is_quick,
            event: header.tag("Event").map(|event| event.chars().take(MAX_EVENT_CHARS).collect()),
            round: header.round().map(|(round, _)| round),
            ratings: ByColor { white: rating("WhiteElo"), black: rating("BlackElo") },
            speed: record.speed(),
            site: record.site(),
            is_cut_short,
            is_uncounted: is_unplayed || is_uneven || (sheet.machine().is_some() && sheet.counted_opponent().is_none()),
            is_preparation: record.is_preparation,
            chapter: if record.tags.is_empty() { Chapter::read(record, &header) } else { Chapter::of(record) }
                .map(Box::new),
            moves_hash: sheet
                .game
                .moves()
                .iter()
                .fold(polyglot_key(sheet.game.start()), |hash, &made| fnv(hash, &to_uci(made)))
                as u32,
        }
    }

    /// If it is a chapter and nothing else, and so stands only in its study.
    pub fn as_chapter(&self) -> Option<&Chapter> {
        self.chapter.as_deref().filter(|chapter| !chapter.is_game)
    }

    /// Whether it stands in «Partier».
    pub fn is_listed(&self) -> bool {
        !self.is_preparation && self.as_chapter().is_none()
    }

    pub fn in_play(&self) -> bool {
        self.source == OriginKind::Device && self.verdict.is_none()
    }

    /// It has no moves and no result, so it is something to analyse or play from.
    pub fn is_position(&self) -> bool {
        self.source == OriginKind::Imported && self.plies == 0 && self.verdict.is_none()
    }

    pub fn is_bare_position(&self) -> bool {
        self.is_position() && self.chapter.is_none() && self.players.iter().all(|player| *player == Player::UNNAMED)
    }

    pub fn can_be_reviewed(&self) -> bool {
        !self.in_play() && self.plies > 0
    }

    /// At least quickly.
    pub fn is_reviewed(&self) -> bool {
        self.accuracy != ByColor::default()
    }

    /// How it ended, if it counts in any figure. A bye and a forfeit have a result, but no moves.
    pub fn counted_verdict(&self) -> Option<Verdict> {
        self.verdict.filter(|_| self.plies > 0 && !self.is_uncounted && self.standing() != Some(Standing::Aborted))
    }

    /// `None` where the game has no result, or the player's own side is not known.
    pub fn standing(&self) -> Option<Standing> {
        if self.in_play() {
            return Some(Standing::InPlay);
        }
        if self.source == OriginKind::Device && self.verdict?.is_abort(self.plies) {
            return Some(Standing::Aborted);
        }
        Some(match self.verdict?.winner {
            None => Standing::Drawn,
            Some(winner) if winner == self.own_side? => Standing::Won,
            Some(_) => Standing::Lost,
        })
    }

    pub fn kind(&self) -> GameKind {
        match self.source {
            OriginKind::Device if self.players.iter().any(Player::is_machine) => GameKind::Machine,
            OriginKind::Device => GameKind::TwoPlayers,
            OriginKind::Room => GameKind::Room,
            OriginKind::Entered | OriginKind::Imported => GameKind::Brought,
        }
    }

    pub fn is_ladder_game(&self) -> bool {
        self.source == OriginKind::Device && self.players.iter().filter_map(Player::machine).any(Machine::is_on_ladder)
    }
}

/// How a game went for the player.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Standing {
    InPlay,
    Won,
    Drawn,
    Lost,
    Aborted,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum GameKind {
    Machine,
    TwoPlayers,
    Room,
    /// Imported or entered.
    Brought,
}
