//! A stored game as standard PGN.

use shakmaty::{Color, Position};

use super::{
    GameRecord, Origin,
    analysis::{self, Analysis},
};
use crate::{
    chess::{
        Ending,
        pgn::{Date, Note, ReadGame, Reader, Remark, Writer},
        to_fen,
    },
    play::Player,
    review::Review,
    text::Catalog,
};

/// Lets an import recognise a game that this device already has.
pub const ID_TAG: &str = "SjakkId";
const ENGINE: &str = "Stockfish 18";
const STATED_RESULT_TAG: &str = "OriginalResult";
/// An imported game's own tags are carried over, except these, which are written afresh or would be stale.
const REWRITTEN: [&str; 5] = ["SetUp", "FEN", "Variant", "PlyCount", ID_TAG];

/// An imported game keeps its tags, comments and variations. With `review` come scores, and the marks
/// so far, each with its better line. `date` is the day it was played, as far as that is known.
/// An `analysis` takes the place of the text's own comments and variations, which it began from.
pub fn write(
    record: &GameRecord,
    date: Option<Date>,
    analysis: Option<&Analysis>,
    review: Option<&Review>,
    catalog: &Catalog,
) -> String {
    let own_lines = analysis.map(|analysis| analysis::tree(record, Some(analysis)).to_pgn());
    let own_lines = own_lines.as_deref().and_then(|pgn| Reader::new(pgn).next());
    // A position has no moves but those of its analysis.
    let game = own_lines.as_ref().map_or(&record.sheet.game, |read| &read.game);
    let review = review.filter(|review| review.game() == game);
    let mut original = match &record.origin {
        Origin::Imported { pgn } => ReadGame::again(pgn, &record.sheet.game),
        _ => ReadGame::default(),
    };
    if !record.tags.is_empty() {
        original.header = record.header();
    }
    let notes = own_lines.as_ref().unwrap_or(&original);
    // The text may have been read in another way when it was stored.
    let agreed = notes.game.moves().iter().zip(game.moves()).take_while(|(read, stored)| read == stored).count();
    let day = match original.tag("Date").filter(|written| !Date::is_all_of(written)) {
        Some(written) => written.to_owned(),
        None => original.header.date().or(date).map_or("????.??.??".to_owned(), |date| date.to_string()),
    };
    let result = record.verdict().map_or("*", |verdict| verdict.result());
    let mut writer = Writer::default();
    let mut tags = vec![
        ("Event", original.tag("Event").unwrap_or("?").to_owned()),
        ("Site", original.tag("Site").unwrap_or("?").to_owned()),
        ("Date", day),
        ("Round", original.tag("Round").unwrap_or("?").to_owned()),
        ("White", name(&record.sheet.players[Color::White], catalog)),
        ("Black", name(&record.sheet.players[Color::Black], catalog)),
        ("Result", original.header.unread_result().unwrap_or(result).to_owned()),
    ];
    // A forfeit says more than the result that stands for it.
    let stated = original.header.result().filter(|&stated| stated != "*" && tags.iter().all(|(_, own)| own != stated));
    tags.extend(stated.map(|stated| (STATED_RESULT_TAG, stated.to_owned())));
    let annotator =
        review.map(
            |review| {
                if review.is_done() { ENGINE.to_owned() } else { catalog.format("export-annotator-partial", &[]) }
            },
        );
    add_further_tags(&mut tags, record, &original, annotator);
    tags.iter().for_each(|(name, value)| writer.tag(name, value));

    notes.introduction.iter().for_each(|comment| writer.comment(comment));
    let (plain, was_reviewed) = (Note::default(), review.is_some() && has_review(&original));
    for (ply, (position, &played)) in game.positions().iter().zip(game.moves()).enumerate() {
        let note = notes.notes.get(ply).filter(|_| ply < agreed).unwrap_or(&plain);
        let score = review.and_then(|review| review.score(ply + 1));
        let renewed = (was_reviewed && score.is_some()).then(|| without_review(note));
        let note = renewed.as_ref().unwrap_or(note);
        let mark = review.and_then(|review| review.mark(ply));
        writer.play(position, played);
        // A move has one mark at most (1 to 6), and one score.
        let own_nags = note.nags.iter().copied().filter(|nag| mark.is_none() || !(1..=6).contains(nag));
        mark.map(|mark| mark.nag()).into_iter().chain(own_nags).for_each(|nag| writer.nag(nag));
        score.inspect(|&score| writer.eval(score));
        let is_timed = note.clock_seconds().or(note.spent_seconds()).is_some();
        time_command(record, ply).filter(|_| !is_timed).inspect(|command| writer.comment(command));
        let write = |writer: &mut Writer, remark: &Remark| match *remark {
            Remark::Comment(comment) if score.is_some() => writer.comment(&without_eval(comment)),
            Remark::Comment(comment) => writer.comment(comment),
            Remark::Variation(text) => writer.variation_from(notes, ply, text),
        };
        // The better line stands with the move's other variations.
        let last_variation = note.remarks.iter().rposition(|remark| matches!(remark, Remark::Variation(_)));
        let (before, after) = note.remarks.split_at(last_variation.map_or(note.remarks.len(), |last| last + 1));
        before.iter().for_each(|remark| write(&mut writer, remark));
        if let Some(better) = review.and_then(|review| review.better_line(ply)) {
            let mut position = position.clone();
            writer.open();
            for &next in &better.moves {
                writer.play(&position, next);
                position.play_unchecked(next);
            }
            writer.eval(better.score);
            writer.close();
        }
        after.iter().for_each(|remark| write(&mut writer, remark));
    }
    writer.finish(result)
}

