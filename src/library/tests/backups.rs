//! Backups, and the samples of every stored format.

use std::collections::BTreeMap;

use super::*;
use crate::{
    library::{
        backup::{self, BackupError, Entry},
        settings::{Settings, Theme},
    },
    review::practice::Deck,
};

const BACKUP_V1: &str = include_str!("../../../tests/fixtures/backup-v1.json");
const STORAGE_V1: &str = include_str!("../../../tests/fixtures/storage-v1.json");

/// The sample's `indexedDB` or `localStorage`.
fn stored_v1(place: &str) -> Memory {
    Memory(serde_json::from_str::<BTreeMap<String, _>>(STORAGE_V1).unwrap().remove(place).unwrap())
}

fn back_up(memory: &Memory, settings: &Settings) -> String {
    let (mut writer, mut text) = backup::Writer::begin();
    text.extend(memory.0.iter().filter_map(|(key, value)| writer.entry(key, value)));
    text + &writer.finish(settings)
}

fn read(text: &str) -> Result<Vec<Entry>, BackupError> {
    backup::Reader::new(text.as_bytes())?.collect()
}

fn restore(memory: &mut Memory, text: &str) -> usize {
    let entries = read(text).unwrap();
    memory.run(|transaction| backup::merge(transaction, &entries))
}

#[test]
fn storage_of_version_1_opens_whole() {
    let mut memory = stored_v1("indexedDB");
    let listed = memory.summaries(keys::LIST);
    let sources: Vec<_> = listed.iter().map(|summary| summary.source).collect();
    assert!([Source::Device, Source::Room, Source::Entered, Source::Imported].iter().all(|it| sources.contains(it)));
    for summary in &listed {
        let record = memory.game(summary.id);
        assert_eq!(Summary::of(&record), *summary);
        assert!(memory.0.contains_key(&keys::listed(&record)));
    }
    let playing = memory.game(memory.summaries(keys::IN_PLAY)[0].id).sheet;
    assert_eq!((playing.game, playing.takebacks, playing.help.len()), (game("", "e4 e5 Nf3"), 1, 1));
    assert_eq!(playing.clock.unwrap().left(Color::Black, Millis(0)), 600_000);
    assert_eq!(memory.run(|it| it.load(&keys::review(GameId::stable("won")))), Ok(fools_review()));
    assert_eq!(memory.run(|it| it.load::<Deck>(keys::PRACTICE)).unwrap().cards().len(), 1);
    assert_eq!(memory.statistics().against(Age::YOUNGEST).won_unaided, 1);
    assert_eq!(memory.import(CLUB_EVENING), [false; 3]);

    let local = stored_v1("localStorage").0;
    let draft: Draft =
        format::decode(local.iter().find(|(key, _)| key.starts_with("sjakk.draft.")).unwrap().1).unwrap();
    assert_eq!(memory.run(|transaction| games::save(transaction, &draft)), Saved::Plainly);
    assert_eq!(memory.game(draft.record.id).sheet.game, game("", "e4 e5 Nf3 Nc6"));
    assert_eq!(format::decode::<GameRecord>(&local["sjakk.entry"]).unwrap().sheet.game, game("", "d4 d5"));
    assert_eq!(serde_json::from_str::<Settings>(&local["sjakk.settings"]).unwrap().own_names, ["Åse"]);
}

#[test]
fn a_backup_of_version_1_restores_all_that_was_stored() {
    let mut memory = Memory::default();
    assert_eq!(restore(&mut memory, BACKUP_V1), 7);
    assert_eq!(memory, stored_v1("indexedDB"));
    assert_eq!(restore(&mut memory, &format!("\u{feff}{}", BACKUP_V1.replace('\n', "\r\n"))), 0);
    assert_eq!(memory, stored_v1("indexedDB"));
}

#[test]
fn a_backup_is_json_and_leaves_out_what_is_damaged() {
    let mut memory = stored_v1("indexedDB");
    memory.0.insert(keys::game(GameId::stable("room")), "{".to_owned());
    let text = back_up(&memory, &Settings::default());
    assert!(serde_json::from_str::<serde_json::Value>(&text).is_ok());
    assert_eq!(restore(&mut Memory::default(), &text), 6);
    assert_eq!(restore(&mut memory, BACKUP_V1), 1);
    assert_eq!(memory, stored_v1("indexedDB"));
}

#[test]
fn restoring_keeps_what_was_played_on_either_device() {
    let playing = GameId::stable("playing");
    for (here, games) in [("e4", 8), ("e4 e5 Nf3 Nc6", 8), ("d4 d5", 9)] {
        let mut memory = Memory::default();
        memory.keep(&against_ole("another", FOOLS_MATE));
        let mut record = stored_v1("indexedDB").game(playing);
        (record.sheet.game, record.revision.writer) = (game("", here), 9);
        memory.keep(&record);
        restore(&mut memory, BACKUP_V1);
        restore(&mut memory, BACKUP_V1);
        assert_eq!(memory.summaries(keys::LIST).len(), games, "{here}");
        assert_eq!(memory.game(playing).sheet.game, game("", if here == "e4" { "e4 e5 Nf3" } else { here }));
        assert_eq!(memory.statistics().against(Age::YOUNGEST).won, 2);
    }
}

#[test]
fn the_later_correction_of_an_entered_game_counts() {
    let mut corrected = stored_v1("indexedDB").game(GameId::stable("entered"));
    (corrected.sheet.game, corrected.updated) = (game("", "d4 Nf6"), Millis(corrected.updated.0 + 1));
    let (mut here, mut there) = (stored_v1("indexedDB"), stored_v1("indexedDB"));
    there.keep(&corrected);
    restore(&mut here, &back_up(&there, &Settings::default()));
    restore(&mut here, BACKUP_V1);
    assert_eq!(here.game(corrected.id), corrected);
}

#[test]
fn a_bad_backup_is_refused_with_its_reason() {
    let without_a_line: Vec<_> = BACKUP_V1.lines().filter(|line| !line.starts_with("\"review")).collect();
    for (text, refusal) in [
        (String::new(), BackupError::NotABackup),
        (CLUB_EVENING.to_owned(), BackupError::NotABackup),
        (BACKUP_V1[..200].to_owned(), BackupError::CutShort),
        (BACKUP_V1.replace("Kåre", "Kari"), BackupError::Damaged),
        (BACKUP_V1.replace("e2e4", "e2e5"), BackupError::Damaged),
        (without_a_line.join("\n"), BackupError::Damaged),
        (BACKUP_V1.replacen("\"version\":1", "\"version\":2", 1), BackupError::Newer),
        (BACKUP_V1.replace("{\"version\":1", "{\"version\":2"), BackupError::Newer),
        ("{\n  \"format\": \"sjakk-backup\",\n  \"version\": 7\n}".to_owned(), BackupError::Newer),
    ] {
        assert_eq!(read(&text).err(), Some(refusal), "{text}");
    }
}

#[test]
fn a_choice_made_here_outranks_the_backups() {
    let mut own = Settings { theme: Theme::Dark, own_names: vec!["aase".into()], ..Settings::default() };
    let other = Settings {
        theme: Theme::Light,
        sound: false,
        own_names: vec!["Åse".into(), "aase".into()],
        ..Settings::default()
    };
    backup::merge_settings(&mut own, &other);
    assert_eq!(own, Settings { theme: Theme::Dark, own_names: vec!["aase".into(), "Åse".into()], ..other });
}
