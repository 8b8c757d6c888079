use super::{
    backups::{back_up, restore},
    *,
};
use crate::library::{
    import::GameFault,
    settings::Settings,
    studies::{Renamed, Study, rename},
};

const LICHESS: &str = include_str!("../../../tests/fixtures/cases/study-chapters.pgn");
const CHESSABLE: &str = include_str!("../../../tests/fixtures/cases/chessable-course.pgn");

fn chapter(name: &str, moves: &str) -> String {
    format!("[StudyName \"Mot e4\"]\n[ChapterName \"{name}\"]\n\n{moves}\n\n")
}

/// Each study's name, and then its chapters'.
fn contents(memory: &Memory) -> Vec<String> {
    let written = |study: Study| {
        let names = study.chapters.into_iter().filter_map(|summary| Some(summary.chapter?.name));
        format!("{}: {}", study.name, Vec::from_iter(names).join(", "))
    };
    Study::gather(memory.summaries(keys::CHAPTERS)).into_iter().map(written).collect()
}

#[test]
fn chapters_keep_their_names_order_and_orientation_and_stay_out_of_the_list() {
    let expected = ["Tirsdagstrening: Italiensk, Fransk for svart, Oppgave 1, Velkommen"];
    let by_event = String::from_iter(LICHESS.split_inclusive('\n').filter(|line| !line.contains("Name ")));
    for text in [LICHESS, &by_event] {
        let mut memory = Memory::default();
        memory.import(text);
        assert_eq!((contents(&memory), memory.summaries(keys::LIST).len()), (expected.map(str::to_owned).to_vec(), 0));
        let second = Study::gather(memory.summaries(keys::CHAPTERS)).remove(0).chapters.remove(1);
        assert_eq!(second.chapter.unwrap().orientation, Some(Color::Black));
    }
    let mut memory = Memory::default();
    memory.import(&format!("{CHESSABLE}\n[Event \"NM: finale\"][White \"Åse\"][Black \"Per\"] 1. e4 *"));
    assert_eq!(contents(&memory), ["Eksempelkurs: Skandinavisk – Hovedlinjen"]);
}

#[test]
fn chapters_from_an_earlier_release_leave_the_list_in_the_order_that_they_were_made() {
    let (mut memory, records) = (Memory::default(), imported(LICHESS));
    for record in &records {
        memory.0.insert(GameRecord::key(record.id), format::encode(record));
        memory.0.insert(keys::listed(record), String::new());
    }
    memory.run(|transaction| games::relist(transaction, &Vec::from_iter(records.iter().map(|record| record.id))));
    assert_eq!(contents(&memory), ["Tirsdagstrening: Italiensk, Fransk for svart, Oppgave 1, Velkommen"]);
    assert_eq!(memory.summaries(keys::LIST), []);
}

#[test]
fn a_game_that_was_played_stands_in_its_study_and_in_the_list() {
    let mut memory = Memory::default();
    memory.import(&format!("[White \"Åse\"][Black \"Per\"]{}", chapter("Runde 1", "1. e4 e5 1-0")));
    assert_eq!((contents(&memory), memory.summaries(keys::LIST).len()), (vec!["Mot e4: Runde 1".to_owned()], 1));
}

#[test]
fn new_names_outlast_a_new_import_a_backup_and_an_export() {
    let (mut memory, text) = (Memory::default(), chapter("B", "1. e4 e6 *") + &chapter("A", "1. e4 c5 *"));
    memory.import(&text);
    let (mut other_device, ids) = (memory.clone(), Vec::from_iter(imported(&text).iter().map(|record| record.id)));
    memory.run(|transaction| rename(transaction, &ids, Renamed::Study, "Svart"));
    memory.run(|transaction| rename(transaction, &ids[..1], Renamed::Chapter, " Fransk "));
    memory.import_at(Millis(9), &(chapter("C", "1. e4 d5 *") + &text));
    restore(&mut other_device, &back_up(&memory, &Settings::default()));
    assert_eq!([contents(&memory), contents(&other_device)], [["Svart: Fransk, A, C"]; 2]);
    let mut elsewhere = Memory::default();
    elsewhere.import(&export(&memory.game(ids[0]), None));
    assert_eq!(contents(&elsewhere), ["Svart: Fransk"]);
}

#[test]
fn an_illegal_move_names_its_chapter_and_a_mended_one_keeps_its_place() {
    let [first, broken, last] =
        [("A", "1. e4 c5 *"), ("Fransk", "1. e4 e6 (1... e5) 2. d4 d4 3. e5 *"), ("C", "1. e4 d5 *")]
            .map(|(name, moves)| chapter(name, moves));
    let mut memory = Memory::default();
    memory.import(&[first, broken.clone(), last].concat());
    let fault = GameFault::of(&Reader::new(&broken).next().unwrap(), 2).unwrap();
    assert!(fault.describe(&Catalog::new(Language::Bokmal)).starts_with("Kapitlet «Fransk», trekk 2…"));
    assert_eq!(movetext(&export(&memory.game(imported(&broken)[0].id), None)), "1. e4 e6 (1... e5) 2. d4 *");
    assert_eq!(memory.import_at(Millis(9), &broken.replace("d4 d4", "d4 d5")), [Became::Correction]);
    assert_eq!(contents(&memory), ["Mot e4: A, Fransk, C"]);
}
