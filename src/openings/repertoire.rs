//! The moves that a player has chosen for one colour, and the answers to them that are prepared for.

use std::collections::{BTreeMap, BTreeSet};

use serde::{Deserialize, Serialize};
use shakmaty::{Chess, Color, Move, Position};

use crate::{
    chess::{
        Game, parse_uci,
        pgn::Writer,
        played, polyglot_key, serde_side, to_uci,
        tree::{NodeId, Tree},
    },
    review::{Mark, practice::Schedule},
};

/// Every move can be reached from the start, and each of the other side's has an answer.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Repertoire {
    #[serde(with = "serde_side")]
    pub side: Color,
    /// By [`polyglot_key`]. The move that was added first stands first.
    positions: BTreeMap<u64, Vec<Kept>>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
struct Kept {
    uci: String,
    /// That of the line which ends with this move.
    #[serde(default, skip_serializing_if = "Schedule::is_new")]
    schedule: Schedule,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Addition {
    pub moves: usize,
    /// How many of the trees began in a position that the repertoire does not lead to.
    pub out_of_reach: usize,
}

/// Where a game was last in the repertoire. `ply` counts the moves before the one that left it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Departure {
    Own {
        ply: usize,
        kept: Vec<Move>,
    },
    Opponent {
        ply: usize,
    },
    /// Both followed it, until the line or the game was over.
    End {
        ply: usize,
    },
}

impl Departure {
    pub const fn ply(&self) -> usize {
        let (Departure::Own { ply, .. } | Departure::Opponent { ply } | Departure::End { ply }) = *self;
        ply
    }
}

impl Repertoire {
    pub const fn new(side: Color) -> Repertoire {
        Repertoire { side, positions: BTreeMap::new() }
    }

    pub fn is_empty(&self) -> bool {
        self.positions.is_empty()
    }

    /// Both sides' together.
    pub fn move_count(&self) -> usize {
        self.positions.values().map(Vec::len).sum()
    }

    pub fn moves(&self, position: &Chess) -> Vec<Move> {
        self.positions
            .get(&polyglot_key(position))
            .into_iter()
            .flatten()
            .filter_map(|it| parse_uci(position, &it.uci))
            .collect()
    }

    pub(super) fn schedule(&self, position: &Chess, made: Move) -> Schedule {
        self.find(polyglot_key(position), &to_uci(made)).map(|kept| kept.schedule).unwrap_or_default()
    }

    /// `None` if the move is not kept.
    pub(super) fn schedule_mut(&mut self, position: &Chess, made: Move) -> Option<&mut Schedule> {
        let uci = to_uci(made);
        self.positions
            .get_mut(&polyglot_key(position))?
            .iter_mut()
            .find(|it| it.uci == uci)
            .map(|kept| &mut kept.schedule)
    }

    fn find(&self, position: u64, uci: &str) -> Option<&Kept> {
        self.positions.get(&position)?.iter().find(|kept| kept.uci == uci)
    }

    /// Of two schedules for one move, the one with the later answer counts.
    fn keep(&mut self, position: u64, new: Kept) {
        let moves = self.positions.entry(position).or_default();
        match moves.iter_mut().find(|kept| kept.uci == new.uci) {
            Some(kept) if new.schedule.answered() > kept.schedule.answered() => *kept = new,
            Some(_) => {}
            None => moves.push(new),
        }
    }

    /// Each position goes on in one place, at its shortest way there. Also gives the moves, parents first.
    pub(super) fn tree(&self) -> (Tree, Vec<NodeId>) {
        let (mut tree, mut nodes, mut seen) = (Tree::of(&Game::default()), vec![NodeId::ROOT], BTreeSet::new());
        let mut next = 0;
        while let Some(&at) = nodes.get(next) {
            next += 1;
            let position = tree[at].position.clone();
            if seen.insert(polyglot_key(&position)) {
                let is_answered =
                    |made: &Move| position.turn() == self.side || !self.moves(&played(&position, *made)).is_empty();
                let moves = self.moves(&position).into_iter().filter(is_answered);
                nodes.extend(moves.filter_map(|made| tree.play(at, Some(made))));
            }
        }
        nodes.remove(0);
        (tree, nodes)
    }

