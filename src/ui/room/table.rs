//! The game screen as a room fills it in.

use dioxus::prelude::*;
use gloo_timers::callback::Timeout;
use shakmaty::{ByColor, Color};

use super::{
    delivery,
    dialogs::{OpenDialog, RoomDialog},
    handover,
    notices::{self, command_button},
    wording::offer_key,
};
use crate::{
    browser::page,
    chess::Millis,
    play::{Control, Player},
    room::{Event, Offer, RoomCommand, RoomView, Seat},
    services::{
        room::{Room, room, sheet},
        spawn_job,
    },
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
    let has_unshown_offer =
        use_memo(move || room.view.read().as_ref().is_some_and(RoomView::offers_draw_beside_analysis));
    use_effect(move || {
        if has_unshown_offer() {
            toast(t!("room-draw-sent"));
        }
    });
    let Some(view) = &*room.view.read() else { return rsx! {} };
    alarm.set(absence_alarm(view));
    if open() == Some(RoomDialog::Rules) {
        seen.set(latest_change(view));
    }
    let has_unseen_rules = view.seat != Some(Seat::Host) && seen.cloned() != latest_change(view);

    let (table, current) = (&view.table, &view.table.current);
    let mut sheet = sheet(view);
    if let Some(side) = sheet.own_side.filter(|&side| sheet.players[side] == Player::UNNAMED) {
        sheet.players[side] = Player::Person { name: t!("player-you") };
    }
    let own = sheet.own_side;
    let is_playing = own.is_some() && !current.is_over();
    let afterwards = afterwards(room, view, open);
    let mut show = move |dialog| open.set(Some(dialog));
    let offer = move |offer| room.send(RoomCommand::Offer(offer));
    let may_offer = |offer| room.allows(&RoomCommand::Offer(offer));
    let withdrawal = table.offer.filter(|&(asker, _)| is_playing && view.seat == Some(asker));
    // No move can follow an unsent resignation, say.
    let takes_moves = sheet.verdict.is_some() || room.allows(&RoomCommand::Resign);
    let anew = table.set_up_anew();
    let notice = notices::most_pressing(room, view, open, afterwards.clone());
    rsx! {
        GameView {
            sheet,
            title: room.code().map(|code| t!("room-title", code = code)).unwrap_or_default(),
            control: own.filter(|_| takes_moves).map_or(Control::Nobody, Control::Side),
            bottom: own.unwrap_or(Color::White),
            in_room: true,
            on_move: move |chosen| room.play(chosen),
            notes: ByColor::new_with(|side| note(room, view, anew.as_ref().unwrap_or(current).seat_of(side))),
            notice,
            afterwards,
            actions: rsx! {
                button {
                    class: "action",
                    class: if has_unseen_rules { "room-unseen" },
                    aria_label: t!("room-rules"),
                    onclick: move |_| show(RoomDialog::Rules),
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
                        disabled: !room.allows(&RoomCommand::Resign),
                        onclick: move |()| show(RoomDialog::Resign),
                    }
                } else {
                    Action { icon: icons::STAR, label: t!("room-results"), onclick: move |()| show(RoomDialog::Results) }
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
                    if let Some((asker, offer)) = withdrawal {
                        MenuItem {
                            icon: icons::CLOSE,
                            label: t!("room-withdraw-offer", offer = offer_key(offer)),
                            disabled: !room.allows(&RoomCommand::Dismiss(asker, offer)),
                            onclick: move |()| room.send(RoomCommand::Dismiss(asker, offer)),
                        }
                    }
                    MenuItem { icon: icons::STAR, label: t!("room-results"), onclick: move |()| show(RoomDialog::Results) }
                }
                MenuItem {
                    icon: icons::PEOPLE,
                    label: t!("room-invite-watching", count = table.watching),
                    onclick: move |()| show(RoomDialog::Invitation),
                }
                MenuItem { icon: icons::PENCIL, label: t!("room-nickname"), onclick: move |()| show(RoomDialog::Nickname) }
                if handover::is_offered(view) {
                    MenuItem { icon: icons::DOWNLOAD, label: t!("room-to-app"), onclick: move |()| show(RoomDialog::Handover) }
                }
                if room.allows(&RoomCommand::StandUp) {
                    MenuItem { icon: DOOR, label: t!("room-stand-up"), onclick: move |()| show(RoomDialog::StandUp) }
                }
                if room.allows(&RoomCommand::EndUnscored) {
                    MenuItem { icon: icons::CLOSE, label: t!("room-end-unscored"), onclick: move |()| show(RoomDialog::EndUnscored) }
                }
                if room.allows(&RoomCommand::FreeSeat) {
                    MenuItem { icon: DOOR, label: t!("room-free-seat"), onclick: move |()| show(RoomDialog::FreeSeat) }
                }
            },
            OpenDialog { open }
            if current.is_over() {
                {delivery::dropped_dialog(room)}
            }
        }
    }
}

/// Draws the screen again when an absent opponent has a minute less to come back in.
fn absence_alarm(view: &RoomView) -> Option<Timeout> {
    let left = view.opponents_grace(page::steady_now())?;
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
        _ if is_own && view.offers_draw_beside_analysis() => t!("room-note-draw"),
        _ if !room.is_open() || is_own => String::new(),
        _ if !chair.taken => t!("room-note-left"),
        _ if chair.away_since.is_some() => t!("room-note-away"),
        Some((asker, Offer::Rematch(_))) if asker == seat => t!("room-note-rematch"),
        _ => String::new(),
    }
}

fn afterwards(room: Room, view: &RoomView, mut open: Signal<Option<RoomDialog>>) -> Element {
    let (table, current) = (&view.table, &view.table.current);
    let is_asked = table.offer.is_some_and(|(asker, _)| view.seat == Some(!asker));
    let has_game = current.is_over() && current.game.plies() > 0 && table.guest_has_played();
    let leads = is_asked || !has_game;
    let review = move |_| {
        spawn_job(async move { _ = room.save_game().await.inspect(|&id| Route::Review(id).go()) });
    };
    let next = match (view.seat, table.chairs[Seat::Guest].taken, table.next_white(), table.offer) {
        _ if !room.is_open() || !view.outbox.unsent.is_empty() => delivery::in_a_buttons_place(room),
        (None, true, ..) => rsx! {},
        (None, false, ..) => notices::sit_button(room, view, open),
        (_, false, ..) => notices::opener("room-invite", RoomDialog::Invitation, open),
        (.., Some((asker, offer))) if !is_asked => {
            command_button(room, "room-rematch-sent", false, RoomCommand::Dismiss(asker, offer))
        }
        (.., Some(white), _) => command_button(room, "room-rematch", leads, RoomCommand::Offer(Offer::Rematch(white))),
        (.., None, _) => rsx! {
            button {
                class: "button",
                class: if leads { "primary" },
                onclick: move |_| open.set(Some(RoomDialog::Colours)),
                {t!("room-rematch")}
            }
        },
    };
    rsx! {
        if has_game {
            button { class: "button", class: if !is_asked { "primary" }, onclick: review, {t!("game-review")} }
        }
        {next}
    }
}
