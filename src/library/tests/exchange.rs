//! Import and export.

use proptest::prelude::*;

use super::*;
use crate::{
    chess::{Ending, Game, Verdict, pgn},
    testing::{any_game, corpus_path, pgn_extract, seeded},
};

#[test]
fn a_game_is_kept_once_however_it_is_written_and_listed_by_date() {
    let mut memory = Memory::default();
    assert_eq!(memory.import(&CLUB_EVENING.repeat(2)), [true, true, true, false, false, false]);
    assert_eq!(
        memory.import(&CLUB_EVENING.replace("Nf3", "Sf3 {en ny kommentar}").replace("2024.05.", "2024-05-")),
        [false; 3]
    );
    let listed = memory.summaries(keys::LIST);
    let seen: Vec<_> = listed.iter().map(|game| (game.date.unwrap().day, game.own_side, game.standing())).collect();
    let [white, black] = Color::ALL.map(Some);
    assert_eq!(
        seen,
        [(16, black, Some(Standing::Won)), (9, white, Some(Standing::Drawn)), (2, black, Some(Standing::Lost))]
    );
    assert!(export(&memory.game(listed[1].id), None).contains("Nf3 { en ny kommentar }"));
    assert_eq!(memory.import(&CLUB_EVENING.replace("Round \"1\"", "Round \"4\"")), [true, false, false]);
}

#[test]
fn the_export_of_a_game_in_play_is_no_way_to_its_review() {
    let mut memory = Memory::default();
    memory.keep(&against_ole("a", "e4 e5 Nf3"));
    assert_eq!(memory.import(&export(&against_ole("a", "e4 e5"), None)), [false]);
    assert_eq!(memory.import(&export(&against_ole("b", "e4 e5"), None)), [true]);
}

#[test]
fn an_export_that_comes_back_is_known_and_gives_its_game_the_notes_that_it_brings() {
    let (mut memory, played) = (Memory::default(), against_ole("a", FOOLS_MATE));
    memory.keep(&played);
    memory.import(CLUB_EVENING);
    let (before, club_game) = (memory.clone(), export(&imported(CLUB_EVENING)[0], None));
    let annotated = export(&played, Some(&fools_review()));
    assert_eq!(memory.import(&format!("{annotated}{club_game}")), [false, false]);
    assert_eq!(memory, before);

    for (old, new, expected) in [
        ("1. f3", "1. f3 { Тренер }", "1. f3 { Тренер } 1... e5 2. g4 Qh4# 0-1"),
        ("1. f3", "1. f3 (1. e4)", "1. f3 (1. e4) 1... e5 2. g4 Qh4# 0-1"),
        ("Nc3", "Nc3 { Se }", "1. f3 e5 2. g4 $4 (2. Nc3 { Se } 2... d5 { [%eval -0.60] }) 2... Qh4# 0-1"),
    ] {
        let mut memory = memory.clone();
        assert_eq!(memory.import_at(Millis(9), &annotated.replace(old, new)), [Became::Fuller]);
        assert_eq!(movetext(&memory.exported(played.id)), expected);
    }
    assert_eq!(memory.import(&club_game.replace("Bc4", "Bc4 { Italiensk }")), [false]);
    assert!(memory.exported(imported(CLUB_EVENING)[0].id).contains("Italiensk"));
}

#[test]
fn a_fault_names_game_move_and_cause() {
    let text = CLUB_EVENING.replace("4. Nf3", "4. Cf3");
    let read = Reader::new(&text).nth(1).unwrap();
    let message = import::GameFault::of(&read, 2).unwrap().describe(&Catalog::new(Language::Bokmal));
    assert!(message.starts_with("Parti 2 (Åse – Kåre), trekk 4. «Cf3» har en ukjent brikkebokstav."), "{message}");
    assert_eq!(imported(&text).iter().map(|record| record.sheet.game.plies()).collect::<Vec<_>>(), [7, 6, 1]);
}

#[test]
fn an_export_keeps_comments_and_variations_in_standard_notation() {
    let record = &imported("{Før} 1. e4!? {a {b} c} (1. Sf3 d5 (1... -- 2. e4) 2. g3) ({tom}) 1... e5 ; slutt }")[0];
    let expected = "{ Før } 1. e4 $5 { a (b) c } (1. Nf3 d5 (1... -- 2. e4) 2. g3) { tom } 1... e5 { slutt ) } *";
    assert_eq!(movetext(&export(record, None)), expected);
}

#[test]
fn an_annotated_export_has_scores_marks_and_better_lines() {
    let record = &imported("1. f3 {[%eval 9.0] egen} e5 2. g4! Qh4#")[0];
    let expected = "1. f3 { [%eval -0.60] } { egen } 1... e5 { [%eval -0.60] } 2. g4 $4 { [%eval #-1] } \
                    (2. Nc3 d5 { [%eval -0.60] }) 2... Qh4# 0-1";
    assert_eq!(movetext(&export(record, Some(&fools_review()))), expected);
}

