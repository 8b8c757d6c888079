//! The method sheet on Ole's friends. Every figure comes from their table or from their result files.

use dioxus::prelude::*;

use crate::{
    friends::{
        Friend,
        measured::{Band, Matching, Strengths},
    },
    ui::words::{catalog, friend_setting, tenths},
};

fn per_cent(share: f64) -> String {
    t!("method-friends-share", share = tenths((share * 10.0).round() as u32))
}

fn band_name(band: &Band, highest: u16) -> String {
    match (band.from, band.below) {
        (0, below) => t!("method-friends-under", rating = below),
        (from, below) if below == highest => t!("method-friends-from", rating = from),
        (from, below) => format!("{from}–{}", below - 1),
    }
}

fn head(ids: &[&str]) -> Element {
    rsx! {
        thead {
            tr {
                for id in ids {
                    th { scope: "col", {t!(id)} }
                }
            }
        }
    }
}

#[component]
pub fn Section() -> Element {
    let (strengths, matching) = (Strengths::published(), Matching::published());
    let highest = matching.bands.last().map_or(0, |band| band.below);
    let step_games = strengths.step(Friend::STRONGEST).map_or(0, |step| step.games());
    let foreseeing = Friend::all().filter(|friend| friend.setting().foresight > 0).map(|it| it.name().to_owned());
    let [queen, rook] =
        ["ending:KQ-K", "ending:KR-K"].map(|it| strengths.against(Friend::STRONGEST, it).unwrap_or_default());
    let endings = t!(
        "method-friends-foresight",
        names = catalog().list(foreseeing.collect()),
        name = Friend::STRONGEST.name(),
        games = queen.games(),
        queen = queen.wins,
        rook = rook.wins,
    );
    let dash = || "–".to_owned();
    rsx! {
        p { {t!("method-friends-network", thousands = matching.training_games / 1_000)} }
        p { {t!("method-friends-settings")} }
        p { "{endings}" }
        ul {
            for friend in Friend::all() {
                li {
                    {t!("method-friends-setting", name = friend.name(), setting = friend_setting(friend), temperature = tenths((friend.setting().temperature * 10.0).round() as u32))}
                }
            }
        }
        h3 { {t!("method-friends-strength")} }
        p { {t!("method-friends-matches", games = step_games)} }
        table {
            {head(&["method-friends-name", "method-friends-elo", "method-ole-step", "method-friends-alike"])}
            tbody {
                for (friend , alike) in Friend::all().zip(&matching.friends) {
                    tr {
                        th { scope: "row", {friend.name()} }
                        td { {strengths.rating(friend).map_or_else(dash, |it| format!("{} ± {}", it.elo, it.margin))} }
                        td { {strengths.step(friend).map_or_else(dash, |step| per_cent(step.score()))} }
                        td { {per_cent(*alike)} }
                    }
                }
            }
        }
        h3 { {t!("method-friends-human")} }
        p { {t!("method-friends-matching", games = matching.test_games)} }
        table {
            {head(&["method-friends-players", "method-friends-model", "method-friends-stockfish"])}
            tbody {
                for band in &matching.bands {
                    tr {
                        th { scope: "row", {band_name(band, highest)} }
                        td { {per_cent(band.network)} }
                        td { {per_cent(band.stockfish)} }
                    }
                }
            }
        }
        p { class: "hint", {t!("method-friends-as-played")} }
    }
}
