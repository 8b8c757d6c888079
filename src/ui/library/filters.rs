//! The search and filters over the list of games, and the totals of what they find.

use dioxus::prelude::*;

use super::wording::standing_id;
use crate::library::{
    GameKind, Standing,
    search::{Filter, Totals},
};

const STANDINGS: [Standing; 4] = [Standing::InPlay, Standing::Won, Standing::Drawn, Standing::Lost];
const KINDS: [(GameKind, &str); 4] = [
    (GameKind::Machine, "games-kind-machine"),
    (GameKind::TwoPlayers, "games-kind-two"),
    (GameKind::Room, "games-kind-room"),
    (GameKind::Brought, "games-kind-brought"),
];

pub fn filters(chosen: Signal<Filter>, on_change: Callback<Filter>) -> Element {
    let filter = chosen.read();
    let change = move |change: &dyn Fn(&mut Filter)| {
        let mut filter = chosen.cloned();
        change(&mut filter);
        on_change.call(filter);
    };
    let index = |event: &FormEvent| event.value().parse::<usize>().ok();
    rsx! {
        div { class: "games-filters", role: "search",
            input {
                r#type: "search",
                aria_label: t!("games-search"),
                placeholder: t!("games-search"),
                value: "{filter.search}",
                oninput: move |event| change(&|filter| filter.search = event.value()),
            }
            select {
                aria_label: t!("games-result"),
                onchange: move |event| change(&|filter| filter.standing = index(&event).and_then(|at| STANDINGS.get(at).copied())),
                option { selected: filter.standing.is_none(), {t!("games-any-result")} }
                for (at, standing) in STANDINGS.into_iter().enumerate() {
                    option { value: at, selected: filter.standing == Some(standing), {t!(standing_id(standing))} }
                }
            }
            select {
                aria_label: t!("games-kind"),
                onchange: move |event| change(&|filter| filter.kind = index(&event).and_then(|at| Some(KINDS.get(at)?.0))),
                option { selected: filter.kind.is_none(), {t!("games-any-kind")} }
                for (at, (kind, name)) in KINDS.into_iter().enumerate() {
                    option { value: at, selected: filter.kind == Some(kind), {t!(name)} }
                }
            }
        }
    }
}

/// From the player's side if they are in any of the games, and else from the board's.
pub fn totals_text(Totals { games, own, white }: Totals) -> String {
    let (count, own_games) = (t!("games-count", count = games), own.iter().sum::<usize>());
    match (own, white) {
        (_, [0, 0, 0]) => count,
        ([0, 0, 0], [won, drawn, lost]) => {
            t!("games-totals-sides", games = count, white = won, drawn = drawn, black = lost)
        }
        ([won, drawn, lost], _) => t!(
            if own_games == games { "games-totals" } else { "games-totals-own" },
            games = count,
            won = t!("games-wins", count = won),
            drawn = drawn,
            lost = lost,
        ),
    }
}
