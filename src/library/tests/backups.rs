//! Backups, and the samples of every stored format.

use std::collections::BTreeMap;

use super::*;
use crate::{
    chess::Speed,
    exercise::{Round, Task, Topic},
    fetch::{Accounts, Site, Wanted, Window},
    friends::Friend,
    learn::{LevelId, Stars},
    library::{
        analysis::Analysis,
        backup::{self, BackupError, Part},
        scoresheet::Place,
        settings::{ColourScheme, Settings},
    },
    play::ladder::Experience,
    puzzles::{Attempt, Difficulty, PuzzleId},
    review::practice::{DAY, Deck},
    room::Keyring,
};

const BACKUP_V1: &str = include_str!("../../../tests/fixtures/backup-v1.json");
const BACKUP_V2: &str = include_str!("../../../tests/fixtures/backup-v2.json");
const BACKUP_V4: &str = include_str!("../../../tests/fixtures/backup-v4.json");
const STORAGE_V1: &str = include_str!("../../../tests/fixtures/storage-v1.json");
const STORAGE_V4: &str = include_str!("../../../tests/fixtures/storage-v4.json");
const STORAGE_V2: &str = include_str!("../../../tests/fixtures/storage-v2.json");

/// A sample's `indexedDB` or `localStorage`.
fn sample(text: &str, place: &str) -> Memory {
    Memory(serde_json::from_str::<BTreeMap<String, _>>(text).unwrap().remove(place).unwrap())
}

/// Under the first key that begins with `start`.
fn draft_in(local: &BTreeMap<String, String>, start: &str) -> Draft {
    let (key, value) = local.iter().find(|(key, _)| key.starts_with(start)).unwrap();
    Draft::read(&Entry { key: key.clone(), value: value.clone() }).unwrap().remove(0)
}

/// The sample of format 1, as it is after a start.
fn stored() -> Memory {
    let mut memory = sample(STORAGE_V1, "indexedDB");
    memory.run(kinds::upgrade);
    memory
}

/// A value keeps its version until it is saved again, so two memories are compared as they would be written today.
fn rewritten(mut memory: Memory) -> Memory {
    for (key, value) in &mut memory.0 {
        if key.starts_with(GameRecord::PREFIX) {
            *value = format::encode(&format::decode::<GameRecord>(value).unwrap());
        } else if key.starts_with(Card::PREFIX) {
            *value = format::encode(&format::decode::<Card>(value).unwrap());
        } else if key.starts_with(Review::PREFIX) {
            *value = format::encode(&format::decode::<Review>(value).unwrap());
        }
    }
    let ids: Vec<_> = memory.summaries(keys::LIST).iter().map(|summary| summary.id).collect();
    memory.run(|transaction| games::relist(transaction, &ids));
    memory
}

/// What the samples of format 2 hold: all of format 1's, and a win against a friend.
fn stored_with_a_friend() -> Memory {
    let (mut memory, mut record) = (rewritten(stored()), against_ole("friend", FOOLS_MATE));
    record.sheet.players.white = Player::Machine(Machine::Friend(Friend::new(1).unwrap()));
    memory.keep(&record);
    memory
}

pub(super) fn back_up(memory: &Memory, settings: &Settings) -> String {
    let (mut writer, mut text) = backup::BackupWriter::begin(vec![Default::default()]);
    for kind in kinds::backed_up() {
        let entries = memory.clone().run(|transaction| transaction.entries(kind.prefix));
        text.extend(entries.iter().filter_map(|entry| writer.entry(entry)));
    }
    text + &writer.end_person(settings) + &writer.finish()
}

fn read(text: &str) -> Result<Vec<Entry>, BackupError> {
    let parts: Vec<_> = backup::BackupReader::new(text.as_bytes())?.collect::<Result<_, _>>()?;
    Ok(parts
        .into_iter()
        .flat_map(|(_, part)| if let Part::Entries(entries) = part { entries } else { Vec::new() })
        .collect())
}

