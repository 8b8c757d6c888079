//! Chapters, gathered into their studies.

use std::{cmp::Reverse, collections::BTreeMap};

use super::{
    Fetched, GameId, GameRecord, Kind, Summary, Transaction,
    chapter::{CHAPTER_NAME, STUDY_NAME},
    games,
};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Study {
    pub id: GameId,
    pub name: String,
    /// In the order of their file. Those of a later import come last.
    pub chapters: Vec<Summary>,
}

impl Study {
    /// The newest first.
    pub fn gather(mut chapters: Vec<Summary>) -> Vec<Study> {
        chapters.sort_by_key(|summary| (summary.created, summary.chapter.as_ref().map(|chapter| chapter.place)));
        let mut studies = BTreeMap::new();
        for summary in chapters {
            let Some(chapter) = &summary.chapter else { continue };
            // The oldest chapter was there when the study was last renamed.
            let study = Study { id: chapter.study, name: chapter.study_name.clone(), chapters: Vec::new() };
            studies.entry(study.id).or_insert(study).chapters.push(summary);
        }
        let mut studies = Vec::from_iter(studies.into_values());
        studies.sort_by_key(|study| Reverse(study.chapters.last().map(|summary| summary.created)));
        studies
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Renamed {
    Study,
    Chapter,
}

/// The text stays as it came, and an empty `name` brings its own back.
pub fn rename(transaction: &mut Transaction, chapters: &[GameId], what: Renamed, name: &str) -> Fetched {
    transaction.fetch(chapters.iter().map(|&id| GameRecord::key(id)).collect())?;
    for &id in chapters {
        let Ok(old) = games::load(transaction, id)? else { continue };
        let mut renamed = old.clone();
        renamed.set_tag(if what == Renamed::Study { STUDY_NAME } else { CHAPTER_NAME }, name);
        games::write(transaction, Some(&old), &renamed);
    }
    Ok(())
}
