//! Level 3's answer: Stockfish's move, score and line, and apart from them the house's motifs.

use dioxus::prelude::*;
use shakmaty::{Chess, Position};

use super::{motif_sentence, motif_shapes};
use crate::{
    chess::Score,
    motif::{Motif, motifs},
    uci::Line,
    ui::{
        board::Shape,
        widgets::Tone,
        words::{san, tenths, written_line},
    },
};

const SHOWN_PLIES: usize = 6;
const SHOWN_MOTIFS: usize = 2;

fn motifs_of(position: &Chess, line: &Line) -> Vec<Motif> {
    line.moves.first().into_iter().flat_map(|&best| motifs(position, best)).take(SHOWN_MOTIFS).collect()
}

pub fn best_move_shapes(position: &Chess, line: &Line) -> Vec<Shape> {
    let arrow = line.moves.first().map(|&best| Shape::arrow(best, Tone::Good));
    motifs_of(position, line).iter().flat_map(motif_shapes).chain(arrow).collect()
}

pub fn best_move(position: &Chess, line: &Line, is_fallback: bool) -> Element {
    let sentences: Vec<_> = motifs_of(position, line).iter().map(motif_sentence).collect();
    rsx! {
        p { class: "assist-head",
            span { class: "assist-source", {t!(if is_fallback { "assist-stockfish-fallback" } else { "assist-stockfish" })} }
            if let Some(&best) = line.moves.first() {
                b { class: "assist-move tone-good", {san(position, best)} }
            }
            span { {score_words(line.score.seen_by(position.turn()))} }
        }
        p { class: "muted", {continuation(position, line)} }
        if !sentences.is_empty() {
            p { class: "assist-motifs",
                span { class: "assist-source", {t!("player-house")} }
                " "
                {sentences.join(" ")}
            }
        }
    }
}

/// `score` is as the player sees it.
fn score_words(score: Score) -> String {
    match score {
        Score::Mate(moves) => {
            t!(if moves > 0 { "assist-mate-yours" } else { "assist-mate-theirs" }, moves = moves.unsigned_abs())
        }
        Score::Cp(centipawns) => match (centipawns.unsigned_abs() + 5) / 10 {
            0 => t!("assist-score-level"),
            count => {
                let id = if centipawns > 0 { "assist-score-yours" } else { "assist-score-theirs" };
                t!(id, pawns = tenths(count))
            }
        },
    }
}

fn continuation(position: &Chess, line: &Line) -> String {
    written_line(position, &line.moves[..line.moves.len().min(SHOWN_PLIES)]).join(" ")
}