fn merge(memory: &mut Memory, text: &str) -> Vec<Merged> {
    let entries = read(text).unwrap();
    let mut merged = memory.run(|transaction| kinds::merge(transaction, &entries));
    merged.retain(|&merged| merged != Merged::Nothing);
    merged
}

/// Gives the number of new games.
pub(super) fn restore(memory: &mut Memory, text: &str) -> usize {
    merge(memory, text).into_iter().filter(|&merged| merged == Merged::NewGame).count()
}

#[test]
fn the_samples_of_version_2_open_whole() {
    let mut memory = sample(STORAGE_V2, "indexedDB");
    memory.run(kinds::upgrade);
    assert_eq!(rewritten(memory.clone()), stored_with_a_friend());
    assert!(memory.0.iter().all(|(key, value)| (kinds::of_key(key).unwrap().check)(value).is_ok()));
    let mut restored = Memory::default();
    assert_eq!((restore(&mut restored, BACKUP_V2), restored), (8, stored_with_a_friend()));

    let local = sample(STORAGE_V2, "localStorage").0;
    let settings: Settings = format::decode_bare(&local["sjakk.settings"]).unwrap();
    assert_eq!(settings.experience, Some(Experience::New));
    assert_eq!(draft_in(&local, "sjakk.entry").record.sheet.game, game("", "d4 d5"));
}

#[test]
fn the_samples_of_what_version_3_adds_open_whole() {
    let text = include_str!("../../../tests/fixtures/storage-v3.json");
    let summary = sample(text, "indexedDB").summaries(keys::CUT_SHORT).remove(0);
    assert_eq!(
        (summary.event.as_deref(), summary.round, [summary.ratings.white, summary.ratings.black], summary.is_cut_short),
        (Some("Klubbkveld"), Some(2), [Some(1500), None], true)
    );
    let local = sample(text, "localStorage").0;
    let accounts: Accounts = format::decode(&local["sjakk.accounts"]).unwrap();
    assert_eq!(accounts.known[0].window(Wanted::New), Window::After(Millis(1_707_490_800_000)));
    assert!(accounts.is_paused(Site::Lichess, Millis(1_707_490_901_000)));
    assert_eq!(draft_in(&local, "sjakk.corrections").record.sheet.game, game("", "d4 d5"));
    assert!(!format::decode_bare::<Settings>(&local["sjakk.settings"]).unwrap().engine_lines);

    let edit = draft_in(&local, "sjakk.edit.");
    let Work::FormerAnalysis { edited, .. } = &edit.work else { panic!("{edit:?}") };
    assert_eq!(
        sample(text, "indexedDB").all::<Analysis>(Analysis::PREFIX),
        [Analysis::of(&analysis::tree(&edit.record, Some(edited)))]
    );
    let (mut saved, mut restored) = (Memory::default(), Memory::default());
    saved.run(|transaction| edit.save(transaction));
    let level = LevelId::parse("rook-2").unwrap();
    for stars in [1, 2, 1] {
        saved.run(|transaction| lessons::note(transaction, Stars::key(level), Stars(stars)));
    }
    assert_eq!(lessons::Earned::of(&saved.run(|transaction| transaction.entries(Stars::PREFIX))).stars(level), 2);
    // The third answer comes too soon after the second to count.
    for (at, is_unaided) in [(0, true), (4_000_000, false), (4_100_000, true)] {
        let attempt = Attempt { at: Millis(at), difficulty: Difficulty(120), is_unaided };
        saved.run(|transaction| attempts::note(transaction, attempts::key_of::<Attempt>(PuzzleId(255)), attempt));
    }
    assert!(!saved.run(|transaction| attempts::solver(transaction)).attempts[&PuzzleId(255)].is_unaided);
    assert_eq!(restore(&mut restored, include_str!("../../../tests/fixtures/backup-v3.json")), 1);
    assert_eq!(restored, saved);
    assert_eq!(merge(&mut restored, &back_up(&saved, &Settings::default())), []);
}