    /// A repertoire of these moves of its [`Repertoire::tree`].
    fn part(&self, tree: &Tree, nodes: impl IntoIterator<Item = NodeId>) -> Repertoire {
        let mut part = Repertoire::new(self.side);
        for (position, made) in nodes.into_iter().filter_map(|node| tree.step_into(node)) {
            part.keep(polyglot_key(position), Kept { uci: to_uci(made), schedule: self.schedule(position, made) });
        }
        part
    }

    fn tidy(&mut self) {
        let (tree, nodes) = self.tree();
        *self = self.part(&tree, nodes);
    }

    /// Takes every line of `trees`, up to a pass, or a move of the player's side that is marked as an error.
    pub fn add(&mut self, trees: &[Tree]) -> Addition {
        let before = self.move_count();
        for tree in trees {
            let mut open = vec![NodeId::ROOT];
            while let Some(at) = open.pop() {
                let position = &tree[at].position;
                for &child in &tree[at].children {
                    let is_error = Mark::ALL.iter().any(|mark| tree[child].annotation.nags.contains(&mark.nag()));
                    if let Some(made) = tree[child].played.filter(|_| !is_error || position.turn() != self.side) {
                        self.keep(polyglot_key(position), Kept { uci: to_uci(made), schedule: Schedule::default() });
                        open.push(child);
                    }
                }
            }
        }
        self.tidy();
        let (whole, nodes) = self.tree();
        let reached =
            BTreeSet::from_iter(nodes.into_iter().chain([NodeId::ROOT]).map(|it| polyglot_key(&whole[it].position)));
        Addition {
            moves: self.move_count().saturating_sub(before),
            out_of_reach: trees
                .iter()
                .filter(|tree| !reached.contains(&polyglot_key(&tree[NodeId::ROOT].position)))
                .count(),
        }
    }

    pub fn merge(&mut self, other: &Repertoire) {
        for (&position, moves) in &other.positions {
            moves.iter().for_each(|kept| self.keep(position, kept.clone()));
        }
        self.tidy();
    }

    /// Takes out a move, and what only it led to. Gives those lines, from the start, to be merged back.
    pub fn remove(&mut self, position: &Chess, made: Move) -> Repertoire {
        let (before, uci) = (self.clone(), to_uci(made));
        self.positions.entry(polyglot_key(position)).or_default().retain(|kept| kept.uci != uci);
        self.tidy();
        let (tree, nodes) = before.tree();
        let is_lost = |node| tree.step_into(node).is_some_and(|(from, made)| !self.moves(from).contains(&made));
        let mut needed = BTreeSet::new();
        for &node in nodes.iter().rev() {
            if is_lost(node) || needed.contains(&node.index()) {
                needed.extend([node].into_iter().chain(tree[node].parent).map(NodeId::index));
            }
        }
        before.part(&tree, nodes.into_iter().filter(|node| needed.contains(&node.index())))
    }

    /// A game that finds its way back by another order of moves has not left for good.
    pub fn departure(&self, game: &Game) -> Option<Departure> {
        let ply = game.positions().iter().rposition(|position| self.positions.contains_key(&polyglot_key(position)))?;
        let (position, kept) = (game.position_at(ply), self.moves(game.position_at(ply)));
        Some(match game.moves().get(ply) {
            None => Departure::End { ply },
            Some(made) if kept.contains(made) => Departure::End { ply: ply + 1 },
            Some(_) if position.turn() == self.side => Departure::Own { ply, kept },
            Some(_) => Departure::Opponent { ply },
        })
    }

    /// One game with variations, in the form of a study's chapter.
    pub fn to_pgn(&self, name: &str) -> String {
        let mut writer = Writer::default();
        writer.tag("Event", name);
        for (tag, value) in [("Site", "?"), ("Date", "????.??.??"), ("Round", "?"), ("White", "?"), ("Black", "?")] {
            writer.tag(tag, value);
        }
        writer.tag("Result", "*");
        writer.tag("ChapterName", name);
        writer.tag("Orientation", &self.side.to_string());
        self.tree().0.write(writer)
    }
}
