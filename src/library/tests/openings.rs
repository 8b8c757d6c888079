//! The tree of played moves, other players' games, and the stored repertoire.

use std::collections::{BTreeMap, BTreeSet};

use proptest::prelude::*;
use shakmaty::{Chess, Position};

use super::{
    backups::{back_up, restore},
    *,
};
use crate::{
    chess::{Game, parse_fen, to_uci, tree::Tree},
    library::{
        opening_tree::{OpeningTree, ReadGames},
        settings::Settings,
        trash::{Deleted, Deletion, DeletionId, PutBack},
    },
    openings::{Met, Repertoire, Whose},
    progress::Results,
    testing::{corpus_text, pgn_extract, seeded},
};

impl Memory {
    /// Reads only what `read` lacks, as the app does.
    fn tree(&mut self, read: &mut ReadGames) -> OpeningTree {
        let listed = [self.summaries(keys::LIST), self.summaries(keys::PREPARATION)].concat();
        for game in read.lacking(&listed) {
            read.add(game, &self.game(game.id).sheet.game);
        }
        read.tree(listed)
    }

    fn prepare(&mut self, text: &str) {
        let arrive = |read| Arrival::of(&read, &["åse".into()], Millis(0));
        let mut arrivals = Vec::from_iter(Reader::new(text).filter_map(arrive));
        arrivals.iter_mut().for_each(Arrival::set_aside_for_preparation);
        self.run(|transaction| import::add(transaction, &arrivals));
    }

    fn repertoire(&mut self, side: Color) -> Repertoire {
        self.run(|transaction| transaction.load(&Repertoire::key(side))).unwrap()
    }
}

fn counts(tree: &OpeningTree, position: &Chess) -> (usize, BTreeMap<String, usize>) {
    let crossing = tree.at(position);
    (crossing.games.len(), crossing.moves.iter().map(|&(made, count)| (to_uci(made), count.games)).collect())
}

fn after(tree: &OpeningTree, sans: &str) -> String {
    let (games, moves) = counts(tree, game("", sans).position());
    moves.iter().fold(games.to_string(), |text, (uci, games)| format!("{text} {uci}:{games}"))
}

