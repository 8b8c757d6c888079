//! Games as lichess exports them after its own analysis: a score on every move, and a glyph on the bad ones.

use std::path::Path;

use shakmaty::{Color, KnownOutcome};

use crate::{
    chess::{
        Game, Score,
        pgn::{Note, ReadGame, Reader},
    },
    lab::{Result, pgn::read_file},
    review::{Mark, Pair, STANDARD_START},
};

pub struct AnalysedGame {
    pub game: Game,
    /// After each ply. The last move may have none.
    pub scores: Vec<Score>,
    marked: Vec<bool>,
    winner: Option<Color>,
}

impl AnalysedGame {
    fn of(read: ReadGame) -> AnalysedGame {
        let is_marked = |note: &Note| Mark::ALL.iter().any(|mark| note.nags.contains(&mark.nag()));
        AnalysedGame {
            scores: read.notes.iter().map_while(Note::eval).collect(),
            marked: read.notes.iter().map(is_marked).collect(),
            winner: read.outcome.and_then(KnownOutcome::winner),
            game: read.game,
        }
    }

    fn pairs(&self) -> Vec<Pair> {
        Pair::along(&[&[STANDARD_START], &self.scores[..]].concat())
    }

    /// The loser, and their marked move that lost most win chance.
    pub fn losers_dearest_error(&self) -> Option<(Color, usize)> {
        let loser = !self.winner?;
        let errors =
            self.pairs().into_iter().enumerate().filter(|(ply, pair)| pair.mover == loser && self.marked[*ply]);
        errors.max_by(|a, b| a.1.loss().total_cmp(&b.1.loss())).map(|(ply, _)| (loser, ply))
    }

    /// The glyphs say which moves lichess marked. Its exports grade them by an older rule than its
    /// site, so the level is worked out from the scores.
    pub fn marks(&self) -> Vec<Option<Mark>> {
        let pairs = self.pairs();
        let level = |ply: usize| pairs.get(ply).and_then(|pair| pair.mark()).unwrap_or(Mark::Inaccuracy);
        self.marked.iter().enumerate().map(|(ply, marked)| marked.then(|| level(ply))).collect()
    }
}

/// The file's games that have scores.
pub fn load(path: &Path) -> Result<Vec<AnalysedGame>> {
    Ok(Reader::new(&read_file(path)?).map(AnalysedGame::of).filter(|game| !game.scores.is_empty()).collect())
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::testing::corpus_path;

    #[test]
    fn takes_the_verdict_from_the_glyph_and_the_level_from_the_scores() {
        let text = "1. f3 { [%eval -0.6] } e5 { [%eval -0.6] } 2. g4?! { [%eval #-1] } Qh4# 0-1";
        let analysed = AnalysedGame::of(Reader::new(text).next().unwrap());
        assert_eq!(analysed.marks(), [None, None, Some(Mark::Blunder), None]);
        assert_eq!(analysed.losers_dearest_error(), Some((Color::White, 2)));
    }

    #[test]
    #[ignore = "needs SJAKK_CORPUS"]
    fn reads_lichess_own_export() {
        let path = corpus_path("analysed-games.pgn");
        let games = load(&path).unwrap();
        assert_eq!(games.len(), 250);
        assert!(games.iter().all(|it| it.game.plies() - it.scores.len() <= 1));
    }
}
