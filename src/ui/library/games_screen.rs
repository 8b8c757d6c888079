//! «Partier»: every game on the device.

use dioxus::prelude::*;

use super::{
    queue_card::ReviewQueue,
    row::{GameRow, standing_id},
    row_menu::GamesMenu,
    trash_screen::TrashLink,
    wording::searchable,
};
use crate::{
    browser::page,
    library::{Filter, GameKind, Standing},
    services::library::library,
    ui::{
        Route,
        hooks::use_listener,
        navigation::use_remembered,
        widgets::{Empty, Icon, IconButton, OutOfReach, Page, icons},
    },
};

const PAGE: usize = 50;
const STANDINGS: [Standing; 4] = [Standing::InPlay, Standing::Won, Standing::Drawn, Standing::Lost];
const KINDS: [(GameKind, &str); 4] = [
    (GameKind::Machine, "games-kind-machine"),
    (GameKind::TwoPlayers, "games-kind-two"),
    (GameKind::Room, "games-kind-room"),
    (GameKind::Brought, "games-kind-brought"),
];

#[component]
pub fn GamesScreen() -> Element {
    let library = library();
    let mut filter = use_remembered("filter", Filter::default);
    let mut wanted = use_remembered("wanted", || PAGE);
    let mut scrolled = use_remembered("scrolled", || 0.0);
    let mut menu_for_one = use_signal(|| None);
    let mut menu_for_all = use_signal(|| None);
    // One more than is shown tells whether there are more.
    let listing = use_resource(move || async move {
        library.track_changes();
        let (filter, wanted) = (filter.cloned(), wanted());
        let mut games = library.list(&filter, wanted + 1, searchable).await;
        let has_more = games.len() > wanted;
        games.truncate(wanted);
        (games, has_more, filter != Filter::default())
    });
    let mut show_more = move || {
        if let Some((games, true, _)) = &*listing.peek()
            && *wanted.peek() != games.len() + PAGE
        {
            wanted.set(games.len() + PAGE);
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
        spawn(async move { menu_for_all.set(Some(library.list(&filter.cloned(), usize::MAX, searchable).await)) });
    };
    let listing = listing.read();
    let (games, has_more, filtered) = listing.as_ref().map_or((&[][..], false, false), |it| (&it.0, it.1, it.2));
    let in_menu =
        menu_for_all.cloned().or_else(|| Some(vec![games.iter().find(|it| Some(it.id) == menu_for_one())?.clone()]));
    rsx! {
        Page {
            title: t!("games-title"),
            menu: rsx! {
                IconButton { icon: icons::SHIELD, label: t!("backup-title"), onclick: |()| Route::Data.go() }
                IconButton { icon: icons::MENU, label: t!("games-all-menu"), disabled: games.is_empty(), onclick: open_menu_for_all }
            },
            div { class: "buttons",
                a { class: "button", href: Route::Import.href(),
                    Icon { path: icons::UPLOAD }
                    {t!("import-action")}
                }
                a { class: "button", href: Route::Enter.href(),
                    Icon { path: icons::PENCIL }
                    {t!("enter-title")}
                }
            }
            ReviewQueue {}
            if filtered || !games.is_empty() {
                {filters(filter, wanted)}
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
                    button { class: "button", onclick: move |_| filter.set(Filter::default()), {t!("games-show-all")} }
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

fn filters(chosen: Signal<Filter>, wanted: Signal<usize>) -> Element {
    let filter = chosen.read();
    let change = move |change: &dyn Fn(&mut Filter)| {
        change(&mut { chosen }.write());
        { wanted }.set(PAGE);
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
