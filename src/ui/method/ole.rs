//! The method sheet on Ole. Every figure comes from the level table or from the ladder's result file.

use crate::{
    ole::{
        Age, PAUSE, RANKED_MOVES,
        ladder::{ADJUDICATED_FROM_AGE, DECISIVE_LEAD, Ladder, MATCH_TIME_DIVISOR, Match},
    },
    uci::{ELO_RANGE, SKILL_LEVELS},
    ui::{engine::setting_text, words::tenths},
};
use dioxus::prelude::*;

/// Written as on a scoresheet: 78½.
fn points(played: &Match) -> String {
    let half = if played.draws.is_multiple_of(2) { "" } else { "½" };
    t!("method-ole-points", points = format!("{}{half}", played.wins + played.draws / 2), games = played.games())
}

#[component]
pub fn Section() -> Element {
    let ladder = Ladder::published();
    let step =
        |age: Age| ladder.matches.iter().find(|one| one.stronger == age && one.weaker.years() + 1 == age.years());
    let controls = t!(
        "method-ole-controls",
        skill_from = *SKILL_LEVELS.start(),
        skill_to = *SKILL_LEVELS.end(),
        elo_from = *ELO_RANGE.start(),
        elo_to = *ELO_RANGE.end(),
    );
    let mut results = vec![t!("method-ole-matches", engine = ladder.engine.as_str())];
    results.extend(ladder.between(Age::OLDEST, Age::YOUNGEST).map(|one| t!("method-ole-span", points = points(one))));
    let shortcuts = t!(
        "method-ole-shortcuts",
        divisor = MATCH_TIME_DIVISOR,
        age = ADJUDICATED_FROM_AGE,
        pawns = DECISIVE_LEAD / 100,
    );
    rsx! {
        p { "{controls}" }
        p { {t!("method-ole-youngest", moves = RANKED_MOVES)} }
        p { {t!("method-ole-pause", from = tenths(PAUSE.start() / 100), to = tenths(PAUSE.end() / 100))} }
        h3 { {t!("method-ole-ladder")} }
        p { {results.join(" ")} }
        table { class: "ole-ladder",
            thead {
                tr {
                    for id in ["method-ole-age", "method-ole-setting", "method-ole-step"] {
                        th { scope: "col", {t!(id)} }
                    }
                }
            }
            tbody {
                for age in Age::all() {
                    tr {
                        th { scope: "row", {t!("method-ole-years", age = age.years())} }
                        td { {setting_text(age)} }
                        td { {step(age).map_or_else(|| "–".to_owned(), points)} }
                    }
                }
            }
        }
        p { class: "hint", "{shortcuts}" }
        h3 { {t!("method-ole-ratings")} }
        p { {t!("method-ole-anchors")} }
        ul {
            for one in &ladder.ratings {
                li { {t!("method-ole-rating", age = one.age.years(), elo = one.elo, margin = one.margin, games = one.games)} }
            }
        }
    }
}
