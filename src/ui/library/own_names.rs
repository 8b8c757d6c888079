//! Which names in imported games are the player's own.

use super::{Library, import::REPORT};
use crate::{
    library::{
        Filter, Source, games,
        import::{is_called, own_side},
    },
    ui::{
        settings::{SETTINGS, change_settings},
        widgets::{IconButton, icons},
    },
};
use dioxus::core::spawn_forever;
use dioxus::prelude::*;

const OFFERED: usize = 4;
const GAMES_A_WRITE: usize = 100;

/// Remembers or forgets `name`, and turns every imported game that has it accordingly.
fn set_own(library: Library, name: String, is_own: bool) {
    change_settings(|settings| {
        settings.own_names.retain(|known| *known != name);
        settings.own_names.extend(is_own.then(|| name.clone()));
    });
    let own_names = SETTINGS.peek().own_names.clone();
    if let Some(report) = REPORT.write().as_mut() {
        report.has_own_game |= is_own;
        for summary in report.first_games.iter_mut().filter(|summary| summary.source == Source::Imported) {
            summary.own_side = own_side(&summary.players, &own_names);
        }
    }
    spawn_forever(async move {
        let sides: Vec<_> = (library.list(&Filter::default(), usize::MAX).await.into_iter())
            .filter_map(|listed| listed.summary.ok())
            .filter(|game| {
                game.source == Source::Imported && game.players.iter().any(|player| is_called(player, &name))
            })
            .map(|game| (game.id, own_side(&game.players, &own_names)))
            .collect();
        for some in sides.chunks(GAMES_A_WRITE).map(<[_]>::to_vec) {
            library.owner.change(false, move |transaction| games::set_own_sides(transaction, &some)).await;
        }
    });
}

/// Offers the names that stand most often in the import. Once a name is known it no longer presses.
pub fn own_name_question(library: Library) -> Element {
    let report = REPORT.read();
    let Some(report) = report.as_ref().filter(|report| !report.has_own_game && !report.names.is_empty()) else {
        return rsx! {};
    };
    let mut offered: Vec<&String> = Vec::new();
    for _ in 0..OFFERED {
        let rest = report.names.iter().filter(|(name, _)| !offered.contains(&name));
        offered.extend(rest.rev().max_by_key(|&(_, count)| count).map(|(name, _)| name));
    }
    let choose_none = |_| REPORT.write().iter_mut().for_each(|report| report.names.clear());
    rsx! {
        details { class: "card own-name", open: SETTINGS.read().own_names.is_empty(),
            summary { {t!("import-who")} }
            div { class: "stack",
                p { class: "hint", {t!("import-who-why")} }
                div { class: "buttons",
                    for name in offered.into_iter().cloned() {
                        button { class: "button", onclick: move |_| set_own(library, name.clone(), true), "{name}" }
                    }
                    button { class: "button quiet", onclick: choose_none, {t!("import-who-none")} }
                }
            }
        }
    }
}

pub fn own_names(library: Library) -> Element {
    let names = SETTINGS.read().own_names.clone();
    rsx! {
        if !names.is_empty() {
            section { class: "own-names",
                h2 { class: "hint", {t!("import-own-names")} }
                for name in names {
                    div { class: "row",
                        span { class: "grow ellipsis", "{name}" }
                        IconButton {
                            icon: icons::CLOSE,
                            label: t!("import-forget-name", name = name.as_str()),
                            onclick: move |()| set_own(library, name.clone(), false),
                        }
                    }
                }
            }
        }
    }
}