#[test]
fn a_moves_variations_stand_together_and_a_second_review_replaces_the_first() {
    let text = "[Annotator \"Berg, Liv\"] 1. f3 e5 2. g4 {Uff} (2. e4) {eller} (2. d4) {Nå følger} 2... Qh4#";
    let once = export(&imported(text)[0], Some(&fools_review()));
    let expected = "2. g4 $4 { [%eval #-1] } { Uff } (2. e4) ({ eller } 2. d4) (2. Nc3 d5 { [%eval -0.60] }) \
                    { Nå følger } 2... Qh4# 0-1";
    assert!(movetext(&once).ends_with(expected) && once.contains("\"Berg, Liv, Stockfish 18\""), "{once}");
    let unfinished = Catalog::new(Language::Bokmal).format("export-annotator-partial", &[]);
    for first in [once.clone(), once.replace("Stockfish 18", &unfinished).replace("Nc3", "Nh3")] {
        assert_eq!(export(&imported(&first)[0], Some(&fools_review())), once);
    }
}

fn any_record() -> impl Strategy<Value = GameRecord> {
    let name = || {
        prop_oneof![Just(r#"<b>Åse</b> "K" ]"#.to_owned()), r#"[a-zÅø"\\\[\]{}“;%]([a-z "\\\[\]{}“;%]{0,9}[aø"\\\]])?"#]
    };
    let result = prop::option::of(prop::option::of(any::<bool>()));
    (any_game(120), 0..40_usize, name(), name(), result).prop_map(|(played, skipped, white, black, result)| {
        let skipped = skipped.saturating_sub(20).min(played.plies());
        let mut game = Game::new(played.position_at(skipped).clone());
        played.moves()[skipped..].iter().for_each(|&next| game.play(next).unwrap());
        let stated = result.map(|winner| Verdict { winner: winner.map(Color::from_white), ending: Ending::Unstated });
        let players = ByColor { white, black }.map(|name| Player::Person { name });
        let sheet = Scoresheet { verdict: game.verdict().or(stated), ..Scoresheet::new(game, players, None) };
        GameRecord {
            date: pgn::Date::parse("2024.05.??"),
            ..GameRecord::new(GameId::stable("a"), sheet, Origin::Entered, Millis(0))
        }
    })
}

proptest! {
    #![proptest_config(seeded(200))]

    #[test]
    fn export_then_import_returns_the_same_game(record in any_record()) {
        let text = pgn::decode(export(&record, None).as_bytes()).unwrap();
        let read: Vec<_> = imported(&text).into_iter().map(|read| (read.sheet, read.date)).collect();
        prop_assert_eq!(read, [(record.sheet, record.date)], "{}", text);
    }
}

#[test]
fn pgn_extract_reads_every_export_without_complaint() {
    let mut records = imported(CLUB_EVENING);
    let mut runner = proptest::test_runner::TestRunner::new(seeded(1));
    records.extend((0..30).map(|_| prop::strategy::ValueTree::current(&any_record().new_tree(&mut runner).unwrap())));
    assert_pgn_extract_reads(&records);
}

#[test]
#[ignore = "needs SJAKK_CORPUS"]
fn pgn_extract_reads_the_export_of_every_public_file() {
    let paths = corpus_path("pgn").read_dir().unwrap().map(|file| file.unwrap().path());
    let files = paths.filter(|path| path.extension().is_some_and(|extension| extension == "pgn"));
    let texts = files.map(|path| pgn::decode(&std::fs::read(path).unwrap()).unwrap());
    assert_pgn_extract_reads(&Vec::from_iter(texts.flat_map(|text| imported(&text))));
}

fn assert_pgn_extract_reads(records: &[GameRecord]) {
    let mut text: String = records.iter().map(|record| export(record, None)).collect();
    text += &export(&against_ole("a", FOOLS_MATE), Some(&fools_review()));

    assert_eq!(pgn_extract(&[], text).matches("[SjakkId").count(), records.len() + 1);
}

#[test]
fn the_times_of_a_game_played_here_go_out_with_it_and_are_no_news_when_it_comes_back() {
    let (mut memory, mut record) = (Memory::default(), against_ole("a", FOOLS_MATE));
    record.sheet.times = [[None; 2], [Some(61_400), None], [Some(900), Some(3_599_700)]].map(Into::into).to_vec();
    memory.keep(&record);
    let pgn = export(&record, None);
    assert_eq!(movetext(&pgn), "1. f3 e5 { [%emt 0:01:01] } 2. g4 { [%clk 1:00:00] } 2... Qh4# 0-1");
    let elsewhere = imported(&pgn)[0].move_times();
    assert_eq!((elsewhere[1].spent, elsewhere[2].left), (Some(61_000), Some(3_600_000)));
    assert_eq!(memory.import_at(Millis(5), &pgn), [Became::Known]);
}
