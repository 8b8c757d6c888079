//! The terms of a game for two at this device.

use dioxus::prelude::*;
use shakmaty::Color;

use crate::{
    link::NewGame,
    ui::{
        Route,
        board::{Diagram, Shown},
        widgets::{ClockPicker, HelpPicker, Notice, Page, Switch, Tone},
        words::{InWords, side_name},
    },
};

#[component]
pub fn TwoPlayersScreen() -> Element {
    let mut terms = use_signal(|| NewGame::FOR_TWO);
    let mut fen = use_signal(|| None::<String>);
    let start = fen().filter(|fen| !fen.trim().is_empty()).map(|fen| NewGame::read_start(&fen)).transpose();
    let black_help = terms.read().black_help.unwrap_or_default();
    let route = start.clone().ok().map(|start| NewGame { start, black_help: Some(black_help), ..terms() }.route());
    rsx! {
        Page { title: t!("two-title"),
            p { class: "muted", {t!("two-intro")} }
            div { class: "card stack",
                HelpPicker {
                    label: t!("level-for", side = side_name(Color::White)),
                    level: terms.read().help,
                    onchange: move |level| terms.write().help = level,
                }
                HelpPicker {
                    label: t!("level-for", side = side_name(Color::Black)),
                    level: black_help,
                    onchange: move |level| terms.write().black_help = Some(level),
                }
                ClockPicker { control: terms.read().clock, onchange: move |clock| terms.write().clock = clock }
                Switch {
                    label: t!("two-from-position"),
                    on: fen.read().is_some(),
                    onchange: move |on: bool| fen.set(on.then(String::new)),
                }
                if let Some(text) = fen() {
                    label { class: "field",
                        {t!("two-fen")}
                        input {
                            value: text,
                            spellcheck: false,
                            autocapitalize: "off",
                            oninput: move |event| fen.set(Some(event.value())),
                        }
                    }
                }
                if let Ok(Some(position)) = start.clone() {
                    Diagram {
                        shown: Shown { position, last_move: None },
                        orientation: Color::White,
                        label: t!("two-preview"),
                    }
                }
            }
            div { class: "start-bar",
                if let Err(error) = start {
                    Notice { tone: Tone::Bad, {error.in_words()} }
                }
                button {
                    class: "button primary large",
                    disabled: route.is_none(),
                    onclick: move |_| route.clone().into_iter().for_each(Route::replace),
                    {t!("two-start")}
                }
            }
        }
    }
}
