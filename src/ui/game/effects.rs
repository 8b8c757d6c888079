//! What a game screen does besides showing the game.

use dioxus::prelude::*;
use shakmaty::{Color, Position};

use crate::{
    browser::sound::Sound,
    chess::HelpLevel,
    play::{Control, Machine, Scoresheet},
    services::{house::house, settings::play_sound},
    ui::hooks::KeepAwake,
};

#[component]
pub fn GameEffects(sheet: ReadSignal<Scoresheet>, control: Control) -> Element {
    use_sounds(sheet, control);
    use_warm_house(sheet, control);
    rsx! {
        if sheet.read().verdict.is_none() {
            KeepAwake {}
        }
    }
}

fn use_sounds(sheet: ReadSignal<Scoresheet>, control: Control) {
    let progress = |sheet: &Scoresheet| (sheet.game.plies(), sheet.verdict.is_some());
    let mut heard = use_hook(|| CopyValue::new(progress(&sheet.peek())));
    use_effect(use_reactive!(|control| {
        let sheet = sheet.read();
        let (plies, was_over) = std::mem::replace(&mut *heard.write(), progress(&sheet));
        let sound = match sheet.game.moves().last() {
            _ if control.has_won(&sheet) && !was_over => Sound::Win,
            _ if sheet.verdict.is_some() && !was_over => Sound::End,
            _ if sheet.game.plies() <= plies => return,
            _ if sheet.game.position().is_check() => Sound::Check,
            Some(played) if played.is_capture() => Sound::Capture,
            _ => Sound::Move,
        };
        play_sound(sound);
    }));
}

/// Starts the house engine before the first move needs it.
fn use_warm_house(sheet: ReadSignal<Scoresheet>, control: Control) {
    let has_help = |side| control.moves(side) && sheet.read().help_now(side) != HelpLevel::Off;
    let is_against_a_friend = matches!(sheet.read().machine(), Some(Machine::Friend(_)));
    let is_needed = sheet.read().verdict.is_none() && (is_against_a_friend || Color::ALL.into_iter().any(has_help));
    use_effect(use_reactive!(|is_needed| {
        if is_needed {
            house().warm_up();
        }
    }));
}
