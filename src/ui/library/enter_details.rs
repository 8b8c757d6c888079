//! The players, event, date and result of an entered game.

use dioxus::prelude::*;
use shakmaty::Color;

use super::{own_side::OwnSideChoice, wording::iso};
use crate::{
    chess::{Ending, Verdict, pgn::Date},
    library::names::own_side,
    play::Player,
    services::{scoresheet::Editing, settings::settings},
    ui::{
        widgets::{Choice, Dialog},
        words::{ending_reason, naming, side_name},
    },
};

const RESULTS: [Option<Verdict>; 4] = [
    Some(Verdict::win(Color::White, Ending::Unstated)),
    Some(Verdict::draw(Ending::Unstated)),
    Some(Verdict::win(Color::Black, Ending::Unstated)),
    None,
];

/// Where the game opens once it is saved.
#[derive(Clone, Copy, PartialEq)]
pub enum AfterSaving {
    /// The analysis board, for one's own thoughts before the engine's.
    Notes,
    Review,
}

#[component]
pub fn DetailsDialog(editing: Editing, on_save: EventHandler<AfterSaving>, on_close: EventHandler) -> Element {
    let record = editing.record();
    // A repetition or fifty moves is a draw only if it was claimed.
    let forced = record.sheet.game.verdict().filter(|it| matches!(it.ending, Ending::Checkmate | Ending::Stalemate));
    let winner = |verdict: Option<Verdict>| verdict.map(|verdict| verdict.winner);
    let selected =
        RESULTS.iter().position(|&it| winner(it) == winner(forced.or(record.sheet.verdict))).unwrap_or_default();
    let name = |side| match &record.sheet.players[side] {
        Player::Person { name } => name.clone(),
        _ => String::new(),
    };
    let rename = move |side, name| {
        editing.change(|record| {
            let sheet = &mut record.sheet;
            sheet.players[side] = Player::Person { name };
            sheet.own_side = own_side(&sheet.players, &settings().peek().own_names).or(sheet.own_side);
        });
    };
    let save = move |next| {
        editing.change(|record| record.sheet.verdict = forced.or(RESULTS[selected]));
        on_save.call(next);
    };
    let submit = move |event: FormEvent| {
        event.prevent_default();
        save(AfterSaving::Review);
    };
    let tag = |name: &str| record.tags.get(name).cloned().unwrap_or_default();
    let set_tag = move |name: &str, value: String| editing.change(|record| record.set_tag(name, &value));
    let elo = |side: Color| side.fold_wb("WhiteElo", "BlackElo");
    let digits = |text: String| text.chars().filter(char::is_ascii_digit).collect::<String>();
    rsx! {
        Dialog {
            title: t!("enter-details"),
            on_close,
            buttons: rsx! {
                button { class: "button primary", form: "details", {t!("enter-save-review")} }
                button { class: "button", onclick: move |_| save(AfterSaving::Notes), {t!("enter-save-notes")} }
            },
            form { id: "details", class: "stack enter-details", onsubmit: submit,
                for side in Color::ALL {
                    div { class: "field-row", role: "group", aria_label: side_name(side),
                        label { class: "field",
                            {side_name(side)}
                            input { maxlength: 80, initial_value: name(side), oninput: move |event| rename(side, event.value().trim().to_owned()) }
                        }
                        label { class: "field narrow",
                            {t!("enter-rating")}
                            input { inputmode: "numeric", maxlength: 4, initial_value: tag(elo(side)), oninput: move |event| set_tag(elo(side), digits(event.value())) }
                        }
                    }
                }
                div { class: "field-row",
                    label { class: "field",
                        {t!("enter-event")}
                        input { maxlength: 120, initial_value: tag("Event"), oninput: move |event| set_tag("Event", event.value()) }
                    }
                    label { class: "field narrow",
                        {t!("enter-round")}
                        input { inputmode: "decimal", maxlength: 6, initial_value: tag("Round"), oninput: move |event| set_tag("Round", event.value().replace(',', ".")) }
                    }
                }
                label { class: "field",
                    {t!("enter-date")}
                    input {
                        r#type: "date",
                        max: "9999-12-31",
                        initial_value: record.date.map(iso).unwrap_or_default(),
                        oninput: move |event| editing.change(|record| record.date = Date::parse(&event.value())),
                    }
                }
                Choice {
                    label: t!("games-result"),
                    options: vec!["1–0".to_owned(), "½–½".to_owned(), "0–1".to_owned(), t!("enter-no-result")],
                    selected,
                    disabled: forced.is_some(),
                    hint: forced.map(|it| ending_reason(it, record.sheet.game.position(), &naming(&record.sheet, None))).unwrap_or_default(),
                    onchange: move |index: usize| editing.change(|record| record.sheet.verdict = RESULTS[index]),
                }
                OwnSideChoice { side: record.sheet.own_side, onchange: move |side| editing.change(|record| record.sheet.own_side = side) }
            }
        }
    }
}
