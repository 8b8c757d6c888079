//! What the page asks its worker, and the answer. Positions are FEN, and moves are UCI separated by spaces.

use fastrand::Rng;
use serde::{Deserialize, Serialize};

use super::{candidates, choose, guard};
use crate::chess::{Game, parse_fen, parse_uci, to_uci};

#[derive(Clone, Debug, Serialize, Deserialize)]
pub enum Question {
    /// Answered by the losing line, or by no moves.
    Guard {
        fen: String,
        chosen: String,
    },
    Candidates {
        fen: String,
    },
    /// Answered by the engine's own move after `moves`.
    Play {
        fen: String,
        moves: String,
        seed: u64,
    },
    /// Answered by no moves, which shows that the worker lives.
    Ping,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Reply {
    pub moves: String,
    /// Counted for the guard and the candidates.
    pub nodes: u32,
}

impl Question {
    /// `None` if the position or a move is not legal.
    pub fn answer(&self) -> Option<Reply> {
        let (moves, nodes) = match self {
            Question::Guard { fen, chosen } => {
                let position = parse_fen(fen).ok()?;
                let guarded = guard(&position, parse_uci(&position, chosen)?);
                let nodes = guarded.nodes;
                (guarded.warning().map(|warning| warning.line).unwrap_or_default(), nodes)
            }
            Question::Candidates { fen } => {
                let found = candidates(&parse_fen(fen).ok()?);
                (found.moves, found.nodes)
            }
            Question::Play { fen, moves, seed } => {
                let mut game = Game::new(parse_fen(fen).ok()?);
                moves.split_ascii_whitespace().try_for_each(|uci| game.play_uci(uci).map(drop)).ok()?;
                (vec![choose(&game, &mut Rng::with_seed(*seed))?], 0)
            }
            Question::Ping => (Vec::new(), 0),
        };
        Some(Reply { moves: moves.into_iter().map(to_uci).collect::<Vec<_>>().join(" "), nodes })
    }
}
