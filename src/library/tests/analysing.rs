//! The analysis board's trees in storage.

use super::*;
use crate::{
    chess::tree::{NodeId, Tree},
    library::{
        analysis::Analysis,
        trash::{Deleted, Deletion, DeletionId, PutBack},
    },
};

const ANNOTATED: &str = "[White \"Åse\"] 1. e4 {Egen} e5 (1... c5) 2. Nf3 1-0";

impl Memory {
    fn analysis(&mut self, id: GameId) -> Option<Analysis> {
        self.run(|transaction| transaction.load(&Analysis::key(id))).ok()
    }

    /// Adds a line to `base`, as a screen that has read it would.
    fn add_line(&mut self, record: &GameRecord, base: Option<&Analysis>, sans: &str) {
        let mut tree = analysis::tree(record, base);
        tree.merge(&Tree::of(&game("", sans)));
        self.run(|transaction| analysis::save(transaction, record, base, &Analysis::of(&tree)));
    }

    fn save_all(&mut self, drafts: &[&Draft]) {
        drafts.iter().for_each(|draft| _ = self.run(|transaction| draft.save(transaction)));
    }

    fn notes(&mut self) -> String {
        movetext(&self.exported(GameId::stable("a")))
    }

    fn trashed(&mut self) -> Vec<DeletionId> {
        self.run(|transaction| trash::list(transaction)).iter().map(|row| row.id).collect()
    }

    pub(super) fn exported(&mut self, id: GameId) -> String {
        export::write(&self.game(id), None, self.analysis(id).as_ref(), None, &Catalog::new(Language::Bokmal))
    }
}

#[test]
fn an_edit_that_format_3_left_replaces_the_analysis_that_it_began_from() {
    let (mut memory, record) = (Memory::default(), against_ole("a", "e4 e5"));
    memory.add_line(&record, None, "d4");
    let base = memory.analysis(record.id).map(|stored| GameId::stable(&stored.pgn));
    let edited = Analysis::of(&Tree::of(&record.sheet.game));
    memory.save_all(&[&Draft::new(record.clone(), Work::FormerAnalysis { base, edited: edited.clone() })]);
    assert_eq!(memory.analysis(record.id), Some(edited));
}

#[test]
fn an_analysis_goes_out_with_its_game_and_leaves_text_and_review_alone() {
    let (mut memory, record) = (Memory::default(), against_ole("a", FOOLS_MATE));
    memory.keep(&record);
    memory.run(|transaction| reviews::save(transaction, record.id, &fools_review()));
    memory.import(ANNOTATED);
    let (before, imported) = (memory.clone(), imported(ANNOTATED).remove(0));
    memory.add_line(&record, None, "f3 e5 e4");
    memory.add_line(&imported, None, "e4 e5 Nf3 Nc6");
    assert!(before.0.iter().all(|(key, value)| memory.0[key] == *value));
    assert_eq!(movetext(&memory.exported(record.id)), "1. f3 e5 2. g4 (2. e4) 2... Qh4# 0-1");
    let text = memory.exported(imported.id);
    assert_eq!(movetext(&text), "1. e4 { Egen } 1... e5 (1... c5) 2. Nf3 (2. Nf3 Nc6) 1-0");

    let mut elsewhere = Memory::default();
    elsewhere.import(&text);
    assert_eq!(Some(Analysis::of(&analysis::tree(&elsewhere.game(imported.id), None))), memory.analysis(imported.id));
    let (before, both) = (memory.clone(), text + &memory.exported(record.id));
    assert_eq!((memory.import(&both), memory), (vec![false, false], before));
}

#[test]
fn a_position_is_stored_with_its_first_line_which_is_its_exports_main_line() {
    let (mut memory, position) = (Memory::default(), imported("[Event \"?\"] *").remove(0));
    memory.add_line(&position, None, "d4 d5");
    let text = memory.exported(position.id);
    assert!(memory.summaries(keys::LIST)[0].is_position());
    assert_eq!((movetext(&text), memory.import(&text)), ("1. d4 d5 *".to_owned(), vec![false]));
}

