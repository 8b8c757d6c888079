//! The short searches that test a reason, and what they found.

use shakmaty::{Chess, Move, Position};

use crate::{
    chess::{Game, Tail},
    uci::{Answer, Job, Limit, Line},
};

/// Raise it when stored checks no longer answer what the rules ask. They are then made anew.
pub const RULES: u32 = 1;

/// For each line of a check.
pub const CHECK_NODES: u32 = 30_000;
pub const CHECKED_DEFENCES: usize = 3;

/// The player whose defences the network predicts, and how likely one must be to count.
pub const CHECK_RATING: u16 = 1_500;
pub const LIKELY: f32 = 0.05;

/// Material is counted no further on than this.
const KEPT_PLIES: usize = 10;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum ProbeKind {
    /// The moves that a player would try.
    Likely,
    /// Stockfish's best few.
    Strongest,
    /// What the other side would do, if the side to move passed.
    Pass,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct Probe {
    pub kind: ProbeKind,
    /// From the moment's position.
    pub after: Vec<Move>,
}

impl Probe {
    /// What is searched. `None` if the game is over there, or the side to move cannot pass.
    pub fn game(&self, from: &Tail) -> Option<Game> {
        let mut game = from.after(&self.after).ok()?.detached();
        if self.kind == ProbeKind::Pass {
            game = Game::new(passed(game.position())?);
        }
        game.verdict().is_none().then_some(game)
    }
}

/// The position with the other side to move, unless there is a check to answer.
pub(super) fn passed(position: &Chess) -> Option<Chess> {
    position.clone().swap_turn().ok()
}

/// A search that is yet to be made.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Check {
    pub(super) probe: Probe,
    pub(super) game: Game,
}

impl Check {
    /// The position in which the network has to predict the moves, if the job needs that.
    pub fn defended(&self) -> Option<&Game> {
        (self.probe.kind == ProbeKind::Likely).then_some(&self.game)
    }

    pub fn job(&self, predicted: &[(Move, f32)]) -> Job {
        let mut likeliest = predicted.to_vec();
        likeliest.sort_by(|a, b| b.1.total_cmp(&a.1));
        let likely = likeliest.iter().take(CHECKED_DEFENCES).filter(|(_, chance)| *chance >= LIKELY);
        let among: Vec<Move> = likely.map(|&(defence, _)| defence).collect();
        let lines = match self.probe.kind {
            ProbeKind::Likely => among.len().max(1),
            ProbeKind::Strongest => CHECKED_DEFENCES,
            ProbeKind::Pass => 1,
        };
        let limit = Limit::Nodes(CHECK_NODES * lines as u32);
        Job { among, ..Job::analysis(self.game.clone(), limit, lines as u8) }
    }
}

/// Each probe's lines begin in the position that it searched, the best first.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Checks(pub(super) Vec<(Probe, Vec<Line>)>);

impl Checks {
    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    pub fn len(&self) -> usize {
        self.0.len()
    }

    pub(super) fn get(&self, probe: &Probe) -> Option<&[Line]> {
        self.0.iter().find(|(made, _)| made == probe).map(|(_, lines)| &lines[..])
    }

    pub(super) fn add(&mut self, Check { probe, .. }: Check, Answer { mut lines, .. }: Answer) {
        lines.iter_mut().for_each(|line| line.moves.truncate(KEPT_PLIES));
        self.0.retain(|(made, _)| *made != probe);
        self.0.push((probe, lines));
    }
}
