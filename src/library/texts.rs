//! Making one of two texts of the same imported game.

use super::{
    Fetched, GameRecord, Kind, Origin, Transaction,
    analysis::{self, Analysis},
    deleting,
    export::ID_TAG,
    games,
};
use crate::{
    chess::pgn::{Header, with_tags},
    play::Scoresheet,
};

/// These tell of one text, or of how far the game had come in it.
const NOT_CARRIED: [&str; 8] =
    ["Result", "Termination", "CurrentPosition", "PlyCount", "FEN", "SetUp", "Variant", ID_TAG];

/// What became of a game from a file.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Became {
    New,
    Known,
    /// The game was here, and got moves, a result, comments or variations from it.
    Fuller,
    /// It took the place of a game that a fault had cut short.
    Correction,
}

/// The text that has come further stays, or else the longer. It gets the tags that it lacks from the other, whose
/// comments and variations go into the analysis.
pub(super) fn join(transaction: &mut Transaction, stored: &GameRecord, new: &GameRecord) -> Fetched<Became> {
    if stored.origin == new.origin {
        return Ok(Became::Known);
    }
    let stage = |record: &GameRecord| (record.sheet.game.plies(), record.sheet.verdict.is_some());
    let rank = |record: &GameRecord| (stage(record), !record.is_cut_short(), record.origin.text().len());
    let (kept, other) = if rank(new) > rank(stored) { (new, stored) } else { (stored, new) };
    let joined = GameRecord {
        origin: Origin::Imported { pgn: with_tags(kept.origin.text(), &lacking_tags(kept, other)) },
        sheet: Scoresheet { own_side: stored.sheet.own_side, ..kept.sheet.clone() },
        ..stored.clone()
    };
    let is_mended = stored.is_cut_short() && !kept.is_cut_short();
    if is_mended {
        deleting::trash_uncorrected(transaction, stored)?;
    }
    let lines = |record: &GameRecord| analysis::tree_in(record.origin.text(), &joined);
    let mut has_news = lines(stored).merge(&lines(new));
    if transaction.get(&Analysis::key(stored.id))?.is_none() {
        analysis::add(transaction, &joined, &lines(other))?;
    } else if has_news {
        has_news = analysis::add(transaction, &joined, &lines(new))?;
    }
    if joined != *stored {
        games::replace(transaction, Some(stored), joined)?;
    }
    Ok(match (is_mended, has_news || stage(new) > stage(stored)) {
        (true, _) => Became::Correction,
        (_, true) => Became::Fuller,
        _ => Became::Known,
    })
}

fn lacking_tags<'a>(kept: &GameRecord, other: &'a GameRecord) -> Vec<(&'a str, String)> {
    let (kept, other) = (Header::of(kept.origin.text()), Header::of(other.origin.text()));
    let lacking = |name: &'a str| match (kept.known_tag(name), other.known_tag(name)?) {
        (None, value) => Some((name, value.to_owned())),
        (Some(own), value) if name == "Annotator" && !own.contains(value) => {
            Some((name, if value.contains(own) { value.to_owned() } else { format!("{own}, {value}") }))
        }
        _ => None,
    };
    let is_carried = |name: &&str| !NOT_CARRIED.iter().any(|own| own.eq_ignore_ascii_case(name));
    other.0.iter().map(|(name, _)| *name).filter(is_carried).filter_map(lacking).collect()
}

/// For games of one pairing: whether they are one, perhaps at different stages, and no tag says otherwise.
pub(super) fn is_same_game(one: &GameRecord, other: &GameRecord) -> bool {
    let mut both = [one, other];
    both.sort_by_key(|record| (record.sheet.game.plies(), record.sheet.verdict.is_some()));
    let [earlier, later] = both.map(|record| &record.sheet);
    let [old, new] = both.map(|record| Header::of(record.origin.text()));
    let fits = |name, fits: fn(&str, &str) -> bool| {
        old.known_tag(name).zip(new.known_tag(name)).is_none_or(|(old, new)| fits(old, new))
    };
    let has_same_moves = earlier.game == later.game;
    later.game.up_to(earlier.game.plies()) == earlier.game
        && (earlier.verdict.is_none() || (has_same_moves && earlier.verdict == later.verdict))
        && old.chapter() == new.chapter()
        && fits("UTCTime", |old, new| old == new)
        && fits("Round", is_same_round)
        && ((has_same_moves && later.game.plies() > 0) || fits("Event", str::eq_ignore_ascii_case))
        && !both.iter().any(|record| record.is_cut_short())
}

/// `3` may be `03.2`.
fn is_same_round(one: &str, other: &str) -> bool {
    let mut parts = one.split('.').zip(other.split('.'));
    parts.all(|(one, other)| one.trim_start_matches('0').eq_ignore_ascii_case(other.trim_start_matches('0')))
}
