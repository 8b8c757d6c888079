//! The game screen as a room fills it in.

use dioxus::{core::spawn_forever, prelude::*};
use gloo_timers::callback::Timeout;
use shakmaty::{ByColor, Color};

use super::{
    dialogs::{Open, dialog},
    notices::{self, command_button},
    wording::called,
};
use crate::{
    browser::page,
    chess::Millis,
    play::{Control, Player},
    room::{Command, Event, Name, Offer, Phase, RoomView, Seat},
    services::room::{Room, is_worth_saving, room, sheet},
    ui::{
        Route,
        game::GameView,
        widgets::{Action, Icon, MenuItem, icons, toast},
    },
};

const DOOR: &str = "M10 4H5v16h5m5-12 4 4-4 4m4-4H9";

#[component]
pub fn TableView() -> Element {
    let room = room();
    let mut open = use_signal(|| None);
    let mut alarm = use_hook(|| CopyValue::new(None));
    let mut seen = use_hook(|| CopyValue::new(room.view.peek().as_ref().and_then(latest_change)));
    let Some(view) = &*room.view.read() else { return rsx! {} };
    alarm.set(absence_alarm(view));
    if open() == Some(Open::Rules) {
        seen.set(latest_change(view));
    }
    let has_unseen_rules = view.seat != Some(Seat::Host) && seen.cloned() != latest_change(view);

    let (table, round) = (&view.table, &view.table.round);
    let mut sheet = sheet(view);
    // Those without a nickname go by the same words as in the log.
    for seat in Seat::ALL {
        let player = &mut sheet.players[round.side_of(seat)];
        if *player == Player::UNNAMED {
            let name = if view.played_as() == Some(seat) { t!("player-you") } else { called(seat, &Name::default()) };
            *player = Player::Person { name };
        }
    }
    let own = sheet.own_side;
    let is_playing = own.is_some() && !round.is_over();
    let afterwards = afterwards(room, view, open);
    let mut show = move |dialog| open.set(Some(dialog));
    let offer = move |offer| {
        room.send(Command::Offer(offer));
        toast(t!(if offer == Offer::Draw { "room-draw-sent" } else { "room-takeback-sent" }));
    };
    let may_offer = |offer| room.allows(&Command::Offer(offer)) && table.offer != view.seat.map(|seat| (seat, offer));
    rsx! {
        GameView {
            sheet,
            title: t!("room-title", code = room.code()),
            control: own.filter(|_| round.stage != Phase::Over(None)).map_or(Control::Nobody, Control::Side),
            bottom: own.unwrap_or(Color::White),
            in_room: true,
            on_move: move |chosen| room.play(chosen),
            notes: ByColor::new_with(|side| note(room, view, round.seat_of(side))),
            notice: notices::most_pressing(room, view, open, afterwards.clone()),
            afterwards,
            actions: rsx! {
                button {
                    class: "action",
                    class: if has_unseen_rules { "room-unseen" },
                    aria_label: t!("room-rules"),
                    onclick: move |_| show(Open::Rules),
                    Icon { path: icons::BOOK }
                    span { {t!("room-rules-short")} }
                }
                if is_playing {
                    Action {
                        icon: icons::DRAW,
                        label: t!("game-offer-draw"),
                        disabled: !may_offer(Offer::Draw),
                        onclick: move |()| offer(Offer::Draw),
                    }
                    Action {
                        icon: icons::FLAG,
                        label: t!("game-resign"),
                        disabled: !room.is_open(),
                        onclick: move |()| show(Open::Resign),
                    }
                } else {
                    Action { icon: icons::STAR, label: t!("room-results"), onclick: move |()| show(Open::Results) }
                }
            },
            menu: rsx! {
                if is_playing {
                    MenuItem {
                        icon: icons::UNDO,
                        label: t!("room-ask-takeback"),
                        disabled: !may_offer(Offer::Takeback),
                        onclick: move |()| offer(Offer::Takeback),
                    }
                    MenuItem { icon: icons::STAR, label: t!("room-results"), onclick: move |()| show(Open::Results) }
                }
                MenuItem {
                    icon: icons::PEOPLE,
                    label: t!("room-invite-watching", count = table.watching),
                    onclick: move |()| show(Open::Invitation),
                }
                MenuItem { icon: icons::PENCIL, label: t!("room-nickname"), onclick: move |()| show(Open::Nickname) }
                if room.allows(&Command::StandUp) {
                    MenuItem { icon: DOOR, label: t!("room-stand-up"), onclick: move |()| show(Open::StandUp) }
                }
                if room.allows(&Command::EndUnscored) {
                    MenuItem { icon: icons::CLOSE, label: t!("room-end-unscored"), onclick: move |()| show(Open::EndUnscored) }
                }
                if room.allows(&Command::FreeSeat) {
                    MenuItem { icon: DOOR, label: t!("room-free-seat"), onclick: move |()| show(Open::FreeSeat) }
                }
            },
            // A list, so that one dialog never inherits another's element.
            for which in open() {
                Fragment { key: "{which as u8}", {dialog(room, view, which, open)} }
            }
        }
    }
}

/// Draws the screen again when an absent opponent has a minute less to come back in.
fn absence_alarm(view: &RoomView) -> Option<Timeout> {
    let left = view.table.may_end_at(view.seat?)?.since(view.server_time(page::steady_now()));
    let redraw = dioxus::core::schedule_update();
    (left > 0).then(|| Timeout::new((left % 60_000) as u32 + 1, move || redraw()))
}

fn latest_change(view: &RoomView) -> Option<Millis> {
    let mut entries = view.table.log.iter();
    entries.rfind(|entry| matches!(entry.event, Event::Changed { .. } | Event::Locked)).map(|entry| entry.at)
}

fn note(room: Room, view: &RoomView, seat: Seat) -> String {
    let chair = &view.table.chairs[seat];
    let is_own = view.seat == Some(seat);
    match view.table.offer {
        _ if !room.is_open() && is_own => t!("room-note-away"),
        _ if !room.is_open() || is_own => String::new(),
        _ if !chair.taken => t!("room-note-left"),
        _ if chair.away_since.is_some() => t!("room-note-away"),
        Some((asker, Offer::Rematch(_))) if asker == seat => t!("room-note-rematch"),
        _ => String::new(),
    }
}

fn afterwards(room: Room, view: &RoomView, mut open: Signal<Option<Open>>) -> Element {
    let table = &view.table;
    let is_asked = table.offer.is_some_and(|(asker, _)| view.seat == Some(!asker));
    let review = move |_| {
        spawn_forever(async move { _ = room.save_game().await.inspect(|id| Route::Review(id.to_string()).go()) });
    };
    let next = match (view.seat, table.chairs[Seat::Guest].taken, table.next_white()) {
        (None, true, _) => rsx! {},
        (None, false, _) => notices::sit_button(room),
        (_, false, _) => rsx! {
            button { class: "button", onclick: move |_| open.set(Some(Open::Invitation)), {t!("room-invite")} }
        },
        _ if table.offer.is_some() && !is_asked => command_button(room, "room-rematch-sent", false, Command::Decline),
        (.., Some(white)) => command_button(room, "room-rematch", is_asked, Command::Offer(Offer::Rematch(white))),
        (.., None) => rsx! {
            button {
                class: "button",
                class: if is_asked { "primary" },
                onclick: move |_| open.set(Some(Open::Colours)),
                {t!("room-rematch")}
            }
        },
    };
    rsx! {
        if is_worth_saving(view) {
            button { class: "button", class: if !is_asked { "primary" }, onclick: review, {t!("game-review")} }
        }
        {next}
    }
}
