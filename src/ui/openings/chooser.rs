//! Whose games are counted, and with which colour.

use dioxus::prelude::*;

use super::explorer::Explorer;
use crate::{
    browser::page::plain_letters,
    openings::Whose,
    services::trash::trash,
    ui::{
        Route,
        widgets::{Dialog, Icon, MenuItem, SidePicker, delete_with_undo, icons},
    },
};

const NAMES_OFFERED: usize = 8;

fn whose_name(whose: &Whose) -> String {
    match whose {
        Whose::Own => t!("openings-own"),
        Whose::All => t!("openings-all"),
        Whose::Named(name) => name.clone(),
    }
}

#[component]
pub fn Chooser(explorer: Explorer) -> Element {
    let mut is_open = use_signal(|| false);
    rsx! {
        div { class: "openings-chooser",
            button { class: "button", aria_haspopup: "dialog", onclick: move |_| is_open.set(true),
                Icon { path: icons::PEOPLE }
                span { class: "ellipsis", {whose_name(&explorer.whose.read())} }
            }
            SidePicker { label: t!("openings-side"), side: explorer.side.cloned(), onchange: move |side| explorer.side.set(side) }
        }
        if is_open() {
            Players { explorer, on_close: move |()| is_open.set(false) }
        }
    }
}

#[component]
fn Players(explorer: Explorer, on_close: EventHandler) -> Element {
    let mut typed = use_signal(String::new);
    // Those with most games first, each also as a search reads it.
    let names = use_memo(move || {
        let people = explorer.whole.read().as_ref().map(|(tree, _)| tree.people()).unwrap_or_default();
        Vec::from_iter(people.names().into_iter().map(|name| (name.to_owned(), plain_letters(name))))
    });
    let (sought, names) = (plain_letters(&typed.read()).replace(',', " "), names.read());
    let found = names.iter().filter(|(_, plain)| sought.split_whitespace().all(|word| plain.contains(word)));
    let found = Vec::from_iter(found.take(NAMES_OFFERED).map(|(name, _)| Whose::Named(name.clone())));
    let item = move |icon, whose: Whose| {
        let icon = if *explorer.whose.read() == whose { icons::CHECK } else { icon };
        let label = whose_name(&whose);
        let onclick = move |()| {
            { explorer.whose }.set(whose.clone());
            on_close.call(());
        };
        rsx! { MenuItem { icon, label, onclick } }
    };
    let prepared = explorer.whole.read().as_ref().map(|(tree, _)| tree.prepared(&explorer.whose.read()));
    let prepared = prepared.unwrap_or_default();
    let count = prepared.len();
    let delete = move |()| {
        delete_with_undo(t!("games-deleted", count = count), trash().delete_games(prepared.clone()));
        on_close.call(());
    };
    rsx! {
        Dialog { title: t!("openings-whose"), class: "openings-players", on_close,
            div {
                {item(icons::HOME, Whose::Own)}
                {item(icons::LIST, Whose::All)}
                MenuItem { icon: icons::DOWNLOAD, label: t!("prepare-title"), onclick: |()| Route::Prepare.go() }
                if count > 0 {
                    MenuItem { icon: icons::TRASH, label: t!("prepare-delete", count = count), onclick: delete }
                }
            }
            if names.len() > NAMES_OFFERED {
                input {
                    r#type: "search",
                    aria_label: t!("openings-search"),
                    placeholder: t!("openings-search"),
                    oninput: move |event| typed.set(event.value()),
                }
            }
            div {
                for whose in found {
                    {item(icons::PEOPLE, whose)}
                }
            }
        }
    }
}
