//! A position and all the lines from it, with what is said of them. [`super::pgn`] reads and writes it.

mod annotation;
mod comment;
mod correction;

use std::iter::successors;

use serde::{Deserialize, Serialize};
use shakmaty::{CastlingMode, Chess, EnPassantMode, Move, Position};

pub use self::{
    annotation::{Annotation, Brush, Drawing, MOVE_NAGS, POSITION_NAGS},
    correction::as_written,
};
use super::{Game, MAX_PLIES, to_uci};

pub const MAX_VARIATION_DEPTH: usize = 100;

/// A place in one tree. It stays valid as that tree is changed.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct NodeId(usize);

impl NodeId {
    pub const ROOT: NodeId = NodeId(0);

    pub const fn index(self) -> usize {
        self.0
    }
}

/// The way to a node, by its moves. Unlike an id, it also holds in a copy whose lines have been put in another order.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct TreePath(Vec<(Option<String>, usize)>);

/// A move, and the position after it.
#[derive(Clone, Debug)]
pub struct Node {
    pub parent: Option<NodeId>,
    /// `None` at the root, and for a null move.
    pub played: Option<Move>,
    pub position: Chess,
    pub ply: usize,
    /// The first goes on with the line, and the others are its variations.
    pub children: Vec<NodeId>,
    pub annotation: Annotation,
}

/// The moves that were really played stay the main line: no edit makes the tree tell of another game.
#[derive(Clone, Debug)]
pub struct Tree {
    /// A deleted line's nodes stay here, out of reach.
    nodes: Vec<Node>,
    /// How many plies were played. They are the first nodes after the root.
    played: usize,
}

/// The position after a legal move, or after a pass by a side that is not in check.
pub(super) fn after(position: &Chess, played: Option<Move>) -> Option<Chess> {
    let Some(played) = played else {
        let mut setup = position.to_setup(EnPassantMode::Legal);
        setup.fullmoves = setup.fullmoves.saturating_add(u32::from(setup.turn.is_black()));
        setup.swap_turn();
        return setup.position(CastlingMode::Standard).ok();
    };
    position.clone().play(played).ok()
}

impl std::ops::Index<NodeId> for Tree {
    type Output = Node;

    fn index(&self, id: NodeId) -> &Node {
        &self.nodes[id.0]
    }
}

impl Tree {
    pub fn of(game: &Game) -> Tree {
        let node = |(ply, position): (usize, &Chess)| Node {
            parent: ply.checked_sub(1).map(NodeId),
            played: game.move_into(ply),
            position: position.clone(),
            ply,
            children: Vec::from_iter((ply < game.plies()).then_some(NodeId(ply + 1))),
            annotation: Annotation::default(),
        };
        Tree { nodes: game.positions().iter().enumerate().map(node).collect(), played: game.plies() }
    }

    /// Whether it is the root, or a move of the game itself.
    pub fn was_played(&self, id: NodeId) -> bool {
        id.0 <= self.played
    }

    /// Whatever goes on from here is analysis, and is written as a variation.
    pub fn ends_game(&self, id: NodeId) -> bool {
        self.played > 0 && id.0 == self.played
    }

    pub fn annotate(&mut self, id: NodeId) -> &mut Annotation {
        &mut self.nodes[id.0].annotation
    }

    pub fn child(&self, parent: NodeId, played: Option<Move>) -> Option<NodeId> {
        self[parent].children.iter().copied().find(|&child| self[child].played == played)
    }

    /// Follows the move if it is there, and else adds it. `None` if it is illegal, or the line too long or deep.
    pub fn play(&mut self, parent: NodeId, played: Option<Move>) -> Option<NodeId> {
        self.child(parent, played).or_else(|| self.branch(parent, played))
    }

