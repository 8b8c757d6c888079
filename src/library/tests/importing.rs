//! A game that comes more than once.

use super::*;
use crate::{
    chess::{pgn, tree::NodeId},
    library::import::Became::{Correction, Fuller, Known, New},
    testing::corpus_path,
};

const REPERTOIRE: &str = include_str!("../../../tests/fixtures/cases/repertoire-same-mainline.pgn");
const NAMES: &str = "[White \"Åse\"]\n[Black \"Per\"]\n[Date \"2024.05.02\"]\n";

impl Memory {
    fn bring(&mut self, text: &str) -> Vec<Became> {
        self.import_at(Millis(self.0.len() as u64), text)
    }

    fn exports(&mut self) -> Vec<String> {
        let games = [self.summaries(keys::LIST), self.summaries(keys::CHAPTERS)].concat();
        games.iter().map(|game| self.exported(game.id)).collect()
    }

    fn assert_knows(&mut self, text: &str) {
        let before = self.clone();
        assert!(self.bring(text).iter().all(|&became| became == Known) && *self == before, "{text}");
    }
}

#[test]
fn chapters_stay_apart_and_one_that_was_stored_by_its_moves_alone_is_known() {
    let by_event: String =
        REPERTOIRE.lines().filter(|line| !line.contains("Name ")).map(|it| format!("{it}\n")).collect();
    let with_players = REPERTOIRE.replace("[Result", &format!("{NAMES}[Result"));
    for text in [REPERTOIRE, &by_event, &with_players] {
        let mut memory = Memory::default();
        assert_eq!(memory.bring(text), [New, New]);
        let mut lines: Vec<_> = memory.exports().iter().map(|pgn| movetext(pgn)).collect();
        lines.sort_by_key(String::len);
        assert_eq!(lines[0], "1. e4 e5 2. Nf3 Nc6 (2... d6 3. d4 { Ta sentrum }) *");
        assert_eq!(lines[1], "1. e4 e5 2. Nf3 Nc6 (2... Nf6 3. Nxe5 d6 4. Nf3 { Ikke slå på f7 her }) *");
        memory.assert_knows(text);
    }
    let mut memory = Memory::default();
    let id = GameId::stable("rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1\ne2e4\ne7e5\ng1f3\nb8c6\n\n\n\n");
    assert_eq!(imported("1. e4 e5 2. Nf3 Nc6 *")[0].id, id);
    memory.keep(&GameRecord { id, ..imported(REPERTOIRE).remove(1) });
    assert_eq!(memory.bring(REPERTOIRE), [New, Known]);
    assert_eq!(memory.bring(&REPERTOIRE.replace("f7 her", "f7 her ennå")), [Known, Fuller]);
}

#[test]
fn two_peoples_notes_on_one_game_are_all_kept_by_an_import_and_by_a_restore() {
    let liv = format!("{NAMES}[Annotator \"Liv\"]\n[WhiteElo \"1500\"]\n\n1. e4 {{Bra}} e5 (1... c5 {{Skarpt}}) 1-0");
    let tor =
        format!("{NAMES}[Annotator \"Tor\"]\n\n1. e4! {{Хорошо}} e5 (1... c5 2. c3) (1... e6) {{Så ga han opp}} 1-0");
    for (first, second) in [(&liv, &tor), (&tor, &liv)] {
        let (mut memory, mut restored) = (Memory::default(), Memory::default());
        assert_eq!([memory.bring(first), memory.bring(second)], [[New], [Fuller]]);
        [first, second].into_iter().for_each(|text| memory.assert_knows(text));
        let record = &imported(second)[0];
        restored.bring(first);
        restored
            .run(|it| kinds::merge(it, &[Entry { key: GameRecord::key(record.id), value: format::encode(record) }]));
        let [text] = &memory.exports()[..] else { panic!("it is one game") };
        assert_eq!(
            movetext(text),
            "1. e4 $1 { Хорошо Bra } 1... e5 { Så ga han opp } (1... c5 { Skarpt } 2. c3) (1... e6) 1-0"
        );
        assert!(text.contains("[Annotator \"Tor, Liv\"]") && text.contains("[WhiteElo \"1500\"]"), "{text}");
        assert_eq!(restored.exports(), memory.exports());
    }
}

#[test]
fn a_game_in_play_and_the_finished_one_are_one() {
    let stages = ["*", "1. f3 {Uff} *", "1. f3 e5 *", "1. f3 e5 2. g4 *", "1. f3 e5 2. g4 0-1"]
        .map(|it| format!("{NAMES}\n{it}\n\n"));
    for (order, became) in [
        ([0, 1, 2, 3, 4], [New, Fuller, Fuller, Fuller, Fuller]),
        ([4, 3, 1, 2, 0], [New, Known, Fuller, Known, Known]),
    ] {
        let mut memory = Memory::default();
        assert_eq!(order.map(|stage| memory.bring(&stages[stage])[0]), became);
        stages.iter().for_each(|text| memory.assert_knows(text));
        assert_eq!(
            Vec::from_iter(memory.exports().iter().map(|pgn| movetext(pgn))),
            ["1. f3 { Uff } 1... e5 2. g4 0-1"]
        );
    }
    assert_eq!(Memory::default().bring(&[&*stages[2], &stages[4]].concat()), [New, Fuller]);
    assert_eq!(Memory::default().bring(&[&*stages[2], &stages[3]].concat()), [New, New]);
}

