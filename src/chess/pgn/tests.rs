mod cases;
mod corpus;

use super::{Cause::*, MoveError::*, *};
use crate::{
    chess::{FenError, Game, MAX_PLIES, PieceLetters, Score, to_uci, tree::MAX_VARIATION_DEPTH},
    testing::{game, position},
};

const CLEAN: &str = include_str!("../../../tests/fixtures/club-evening.pgn");

/// All that an import takes from each game.
fn facts(bytes: &[u8]) -> Vec<String> {
    let describe = |read: ReadGame| {
        let names = (read.tag("White"), read.tag("Black"));
        format!("{names:?} {:?} {:?} {:?} {:?}", read.header.date(), read.outcome, read.game.moves(), read.fault)
    };
    Reader::new(&decode(bytes).unwrap()).map(describe).collect()
}

fn games(text: &str) -> Vec<(Game, Option<Cause>)> {
    Reader::new(text).map(|read| (read.game, read.fault.map(|fault| fault.cause))).collect()
}

fn with_movetext(change: impl Fn(&str) -> String) -> String {
    CLEAN.lines().map(|line| if line.starts_with('[') { line.to_owned() } else { change(line) } + "\n").collect()
}

fn with_letters(letters: &str) -> String {
    let translate = |ch| "KQRBN".find(ch).and_then(|index| letters.chars().nth(index)).unwrap_or(ch);
    with_movetext(|line| line.chars().map(translate).collect())
}

