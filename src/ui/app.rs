//! The root: the screen for each route.

use dioxus::prelude::*;

use super::{
    Route, appearance, game,
    help::HelpScreen,
    home::HomeScreen,
    library, method,
    navigation::use_route,
    ole, review,
    settings::SettingsScreen,
    widgets::{DeadEnd, Toasts},
};
use crate::{
    browser::page,
    library::{GameId, LoadError},
};

pub fn launch() {
    std::panic::set_hook(Box::new(|panic| page::report_panic(&panic.to_string())));
    // The first paint from index.html gives way to the app.
    if let Some(root) = page::find("#main") {
        root.set_text_content(None);
    }
    dioxus::web::launch::launch_cfg(App, dioxus::web::Config::new());
}

#[component]
fn App() -> Element {
    appearance::apply();
    #[cfg(feature = "rooms")]
    super::room::use_room_news();
    let route = use_route();
    rsx! {
        // A list of one, so that the key gives each address a fresh screen.
        for route in [route] {
            Screen { key: "{route}", route: route.clone() }
        }
        library::StorageNotice {}
        Toasts {}
    }
}

#[component]
fn Screen(route: Route) -> Element {
    let with_game = |id: &str, screen: fn(GameId) -> Element| {
        id.parse().map_or_else(|_| rsx! { library::LoadFailure { error: LoadError::Unknown } }, screen)
    };
    match route {
        Route::Home => rsx! { HomeScreen {} },
        Route::Ole => rsx! { ole::ChooserScreen {} },
        Route::TwoPlayers => rsx! { game::TwoPlayersScreen {} },
        Route::New(query) => rsx! { game::NewGameScreen { query } },
        Route::Game(id) => with_game(&id, |id| rsx! { game::GameScreen { id } }),
        Route::Settings => rsx! { SettingsScreen {} },
        Route::Help => rsx! { HelpScreen {} },
        Route::Review(id) => with_game(&id, |id| rsx! { review::ReviewScreen { id } }),
        Route::Retry(id) => with_game(&id, |id| rsx! { review::RetryScreen { id } }),
        Route::Practice => rsx! { review::PracticeScreen {} },
        Route::Games => rsx! { library::GamesScreen {} },
        Route::Import => rsx! { library::ImportScreen {} },
        Route::Enter => rsx! { library::EnterScreen {} },
        Route::Data => rsx! { library::DataScreen {} },
        #[cfg(feature = "rooms")]
        Route::Room(code) => rsx! { super::room::RoomScreen { code } },
        #[cfg(not(feature = "rooms"))]
        Route::Room(_) => rsx! { DeadEnd { title: t!("without-rooms-title"), text: t!("without-rooms-text") } },
        Route::Method(section) => rsx! { method::MethodScreen { section } },
        Route::Caveats => rsx! { method::CaveatsScreen {} },
        Route::Credits => rsx! { method::CreditsScreen {} },
        Route::Unknown => rsx! { DeadEnd { title: t!("unknown-title"), text: t!("unknown-text") } },
    }
}
