//! Results by colour, opening and opponent.

use dioxus::prelude::*;
use shakmaty::Color;

use crate::{
    progress::{Figures, Results},
    ui::words::{opening_name, player_name, side_key},
};

const OUTCOMES: [(&str, &str); 3] = [("won", "games-won"), ("drawn", "games-drawn"), ("lost", "games-lost")];

pub fn results(figures: &Figures) -> Element {
    let colours = figures.by_colour.zip_color().into_iter().filter(|(_, results)| results.games() > 0);
    let colours = colours.map(|(side, results)| (t!("progress-with", side = side_key(side)), results));
    let openings = figures.by_opening.iter().map(|((family, side), results)| {
        (t!("progress-opening-with", opening = opening_name(family), side = side_key(*side)), *results)
    });
    let opponents =
        figures.by_opponent.iter().map(|(player, results)| (player_name(player, Color::White, None), *results));
    rsx! {
        section { class: "card stack",
            h2 { {t!("progress-results")} }
            p { class: "legend hint",
                for (class, name) in OUTCOMES {
                    span { class, {t!(name)} }
                }
            }
            {rows(None, colours.collect())}
            {rows(Some(t!("progress-openings")), openings.collect())}
            {rows(Some(t!("progress-opponents")), opponents.collect())}
            p { class: "hint", {t!("progress-from-games", count = figures.by_colour.iter().map(|results| results.games()).sum::<usize>())} }
        }
    }
}

fn rows(heading: Option<String>, rows: Vec<(String, Results)>) -> Element {
    rsx! {
        if let Some(heading) = heading.filter(|_| !rows.is_empty()) {
            h3 { "{heading}" }
        }
        for (name, results) in rows {
            div { class: "figure",
                span { "{name}" }
                span { class: "hint", {t!("progress-games", count = results.games())} }
                span { class: "bar outcomes",
                    for ((class, name), count) in OUTCOMES.into_iter().zip(results.0).filter(|(_, count)| *count > 0) {
                        span { class, style: "flex-grow: {count}",
                            span { class: "visually-hidden", {t!(name)} " " }
                            "{count}"
                        }
                    }
                }
            }
        }
    }
}
