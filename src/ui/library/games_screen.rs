//! «Partier»: every game on the device.

use dioxus::prelude::*;

use super::{
    fetching::FetchNew,
    filters::{filters, totals_text},
    queue_card::ReviewQueue,
    row::GameRow,
    row_menu::GamesMenu,
    trash_screen::TrashLink,
    wording::finder,
};
use crate::{
    browser::page,
    chess::Millis,
    library::search::{Filter, Totals},
    services::library::{Library, Listed, library},
    ui::{
        Route,
        hooks::use_listener,
        navigation::use_remembered,
        widgets::{Empty, Icon, IconButton, OutOfReach, Page, icons},
    },
};

const PAGE: usize = 50;

#[derive(Default)]
struct ListedGames {
    games: Vec<Listed>,
    /// Of a search, which has every game that it finds in `games`.
    totals: Option<Totals>,
}

/// `None` if `filter` hides a game that was added after it was `chosen`.
async fn search(library: Library, filter: &Filter, chosen: Millis) -> Option<ListedGames> {
    let (finds, mut games, mut hides_new) = (finder(&filter.search), Vec::new(), false);
    let since = chosen.0.saturating_add(1)..=page::now().0;
    let visit = |listed: Listed| match &listed.summary {
        Ok(summary) if filter.admits(summary) && finds(summary) => games.push(listed),
        Ok(summary) => hides_new |= since.contains(&summary.created.0),
        Err(_) => {}
    };
    library.walk(usize::MAX, visit).await;
    let totals = Some(Totals::of(games.iter().filter_map(|listed| listed.summary.as_ref().ok())));
    (!hides_new).then_some(ListedGames { games, totals })
}

#[component]
pub fn GamesScreen() -> Element {
    let library = library();
    let mut filter = use_remembered("filter", Filter::default);
    let mut chosen_at = use_remembered("chosen", page::now);
    let mut wanted = use_remembered("wanted", || PAGE);
    let mut scrolled = use_remembered("scrolled", || 0.0);
    let mut menu_for_one = use_signal(|| None);
    let mut menu_for_all = use_signal(|| None);
    let choose = use_callback(move |chosen| {
        filter.set(chosen);
        chosen_at.set(page::now());
        wanted.set(PAGE);
        scrolled.set(0.0);
    });
    let listing = use_resource(move || async move {
        library.track_changes();
        let filter = filter.cloned();
        if filter != Filter::default() {
            let chosen_at = *chosen_at.peek();
            match search(library, &filter, chosen_at).await {
                Some(found) => return found,
                None => choose.call(Filter::default()),
            }
        }
        // One more than is shown tells whether there are more.
        ListedGames { games: library.list(wanted() + 1).await, totals: None }
    });
    let mut show_more = move || {
        if listing.peek().as_ref().is_some_and(|listing| listing.games.len() > *wanted.peek()) {
            wanted += PAGE;
        }
    };
    use_listener(page::window, "scroll", move |_| {
        if page::find(".game-list").is_some() {
            scrolled.set(page::window().scroll_y().unwrap_or_default());
        }
        let height = page::window().inner_height().ok().and_then(|height| height.as_f64()).unwrap_or_default();
        if page::find(".games-more").is_some_and(|button| button.get_bounding_client_rect().top() < 2.0 * height) {
            show_more();
        }
    });
    let open_menu_for_all = move |()| {
        let found = listing.peek().as_ref().filter(|it| it.totals.is_some()).map(|it| it.games.clone());
        spawn(async move {
            menu_for_all.set(Some(match found {
                Some(found) => found,
                None => library.list(usize::MAX).await,
            }));
        });
    };
    // What a restore adds is not new by its dates, so no search waits for it.
    let open_backup = move |()| {
        choose.call(Filter::default());
        spawn(async {
            page::after_paint().await;
            Route::Data.go();
        });
    };
    let listing = listing.read();
    let (found, totals) = listing.as_ref().map_or((&[][..], None), |it| (&it.games, it.totals));
    let (games, filtered) = (&found[..found.len().min(wanted())], totals.is_some());
    let has_more = found.len() > games.len();
    let in_menu =
        menu_for_all.cloned().or_else(|| Some(vec![games.iter().find(|it| Some(it.id) == menu_for_one())?.clone()]));
    rsx! {
        Page {
            title: t!("games-title"),
            menu: rsx! {
                IconButton { icon: icons::SHIELD, label: t!("backup-title"), onclick: open_backup }
                IconButton { icon: icons::MENU, label: t!("games-all-menu"), disabled: games.is_empty(), onclick: open_menu_for_all }
            },
            nav { class: "ways",
                for (route, icon, label) in [
                    (Route::Import, icons::UPLOAD, "import-action"),
                    (Route::Enter, icons::PENCIL, "enter-title"),
                    (Route::Progress, icons::CURVE, "progress-title"),
                    (Route::Board(String::new()), icons::BOARD, "board-title"),
                    (Route::Openings(String::new()), icons::BRANCHES, "openings-title"),
                    (Route::Studies(None), icons::BOOK, "studies-title"),
                ] {
                    a { class: "button", href: route.href(),
                        Icon { path: icon }
                        {t!(label)}
                    }
                }
            }
            FetchNew {}
            ReviewQueue {}
            if filtered || !games.is_empty() {
                {filters(filter, choose)}
            }
            if let Some(totals) = totals.filter(|totals| totals.games > 0) {
                p { class: "hint games-totals", role: "status", {totals_text(totals)} }
            }
            if !games.is_empty() {
                ul {
                    class: "game-list card",
                    onmounted: move |_| page::window().scroll_to_with_x_and_y(0.0, *scrolled.peek()),
                    for listed in games {
                        GameRow {
                            key: "{listed.id}",
                            id: listed.id,
                            summary: listed.summary.clone(),
                            on_menu: move |id| menu_for_one.set(Some(id)),
                        }
                    }
                }
            } else if let Some(problem) = library.problem().and(library.read_problem()).filter(|_| listing.is_some()) {
                OutOfReach { problem }
            } else if filtered {
                Empty { icon: icons::SEARCH, title: t!("games-no-match"), text: t!("games-no-match-text"),
                    button { class: "button", onclick: move |_| choose.call(Filter::default()), {t!("games-show-all")} }
                }
            } else if listing.is_some() {
                Empty { icon: icons::LIST, title: t!("games-empty"), text: t!("games-empty-text"),
                    a { class: "button primary", href: Route::Ole.href(), {t!("games-play-ole")} }
                }
            }
            if has_more {
                button { class: "button games-more", onclick: move |_| show_more(), {t!("games-show-more")} }
            }
            TrashLink {}
            if let Some(games) = in_menu {
                GamesMenu {
                    games,
                    on_close: move |()| {
                        menu_for_one.set(None);
                        menu_for_all.set(None);
                    },
                }
            }
        }
    }
}
