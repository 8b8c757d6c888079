//! Which lines of a repertoire to practise.

use std::collections::BTreeMap;

use fastrand::Rng;
use serde::{Deserialize, Serialize};
use shakmaty::{Color, Move, Position};

use super::Repertoire;
use crate::{
    chess::{
        Game, Millis, polyglot_key, serde_side, to_uci,
        tree::{NodeId, Tree},
    },
    review::practice::Schedule,
};

/// Few games are like a line of the repertoire for longer.
const PLIES_MET: usize = 40;

/// One line, from the start to the player's last move.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Drill {
    #[serde(with = "serde_side")]
    pub side: Color,
    pub line: Game,
    /// The ply of the move that has its schedule.
    scheduled: usize,
    /// The player's moves in other lines, each with its ply.
    others: Vec<(usize, String)>,
}

impl Drill {
    pub fn is_in_other_line(&self, ply: usize, made: Move) -> bool {
        self.others.contains(&(ply, to_uci(made)))
    }
}

/// How often the player's games have gone from one position to another.
#[derive(Default)]
pub struct Met(BTreeMap<[u64; 2], u32>);

impl Met {
    pub fn note(&mut self, game: &Game) {
        let keys = Vec::from_iter(game.positions().iter().take(PLIES_MET + 1).map(polyglot_key));
        keys.windows(2).for_each(|step| *self.0.entry([step[0], step[1]]).or_default() += 1);
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Stock {
    pub lines: usize,
    pub due: usize,
}

impl Repertoire {
    /// A line ends where the repertoire does, or where it runs into another.
    fn ends(&self, tree: &Tree, nodes: &[NodeId]) -> Vec<(NodeId, Schedule)> {
        let ends = nodes.iter().copied().filter(|&node| tree[node].children.is_empty());
        ends.filter_map(|end| tree.step_into(end).map(|(position, made)| (end, self.schedule(position, made))))
            .collect()
    }

    pub fn stock(&self, now: Millis) -> Stock {
        let (tree, nodes) = self.tree();
        let ends = self.ends(&tree, &nodes);
        Stock { lines: ends.len(), due: ends.iter().filter(|(_, schedule)| schedule.due(now) <= now).count() }
    }

    /// Repeats that are due, then new lines, then the rest. Within each, a line is drawn as often as it would come up.
    pub fn draw(&self, count: usize, met: &Met, now: Millis, rng: &mut Rng) -> Vec<Drill> {
        let (tree, nodes) = self.tree();
        let mut chances = vec![1.0_f64; nodes.len() + 1];
        for &node in &nodes {
            let Some(parent) = tree[node].parent else { continue };
            let from = &tree[parent].position;
            // A move that has never been met counts as met once, and every other once more.
            let weight = |to: NodeId| {
                let times = met
                    .0
                    .get(&[polyglot_key(from), polyglot_key(&tree[to].position)])
                    .filter(|_| from.turn() != self.side);
                f64::from(times.map_or(1, |times| times + 1))
            };
            let all: f64 = tree.siblings(node).iter().copied().map(weight).sum();
            chances[node.index()] = chances[parent.index()] * weight(node) / all;
        }
        // The order of exponential waits is a weighted draw without replacement.
        let rank = |(end, schedule): (NodeId, Schedule)| {
            ((schedule.due(now) > now, schedule.is_new()), -(1.0 - rng.f64()).ln() / chances[end.index()], end)
        };
        let mut ranked = Vec::from_iter(self.ends(&tree, &nodes).into_iter().map(rank));
        ranked.sort_by(|a, b| a.0.cmp(&b.0).then(a.1.total_cmp(&b.1)));
        ranked.into_iter().take(count).map(|(.., end)| self.drill(tree.game_to(end))).collect()
    }

    /// Where the other side's move runs into another line, the answer to it is asked too.
    fn drill(&self, mut line: Game) -> Drill {
        let scheduled = line.plies().saturating_sub(1);
        if let Some(&answer) = self.moves(line.position()).first().filter(|_| line.position().turn() == self.side) {
            let _ = line.play(answer);
        }
        let mut others = Vec::new();
        for (ply, (position, made)) in line.positions().iter().zip(line.moves()).enumerate() {
            let own = self.moves(position).into_iter().filter(|other| position.turn() == self.side && other != made);
            others.extend(own.map(|other| (ply, to_uci(other))));
        }
        Drill { side: self.side, line, scheduled, others }
    }

    /// Does nothing if the line has been taken out since.
    pub fn answer(&mut self, drill: &Drill, was_right: bool, now: Millis) {
        let Some(&made) = drill.line.moves().get(drill.scheduled) else { return };
        if let Some(schedule) = self.schedule_mut(drill.line.position_at(drill.scheduled), made) {
            schedule.answer(was_right, now);
        }
    }
}
