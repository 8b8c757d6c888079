//! Handing games to another person.

use dioxus::prelude::*;

use super::faces::{PersonFace, person_name};
use crate::{
    library::{GameId, people::Person},
    services::{moving::move_games, people::people, person, spawn_job},
    ui::widgets::{Dialog, toast},
};

#[component]
pub fn MoveGames(ids: Vec<GameId>, on_close: EventHandler) -> Element {
    let (count, others) = (ids.len(), people().living().into_iter().filter(|other| other.id != person()));
    let hand_to = use_callback(move |to: Person| {
        let ids = ids.clone();
        spawn_job(async move {
            toast(match move_games(ids, to.id).await {
                Ok(count) => t!("people-moved", count = count, name = person_name(&to)),
                Err(_) => t!("people-move-failed"),
            });
        });
        on_close.call(());
    });
    rsx! {
        Dialog { title: t!("people-move-title", count = count), on_close,
            p { class: "hint", {t!("people-move-text")} }
            div { class: "people-choice",
                for other in others {
                    button { class: "button", onclick: move |_| hand_to(other.clone()),
                        PersonFace { person: other.clone() }
                        span { class: "grow", {person_name(&other)} }
                    }
                }
            }
        }
    }
}