#[test]
fn no_line_is_lost_to_another_tab_a_longer_text_or_a_correction() {
    let (mut memory, record) = (Memory::default(), imported(ANNOTATED).remove(0));
    memory.add_line(&record, None, "d4");
    memory.add_line(&record, None, "c4");
    memory.import(&ANNOTATED.replace("Nf3", "Nf3 {Trenerens}"));
    assert_eq!(
        movetext(&memory.exported(record.id)),
        "1. e4 { Egen } (1. c4) (1. d4) 1... e5 (1... c5) 2. Nf3 { Trenerens } 1-0"
    );

    let entered = |sans| GameRecord { origin: Origin::Entered, ..against_ole("entered", sans) };
    memory.add_line(&entered("e4 e5"), None, "e4 e5 f4");
    memory.keep(&entered("e4 e6"));
    assert_eq!(movetext(&memory.exported(GameId::stable("entered"))), "1. e4 e6 (1... e5 2. f4) *");
}

#[test]
fn a_deleted_line_comes_back_beside_what_was_added_since() {
    let (mut memory, record) = (Memory::default(), against_ole("a", FOOLS_MATE));
    memory.add_line(&record, None, "d4");
    let before = memory.analysis(record.id).unwrap();
    let outside = Some(Entry { key: Analysis::key(record.id), value: format::encode(&before) });
    memory.run(|transaction| {
        deleting::delete(
            transaction,
            &Deletion { outside: outside.clone(), ..Deletion::new(DeletionId(1), Deleted::Line, Millis(0)) },
        )
    });
    let bare = Analysis::of(&Tree::of(&record.sheet.game));
    memory.run(|transaction| analysis::save(transaction, &record, Some(&before), &bare));
    memory.add_line(&record, Some(&bare), "c4");
    assert!(!memory.exported(record.id).contains("d4)"));

    let mut without_game = memory.clone();
    without_game.run(|transaction| {
        deleting::delete(
            transaction,
            &Deletion { games: vec![record.id], ..Deletion::new(DeletionId(2), Deleted::Games, Millis(0)) },
        )
    });
    assert_eq!(without_game.analysis(record.id), None);
    assert_eq!(without_game.run(|transaction| deleting::put_back(transaction, DeletionId(1))), PutBack::LacksGame);
    memory.run(|transaction| deleting::put_back(transaction, DeletionId(1)));
    assert!(movetext(&memory.exported(record.id)).starts_with("1. f3 (1. c4) (1. d4) 1... e5"));
}

/// A writer's edit of `base`, at the time `count`, in a game that went 1. e4 e5.
fn edit(writer: u32, count: u32, base: Option<&Draft>, pgn: &str) -> Draft {
    let base =
        base.and_then(|base| if let Work::Analysis { edited, .. } = &base.work { Some(edited.clone()) } else { None });
    let edited = Analysis { pgn: pgn.to_owned(), revision: Revision { writer, count }, updated: Millis(count.into()) };
    Draft::new(against_ole("a", "e4 e5"), Work::Analysis { base, edited })
}

#[test]
fn a_later_edit_replaces_an_earlier_one_whichever_of_those_between_were_stored() {
    let first = edit(1, 1, None, "1. e4 {Hvit taper} (1. d4) e5 *");
    let typing = edit(2, 2, Some(&first), "1. e4 {Hvit v} (1. d4) e5 *");
    let last = edit(2, 3, Some(&first), "1. e4 {Hvit vinner} e5 *");
    // A full device drops the edits between. A kill leaves one in the journal that was stored, or was not.
    for drafts in [&[&first, &last][..], &[&first, &typing, &last, &last], &[&first, &last, &typing]] {
        let mut memory = Memory::default();
        memory.save_all(drafts);
        assert_eq!((memory.notes().as_str(), memory.trashed()), ("1. e4 { Hvit vinner } 1... e5 *", vec![]));
    }
}

