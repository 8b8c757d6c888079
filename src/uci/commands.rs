//! A job as the commands that start it.

use std::num::NonZeroU32;

use shakmaty::{EnPassantMode, Move, Position, fen::Fen};

use super::{ELO_RANGE, Job, Limit, SKILL_LEVELS, Strength};
use crate::chess::{Game, to_uci};

/// The wrapper copies a command onto a small stack. No repetition that matters reaches this far back.
const MAX_HISTORY: usize = 600;

pub fn set_option(name: &str, value: &dyn std::fmt::Display) -> String {
    format!("setoption name {name} value {value}")
}

/// Every setting is sent, so that nothing is inherited from the job before.
pub fn for_job(job: &Job) -> [String; 6] {
    let (skill, elo) = match job.strength {
        Strength::Full => (*SKILL_LEVELS.end(), None),
        Strength::SkillLevel(level) => (level, None),
        Strength::Elo(elo) => (*SKILL_LEVELS.end(), Some(elo)),
    };
    [
        set_option("Skill Level", &skill),
        set_option("UCI_LimitStrength", &elo.is_some()),
        set_option("UCI_Elo", &elo.unwrap_or(*ELO_RANGE.end())),
        set_option("MultiPV", &job.lines.max(1)),
        position(&job.game),
        go(job.limit) + &search_moves(&job.among),
    ]
}

fn position(game: &Game) -> String {
    let first = game.plies().saturating_sub(MAX_HISTORY);
    let mut setup = game.position_at(first).to_setup(EnPassantMode::Legal);
    // A FEN's counters may be any size, and Stockfish does unchecked arithmetic on them.
    setup.halfmoves = setup.halfmoves.min(100);
    setup.fullmoves = NonZeroU32::new(setup.fullmoves.get().min(9_999)).unwrap_or(NonZeroU32::MIN);
    let mut command = format!("position fen {}", Fen::try_from_setup(setup).unwrap_or_else(|lossy| lossy.ignore()));
    for (index, &played) in game.moves().iter().skip(first).enumerate() {
        command.push_str(if index == 0 { " moves " } else { " " });
        command.push_str(&to_uci(played));
    }
    command
}

/// It takes the rest of the line, so it stands last.
fn search_moves(among: &[Move]) -> String {
    let moves: String = among.iter().map(|&it| format!(" {}", to_uci(it))).collect();
    if among.is_empty() { moves } else { format!(" searchmoves{moves}") }
}

/// Stockfish reads a limit of zero as no limit at all.
fn go(limit: Limit) -> String {
    match limit {
        Limit::Depth(depth) => format!("go depth {}", depth.max(1)),
        Limit::Nodes(nodes) => format!("go nodes {}", nodes.max(1)),
        Limit::Millis(millis) => format!("go movetime {}", millis.max(1)),
        Limit::DepthWithin { depth, millis } => format!("go depth {} movetime {}", depth.max(1), millis.max(1)),
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::testing::game;

    #[test]
    fn a_job_brings_all_its_settings_and_its_history() {
        let job = Job::analysis(game("4k3/8/8/8/8/8/8/4K2R w K - 3 9", "O-O Kd8"), Limit::Millis(0), 3);
        assert_eq!(
            for_job(&Job { strength: Strength::Elo(1700), ..job }),
            [
                "setoption name Skill Level value 20",
                "setoption name UCI_LimitStrength value true",
                "setoption name UCI_Elo value 1700",
                "setoption name MultiPV value 3",
                "position fen 4k3/8/8/8/8/8/8/4K2R w K - 3 9 moves e1g1 e8d8",
                "go movetime 1",
            ]
        );
    }

    #[test]
    fn a_very_long_game_is_sent_from_a_later_position() {
        let command = position(&game("", &"Nf3 Nf6 Ng1 Ng8 ".repeat(200)));
        let (fen, moves) = command.split_once(" moves ").unwrap();
        assert!(fen.ends_with("w KQkq - 100 101"), "{fen}");
        assert_eq!(moves.split(' ').count(), MAX_HISTORY);
    }
}
