//! Rated games between people, from a table or from lichess' PGN.

use std::{
    fs::File,
    io::{BufRead, BufReader, Read},
    path::PathBuf,
};

use flate2::read::MultiGzDecoder;
use shakmaty::{ByColor, Chess, Move, Position, san::SanPlus};

use crate::{
    chess::{Game, pgn::Reader},
    friends::facts::{PositionContext, Recent, recent},
    lab::Result,
};

/// Of this many games in a row, the last is kept for the published figures, and the one before it for watching
/// the training.
const SPLIT: usize = 50;

#[derive(clap::Args)]
pub struct GamesFile {
    /// PGN with WhiteElo and BlackElo, or a table (*.tsv) of year, the two ratings, speed, result and moves. Either
    /// may be *.gz
    games: PathBuf,
    /// Read no more games than this
    #[arg(long, default_value_t = 1_000_000)]
    limit: usize,
}

pub struct RatedGame {
    ratings: ByColor<u16>,
    moves: Vec<Move>,
}

/// One person's choice.
#[derive(Clone)]
pub struct Sample {
    pub position: Chess,
    pub recent: Recent,
    pub rating: u16,
    pub played: Move,
    /// From 0.
    pub ply: usize,
}

#[derive(Default)]
pub struct DataSplit {
    pub training: Vec<RatedGame>,
    pub validation: Vec<RatedGame>,
    pub test: Vec<RatedGame>,
}

impl Sample {
    pub fn context(&self) -> PositionContext<'_> {
        PositionContext::new(&self.position, self.recent, true)
    }
}

impl RatedGame {
    pub fn game(&self) -> Game {
        // The moves were checked as they were read.
        Game::default().after(&self.moves).unwrap_or_default()
    }

    pub fn samples(&self) -> Vec<Sample> {
        let game = self.game();
        let sample = |(ply, &played)| {
            let position = game.position_at(ply).clone();
            Sample { rating: self.ratings[position.turn()], position, recent: recent(&game, ply), played, ply }
        };
        game.moves().iter().enumerate().map(sample).collect()
    }

    fn from_row(row: &str) -> Option<RatedGame> {
        let [_, white, black, _, _, sans] = row.split('\t').collect::<Vec<_>>()[..] else { return None };
        let mut position = Chess::new();
        let play = |san: &str| {
            let made = san.parse::<SanPlus>().ok()?.san.to_move(&position).ok()?;
            position.play_unchecked(made);
            Some(made)
        };
        let ratings = ByColor { white: white.parse().ok()?, black: black.parse().ok()? };
        Some(RatedGame { ratings, moves: sans.split_whitespace().map(play).collect::<Option<_>>()? })
    }

    fn from_pgn(text: &str) -> Option<RatedGame> {
        let read = Reader::new(text).next().filter(|read| read.fault.is_none() && read.game.has_standard_start())?;
        let ratings =
            ByColor { white: read.tag("WhiteElo")?.parse().ok()?, black: read.tag("BlackElo")?.parse().ok()? };
        Some(RatedGame { ratings, moves: read.game.moves().to_vec() })
    }
}

impl GamesFile {
    /// Games without ratings, and those that cannot be read, are passed over.
    pub fn read(&self) -> Result<DataSplit> {
        let name = self.games.display().to_string();
        let file = File::open(&self.games).map_err(|error| format!("{name}: {error}"))?;
        let bytes: Box<dyn Read> =
            if name.ends_with(".gz") { Box::new(MultiGzDecoder::new(file)) } else { Box::new(file) };
        let games = read_games(BufReader::new(bytes), name.trim_end_matches(".gz").ends_with(".tsv"), self.limit);
        let mut split = DataSplit::default();
        for (number, game) in games.map_err(|error| format!("{name}: {error}"))?.into_iter().enumerate() {
            match SPLIT - number % SPLIT {
                1 => split.test.push(game),
                2 => split.validation.push(game),
                _ => split.training.push(game),
            }
        }
        if split.test.is_empty() { Err(format!("{name} has fewer than {SPLIT} rated games").into()) } else { Ok(split) }
    }
}

/// A month of lichess' games is too large to hold as text.
fn read_games(input: impl BufRead, is_table: bool, limit: usize) -> Result<Vec<RatedGame>> {
    let (mut games, mut text) = (Vec::new(), String::new());
    for line in input.split(b'\n').chain([Ok(b"[Event ".to_vec())]) {
        let line = String::from_utf8_lossy(&line?).into_owned();
        if games.len() >= limit {
            break;
        } else if is_table {
            games.extend(RatedGame::from_row(&line));
        } else {
            if line.starts_with("[Event ") {
                games.extend(RatedGame::from_pgn(&std::mem::take(&mut text)));
            }
            text.extend([&line, "\n"]);
        }
    }
    Ok(games)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_table_and_pgn_give_the_same_games() {
        let table = "year\twhite\tblack\tspeed\tresult\tmoves\r\n2013\t900\t1500\tblitz\t0-1\tf3 e5 g4 Qh4#\r\n";
        let pgn = "[Event \"unrated\"]\n\n1. e4 *\n\n[Event \"a\"]\n[WhiteElo \"900\"]\n[BlackElo \"1500\"]\n\n\
                   1. f3 { [%clk 0:03:00] } e5 2. g4?? Qh4# 0-1\n";
        for (text, is_table) in [(table, true), (pgn, false)] {
            let games = read_games(text.as_bytes(), is_table, 9).unwrap();
            let ratings: Vec<_> = games.iter().flat_map(RatedGame::samples).map(|sample| sample.rating).collect();
            assert_eq!(ratings, [900, 1_500, 900, 1_500]);
        }
    }
}
