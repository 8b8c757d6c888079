//! «Spillere».

use dioxus::prelude::*;

use super::{
    faces::{PersonFace, person_name, take_over},
    form::PersonForm,
};
use crate::{
    library::{
        people::{MAX_PEOPLE, Person, PersonId},
        trash::KEPT_DAYS,
    },
    services::{as_person, people::people, person, trash::trash},
    ui::{
        Route,
        ladder::LevelPicker,
        widgets::{Confirm, Icon, IconButton, MenuItem, Page, icons, toast, toast_with_undo},
    },
};

#[derive(Clone, Copy, PartialEq)]
enum Open {
    New,
    Changing(PersonId),
    Deleting(PersonId),
}

#[component]
pub fn PeopleScreen() -> Element {
    let (people, current) = (people(), person());
    let mut open = use_signal(|| None);
    let on_close = move |()| open.set(None);
    let living = people.living();
    let (is_alone, is_full) = (living.len() == 1, living.len() >= MAX_PEOPLE);
    let dialog = match open() {
        Some(Open::New) => Some(rsx! { PersonForm { on_close } }),
        Some(Open::Changing(id)) => people.get(id).map(|person| {
            rsx! {
                PersonForm { person, on_close,
                    if !is_alone {
                        MenuItem { icon: icons::TRASH, label: t!("people-delete"), onclick: move |()| open.set(Some(Open::Deleting(id))) }
                    }
                }
            }
        }),
        Some(Open::Deleting(id)) => people.get(id).map(|person| rsx! { Deleting { person, on_close } }),
        None => None,
    };
    rsx! {
        Page { title: t!("people-title"),
            p { class: "muted", {t!("people-lead")} }
            ul { class: "people-list card",
                for person in living {
                    li { key: "{person.id}",
                        button {
                            class: "row grow",
                            "data-person": "{person.id}",
                            aria_current: person.id == current,
                            onclick: move |_| take_over(person.id),
                            PersonFace { person: person.clone() }
                            strong { class: "grow", {person_name(&person)} }
                        }
                        IconButton {
                            icon: icons::PENCIL,
                            label: t!("people-change", name = person_name(&person)),
                            onclick: move |()| open.set(Some(Open::Changing(person.id))),
                        }
                    }
                }
            }
            button { class: "button primary", disabled: is_full, onclick: move |_| open.set(Some(Open::New)),
                Icon { path: icons::PLUS }
                {t!("people-new")}
            }
            if let Some(person) = people.get(current).filter(|_| !is_alone) {
                h2 { {person_name(&person)} }
            }
            LevelPicker {}
            if !is_alone {
                p { class: "hint", {t!("people-moving")} }
                div { class: "card menu",
                    MenuItem { icon: icons::CALENDAR, label: t!("effort-everyone"), onclick: |()| Route::Effort.go() }
                    MenuItem { icon: icons::DOWNLOAD, label: t!("settings-data"), onclick: |()| Route::Data.go() }
                }
            }
            {dialog}
        }
    }
}

#[component]
fn Deleting(person: Person, on_close: EventHandler) -> Element {
    let (id, name) = (person.id, person_name(&person));
    let deleted = t!("people-deleted", name = name);
    let delete = move |()| {
        on_close.call(());
        match trash().delete_person(id) {
            // Whoever deletes themselves has handed over to another.
            Ok(Some(deletion)) => _ = as_person(people().chosen(), || toast_with_undo(deleted.clone(), deletion)),
            Ok(None) => {}
            Err(_) => toast(t!("people-not-stored")),
        }
    };
    rsx! {
        Confirm {
            title: t!("people-delete-title", name = name),
            text: t!("people-delete-text", name = name, days = KEPT_DAYS),
            action: t!("people-delete"),
            is_loss: true,
            on_confirm: delete,
            on_close,
        }
    }
}