#[test]
fn the_samples_of_what_version_4_adds_open_whole() {
    let entries = read(BACKUP_V4).unwrap();
    let accounts: Accounts = backup::local_in(&entries).unwrap();
    let [entry, correction] = &backup::drafts_in(&entries)[..] else { panic!("two drafts") };
    assert_eq!(accounts.known[0].awaited, [Millis(1_706_000_000_000)]);
    assert_eq!((&entry.record.sheet.game, entry.record.header().tag("Event")), (&game("", "e4 c6 d4"), Some("KM")));
    assert_eq!((&correction.record.sheet.game, &correction.work), (&game("", "d4 Nf6"), &Work::Correction));
    let local = sample(STORAGE_V4, "localStorage").0;
    assert_eq!(format::decode(&local["sjakk.accounts"]), Ok(accounts.clone()));
    assert_eq!([entry, correction].map(|it| draft_in(&local, &it.key())), [entry.clone(), correction.clone()]);
    assert_eq!(restore(&mut Memory::default(), BACKUP_V4), 1);

    let mut memory = sample(STORAGE_V4, "indexedDB");
    assert!(memory.0.iter().all(|(key, value)| (kinds::of_key(key).unwrap().check)(value).is_ok()));
    assert_eq!(memory.run(|transaction| transaction.load::<Round>(&Round::key(Topic::Daily))).unwrap().tasks.len(), 2);
    assert_eq!(
        memory.run(|transaction| attempts::solver(transaction)).skips[&PuzzleId(255)].0,
        Millis(1_700_000_000_000)
    );
    memory.run(|transaction| draft_in(&local, "sjakk.draft.bb3fb75f2d7a3353.77").save(transaction));
    assert_eq!(movetext(&memory.exported(correction.record.id)), "1. d4 { Hvit vinner } 1... d5 *");

    let (mut writer, first) = backup::BackupWriter::begin(vec![Default::default()]);
    let text = [first, writer.local(&accounts), writer.entry(&entry.to_entry()).unwrap()].concat();
    let again = read(&(text + &writer.finish())).unwrap();
    assert_eq!((backup::local_in(&again), backup::drafts_in(&again)), (Some(accounts), vec![entry.clone()]));
}

#[test]
fn the_samples_of_what_version_5_adds_open_whole() {
    let (storage, id) = (include_str!("../../../tests/fixtures/storage-v5.json"), GameId::stable("a"));
    let (stored, mut restored) = (sample(storage, "indexedDB"), Memory::default());
    assert!(stored.0.iter().all(|(key, value)| (kinds::of_key(key).unwrap().check)(value).is_ok()));
    assert_eq!(restore(&mut restored, include_str!("../../../tests/fixtures/backup-v5.json")), 2);
    for mut memory in [stored.clone(), restored] {
        assert_eq!(memory.game(id).sheet.times[1], [Some(900), Some(299_100)].into());
        let review: Review = memory.run(|transaction| transaction.load(&Review::key(id))).unwrap();
        assert_eq!((review.moment(2).unwrap().checks.len(), memory.cards()[0].moment.checks.len()), (1, 1));
        let quick = memory.summaries(keys::LIST).into_iter().find(|game| game.is_quick).unwrap();
        assert_eq!((quick.speed, quick.site, quick.is_reviewed()), (Some(Speed::Blitz), Some(Site::Lichess), true));
        assert_eq!(memory.run(|transaction| findings::sightings(transaction))["mate"].at, Millis(1_700_000_000_001));
    }
    assert_eq!(stored.all::<Round>(Round::PREFIX)[0].tasks, [Task::Own(stored.cards().remove(0).moment)]);
    let local = sample(storage, "localStorage").0;
    assert_eq!(format::decode::<jobs::Jobs>(&local["sjakk.jobs"]).unwrap().quick.waiting(), [GameId::stable("c")]);
    assert_eq!(draft_in(&local, "sjakk.draft.").record.sheet.thinking.lap(Millis(0)), Some(2_500));
}

