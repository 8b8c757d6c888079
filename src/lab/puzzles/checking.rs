//! Whether Stockfish finds a puzzle sound.

use shakmaty::{Move, Position};

use crate::{
    chess::{Game, mates},
    lab::{Result, stockfish::LabEngine},
    review::win_chance,
    uci::{Job, Limit, Line},
};

/// A move wins if it leaves the solver this win chance.
const WINNING: f64 = 65.0;

/// The solution leads every other move by this many points, as lichess asks of its puzzles.
const LEAD: f64 = 35.0;

/// The opponent's error costs at least this many points.
const ERROR: f64 = 15.0;

#[derive(Clone, Copy)]
pub struct Standard {
    pub nodes: u32,
    /// Points to spare on every limit, so that a longer search seldom overturns the verdict.
    pub margin: f64,
}

impl Standard {
    /// Throws out most candidates for little.
    pub const SCREEN: Standard = Standard { nodes: 6_000, margin: 2.0 };
    pub const SHIPPING: Standard = Standard { nodes: 80_000, margin: 7.0 };
    pub const AUDIT: Standard = Standard { nodes: 10 * Standard::SHIPPING.nodes, margin: 0.0 };

    fn lines(self, engine: &mut LabEngine, game: &Game, count: usize) -> Result<Vec<Line>> {
        Ok(engine.search(&Job::analysis(game.clone(), Limit::Nodes(self.nodes), count.try_into()?))?.lines)
    }

    /// The best line, if no other move wins. The mates in one count as one move.
    pub fn only_win(self, engine: &mut LabEngine, game: &Game) -> Result<Option<Line>> {
        let (solver, mates): (_, Vec<Move>) = (game.position().turn(), mates(game.position()).collect());
        let mut lines = self.lines(engine, game, mates.len().max(1) + 1)?.into_iter();
        let chance = |line: &Line| win_chance(line.score.seen_by(solver));
        let best = lines.next().filter(|best| chance(best) >= WINNING + self.margin);
        let rival = lines.find(|line| !mates.contains(&line.moves[0])).map_or(0.0, |rival| chance(&rival));
        Ok(best.filter(|best| chance(best) - rival >= LEAD + self.margin))
    }

    /// The error is one, since the solver was not winning before it, and each move of the solution alone wins.
    pub fn holds(self, engine: &mut LabEngine, line: &Game) -> Result<bool> {
        let Some(best) = self.only_win(engine, &line.up_to(1))? else { return Ok(false) };
        self.holds_given(engine, line, &best)
    }

    /// `best` is the only win after the error.
    pub fn holds_given(self, engine: &mut LabEngine, line: &Game, best: &Line) -> Result<bool> {
        let solver = !line.start().turn();
        for ply in (1..line.plies()).step_by(2) {
            let win = if ply == 1 { Some(best.clone()) } else { self.only_win(engine, &line.up_to(ply))? };
            if !win.is_some_and(|win| win.moves[0] == line.moves()[ply] || line.position_at(ply + 1).is_checkmate()) {
                return Ok(false);
            }
        }
        let first = win_chance(best.score.seen_by(solver));
        let before = win_chance(self.lines(engine, &line.up_to(0), 1)?[0].score.seen_by(solver));
        Ok(before <= (first - ERROR).min(WINNING) - self.margin)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::testing::game;

    #[test]
    fn a_puzzle_needs_an_error_and_one_way_to_win() {
        let mut engine = LabEngine::start().unwrap();
        for (fen, sans, holds) in [
            ("rnbqkbnr/pppp1ppp/8/4p3/4P3/5N2/PPPP1PPP/R1BQKB1R b KQkq", "Qg5 Nxg5", true),
            // Not the winning move.
            ("rnbqkbnr/pppp1ppp/8/4p3/4P3/5N2/PPPP1PPP/R1BQKB1R b KQkq", "Qg5 Nxe5", false),
            // The pawn takes the queen as well as the knight does.
            ("rnbqkbnr/pppp1ppp/8/4p3/4P2P/5N2/PPPP1PP1/R1BQKB1R b KQkq", "Qg5 Nxg5", false),
            // Either rook mates, and nothing else wins.
            ("6k1/2r2ppp/8/8/8/7P/1qr2PP1/3RR1K1 b", "Qa2 Re8#", true),
            // White was winning anyway.
            ("6k1/p4ppp/8/8/8/8/5PPP/3R2K1 b", "a6 Rd8#", false),
        ] {
            assert_eq!(Standard::SCREEN.holds(&mut engine, &game(fen, sans)).unwrap(), holds, "{fen} {sans}");
        }
    }
}
