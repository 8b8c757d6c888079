//! Between a game's text and its tree.

use super::{ReadGame, Remark, Writer, variation::Variation};
use crate::chess::{
    Game, to_fen,
    tree::{NodeId, Tree},
};

impl Tree {
    /// The lines of `read`, with `played` as the game itself. A main line that leaves it becomes a variation.
    pub fn read(read: &ReadGame, played: &Game) -> Tree {
        let mut tree = Tree::of(played);
        if read.game.start() != played.start() {
            return tree;
        }
        read.introduction.iter().for_each(|comment| tree.annotate(NodeId::ROOT).read_comment(comment));
        let (mut at, mut lead) = (NodeId::ROOT, Vec::new());
        for (ply, (&next, note)) in read.game.moves().iter().zip(&read.notes).enumerate() {
            let Some(node) = tree
                .child(at, Some(next))
                .filter(|&node| tree.was_played(node))
                .or_else(|| tree.branch(at, Some(next)))
            else {
                break;
            };
            let remarks = note.remarks.iter().map(|remark| match *remark {
                Remark::Comment(comment) => Remark::Comment(comment),
                Remark::Variation(text) => {
                    Remark::Variation(Variation::read(read.game.position_at(ply), text, read.style).0)
                }
            });
            let ends_game = played.plies() > 0 && ply + 1 == read.game.plies();
            tree.take_notes(node, ends_game, &mut lead, &note.nags, remarks);
            at = node;
        }
        lead.iter().for_each(|comment| tree.annotate(at).read_comment(comment));
        tree
    }

    /// `lead` has the comments before this move, and is left with those that follow its variations.
    fn take_notes<'a>(
        &mut self,
        node: NodeId,
        ends_game: bool,
        lead: &mut Vec<&'a str>,
        nags: &[u8],
        remarks: impl IntoIterator<Item = Remark<'a, Variation<'a>>>,
    ) {
        lead.drain(..).for_each(|comment| self.annotate(node).read_lead(comment));
        self.annotate(node).nags.extend(nags);
        let mut has_varied = false;
        for remark in remarks {
            let comments = match remark {
                Remark::Comment(comment) => vec![comment],
                Remark::Variation(variation) if variation.steps.is_empty() => variation.introduction,
                Remark::Variation(mut variation) => {
                    variation.introduction.splice(..0, lead.drain(..));
                    self.take_variation(node, ends_game, variation);
                    has_varied = true;
                    continue;
                }
            };
            if has_varied {
                lead.extend(comments);
            } else {
                comments.iter().for_each(|comment| self.annotate(node).read_comment(comment));
            }
        }
    }

    /// One that repeats the last move of a game goes on from it.
    fn take_variation(
        &mut self,
        replaced: NodeId,
        ends_game: bool,
        Variation { introduction: mut lead, steps }: Variation,
    ) {
        let Some(mut at) = self[replaced].parent else { return };
        for (index, step) in steps.into_iter().enumerate() {
            let goes_on = index == 0 && ends_game && step.played == self[replaced].played;
            let Some(node) = goes_on.then_some(replaced).or_else(|| self.branch(at, step.played)) else { break };
            self.take_notes(node, false, &mut lead, &step.nags, step.remarks);
            at = node;
        }
        lead.iter().for_each(|comment| self.annotate(at).read_comment(comment));
    }

    /// With no tag but the starting position.
    pub fn to_pgn(&self) -> String {
        let mut writer = Writer::default();
        writer.tag("FEN", &to_fen(&self[NodeId::ROOT].position));
        self.write(writer)
    }

    /// After the tags that `writer` has.
    pub fn write(&self, mut writer: Writer) -> String {
        writer.comment(&self[NodeId::ROOT].annotation.written_comment());
        self.write_after(&mut writer, NodeId::ROOT);
        writer.finish("*")
    }

    fn write_move(&self, writer: &mut Writer, id: NodeId) {
        let node = &self[id];
        writer.comment(&node.annotation.written_lead());
        writer.play_or_pass(&self[node.parent.unwrap_or(id)].position, node.played);
        node.annotation.nags.iter().for_each(|&nag| writer.nag(nag));
        writer.comment(&node.annotation.written_comment());
    }

    fn write_after(&self, writer: &mut Writer, mut at: NodeId) {
        while let [next, variations @ ..] = &self[at].children[..] {
            self.write_move(writer, *next);
            for &variation in variations {
                writer.open();
                self.write_move(writer, variation);
                self.write_after(writer, variation);
                writer.close();
            }
            if self.ends_game(*next) && !self[*next].children.is_empty() {
                writer.open();
                writer.play_or_pass(&self[at].position, self[*next].played);
                self.write_after(writer, *next);
                return writer.close();
            }
            at = *next;
        }
    }
}
