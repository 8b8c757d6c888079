//! `#/two`: who plays, and on what terms.

use std::{collections::BTreeMap, rc::Rc};

use dioxus::prelude::*;
use shakmaty::{ByColor, Color};

use super::{
    pair::{Pair, meetings_of, name, rivalry, score},
    seat::{SeatChoice, SeatTerms},
    suggestion::{Suggested, rung_of},
};
use crate::{
    library::{
        meetings::Meeting,
        people::{Person, PersonId},
    },
    link::NewGame,
    play::{PersonMark, Terms},
    services::{people::people, person, settings::settings},
    ui::{
        Route,
        board::{Diagram, Shown},
        widgets::{ClocksPicker, Notice, Page, Switch, Tone},
        words::InWords,
    },
};

/// What the device knows of its people's chess.
#[derive(Default, PartialEq)]
struct Known {
    meetings: Vec<Meeting>,
    rungs: BTreeMap<PersonId, i32>,
}

impl Known {
    async fn of(people: Vec<Person>) -> Rc<Known> {
        let mut rungs = BTreeMap::new();
        for person in &people {
            rungs.extend(rung_of(person.id).await.map(|rung| (person.id, rung)));
        }
        Rc::new(Known { meetings: meetings_of(people).await, rungs })
    }

    /// Whoever holds the device, against the one that they played last.
    fn likely_pair(&self) -> ByColor<Option<PersonId>> {
        let (own, others): (Vec<_>, Vec<_>) = people().living().into_iter().partition(|it| it.id == person());
        let last_met = |other: &Person| {
            let pair = ByColor { white: own.first().cloned(), black: Some(other.clone()) };
            rivalry(&pair, self.meetings.iter().copied()).last().map(|meeting| meeting.began)
        };
        let other = others.into_iter().rev().max_by_key(last_met).map(|other| other.id);
        ByColor { white: other.map(|_| person()), black: other }
    }

    /// How many rungs White stands above Black.
    fn lead(&self, pair: &Pair) -> Option<i32> {
        let rung = |side: Color| self.rungs.get(&pair[side].as_ref()?.id);
        Some(rung(Color::White)? - rung(Color::Black)?)
    }
}

#[component]
pub fn TwoPlayersScreen() -> Element {
    let company = use_hook(|| Some(people().living()).filter(|living| living.len() > 1));
    let is_alone = company.is_none();
    let known = use_resource(move || Known::of(company.clone().unwrap_or_default()));
    rsx! {
        Page { title: t!("two-title"), class: "two",
            if let Some(known) = known().or(is_alone.then(Rc::default)) {
                Arranging { known, is_alone }
            }
        }
    }
}

#[component]
fn Arranging(known: Rc<Known>, is_alone: bool) -> Element {
    let mut seats = use_signal(|| known.likely_pair());
    let mut chosen = use_signal(|| None::<Terms>);
    let mut fen = use_signal(|| None::<String>);

    let pair: Pair = seats().map(|id| people().get(id?));
    let rivalry = rivalry(&pair, known.meetings.iter().copied());
    let takes_odds = fen.read().is_none();
    let terms = chosen().or(rivalry.last().map(|meeting| meeting.terms)).unwrap_or_default();
    let terms = if takes_odds { terms } else { Terms { odds: ByColor::default(), ..terms } };
    let lead = known.lead(&pair).or(rivalry.half_points().map(|_| 0));
    let suggested = lead.filter(|_| takes_odds).map(|lead| terms.suggested(lead, rivalry.wins()));
    let mut seat = move |side: Color, person: Option<Person>| {
        let id = person.map(|person| person.id);
        if id.is_some() && seats()[!side] == id {
            seats.write().swap();
            chosen.set(Some(terms.swapped()));
        } else {
            seats.write()[side] = id;
            chosen.set(None);
        }
    };
    let start = fen().filter(|fen| !fen.trim().is_empty()).map(|fen| NewGame::read_start(&fen)).transpose();
    let marks = pair.as_ref().map(|person| person.as_ref()?.known_as.first().copied().map(PersonMark));
    let route = start.clone().ok().map(|start| NewGame::for_two(marks, terms, start).route());
    rsx! {
        div { class: "card seats",
            for side in Color::ALL {
                div {
                    SeatTerms { side, name: name(&pair, side), terms, takes_odds, onchange: move |terms| chosen.set(Some(terms)) }
                    if !is_alone {
                        SeatChoice { side, seated: pair[side].clone(), onchange: move |person| seat(side, person) }
                    }
                }
            }
            {score(&pair, &rivalry)}
        }
        if let Some(suggested) = suggested {
            Suggested { pair: pair.clone(), terms: suggested, is_taken: terms == suggested, on_take: move |()| chosen.set(Some(suggested)) }
        }
        div { class: "card table",
            Switch {
                label: t!("two-face-to-face"),
                on: settings().read().face_to_face,
                onchange: |on| settings().change(|settings| settings.face_to_face = on),
            }
            ClocksPicker { controls: terms.clock, onchange: move |clock| chosen.set(Some(Terms { clock, ..terms })) }
            Switch {
                label: t!("two-from-position"),
                on: fen.read().is_some(),
                onchange: move |on: bool| fen.set(on.then(String::new)),
            }
            if let Some(text) = fen() {
                label { class: "field",
                    {t!("two-fen")}
                    input {
                        value: text,
                        spellcheck: false,
                        autocapitalize: "off",
                        oninput: move |event| fen.set(Some(event.value())),
                    }
                }
            }
            if let Ok(Some(position)) = start.clone() {
                Diagram { shown: Shown { position, last_move: None }, orientation: Color::White, label: t!("two-preview") }
            }
        }
        div { class: "start-bar",
            if let Err(error) = start {
                Notice { tone: Tone::Bad, {error.in_words()} }
            }
            button {
                class: "button primary large",
                disabled: route.is_none(),
                onclick: move |_| route.clone().into_iter().for_each(Route::replace),
                {t!("two-start")}
            }
        }
    }
}
