//! What has happened in the room: the log and the results, the latest first.

use dioxus::prelude::*;

use super::wording::{called, ending, holder, log_entry};
use crate::{
    browser::page::{self, local_date},
    chess::Millis,
    room::{RoomView, Seat},
    ui::words::points,
};

pub fn log(view: &RoomView) -> Element {
    rsx! {
        ol { class: "room-log",
            for entry in view.table.log.iter().rev() {
                li {
                    span { {time_of_day(entry.at)} }
                    span { {log_entry(entry, view.table.result_of(entry.game))} }
                }
            }
        }
    }
}

/// With the date too, unless it is today.
fn time_of_day(moment: Millis) -> String {
    let (date, time) = (local_date(moment), page::local_time(moment));
    if date == page::today() {
        return time;
    }
    t!("room-log-date", day = date.day, month = date.month, time = time)
}

pub fn results(view: &RoomView) -> Element {
    let table = &view.table;
    rsx! {
        dl { class: "room-score",
            for seat in Seat::ALL {
                div {
                    dt { class: "ellipsis", {holder(table, seat)} }
                    dd { {points(table.half_points[seat])} }
                }
            }
        }
        if table.results.is_empty() {
            p { class: "hint", {t!("room-results-none")} }
        } else if table.guest_since > Some(1) {
            p { class: "hint", {t!("room-results-since")} }
        }
        ol { class: "room-results",
            for outcome in table.results.iter().rev() {
                li {
                    span { class: "muted", "{outcome.game}." }
                    span { class: "grow",
                        {[outcome.white, !outcome.white].map(|seat| called(seat, &outcome.names[seat])).join(" – ")}
                        small { class: "hint", {outcome.verdict.map_or_else(|| t!("room-unscored"), |it| ending(it, Some(outcome)))} }
                    }
                    if let Some(verdict) = outcome.verdict {
                        strong { {verdict.winner.map_or("½–½", |winner| winner.fold_wb("1–0", "0–1"))} }
                    }
                }
            }
        }
    }
}
