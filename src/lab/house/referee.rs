//! Stockfish's judgement of every legal move. Its answers are kept under `target/`, so that measuring
//! a changed guard costs no new searches.

use std::{fs, path::PathBuf};

use shakmaty::{Chess, Move, Position};

use crate::{
    chess::{Game, Score, material_balance, polyglot_key, to_fen, to_uci},
    house::measured::REFEREE_DEPTH,
    lab::{Result, stockfish::LabEngine},
    uci::{Job, Limit},
};

/// How far along a line the material must stay lost.
const LOSS_PLIES: usize = 6;

/// A move and the referee's line after it.
pub struct RefereedMove {
    /// For the mover, a mate counting as a hundred pawns.
    pub centipawns: i32,
    line: Game,
}

impl RefereedMove {
    pub fn first_move(&self) -> Move {
        self.line.moves()[0]
    }

    /// Whether the reply mates, or the mover is a pawn or more down from the reply through the sixth
    /// ply (or the end of a shorter line).
    pub fn loses_plainly(&self) -> bool {
        let start = self.line.start();
        let balance = |position: &Chess| material_balance(position.board(), start.turn());
        let mut watched = self.line.positions().iter().take(LOSS_PLIES + 1).skip(2).peekable();
        let Some(&replied) = watched.peek() else { return false };
        replied.is_checkmate() || watched.all(|position| balance(position) < balance(start))
    }
}

pub struct Adjudicator {
    engine: LabEngine,
    folder: PathBuf,
}

impl Adjudicator {
    pub fn start() -> Result<Adjudicator> {
        let engine = LabEngine::start()?;
        let kept = format!("target/referee/{} depth {REFEREE_DEPTH}", engine.identity().name);
        let folder = PathBuf::from(env!("CARGO_MANIFEST_DIR")).join(kept);
        fs::create_dir_all(&folder)?;
        Ok(Adjudicator { engine, folder })
    }

    pub fn name(&self) -> String {
        self.engine.identity().name.clone()
    }

    /// Every legal move, best first.
    pub fn judge(&mut self, position: &Chess) -> Result<Vec<RefereedMove>> {
        let fen = to_fen(position);
        let file = self.folder.join(format!("{:016x}.json", polyglot_key(position)));
        let lines = match fs::read(&file).ok().and_then(|kept| serde_json::from_slice(&kept).ok()) {
            Some(lines) => lines,
            None => {
                let lines = self.search(position)?;
                fs::write(&file, serde_json::to_vec(&lines)?)?;
                lines
            }
        };
        if lines.len() != position.legal_moves().len() {
            return Err(format!("the referee did not judge every move in {fen}").into());
        }
        let read = |(score, moves): (Score, Vec<String>)| {
            let mut line = Game::new(position.clone());
            if moves.is_empty() || moves.iter().any(|uci| line.play_uci(uci).is_err()) {
                return Err(format!("{} holds a line that is not legal in {fen}", file.display()).into());
            }
            let centipawns = match score.seen_by(position.turn()) {
                Score::Cp(centipawns) => centipawns,
                Score::Mate(moves) => 10_000 * moves.signum(),
            };
            Ok(RefereedMove { centipawns, line })
        };
        lines.into_iter().map(read).collect()
    }

    /// From an empty hash, so that the answer does not depend on what was searched before.
    fn search(&mut self, position: &Chess) -> Result<Vec<(Score, Vec<String>)>> {
        self.engine.new_game();
        let every_move = position.legal_moves().len().try_into()?;
        let answer =
            self.engine.search(&Job::analysis(Game::new(position.clone()), Limit::Depth(REFEREE_DEPTH), every_move))?;
        Ok(answer.lines.into_iter().map(|line| (line.score, line.moves.into_iter().map(to_uci).collect())).collect())
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::testing::game;

    #[test]
    fn a_plain_loss_is_there_from_the_reply_and_stays() {
        for (opening, line, loses) in [
            ("f3 e5", "g4 Qh4#", true),
            ("e4 e5", "Ba6 Nxa6 Nf3 d6 d4 exd4 Nxd4", true),
            ("e4 e5", "d4 exd4 Qxd4 Nc6 Qe3 Nf6", false),
            ("e4 e5", "Nc3 Nf6 a3 Nxe4 Nf3 Nf6", false),
        ] {
            let line = game(&to_fen(game("", opening).position()), line);
            assert_eq!(RefereedMove { centipawns: 0, line }.loses_plainly(), loses, "{opening}");
        }
    }
}