#[test]
fn a_tag_tells_two_games_apart_only_where_both_have_it() {
    let text = |tags: &str, moves: &str| format!("{NAMES}{tags}\n\n{moves}\n\n");
    let (time, later, moves) = ("[UTCTime \"12:00:00\"]", "[UTCTime \"12:09:00\"]", "1. e4 e5 1-0");
    for (one, other, games) in [
        (text(time, moves), text("", moves), 1),
        (text(time, moves), text(&format!("[Round \"-\"]{time}"), moves), 1),
        (text(&format!("[Round \"-\"]{time}"), moves), text("[Round \"?\"]", moves).replace("Åse", "ÅSE"), 1),
        (text("[Round \"3\"]", moves), text("[Round \"3.2\"]", moves), 1),
        (text("[Round \"3.1\"]", moves), text("[Round \"3.2\"]", moves), 2),
        (text(time, moves), text(later, moves), 2),
        (text(time, "1. e4 *"), text(later, moves), 2),
        (text("[Event \"Lyn\"]", "1. e4 *"), text("[Event \"Cup\"]", moves), 2),
        (text("", "1. d4 *"), text("", moves), 2),
        (text("", "1. e4 1-0"), text("", moves), 2),
        (text("", "1. e4 e5 0-1"), text("", moves), 2),
        (text("", "1. e4 *").replace(".02", ".03"), text("", moves), 2),
        ("1. e4 *\n".to_owned(), format!("{moves}\n"), 2),
    ] {
        for files in [vec![one.clone(), other.clone()], vec![other.clone(), one.clone()], vec![one.clone() + &other]] {
            let mut memory = Memory::default();
            files.iter().for_each(|file| drop(memory.bring(file)));
            files.iter().for_each(|file| memory.assert_knows(file));
            assert_eq!(memory.summaries(keys::LIST).len(), games, "{files:?}");
        }
    }
}

#[test]
fn what_follows_a_fault_is_kept_too() {
    let lines =
        ["1. e4 -- 2. d4 {Sentrum} *\n", "1. e4 -- 2. Qh5 {Truer} *\n"].map(|line| format!("{NAMES}{line}")).concat();
    let mut memory = Memory::default();
    assert_eq!(memory.bring(&lines), [New, New]);
    memory.assert_knows(&lines);
    assert_eq!(memory.clone().bring(&lines.replace("Sentrum", "Midten")), [New, Known]);
    assert_eq!(memory.bring(&format!("{NAMES}1. e4 *")), [Correction]);
    assert_eq!(memory.0.values().filter(|value| value.contains("Sentrum") || value.contains("Truer")).count(), 2);
}

#[test]
fn a_game_that_was_once_taken_for_cut_short_is_whole_when_it_comes_again() {
    let (mut memory, text) = (Memory::default(), "1. e4 e5 (null)");
    let record = &imported(text)[0];
    memory.run(|transaction| Ok(games::write_with(transaction, None, record, Summary::knowing(record, true))));
    assert_eq!((memory.bring(text), memory.summaries(keys::CUT_SHORT)), (vec![Correction], vec![]));
}

#[test]
fn comments_from_courses_and_databases_are_readable() {
    let comments = |text: &str| {
        let tree = analysis::tree(&imported(text)[0], None);
        let said = tree.line(NodeId::ROOT).into_iter().map(|id| tree[id].annotation.clone());
        let said = said.filter(|it| !it.comment.is_empty()).map(|it| (it.comment, it.drawings.len()));
        (said.collect::<Vec<_>>(), tree.to_pgn())
    };
    let (course, _) = comments(include_str!("../../../tests/fixtures/cases/chessable-course.pgn"));
    assert_eq!(course, [("Dronningen kommer tidlig ut (det tåler hun). Etter 3.Nc3 går hun til a5.".to_owned(), 0)]);
    let (club, written) = comments(include_str!("../../../tests/fixtures/cases/chessbase-annotated.pgn"));
    assert_eq!(club, [("Nå kommer det.".to_owned(), 3)]);
    assert_eq!(written.matches("[#]").count(), 2);
}

#[test]
#[ignore = "needs SJAKK_CORPUS"]
fn every_public_file_and_its_export_are_known_when_they_come_again() {
    for path in corpus_path("pgn").read_dir().unwrap().map(|file| file.unwrap().path()) {
        let (mut memory, text) = (Memory::default(), pgn::decode(&std::fs::read(&path).unwrap()).unwrap());
        memory.bring(&text);
        memory.assert_knows(&text);
        memory.exports().iter().for_each(|export| memory.assert_knows(export));
    }
}
