//! A game for two, in each one's library.

use super::*;
use crate::{
    chess::parse_uci,
    library::{
        meetings::{Meeting, Rivalry},
        trash::{Deleted, Deletion, DeletionId},
    },
    link::NewGame,
    play::Terms,
};

const ADA: &[u32] = &[1, 11];
const PER: &[u32] = &[2];
const BLACK_MATES: &str = "f2f3 e7e5 g2g4 d8h4";

/// As the one who has White holds it.
fn begun(link: &str, time: u64) -> Draft {
    let sheet = NewGame::parse(&format!("local=1&{link}")).unwrap().sheet(&mut fastrand::Rng::with_seed(0));
    let sheet = Scoresheet { own_side: Some(Color::White), ..sheet };
    Draft::new(GameRecord::new(GameId::stable(&time.to_string()), sheet, Origin::Device, Millis(time)), Work::Play)
}

/// A new screen's hold on `from`, after `moves`.
fn played(from: &GameRecord, moves: &str) -> Draft {
    let mut draft = Draft::new(from.clone(), Work::Play);
    draft.record.revision = Revision { writer: from.revision.writer + 1, count: 1 };
    let sheet = &mut draft.record.sheet;
    for uci in moves.split_whitespace() {
        sheet.play(sheet.stamp(), parse_uci(sheet.game.position(), uci).unwrap(), Millis(0)).unwrap();
    }
    draft
}

/// White's library and Black's, once the game has begun.
fn libraries(begun: &Draft) -> [Memory; 2] {
    Color::ALL.map(|side| {
        let mut library = Memory::default();
        library.run(|transaction| begun.copy_for(side).save(transaction));
        library
    })
}

#[test]
fn each_has_the_game_from_their_own_side_whoever_goes_on_with_it() {
    let begun = begun("white=1&black=2", 1);
    let ([mut ada, mut per], id) = (libraries(&begun), begun.record.id);
    let share = |draft: Draft, own: &mut Memory, other: &mut Memory, side| {
        assert_eq!(own.run(|transaction| draft.save(transaction)), Saved::Plainly);
        assert_eq!(other.run(|transaction| draft.copy_for(side).save(transaction)), Saved::Plainly);
    };
    share(played(&ada.game(id), "f2f3 a7a6"), &mut ada, &mut per, Color::Black);
    assert_eq!(per.summaries(keys::IN_PLAY).len(), 1);
    let mut taken_back = played(&per.game(id), "");
    taken_back.record.sheet.take_back(Millis(0));
    share(taken_back, &mut per, &mut ada, Color::White);
    share(played(&ada.game(id), "e7e5 g2g4 d8h4"), &mut ada, &mut per, Color::Black);
    for (library, standing) in [(ada, Standing::Lost), (per, Standing::Won)] {
        assert_eq!(Vec::from_iter(library.summaries(keys::LIST).iter().map(Summary::standing)), [Some(standing)]);
        assert_eq!((library.summaries(keys::IN_PLAY), library.all::<GameResult>(GameResult::PREFIX)), (vec![], vec![]));
    }
}

#[test]
fn a_copy_that_was_deleted_does_not_come_back() {
    let begun = begun("white=1&black=2", 1);
    let [_, mut per] = libraries(&begun);
    let deletion =
        Deletion { games: vec![begun.record.id], ..Deletion::new(DeletionId::stable("x"), Deleted::Games, Millis(2)) };
    per.run(|transaction| deleting::delete(transaction, &deletion));
    let before = per.clone();
    per.run(|transaction| played(&begun.record, BLACK_MATES).copy_for(Color::Black).save(transaction));
    assert_eq!((&per, per.all::<Meeting>(Meeting::PREFIX)), (&before, vec![]));
}

#[test]
fn the_score_and_the_terms_follow_the_people_whatever_their_colours() {
    let meeting = |link, time, moves| Meeting::of(&played(&begun(link, time).record, moves).record);
    let mut drawn = played(&begun("white=1&black=2", 4).record, "e2e4 e7e5").record;
    drawn.sheet.agree_draw(Millis(0));
    let meetings = [
        meeting("white=2&black=11&white_odds=rook&black_help=1", 9, "e2e4"),
        meeting("white=1&black=2", 1, "f2f3"),
        meeting("white=1&black=2", 1, BLACK_MATES),
        meeting("white=1&black=2", 1, BLACK_MATES),
        meeting("white=2&black=1&white_odds=rook", 2, BLACK_MATES),
        meeting("white=2&black=1", 3, BLACK_MATES),
        Meeting::of(&drawn),
        meeting("white=1&black=3", 5, BLACK_MATES),
        meeting("white=1", 6, BLACK_MATES),
        meeting("white=1&black=2&fen=6k1/5ppp/8/8/8/8/8/R3K3", 7, "a1a8"),
    ];
    let between = |white, black| Rivalry::between(ByColor { white, black }, meetings.into_iter().flatten());
    assert_eq!(between(ADA, PER).half_points(), Some(ByColor { white: 5, black: 3 }));
    assert_eq!(between(PER, ADA).half_points(), Some(ByColor { white: 3, black: 5 }));
    assert_eq!(
        between(ADA, PER).last().unwrap().terms,
        Terms::of(&begun("black_odds=rook&help=1&black_help=0", 0).record.sheet)
    );
    assert_eq!(between(PER, &[3]).half_points(), None);
}

#[test]
fn a_persons_game_counts_unless_it_began_at_odds_or_from_a_position() {
    for (link, moves, counts) in [
        ("white=1&black_help=2&clock=1&black_clock=9", BLACK_MATES, true),
        ("white=1&black=2&white_odds=rook", BLACK_MATES, false),
        ("white=1&fen=6k1/5ppp/8/8/8/8/8/R3K3", "a1a8", false),
    ] {
        let summary = Summary::of(&played(&begun(link, 1).record, moves).record);
        assert_eq!((summary.counted_verdict().is_some(), summary.verdict.is_some()), (counts, true), "{link}");
    }
}

#[test]
fn unequal_time_is_exported_for_each_side() {
    let tags = |link| {
        let pgn = export(&begun(link, 1).record, None);
        Vec::from_iter(pgn.lines().filter(|line| line.contains("TimeControl"))).join(" ")
    };
    assert_eq!(tags("clock=5+3&black_clock=5+3"), r#"[TimeControl "300+3"]"#);
    assert_eq!(tags("clock=5+3&black_clock=10"), r#"[WhiteTimeControl "300+3"] [BlackTimeControl "600+0"]"#);
}

#[test]
fn the_sample_opens_whole() {
    let mut per = Memory(serde_json::from_str(include_str!("../../../tests/fixtures/two-players-v1.json")).unwrap());
    let drafts = per.0.extract_if(.., |key, _| key.starts_with("sjakk.")).map(|(key, value)| Entry { key, value });
    let drafts = Vec::from_iter(drafts.flat_map(|entry| Draft::read(&entry).unwrap()));
    let begun = begun("white=1&black=2&white_odds=rook&black_help=1&clock=5+3&black_clock=10+3", 1);
    assert_eq!(per.game(begun.record.id), begun.copy_for(Color::Black).record);
    assert_eq!(per.all::<Meeting>(Meeting::PREFIX), [Meeting::of(&begun.record).unwrap()]);
    assert_eq!(drafts, [played(&begun.record, BLACK_MATES).copy_for(Color::Black)]);
}