#[test]
fn a_name_counts_as_fetched_only_if_its_games_came_too() {
    let theirs: Accounts = backup::local_in(&read(BACKUP_V4).unwrap()).unwrap();
    let mut own = Accounts::default();
    accounts::merge(&mut own, theirs.clone(), false);
    assert_eq!((own.known.len(), own.known[0].fetched), (1, None));
    accounts::merge(&mut own, theirs.clone(), true);
    assert_eq!(own, theirs);
    own.known[0].awaited.clear();
    accounts::merge(&mut own, theirs, true);
    assert_eq!((own.known.len(), own.known[0].awaited.len()), (1, 0), "the device's own stands");
}

#[test]
fn unfinished_work_from_a_backup_replaces_none_and_is_not_doubled() {
    let theirs = against_ole("a", "e4 e5");
    for (own, saved, place) in [
        (("b", ""), None, Place::Scoresheet),
        (("a", "e4"), None, Place::Scoresheet),
        (("a", "e4 e5 Nf3"), None, Place::Nowhere),
        (("a", "d4"), None, Place::Aside),
        (("b", "e4"), None, Place::Aside),
        (("b", ""), Some("e4 e5 Nf3"), Place::Nowhere),
        (("b", ""), Some("d4"), Place::Aside),
    ] {
        let saved = saved.map(|sans| against_ole("a", sans));
        assert_eq!(Place::of_entry(&theirs, Some(&against_ole(own.0, own.1)), saved.as_ref()), place, "{own:?}");
    }
    let (saved, other) = (against_ole("a", "e4 c5"), against_ole("a", "e4 e6"));
    let corrected = GameRecord { updated: Millis(saved.updated.0 + 1), ..saved.clone() };
    for (own, saved, place) in [
        (None, Some(&saved), Place::Scoresheet),
        (Some(&theirs), Some(&saved), Place::Nowhere),
        (Some(&other), Some(&saved), Place::Aside),
        (None, Some(&corrected), Place::Nowhere),
        (None, None, Place::Nowhere),
    ] {
        assert_eq!(Place::of_correction(&theirs, own, saved), place);
    }
}

