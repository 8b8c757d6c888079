//! Choosing among a few things, on real radio buttons and checkboxes.

use dioxus::core::current_scope_id;
use dioxus::prelude::*;
use shakmaty::Color;

use crate::ui::words::side_name;

/// A row of options, of which the one at `selected` is on.
#[component]
pub fn Choice(
    label: String,
    options: Vec<String>,
    selected: usize,
    onchange: EventHandler<usize>,
    #[props(default)] hint: String,
    #[props(default)] disabled: bool,
) -> Element {
    let group = use_hook(|| format!("choice-{}", current_scope_id().0));
    rsx! {
        fieldset { class: "choice", disabled,
            legend { "{label}" }
            div {
                for (index, option) in options.into_iter().enumerate() {
                    label {
                        input {
                            r#type: "radio",
                            name: "{group}",
                            checked: index == selected,
                            onchange: move |_| onchange.call(index),
                        }
                        span { "{option}" }
                    }
                }
            }
            if !hint.is_empty() {
                p { class: "hint", "{hint}" }
            }
        }
    }
}

#[component]
pub fn Switch(label: String, on: bool, onchange: EventHandler<bool>, #[props(default)] hint: String) -> Element {
    rsx! {
        label { class: "switch",
            span {
                "{label}"
                if !hint.is_empty() {
                    small { class: "hint", "{hint}" }
                }
            }
            input { r#type: "checkbox", role: "switch", checked: on, onchange: move |_| onchange.call(!on) }
        }
    }
}

#[component]
pub fn SidePicker(
    label: String,
    side: Color,
    onchange: EventHandler<Color>,
    #[props(default)] hint: String,
) -> Element {
    rsx! {
        Choice {
            label,
            options: Color::ALL.map(side_name).to_vec(),
            selected: usize::from(side.is_black()),
            hint,
            onchange: move |index: usize| onchange.call(Color::ALL[index]),
        }
    }
}
