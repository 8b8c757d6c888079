//! One side of the board: who has it, and with what pieces and help.

use dioxus::prelude::*;
use shakmaty::{Color, Role};

use crate::{
    chess::HelpLevel,
    library::people::Person,
    ole::Odds,
    play::Terms,
    services::people::people,
    ui::{
        people::{PersonFace, person_name},
        widgets::{Choice, Dialog, HelpPicker, Icon, help_name, icons},
        words::{piece_class, side_name},
    },
};

const ODDS: [Option<Odds>; 3] = [None, Some(Odds::Rook), Some(Odds::Queen)];

fn odds_name(odds: Option<Odds>) -> String {
    t!(match odds {
        None => "chooser-no-odds",
        Some(Odds::Rook) => "chooser-rook-odds",
        Some(Odds::Queen) => "chooser-queen-odds",
    })
}

/// How `side`'s pieces and help differ from a plain game's.
pub fn handicap(terms: Terms, side: Color) -> Vec<String> {
    let help = Some(terms.help[side]).filter(|&level| level != HelpLevel::Off).map(help_name);
    terms.odds[side].map(|odds| odds_name(Some(odds))).into_iter().chain(help).collect()
}

/// A line that says how the terms stand for `side`, and opens them for change.
#[component]
pub fn SeatTerms(side: Color, name: String, terms: Terms, takes_odds: bool, onchange: EventHandler<Terms>) -> Element {
    let mut is_open = use_signal(|| false);
    let parts = handicap(terms, side);
    let change = move |odds, help| {
        let mut terms = terms;
        (terms.odds[side], terms.help[side]) = (odds, help);
        onchange.call(terms);
    };
    rsx! {
        button { class: "terms", onclick: move |_| is_open.set(true),
            span { class: "avatar",
                span { class: piece_class(Role::King.of(side)) }
            }
            span { class: "grow",
                b { {side_name(side)} }
                " · "
                if parts.is_empty() && takes_odds {
                    span { class: "muted", {t!("two-plain")} }
                } else if parts.is_empty() {
                    span { class: "muted", {t!("two-unaided")} }
                }
                {parts.join(" · ")}
            }
            " "
            strong { {t!("chooser-change")} }
        }
        if is_open() {
            Dialog { title: name, on_close: move |()| is_open.set(false),
                if takes_odds {
                    Choice {
                        label: t!("two-odds"),
                        options: ODDS.map(odds_name).to_vec(),
                        selected: ODDS.iter().position(|&odds| odds == terms.odds[side]).unwrap_or(0),
                        onchange: move |index: usize| change(ODDS[index], terms.help[side]),
                    }
                }
                HelpPicker { label: t!("level-label"), level: terms.help[side], onchange: move |help| change(terms.odds[side], help) }
                button { class: "button primary", onclick: move |_| is_open.set(false), {t!("done")} }
            }
        }
    }
}

/// `None` is a guest.
#[component]
pub fn SeatChoice(
    side: Color,
    #[props(!optional)] seated: Option<Person>,
    onchange: EventHandler<Option<Person>>,
) -> Element {
    rsx! {
        div { class: "seat-choice", role: "radiogroup", aria_label: side_name(side),
            for option in people().living().into_iter().map(Some).chain([None]) {
                label {
                    input {
                        r#type: "radio",
                        name: "seat-{side}",
                        checked: option.as_ref().map(|it| it.id) == seated.as_ref().map(|it| it.id),
                        onchange: {
                            let option = option.clone();
                            move |_| onchange.call(option.clone())
                        },
                    }
                    if let Some(person) = option.clone() {
                        PersonFace { person }
                    } else {
                        span { class: "avatar",
                            Icon { path: icons::PEOPLE }
                        }
                    }
                    span { class: "ellipsis", {option.as_ref().map_or_else(|| t!("two-guest"), person_name)} }
                }
            }
        }
    }
}
