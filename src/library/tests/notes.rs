//! What an export keeps of a text.

use proptest::prelude::*;
use shakmaty::{Chess, Position};

use super::*;
use crate::{
    chess::{PieceLetters, pgn, to_san},
    testing::{corpus_path, seeded},
};

fn exported(text: &str) -> String {
    export(&imported(text)[0], None)
}

#[test]
fn comments_glyphs_and_draw_offers_stay_where_they_stood() {
    for (text, expected) in [
        (
            include_str!("../../../tests/fixtures/cases/comments-around-variation.pgn"),
            "{ Innledning. } 1... e5 2. Nf3 Nc6 3. Bb5 { Spansk. } ({ Mange velger } 3. Bc4 { i stedet. }) \
             { Svart svarer med } 3... a6 { (=) } 4. Ba4 { Avbrutt her. } *",
        ),
        (
            include_str!("../../../tests/fixtures/cases/draw-offer-mark.pgn"),
            "1. e4 e5 2. Nf3 { (=) } 2... Nc6 3. Bc4 Bc5 { (=) } 1/2-1/2",
        ),
        (
            "1. e4!?+= N ($142 1. d4 {a} ±) f5 2. Qh5!+ *",
            "1. e4 $5 $14 $146 (1. d4 $142 $16 { a }) 1... f5 2. Qh5+ $1 *",
        ),
        ("[White \"Liv\"] {a} [Black \"Per\"] (b) 1. e4 *\n\n{c}", "{ a } { b } 1. e4 { c } *"),
        ("1. e4 *\n\n{Neste parti} 1. d4 *", "1. e4 *"),
    ] {
        assert_eq!(movetext(&exported(text)), expected);
    }
}

#[test]
fn a_tag_that_was_not_read_whole_goes_out_as_it_came() {
    for (tag, expected) in [
        (r#"[Date "3/10/2018, 2:39:21 PM"]"#, r#"[Date "3/10/2018, 2:39:21 PM"]"#),
        (r#"[Date "i påsken"][EventDate "2018"]"#, r#"[Date "i påsken"]"#),
        (r#"[Date "Oct 15, 2016"]"#, r#"[Date "2016.10.15"]"#),
        (r#"[Date "1960"]"#, r#"[Date "1960.??.??"]"#),
        (r#"[Result "hengeparti"]"#, r#"[Result "hengeparti"]"#),
        (r#"[Result "(null)"]"#, "[Result \"*\"]\n[SjakkId"),
        (r#"[Result "+:-"]"#, "[Result \"1-0\"]\n[OriginalResult \"+:-\"]"),
    ] {
        let text = exported(&format!("{tag} 1. e4"));
        assert!(text.contains(expected), "{text}");
        assert_eq!(exported(&text).split("[SjakkId").next(), text.split("[SjakkId").next());
    }
}

#[test]
fn an_unfinished_review_gives_its_marks_so_far_and_says_so() {
    let searches = ["20 f2f3;;", "-60 e7e5;;", "-60 b1c3 d7d5;;", "#-1 d8h4;;", ";;"];
    let sketch: Review = serde_json::from_value(json!({ "game": game("", FOOLS_MATE), "searches": searches })).unwrap();
    let text = export(&against_ole("a", FOOLS_MATE), Some(&sketch));
    assert!(text.contains("g4 $4") && text.contains("ikke ferdig"), "{text}");
    assert!(!export(&against_ole("a", FOOLS_MATE), Some(&fools_review())).contains("ikke ferdig"));
}

/// Movetext as words: each move, NAG, parenthesis and comment.
fn any_line(rng: &mut fastrand::Rng, mut position: Chess, depth: usize, words: &mut Vec<String>) {
    let comment = |words: &mut Vec<String>| words.push(format!("{{ ord{} }}", words.len()));
    (0..rng.usize(..3)).for_each(|_| comment(words));
    for _ in 0..rng.usize(1..8) {
        let Some(played) = rng.choice(position.legal_moves()) else { return };
        words.push(to_san(&position, played, PieceLetters::ENGLISH));
        words.extend((0..rng.usize(..3)).map(|_| format!("${}", rng.u8(1..))).collect::<Vec<_>>());
        (0..rng.usize(..2)).for_each(|_| comment(words));
        for _ in 0..rng.usize(..4).saturating_sub(1 + depth / 3 * 2) {
            words.push("(".to_owned());
            any_line(rng, position.clone(), depth + 1, words);
            words.push(")".to_owned());
        }
        (0..rng.usize(..2)).for_each(|_| comment(words));
        position.play_unchecked(played);
    }
}

proptest! {
    #![proptest_config(seeded(200))]

    #[test]
    fn an_export_keeps_every_comment_variation_and_glyph_in_its_place(seed: u64) {
        let mut words = Vec::new();
        any_line(&mut fastrand::Rng::with_seed(seed), Chess::new(), 0, &mut words);
        let written = words.join(" ") + " *";
        let text = movetext(&exported(&written)).replace('(', "( ").replace(')', " )");
        let without_numbers: Vec<_> = text.split(' ').filter(|word| !word.ends_with('.')).collect();
        prop_assert_eq!(without_numbers.join(" "), written);
    }
}

/// The first word of each comment in braces, with how deep in variations it stands. It shares no code with the reader.
fn comments_by_depth(text: &str) -> Vec<(i32, String)> {
    let movetext = text.lines().skip_while(|line| line.starts_with('[')).collect::<Vec<_>>().join(" ");
    let (mut depth, mut found) = (0, Vec::new());
    for (moves, comment) in movetext.split('}').filter_map(|part| part.split_once('{')) {
        depth += moves.matches('(').count() as i32 - moves.matches(')').count() as i32;
        found.extend(comment.split_whitespace().next().map(|word| (depth, word.to_owned())));
    }
    found
}

#[test]
#[ignore = "needs SJAKK_CORPUS"]
fn no_comment_in_a_public_file_changes_its_line() {
    let (mut in_variations, mut moved) = (0, Vec::new());
    for path in corpus_path("pgn").read_dir().unwrap().map(|file| file.unwrap().path()) {
        let text = pgn::decode(&std::fs::read(&path).unwrap()).unwrap();
        let is_pgn = path.extension().is_some_and(|extension| extension == "pgn");
        for read in Reader::new(&text).filter(|read| is_pgn && read.fault.is_none()) {
            let mut after = comments_by_depth(&exported(read.text)).into_iter();
            let before: Vec<_> = comments_by_depth(read.text).into_iter().filter(|(depth, _)| *depth > 0).collect();
            in_variations += before.len();
            moved.extend(
                before.into_iter().find(|comment| !after.any(|kept| kept == *comment)).map(|it| (path.clone(), it)),
            );
        }
    }
    assert!(in_variations > 78 && moved.is_empty(), "of {in_variations}: {moved:?}");
}
