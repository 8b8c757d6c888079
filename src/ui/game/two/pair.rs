//! The two who play, and what their libraries know of them.

use dioxus::prelude::*;
use shakmaty::{ByColor, Color};

use crate::{
    library::{
        GameRecord,
        meetings::{Meeting, Rivalry},
        people::Person,
    },
    play::{PersonMark, Scoresheet},
    services::{as_person, library::library, people::people},
    ui::{
        people::person_name,
        words::{points, side_name},
    },
};

/// `None` is a guest.
pub type Pair = ByColor<Option<Person>>;

/// Reactive. Someone who is not on this device is a guest.
pub fn seated(marks: ByColor<Option<PersonMark>>) -> Pair {
    marks.map(|mark| people().known_as(mark?.0))
}

pub fn name(pair: &Pair, side: Color) -> String {
    pair[side].as_ref().map_or_else(|| side_name(side), person_name)
}

pub async fn meetings_of(people: impl IntoIterator<Item = Person>) -> Vec<Meeting> {
    let mut meetings = Vec::new();
    for library in people.into_iter().filter_map(|person| as_person(person.id, library)) {
        meetings.extend(library.meetings().await);
    }
    meetings
}

pub fn rivalry(pair: &Pair, meetings: impl IntoIterator<Item = Meeting>) -> Rivalry {
    Rivalry::between(pair.as_ref().map(|person| person.as_ref().map_or(&[][..], |person| &person.known_as)), meetings)
}

pub fn score(pair: &Pair, rivalry: &Rivalry) -> Option<Element> {
    let ByColor { white, black } = rivalry.half_points()?.map(points);
    Some(rsx! {
        p { class: "running-score",
            {t!("two-score")}
            span { class: "ellipsis", " {name(pair, Color::White)} " }
            b { "{white}–{black}" }
            span { class: "ellipsis", " {name(pair, Color::Black)}" }
        }
    })
}

/// The running score, once the game has ended. The rest of it is read beforehand, so that it comes with the result.
pub fn use_score(opened: &GameRecord, sheet: &Scoresheet) -> Option<Element> {
    let marks = sheet.people;
    let earlier = use_resource(move || meetings_of(seated(marks).into_iter().flatten()));
    sheet.verdict?;
    let latest = Meeting::of(&GameRecord { sheet: sheet.clone(), ..opened.clone() })?;
    let pair = seated(marks);
    score(&pair, &rivalry(&pair, earlier.read().as_ref()?.iter().copied().chain([latest])))
}
