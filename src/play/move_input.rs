//! What the person at the board is in the middle of: looking back, a premove, or a move that the guard holds.

use shakmaty::{Color, Move};

use super::{MoveAttempt, Scoresheet, Stamp};
use crate::house::Warning;

/// Whose moves are made on this device.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Control {
    Both,
    Side(Color),
    Nobody,
}

/// What the screen must do next with a move.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum MoveAction {
    AskGuard(Stamp, Move),
    Commit(Move),
}

#[derive(Clone, Debug, PartialEq)]
pub struct MoveInput {
    /// The game as it was last seen.
    stamp: Stamp,
    looking_at: Option<usize>,
    premove: Option<MoveAttempt>,
    held: Option<(Move, Option<Warning>)>,
}

impl Control {
    pub fn moves(self, side: Color) -> bool {
        self == Control::Both || self == Control::Side(side)
    }

    /// Whether the winner is at this device.
    pub fn has_won(self, sheet: &Scoresheet) -> bool {
        match self {
            Control::Both => sheet.winner().is_some(),
            Control::Side(side) => sheet.verdict.is_some_and(|verdict| verdict.winner == Some(side)),
            Control::Nobody => false,
        }
    }
}

impl MoveInput {
    pub fn new(sheet: &Scoresheet) -> MoveInput {
        MoveInput { stamp: sheet.stamp(), looking_at: None, premove: None, held: None }
    }

    pub fn is_current(&self, sheet: &Scoresheet) -> bool {
        self.stamp == sheet.stamp()
    }

    /// Catches up with the game, and returns the premove if its turn has come and it is legal.
    pub fn follow(&mut self, sheet: &Scoresheet, control: Control) -> Option<Move> {
        if self.is_current(sheet) {
            return None;
        }
        let before = std::mem::replace(self, MoveInput::new(sheet));
        let plies = sheet.game.plies();
        // A spectator may go on studying an earlier position; a player is brought back to move.
        self.looking_at = before.looking_at.filter(|&ply| control == Control::Nobody && ply < plies);
        let is_next_turn = plies == before.stamp.plies + 1 && sheet.to_move().is_some_and(|side| control.moves(side));
        before.premove.filter(|_| is_next_turn)?.to_move(sheet.game.position())
    }

    /// How many plies of the game are on the board.
    pub fn ply(&self) -> usize {
        self.looking_at.unwrap_or(self.stamp.plies)
    }

    pub fn is_looking_back(&self) -> bool {
        self.looking_at.is_some()
    }

    /// Looking back gives up whatever was begun in the present position.
    pub fn look_at(&mut self, ply: usize) {
        self.looking_at = (ply < self.stamp.plies).then_some(ply);
        if self.is_looking_back() {
            (self.premove, self.held) = (None, None);
        }
    }

    /// The side whose men may be touched.
    pub fn mover(&self, sheet: &Scoresheet, control: Control) -> Option<Color> {
        let turn = sheet.to_move().filter(|_| !self.is_looking_back() && self.held.is_none())?;
        match control {
            Control::Both => Some(turn),
            Control::Side(side) => Some(side),
            Control::Nobody => None,
        }
    }

    pub fn premove(&self) -> Option<MoveAttempt> {
        self.premove
    }

    pub fn set_premove(&mut self, premove: Option<MoveAttempt>) {
        self.premove = premove;
    }

    /// The move that is on the board but not yet played.
    pub fn held(&self) -> Option<Move> {
        self.held.as_ref().map(|&(chosen, _)| chosen)
    }

    pub fn warning(&self) -> Option<(Move, &Warning)> {
        let (chosen, warning) = self.held.as_ref()?;
        Some((*chosen, warning.as_ref()?))
    }

    /// The person has made a move. One that ends the game loses nothing, and needs no guard.
    pub fn offer(&mut self, sheet: &Scoresheet, chosen: Move, guard_above_level_one: bool) -> Option<MoveAction> {
        let is_guarded =
            sheet.help_now(sheet.to_move().filter(|_| self.held.is_none())?).has_guard(guard_above_level_one);
        let goes_on = || {
            let mut game = sheet.game.clone();
            game.play(chosen).is_ok() && game.verdict().is_none()
        };
        if is_guarded && goes_on() {
            self.held = Some((chosen, None));
            return Some(MoveAction::AskGuard(self.stamp, chosen));
        }
        Some(MoveAction::Commit(chosen))
    }