pub(super) fn time_command(record: &GameRecord, ply: usize) -> Option<String> {
    record.sheet.times.get(ply)?.command()
}

fn add_further_tags<'a>(
    tags: &mut Vec<(&'a str, String)>,
    record: &GameRecord,
    original: &ReadGame<'a>,
    annotator: Option<String>,
) {
    let sheet = &record.sheet;
    if !sheet.game.has_standard_start() {
        tags.extend([("SetUp", "1".to_owned()), ("FEN", to_fen(sheet.game.start()))]);
    }
    if let Some(clock) = &sheet.clock {
        let [white, black] = Color::ALL
            .map(|side| clock.control(side))
            .map(|control| format!("{}+{}", u32::from(control.minutes) * 60, control.increment));
        if white == black {
            tags.push(("TimeControl", white));
        } else {
            // The standard's tag has no way to say it. These two are cutechess's.
            tags.extend([("WhiteTimeControl", white), ("BlackTimeControl", black)]);
        }
    }
    if sheet.verdict.is_some_and(|verdict| verdict.ending == Ending::Timeout) {
        tags.push(("Termination", "time forfeit".to_owned()));
    }
    if let Some(annotator) = annotator {
        let others = annotators(original).filter(|name| !is_engine(name));
        tags.push(("Annotator", others.chain([&*annotator]).collect::<Vec<_>>().join(", ")));
    }
    for &(name, ref value) in &original.header.0 {
        if !REWRITTEN.iter().chain(tags.iter().map(|(name, _)| name)).any(|taken| taken.eq_ignore_ascii_case(name)) {
            tags.push((name, original.tag(name).unwrap_or(value).to_owned()));
        }
    }
    tags.push((ID_TAG, record.id.to_string()));
}

fn name(player: &Player, catalog: &Catalog) -> String {
    match player {
        Player::Person { name } if name.is_empty() => "?".to_owned(),
        Player::Person { name } => name.clone(),
        Player::Machine(machine) => machine.name(catalog),
    }
}

/// A comma in parentheses parts no names.
fn annotators<'a>(read: &'a ReadGame) -> impl Iterator<Item = &'a str> {
    let mut is_aside = false;
    let parts = move |ch| {
        is_aside = ch == '(' || (is_aside && ch != ')');
        ch == ',' && !is_aside
    };
    read.tag("Annotator").unwrap_or_default().split(parts).map(str::trim).filter(|name| !name.is_empty())
}

fn is_engine(annotator: &str) -> bool {
    annotator.split(" (").next() == Some(ENGINE)
}

/// Whether it went out from this app with a review.
pub(super) fn has_review(read: &ReadGame) -> bool {
    annotators(read).any(is_engine)
}

/// Without the score, and the mark with its better line, unless someone has written in that line.
pub(super) fn without_review<'a>(note: &Note<'a>) -> Note<'a> {
    let is_score = |comment: &str| comment.contains("[%eval") && without_eval(comment).trim().is_empty();
    let is_better_line = |remark: &Remark| {
        let Remark::Variation(line) = remark else { return false };
        let parts = line.trim_end().strip_suffix('}').and_then(|line| line.split_once('{'));
        parts.is_some_and(|(moves, comment)| !moves.contains(['(', '$', ';']) && is_score(comment))
    };
    let mut note = note.clone();
    let mark = note.nags.iter().position(|nag| [2, 4, 6].contains(nag));
    if let Some((mark, line)) = mark.zip(note.remarks.iter().rposition(is_better_line)) {
        note.nags.remove(mark);
        note.remarks.remove(line);
    }
    note.remarks.retain(|remark| !matches!(remark, Remark::Comment(comment) if is_score(comment)));
    note
}

fn without_eval(comment: &str) -> String {
    let around = comment.split_once("[%eval").and_then(|(before, rest)| Some([before, rest.split_once(']')?.1]));
    around.map_or(comment.to_owned(), |parts| parts.concat())
}
