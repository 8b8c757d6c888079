//! Whether Stockfish finds a puzzle sound.

use shakmaty::{Chess, Move, Position};

use crate::{
    chess::{Game, Score, mates},
    lab::{Result, stockfish::LabEngine},
    puzzles::{Puzzle, Theme, Threat},
    review::win_chance,
    uci::{Job, Limit, Line},
};

/// A move wins if it leaves the solver this win chance.
const WINNING: f64 = 65.0;

/// The solution leads every other move by this many points, as lichess asks of its puzzles.
const LEAD: f64 = 35.0;

/// The opponent's error costs at least this many points.
const ERROR: f64 = 15.0;

/// A defence that loses under this many points is right, and every other must lose an [`ERROR`].
const RIGHT: f64 = 5.0;

/// The best defence leaves the solver this win chance.
const PLAYABLE: f64 = 30.0;

/// Whether Stockfish, given a free move, would strike on the square that the board says is threatened.
pub fn is_real(engine: &mut LabEngine, position: &Chess) -> Result<bool> {
    let Some(threat) = Threat::against(position) else { return Ok(false) };
    let passed = Game::new(position.clone().swap_turn()?);
    Ok(threat.is_mate || Standard::SCREEN.lines(engine, &passed, 1)?[0].moves[0].to() == threat.blow.to())
}

/// The best line, and its score and the next best as the solver sees them.
pub struct Contest {
    pub best: Line,
    pub score: Score,
    pub rival: Option<Score>,
}

#[derive(Clone, Copy)]
pub struct Standard {
    pub nodes: u32,
    /// Points to spare on every limit, so that a longer search seldom overturns the verdict.
    pub margin: f64,
}

impl Standard {
    /// Throws out most candidates for little.
    pub const SCREEN: Standard = Standard { nodes: 4_000, margin: 6.0 };
    pub const SHIPPING: Standard = Standard { nodes: 80_000, margin: 7.0 };
    pub const AUDIT: Standard = Standard { nodes: 10 * Standard::SHIPPING.nodes, margin: 0.0 };

    fn lines(self, engine: &mut LabEngine, game: &Game, count: usize) -> Result<Vec<Line>> {
        Ok(engine.search(&Job::analysis(game.clone(), Limit::Nodes(self.nodes), count.try_into()?))?.lines)
    }

    /// The mates in one count as one move.
    pub fn contest(self, engine: &mut LabEngine, game: &Game) -> Result<Contest> {
        let (solver, mates): (_, Vec<Move>) = (game.position().turn(), mates(game.position()).collect());
        let mut lines = self.lines(engine, game, mates.len().max(1) + 1)?.into_iter();
        let best = lines.next().ok_or("a search gave no line")?;
        let rival = lines.find(|line| !mates.contains(&line.moves[0])).map(|line| line.score.seen_by(solver));
        Ok(Contest { score: best.score.seen_by(solver), best, rival })
    }

    pub fn is_only_win(self, contest: &Contest) -> bool {
        let (best, rival) = (win_chance(contest.score), contest.rival.map_or(0.0, win_chance));
        best >= WINNING + self.margin && best - rival >= LEAD + self.margin
    }

    /// The best line, if no other move wins.
    pub fn only_win(self, engine: &mut LabEngine, game: &Game) -> Result<Option<Line>> {
        Ok(Some(self.contest(engine, game)?).filter(|contest| self.is_only_win(contest)).map(|contest| contest.best))
    }

    /// The first move of the solution, after its very first, that is not the only win.
    pub fn weak_step(self, engine: &mut LabEngine, line: &Game) -> Result<Option<Contest>> {
        for ply in (3..line.plies()).step_by(2) {
            let contest = self.contest(engine, &line.up_to(ply))?;
            if !self.is_only_win(&contest) {
                return Ok(Some(contest));
            }
        }
        Ok(None)
    }

    /// The right answers to a threat, best first. There are none unless they are at most `most`, and all other moves
    /// are errors. Each answer gets the nodes of a whole search, since they are told apart by a few points.
    pub fn defences(self, engine: &mut LabEngine, game: &Game, most: usize) -> Result<Vec<Move>> {
        let lines = Standard { nodes: self.nodes * u32::try_from(most)?, ..self }.lines(engine, game, most + 1)?;
        let chance = |line: &Line| win_chance(line.score.seen_by(game.position().turn()));
        let best = lines.iter().map(chance).fold(0.0, f64::max);
        let (right, wrong): (Vec<_>, Vec<_>) =
            lines.iter().partition(|it| best - chance(it) < RIGHT - self.margin / 2.0);
        let is_clear = !wrong.is_empty() && wrong.iter().all(|it| best - chance(it) >= ERROR + self.margin);
        let holds = is_clear && best >= PLAYABLE + self.margin;
        Ok(right.iter().filter(|_| holds).map(|line| line.moves[0]).collect())
    }

    /// In a defence the accepted answers are exactly the right ones. In any other puzzle the error is one, since the
    /// solver was not winning before it, and each move of the solution alone wins.
    pub fn holds(self, engine: &mut LabEngine, puzzle: &Puzzle, theme: Theme) -> Result<bool> {
        let line = &puzzle.line;
        if theme.is_defence() {
            let accepted = puzzle.also_right.len() + 1;
            let right = self.defences(engine, &line.up_to(1), accepted)?;
            return Ok(right.len() == accepted && right.iter().all(|&answer| puzzle.is_right(1, answer)));
        }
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
    use crate::{
        puzzles::{Collection, Listing},
        testing::game,
    };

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
            assert_eq!(
                Standard::SCREEN.holds(&mut engine, &Puzzle::new(game(fen, sans)), Theme::Hanging).unwrap(),
                holds,
                "{fen} {sans}"
            );
        }
    }

    #[test]
    fn a_defence_accepts_every_right_answer_and_no_other() {
        let mut engine = LabEngine::start().unwrap();
        let shipped = Collection::parse(include_str!("../../../public/puzzles.csv"));
        let mut defences = shipped.0.iter().filter(|it| it.theme == Theme::StopMate).filter_map(Listing::puzzle);
        let sound = defences.find(|puzzle| puzzle.also_right.len() == 1).unwrap();
        let wrong = sound.line.position_at(1).legal_moves().into_iter().find(|&it| !sound.is_right(1, it)).unwrap();
        let standard = Standard { margin: 0.0, ..Standard::SHIPPING };
        for (also_right, holds) in
            [(sound.also_right.clone(), true), (vec![], false), (vec![sound.also_right[0], wrong], false)]
        {
            let puzzle = Puzzle { also_right, ..sound.clone() };
            assert_eq!(standard.holds(&mut engine, &puzzle, Theme::StopMate).unwrap(), holds, "{puzzle:?}");
        }
    }
}
