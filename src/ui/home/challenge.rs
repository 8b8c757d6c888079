//! The home screen's main action: a game against the opponent that suits the player.

use dioxus::prelude::*;

use crate::{
    play::{
        Machine,
        ladder::{Experience, RungChange, Suggestion},
    },
    services::settings::settings,
    ui::{
        ladder::Terms,
        widgets::{Face, Icon, icons},
        words::machine_name,
    },
};

/// `is_first` until a game has counted. `gives_way` to a lesson above it.
#[component]
pub fn Challenge(suggestion: Suggestion, is_first: bool, gives_way: bool) -> Element {
    let machine = suggestion.opponent;
    let chosen = settings().read();
    let is_guarded = chosen.help.has_guard(chosen.guard_above_level_one);
    let lead = match (suggestion.step, machine) {
        (RungChange::Up, _) => "home-step-up",
        (RungChange::Down, _) => "home-step-down",
        _ if is_first && is_guarded && chosen.experience == Some(Experience::New) => "home-first-guarded",
        _ if is_first => "home-first",
        (_, Machine::Ole { .. }) if machine.grown().is_some() => "home-ole-grows",
        _ => "home-waiting",
    };
    rsx! {
        section { class: "challenge", class: if gives_way { "second" },
            Face { machine }
            div {
                h2 { {machine_name(machine)} }
                p { {t!(lead)} }
            }
            Terms {}
            a { class: "button large", class: if !gives_way { "primary" }, href: chosen.terms_against(machine).route().href(),
                Icon { path: icons::PLAY }
                {t!("home-play")}
            }
            if is_first {
                button { class: "button quiet", onclick: |_| settings().change(|settings| settings.set_experience(None)),
                    {t!("home-ask-again")}
                }
            }
        }
    }
}
