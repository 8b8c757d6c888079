//! An endgame as a line of `learn/endgames.txt` gives it.

use serde::{Deserialize, Serialize};
use shakmaty::{Board, CastlingMode, Chess, Color, Move, Piece, Position, Setup};

use super::Area;
use crate::chess::Game;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Aim {
    Mate,
    /// Promote safely, or leave the other king alone against a queen or a rook.
    Win,
    Draw,
}

/// The solver is to move. It is stored as its line.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(into = "String", try_from = "String")]
pub struct Endgame {
    written: String,
    pub aim: Aim,
    pub start: Chess,
    /// A right move, so that the first hint waits for nothing. Against Stockfish, whose moves teach no method, a model
    /// line may follow, which the replies and the hints keep to as long as the solver does.
    pub line: Vec<Move>,
    /// The fewest moves that mate.
    pub fewest: Option<usize>,
    /// The key of the advice that goes with it.
    pub tip: String,
    /// The advice is given unasked.
    pub is_guided: bool,
    /// Every move is shown.
    pub is_shown: bool,
    pub area: Option<Area>,
}

impl Endgame {
    pub fn parse(written: &str) -> Option<Endgame> {
        let (given, moves) = written.split_once(" = ")?;
        let mut words = given.split(' ');
        let aim = match words.next()? {
            "mate" => Aim::Mate,
            "win" => Aim::Win,
            "draw" => Aim::Draw,
            _ => return None,
        };
        let mut setup = Setup { board: Board::empty(), ..Setup::empty() };
        let (mut fewest, mut tip, mut area, mut is_shown) = (None, None, None, false);
        for word in words {
            match (word.chars().next()?, word.get(1..)?) {
                ('.', "..") => setup.turn = Color::Black,
                ('!', "") => is_shown = true,
                ('#', moves) => fewest = Some(moves.parse().ok()?),
                ('*', name) => area = Some(Area::named(name)?),
                (mark @ (':' | '?'), key) => tip = Some((key.to_owned(), mark == ':')),
                (letter, square) => setup.board.set_piece_at(square.parse().ok()?, Piece::from_char(letter)?),
            }
        }
        let (mut game, (tip, is_guided)) = (Game::new(setup.position(CastlingMode::Standard).ok()?), tip?);
        moves.split(' ').try_for_each(|uci| game.play_uci(uci).map(drop)).ok()?;
        let (start, line) = (game.start().clone(), game.moves().to_vec());
        Some(Endgame { written: written.to_owned(), aim, start, line, fewest, tip, is_guided, is_shown, area })
    }

    pub fn solver(&self) -> Color {
        self.start.turn()
    }

    pub fn needs_stockfish(&self) -> bool {
        self.start.board().occupied().count() > 3
    }
}

impl From<Endgame> for String {
    fn from(endgame: Endgame) -> String {
        endgame.written
    }
}

impl TryFrom<String> for Endgame {
    type Error = &'static str;

    fn try_from(written: String) -> Result<Endgame, &'static str> {
        Endgame::parse(&written).ok_or("not an endgame")
    }
}
