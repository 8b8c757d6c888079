//! Inputs modelled on what people report, each standing for a kind.

use std::{fs, path::Path};

use crate::chess::{
    FenError,
    pgn::{Cause, ReadGame, Reader, decode},
    to_fen,
};

fn case(name: &str) -> String {
    decode(&fs::read(Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/fixtures/cases").join(name)).unwrap()).unwrap()
}

fn shape(read: ReadGame) -> (usize, &'static str, Option<Cause>) {
    (read.game.plies(), read.outcome.map_or("*", |outcome| outcome.as_str()), read.fault.map(|fault| fault.cause))
}

#[test]
fn each_file_gives_its_games() {
    for (name, expected) in [
        ("result-0-0-after-moves.pgn", &[(6, "*", None)][..]),
        ("result-forfeit-plus-minus.pgn", &[(0, "1-0", None), (0, "0-1", None)]),
        ("result-glued-to-mate.pgn", &[(7, "1-0", None)]),
        ("renumbered-list-after-comments.pgn", &[(10, "0-1", None)]),
        ("tag-value-over-two-lines.pgn", &[(7, "1-0", None)]),
        ("capture-without-file.pgn", &[(5, "*", None)]),
        ("dagger-check.pgn", &[(6, "*", None)]),
        ("null-move-angle-brackets.pgn", &[(2, "*", Some(Cause::NullMove))]),
    ] {
        assert_eq!(Reader::new(&case(name)).map(shape).collect::<Vec<_>>(), expected, "{name}");
    }
    let wrapped = case("tag-value-over-two-lines.pgn");
    let read = Reader::new(&wrapped).next().unwrap();
    assert!(read.tag("TimeControl").unwrap().contains("resten med 30") && read.tag("WhiteElo") == Some("1500"));
    assert_eq!(Reader::new(&case("cp1251-names.pgn")).next().unwrap().tag("Black"), Some("Петров"));
}

#[test]
fn an_arbiters_result_is_read_in_the_tag_and_after_the_moves() {
    for (written, expected) in [
        ("0-0", "*"),
        ("0:0", "*"),
        ("-:-", "*"),
        ("0F-0F", "*"),
        ("+:-", "1-0"),
        ("+/-", "1-0"),
        ("+ -", "1-0"),
        ("1F-0F", "1-0"),
        ("1-0 w.o.", "1-0"),
        ("--+", "0-1"),
        ("-/+", "0-1"),
        ("=-=", "1/2-1/2"),
    ] {
        for closing in ["", written] {
            let text = format!("[Result \"{written}\"]\n1. e4 e5 2. Nf3 Nc6 3. Bc4 Bc5 {closing}\n\n").repeat(2);
            assert_eq!(Reader::new(&text).map(shape).collect::<Vec<_>>(), [(6, expected, None); 2], "{text}");
        }
    }
    assert_eq!(Reader::new("1. d4 remis d5 Remis.").map(shape).collect::<Vec<_>>(), [(2, "1/2-1/2", None)]);
    let castled = "[Result \"0-0\"] 1. e4 e5 2. Nf3 Nf6 3. Bc4 Bc5 4. 0-0";
    assert_eq!(Reader::new(castled).map(shape).collect::<Vec<_>>(), [(7, "*", None)]);
}

#[test]
fn a_programs_placeholder_and_a_stray_sign_read_as_the_clean_text() {
    let read = |text: &str| {
        Vec::from_iter(
            Reader::new(text).map(|it| (it.game.clone(), it.notes.last().map(|it| it.nags.len()), shape(it))),
        )
    };
    let text = |fen_end: &str, result: &str, closing: &str| {
        format!("[FEN \"4k3/8/8/8/8/8/4P3/4K3 w - - 0 1{fen_end}\"]\n[Result \"{result}\"]\n\n1. e4 Kd7 {closing}\n\n")
            .repeat(2)
    };
    let clean = read(&text("", "*", "*"));
    assert!(clean.len() == 2 && clean[0].2 == (2, "*", None));
    for stray in [".", ";", ",", " ;", "'", "\\\"", ")"] {
        assert_eq!(read(&text(stray, "*", "*")), clean, "{stray}");
    }
    for placeholder in ["(null)", "null", "undefined", "None", "nil"] {
        assert_eq!(
            [read(&text("", "*", placeholder)), read(&text("", "", placeholder))],
            [&clean[..]; 2],
            "{placeholder}"
        );
        assert_eq!(read(&text("", "1-0", placeholder)), read(&text("", "1-0", "1-0")));
    }
    assert_eq!(read(&text("", "?", "?")), clean);
    assert_eq!(read("1. e4 e5 2. null")[0].2, (2, "*", Some(Cause::NullMove)));
}

#[test]
fn a_position_is_found_however_it_stands() {
    const PAWN: &str = "4k3/8/8/8/8/8/4P3/4K3 w - - 0 1";
    const MATE: &str = "6k1/5ppp/8/8/8/8/8/R3K3 w - - 0 1";
    let positions = |text: &str| {
        let start = |read: ReadGame| read.fault.is_none().then(|| (to_fen(read.game.start()), read.game.plies()));
        Reader::new(text).map(start).collect::<Option<Vec<_>>>()
    };
    for text in [
        case("fen-epd-operations.txt"),
        case("fen-underscores.txt"),
        case("fen-in-lichess-url.txt"),
        format!("FEN: «{MATE}»."),
        format!("Hva med ({MATE})? Matt i ett!"),
        format!("[fen]{MATE}[/fen]"),
        format!("`{}`", MATE.replace('-', "–").replace(" w", ", W")),
        format!("https://sjakk.example/brett?fen={}&flip=1", MATE.replace('/', "%2F").replace(' ', "%20")),
        format!("https://sjakk.example/brett?fen={}", MATE.replace(' ', "+")),
    ] {
        assert_eq!(positions(&text), Some(vec![(MATE.to_owned(), 0)]), "{text}");
    }
    for text in [
        case("fen-list-one-per-line.txt"),
        format!("1. {PAWN}\n2. {MATE}"),
        format!("Oppgave 1\n{PAWN}\n\nOppgave 2\n{MATE}\nLykke til"),
        format!("{PAWN}; {MATE};"),
    ] {
        assert_eq!(positions(&text), Some(vec![(PAWN.to_owned(), 0), (MATE.to_owned(), 0)]), "{text}");
    }
    for text in [format!("{MATE}\n1. Ra8#"), format!("{MATE} 1. Ra8#"), MATE.replace("0 1", "1. Ra8#")] {
        assert_eq!(positions(&text), Some(vec![(MATE.to_owned(), 1)]), "{text}");
    }
    for (text, error) in [(MATE.replace(" w", " svart"), FenError::Turn), (MATE.replace('R', "X"), FenError::Board)] {
        assert_eq!(Reader::new(&text).map(shape).collect::<Vec<_>>(), [(0, "*", Some(Cause::Position(error)))]);
    }
}