#[test]
fn the_upgrade_keeps_the_order_of_the_cards_and_whatever_it_cannot_read() {
    let card = |fen: &str| {
        let moment = json!({ "game": { "fen": fen, "moves": "" }, "best": "0 a2a3", "played": "-300 a2a4" });
        json!({ "moment": moment, "streak": 0, "answered": null })
    };
    let fens = ["k7", "7k", "3k4", "1k6"].map(|rank| format!("{rank}/8/8/8/8/8/P7/K7 w - - 0 1"));
    let deck = format!(r#"{{"version":1,"data":{}}}"#, json!({ "cards": fens.each_ref().map(|fen| card(fen)) }));
    let mut memory = Memory([("practice".to_owned(), deck), ("statistics".to_owned(), "{".to_owned())].into());
    memory.run(kinds::upgrade);
    let deck = Deck::from_iter(memory.cards());
    assert_eq!(Vec::from_iter(deck.cards().iter().map(|card| crate::chess::to_fen(card.moment.position()))), fens);
    assert_eq!((memory.0.len(), memory.0["damaged/statistics"].as_str()), (5, "{"));
}

#[test]
fn a_bare_value_of_a_later_release_is_told_from_a_damaged_one() {
    assert_eq!(format::decode_bare::<Keyring>(r#"{"version":99,"rooms":{}}"#), Err(LoadError::Newer));
    assert!(matches!(format::decode_bare::<Keyring>(r#"{"version":1,"roo"#), Err(LoadError::Damaged(_))));
}

#[test]
fn storage_of_version_1_opens_whole() {
    let mut memory = rewritten(stored());
    let listed = memory.summaries(keys::LIST);
    let as_stored = stored().summaries(keys::LIST);
    assert!(listed.iter().any(|summary| summary.event.is_some()) && listed.len() == as_stored.len());
    assert!(listed.iter().all(|summary| as_stored.contains(&Summary {
        event: None,
        round: None,
        speed: None,
        site: None,
        moves_hash: 0,
        ..summary.clone()
    })));
    let sources: Vec<_> = listed.iter().map(|summary| summary.source).collect();
    assert!(
        [OriginKind::Device, OriginKind::Room, OriginKind::Entered, OriginKind::Imported]
            .iter()
            .all(|it| sources.contains(it))
    );
    for summary in &listed {
        let record = memory.game(summary.id);
        assert_eq!(Summary::of(&record), *summary);
        assert!(memory.0.contains_key(&keys::listed(&record)));
    }
    let playing = memory.game(memory.summaries(keys::IN_PLAY)[0].id).sheet;
    assert_eq!((playing.game, playing.takebacks, playing.help.len()), (game("", "e4 e5 Nf3"), 1, 1));
    assert_eq!(playing.clock.unwrap().left(Color::Black, Millis(0)), 600_000);
    assert_eq!(memory.run(|it| it.load(&Review::key(GameId::stable("won")))), Ok(fools_review()));
    assert_eq!(
        Vec::from_iter(memory.cards().iter().map(|card| card.due(Millis(u64::MAX)))),
        [Millis(1_700_000_100_000 + DAY)]
    );
    assert_eq!(memory.tally().won_unaided, 1);
    assert_eq!(memory.import(CLUB_EVENING), [false; 3]);

    let local = sample(STORAGE_V1, "localStorage").0;
    let draft = draft_in(&local, "sjakk.draft.");
    assert_eq!(memory.run(|transaction| draft.save(transaction)), Saved::Plainly);
    assert_eq!(memory.game(draft.record.id).sheet.game, game("", "e4 e5 Nf3 Nc6"));
    assert_eq!(draft_in(&local, "sjakk.entry").record.sheet.game, game("", "d4 d5"));
    assert_eq!(format::decode_bare::<Settings>(&local["sjakk.settings"]).unwrap().own_names, ["Åse"]);
}

#[test]
fn a_backup_of_version_1_restores_all_that_was_stored() {
    let mut memory = Memory::default();
    assert_eq!(restore(&mut memory, BACKUP_V1), 7);
    assert_eq!(rewritten(memory.clone()), rewritten(stored()));
    assert_eq!(restore(&mut memory, &format!("\u{feff}{}", BACKUP_V1.replace('\n', "\r\n"))), 0);
    assert_eq!(rewritten(memory.clone()), rewritten(stored()));
}

#[test]
fn a_backup_is_json_and_leaves_out_what_is_damaged() {
    let mut memory = stored();
    memory.0.insert(GameRecord::key(GameId::stable("room")), "{".to_owned());
    let text = back_up(&memory, &Settings::default());
    assert!(serde_json::from_str::<serde_json::Value>(&text).is_ok());
    assert_eq!(restore(&mut Memory::default(), &text), 6);
    assert_eq!(restore(&mut memory, BACKUP_V1), 1);
    assert_eq!(rewritten(memory.clone()), rewritten(stored()));
}

#[test]
fn restoring_keeps_what_was_played_on_either_device() {
    let playing = GameId::stable("playing");
    for (here, games) in [("e4", 8), ("e4 e5 Nf3 Nc6", 8), ("d4 d5", 9)] {
        let mut memory = Memory::default();
        memory.keep(&against_ole("another", FOOLS_MATE));
        let mut record = stored().game(playing);
        (record.sheet.game, record.revision.writer) = (game("", here), 9);
        memory.keep(&record);
        restore(&mut memory, BACKUP_V1);
        restore(&mut memory, BACKUP_V1);
        assert_eq!(memory.summaries(keys::LIST).len(), games, "{here}");
        assert_eq!(memory.game(playing).sheet.game, game("", if here == "e4" { "e4 e5 Nf3" } else { here }));
        assert_eq!(memory.tally().won, 2);
    }
}

#[test]
fn a_restore_tells_what_it_did_to_games_that_were_here() {
    let mut memory = stored();
    let mut branched = memory.game(GameId::stable("playing"));
    (branched.sheet.game, branched.revision.writer) = (game("", "d4 d5"), 9);
    memory.keep(&branched);
    let imported = memory.summaries(keys::LIST).into_iter().find(|game| game.source == OriginKind::Imported).unwrap();
    memory.run(|transaction| games::set_own_sides(transaction, &[(imported.id, None)]));
    assert_eq!(merge(&mut memory, BACKUP_V1), [Merged::FullerGame, Merged::Branch]);
    assert_eq!(memory.game(imported.id).sheet.own_side, imported.own_side);
    assert_eq!(merge(&mut memory, BACKUP_V1), []);
}

#[test]
fn the_later_correction_of_an_entered_game_counts() {
    let mut corrected = stored().game(GameId::stable("entered"));
    (corrected.sheet.game, corrected.updated) = (game("", "d4 Nf6"), Millis(corrected.updated.0 + 1));
    let (mut here, mut there) = (stored(), stored());
    there.keep(&corrected);
    restore(&mut here, &back_up(&there, &Settings::default()));
    restore(&mut here, BACKUP_V1);
    assert_eq!(here.game(corrected.id), corrected);
}

#[test]
fn each_entry_comes_back_to_its_person_and_none_to_nobody() {
    let written = |people: usize| {
        let (mut writer, mut text) = backup::BackupWriter::begin(vec![Default::default(); people]);
        for names in [&["both", "first"][..], &[], &["both"]] {
            for record in names.iter().map(|name| against_ole(name, FOOLS_MATE)) {
                text.extend(writer.entry(&Entry { key: GameRecord::key(record.id), value: format::encode(&record) }));
            }
            text += &writer.end_person(&Settings::default());
        }
        text + &writer.finish()
    };
    let text = written(3);
    assert_eq!(serde_json::from_str::<serde_json::Value>(&text).unwrap()["entries"].as_object().unwrap().len(), 7);
    let batch = batches::of_backup(text.as_bytes()).unwrap().next().unwrap();
    let shares =
        Vec::from_iter(batch.shares.iter().map(|share| (share.place, share.entries.len(), share.settings.is_some())));
    assert_eq!((batch.people.len(), shares), (3, vec![(0, 2, true), (1, 0, true), (2, 1, true)]));
    for people in [0, 2, people::MAX_PEOPLE + 1] {
        assert_eq!(read(&written(people)), Err(BackupError::Damaged), "{people}");
    }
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
        (BACKUP_V1.replacen("\"version\":1", "\"version\":99", 1), BackupError::Newer),
        (BACKUP_V1.replace("{\"version\":1", "{\"version\":99"), BackupError::Newer),
        ("{\n  \"format\": \"sjakk-backup\",\n  \"version\": 7\n}".to_owned(), BackupError::Newer),
    ] {
        assert_eq!(read(&text).err(), Some(refusal), "{text}");
    }
}

#[test]
fn a_choice_made_here_outranks_the_backups() {
    let mut own = Settings { theme: ColourScheme::Dark, own_names: vec!["aase".into()], ..Settings::default() };
    let other = Settings {
        theme: ColourScheme::Light,
        sound: false,
        own_names: vec!["Åse".into(), "aase".into()],
        ..Settings::default()
    };
    own.merge(&other);
    assert_eq!(own, Settings { theme: ColourScheme::Dark, own_names: vec!["aase".into(), "Åse".into()], ..other });
}
