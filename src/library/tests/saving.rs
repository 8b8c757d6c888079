use proptest::prelude::*;

use super::*;
use crate::{
    chess::{Ending, HelpLevel, Verdict},
    library::statistics::Outcome,
    ole::Odds,
    testing::seeded,
};

/// A tab's `count`th save since it read the game at its first revision.
fn draft(writer: u32, count: u32, sans: &str) -> Draft {
    Draft {
        base: Revision::default(),
        record: GameRecord { revision: Revision { writer, count }, ..against_ole("a", sans) },
        work: Work::Play,
    }
}

fn save(memory: &mut Memory, draft: &Draft) -> Saved {
    memory.run(|transaction| games::save(transaction, draft.base, &draft.record))
}

fn copy_by(writer: u32) -> Saved {
    Saved::AsCopy(GameId::stable(&format!("{} {writer}", GameId::stable("a"))))
}

fn stored_games(memory: &mut Memory) -> Vec<GameRecord> {
    memory.summaries(keys::LIST).iter().map(|summary| memory.game(summary.id)).collect()
}

#[test]
fn a_writer_may_take_back_but_an_old_draft_changes_nothing() {
    let mut memory = Memory::default();
    for draft in [draft(1, 1, "e4 e5"), draft(1, 2, "e4"), draft(1, 1, "e4 e5")] {
        assert_eq!(save(&mut memory, &draft), Saved::Plainly);
    }
    assert_eq!(stored_games(&mut memory), [draft(1, 2, "e4").record]);
}

#[test]
fn two_tabs_are_reconciled_or_both_kept() {
    for (second, saved, standing, games) in [
        ("e4 e5", Saved::Reconciled, "e4 e5 Nf3", 1),
        ("e4 e5 Nf3 Nc6", Saved::Reconciled, "e4 e5 Nf3 Nc6", 1),
        ("e4 e5 Bc4", Saved::Reconciled, "e4 e5 Nf3", 1),
        ("e4 c5", copy_by(2), "e4 e5 Nf3", 2),
    ] {
        let mut memory = Memory::default();
        save(&mut memory, &draft(1, 1, "e4 e5 Nf3"));
        assert_eq!(save(&mut memory, &draft(2, 1, second)), saved, "{second}");
        save(&mut memory, &draft(2, 2, second));
        assert_eq!(memory.game(GameId::stable("a")).sheet.game, game("", standing));
        assert_eq!(stored_games(&mut memory).len(), games);
    }
}

proptest! {
    #![proptest_config(seeded(64))]

    /// Three tabs that never hear of each other each play on, in any order.
    #[test]
    fn no_tab_loses_its_moves(turns in prop::collection::vec((0..3_usize, 0..2_usize), 1..12)) {
        let mut memory = Memory::default();
        let mut tabs = [1, 2, 3].map(|writer| draft(writer, 0, ""));
        for (tab, choice) in turns {
            let record = &mut tabs[tab].record;
            record.sheet.players.white = Player::UNNAMED;
            let chosen = shakmaty::Position::legal_moves(record.sheet.game.position())[choice];
            record.sheet.game.play(chosen).unwrap();
            record.revision.count += 1;
            save(&mut memory, &tabs[tab]);
        }
        let stored = stored_games(&mut memory);
        for tab in tabs {
            prop_assert!(stored.iter().any(|game| game.sheet.game.moves().starts_with(tab.record.sheet.game.moves())));
        }
    }
}

