//! Help at the board: the guard's dialog, the analysis panel, and motifs as words and shapes.

mod best_move;
mod guard_dialog;
mod motifs;
mod panel;

pub use guard_dialog::GuardDialog;
pub use motifs::{motif_name, motif_sentence, motif_shapes};
pub use panel::AnalysisPanel;
