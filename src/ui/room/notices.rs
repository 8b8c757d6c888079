//! What needs attention under the board: the line, an offer, an absent opponent, a free seat, a missing name.

use dioxus::prelude::*;

use super::{delivery, dialogs::Open, handover, nickname::expected_name, wording::opponent};
use crate::{
    browser::page,
    chess::HelpLevel,
    room::{Command, Offer, Phase, RoomView, Seat},
    services::room::{Room, nickname},
    ui::widgets::{Scroller, TapCover},
};

type Dialogs = Signal<Option<Open>>;

pub fn command_button(room: Room, label: &str, is_primary: bool, command: Command) -> Element {
    rsx! {
        button {
            class: "button",
            class: if is_primary { "primary" },
            disabled: !room.allows(&command),
            onclick: move |_| room.send(command.clone()),
            {t!(label)}
        }
    }
}

pub fn opener(label: &str, dialog: Open, mut open: Dialogs) -> Element {
    rsx! {
        button { class: "button", onclick: move |_| open.set(Some(dialog)), {t!(label)} }
    }
}

/// Where there is a score to keep or to clear, it asks who is sitting down.
pub fn sit_button(room: Room, view: &RoomView, mut open: Dialogs) -> Element {
    let has_score = view.table.half_points.0 != [0, 0];
    let must_ask = has_score && !view.table.is_last_guests_name(&nickname());
    rsx! {
        button {
            class: "button primary",
            disabled: !room.allows(&Command::Sit(nickname())),
            onclick: move |_| if must_ask { open.set(Some(Open::Sit)) } else { room.send(Command::Sit(nickname())) },
            {t!("room-sit")}
        }
    }
}

fn notice(tone: &str, text: String, buttons: Element) -> Option<Element> {
    Some(rsx! {
        div { class: "room-notice {tone}",
            Scroller {
                p { role: "status", "{text}" }
            }
            div { class: "buttons", {buttons} }
            // A list of one, so that each new text brings a new cover.
            for text in [&text] {
                TapCover { key: "{text}" }
            }
        }
    })
}

/// `afterwards` are the buttons of a finished game.
pub fn most_pressing(room: Room, view: &RoomView, open: Dialogs, afterwards: Element) -> Option<Element> {
    match view.table.round.stage {
        Phase::Over(None) => notice("", t!("room-unscored"), afterwards),
        Phase::Over(Some(_)) => None,
        Phase::Waiting | Phase::Playing => line(room, view)
            .or_else(|| opponents_offer(room, view))
            .or_else(|| notice("tone-warn", delivery::dropped(&view.outbox)?, delivery::acknowledge_button(room)))
            .or_else(|| match view.seat {
                Some(seat) => for_player(room, view, seat, open),
                None if view.table.chairs[Seat::Guest].taken => None,
                None => notice("tone-good", t!("room-seat-is-free"), sit_button(room, view, open)),
            }),
    }
}

fn line(room: Room, view: &RoomView) -> Option<Element> {
    let is_timed = view.table.deadline().is_some();
    let (text, clocks) = match (delivery::unsent(room, &view.outbox), delivery::trouble(room)) {
        (None, None) => return None,
        (Some(text), None) => return Some(rsx! { p { class: "turn-line room-sending", "{text}" } }),
        (Some(text), _) if view.seat == Some(view.table.round.mover()) => (text, t!("room-unsent-clock")),
        (Some(text), _) | (None, Some(text)) => (text, t!("room-clocks-unsure")),
    };
    notice("tone-warn", if is_timed { format!("{text} {clocks}") } else { text }, rsx! {})
}

fn opponents_offer(room: Room, view: &RoomView) -> Option<Element> {
    let (asker, offer) = view.table.offer.filter(|&(asker, _)| view.seat == Some(!asker))?;
    let text = match offer {
        Offer::Takeback if view.table.round.takeback_removes_answer(asker) => "room-takeback-asked-both",
        Offer::Takeback => "room-takeback-asked",
        Offer::Draw | Offer::Rematch(_) => "room-draw-offered",
    };
    let answers = rsx! {
        {command_button(room, "room-decline", false, Command::Dismiss(asker, offer))}
        {command_button(room, "room-accept", true, Command::Accept(offer))}
    };
    notice("tone-info", t!(text, name = opponent(&view.table, asker)), answers)
}

fn has_analysis(view: &RoomView, seat: Seat) -> bool {
    view.table.rules.help[seat] >= HelpLevel::Candidates
}

fn for_player(room: Room, view: &RoomView, seat: Seat, open: Dialogs) -> Option<Element> {
    let (table, name) = (&view.table, opponent(&view.table, !seat));
    let is_own_turn = table.round.mover() == seat;
    // On one's own turn the place belongs to the analysis. The menu has all that these notices offer.
    let is_analysing = is_own_turn && has_analysis(view, seat);
    let may_end_at = table.may_end_at(seat).filter(|_| !is_own_turn);
    match (table.offer, may_end_at) {
        (Some((_, Offer::Draw)) | None, _) if is_analysing => None,
        _ if room.allows(&Command::EndUnscored) => {
            notice("", t!("room-gone", name = name), opener("room-end-unscored", Open::EndUnscored, open))
        }
        (Some((asker, offer)), _) => {
            let text = match offer {
                Offer::Takeback if table.round.takeback_removes_answer(asker) => "room-takeback-sent-both",
                Offer::Takeback => "room-takeback-sent",
                Offer::Draw | Offer::Rematch(_) => "room-draw-sent",
            };
            notice("", t!(text), command_button(room, "room-withdraw", false, Command::Dismiss(asker, offer)))
        }
        _ => greeting(view, seat, open).or_else(|| {
            if table.awaits(!seat) && table.round.is_under_way() && table.rules.clock.is_some() {
                return notice("", t!("room-awaited", name = name), rsx! {});
            }
            let left = may_end_at?.since(view.server_time(page::steady_now()));
            let text = if table.chairs[!seat].taken { "room-away" } else { "room-left" };
            notice("", t!(text, name = name, minutes = left.div_ceil(60_000).max(1)), rsx! {})
        }),
    }
}

/// A link leads straight to the board, so a new guest is asked here, until their first move.
fn greeting(view: &RoomView, seat: Seat, open: Dialogs) -> Option<Element> {
    let round = &view.table.round;
    // With analysis there is no place for it on one's own turn, so White is asked just after.
    let is_early = round.game.plies() <= usize::from(round.white != seat || has_analysis(view, seat));
    if seat == Seat::Host || !is_early || view.table.guest_since != Some(round.number) {
        return None;
    }
    let (is_nameless, is_in_safari) = (expected_name(view, seat).as_str().is_empty(), handover::is_offered(view));
    let text = match (is_in_safari, is_nameless) {
        (true, _) => "room-to-app-offer",
        (_, true) if round.mover() == seat => "room-name-wanted-your-turn",
        (_, true) => "room-name-wanted",
        (false, false) => return None,
    };
    let buttons = rsx! {
        if is_in_safari {
            {opener("room-to-app", Open::Handover, open)}
        }
        if is_nameless {
            {opener("room-name-give", Open::Nickname, open)}
        }
    };
    notice("tone-info", t!(text), buttons)
}
