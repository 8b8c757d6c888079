//! What stays of a game when one of its moves turns out to have been another.

use shakmaty::{Chess, Move, Position, san::San};

use super::{Annotation, NodeId, Tree};
use crate::chess::{Game, squares_of};

/// How far a correction may have shifted the later moves, in plies. Moves go in and out in pairs.
const SHIFTS: [isize; 7] = [2, -2, 4, -4, 6, -6, 8];

/// What a move that was made from `then` is in the position `now`: the same man to the same square, whatever it takes
/// there, or else whichever man its notation now means.
pub fn as_written(then: &Chess, played: Move, now: &Chess) -> Option<Move> {
    let way = |played: Move| (played.role(), squares_of(played), played.promotion());
    let same = now.legal_moves().into_iter().find(|&legal| way(legal) == way(played));
    same.or_else(|| San::from_move(then, played).to_move(now).ok())
}

/// For each of the moves in `old`, its place in `new`.
fn align(old: &[Move], new: &[Move]) -> Vec<Option<usize>> {
    let mut shift = 0;
    let place = |index: usize, shift: isize| {
        let (was, place) = (old.get(index)?, index.checked_add_signed(shift)?);
        new.get(place).filter(|is| (is.role(), is.to()) == (was.role(), was.to())).map(|_| place)
    };
    let aligned = |index| {
        if place(index, shift).is_none() {
            let goes_on = |&shift: &isize| (index..old.len().min(index + 2)).all(|index| place(index, shift).is_some());
            shift = SHIFTS.into_iter().map(|further| shift + further).find(goes_on).unwrap_or(shift);
        }
        place(index, shift)
    };
    (0..old.len()).map(aligned).collect()
}

impl Tree {
    /// The tree of the `corrected` game. Comments and variations go with the moves that stayed, as far as they are
    /// legal as written. A move that was replaced becomes a variation if anything hangs on it.
    pub fn corrected(&self, corrected: &Game) -> Tree {
        let old: Vec<_> = self.nodes[1..=self.played].iter().filter_map(|node| node.played).collect();
        let (mut tree, mut at, mut replaced) = (Tree::of(corrected), Some(NodeId::ROOT), Vec::new());
        tree.copy(NodeId::ROOT, self, NodeId::ROOT);
        for (there, place) in (1..).map(NodeId).zip(align(&old, corrected.moves())) {
            at = place.map(|place| NodeId(place + 1)).or_else(|| tree.replay(at?, self, there));
            let Some(here) = at else { continue };
            tree.copy(here, self, there);
            replaced.push(here);
        }
        for id in replaced.into_iter().rev() {
            if let Some(parent) = tree[id].parent.filter(|_| !tree.was_played(id))
                && tree[id].children.is_empty()
                && tree[id].annotation == Annotation::default()
            {
                tree.nodes[parent.0].children.retain(|&child| child != id);
            }
        }
        tree
    }

    /// Takes what `other` says at `there`, and the variations that go on from it.
    fn copy(&mut self, here: NodeId, other: &Tree, there: NodeId) {
        let mut open = vec![(here, there)];
        while let Some((here, there)) = open.pop() {
            self.annotate(here).merge(&other[there].annotation);
            for &child in other[there].children.iter().filter(|&&child| !other.was_played(child)) {
                open.extend(self.replay(here, other, child).map(|own| (own, child)));
            }
        }
    }

    /// Plays the move that `other` has at `there`.
    fn replay(&mut self, parent: NodeId, other: &Tree, there: NodeId) -> Option<NodeId> {
        let Some(played) = other[there].played else { return self.play(parent, None) };
        let same = as_written(&other[other[there].parent?].position, played, &self[parent].position)?;
        self.play(parent, Some(same))
    }
}
