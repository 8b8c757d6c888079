//! The rules: controls for the host while they are open, and a plain list for everybody else.

use dioxus::prelude::*;

use super::{
    delivery,
    wording::{rule_label, rule_value},
};
use crate::{
    browser::page,
    link::MethodPart,
    room::{GameStage, NextWhite, RoomCommand, RoomView, Rule, Seat},
    services::room::{Room, room},
    ui::{
        Route,
        widgets::{Choice, ClockPicker, Confirm, HelpPicker, Icon, Notice},
    },
};

const LOCK: &str = "M6 11h12v9H6zM8.5 11V8a3.5 3.5 0 0 1 7 0v3";

#[component]
pub fn RulesPanel() -> Element {
    let room = room();
    let mut is_confirming = use_signal(|| false);
    let Some(view) = &*room.view.read() else { return rsx! {} };
    let (table, rules) = (&view.table, view.expected(page::steady_now()).rules);
    if is_confirming() && !room.allows(&RoomCommand::Lock) {
        is_confirming.set(false);
    }
    let shown = [
        Some(Rule::Help(Seat::Host, rules.help[Seat::Host])),
        Some(Rule::Help(Seat::Guest, rules.help[Seat::Guest])),
        Some(Rule::Clock(rules.clock)),
        (table.current.stage == GameStage::Waiting).then_some(Rule::FirstWhite(rules.first_white)),
        Some(Rule::NextWhite(rules.next_white)),
    ];
    let terms = match (table.current.locked, view.seat) {
        (true, _) => "room-rules-locked",
        (_, Some(Seat::Host)) => "room-rules-host",
        _ => "room-rules-others",
    };
    rsx! {
        if table.current.locked {
            Notice { {t!(terms)} }
        } else {
            p { class: "hint", {t!(terms)} }
        }
        div { class: "stack",
            for rule in shown.into_iter().flatten() {
                {rule_row(room, view, rule)}
            }
        }
        {delivery::about_rules(room)}
        p { class: "hint",
            {t!("room-rules-agreement")}
            " "
            a { href: Route::Method(Some(MethodPart::Rooms)).href(), {t!("method-title")} }
        }
        if room.allows(&RoomCommand::Lock) {
            button { class: "button", onclick: move |_| is_confirming.set(true),
                Icon { path: LOCK }
                {t!("room-lock")}
            }
        }
        if is_confirming() {
            Confirm {
                title: t!("room-lock-title"),
                text: t!("room-lock-text"),
                action: t!("room-lock"),
                on_confirm: move |()| {
                    is_confirming.set(false);
                    room.send(RoomCommand::Lock);
                },
                on_close: move |()| is_confirming.set(false),
            }
        }
    }
}

fn rule_row(room: Room, view: &RoomView, rule: Rule) -> Element {
    let (label, current) = (rule_label(rule, &view.table), &view.table.current);
    let set = move |rule| room.send(RoomCommand::Set(rule));
    let choice = |options: [Rule; 3], hint: String| {
        rsx! {
            Choice {
                label: label.clone(),
                options: options.map(rule_value).to_vec(),
                selected: options.iter().position(|&option| option == rule).unwrap_or_default(),
                hint,
                onchange: move |index: usize| set(options[index]),
            }
        }
    };
    match rule {
        _ if !room.allows(&RoomCommand::Set(rule)) => rsx! {
            dl { class: "room-rule",
                dt {
                    "{label}"
                    if matches!(rule, Rule::Clock(_)) && current.is_under_way() && !current.locked {
                        small { class: "hint", {t!("room-rule-clock-fixed")} }
                    }
                }
                dd { {rule_value(rule)} }
            }
        },
        Rule::Help(seat, level) => rsx! {
            HelpPicker { label: label.clone(), level, onchange: move |level| set(Rule::Help(seat, level)) }
        },
        Rule::Clock(control) => rsx! {
            ClockPicker { control, onchange: move |control| set(Rule::Clock(control)) }
        },
        Rule::FirstWhite(_) => choice([Some(Seat::Host), Some(Seat::Guest), None].map(Rule::FirstWhite), String::new()),
        Rule::NextWhite(next) => choice(
            [NextWhite::Swap, NextWhite::Loser, NextWhite::Agreed].map(Rule::NextWhite),
            t!(match next {
                NextWhite::Swap => "room-next-swap-hint",
                NextWhite::Loser => "room-next-loser-hint",
                NextWhite::Agreed => "room-next-agreed-hint",
            }),
        ),
    }
}
