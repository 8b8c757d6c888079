//! Carries a move from the board, past the guard, to whoever referees the game.

use dioxus::prelude::*;
use shakmaty::Move;

use crate::{
    play::{Control, Seat, Sheet, Step},
    ui::{assist::house, settings::SETTINGS, widgets::toast},
};

#[derive(Clone, Copy)]
pub struct Chair {
    pub seat: Signal<Seat>,
    sheet: ReadSignal<Sheet>,
    on_move: EventHandler<Move>,
}

pub fn use_chair(sheet: ReadSignal<Sheet>, control: Control, on_move: EventHandler<Move>) -> Chair {
    let mut seat = use_signal(|| Seat::new(&sheet.peek()));
    let chair = Chair { seat, sheet, on_move };
    // Before this render reads the seat, so that no frame shows it beside another game.
    if !seat.peek().is_current(&sheet.read()) {
        let premove = seat.write().follow(&sheet.read(), control);
        if let Some(premove) = premove {
            spawn(async move { chair.offer(premove) });
        }
    }
    chair
}

impl Chair {
    pub fn offer(self, chosen: Move) {
        let guard_above_level_one = SETTINGS.peek().guard_above_level_one;
        self.act(|seat| seat.offer(&self.sheet.peek(), chosen, guard_above_level_one));
    }

    pub fn act(mut self, change: impl FnOnce(&mut Seat) -> Option<Step>) {
        let step = change(&mut self.seat.write());
        self.take(step);
    }

    fn take(self, step: Option<Step>) {
        match step {
            Some(Step::Commit(chosen)) => self.on_move.call(chosen),
            Some(Step::AskGuard(asked, chosen)) => {
                let position = self.sheet.peek().game.position().clone();
                spawn(async move {
                    let warning = house().guard(position, chosen).await.unwrap_or_else(|_| {
                        toast(t!("game-guard-unavailable"));
                        None
                    });
                    self.act(|seat| seat.hear_guard(asked, chosen, warning));
                });
            }
            None => {}
        }
    }
}
