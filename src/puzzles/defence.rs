//! What is threatened, and how a move meets it. These are facts on the board, so they need no engine.

use shakmaty::{Chess, Move, Position, Role, attacks::between};

use crate::chess::{blow, capture_gain, pawn_value, played, punishment};

/// In pawns. A smaller loss is no threat to set a puzzle on.
pub const SERIOUS: i32 = 2;

/// What the opponent would do if the side to move did nothing.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Threat {
    pub blow: Move,
    pub is_mate: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Way {
    /// Takes the man that threatens.
    Capture,
    /// Moves the king or the piece that is threatened.
    Flee,
    Block,
    /// The blow can be struck, but the striker can then be taken.
    Guard,
    /// The check can be given, but the king then has a square.
    Room,
}

impl Way {
    pub const fn name(self) -> &'static str {
        match self {
            Way::Capture => "capture",
            Way::Flee => "flee",
            Way::Block => "block",
            Way::Guard => "guard",
            Way::Room => "room",
        }
    }
}

impl Threat {
    pub fn against(position: &Chess) -> Option<Threat> {
        let passed = position.clone().swap_turn().ok()?;
        blow(&passed, SERIOUS).map(|blow| Threat { blow, is_mate: played(&passed, blow).is_checkmate() })
    }

    /// The same move in `after`, where the opponent is to move, if it is still legal.
    fn struck_in(self, after: &Chess) -> Option<Move> {
        let key = |made: &Move| (made.from(), made.to(), made.promotion());
        after.legal_moves().into_iter().find(|made| key(made) == key(&self.blow))
    }

    /// The blow after `tried`, if it still mates, or wins more than `tried` took.
    pub fn carried_out(self, position: &Chess, tried: Move) -> Option<Move> {
        let after = played(position, tried);
        self.struck_in(&after).filter(|&blow| {
            if self.is_mate {
                played(&after, blow).is_checkmate()
            } else {
                blow.capture() == self.blow.capture()
                    && capture_gain(after.board(), blow) > tried.capture().map_or(0, pawn_value)
            }
        })
    }

    /// How `answer` meets it. `None` if it does not, only puts it off with a check, or does so in no simple way.
    pub fn met_by(self, position: &Chess, answer: Move) -> Option<Way> {
        let (after, from, to) = (played(position, answer), self.blow.from()?, self.blow.to());
        let is_lost = |capture: &Move| {
            capture.to() == answer.to()
                && capture_gain(after.board(), *capture) > answer.capture().map_or(0, pawn_value)
        };
        if self.carried_out(position, answer).is_some()
            || punishment(position, answer, SERIOUS).is_some()
            || after.capture_moves().iter().any(is_lost)
        {
            return None;
        }
        let has_fled = if self.is_mate { answer.role() == Role::King } else { answer.from() == Some(to) };
        if answer.to() == from {
            Some(Way::Capture)
        } else if after.is_check() {
            None
        } else if has_fled {
            Some(Way::Flee)
        } else if between(from, to).contains(answer.to()) {
            Some(Way::Block)
        } else {
            let blow = self.struck_in(&after).filter(|&blow| self.is_mate || capture_gain(after.board(), blow) <= 0)?;
            let replies = played(&after, blow).legal_moves();
            let has_room = self.is_mate && replies.iter().any(|reply| reply.role() == Role::King);
            if replies.iter().any(|reply| reply.to() == to) { Some(Way::Guard) } else { has_room.then_some(Way::Room) }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::testing::game;

    #[test]
    fn a_way_is_named_only_if_it_stops_the_threat() {
        const ATTACKED: &str = "3r2k1/5pp1/7p/b7/3N4/8/2P2PPP/1R3BK1 w";
        const BACK_RANK: &str = "4r1k1/5pp1/7p/8/8/8/N4PPP/6K1 w";
        for (fen, san, way) in [
            (ATTACKED, "Nf3", Some(Way::Flee)),
            (ATTACKED, "Rd1", Some(Way::Guard)),
            // It flees to where a pawn takes it, and the guard can be taken.
            (ATTACKED, "Ne6", None),
            (ATTACKED, "Rb4", None),
            (ATTACKED, "h3", None),
            ("R2r2k1/5pp1/7p/8/3N4/8/5PPP/6K1 w", "Rxd8+", Some(Way::Capture)),
            ("6k1/5pp1/5b1p/8/8/8/2PP1PPP/R5K1 w", "c3", Some(Way::Block)),
            (BACK_RANK, "h3", Some(Way::Room)),
            (BACK_RANK, "Kf1", Some(Way::Flee)),
            (BACK_RANK, "Nc3", None),
        ] {
            let game = game(fen, san);
            let met = Threat::against(game.start()).unwrap().met_by(game.start(), game.moves()[0]);
            assert_eq!(met, way, "{fen} {san}");
        }
    }
}