#[test]
fn every_encoding_gives_the_same_games() {
    let utf16 = |bytes: fn(u16) -> [u8; 2], mark| format!("{mark}{CLEAN}").encode_utf16().flat_map(bytes).collect();
    let windows: Vec<_> = CLEAN.chars().map(|ch| ch as u8).collect();
    let clean = facts(CLEAN.as_bytes());
    assert!(clean.len() == 3 && clean[0].contains("Bjørn") && clean.iter().all(|game| game.ends_with("None")));
    for bytes in [
        utf16(u16::to_le_bytes, "\u{feff}"),
        utf16(u16::to_be_bytes, "\u{feff}"),
        windows.iter().map(|&byte| if byte == b'"' { 0x94 } else { byte }).collect(),
        windows.clone(),
    ] {
        assert_eq!(facts(&bytes), clean);
    }
    let russian = encoding_rs::WINDOWS_1251.encode("[White \"Иванова\"]\n[Black \"Петров\"]\n1. e4 *").0;
    assert!(facts(&russian)[0].starts_with(r#"(Some("Иванова"), Some("Петров"))"#));
}

#[test]
fn a_file_that_mixes_encodings_gives_its_moves() {
    let windows: Vec<_> = CLEAN.chars().map(|ch| ch as u8).collect();
    let mixed = |parts: [&[u8]; 2]| games(&decode(&parts.concat()).unwrap());
    let twice = [games(CLEAN), games(CLEAN)].concat();
    for utf8 in [CLEAN.to_owned(), format!("\u{feff}{CLEAN}")] {
        assert_eq!(mixed([&windows, utf8.as_bytes()]), twice);
        assert_eq!(mixed([utf8.as_bytes(), &windows]), twice);
    }
    // A figurine does not survive, and must not leave a pawn's move behind.
    assert_eq!(
        mixed([&windows, "1. e4 ♞f6".as_bytes()])[3],
        (game("", "e4"), Some(Cause::Move(MoveError::Unreadable)))
    );
}

#[test]
fn every_way_of_writing_gives_the_same_games() {
    for written in [
        CLEAN.replace('\n', "\r\n"),
        CLEAN.replace('\n', "\r"),
        CLEAN.replace('\n', " "),
        CLEAN.replace('\n', "\n\n"),
        CLEAN.replace("\n\n", "\n"),
        CLEAN.replace(' ', "\u{a0}"),
        CLEAN.replace(" \"", " “").replace("\"]", "”]"),
        CLEAN.replace("[White", "[WHITE").replace("[FEN", "[fen").replace("[Result", "[result"),
        CLEAN.replace("[Event", "Runde 2: Åse mot Kåre 1-0\n\n[Event"),
        CLEAN.replace("2024.05.0", "2024-05-0"),
        CLEAN.replace(" 1-0\n", "\n").replace(" 1/2-1/2\n", "\n\nNeste parti\n"),
        CLEAN.replace("1/2-1/2", "½–½").replace("1-0", "1 - 0"),
        CLEAN.replace("O-O-O", "o-o-o").replace("O-O", "0–0").replace("exd6", "exd6 e.p.").replace("=Q", "Q"),
        CLEAN.replace("Nf3", "Ng1-f3").replace("Qxd6", "d8d6").replace("=Q", "(Q)").replace("Bxc6", "B:c6!? +="),
        format!("Mine partier med 1. e4\n{CLEAN}\nHilsen Åse"),
        format!("e4 for nybegynnere\n\n```\n{CLEAN}```"),
        format!("Se her: [pgn]{}[/pgn] Hva synes du?", CLEAN.trim()),
        format!("[quote=\"Liv\"][code]\n{CLEAN}[/code][/quote]"),
        format!("<pre class=\"pgn\">{}</pre>", CLEAN.replace('\n', "<br />\n").replace('"', "&quot;")),
        CLEAN.lines().map(|line| format!("> {line}\n")).collect(),
        CLEAN.replace('[', "\\[").replace(']', "\\]"),
        CLEAN.replace("[White ", "[White\n").replace("[Event \"", "[Event \"En lang\ntittel "),
        CLEAN.replace(" 1-0\n", "1-0\n").replace(" 1/2-1/2\n", "½-½\n").replace(" 0-1\n", "0-1\n"),
        with_movetext(|line| line.replace('+', "ch").replace('#', "mate").replace("exd6", "ed")),
        with_letters("KDTLS"),
        with_letters("♔♕♖♗♘"),
        // Without capitals, 7… bxc6 could be either capture all the way to the end.
        with_letters("kqrbn").replace("bxc6\n", "b7xc6\n"),
        with_letters("kdtls"),
        with_movetext(str::to_uppercase).replace("BXC6\n", "B7XC6\n"),
        with_movetext(|line| line.replace(". ", ".")),
        with_movetext(|line| {
            line.split(' ').filter(|word| !word.ends_with('.') || word.contains('(')).collect::<Vec<_>>().join(" ")
        }),
    ] {
        assert_eq!(facts(written.as_bytes()), facts(CLEAN.as_bytes()), "{written}");
    }
}

#[test]
fn reads_games_without_tags() {
    for (text, expected) in [
        ("1.e4 e5 2.Sf3", &["e4 e5 Nf3"][..]),
        ("1) e4, e5 2) Nf3 ; en kommentar\nNc6", &["e4 e5 Nf3 Nc6"]),
        ("1. e4 1. ... e5 7. Nf3", &["e4 e5 Nf3"]),
        ("Trekk: 1. e4 e5", &["e4 e5"]),
        ("1. e4 e5 1-0 1. d4 *", &["e4 e5", "d4"]),
        ("1. e4 e5\n\n1. d4 d5 2. c4\n1. c4", &["e4 e5", "d4 d5 c4", "c4"]),
        ("1. e4\n1... e5", &["e4 e5"]),
        // Either a pawn or a bishop can take on c4, and capitals tell which.
        ("e4 e6 d4 d5 b3 c5 c4 dxc4 bxc4", &["e4 e6 d4 d5 b3 c5 c4 dxc4 bxc4"]),
        // Without capitals, the moves that follow do.
        ("e4 nf6 b3 d5 c4 dxc4 bxc4 a6 bd5", &["e4 Nf6 b3 d5 c4 dxc4 Bxc4 a6 Bd5"]),
        ("e4 e5 bb5 b6", &["e4 e5 Bb5 b6"]),
        ("Handleliste: melk, 2 brød", &[]),
        ("de spilte i går", &[]),
        ("1. e4 e5 (de er like)\n\nde ble enige", &["e4 e5"]),
        ("1. e4 d5 2. exd QxP 3. Nc3 Qe5ch. 4. Qe2 Qxe2 dbl.ch 5. BxQ", &["e4 d5 exd5 Qxd5 Nc3 Qe5 Qe2 Qxe2 Bxe2"]),
        ("1. e4 d5 2. Nc3 a6 3. xd5 xd5", &["e4 d5 Nc3 a6 exd5 Qxd5"]),
        ("1. e4 – e5 2. Nf3 — Nc6", &["e4 e5 Nf3 Nc6"]),
        ("[pgn]1. e4 e5[/pgn] eller [PGN]1. d4[/PGN]?", &["e4 e5", "d4"]),
    ] {
        assert_eq!(games(text), expected.iter().map(|sans| (game("", sans), None)).collect::<Vec<_>>(), "{text}");
    }
}

#[test]
fn a_fault_keeps_the_moves_before_it_and_the_next_game() {
    for (text, plies, cause) in [
        ("1. e4 e5 2. Cf3 Cc6", 2, Move(UnknownLetter)),
        ("1. e4 e5 2. Pf3", 2, Move(UnknownLetter)),
        ("1. e4 e5 2. Fg3", 2, Move(UnknownLetter)),
        ("1. e4 e5 2. Кf3", 2, Move(UnknownLetter)),
        ("1. e4 e5 2. Ke3", 2, Move(Illegal)),
        ("1. e4 e5 2. Bb5 Nc6 3. bxc6", 4, Move(Illegal)),
        ("1. e4 d5 2. d5", 2, Move(Illegal)),
        ("1. d4 d5 2. Nf3 e6 3. Nd2", 4, Move(Ambiguous)),
        ("e4 nf6 b3 d5 c4 dxc4 bxc4 a6", 6, Move(Ambiguous)),
        ("[FEN \"k2r4/8/8/8/8/8/8/3RK3 b\"] 1... Tc8 2. Rd2", 1, Move(Ambiguous)),
        ("[FEN \"k7/4P3/8/8/8/8/8/K7 w\"] 1. e8", 0, Move(MissingPromotion)),
        ("1. P-K4 P-K4", 0, Move(Unreadable)),
        ("P-K4 P-K4", 0, Move(Unreadable)),
        ("1. e4 e5\n\nspringer ut\n\nNc6", 2, Move(Unreadable)),
        ("1. e4 e5 2. d4 ) d5", 3, Move(Unreadable)),
        ("1. e4 -- 2. d4", 1, NullMove),
        ("1. e4 z0 2. d4", 1, NullMove),
        ("1. e4 null 2. d4", 1, NullMove),
        ("1. e4 (null) 2. d4", 1, NullMove),
        ("1. e4 e5 2. pass Nc6", 2, NullMove),
        ("1. e4 — 2. d4", 1, NullMove),
        ("1. e4 – Ke3", 1, Move(Illegal)),
        ("1. e4 d5 2. c4 a6 3. xd5", 4, Move(Ambiguous)),
        ("1. e4 d5 2. c4 a6 3. PxP", 4, Move(Ambiguous)),
        ("1. e4 e5 2. ed", 2, Move(Illegal)),
        ("1. e4 (1. e5) e5", 2, InVariation),
        ("1. e4 { glemt e5", 1, UnclosedComment),
        ("1. e4 { glemt 1... e5 2. Nf3 { husket } Nc6", 1, UnclosedComment),
        ("1. e4 (1. d4 e5", 1, UnclosedVariation),
        ("[Result \"1-0\"] 1. e4 0-1", 1, ConflictingResult),
        ("1. f3 e5 2. g4 Qh4# 1-0", 4, ConflictingResult),
        ("[Variant \"Atomic\"] 1. e4", 0, Variant),
        ("[FEN \"8/8/8/8/8/8/8/K7 w\"] 1. Ka2", 0, Position(FenError::MissingKing)),
    ] {
        let read = games(&format!("[Event \"1\"]\n{text}\n\n[Event \"2\"]\n1. d4 {{ hel }} *"));
        let read: Vec<_> = read.into_iter().map(|(game, cause)| (game.plies(), cause)).collect();
        assert_eq!(read, [(plies, Some(cause)), (1, None)], "{text}");
    }
}

#[test]
fn limits_are_exact() {
    let shuffle = "Nf3 Nf6 Ng1 Ng8 ".repeat(MAX_PLIES / 4);
    let nested = |depth| format!("e4 {}{}", "(d4 ".repeat(depth), ")".repeat(depth));
    let cause = |text: &str| games(text)[0].1;
    assert_eq!((cause(&shuffle), cause(&(shuffle + "e4"))), (None, Some(TooLong)));
    assert_eq!((cause(&nested(MAX_VARIATION_DEPTH)), cause(&nested(MAX_VARIATION_DEPTH + 1))), (None, Some(TooDeep)));
    assert_eq!(cause(&nested(50_000)), Some(TooDeep));
    assert_eq!(decode(&vec![b' '; MAX_FILE_BYTES + 1]), Err(FileError::TooLarge));
    assert_eq!(decode(b"1\0.\0e\x004\0"), Err(FileError::NotText), "UTF-16 needs its byte order mark");
    assert_eq!(decode(b"PK\x03\x04partier.pgn"), Err(FileError::Packed));
    assert_eq!(decode(b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR"), Err(FileError::NotText));
}

#[test]
fn keeps_what_stands_after_each_move() {
    let read =
        Reader::new("{først} 1. e4?! $14 {[%eval -0.5]} {to} (1. d4) e5 ∓ {[%eval #-3] [%ukjent 1]}").next().unwrap();
    assert_eq!(read.introduction, ["først"]);
    assert_eq!(
        read.notes[0],
        Note {
            nags: vec![6, 14],
            remarks: vec![Remark::Comment("[%eval -0.5]"), Remark::Comment("to"), Remark::Variation("1. d4")]
        }
    );
    assert_eq!(read.notes[1].nags, [17]);
    assert_eq!(read.notes.iter().map(Note::eval).collect::<Vec<_>>(), [Some(Score::Cp(-50)), Some(Score::Mate(-3))]);
}

#[test]
fn reads_a_typed_move() {
    let position = position("4k3/P7/8/4n3/2p2P2/1P6/4B3/R2QK2R w KQ");
    let (norwegian, english) = (PieceLetters::NORWEGIAN, PieceLetters::ENGLISH);
    for (typed, letters, expected) in [
        ("bxc4", english, Ok("b3c4")),
        ("Bxc4", english, Ok("e2c4")),
        ("lc4", norwegian, Ok("e2c4")),
        ("bb5", english, Err(Illegal)),
        ("bf3", english, Ok("e2f3")),
        ("dd4", norwegian, Ok("d1d4")),
        ("F5", norwegian, Ok("f4f5")),
        ("B4", english, Ok("b3b4")),
        ("e1g1", english, Ok("e1g1")),
        ("0-0", english, Ok("e1g1")),
        ("a8d", norwegian, Ok("a7a8q")),
        ("a8", norwegian, Err(MissingPromotion)),
        ("Sf5", norwegian, Err(Illegal)),
        ("hei", norwegian, Err(Unreadable)),
    ] {
        assert_eq!(read_move(&position, typed, letters).map(to_uci), expected.map(str::to_owned), "{typed}");
    }
}
