//! A stored game as standard PGN.

use shakmaty::{Color, Position};

use super::{GameRecord, Origin};
use crate::{
    chess::{
        Ending,
        pgn::{Date, ReadGame, Reader, Writer},
        to_fen,
    },
    play::Player,
    review::Review,
    text::Catalog,
};

/// Lets an import recognise a game that this device already has.
pub const ID_TAG: &str = "SjakkId";
/// An imported game's own tags are carried over, except these, which are written afresh or would be stale.
const REWRITTEN: [&str; 12] =
    ["Event", "Site", "Date", "Round", "White", "Black", "Result", "SetUp", "FEN", "Variant", "PlyCount", ID_TAG];

/// An imported game keeps its tags, comments and variations. With `review` come scores, and the marks
/// that are confirmed, each with its better line. `date` is the day it was played, as far as that is known.
pub fn write(record: &GameRecord, date: Option<Date>, review: Option<&Review>, catalog: &Catalog) -> String {
    let game = &record.sheet.game;
    let review = review.filter(|review| review.game() == game);
    let original = match &record.origin {
        Origin::Imported { pgn } => Reader::new(pgn).next().filter(|read| read.game == *game).unwrap_or_default(),
        _ => ReadGame::default(),
    };
    let result = record.verdict().map_or("*", |verdict| verdict.result());
    let mut writer = Writer::default();
    let mut tags = vec![
        ("Event", original.tag("Event").unwrap_or("?").to_owned()),
        ("Site", original.tag("Site").unwrap_or("?").to_owned()),
        ("Date", date.map_or("????.??.??".to_owned(), |date| date.to_string())),
        ("Round", original.tag("Round").unwrap_or("?").to_owned()),
        ("White", name(&record.sheet.players[Color::White], catalog)),
        ("Black", name(&record.sheet.players[Color::Black], catalog)),
        ("Result", result.to_owned()),
    ];
    tags.extend(further_tags(record, &original, review.is_some()));
    tags.iter().for_each(|(name, value)| writer.tag(name, value));

    original.introduction.iter().for_each(|comment| writer.comment(comment));
    for (ply, (position, &played)) in game.positions().iter().zip(game.moves()).enumerate() {
        let note = original.notes.get(ply).cloned().unwrap_or_default();
        let confirmed = review.filter(|review| review.judgement(ply).is_some_and(|judged| !judged.is_provisional()));
        let mark = confirmed.and_then(|review| review.mark(ply));
        writer.play(position, played);
        // A move has one mark at most (1 to 6), and one score.
        let own_nags = note.nags.iter().copied().filter(|nag| mark.is_none() || !(1..=6).contains(nag));
        mark.map(|mark| mark.nag()).into_iter().chain(own_nags).for_each(|nag| writer.nag(nag));
        let score = review.and_then(|review| review.score(ply + 1));
        score.inspect(|&score| writer.eval(score));
        for comment in note.comments {
            writer.comment(&if score.is_some() { without_eval(comment) } else { comment.to_owned() });
        }
        if let Some(better) = confirmed.and_then(|review| review.better_line(ply)) {
            let mut position = position.clone();
            writer.open();
            for &next in &better.moves {
                writer.play(&position, next);
                position.play_unchecked(next);
            }
            writer.eval(better.score);
            writer.close();
        }
        writer.variations_from(&original, ply);
    }
    writer.finish(result)
}

fn further_tags<'a>(record: &GameRecord, original: &ReadGame<'a>, annotated: bool) -> Vec<(&'a str, String)> {
    let sheet = &record.sheet;
    let mut tags = Vec::new();
    if !sheet.game.has_standard_start() {
        tags.extend([("SetUp", "1".to_owned()), ("FEN", to_fen(sheet.game.start()))]);
    }
    if let Some(control) = sheet.clock.as_ref().map(|clock| clock.control) {
        tags.push(("TimeControl", format!("{}+{}", u32::from(control.minutes) * 60, control.increment)));
    }
    if sheet.verdict.is_some_and(|verdict| verdict.ending == Ending::Timeout) {
        tags.push(("Termination", "time forfeit".to_owned()));
    }
    if annotated {
        let annotators: Vec<_> = original.tag("Annotator").into_iter().chain(["Stockfish 18"]).collect();
        tags.push(("Annotator", annotators.join(", ")));
    }
    for &(name, ref value) in &original.tags {
        if !REWRITTEN.iter().chain(tags.iter().map(|(name, _)| name)).any(|taken| taken.eq_ignore_ascii_case(name)) {
            tags.push((name, original.tag(name).unwrap_or(value).to_owned()));
        }
    }
    tags.push((ID_TAG, record.id.to_string()));
    tags
}

fn name(player: &Player, catalog: &Catalog) -> String {
    match player {
        Player::Person { name } if name.is_empty() => "?".to_owned(),
        Player::Person { name } => name.clone(),
        Player::Machine(machine) => machine.name(catalog),
    }
}

pub(super) fn without_eval(comment: &str) -> String {
    let around = comment.split_once("[%eval").and_then(|(before, rest)| Some([before, rest.split_once(']')?.1]));
    around.map_or(comment.to_owned(), |parts| parts.concat())
}
