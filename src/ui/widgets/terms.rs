//! The terms of a game: help level and clock.

use dioxus::prelude::*;
use shakmaty::{ByColor, Color};

use super::{Choice, Switch};
use crate::{
    chess::{HelpLevel, TimeControl},
    services::settings::settings,
};

pub fn help_name(level: HelpLevel) -> String {
    t!(["level-off", "level-guard", "level-candidates", "level-best-move"][level as usize])
}

/// 🔍 and the level, beside a player's name. Nothing when help is off.
#[component]
pub fn HelpBadge(level: HelpLevel) -> Element {
    let label = t!("level-badge", number = u8::from(level), name = help_name(level));
    rsx! {
        if level != HelpLevel::Off {
            span { class: "help-badge", role: "img", aria_label: "{label}", title: "{label}",
                {["", "🔍¹", "🔍²", "🔍³"][level as usize]}
            }
        }
    }
}

#[component]
pub fn HelpPicker(
    label: String,
    level: HelpLevel,
    onchange: EventHandler<HelpLevel>,
    #[props(default)] disabled: bool,
) -> Element {
    let is_guarded = level.has_guard(settings().read().guard_above_level_one);
    let candidates = if is_guarded { "level-candidates-hint" } else { "level-candidates-alone-hint" };
    let hints = ["level-off-hint", "level-guard-hint", candidates, "level-best-move-hint"];
    rsx! {
        Choice {
            label,
            options: HelpLevel::ALL.map(help_name).to_vec(),
            selected: level as usize,
            hint: t!(hints[level as usize]),
            disabled,
            onchange: move |index: usize| onchange.call(HelpLevel::ALL[index]),
        }
    }
}

const USUAL_CLOCK: TimeControl = TimeControl { minutes: 10, increment: 5 };
const MINUTES: [u16; 12] = [1, 2, 3, 5, 10, 15, 20, 25, 30, 45, 60, 90];
const INCREMENTS: [u16; 8] = [0, 1, 2, 3, 5, 10, 15, 30];

#[component]
pub fn ClockPicker(
    #[props(!optional)] control: Option<TimeControl>,
    onchange: EventHandler<Option<TimeControl>>,
) -> Element {
    rsx! {
        Switch {
            label: t!("clock-switch"),
            on: control.is_some(),
            onchange: move |on: bool| onchange.call(on.then_some(USUAL_CLOCK)),
        }
        if let Some(control) = control {
            div { class: "field-row",
                NumberMenu {
                    label: t!("clock-minutes-label"),
                    options: &MINUTES[..],
                    value: control.minutes,
                    onchange: move |minutes| onchange.call(Some(TimeControl { minutes, ..control })),
                }
                NumberMenu {
                    label: t!("clock-increment-label"),
                    options: &INCREMENTS[..],
                    value: control.increment,
                    onchange: move |increment| onchange.call(Some(TimeControl { increment, ..control })),
                }
            }
        }
    }
}

/// As [`ClockPicker`], with minutes for each side.
#[component]
pub fn ClocksPicker(
    controls: ByColor<Option<TimeControl>>,
    onchange: EventHandler<ByColor<Option<TimeControl>>>,
) -> Element {
    let set_minutes = move |side: Color, minutes| {
        let mut changed = controls;
        changed[side] = controls[side].map(|control| TimeControl { minutes, ..control });
        onchange.call(changed);
    };
    rsx! {
        Switch {
            label: t!("clock-switch"),
            on: controls.white.is_some(),
            onchange: move |on: bool| onchange.call(ByColor::new_with(|_| on.then_some(USUAL_CLOCK))),
        }
        if let Some(white) = controls.white {
            div { class: "field-row clocks",
                for side in Color::ALL {
                    NumberMenu {
                        label: t!(side.fold_wb("two-white-minutes", "two-black-minutes")),
                        options: &MINUTES[..],
                        value: controls[side].unwrap_or(white).minutes,
                        onchange: move |minutes| set_minutes(side, minutes),
                    }
                }
                NumberMenu {
                    label: t!("clock-increment-label"),
                    options: &INCREMENTS[..],
                    value: white.increment,
                    onchange: move |increment| onchange.call(controls.map(|it| Some(TimeControl { increment, ..it? }))),
                }
            }
        }
    }
}

#[component]
fn NumberMenu(label: String, options: &'static [u16], value: u16, onchange: EventHandler<u16>) -> Element {
    let unusual = (!options.contains(&value)).then_some(value);
    rsx! {
        label { class: "field",
            "{label}"
            select { onchange: move |event| onchange.call(event.value().parse().unwrap_or(value)),
                for number in options.iter().copied().chain(unusual) {
                    option { selected: number == value, "{number}" }
                }
            }
        }
    }
}

#[component]
pub fn GuardSwitch() -> Element {
    rsx! {
        Switch {
            label: t!("settings-guard"),
            hint: t!("settings-guard-hint"),
            on: settings().read().guard_above_level_one,
            onchange: |on| settings().change(|settings| settings.guard_above_level_one = on),
        }
    }
}
