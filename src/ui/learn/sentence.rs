//! A level's one sentence, which can be read aloud.

use dioxus::prelude::*;

use crate::{
    browser::voice,
    learn::{Goal, LevelId, Slip},
    ui::{
        hooks::use_listener,
        widgets::{IconButton, icons},
        words::language,
    },
};

pub fn task(id: LevelId) -> String {
    let key = match (id.level().goal, id.stage().key) {
        (Goal::EnPassant, _) => "passant",
        (Goal::Mate, "stalemate") => "no-stalemate",
        (Goal::Collect, "pawn") if id.level().scene.board.black().any() => "pawn-takes",
        (_, key) => key,
    };
    t!("learn-task", task = key)
}

pub fn slip_text(slip: Slip, goal: Goal) -> String {
    match (slip, goal) {
        (Slip::Taken(_), _) => t!("learn-taken"),
        (Slip::KingAttacked(_), _) => t!("learn-king-attacked"),
        (Slip::Escapes(_), _) => t!("learn-escapes"),
        (Slip::Stalemate, _) => t!("learn-stalemate"),
        (Slip::Beside, Goal::Dearest) => t!("learn-dearer"),
        (Slip::Beside, _) => t!("learn-beside"),
    }
}

#[component]
pub fn Sentence(text: String) -> Element {
    let mut voices_changed = use_signal(|| ());
    use_listener(voice::voices, "voiceschanged", move |_| voices_changed.set(()));
    use_drop(voice::hush);
    voices_changed.read();
    let spoken = text.clone();
    rsx! {
        div { class: "row sentence",
            p { class: "grow", role: "status", "{text}" }
            if voice::can_speak(language()) {
                IconButton { icon: icons::SPEAKER, label: t!("learn-read"), onclick: move |()| _ = voice::speak(&spoken, language()) }
            }
        }
    }
}
