use proptest::prelude::*;
use shakmaty::Square;

use super::*;
use crate::{
    chess::pgn::{Reader, decode},
    testing::{any_game, corpus_path, game, seeded},
};

fn read(text: &str, played: &Game) -> Tree {
    let read = Reader::new(text).next().unwrap();
    assert_eq!(read.fault, None, "{text}");
    Tree::read(&read, played)
}

fn movetext(tree: &Tree) -> String {
    tree.to_pgn().split("\n\n").nth(1).unwrap().replace('\n', " ")
}

/// Takes the child in each place, as far as there is one.
fn nth(tree: &Tree, places: &[usize]) -> NodeId {
    let mut at = NodeId::ROOT;
    places.iter().map_while(|&place| tree[at].children.get(place).map(|&child| at = child)).for_each(drop);
    at
}

/// Every node that can be reached, with all that it holds.
fn contents(tree: &Tree) -> Vec<String> {
    let (mut open, mut found) = (vec![NodeId::ROOT], Vec::new());
    while let Some(id) = open.pop() {
        let Node { played, annotation, children, .. } = &tree[id];
        let mut drawings: Vec<_> = annotation.drawings.iter().map(|drawing| format!("{drawing:?}")).collect();
        drawings.sort();
        found.push(format!(
            "{:?} {played:?} {:?} {:?} {drawings:?}",
            tree.path(id),
            annotation.nags,
            annotation.comment
        ));
        open.extend(children);
    }
    found
}

#[test]
fn a_line_is_promoted_and_deleted_but_a_played_move_stays() {
    let text = "1. e4 e5 (1... c5 2. Nf3 (2. c3)) (1... e6) 2. Nf3 *";
    let (free, played) = (read(text, &Game::default()), read(text, &game("", "e4 e5 Nf3")));
    let promoted = |tree: &Tree, path: &[usize]| tree.promoted(nth(tree, path)).map(|tree| movetext(&tree));
    let without = |tree: &Tree, path: &[usize]| tree.without(nth(tree, path)).map(|tree| movetext(&tree));
    assert_eq!(promoted(&free, &[0, 1, 0]).unwrap(), "1. e4 c5 (1... e5 2. Nf3) (1... e6) 2. Nf3 (2. c3) *");
    assert_eq!(promoted(&played, &[0, 2]).unwrap(), "1. e4 e5 (1... e6) (1... c5 2. Nf3 (2. c3)) 2. Nf3 *");
    assert_eq!(without(&free, &[0, 0]).unwrap(), "1. e4 c5 (1... e6) 2. Nf3 (2. c3) *");
    assert_eq!(without(&played, &[0, 1, 0]).unwrap(), "1. e4 e5 (1... c5 2. c3) (1... e6) 2. Nf3 *");
    assert_eq!([promoted(&played, &[0, 1]), without(&played, &[0, 0]), without(&free, &[])], [None, None, None]);
    let threat = read("1. e4 e5 (1... -- 2. d4) *", &Game::default());
    assert_eq!([promoted(&threat, &[0, 1]), without(&threat, &[0, 0])], [None, None]);
}

#[test]
fn what_follows_the_last_move_of_a_game_is_a_variation() {
    let mut tree = Tree::of(&game("", "e4 e5"));
    tree.merge(&Tree::of(&game("", "e4 e5 Nf3 Nc6")));
    assert_eq!(movetext(&tree), "1. e4 e5 (1... e5 2. Nf3 Nc6) *");
    assert_eq!((tree.line(NodeId::ROOT).len(), tree.line(nth(&tree, &[0, 0])).len()), (3, 5));
}

#[test]
fn a_comment_is_taken_apart_and_written_again() {
    let text = "1. e4 {[%clk 0:03:00] Se [%cal Ge2e4,Rd1h5] her [%csl Yd4]} ({Eller} 1. d4) {Så} e5 *";
    let tree = read(text, &Game::default());
    let annotation = &tree[nth(&tree, &[0])].annotation;
    assert_eq!((&*annotation.comment, annotation.drawings.len()), ("Se her", 3));
    assert_eq!(
        movetext(&tree),
        "1. e4 { Se her [%csl Yd4] [%cal Ge2e4,Rd1h5] [%clk 0:03:00] } ({ Eller } 1. d4) { Så } 1... e5 *"
    );
}

#[test]
fn what_a_person_types_stays_text() {
    let long = "Et langt avsnitt. ".repeat(400) + "Slutt";
    let plain = ["Vinner 60 [% av partiene] her", "uferdig [% her", "[%", "a [b] [[c", &long];
    let alike = ["[%av alle]", "uferdig [%her", "[%csl Rd4] [%eval 1.0]", "[#] @@SANStart@@SANEnd@@ <br />"];
    for typed in plain.into_iter().chain(alike) {
        let mut tree = read("1. e4 (1. d4) *", &Game::default());
        let at = nth(&tree, &[1]);
        (tree.annotate(at).comment, tree.annotate(at).lead) = (typed.to_owned(), typed.to_owned());
        tree.annotate(at).toggle_drawing(Drawing { brush: Brush::Green, from: Square::E4, to: Square::E4 });
        let again = read(&decode(tree.to_pgn().as_bytes()).unwrap(), &Game::default());
        assert_eq!(again[nth(&again, &[1])].annotation, tree[at].annotation);
        assert_eq!(movetext(&tree).contains(typed), plain.contains(&typed), "{typed}");
    }
}