    /// Adds the move even if it is there: a text may give two lines that begin alike.
    pub(super) fn branch(&mut self, parent: NodeId, played: Option<Move>) -> Option<NodeId> {
        let (id, ply) = (NodeId(self.nodes.len()), self[parent].ply + 1);
        let depth =
            self.depth(parent) + usize::from(self.ends_game(parent)) + usize::from(!self[parent].children.is_empty());
        let is_fit = ply <= MAX_PLIES && depth <= MAX_VARIATION_DEPTH && (played.is_some() || depth > 0);
        let position = after(&self[parent].position, played).filter(|_| is_fit)?;
        self.nodes.push(Node {
            parent: Some(parent),
            played,
            position,
            ply,
            children: Vec::new(),
            annotation: Annotation::default(),
        });
        self.nodes[parent.0].children.push(id);
        Some(id)
    }

    /// The move, and the position that it is played in.
    pub fn step_into(&self, id: NodeId) -> Option<(&Chess, Move)> {
        Some((&self[self[id].parent?].position, self[id].played?))
    }

    /// From `id` up to the root.
    fn ancestry(&self, id: NodeId) -> impl Iterator<Item = NodeId> {
        successors(Some(id), |&id| self[id].parent)
    }

    /// The move and its alternatives.
    pub fn siblings(&self, id: NodeId) -> &[NodeId] {
        self[id].parent.map_or(&[], |parent| &self[parent].children)
    }

    fn place(&self, id: NodeId) -> usize {
        self.siblings(id).iter().position(|&sibling| sibling == id).unwrap_or(0)
    }

    /// How many more parentheses stand around the move than around the one before it.
    fn opens(&self, id: NodeId) -> usize {
        usize::from(self.place(id) > 0) + usize::from(self[id].parent.is_some_and(|parent| self.ends_game(parent)))
    }

    /// How many parentheses stand around the move.
    pub fn depth(&self, id: NodeId) -> usize {
        self.ancestry(id).map(|id| self.opens(id)).sum()
    }

    /// From the root through `id`, and on to the end of its line. The game itself ends at its last move.
    pub fn line(&self, id: NodeId) -> Vec<NodeId> {
        let mut line: Vec<_> = self.ancestry(id).collect();
        line.reverse();
        let next = |&at: &NodeId| self[at].children.first().copied().filter(|_| at == id || !self.ends_game(at));
        line.extend(successors(Some(id), next).skip(1));
        line
    }

    /// The way to `id` as a game, from the last null move if there is one.
    pub fn game_to(&self, id: NodeId) -> Game {
        let mut moves: Vec<_> = self.ancestry(id).map_while(|id| self[id].played).collect();
        moves.reverse();
        let start = self.ancestry(id).nth(moves.len()).unwrap_or(NodeId::ROOT);
        Game::new(self[start].position.clone()).after(&moves).unwrap_or_else(|_| Game::new(self[id].position.clone()))
    }

    /// How many of the move's alternatives that stand before it are the same move.
    fn twins_before(&self, id: NodeId) -> usize {
        self.siblings(id)[..self.place(id)].iter().filter(|&&twin| self[twin].played == self[id].played).count()
    }

    pub fn path(&self, id: NodeId) -> TreePath {
        let step = |id: NodeId| (self[id].played.map(to_uci), self.twins_before(id));
        let mut steps: Vec<_> = self.ancestry(id).take(self[id].ply).map(step).collect();
        steps.reverse();
        TreePath(steps)
    }

    /// As far as the path leads.
    pub fn follow(&self, path: &TreePath) -> NodeId {
        let mut at = NodeId::ROOT;
        for (uci, twins) in &path.0 {
            let mut same = self[at].children.iter().filter(|&&child| self[child].played.map(to_uci) == *uci);
            let Some(&next) = same.nth(*twins) else { break };
            at = next;
        }
        at
    }

