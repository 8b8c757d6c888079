//! The game screen's small dialogs.

use dioxus::prelude::*;
use shakmaty::{ByColor, Color};

use crate::{
    chess::{Ending, HelpLevel, Verdict},
    services::settings::settings,
    ui::{
        Route,
        widgets::{Choice, Confirm, Dialog, GuardSwitch, HelpPicker, MenuItem, Switch, icons},
    },
};

#[component]
pub fn GameMenu(on_close: EventHandler, children: Element) -> Element {
    rsx! {
        Dialog { title: t!("game-menu"), on_close,
            div { onclick: move |_| on_close.call(()),
                {children}
                MenuItem { icon: icons::SETTINGS, label: t!("settings-title"), onclick: |()| Route::Settings.go() }
                MenuItem { icon: icons::HELP, label: t!("help-title"), onclick: |()| Route::Help.go() }
            }
            Switch {
                label: t!("settings-sound"),
                on: settings().read().sound,
                onchange: |on| settings().change(|settings| settings.sound = on),
            }
        }
    }
}

/// A side without a level is a machine's.
#[component]
pub fn HelpDialog(
    names: ByColor<String>,
    levels: ByColor<Option<HelpLevel>>,
    onchange: EventHandler<(Color, HelpLevel)>,
    on_close: EventHandler,
) -> Element {
    let is_for_two = levels.iter().all(Option::is_some);
    rsx! {
        Dialog { title: t!("game-analysis"), on_close,
            for side in Color::ALL {
                if let Some(level) = levels[side] {
                    HelpPicker {
                        label: if is_for_two { t!("level-for", side = &names[side]) } else { t!("level-label") },
                        level,
                        onchange: move |level| onchange.call((side, level)),
                    }
                }
            }
            if levels.iter().any(|&level| level >= Some(HelpLevel::Candidates)) {
                GuardSwitch {}
            }
            p { class: "hint",
                {t!("game-analysis-recorded")}
                " "
                a { href: Route::Method(None).href(), {t!("method-title")} }
            }
            button { class: "button primary", onclick: move |_| on_close.call(()), {t!("done")} }
        }
    }
}

/// Where `own` is `None`, two share the device, and either may give up.
#[component]
pub fn ResignDialog(
    #[props(!optional)] own: Option<Color>,
    names: ByColor<String>,
    turn: Color,
    plies: usize,
    on_resign: EventHandler<Color>,
    on_close: EventHandler,
) -> Element {
    let mut side = use_signal(|| own.unwrap_or(turn));
    let is_abort = Verdict::win(!side(), Ending::Resignation).is_abort(plies);
    rsx! {
        Confirm {
            title: if own.is_some() { t!("game-resign-title") } else { t!("game-resign-side", side = &names[side()]) },
            text: if is_abort { t!("game-abort-text") } else { t!("game-resign-text") },
            action: t!("game-resign"),
            is_loss: true,
            on_confirm: move |()| on_resign.call(side()),
            on_close,
            if own.is_none() {
                Choice {
                    label: t!("game-resign-who"),
                    options: Vec::from_iter(names.clone()),
                    selected: usize::from(side().is_black()),
                    onchange: move |index: usize| side.set(Color::ALL[index]),
                }
            }
        }
    }
}
