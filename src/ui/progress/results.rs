//! Results by colour, opening and opponent.

use dioxus::prelude::*;
use shakmaty::Color;

use crate::{
    chess::{Game, opening},
    link::OpeningsLink,
    progress::{Figures, Results},
    ui::{
        widgets::{OUTCOMES, outcome_bar},
        words::{opening_name, player_name, side_key},
    },
};

pub fn results(figures: &Figures) -> Element {
    let colours = figures.by_colour.zip_color().into_iter().filter(|(_, results)| results.games() > 0);
    let colours = colours.map(|(side, results)| {
        (t!("progress-with", side = side_key(side)), results, Some(OpeningsLink::own(Game::default(), side)))
    });
    let openings = figures.by_opening.iter().map(|((family, side), results)| {
        let link = opening::main_line(family).map(|line| OpeningsLink::own(line.clone(), *side));
        (t!("progress-opening-with", opening = opening_name(family), side = side_key(*side)), *results, link)
    });
    let opponents =
        figures.by_opponent.iter().map(|(player, results)| (player_name(player, Color::White, None), *results, None));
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

fn rows(heading: Option<String>, rows: Vec<(String, Results, Option<OpeningsLink>)>) -> Element {
    let figure = |name: &str, results: Results| {
        rsx! {
            span { "{name}" }
            span { class: "hint", {t!("progress-games", count = results.games())} }
            {outcome_bar(results)}
        }
    };
    rsx! {
        if let Some(heading) = heading.filter(|_| !rows.is_empty()) {
            h3 { "{heading}" }
        }
        for (name, results, link) in rows {
            if let Some(link) = link {
                a { class: "figure", href: link.route().href(), {figure(&name, results)} }
            } else {
                div { class: "figure", {figure(&name, results)} }
            }
        }
    }
}
