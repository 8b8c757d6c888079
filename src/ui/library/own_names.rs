//! Which names in imported games are the player's own.

use dioxus::prelude::*;

use crate::{
    browser::page::plain_letters,
    library::names::{People, is_same_person},
    services::{import::importer, library::library, own_names::own_names, settings::settings},
    ui::widgets::{Dialog, Icon, IconButton, icons},
};

const OFFERED: usize = 10;

fn set_own(name: String, is_own: bool) {
    own_names().set(name, is_own);
    importer().note_own_names();
}

/// Offers the names that stand most often, finds the rest by search, and takes one that is typed.
#[component]
fn NamePicker(people: People, on_pick: EventHandler<String>, children: Element) -> Element {
    let mut typed = use_signal(String::new);
    let (written, own) = (typed.read().trim().to_owned(), settings().read().own_names.clone());
    let sought = plain_letters(&written).replace(',', " ");
    let fits = |name: &&str| {
        let plain = plain_letters(name);
        sought.split_whitespace().all(|word| plain.contains(word)) && !own.iter().any(|own| is_same_person(own, name))
    };
    let mut offered: Vec<_> = people.names().into_iter().filter(fits).take(OFFERED + 1).map(str::to_owned).collect();
    let has_more = offered.len() > OFFERED;
    offered.truncate(OFFERED);
    let only = offered.first().cloned().filter(|_| offered.len() == 1 && !written.is_empty());
    rsx! {
        div { class: "stack name-picker",
            p { class: "hint", {t!("import-who-why")} }
            input {
                r#type: "search",
                maxlength: 80,
                aria_label: t!("import-who-search"),
                placeholder: t!("import-who-search"),
                oninput: move |event| typed.set(event.value()),
                onkeydown: move |event| only.iter().filter(|_| event.key() == Key::Enter).for_each(|name| on_pick.call(name.clone())),
            }
            div { class: "buttons",
                for name in offered {
                    button { key: "{name}", class: "button", onclick: move |_| on_pick.call(name.clone()), "{name}" }
                }
                if !written.is_empty() && !people.contains(&written) {
                    button { class: "button", onclick: move |_| on_pick.call(typed.read().trim().to_owned()),
                        {t!("import-who-typed", name = written.as_str())}
                    }
                }
            }
            if has_more {
                p { class: "hint", {t!("import-who-more")} }
            }
            {children}
        }
    }
}

/// After an import without a known name. Once any name is known it no longer presses.
#[component]
pub fn OwnNameQuestion() -> Element {
    let report = importer().report.read_unchecked();
    let Some(report) = report.as_ref().filter(|report| !report.has_own_game && !report.people.is_empty()) else {
        return rsx! {};
    };
    rsx! {
        details { class: "card own-name", open: settings().read().own_names.is_empty(),
            summary { {t!("import-who")} }
            NamePicker { people: report.people.clone(), on_pick: |name| set_own(name, true),
                button { class: "button quiet", onclick: |_| importer().forget_names(), {t!("import-who-none")} }
            }
        }
    }
}

#[component]
pub fn OwnNameList() -> Element {
    let mut is_adding = use_signal(|| false);
    let names = settings().read().own_names.clone();
    rsx! {
        section { class: "card stack own-names",
            h2 { {t!("import-own-names")} }
            for name in names {
                div { key: "{name}", class: "row",
                    span { class: "grow", "{name}" }
                    IconButton {
                        icon: icons::CLOSE,
                        label: t!("import-forget-name", name = name.as_str()),
                        onclick: move |()| set_own(name.clone(), false),
                    }
                }
            }
            button { class: "button quiet", onclick: move |_| is_adding.set(true),
                Icon { path: icons::PLUS }
                {t!("import-add-name")}
            }
        }
        if is_adding() {
            AddName { on_close: move |()| is_adding.set(false) }
        }
    }
}

#[component]
fn AddName(on_close: EventHandler) -> Element {
    let people = use_resource(|| async {
        let mut people = People::default();
        library().walk(usize::MAX, |listed| listed.summary.iter().for_each(|game| people.count(game))).await;
        people
    });
    let add = move |name| {
        set_own(name, true);
        on_close.call(());
    };
    rsx! {
        Dialog { title: t!("import-add-name"), on_close,
            NamePicker { people: people.cloned().unwrap_or_default(), on_pick: add }
        }
    }
}
