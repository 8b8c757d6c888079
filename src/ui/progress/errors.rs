//! Where in the game the errors come, and with how much time.

use dioxus::prelude::*;

use crate::progress::{ErrorRate, FEWEST_REVIEWED, Figures, standing_out};

pub fn when_errors_come(figures: &Figures) -> Element {
    let (reviewed, with_clocks) = (figures.reviewed(), figures.games_with_clocks);
    rsx! {
        if reviewed > 0 {
            {rates(t!("progress-phases"), ["opening", "middlegame", "endgame"], &figures.phases, reviewed, t!("progress-from-reviewed", count = reviewed))}
        }
        if with_clocks > 0 {
            {rates(t!("progress-paces"), ["little", "quick", "unhurried"], &figures.paces, with_clocks, t!("progress-from-clocks", count = with_clocks))}
        }
    }
}

fn rates(title: String, parts: [&str; 3], rates: &[ErrorRate; 3], games: usize, basis: String) -> Element {
    let verdict = match standing_out(rates) {
        _ if games < FEWEST_REVIEWED => t!("progress-too-few"),
        Some(worst) => t!("progress-most-errors", part = parts[worst]),
        None => t!("progress-even"),
    };
    let highest = rates.iter().map(|rate| rate.share()).fold(f64::MIN_POSITIVE, f64::max);
    rsx! {
        section { class: "card stack",
            h2 { "{title}" }
            p { "{verdict}" }
            for (part, rate) in parts.into_iter().zip(rates).filter(|(_, rate)| rate.moves > 0) {
                div { class: "figure",
                    span { {t!("progress-part", part = part)} }
                    span { class: "hint", {t!("progress-rate", errors = rate.errors, moves = rate.moves)} }
                    span { class: "bar",
                        span { class: "tone-warn", style: "width: {(100.0 * rate.share() / highest) as u32}%" }
                    }
                }
            }
            p { class: "hint", "{basis}" }
        }
    }
}
