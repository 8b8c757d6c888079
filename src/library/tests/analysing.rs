//! The analysis board's trees in storage.

use super::*;
use crate::{
    chess::tree::Tree,
    library::{
        analysis::{Analysis, Edit},
        trash::{Deleted, Deletion, DeletionId, PutBack},
    },
};

const ANNOTATED: &str = "[White \"Åse\"] 1. e4 {Egen} e5 (1... c5) 2. Nf3 1-0";

impl Memory {
    fn analysis(&mut self, id: GameId) -> Option<Analysis> {
        self.run(|transaction| transaction.load(&keys::analysis(id))).ok()
    }

    /// Adds a line to `base`, as a screen that has read it would.
    fn add_line(&mut self, record: &GameRecord, base: Option<&Analysis>, sans: &str) {
        let mut tree = analysis::tree(record, base);
        tree.merge(&Tree::of(&game("", sans)));
        let edit = Edit { record: record.clone(), base: base.map(Analysis::stamp), analysis: Analysis::of(&tree) };
        self.run(|transaction| analysis::save(transaction, &edit));
    }

    pub(super) fn exported(&mut self, id: GameId) -> String {
        export::write(&self.game(id), None, self.analysis(id).as_ref(), None, &Catalog::new(Language::Bokmal))
    }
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
        "1. e4 { Egen } (1. d4) (1. c4) 1... e5 (1... c5) 2. Nf3 { Trenerens } 1-0"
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
    let outside = Some(Entry { key: keys::analysis(record.id), value: format::encode(&before) });
    memory.run(|transaction| {
        trash::delete(
            transaction,
            &Deletion { outside: outside.clone(), ..Deletion::new(DeletionId(1), Deleted::Line, Millis(0)) },
        )
    });
    let edit = Edit {
        record: record.clone(),
        base: Some(before.stamp()),
        analysis: Analysis::of(&Tree::of(&record.sheet.game)),
    };
    memory.run(|transaction| analysis::save(transaction, &edit));
    memory.add_line(&record, Some(&edit.analysis), "c4");
    assert!(!memory.exported(record.id).contains("d4)"));

    let mut without_game = memory.clone();
    without_game.run(|transaction| {
        trash::delete(
            transaction,
            &Deletion { games: vec![record.id], ..Deletion::new(DeletionId(2), Deleted::Games, Millis(0)) },
        )
    });
    assert_eq!(without_game.analysis(record.id), None);
    assert_eq!(without_game.run(|transaction| trash::put_back(transaction, DeletionId(1))), PutBack::LacksGame);
    memory.run(|transaction| trash::put_back(transaction, DeletionId(1)));
    assert!(movetext(&memory.exported(record.id)).starts_with("1. f3 (1. c4) (1. d4) 1... e5"));
}
