//! A few questions whose total node count pins the engine's behaviour. The browser tests put the same
//! questions to the worker.

use serde::Deserialize;

use super::{Question, Reply};

#[derive(Deserialize)]
pub struct Signature {
    pub nodes: u32,
    pub cases: Vec<Probe>,
}

/// A question for the guard if it has a move, and otherwise for the candidates.
#[derive(Deserialize)]
pub struct Probe {
    fen: String,
    #[serde(rename = "move")]
    chosen: Option<String>,
    pub answer: String,
}

impl Signature {
    pub fn pinned() -> serde_json::Result<Signature> {
        serde_json::from_str(include_str!("../../tests/fixtures/house-signature.json"))
    }

    pub fn replies(&self) -> Vec<Reply> {
        let question = |Probe { fen, chosen, .. }: &Probe| match chosen.clone() {
            Some(chosen) => Question::Guard { fen: fen.clone(), chosen },
            None => Question::Candidates { fen: fen.clone() },
        };
        self.cases.iter().filter_map(|case| question(case).answer()).collect()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_engine_gives_the_pinned_answers_and_node_count() {
        let pinned = Signature::pinned().unwrap();
        let replies = pinned.replies();
        let answers: Vec<_> = replies.iter().map(|reply| &reply.moves).collect();
        assert_eq!(answers, pinned.cases.iter().map(|case| &case.answer).collect::<Vec<_>>());
        assert_eq!(replies.iter().map(|reply| reply.nodes).sum::<u32>(), pinned.nodes);
    }
}
