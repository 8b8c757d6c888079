//! «Mot maskinen»: the ladder, with the weakest opponent at its foot.

use std::rc::Rc;

use dioxus::prelude::*;
use web_sys::{ScrollIntoViewOptions, ScrollLogicalPosition};

use super::{
    LevelPicker, Terms,
    results::{Results, Trophy},
};
use crate::{
    browser::page,
    friends::measured::Strengths,
    library::{statistics::Tally, trash::KEPT_DAYS},
    link::MethodPart,
    ole::{Odds, ladder::Ladder},
    play::{Machine, ladder},
    services::{library::Library, settings::settings, trash::trash},
    ui::{
        Route,
        engine::setting_text,
        hooks::use_stored,
        widgets::{Choice, Face, Icon, Page, delete_with_undo, icons},
        words::{friend_setting, machine_name},
    },
};

const ODDS: [(Option<Odds>, &str); 3] =
    [(None, "chooser-no-odds"), (Some(Odds::Rook), "chooser-rook-odds"), (Some(Odds::Queen), "chooser-queen-odds")];

/// Who it is, in a line that a child understands.
pub fn character(machine: Machine) -> String {
    match machine {
        Machine::Ole { age, .. } => t!("character-ole", age = age.years()),
        Machine::Friend(friend) => t!("character-friend", number = friend.number()),
        Machine::House => String::new(),
    }
}

/// What stands beside its name, and what is one tap away. Ole's age is a joke, so his setting is always in view.
fn facts(machine: Machine, oles: &Ladder, friends: &Strengths) -> [Option<String>; 2] {
    let strength = |elo, margin| t!("chooser-strength", elo = elo, margin = margin);
    match machine {
        Machine::Ole { age, .. } => [Some(setting_text(age)), oles.rating(age).map(|it| strength(it.elo, it.margin))],
        Machine::Friend(friend) => {
            [friends.rating(friend).map(|it| strength(it.elo, it.margin)), Some(friend_setting(friend))]
        }
        Machine::House => [None, None],
    }
}

#[component]
pub fn ChooserScreen() -> Element {
    let (oles, friends) = use_hook(|| (Rc::new(Ladder::published()), Rc::new(Strengths::published())));
    let Some(statistics) = use_stored(Library::statistics).cloned() else { return rsx! {} };
    let next = statistics.suggestion(&settings().read()).opponent;
    let opponent = settings().read().opponent.filter(|it| it.is_on_ladder()).unwrap_or(next);
    // Whoever picks the suggested opponent follows the suggestion from there.
    let pick = move |machine| settings().change(|settings| settings.opponent = Some(machine).filter(|&it| it != next));
    let (chosen, odds) = match opponent {
        Machine::Ole { age, odds } => (Machine::ole(age), ODDS.iter().position(|&(it, _)| it == odds).unwrap_or(0)),
        other => (other, 0),
    };
    rsx! {
        Page { title: t!("chooser-title"), class: "chooser", back: Route::Play,
            ol { class: "ladder", reversed: true, onmounted: |_| scroll_to_chosen(ScrollLogicalPosition::End),
                for machine in ladder::rungs().iter().copied().rev() {
                    Rung {
                        machine,
                        facts: facts(machine, &oles, &friends),
                        tally: statistics.against(if machine == chosen { opponent } else { machine }),
                        is_next: machine == next,
                        is_chosen: machine == chosen,
                        onpick: move |()| {
                            pick(if machine == chosen { opponent } else { machine });
                            scroll_to_chosen(ScrollLogicalPosition::Nearest);
                        },
                        if let Machine::Ole { age, .. } = machine {
                            Choice {
                                label: t!("chooser-odds"),
                                options: ODDS.map(|(_, id)| t!(id)).to_vec(),
                                selected: odds,
                                hint: if odds > 0 { t!("chooser-odds-hint") } else { String::new() },
                                onchange: move |index: usize| pick(Machine::Ole { age, odds: ODDS[index].0 }),
                            }
                        }
                    }
                }
            }
            LevelPicker {}
            div { class: "prose hint",
                p { {t!("chooser-premise")} }
                p {
                    {t!("chooser-scale")}
                    " "
                    a { href: Route::Method(Some(MethodPart::Ole)).href(), {t!("method-title")} }
                }
            }
            DeleteAll {}
            div { class: "start-bar",
                Terms {}
                a { class: "button primary large", href: settings().read().terms_against(opponent).route().href(),
                    {t!("chooser-play", name = machine_name(opponent))}
                }
            }
        }
    }
}

#[component]
fn DeleteAll() -> Element {
    let (games, results) = use_stored(Library::ladder).read().as_ref().map_or((0, 0), |it| (it.0.len(), it.1.len()));
    rsx! {
        div { class: "delete-all",
            button {
                class: "button quiet danger",
                aria_describedby: "delete-all",
                disabled: games + results == 0,
                onclick: |_| delete_with_undo(t!("results-deleted"), trash().delete_ladder()),
                Icon { path: icons::TRASH }
                {t!("results-delete-all")}
            }
            p { id: "delete-all", class: "hint",
                if games + results == 0 {
                    {t!("results-delete-nothing")}
                } else {
                    {t!("results-delete-what", count = games, days = KEPT_DAYS)}
                }
            }
        }
    }
}

/// Waits until the rung has opened, and until a new page's heading has put the page at its top.
fn scroll_to_chosen(block: ScrollLogicalPosition) {
    spawn(async move {
        gloo_timers::future::TimeoutFuture::new(0).await;
        if let Some(rung) = page::find(".rung.chosen") {
            let options = ScrollIntoViewOptions::new();
            options.set_block(block);
            rung.scroll_into_view_with_scroll_into_view_options(&options);
        }
    });
}

#[component]
fn Rung(
    machine: Machine,
    facts: [Option<String>; 2],
    tally: Tally,
    is_next: bool,
    is_chosen: bool,
    onpick: EventHandler,
    children: Element,
) -> Element {
    let [beside, on_a_tap] = facts;
    rsx! {
        li {
            class: "rung",
            class: if is_chosen { "chosen" },
            class: if tally.won > 0 { "beaten" },
            button { aria_pressed: is_chosen, onclick: move |_| onpick.call(()),
                Face { machine }
                span { class: "grow",
                    strong { {machine_name(machine)} }
                    " "
                    if is_next && !is_chosen {
                        span { class: "chip tone-good", {t!("chooser-next")} }
                    }
                    if tally.played > 0 && !is_chosen && !is_next {
                        span { class: "chip", {t!("results-short", won = tally.won, played = tally.played)} }
                    }
                    " "
                    span { class: "character", {character(machine)} " " }
                    span { class: "hint", {beside} }
                }
                Trophy { tally: tally.clone() }
            }
            if is_chosen {
                div { class: "stack",
                    if let Some(fact) = on_a_tap {
                        p { class: "hint", "{fact}" }
                    }
                    if tally.played > 0 {
                        Results { tally: tally.clone() }
                    }
                    {children}
                }
            }
        }
    }
}