#[test]
fn edits_that_went_separate_ways_are_joined_and_the_comment_that_loses_goes_to_the_trash() {
    let first = edit(1, 1, None, "1. e4 {Hvit taper} e5 {Tja} *");
    let one = edit(2, 2, Some(&first), "1. e4 {Remis} (1. d4) e5 {Solid} *");
    let other = edit(3, 3, Some(&first), "1. e4 {Hvit vinner} e5 {Tja} *");
    for drafts in [[&first, &one, &other, &other], [&first, &other, &one, &one]] {
        let mut memory = Memory::default();
        memory.save_all(&drafts);
        assert_eq!(memory.notes(), "1. e4 { Hvit vinner } (1. d4) 1... e5 { Solid } *");
        let [lost] = memory.trashed()[..] else { panic!("one comment lost") };
        memory.run(|transaction| deleting::put_back(transaction, lost));
        assert!(memory.notes().starts_with("1. e4 { Hvit vinner Remis }"));
    }
}

#[test]
fn neither_an_old_backup_nor_an_undone_deletion_brings_back_an_old_comment() {
    let (mut memory, first) = (Memory::default(), edit(1, 1, None, "1. e4 {Hvit taper} (1. d4 {Rolig}) e5 *"));
    memory.save_all(&[&first]);
    let backup = memory.run(|transaction| transaction.entries(Analysis::PREFIX));
    let tree = analysis::tree(&first.record, memory.analysis(first.record.id).as_ref());
    let line = tree.silent_outside(tree[NodeId::ROOT].children[1]);
    memory.run(|it| deleting::delete(it, &analysis::deletion(DeletionId(1), &first.record, &line, Millis(0))));
    memory.save_all(&[&edit(2, 2, Some(&first), "1. e4 {Hvit vinner} e5 *")]);
    memory.run(|transaction| deleting::put_back(transaction, DeletionId(1)));
    memory.run(|transaction| kinds::merge(transaction, &backup));
    assert_eq!(memory.notes(), "1. e4 { Hvit vinner } (1. d4 { Rolig }) 1... e5 *");
    assert_eq!(memory.trashed().len(), 1);
}

#[test]
fn the_later_moves_keep_their_comments_through_a_correction() {
    let entered = |third| {
        let sans = format!("e4 c6 d4 d5 {third} dxe4 Nxe4 Nf6 Qd3 e5 dxe5 Qa5+");
        GameRecord { origin: Origin::Entered, ..against_ole("a", &sans) }
    };
    let pgn = "1. e4 c6 2. d4 d5 3. Nd2 dxe4 4. Nxe4 {Sentralt} Nf6 (4... Bf5 5. Ng3) 5. Qd3 e5 6. dxe5 Qa5+ {Au} *";
    let mut memory = Memory::default();
    memory.save_all(&[
        &Draft::new(entered("Nd2"), Work::Entry),
        &Draft { record: entered("Nd2"), ..edit(1, 1, None, pgn) },
        &Draft::new(entered("Nc3"), Work::Correction),
    ]);
    assert_eq!(
        memory.notes(),
        "1. e4 c6 2. d4 d5 3. Nc3 dxe4 4. Nxe4 { Sentralt } 4... Nf6 (4... Bf5 5. Ng3) 5. Qd3 e5 6. dxe5 Qa5+ { Au } *"
    );
}

#[test]
fn an_entered_games_event_round_and_ratings_are_listed_and_exported() {
    let (mut memory, mut record) =
        (Memory::default(), GameRecord { origin: Origin::Entered, ..against_ole("a", "e4") });
    for (name, value) in [("Event", " KM "), ("Round", "3"), ("WhiteElo", "1500"), ("BlackElo", "1"), ("BlackElo", "")]
    {
        record.set_tag(name, value);
    }
    memory.save_all(&[&Draft::new(record.clone(), Work::Entry)]);
    let text = memory.exported(record.id);
    assert!(
        [r#"[Event "KM"]"#, r#"[Round "3"]"#, r#"[WhiteElo "1500"]"#].iter().all(|tag| text.contains(tag)),
        "{text}"
    );
    let listed = memory.summaries(keys::LIST).remove(0);
    assert_eq!(
        (listed.event.as_deref(), listed.round, listed.ratings.white, listed.ratings.black),
        (Some("KM"), Some(3), Some(1500), None)
    );
    assert!(!text.contains("BlackElo") && memory.import(&text) == [false]);
}
