//! The move in view, and the changes that are made at it.

use dioxus::prelude::*;
use shakmaty::Move;

use crate::{
    chess::tree::{Annotation, NodeId, Tree, TreePath},
    services::analysis::OpenAnalysis,
    ui::widgets::{toast, toast_with_undo},
};

#[derive(Clone, Copy, PartialEq)]
pub struct Cursor {
    pub analysis: OpenAnalysis,
    pub path: Signal<TreePath>,
}

impl Cursor {
    /// Reactive.
    pub fn at(self) -> NodeId {
        self.analysis.tree().follow(&self.path.read())
    }

    pub fn go_to(mut self, id: NodeId) {
        self.path.set(self.analysis.peek().path(id));
    }

    /// To the move's next or former alternative.
    pub fn switch(self, forwards: bool) {
        let (tree, at) = (self.analysis.peek(), self.at());
        let siblings = tree.siblings(at);
        if let Some(place) = siblings.iter().position(|&sibling| sibling == at) {
            self.go_to(siblings[(place + if forwards { 1 } else { siblings.len() - 1 }) % siblings.len()]);
        }
    }

    pub fn play(self, played: Move) {
        let (tree, at) = (self.analysis.peek(), self.at());
        if let Some(known) = tree.child(at, Some(played)) {
            return self.go_to(known);
        }
        let mut tree = Tree::clone(&tree);
        let Some(added) = tree.play(at, Some(played)) else { return toast(t!("board-full")) };
        self.analysis.store(tree);
        self.go_to(added);
    }

    pub fn annotate(self, change: impl FnOnce(&mut Annotation)) {
        let mut tree = Tree::clone(&self.analysis.peek());
        change(tree.annotate(self.at()));
        self.analysis.store(tree);
    }

    pub fn promote(self) {
        let at = self.at();
        if let Some(tree) = self.analysis.peek().promoted(at) {
            self.analysis.store(tree);
            self.go_to(at);
        }
    }

    pub fn delete(self) {
        let (tree, at) = (self.analysis.peek(), self.at());
        if let Some((deletion, parent)) = self.analysis.delete(at).zip(tree[at].parent) {
            toast_with_undo(t!("board-deleted"), deletion);
            self.go_to(parent);
        }
    }
}
