//! The card that asks for one thing, and its commonest use: a game against the opponent that suits the player.

use dioxus::prelude::*;

use crate::{
    library::statistics::Statistics,
    play::ladder::{Experience, RungChange},
    services::settings::settings,
    ui::{
        Route,
        ladder::{Terms, character},
        widgets::{Face, Icon, icons},
        words::machine_name,
    },
};

#[component]
pub fn Invitation(
    picture: Element,
    title: String,
    text: String,
    #[props(default)] tone: String,
    children: Element,
) -> Element {
    rsx! {
        section { class: "invitation {tone}",
            {picture}
            div {
                h2 { "{title}" }
                p { "{text}" }
            }
            {children}
        }
    }
}

/// It looks the same whatever it leads to, so that a child who cannot read knows it.
pub fn go(route: &Route, label: &str) -> Element {
    rsx! {
        a { class: "button primary large", href: route.href(),
            Icon { path: icons::PLAY }
            "{label}"
        }
    }
}

#[component]
pub fn Challenge(statistics: Statistics, children: Element) -> Element {
    let chosen = settings().read();
    let suggestion = statistics.suggestion(&chosen);
    let (machine, name) = (suggestion.opponent, machine_name(suggestion.opponent));
    let is_guarded = chosen.help.has_guard(chosen.guard_above_level_one);
    let text = match suggestion.step {
        RungChange::Up => t!("home-step-up"),
        RungChange::Down => t!("home-step-down"),
        _ if statistics.is_empty() && is_guarded && chosen.experience == Some(Experience::New) => {
            t!("home-first-guarded")
        }
        _ if machine.grown().is_some() => t!("home-ole-grows"),
        _ => character(machine),
    };
    rsx! {
        Invitation { picture: rsx! { Face { machine } }, title: name.clone(), text,
            Terms {}
            {go(&chosen.terms_against(machine).route(), &t!("chooser-play", name = name))}
            {children}
        }
    }
}
