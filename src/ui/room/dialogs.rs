//! The dialogs around a room's game.

use dioxus::prelude::*;

use super::{
    handover::HandoverSteps,
    history::{log, results},
    invitation::Invitation,
    nickname::NicknameField,
    rules::RulesPanel,
    wording::{called_inline, holder},
};
use crate::{
    room::{Offer, RoomCommand, RoomView, Seat},
    services::room::{Room, nickname, room},
    ui::widgets::{Confirm, Dialog},
};

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum RoomDialog {
    Rules,
    Results,
    Invitation,
    Nickname,
    Resign,
    EndUnscored,
    StandUp,
    FreeSeat,
    Colours,
    Sit,
    Handover,
}

impl RoomDialog {
    /// A question goes away when the table has changed so that it has no answer.
    fn is_in_place(self, room: Room, view: &RoomView) -> bool {
        match self {
            RoomDialog::Resign => room.allows(&RoomCommand::Resign),
            RoomDialog::EndUnscored => room.allows(&RoomCommand::EndUnscored),
            RoomDialog::StandUp => room.allows(&RoomCommand::StandUp),
            RoomDialog::FreeSeat => room.allows(&RoomCommand::FreeSeat),
            RoomDialog::Sit => room.allows(&RoomCommand::Sit(nickname())),
            RoomDialog::Colours => {
                Seat::ALL.iter().any(|&white| room.allows(&RoomCommand::Offer(Offer::Rematch(white))))
            }
            RoomDialog::Handover => view.seat.is_some(),
            RoomDialog::Rules | RoomDialog::Results | RoomDialog::Invitation | RoomDialog::Nickname => true,
        }
    }
}

#[component]
pub fn OpenDialog(open: Signal<Option<RoomDialog>>) -> Element {
    let room = room();
    let Some(view) = &*room.view.read() else { return rsx! {} };
    if open().is_some_and(|which| !which.is_in_place(room, view)) {
        open.set(None);
    }
    rsx! {
        // A list, so that one dialog never inherits another's element.
        for which in open() {
            Fragment { key: "{which as u8}", {dialog(room, view, which, open)} }
        }
    }
}

fn dialog(room: Room, view: &RoomView, which: RoomDialog, mut open: Signal<Option<RoomDialog>>) -> Element {
    let table = &view.table;
    let on_close = move |()| open.set(None);
    let mut close_and_send = move |command| {
        open.set(None);
        room.send(command);
    };
    let plain = |title: &str, body: Element| rsx! { Dialog { title: t!(title), on_close, {body} } };
    let confirm = |title: &str, text: String, action: &str, command: RoomCommand| {
        let is_loss = command == RoomCommand::Resign;
        let on_confirm = move |()| close_and_send(command.clone());
        rsx! { Confirm { title: t!(title), text, action: t!(action), is_loss, on_confirm, on_close } }
    };
    let inline = |seat| called_inline(seat, &table.chairs[seat].name);
    match which {
        RoomDialog::Rules => plain(
            "room-rules",
            rsx! {
                RulesPanel {}
                h3 { {t!("room-log")} }
                {log(view)}
            },
        ),
        RoomDialog::Results => plain("room-results", results(view)),
        RoomDialog::Invitation => plain(
            "room-invite",
            rsx! {
                p { class: "hint", {t!("room-invite-lead")} }
                Invitation {}
            },
        ),
        RoomDialog::Nickname => plain(
            "room-nickname",
            rsx! {
                form {
                    class: "stack",
                    onsubmit: move |event| {
                        event.prevent_default();
                        open.set(None);
                    },
                    NicknameField {}
                    button { class: "button primary", {t!("done")} }
                }
            },
        ),
        RoomDialog::Resign => {
            let text = t!(if table.current.is_under_way() { "game-resign-text" } else { "room-resign-unplayed" });
            confirm("game-resign-title", text, "game-resign", RoomCommand::Resign)
        }
        RoomDialog::EndUnscored => confirm(
            "room-end-unscored-title",
            t!("room-end-unscored-text"),
            "room-end-unscored",
            RoomCommand::EndUnscored,
        ),
        RoomDialog::StandUp => {
            confirm("room-stand-up-title", t!("room-stand-up-text"), "room-stand-up", RoomCommand::StandUp)
        }
        RoomDialog::FreeSeat => {
            let text = t!("room-free-seat-text", name = holder(table, Seat::Guest));
            confirm("room-free-seat-title", text, "room-free-seat", RoomCommand::FreeSeat)
        }
        RoomDialog::Handover => plain("room-to-app", rsx! { HandoverSteps {} }),
        RoomDialog::Sit => {
            let last = &table.chairs[Seat::Guest].name;
            let again = RoomCommand::SitAs {
                name: if nickname().as_str().is_empty() { last.clone() } else { nickname() },
                again: true,
            };
            plain(
                "room-sit",
                rsx! {
                    p { {t!("room-sit-who", name = inline(Seat::Guest))} }
                    div { class: "buttons",
                        button {
                            class: "button",
                            onclick: move |_| close_and_send(RoomCommand::SitAs { name: nickname(), again: false }),
                            {t!("room-sit-new")}
                        }
                        button { class: "button primary", onclick: move |_| close_and_send(again.clone()), {t!("room-sit-again")} }
                    }
                },
            )
        }
        RoomDialog::Colours => {
            let proposal = table.offer.filter(|&(asker, _)| view.seat != Some(asker));
            plain(
                "room-colours-title",
                rsx! {
                    if let Some((asker, Offer::Rematch(white))) = proposal {
                        p {
                            {t!(
                                if white == asker { "room-colours-wants-white" } else { "room-colours-offers-white" },
                                name = holder(table, asker),
                            )}
                        }
                    }
                    div { class: "buttons",
                        for white in Seat::ALL {
                            button {
                                class: "button room-named",
                                disabled: !room.allows(&RoomCommand::Offer(Offer::Rematch(white))),
                                class: if proposal.is_some_and(|(_, offer)| offer == Offer::Rematch(white)) { "primary" },
                                onclick: move |_| close_and_send(RoomCommand::Offer(Offer::Rematch(white))),
                                if view.seat == Some(white) {
                                    {t!("room-colours-me")}
                                } else {
                                    {t!("room-colours-other", name = inline(white))}
                                }
                            }
                        }
                    }
                },
            )
        }
    }
}
