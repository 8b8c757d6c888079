//! Rating and accuracy over time.

use std::fmt::Write;

use dioxus::prelude::*;

use super::wording::{basis, speed_name};
use crate::{
    progress::{Played, RatingCurve, Trend},
    ui::library::date_text,
};

/// The drawing is this many units each way, and stretched to fit.
const SIDE: f64 = 1_000.0;

/// A rating moves a little at a time, and an accuracy is so uneven that its points must be means of more games.
const RATING_POINTS: usize = 50;
const ACCURACY_POINTS: usize = 10;

pub fn rating(games: &[Played]) -> Element {
    let Some(curve) = RatingCurve::of(games).filter(|curve| curve.trend.is_long_enough()) else { return rsx! {} };
    let pool = curve.pool.site.map(|site| site.name().to_owned()).into_iter().chain(curve.pool.speed.map(speed_name));
    let title = t!("progress-rating");
    rsx! {
        section { class: "card stack chart",
            div { class: "row",
                h2 { class: "grow",
                    "{title} "
                    span { class: "hint", {pool.collect::<Vec<_>>().join(" · ")} }
                }
                b { {curve.latest().map(|rating| rating.to_string())} }
            }
            {plot(&title, &curve.trend, RATING_POINTS, 50.0)}
            p { class: "hint", {t!("progress-from-games", count = curve.trend.values.len())} }
        }
    }
}

/// `change` has the means of the two halves, if they differ beyond chance.
pub fn accuracy(games: &[Played], change: Option<[f64; 2]>) -> Element {
    let Some(trend) = Some(Trend::of_accuracy(games)).filter(Trend::is_long_enough) else { return rsx! {} };
    let (title, percent) = (t!("progress-accuracy"), |value: f64| value.round() as u32);
    let verdict = change.map(|[earlier, later]| {
        t!(
            if later > earlier { "progress-up" } else { "progress-down" },
            earlier = percent(earlier),
            later = percent(later)
        )
    });
    rsx! {
        section { class: "card stack chart",
            div { class: "row",
                h2 { class: "grow", "{title}" }
                b { {t!("progress-percent", value = percent(trend.mean()))} }
            }
            if let Some(verdict) = verdict {
                p { "{verdict}" }
            }
            {plot(&title, &trend, ACCURACY_POINTS, 20.0)}
            p { class: "hint", {basis(games)} }
        }
    }
}

/// The scale begins and ends on whole `step`s.
fn plot(title: &str, trend: &Trend, most_points: usize, step: f64) -> Element {
    let (points, mut line) = (trend.points(most_points), String::new());
    let high = (points.iter().copied().fold(step, f64::max) / step).ceil() * step;
    let low = (points.iter().copied().fold(high - step, f64::min) / step).floor() * step;
    for (place, value) in points.iter().enumerate() {
        let x = (SIDE * place as f64 / (points.len() - 1).max(1) as f64) as u32;
        let _ =
            write!(line, "{}{x} {}", if place == 0 { 'M' } else { 'L' }, (SIDE * (high - value) / (high - low)) as u32);
    }
    let values =
        Vec::from_iter(trend.points(ACCURACY_POINTS).into_iter().map(|value| (value.round() as u32).to_string()));
    rsx! {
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
            }
            div {
                for date in trend.dates.into_iter().flatten() {
                    span { {date_text(date)} }
                }
            }
        }
    }
}
