//! Carries a move from the board, past the guard, to whoever referees the game.

use dioxus::prelude::*;
use shakmaty::Move;

use crate::{
    play::{Control, MoveAction, MoveInput, Sheet},
    services::{house::house, settings::settings},
    ui::widgets::toast,
};

#[derive(Clone, Copy)]
pub struct GuardedInput {
    pub input: Signal<MoveInput>,
    sheet: ReadSignal<Sheet>,
    on_move: EventHandler<Move>,
}

pub fn use_guarded_input(sheet: ReadSignal<Sheet>, control: Control, on_move: EventHandler<Move>) -> GuardedInput {
    let mut input = use_signal(|| MoveInput::new(&sheet.peek()));
    let guarded = GuardedInput { input, sheet, on_move };
    // Before this render reads the seat, so that no frame shows it beside another game.
    if !input.peek().is_current(&sheet.read()) {
        let premove = input.write().follow(&sheet.read(), control);
        if let Some(premove) = premove {
            spawn(async move { guarded.offer(premove) });
        }
    }
    guarded
}

impl GuardedInput {
    pub fn offer(self, chosen: Move) {
        let guard_above_level_one = settings().peek().guard_above_level_one;
        self.act(|input| input.offer(&self.sheet.peek(), chosen, guard_above_level_one));
    }

    pub fn act(mut self, change: impl FnOnce(&mut MoveInput) -> Option<MoveAction>) {
        let step = change(&mut self.input.write());
        self.take(step);
    }

    fn take(self, step: Option<MoveAction>) {
        match step {
            Some(MoveAction::Commit(chosen)) => self.on_move.call(chosen),
            Some(MoveAction::AskGuard(asked, chosen)) => {
                let position = self.sheet.peek().game.position().clone();
                spawn(async move {
                    let warning = house().guard(position, chosen).await.unwrap_or_else(|_| {
                        toast(t!("game-guard-unavailable"));
                        None
                    });
                    self.act(|input| input.hear_guard(asked, chosen, warning));
                });
            }
            None => {}
        }
    }
}