    /// The guard's word on `chosen`. It is dropped if that move is no longer held.
    pub fn hear_guard(&mut self, asked: Stamp, chosen: Move, warning: Option<Warning>) -> Option<MoveAction> {
        if asked != self.stamp || self.held() != Some(chosen) {
            return None;
        }
        self.held = warning.map(|warning| (chosen, Some(warning)));
        self.held.is_none().then_some(MoveAction::Commit(chosen))
    }

    /// «Spill likevel».
    pub fn insist(&mut self) -> Option<MoveAction> {
        self.held.take().map(|(chosen, _)| MoveAction::Commit(chosen))
    }

    pub fn withdraw(&mut self) {
        self.held = None;
    }
}

#[cfg(test)]
mod tests {
    use shakmaty::Square;

    use super::*;
    use crate::{
        chess::{Millis, parse_uci, to_uci},
        house,
        play::referee::tests::{play, sheet},
    };

    const WHITE: Control = Control::Side(Color::White);

    fn offer(input: &mut MoveInput, sheet: &Scoresheet, uci: &str, guard_above_level_one: bool) -> MoveAction {
        input.offer(sheet, parse_uci(sheet.game.position(), uci).unwrap(), guard_above_level_one).unwrap()
    }

    #[test]
    fn the_guard_is_asked_only_where_it_is_on() {
        for (help, above_one, asks) in [(0, true, false), (1, false, true), (2, true, true), (3, false, false)] {
            let sheet = sheet(&format!("ole=3&help={help}"), "");
            let action = offer(&mut MoveInput::new(&sheet), &sheet, "e2e4", above_one);
            assert_eq!(matches!(action, MoveAction::AskGuard(..)), asks, "level {help}");
        }
    }

    #[test]
    fn a_warning_holds_the_move_until_the_player_decides() {
        let sheet = sheet("ole=3&help=1", "e2e4 g8f6");
        let mut input = MoveInput::new(&sheet);
        let MoveAction::AskGuard(asked, chosen) = offer(&mut input, &sheet, "d1h5", true) else { panic!() };
        assert_eq!(input.mover(&sheet, WHITE), None);
        assert_eq!(input.hear_guard(asked, chosen, house::guard(sheet.game.position(), chosen).warning()), None);
        assert!(input.warning().is_some());
        assert_eq!(input.clone().insist(), Some(MoveAction::Commit(chosen)));
        input.withdraw();
        assert_eq!(input.mover(&sheet, WHITE), Some(Color::White));
    }

    #[test]
    fn the_guards_word_on_a_position_that_is_gone_is_dropped() {
        let mut sheet = sheet("ole=3&help=1", "e2e4 e7e5");
        let mut input = MoveInput::new(&sheet);
        let MoveAction::AskGuard(asked, chosen) = offer(&mut input, &sheet, "g1f3", true) else { panic!() };
        sheet.take_back(Millis(0));
        input.follow(&sheet, WHITE);
        assert_eq!(input.hear_guard(asked, chosen, None), None);
    }

    #[test]
    fn a_premove_is_played_only_if_it_has_become_legal() {
        for (reply, played) in [("d7d5", Some("e4d5")), ("e7e5", None)] {
            let mut sheet = sheet("ole=3", "e2e4");
            let mut input = MoveInput::new(&sheet);
            input.set_premove(Some(MoveAttempt { from: Square::E4, to: Square::D5, promotion: None }));
            play(&mut sheet, reply, 0).unwrap();
            assert_eq!(input.follow(&sheet, WHITE).map(to_uci).as_deref(), played);
            assert_eq!(input.premove(), None);
        }
    }

    #[test]
    fn a_takeback_cancels_the_premove() {
        let mut sheet = sheet("ole=3", "e2e4");
        let mut input = MoveInput::new(&sheet);
        input.set_premove(Some(MoveAttempt { from: Square::D2, to: Square::D4, promotion: None }));
        sheet.take_back(Millis(0));
        assert_eq!(input.follow(&sheet, WHITE), None);
    }

    #[test]
    fn a_new_move_brings_a_player_back_but_not_a_spectator() {
        for (control, ply) in [(WHITE, 2), (Control::Nobody, 0)] {
            let mut sheet = sheet("ole=3", "e2e4");
            let mut input = MoveInput::new(&sheet);
            input.look_at(0);
            assert_eq!(input.mover(&sheet, control), None);
            play(&mut sheet, "e7e5", 0).unwrap();
            input.follow(&sheet, control);
            assert_eq!(input.ply(), ply);
        }
    }
}