    /// The tree with the nearest variation that holds `id` put first, though never before a move that was played.
    pub fn promoted(&self, id: NodeId) -> Option<Tree> {
        let first_free =
            |id: NodeId| usize::from(self.siblings(id).first().is_some_and(|&first| self.was_played(first)));
        let head = self.ancestry(id).find(|&id| self.place(id) > first_free(id))?;
        let mut tree = self.clone();
        tree.nodes[self[head].parent?.0].children[first_free(head)..=self.place(head)].rotate_right(1);
        Some(tree).filter(Tree::is_writable)
    }

    /// The tree without this move and all that follows it.
    pub fn without(&self, id: NodeId) -> Option<Tree> {
        let mut tree = self.clone();
        tree.nodes[self[id].parent.filter(|_| !self.was_played(id))?.0].children.retain(|&child| child != id);
        Some(tree).filter(Tree::is_writable)
    }

    /// Whether its PGN can be read again: not too deep, and without a null move in the main line.
    fn is_writable(&self) -> bool {
        let mut open = vec![(NodeId::ROOT, 0)];
        while let Some((id, depth)) = open.pop() {
            if depth > MAX_VARIATION_DEPTH || (depth == 0 && id != NodeId::ROOT && self[id].played.is_none()) {
                return false;
            }
            open.extend(self[id].children.iter().map(|&child| (child, depth + self.opens(child))));
        }
        true
    }

    /// The tree with nothing said but of this move and those that follow it: what it takes to undo their deletion.
    pub fn silent_outside(&self, id: NodeId) -> Tree {
        let mut tree = self.clone();
        for outside in (0..self.nodes.len()).map(NodeId).filter(|&node| self.ancestry(node).all(|above| above != id)) {
            *tree.annotate(outside) = Annotation::default();
        }
        tree
    }

    /// The child of `here` that is `other`'s move `there`.
    fn counterpart(&self, here: NodeId, other: &Tree, there: NodeId) -> Option<NodeId> {
        let mut same = self[here].children.iter().copied().filter(|&own| self[own].played == other[there].played);
        same.nth(other.twins_before(there))
    }

    /// Adds all of `other` that is not here, and gives whether there was any. A tree from another position adds nothing.
    pub fn merge(&mut self, other: &Tree) -> bool {
        let (nodes, mut has_said_more) = (self.nodes.len(), false);
        let is_same_start = self[NodeId::ROOT].position == other[NodeId::ROOT].position;
        let mut open = Vec::from_iter(is_same_start.then_some((NodeId::ROOT, NodeId::ROOT)));
        while let Some((here, there)) = open.pop() {
            has_said_more |= self.annotate(here).merge(&other[there].annotation);
            for &child in &other[there].children {
                let own = self.counterpart(here, other, child).or_else(|| self.branch(here, other[child].played));
                open.extend(own.map(|own| (own, child)));
            }
        }
        has_said_more || self.nodes.len() > nodes
    }

    /// Takes in an `earlier` edit that went another way from `base`: every line of both, and what either changed. Where
    /// both rewrote a comment this one's stands, and the tree that is given has the other's.
    pub fn reconcile(&mut self, earlier: &Tree, base: &Tree) -> Option<Tree> {
        let (mut rest, mut lost, unsaid) = (earlier.clone(), earlier.clone(), Annotation::default());
        lost.nodes.iter_mut().for_each(|node| node.annotation = Annotation::default());
        let mut open = vec![(NodeId::ROOT, NodeId::ROOT, Some(NodeId::ROOT))];
        while let Some((here, there, before)) = open.pop() {
            let was = before.map_or(&unsaid, |before| &base[before].annotation);
            *lost.annotate(there) = self.annotate(here).reconcile(std::mem::take(rest.annotate(there)), was);
            for &child in &earlier[there].children {
                let before = before.and_then(|before| base.counterpart(before, earlier, child));
                open.extend(self.counterpart(here, earlier, child).map(|own| (own, child, before)));
            }
        }
        self.merge(&rest);
        Some(lost).filter(|lost| lost.nodes.iter().any(|node| node.annotation != unsaid))
    }
}

#[cfg(test)]
mod tests;
