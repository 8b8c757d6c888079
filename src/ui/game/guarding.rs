//! Carries a move from the board, past the guard, to whoever referees the game.

use dioxus::prelude::*;
use shakmaty::Move;

use crate::{
    play::{Control, MoveAction, MoveInput, Scoresheet},
    services::{house::house, settings::settings},
    ui::{navigation::use_remembered, widgets::toast},
};

#[derive(Clone, Copy)]
pub struct GuardedInput {
    pub input: Signal<MoveInput>,
    sheet: ReadSignal<Scoresheet>,
    on_move: EventHandler<Move>,
}

pub fn use_guarded_input(sheet: ReadSignal<Scoresheet>, control: Control, on_move: EventHandler<Move>) -> GuardedInput {
    // The ply in view, and the length of the game then: a move since brings the board back to the present.
    let mut in_view = use_remembered("ply", || None::<(usize, usize)>);
    let mut input = use_signal(|| {
        let mut input = MoveInput::new(&sheet.peek());
        in_view.peek().filter(|&(_, plies)| plies == input.ply()).inspect(|&(ply, _)| input.look_at(ply));
        input
    });
    use_effect(move || in_view.set(Some((input.read().ply(), sheet.peek().game.plies()))));
    let guarded = GuardedInput { input, sheet, on_move };
    // Before this render reads the input, so that no frame shows it beside another game.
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
        let action = change(&mut self.input.write());
        self.take(action);
    }

    fn take(self, action: Option<MoveAction>) {
        match action {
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
