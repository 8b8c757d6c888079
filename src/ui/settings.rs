//! The settings screen.

use dioxus::prelude::*;
use shakmaty::Color;

use super::{
    Route,
    board::{Diagram, Shown},
    library::OwnNameList,
    reading::use_voice,
    widgets::{Choice, Footer, GuardSwitch, MenuItem, Page, Switch, icons},
};
use crate::{
    library::settings::{BoardColours, ColourScheme},
    services::settings::{device_settings, settings},
    text::{Catalog, Language},
};

const THEMES: [(ColourScheme, &str); 3] = [
    (ColourScheme::System, "settings-automatic"),
    (ColourScheme::Light, "settings-light"),
    (ColourScheme::Dark, "settings-dark"),
];

const BOARDS: [(BoardColours, &str); 4] = [
    (BoardColours::Forest, "settings-forest"),
    (BoardColours::Wood, "settings-wood"),
    (BoardColours::Fjord, "settings-fjord"),
    (BoardColours::Stone, "settings-stone"),
];

#[component]
pub fn SettingsScreen() -> Element {
    let (device, chosen) = (device_settings().read(), settings().read());
    // Each language under its own name, so that it can be found from any other.
    let own_names = use_hook(|| Language::ALL.map(|language| Catalog::new(language).format("language-name", &[])));
    let has_voice = use_voice();
    rsx! {
        Page { title: t!("settings-title"),
            div { class: "card stack",
                div { class: "languages",
                    Choice {
                        label: t!("settings-language"),
                        options: [t!("settings-automatic")].into_iter().chain(own_names).collect::<Vec<_>>(),
                        selected: Language::ALL.iter().position(|&language| Some(language) == device.language).map_or(0, |index| index + 1),
                        onchange: |index: usize| device_settings().change(|settings| settings.language = index.checked_sub(1).map(|index| Language::ALL[index])),
                    }
                }
                Choice {
                    label: t!("settings-theme"),
                    options: THEMES.map(|(_, id)| t!(id)).to_vec(),
                    selected: THEMES.iter().position(|&(theme, _)| theme == device.theme).unwrap_or(0),
                    onchange: |index: usize| device_settings().change(|settings| settings.theme = THEMES[index].0),
                }
                Choice {
                    label: t!("settings-board"),
                    options: BOARDS.map(|(_, id)| t!(id)).to_vec(),
                    selected: BOARDS.iter().position(|&(board, _)| board == chosen.board).unwrap_or(0),
                    onchange: |index: usize| settings().change(|settings| settings.board = BOARDS[index].0),
                }
                div { class: "board-sample",
                    Diagram {
                        shown: Shown { position: Default::default(), last_move: None },
                        orientation: Color::White,
                        label: t!("settings-board-sample"),
                    }
                }
            }
            div { class: "card stack",
                Switch {
                    label: t!("settings-sound"),
                    on: chosen.sound,
                    onchange: |on| settings().change(|settings| settings.sound = on),
                }
                if has_voice {
                    Switch {
                        label: t!("learn-reads-aloud"),
                        hint: t!("learn-reads-aloud-hint"),
                        on: chosen.reads_aloud,
                        onchange: |on| settings().change(|settings| settings.reads_aloud = on),
                    }
                }
                Switch {
                    label: t!("settings-figurines"),
                    hint: t!("settings-figurines-hint"),
                    on: chosen.figurines,
                    onchange: |on| settings().change(|settings| settings.figurines = on),
                }
                Switch {
                    label: t!("settings-premoves"),
                    hint: t!("settings-premoves-hint"),
                    on: chosen.premoves,
                    onchange: |on| settings().change(|settings| settings.premoves = on),
                }
                GuardSwitch {}
            }
            OwnNameList {}
            div { class: "card menu",
                MenuItem { icon: icons::PEOPLE, label: t!("people-title"), onclick: |()| Route::People.go() }
                MenuItem { icon: icons::DOWNLOAD, label: t!("settings-data"), onclick: |()| Route::Data.go() }
                MenuItem { icon: icons::TRASH, label: t!("trash-title"), onclick: |()| Route::Trash.go() }
                MenuItem { icon: icons::INFO, label: t!("device-title"), onclick: |()| Route::Device.go() }
                MenuItem { icon: icons::HELP, label: t!("help-title"), onclick: |()| Route::Help.go() }
                MenuItem { icon: icons::BOOK, label: t!("method-title"), onclick: |()| Route::Method(None).go() }
            }
            Footer {}
        }
    }
}