fn edited(game: &Game, seed: u64) -> Tree {
    let (mut rng, mut tree) = (fastrand::Rng::with_seed(seed), Tree::of(game));
    for _ in 0..rng.usize(..120) {
        let mut at = NodeId::ROOT;
        for _ in 0..rng.usize(..14) {
            at = rng.choice(tree[at].children.clone()).unwrap_or(at);
        }
        let square = |rng: &mut fastrand::Rng| Square::new(rng.u32(..4));
        match rng.u8(..12) {
            0 => tree = tree.promoted(at).unwrap_or(tree),
            1 if at.0 > 3 => tree = tree.without(at).unwrap_or(tree),
            2 => _ = tree.play(at, None),
            3 if at != NodeId::ROOT => tree.annotate(at).toggle_nag(rng.u8(1..20)),
            4 => {
                tree.annotate(at).comment =
                    rng.choice(["Åse (1. e4) ;", "[Event \"x\"] 1-0", "% <b>", ""]).unwrap().to_owned()
            }
            5 => {
                let drawing =
                    Drawing { brush: rng.choice(Brush::ALL).unwrap(), from: square(&mut rng), to: square(&mut rng) };
                tree.annotate(at).toggle_drawing(drawing);
            }
            _ => _ = rng.choice(tree[at].position.legal_moves()).and_then(|played| tree.play(at, Some(played))),
        }
    }
    tree
}

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn any_tree_is_read_as_it_was_written(played in any_game(8), start in 0..4_usize, seed: u64) {
        let start = start.min(played.plies());
        let game = Game::new(played.position_at(start).clone()).after(&played.moves()[start..]).unwrap();
        let tree = edited(&game, seed);
        prop_assert_eq!(contents(&read(&tree.to_pgn(), &game)), contents(&tree), "{}", tree.to_pgn());
    }

    #[test]
    fn a_merge_holds_every_line_of_both_and_is_done_at_once(game in any_game(6), seeds: [u64; 2]) {
        let [one, other] = seeds.map(|seed| edited(&game, seed));
        let mut both = one.clone();
        both.merge(&other);
        for part in [one, other] {
            let mut again = both.clone();
            again.merge(&part);
            prop_assert_eq!(again.to_pgn(), both.to_pgn());
            let leaf = *part.line(nth(&part, &[1, 1])).last().unwrap();
            let moves: Vec<_> = part.line(leaf)[1..].iter().map_while(|&id| part[id].played).collect();
            prop_assert!(moves.iter().try_fold(NodeId::ROOT, |at, &played| both.child(at, Some(played))).is_some());
        }
    }
}

#[test]
#[ignore = "needs SJAKK_CORPUS"]
fn every_public_game_is_written_again_with_all_its_words() {
    let mut variations = 0;
    for path in corpus_path("pgn").read_dir().unwrap().map(|file| file.unwrap().path()) {
        let text = decode(&std::fs::read(&path).unwrap()).unwrap();
        for original in Reader::new(&text).filter(|read| read.fault.is_none()) {
            let written = Tree::read(&original, &original.game).to_pgn();
            assert_eq!(read(&written, &original.game).to_pgn(), written, "{path:?}");
            let comments =
                original.notes.iter().flat_map(|note| note.comments()).filter(|text| !text.contains(['[', '{']));
            assert!(comments.flat_map(str::split_whitespace).all(|word| written.contains(word)), "{path:?}");
            variations += written.matches('(').count();
        }
    }
    assert!(variations > 100);
}

#[test]
fn a_path_leads_to_the_same_move_when_lines_change_places() {
    let tree = read("1. e4 (1. d4 d5) (1. c4) (1. d4 f5) *", &game("", "e4"));
    let promoted = read(&tree.promoted(nth(&tree, &[2])).unwrap().to_pgn(), &game("", "e4"));
    for (before, after) in [([1, 0], [2, 0]), ([2, 0], [1, 0]), ([3, 0], [3, 0])] {
        assert_eq!(promoted.follow(&tree.path(nth(&tree, &before))), nth(&promoted, &after));
    }
}

#[test]
fn two_edits_of_one_tree_keep_what_each_changed() {
    let tree = |text| read(text, &game("", "e4 e5 Nf3"));
    let base = tree("1. e4 $1 {a} e5 {b} 2. Nf3 {c} *");
    let earlier = tree("1. e4 {x} (1. d4 {d}) e5 {b} 2. Nf3 {y} *");
    let mut later = tree("1. e4 $1 {a} (1. c4) e5 $2 2. Nf3 {z} *");
    let lost = later.reconcile(&earlier, &base).unwrap();
    assert_eq!(movetext(&later), "1. e4 { x } (1. c4) (1. d4 { d }) 1... e5 $2 2. Nf3 { z } *");
    assert_eq!(movetext(&lost), "1. e4 (1. d4) 1... e5 2. Nf3 { y } *");
}

#[test]
fn notes_go_with_their_moves_when_a_missed_pair_is_put_in() {
    let tree = read("1. e4 e5 2. Bb5 {a} (2. Bc4) a6 {b} *", &game("", "e4 e5 Bb5 a6"));
    assert_eq!(
        movetext(&tree.corrected(&game("", "e4 e5 Nf3 Nc6 Bb5 a6"))),
        "1. e4 e5 2. Nf3 (2. Bc4) 2... Nc6 3. Bb5 { a } 3... a6 { b } *"
    );
}