#[test]
fn positions_are_matched_and_a_game_that_repeats_one_counts_once() {
    let mut memory = Memory::default();
    memory.import(
        "[White \"Åse\"][Black \"Lie, Per\"] 1. e4 e5 2. Nf3 Nc6 3. Bb5 1-0
        [White \"Åse\"][Black \"Liv\"] 1. Nf3 Nc6 2. e4 e5 3. Bb5 0-1
        [White \"Per Lie\"][Black \"Åse\"] 1. Nf3 Nf6 2. Ng1 Ng8 3. Nf3 Nf6 4. Ng1 Ng8 5. e4 *",
    );
    memory.keep(&against_ole("in play", "e4 e5"));
    let tree = memory.tree(&mut ReadGames::default());
    assert_eq!(after(&tree, "e4 e5 Nf3 Nc6"), "2 f1b5:2");
    assert_eq!(after(&tree, ""), "3 e2e4:2 g1f3:2");
    assert_eq!(after(&tree, "e4"), "2 e7e5:1");
    assert_eq!(after(&tree.select(&Whose::Own, Color::White), ""), "2 e2e4:1 g1f3:1");
    let per = tree.select(&Whose::Named("per lie".to_owned()), Color::Black);
    assert_eq!(
        (after(&per, ""), per.at(&Chess::new()).moves[0].1.results),
        ("1 e2e4:1".to_owned(), Results([0, 0, 1]))
    );
}

/// pgn-extract plays the games and writes each position, and they are counted by that text alone.
#[test]
#[ignore = "needs SJAKK_CORPUS"]
fn every_count_agrees_with_pgn_extract() {
    let text = corpus_text("analysed-games.pgn");
    let written = pgn_extract(&["-Wuci", "-C", "-N", "-V", "--notags", "--noresults", "-w9999"], text.clone());
    let positions = pgn_extract(&["-Wepd", "--nofauxep"], text.clone());
    let [written, positions] = [(&written, "\n"), (&positions, "\n\n")]
        .map(|(text, between)| Vec::from_iter(text.split(between).filter(|game| !game.trim().is_empty())));
    let mut expected = BTreeMap::<String, (BTreeSet<usize>, BTreeMap<String, BTreeSet<usize>>)>::new();
    let mut ways = BTreeMap::<String, BTreeSet<String>>::new();
    for (number, (moves, positions)) in written.iter().zip(&positions).enumerate() {
        let moves = Vec::from_iter(moves.split_whitespace().map(str::to_lowercase));
        for (ply, line) in positions.trim().lines().enumerate() {
            let epd = Vec::from_iter(line.split(' ').take(4)).join(" ");
            ways.entry(epd.clone()).or_default().insert(moves[..ply].concat());
            let (games, played) = expected.entry(epd).or_default();
            games.insert(number);
            moves.get(ply).map(|uci| played.entry(uci.clone()).or_default().insert(number));
        }
    }
    let mut memory = Memory::default();
    assert_eq!(memory.import(&text).len(), positions.len());
    let tree = memory.tree(&mut ReadGames::default());
    for (epd, (games, played)) in &expected {
        let played = played.iter().map(|(uci, games)| (uci.clone(), games.len())).collect();
        assert_eq!(counts(&tree, &parse_fen(epd).unwrap()), (games.len(), played), "{epd}");
    }
    let transposed = ways.iter().filter(|(epd, ways)| ways.len() > 1 && expected[*epd].0.len() > 1).count();
    let repeated = ways.iter().filter(|(epd, ways)| ways.len() > expected[*epd].0.len()).count();
    println!("{} games, {} positions, {transposed} transposed, {repeated} repeated", positions.len(), expected.len());
    assert!(transposed > 0 && repeated > 0);
}

/// Two pairs of them transpose, and one repeats.
const LINES: [&str; 5] = ["e4 e5 Nf3 Nc6", "Nf3 Nc6 e4 e5", "e4 Nc6 Nf3 e5 d4", "Nf3 Nf6 Ng1 Ng8 Nf3", "d4 d5"];

proptest! {
    #![proptest_config(seeded(30))]

    #[test]
    fn the_tree_follows_deleting_correcting_and_restoring(steps in prop::collection::vec((0..6, 0..3_u32, 0..LINES.len()), 1..16)) {
        let (mut memory, mut read, mut backup, mut deleted) = (Memory::default(), ReadGames::default(), None, Vec::new());
        for (now, (action, which, line)) in (1..).zip(steps) {
            let record = against_ole(&which.to_string(), LINES[line]);
            match action {
                0..=1 => memory.keep(&GameRecord { origin: Origin::Entered, updated: Millis(now.into()), ..record }),
                2 => {
                    let deletion = Deletion { games: vec![record.id], ..Deletion::new(DeletionId(now), Deleted::Games, Millis(0)) };
                    memory.run(|transaction| deleting::delete(transaction, &deletion));
                    deleted.push(deletion.id);
                }
                3 => _ = deleted.pop().map(|id| memory.run(|transaction| deleting::put_back(transaction, id))),
                4 => backup = Some(back_up(&memory, &Settings::default())),
                _ => _ = backup.as_ref().map(|backup| restore(&mut memory, backup)),
            }
            let (tree, stored) = (memory.tree(&mut read), memory.all::<GameRecord>(GameRecord::PREFIX));
            for position in LINES.iter().flat_map(|sans| game("", sans).positions().to_vec()) {
                let (mut games, mut moves) = (0, BTreeMap::new());
                for game in stored.iter().map(|record| &record.sheet.game) {
                    games += usize::from(game.positions().contains(&position));
                    let here = game.positions().iter().zip(game.moves()).filter(|(at, _)| **at == position);
                    BTreeSet::from_iter(here.map(|(_, &made)| to_uci(made))).into_iter().for_each(|uci| *moves.entry(uci).or_default() += 1);
                }
                prop_assert_eq!(counts(&tree, &position), (games, moves));
            }
        }
    }
}

#[test]
fn another_players_games_are_counted_but_not_listed_until_they_are_imported_as_usual() {
    let [theirs, ours] = ["Liv", "Åse"].map(|black| format!("[White \"Per\"][Black \"{black}\"] 1. d4 d5 1-0\n"));
    let mut memory = Memory::default();
    memory.prepare(&format!("{theirs}{ours}"));
    let shelves = |memory: &Memory| [keys::LIST, keys::PREPARATION].map(|shelf| memory.summaries(shelf).len());
    let (tree, per) = (memory.tree(&mut ReadGames::default()), Whose::Named("Per".to_owned()));
    assert_eq!((shelves(&memory), after(&tree.select(&per, Color::White), "")), ([1, 1], "2 d2d4:2".to_owned()));
    assert_eq!(tree.prepared(&per), [imported(&theirs)[0].id]);
    let mut restored = Memory::default();
    restore(&mut restored, &back_up(&memory, &Settings::default()));
    assert_eq!((shelves(&restored), memory.import(&theirs), shelves(&memory)), ([1, 1], vec![true], [2, 0]));
    memory.prepare(&theirs);
    restore(&mut restored, &back_up(&memory, &Settings::default()));
    assert_eq!([shelves(&memory), shelves(&restored)], [[2, 0]; 2]);
}

#[test]
fn a_repertoire_of_two_thousand_positions_survives_a_backup_an_export_and_its_deletion() {
    let (rng, side, mut memory) = (&mut fastrand::Rng::with_seed(30), Color::Black, Memory::default());
    let mut line = || {
        (0..16).fold(Game::default(), |game, _| {
            let moves = game.position().legal_moves().into_iter().take(4);
            game.after(&Vec::from_iter(rng.choice(Vec::from_iter(moves)))).unwrap()
        })
    };
    let trees = Vec::from_iter((0..220).map(|_| Tree::of(&line())));
    memory.run(|transaction| repertoires::change(transaction, side, |own| own.add(&trees)));
    let unanswered = memory.repertoire(side);
    let drill = unanswered.draw(1, &Met::default(), Millis(0), rng).remove(0);
    memory.run(|transaction| repertoires::change(transaction, side, |own| own.answer(&drill, true, Millis(9))));
    let (whole, mut restored) = (memory.repertoire(side), Memory::default());
    assert!(
        serde_json::to_value(&whole).unwrap()["positions"].as_object().unwrap().len() >= 2_000 && whole != unanswered
    );
    restore(&mut restored, &back_up(&memory, &Settings::default()));
    assert_eq!(restored.repertoire(side), whole);

    let (rewritten, mut again) = (pgn_extract(&[], whole.to_pgn("Svart")), Repertoire::new(side));
    again.add(&[analysis::tree(&imported(&rewritten)[0], None)]);
    assert_eq!(again, unanswered);

    assert!(memory.run(|transaction| repertoires::remove(transaction, DeletionId(1), side, None)));
    assert!(memory.repertoire(side).is_empty());
    assert_eq!(memory.run(|transaction| deleting::put_back(transaction, DeletionId(1))), PutBack::Done);
    assert_eq!(memory.repertoire(side), whole);
}

#[test]
fn the_sample_opens_whole() {
    let mut memory = Memory(serde_json::from_str(include_str!("../../../tests/fixtures/openings-v1.json")).unwrap());
    assert!(memory.0.iter().all(|(key, value)| kinds::of_key(key).is_none_or(|kind| (kind.check)(value).is_ok())));
    assert_eq!(after(&memory.tree(&mut ReadGames::default()), ""), "1 d2d4:1");
    assert_eq!(studies::Study::gather(memory.summaries(keys::CHAPTERS))[0].name, "Mitt navn");
    assert_eq!(memory.run(|transaction| deleting::put_back(transaction, DeletionId(1))), PutBack::Done);
    let stock = memory.repertoire(Color::White).stock(Millis(9));
    assert_eq!((stock.lines, stock.due), (2, 1));
}
