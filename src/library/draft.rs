//! A game under change, whether it is played, analysed, entered or corrected.
//!
//! A draft holds all that its writer wants stored, so a later one replaces an earlier, and saving one twice changes
//! nothing. Until it is saved it lies in the journal, in localStorage.

use serde::{Deserialize, Serialize};
use shakmaty::Color;

use super::{
    Entry, Fetched, GameId, GameRecord, Kind, LoadError, Revision, Saved, Transaction,
    analysis::{self, Analysis},
    format::{self, Format, Local, Stored},
    games, scoresheet,
};
use crate::chess::Millis;

/// Where earlier releases kept drafts: what the keys begin with.
pub const FORMER_EDITS: &str = "sjakk.edit.";
pub const FORMER_SCORESHEETS: [&str; 2] = ["sjakk.entry", "sjakk.corrections"];

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Draft {
    /// The revision of the record that the writer started from.
    pub base: Revision,
    pub record: GameRecord,
    #[serde(default)]
    pub work: Work,
}

/// What is being done to a game.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Work {
    #[default]
    Play,
    /// The game is played in the other player's library. This copy follows it, unless it has been deleted.
    Follow,
    /// `base` is the last that the writer read of another's.
    Analysis {
        base: Option<Analysis>,
        edited: Analysis,
    },
    /// From storage format 3, which knew the base only by a hash of its text.
    FormerAnalysis {
        base: Option<GameId>,
        edited: Analysis,
    },
    Entry,
    Correction,
}

impl Stored for Draft {
    /// It holds a record, and so changes whenever that does. Before version 3, every draft was of a game in play.
    const FORMAT: Format = GameRecord::FORMAT;
}

impl Local for Draft {
    const KEY: &'static str = "sjakk.draft.";
}

impl Draft {
    pub fn new(record: GameRecord, work: Work) -> Draft {
        Draft { base: record.revision, record, work }
    }

    /// The same for the library of the person who has `side`. Only the game's beginning brings it there.
    pub fn copy_for(&self, side: Color) -> Draft {
        let mut copy = self.clone();
        copy.record.sheet.own_side = Some(side);
        copy.work = if self.record.revision == Revision::default() { Work::Play } else { Work::Follow };
        copy
    }

    /// Its place in the journal. All tabs share a scoresheet's, and each other writer has its own.
    pub fn key(&self) -> String {
        match &self.work {
            Work::Play | Work::Follow => Draft::key_of(self.record.id, self.record.revision.writer),
            Work::Analysis { edited, .. } | Work::FormerAnalysis { edited, .. } => {
                Draft::key_of(self.record.id, edited.revision.writer)
            }
            Work::Entry => format!("{}entry", Draft::KEY),
            Work::Correction => Draft::key_of(self.record.id, "correction"),
        }
    }

    pub fn key_of(game: GameId, writer: impl std::fmt::Display) -> String {
        format!("{}{game}.{writer}", Draft::KEY)
    }

    pub fn to_entry(&self) -> Entry {
        Entry { key: self.key(), value: format::encode(self) }
    }

    /// The drafts in an entry of any released format.
    pub fn read(Entry { key, value }: &Entry) -> Result<Vec<Draft>, LoadError> {
        #[derive(Deserialize)]
        struct FormerEdit {
            record: GameRecord,
            base: Option<GameId>,
            analysis: Analysis,
        }
        let former = || format::open(value, 2).map(|(_, data)| data);
        if key.starts_with(Draft::KEY) {
            Ok(vec![format::decode(value)?])
        } else if key.starts_with(FORMER_EDITS) {
            let FormerEdit { record, base, analysis } = serde_json::from_str(former()?)?;
            Ok(vec![Draft::new(record, Work::FormerAnalysis { base, edited: analysis })])
        } else if key == FORMER_SCORESHEETS[0] {
            Ok(vec![Draft::new(serde_json::from_str(former()?)?, Work::Entry)])
        } else if key == FORMER_SCORESHEETS[1] {
            let records: Vec<GameRecord> = serde_json::from_str(former()?)?;
            Ok(records.into_iter().map(|record| Draft::new(record, Work::Correction)).collect())
        } else {
            Err(LoadError::Unknown)
        }
    }

    /// Such a draft is saved when the player says so, and any other at once.
    pub fn is_scoresheet(&self) -> bool {
        matches!(self.work, Work::Entry | Work::Correction)
    }

    /// Drafts that are left over are saved in this order, since one may build on another.
    pub fn time(&self) -> Millis {
        if let Work::Analysis { edited, .. } = &self.work { edited.updated } else { self.record.updated }
    }

    /// Whether it is the same game as `other`, and has all its moves.
    pub fn continues(&self, other: &Draft) -> bool {
        self.record.continues(&other.record)
    }

    pub fn save(&self, transaction: &mut Transaction) -> Fetched<Saved> {
        let record = &self.record;
        match &self.work {
            Work::Follow if transaction.get(&GameRecord::key(record.id))?.is_none() => Ok(Saved::Plainly),
            Work::Play | Work::Follow => games::save_played(transaction, self.base, record),
            Work::Analysis { base, edited } => {
                analysis::save(transaction, record, base.as_ref(), edited).map(|()| Saved::Plainly)
            }
            Work::FormerAnalysis { base, edited } => {
                let stored = transaction.load::<Analysis>(&Analysis::key(record.id))?.ok();
                let base = stored.filter(|stored| Some(GameId::stable(&stored.pgn)) == *base);
                analysis::save(transaction, record, base.as_ref(), edited).map(|()| Saved::Plainly)
            }
            Work::Entry => games::keep_entry(transaction, record),
            Work::Correction => scoresheet::correct(transaction, record).map(|()| Saved::Plainly),
        }
    }
}
