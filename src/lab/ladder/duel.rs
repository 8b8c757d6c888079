//! Games between two ages. Each has an engine of its own, so they share no hash.

use fastrand::Rng;
use shakmaty::{Color, Position};

use crate::{
    chess::{Game, MAX_PLIES, Score},
    lab::{Result, stockfish::LabEngine},
    ole::{
        self, Age,
        ladder::{self, ADJUDICATED_FROM_AGE, DECISIVE_LEAD, DECISIVE_PLIES},
    },
    uci::{Job, Limit},
};

pub struct DuelResult {
    /// `None` is a draw.
    stronger_won: Option<bool>,
    adjudicated: bool,
}

impl DuelResult {
    pub fn add_to(&self, total: &mut ladder::Match) {
        *match self.stronger_won {
            Some(true) => &mut total.wins,
            Some(false) => &mut total.losses,
            None => &mut total.draws,
        } += 1;
        total.adjudicated += u32::from(self.adjudicated);
    }
}

/// The app's own job, but for the shorter time of the oldest.
pub fn match_job(age: Age, game: &Game) -> Job {
    let job = ole::job(age, game, None);
    match job.limit {
        Limit::Millis(millis) => Job { limit: Limit::Millis(millis / ladder::MATCH_TIME_DIVISOR), ..job },
        _ => job,
    }
}

/// Every game is to be different, as Stockfish's own choices are.
pub fn fresh_rng() -> Rng {
    Rng::with_seed(std::hash::BuildHasher::hash_one(&std::hash::RandomState::new(), ()))
}

/// The stronger first.
pub type AgePair = (Age, Age);

pub struct Duel {
    /// The stronger first.
    players: [(Age, LabEngine); 2],
    rng: Rng,
}

impl Duel {
    pub fn start((stronger, weaker): AgePair) -> Result<Duel> {
        Ok(Duel { players: [(stronger, LabEngine::start()?), (weaker, LabEngine::start()?)], rng: fresh_rng() })
    }

    pub fn engine_name(&self) -> &str {
        &self.players[0].1.identity().name
    }

    /// The stronger has White in the games with an even index.
    pub fn play(&mut self, index: u32) -> Result<DuelResult> {
        let stronger = Color::from_white(index.is_multiple_of(2));
        let (game, decided) = self.play_game(stronger)?;
        let winner = game.verdict().map_or(decided, |verdict| verdict.winner);
        let adjudicated = game.verdict().is_none();
        Ok(DuelResult { stronger_won: winner.map(|winner| winner == stronger), adjudicated })
    }

    /// The game, and the side that it was given to if it was stopped as decided.
    pub fn play_game(&mut self, stronger: Color) -> Result<(Game, Option<Color>)> {
        let may_adjudicate = self.players[0].0.years() >= ADJUDICATED_FROM_AGE;
        self.players.iter_mut().for_each(|(_, engine)| engine.new_game());
        let (mut game, mut scores) = (Game::default(), Vec::new());
        while game.verdict().is_none() && game.plies() < MAX_PLIES {
            if may_adjudicate && let Some(winner) = decided(&scores) {
                return Ok((game, Some(winner)));
            }
            let (age, engine) = &mut self.players[usize::from(game.position().turn() != stronger)];
            let answer = engine.search(&match_job(*age, &game))?;
            scores.extend(answer.lines.first().map(|line| line.score));
            let chosen = ole::choose(*age, game.position(), &answer, &mut self.rng);
            game.play(chosen).map_err(|_| "Ole chose an illegal move")?;
        }
        Ok((game, None))
    }
}

fn decided(scores: &[Score]) -> Option<Color> {
    let latest = scores.last_chunk::<DECISIVE_PLIES>()?;
    Color::ALL.into_iter().find(|&side| latest.iter().all(|score| score.seen_by(side) >= Score::Cp(DECISIVE_LEAD)))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_game_is_decided_only_by_an_unbroken_lead() {
        let mut scores = vec![Score::Cp(-600); 5];
        assert_eq!(decided(&scores), None);
        scores.push(Score::Mate(-4));
        assert_eq!(decided(&scores), Some(Color::Black));
        scores.push(Score::Cp(-599));
        assert_eq!(decided(&scores), None);
    }

    #[test]
    fn the_youngest_play_a_game_to_its_end_on_the_real_engine() {
        let mut duel = Duel::start((Age::new(4).unwrap(), Age::YOUNGEST)).unwrap();
        let (game, decided) = duel.play_game(Color::White).unwrap();
        assert!(game.verdict().is_some() && decided.is_none());
    }
}
