//! Accuracy and blunders over time.

use std::fmt::Write;

use dioxus::prelude::*;

use crate::{
    progress::{Direction, FEWEST_FOR_A_TREND, Figures, Trend},
    ui::{library::date_text, words::tenths},
};

/// The drawing is this many units each way, and stretched to fit.
const SIDE: f64 = 1_000.0;

pub fn trends(figures: &Figures) -> Element {
    // One game makes no line.
    if figures.reviewed() < 2 {
        return rsx! {};
    }
    let percent = |value: f64| (value.round() as u32).to_string();
    let decimal = |value: f64| tenths((value * 10.0).round() as u32);
    let least = figures.accuracy.points().into_iter().fold(50.0, f64::min);
    let most = figures.blunders.points().into_iter().fold(2.0, f64::max);
    rsx! {
        {chart(figures, "accuracy", &figures.accuracy, [(least / 10.0).floor() * 10.0, 100.0], percent)}
        {chart(figures, "blunders", &figures.blunders, [0.0, most.ceil()], decimal)}
    }
}

fn chart(figures: &Figures, what: &str, trend: &Trend, [low, high]: [f64; 2], written: fn(f64) -> String) -> Element {
    let (points, mut line, mut dots) = (trend.points(), String::new(), String::new());
    for (place, value) in points.iter().enumerate() {
        let x = (SIDE * (place as f64 + 0.5) / points.len() as f64) as u32;
        let y = (SIDE * (high - value) / (high - low)) as u32;
        let _ = write!(line, "{}{x} {y}", if place == 0 { 'M' } else { 'L' });
        let _ = write!(dots, "M{x} {y}v.01");
    }
    let verdict = match trend.direction() {
        None => t!("progress-no-trend", count = FEWEST_FOR_A_TREND),
        Some((Direction::Unclear, _)) => t!("progress-unclear"),
        Some((direction, [earlier, later])) => t!(
            if direction == Direction::Up { "progress-up" } else { "progress-down" },
            what = what,
            earlier = written(earlier),
            later = written(later)
        ),
    };
    let title = t!("progress-chart", what = what);
    let values: Vec<_> = points.into_iter().map(written).collect();
    rsx! {
        section { class: "card stack chart {what}",
            div { class: "row",
                h2 { class: "grow", "{title}" }
                b { {t!("progress-mean", what = what, value = written(trend.mean()))} }
            }
            p { "{verdict}" }
            div { class: "plot hint",
                span { "{high as u32}" }
                span { "{low as u32}" }
                svg {
                    view_box: "0 0 1000 1000",
                    preserve_aspect_ratio: "none",
                    role: "img",
                    "aria-label": "{title}: {values.join(\"; \")}",
                    path { class: "rules", d: "M0 0H1000M0 500H1000M0 1000H1000" }
                    path { class: "line", d: line }
                    path { class: "dots", d: dots }
                }
                div {
                    for date in figures.dates.into_iter().flatten() {
                        span { {date_text(date)} }
                    }
                }
            }
            p { class: "hint",
                {t!("progress-from-reviewed", count = figures.reviewed())}
                if trend.games_a_point() > 1 {
                    " "
                    {t!("progress-a-point", count = trend.games_a_point())}
                }
            }
        }
    }
}
