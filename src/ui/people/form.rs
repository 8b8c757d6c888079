//! A person's name and face.

use dioxus::prelude::*;

use super::faces::{person_name, take_over};
use crate::{
    browser::page,
    library::people::{MAX_NAME_CHARS, NameError, Person, PersonId, Portrait},
    services::people::people,
    ui::widgets::{AnimalFace, Dialog, Notice, Tone},
};

const fn face_key(face: Portrait) -> &'static str {
    match face {
        Portrait::Bear => "face-bear",
        Portrait::Fox => "face-fox",
        Portrait::Frog => "face-frog",
        Portrait::Rabbit => "face-rabbit",
        Portrait::Penguin => "face-penguin",
        Portrait::Lion => "face-lion",
        Portrait::Pig => "face-pig",
        Portrait::Cat => "face-cat",
        Portrait::Owl => "face-owl",
        Portrait::Mouse => "face-mouse",
    }
}

/// With no `person`, saving adds one and switches to them.
#[component]
pub fn PersonForm(person: Option<Person>, on_close: EventHandler, children: Element) -> Element {
    let (people, is_new) = (people(), person.is_none());
    // Drawn once, so that saving twice adds one person.
    let id = use_hook(|| person.as_ref().map_or_else(|| PersonId::random(&mut page::rng()), |person| person.id));
    let mut name = use_signal(|| person.as_ref().map(|person| person.name.clone()).unwrap_or_default());
    let mut face =
        use_signal(|| person.as_ref().map_or_else(|| people.household().free_face(Portrait::default()), |it| it.face));
    let mut trouble = use_signal(|| None);
    let others = Vec::from_iter(people.household().living().filter(|other| other.id != id).map(|other| other.face));
    let is_taken = |face| others.contains(&face) && others.len() < Portrait::ALL.len();
    let save = use_callback(move |()| {
        let checked = people.household().name_for(id, &name.peek());
        let stored =
            checked.map(|name| if is_new { people.add(id, name, face()) } else { people.rename(id, name, face()) });
        match stored {
            Ok(Ok(())) if is_new => take_over(id),
            Ok(Ok(())) => on_close.call(()),
            Ok(Err(_)) => trouble.set(Some(t!("people-not-stored"))),
            Err(NameError::Empty) => trouble.set(Some(t!("people-name-empty"))),
            Err(NameError::Taken) => trouble.set(Some(t!("people-name-taken"))),
        }
    });
    rsx! {
        Dialog {
            title: person.as_ref().map_or_else(|| t!("people-new"), person_name),
            on_close,
            buttons: rsx! { button { class: "button primary", onclick: move |_| save(()), {t!("people-save")} } },
            form {
                onsubmit: move |event| {
                    event.prevent_default();
                    save(());
                },
                label { class: "field",
                    {t!("people-name")}
                    input {
                        initial_value: name.peek().clone(),
                        maxlength: MAX_NAME_CHARS,
                        autocomplete: "off",
                        autocapitalize: "words",
                        spellcheck: false,
                        oninput: move |event| {
                            name.set(event.value());
                            trouble.set(None);
                        },
                    }
                }
            }
            if let Some(trouble) = trouble() {
                Notice { tone: Tone::Bad, "{trouble}" }
            }
            div { class: "face-choice", role: "radiogroup", aria_label: t!("people-face"),
                for option in Portrait::ALL {
                    label {
                        input {
                            r#type: "radio",
                            name: "face",
                            aria_label: t!(face_key(option)),
                            checked: option == face(),
                            disabled: option != face() && is_taken(option),
                            onchange: move |_| face.set(option),
                        }
                        AnimalFace { face: option }
                    }
                }
            }
            {children}
        }
    }
}