#[test]
fn a_newer_record_is_untouched_and_a_damaged_one_set_aside() {
    let key = GameRecord::key(GameId::stable("a"));
    for (stored, saved, kept_at) in
        [(r#"{"version":99}"#, copy_by(1), key.clone()), ("{", Saved::Plainly, format!("damaged/{key}"))]
    {
        let mut memory = Memory([(key.clone(), stored.to_owned())].into());
        assert_eq!(save(&mut memory, &draft(1, 1, "e4")), saved);
        assert_eq!(memory.0[&kept_at], stored);
        assert_eq!(stored_games(&mut memory).len(), 1);
    }
}

#[test]
fn a_finished_game_leaves_play_and_enters_the_statistics_once() {
    let mut memory = Memory::default();
    save(&mut memory, &draft(1, 1, "f3 e5"));
    assert_eq!(memory.summaries(keys::IN_PLAY).len(), 1);
    save(&mut memory, &draft(1, 2, FOOLS_MATE));
    save(&mut memory, &draft(1, 3, FOOLS_MATE));
    assert_eq!(memory.summaries(keys::IN_PLAY), []);
    assert_eq!(memory.tally().last_ten, [Outcome::WonUnaided]);
}

#[test]
fn help_and_takebacks_decide_what_a_win_counts_as() {
    let outcome = |change: fn(&mut Scoresheet)| {
        let mut record = against_ole("a", FOOLS_MATE);
        change(&mut record.sheet);
        record.result().map(|entry| entry.outcome)
    };
    assert_eq!(outcome(|sheet| sheet.takebacks = 1), Some(Outcome::Won));
    assert_eq!(outcome(|sheet| sheet.set_help(Color::Black, HelpLevel::Guard)), Some(Outcome::Won));
    assert_eq!(
        outcome(|sheet| sheet.verdict = Some(Verdict::win(Color::White, Ending::Resignation))),
        Some(Outcome::Lost)
    );
    assert_eq!(outcome(|sheet| sheet.players.white = Player::Machine(Machine::House)), None);
}

#[test]
fn a_win_counts_against_a_friend_and_at_odds_but_not_from_a_position() {
    let counted = |link: &str| {
        let terms = crate::link::NewGame::parse(link).unwrap();
        let mut record = against_ole("a", "");
        record.sheet = terms.sheet(&mut fastrand::Rng::with_seed(1));
        for uci in ["e2e4", "e7e5", "g1f3", "b8c6"] {
            record.sheet.game.play_uci(uci).unwrap();
        }
        record.sheet.verdict = Some(Verdict::win(Color::White, Ending::Resignation));
        record.result().map(|result| result.opponent)
    };
    assert_eq!(counted("friend=1&help=3"), Some(Machine::Friend(crate::friends::Friend::WEAKEST)));
    assert_eq!(counted("ole=3&odds=rook"), Some(Machine::Ole { age: Age::YOUNGEST, odds: Some(Odds::Rook) }));
    assert_eq!(counted("ole=3&fen=1n2k3/4p3/8/8/8/8/4P3/4K1N1"), None);
}

#[test]
fn a_review_belongs_to_the_moves_it_was_made_of() {
    let (mut memory, record) = (Memory::default(), against_ole("a", FOOLS_MATE));
    let review = |memory: &mut Memory| memory.run(|transaction| reviews::save(transaction, record.id, &fools_review()));
    review(&mut memory);
    assert_eq!(memory, Memory::default());
    memory.keep(&record);
    review(&mut memory);
    memory.keep(&record);
    assert_eq!(memory.summaries(keys::LIST)[0].accuracy.black, Some(100));
    memory.keep(&against_ole("a", "f3 e5"));
    review(&mut memory);
    assert!(!memory.0.contains_key(&Review::key(record.id)));
    assert_eq!(memory.summaries(keys::LIST)[0].accuracy, Default::default());
}

#[test]
fn practice_follows_the_players_own_side() {
    let (mut memory, record) = (Memory::default(), against_ole("a", FOOLS_MATE));
    memory.keep(&record);
    memory.run(|transaction| reviews::save(transaction, record.id, &fools_review()));
    for (side, cards) in [(Color::White, 1), (Color::Black, 0)] {
        memory.run(|transaction| games::set_own_sides(transaction, &[(record.id, Some(side))]));
        assert_eq!(memory.cards().len(), cards);
    }
}

#[test]
fn a_clock_that_was_ahead_puts_neither_games_nor_results_out_of_order() {
    let mut memory = Memory::default();
    let mut play = |name, sans, resigns: bool, updated| {
        let mut record = GameRecord { updated: Millis(updated), ..against_ole(name, sans) };
        record.sheet.verdict =
            record.sheet.verdict.or(resigns.then_some(Verdict::win(Color::White, Ending::Resignation)));
        memory.run(|transaction| Draft::new(record.clone(), Work::Play).save(transaction));
    };
    play("next year", "e4", false, 9_000);
    play("today", "d4", false, 1_000);
    play("won next year", FOOLS_MATE, false, 9_000);
    play("lost today", "e4 e5", true, 1_000);
    assert_eq!(memory.summaries(keys::IN_PLAY)[0].id, GameId::stable("today"));
    assert_eq!(memory.tally().last_ten, [Outcome::WonUnaided, Outcome::Lost]);
}

#[test]
fn giving_up_before_ones_first_move_is_no_loss() {
    for (sans, standing) in [("", Standing::Aborted), ("e4", Standing::Aborted), ("e4 e5", Standing::Lost)] {
        let mut record = against_ole("a", sans);
        record.sheet.resign(Color::Black, Millis(0));
        assert_eq!(
            (Summary::of(&record).standing(), record.result().is_some()),
            (Some(standing), standing == Standing::Lost)
        );
    }
}
