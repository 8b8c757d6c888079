//! A sentence that can be read aloud, by Ole or at a button.

use dioxus::prelude::*;

use super::{
    hooks::use_listener,
    widgets::{Face, Icon, IconButton, Mood, icons},
    words::language,
};
use crate::{browser::voice, ole::Age, play::Machine, services::settings::settings};

/// Whether the device has a voice for the language. A browser may list its voices late.
pub fn use_voice() -> bool {
    let mut voices_changed = use_signal(|| ());
    use_listener(voice::voices, "voiceschanged", move |_| voices_changed.set(()));
    voices_changed.read();
    voice::can_speak(language())
}

/// It is read as it appears, if that is switched on.
#[component]
pub fn Sentence(
    text: String,
    /// What is asked, where `text` is about a wrong move.
    #[props(default, !optional)]
    task: Option<String>,
    /// It is read again when this changes.
    #[props(default)]
    occasion: usize,
    /// It is gone before it could be read.
    #[props(default)]
    is_fleeting: bool,
    /// Ole says it, in this mood.
    #[props(default, !optional)]
    ole: Option<Mood>,
) -> Element {
    let has_voice = use_voice();
    let unasked = (has_voice && settings().read().reads_aloud && !is_fleeting).then(|| (text.clone(), occasion));
    use_effect(use_reactive!(|unasked| match unasked {
        Some((text, _)) => _ = voice::speak(&text, language()),
        None => voice::hush(),
    }));
    use_drop(voice::hush);
    let whole = task.as_ref().map_or_else(|| text.clone(), |task| format!("{text} {task}"));
    let read = use_callback(move |()| _ = voice::speak(&whole, language()));
    let face = ole.map(|mood| rsx! { Face { machine: Machine::ole(Age::YOUNGEST), mood } });
    rsx! {
        div { class: "row sentence",
            match face {
                Some(face) if has_voice => rsx! {
                    button { class: "teacher", aria_label: t!("learn-read"), onclick: move |_| read(()),
                        {face}
                        Icon { path: icons::SPEAKER }
                    }
                },
                Some(face) => rsx! { span { class: "teacher", {face} } },
                None => rsx! {},
            }
            div { class: "grow",
                p { class: if task.is_some() { "slip" }, "{text}" }
                if let Some(task) = &task {
                    p { class: "task", "{task}" }
                }
            }
            if has_voice && ole.is_none() {
                IconButton { icon: icons::SPEAKER, label: t!("learn-read"), onclick: read }
            }
        }
    }
}

/// For a screen's corner.
#[component]
pub fn ReadingSwitch() -> Element {
    let is_on = settings().read().reads_aloud;
    let has_voice = use_voice();
    rsx! {
        if has_voice {
            button {
                class: "icon-button reading",
                aria_label: t!("learn-reads-aloud"),
                title: t!("learn-reads-aloud"),
                aria_pressed: is_on,
                onclick: move |_| settings().change(|settings| settings.reads_aloud = !is_on),
                Icon { path: icons::SPEAKER }
            }
        }
    }
}
