//! What the unit tests of several modules share.

use std::{
    env, fs,
    io::Write,
    path::PathBuf,
    process::{Command, Stdio},
};

use proptest::{
    prelude::*,
    test_runner::{Config, RngSeed},
};
use shakmaty::{Chess, Position};

use crate::chess::{Game, parse_fen};

/// A path in the folder of public test data. A test that needs it is `#[ignore]`d, and `tools/test` includes
/// those where the folder is there.
pub fn corpus_path(name: &str) -> PathBuf {
    PathBuf::from(env::var_os("SJAKK_CORPUS").expect("SJAKK_CORPUS names the outside data")).join(name)
}

pub fn corpus_text(name: &str) -> String {
    fs::read_to_string(corpus_path(name)).unwrap()
}

/// What pgn-extract makes of `text`, in which it must find no fault.
pub fn pgn_extract(arguments: &[&str], text: String) -> String {
    // Debian installs it in /usr/games.
    let path = format!("{}:/usr/games", env::var("PATH").unwrap());
    let mut command = Command::new("pgn-extract");
    command.env("PATH", path).arg("--quiet").args(arguments);
    command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
    let mut child = command.spawn().expect("pgn-extract is installed");
    let mut input = child.stdin.take().unwrap();
    std::thread::spawn(move || input.write_all(text.as_bytes()).unwrap());
    let output = child.wait_with_output().unwrap();
    assert_eq!(String::from_utf8_lossy(&output.stderr), "");
    String::from_utf8_lossy(&output.stdout).into_owned()
}

/// Property tests run the same cases every time.
pub fn seeded(cases: u32) -> Config {
    Config { cases, rng_seed: RngSeed::Fixed(64), failure_persistence: None, ..Config::default() }
}

pub fn position(fen: &str) -> Chess {
    parse_fen(fen).unwrap()
}

/// A game from English SAN, separated by spaces. An empty `fen` is the standard start.
pub fn game(fen: &str, sans: &str) -> Game {
    let mut game = if fen.is_empty() { Game::default() } else { Game::new(position(fen)) };
    for san in sans.split_whitespace() {
        let chosen = san.parse::<shakmaty::san::SanPlus>().unwrap().san.to_move(game.position()).unwrap();
        game.play(chosen).unwrap();
    }
    game
}

/// Random legal games that stop at their first ending.
pub fn any_game(max_plies: usize) -> impl Strategy<Value = Game> {
    prop::collection::vec(any::<prop::sample::Index>(), 0..=max_plies).prop_map(|choices| {
        let mut game = Game::default();
        for choice in choices {
            if game.verdict().is_some() {
                break;
            }
            game.play(*choice.get(&game.position().legal_moves())).unwrap();
        }
        game
    })
}
