//! «Mot maskinen»: the ladder, with the youngest Ole at its foot.

use dioxus::prelude::*;

use super::results::{Results, Trophy};
use crate::{
    browser::page,
    chess::HelpLevel,
    library::{
        statistics::{Statistics, Tally},
        trash::KEPT_DAYS,
    },
    link::SideChoice,
    ole::{Age, Odds},
    play::Machine,
    services::{library::Library, opponents::opponents, settings::settings, trash::trash},
    ui::{
        Route,
        engine::setting_text,
        hooks::use_stored,
        widgets::{Choice, ClockPicker, Dialog, HelpPicker, Icon, OleFace, Page, delete_with_undo, help_name, icons},
        words::clock_name,
    },
};

const SIDES: [(SideChoice, &str); 3] =
    [(SideChoice::White, "side-white"), (SideChoice::Black, "side-black"), (SideChoice::Random, "chooser-random")];

const ODDS: [(Option<Odds>, &str); 3] =
    [(None, "chooser-no-odds"), (Some(Odds::Rook), "chooser-rook-odds"), (Some(Odds::Queen), "chooser-queen-odds")];

/// The age above the highest that has been beaten.
pub fn next_unbeaten(statistics: &Statistics) -> Age {
    match Age::all().rfind(|&age| statistics.against(Machine::ole(age)).won > 0) {
        Some(beaten) => Age::new(beaten.years() + 1).unwrap_or(beaten),
        None => Age::YOUNGEST,
    }
}

#[component]
pub fn ChooserScreen() -> Element {
    let mut picked = use_signal(|| None);
    let mut odds = use_signal(|| 0);
    let Some(statistics) = use_stored(Library::statistics).cloned() else { return rsx! {} };
    let next = next_unbeaten(&statistics);
    let chosen = picked().unwrap_or(next);
    rsx! {
        Page { title: t!("chooser-title"), class: "chooser",
            ol { class: "ladder", reversed: true, onmounted: |_| scroll_to_chosen(),
                for age in Age::all().rev() {
                    Rung {
                        age,
                        tally: statistics.against(Machine::ole(age)),
                        is_next: age == next && !statistics.is_empty(),
                        is_chosen: age == chosen,
                        onpick: move |()| picked.set(Some(age)),
                        if age == Age::YOUNGEST && statistics.against(Machine::ole(age)).won == 0 {
                            p { class: "small", {t!("chooser-newcomer")} }
                        }
                        Choice {
                            label: t!("chooser-odds"),
                            options: ODDS.map(|(_, id)| t!(id)).to_vec(),
                            selected: odds(),
                            hint: if odds() > 0 { t!("chooser-odds-hint") } else { String::new() },
                            onchange: move |index| odds.set(index),
                        }
                    }
                }
            }
            div { class: "prose hint",
                p { {t!("chooser-premise")} }
                p {
                    {t!("chooser-scale")}
                    " "
                    a { href: Route::Method("ole".into()).href(), {t!("method-title")} }
                }
            }
            if opponents().missing(Machine::ole(chosen)).is_some() {
                a { class: "button", href: settings().read().terms_against(Machine::House).route().href(), {t!("chooser-house")} }
            }
            DeleteAll {}
            div { class: "start-bar",
                Terms {}
                a {
                    class: "button primary large",
                    href: settings().read().terms_against(Machine::Ole { age: chosen, odds: ODDS[odds()].0 }).route().href(),
                    {t!("chooser-play", age = chosen.years())}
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

/// After the heading has put the page at its top.
fn scroll_to_chosen() {
    spawn(async {
        gloo_timers::future::TimeoutFuture::new(0).await;
        if let Some(rung) = page::find(".rung.chosen") {
            rung.scroll_into_view_with_bool(false);
        }
    });
}

#[component]
fn Rung(age: Age, tally: Tally, is_next: bool, is_chosen: bool, onpick: EventHandler, children: Element) -> Element {
    rsx! {
        li { class: "rung", class: if is_chosen { "chosen" }, class: if tally.won > 0 { "beaten" },
            button { aria_pressed: is_chosen, onclick: move |_| onpick.call(()),
                OleFace { age }
                span { class: "grow",
                    strong { {t!("player-ole", age = age.years())} }
                    " "
                    span { class: "hint", {setting_text(age)} }
                }
                if is_next && !is_chosen && tally.won == 0 {
                    span { class: "chip tone-good", {t!("chooser-next")} }
                }
                if tally.played > 0 && !is_chosen && !is_next {
                    span { class: "chip", {t!("results-short", won = tally.won, played = tally.played)} }
                }
                Trophy { tally: tally.clone() }
            }
            if is_chosen {
                div { class: "stack",
                    if tally.played > 0 {
                        Results { tally: tally.clone() }
                    }
                    {children}
                }
            }
        }
    }
}

/// Colour, help and clock: a line that says how they stand, and opens them for change.
#[component]
pub fn Terms() -> Element {
    let mut is_open = use_signal(|| false);
    let chosen = settings().read();
    let side = SIDES.iter().position(|&(side, _)| side == chosen.side).unwrap_or(0);
    let help = (chosen.help != HelpLevel::Off).then(|| help_name(chosen.help));
    let terms: Vec<_> = [t!(SIDES[side].1), clock_name(chosen.clock)].into_iter().chain(help).collect();
    rsx! {
        button { class: "terms", onclick: move |_| is_open.set(true),
            span { class: "grow", {terms.join(" · ")} }
            " "
            strong { {t!("chooser-change")} }
        }
        if is_open() {
            Dialog { title: t!("chooser-terms"), on_close: move |()| is_open.set(false),
                Choice {
                    label: t!("chooser-side"),
                    options: SIDES.map(|(_, id)| t!(id)).to_vec(),
                    selected: side,
                    onchange: |index: usize| settings().change(|settings| settings.side = SIDES[index].0),
                }
                HelpPicker {
                    label: t!("level-label"),
                    level: chosen.help,
                    onchange: |level| settings().change(|settings| settings.help = level),
                }
                ClockPicker { control: chosen.clock, onchange: |clock| settings().change(|settings| settings.clock = clock) }
                button { class: "button primary", onclick: move |_| is_open.set(false), {t!("done")} }
            }
        }
    }
}
