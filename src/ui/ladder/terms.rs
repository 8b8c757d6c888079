//! The terms of the next game against a machine.

use dioxus::prelude::*;

use crate::{
    chess::HelpLevel,
    link::SideChoice,
    services::settings::settings,
    ui::{
        widgets::{Choice, ClockPicker, Dialog, HelpPicker, help_name},
        words::clock_name,
    },
};

const SIDES: [(SideChoice, &str); 3] =
    [(SideChoice::White, "side-white"), (SideChoice::Black, "side-black"), (SideChoice::Random, "chooser-random")];

/// Colour, help and clock: a line that says how they stand, and opens them for change.
#[component]
pub fn Terms() -> Element {
    let mut is_open = use_signal(|| false);
    let chosen = settings().read();
    let side = SIDES.iter().position(|&(side, _)| side == chosen.side).unwrap_or(0);
    let help = (chosen.help != HelpLevel::Off).then(|| help_name(chosen.help));
    let terms: Vec<_> = [t!(SIDES[side].1), clock_name(chosen.clock)].into_iter().chain(help).collect();
    rsx! {
        button { class: "terms", onclick: move |_| is_open.set(true),
            span { class: "grow", {terms.join(" · ")} }
            " "
            strong { {t!("chooser-change")} }
        }
        if is_open() {
            Dialog { title: t!("chooser-terms"), on_close: move |()| is_open.set(false),
                Choice {
                    label: t!("chooser-side"),
                    options: SIDES.map(|(_, id)| t!(id)).to_vec(),
                    selected: side,
                    onchange: |index: usize| settings().change(|settings| settings.side = SIDES[index].0),
                }
                HelpPicker {
                    label: t!("level-label"),
                    level: chosen.help,
                    onchange: |level| settings().change(|settings| settings.help = level),
                }
                ClockPicker { control: chosen.clock, onchange: |clock| settings().change(|settings| settings.clock = clock) }
                button { class: "button primary", onclick: move |_| is_open.set(false), {t!("done")} }
            }
        }
    }
}
