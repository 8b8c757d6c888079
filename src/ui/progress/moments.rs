//! The moments behind a finding, each of which opens in its game.

use dioxus::prelude::*;

use super::wording::{basis, game_name, sentence, weakness_name};
use crate::{
    browser::page,
    chess::Game,
    play::{Machine, ladder},
    progress::{Evidence, Played, RatingCurve, Selection, Weakness},
    services::{library::Library, settings::settings},
    ui::{
        Route,
        board::{Diagram, Shape, Shown},
        hooks::use_stored,
        ladder::PlayOn,
        navigation::{use_remembered, use_scrolled},
        widgets::{Empty, Icon, Page, Tone, icons},
        words::numbered,
    },
};

const AT_A_TIME: usize = 10;

#[derive(Clone, PartialEq)]
struct MomentRow {
    played: Played,
    game: Game,
    ply: Option<usize>,
}

struct MomentList {
    evidence: Evidence,
    basis: String,
    rows: Vec<MomentRow>,
    /// A friend of about the player's strength.
    equal: Machine,
}

async fn load(library: Library, weakness: Weakness, selection: Selection, most: usize) -> MomentList {
    let games = library.progress(selection).await.games;
    let evidence = Evidence::of(weakness, &games);
    let ids = Vec::from_iter(evidence.spots.iter().take(most).map(|spot| spot.game));
    let rows = evidence.spots.iter().zip(library.games(&ids).await).filter_map(|(spot, record)| {
        let played = games.iter().find(|game| game.id == spot.game)?.clone();
        Some(MomentRow { played, game: record.ok()?.sheet.game, ply: spot.ply })
    });
    let rows = rows.collect();
    let suggested = library.statistics().await.suggestion(&settings().peek()).opponent;
    let equal = ladder::equal_friend(RatingCurve::of(&games).and_then(|curve| curve.latest()), suggested);
    MomentList { basis: basis(&games), evidence, rows, equal }
}

#[component]
pub fn MomentsScreen(weakness: Weakness, selection: Selection) -> Element {
    let mut most = use_remembered("moments", || AT_A_TIME);
    let list = use_stored(move |library| load(library, weakness, selection, most()));
    let mut replayed = use_signal(|| None::<MomentRow>);
    let scrolled = use_scrolled(".spots");
    let body = match &*list.read() {
        None => rsx! {},
        Some(list) if list.rows.is_empty() => rsx! {
            Empty { icon: icons::CURVE, title: t!("finding-none"), text: t!("finding-none-why"),
                a { class: "button primary", href: Route::Progress.href(), {t!("progress-title")} }
            }
        },
        Some(MomentList { evidence, basis, rows, equal }) => rsx! {
            section { class: "card stack",
                // A comparison is stated only on «Fremgang», where it has been tested.
                if evidence.baseline.is_none() && evidence.weakness.is_told() {
                    p { b { {sentence(evidence)} } }
                }
                a { class: "button primary", href: Route::Weakness(weakness).href(), {t!("finding-train")} }
                p { class: "hint", "{basis}" }
            }
            ul { class: "spots", onmounted: move |_| page::window().scroll_to_with_x_and_y(0.0, *scrolled.peek()),
                for row in rows {
                    li { key: "{row.played.id}-{row.ply:?}", class: "card",
                        {moment(row)}
                        if row.played.best_moment().is_some() && weakness == Weakness::LET_GO {
                            button {
                                class: "button",
                                onclick: {
                                    let row = row.clone();
                                    move |_| replayed.set(Some(row.clone()))
                                },
                                {t!("finding-replay")}
                            }
                        }
                    }
                }
            }
            if evidence.spots.len() > most() {
                button { class: "button", onclick: move |_| most += AT_A_TIME, {t!("finding-more")} }
            }
            if let Some(MomentRow { played, game, .. }) = replayed() {
                PlayOn {
                    game: game.up_to(played.best_moment().unwrap_or_default()),
                    own_side: Some(played.side),
                    opponent: Some(*equal),
                    on_close: move |()| replayed.set(None),
                }
            }
        },
    };
    rsx! {
        Page { title: weakness_name(weakness), back: Route::Progress, class: "progress", {body} }
    }
}

/// Without a move to point at, it shows how the game ended.
fn moment(MomentRow { played, game, ply }: &MomentRow) -> Element {
    let made = ply.and_then(|ply| Some((ply, *game.moves().get(ply)?)));
    let at = made.map_or(game.plies(), |(ply, _)| ply);
    let route = made.map_or(Route::Review(played.id), |(ply, _)| Route::ReviewAt(played.id, ply));
    let outcome = if played.is_won() {
        "games-won"
    } else if played.is_lost() {
        "games-lost"
    } else {
        "games-drawn"
    };
    rsx! {
        a { class: "row", href: route.href(), "data-moment": "{played.id}",
            Diagram {
                shown: Shown::of(game, at),
                orientation: played.side,
                label: t!("finding-position"),
                shapes: Vec::from_iter(made.map(|(_, made)| Shape::arrow(made, Tone::Bad))),
            }
            span { class: "grow",
                if let Some((ply, made)) = made {
                    b { {numbered(game.position_at(ply), made)} " " }
                }
                span { {game_name(&played.opponent, played.date)} " " }
                span { class: "hint", {t!(outcome)} }
            }
            Icon { path: icons::NEXT }
        }
    }
}
