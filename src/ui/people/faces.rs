//! A person's face and name, and the row of them on Home.

use dioxus::prelude::*;

use crate::{
    library::people::{Person, PersonId},
    services::{people::people, person},
    ui::{
        Route,
        widgets::{AnimalFace, Icon, Mood, icons},
    },
};

/// Someone with no name goes by their place.
pub fn person_name(person: &Person) -> String {
    if !person.name.is_empty() {
        return person.name.clone();
    }
    let place = people().household().all().iter().take_while(|other| other.id != person.id).count();
    t!("people-nameless", number = place + 1)
}

#[component]
pub fn PersonFace(person: Person, #[props(default)] mood: Mood) -> Element {
    rsx! { AnimalFace { face: person.face, mood } }
}

pub(super) fn take_over(id: PersonId) {
    people().switch_to(id);
    Route::Home.replace();
}

/// One tap switches. Someone who is alone is only shown the way to add another.
#[component]
pub fn PeopleBar() -> Element {
    let (living, current) = (people().living(), person());
    let is_alone = living.len() == 1;
    rsx! {
        nav { class: "people-bar", aria_label: t!("people-title"),
            for person in living.into_iter().filter(|person| !is_alone || !person.name.is_empty()) {
                button {
                    key: "{person.id}",
                    aria_current: person.id == current,
                    onclick: move |_| if person.id == current { Route::People.go() } else { take_over(person.id) },
                    PersonFace { person: person.clone() }
                    span { class: "ellipsis", {person_name(&person)} }
                }
            }
            a { href: Route::People.href(),
                span { class: "avatar",
                    Icon { path: icons::PEOPLE }
                }
                span { {t!("people-title")} }
            }
        }
    }
}
