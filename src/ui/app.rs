//! The root: the library, and the screen for each route.

use super::{
    Route, game,
    help::HelpScreen,
    home::HomeScreen,
    library, method,
    navigation::use_route,
    ole,
    preferences::SettingsScreen,
    review,
    settings::use_applied_settings,
    widgets::{Empty, Page, Toasts, icons},
};
use crate::browser::page;
use dioxus::prelude::*;

pub fn launch() {
    std::panic::set_hook(Box::new(|panic| page::log_error(&panic.to_string())));
    // The first paint from index.html gives way to the app.
    if let Some(root) = page::find("#main") {
        root.set_text_content(None);
    }
    dioxus::web::launch::launch_cfg(App, dioxus::web::Config::new());
}

#[component]
fn App() -> Element {
    use_applied_settings();
    let library = library::provide_library();
    let route = use_route();
    rsx! {
        // A list of one, so that the key gives each address a fresh screen.
        for route in [route] {
            Screen { key: "{route}", route: route.clone() }
        }
        if library.has_news() {
            library::StorageNotice {}
        }
        Toasts {}
    }
}

#[component]
fn Screen(route: Route) -> Element {
    match route {
        Route::Home => rsx! { HomeScreen {} },
        Route::Ole => rsx! { ole::ChooserScreen {} },
        Route::TwoPlayers => rsx! { game::TwoPlayersScreen {} },
        Route::New(query) => rsx! { game::NewGameScreen { query } },
        Route::Game(id) => rsx! { game::GameScreen { id } },
        Route::Settings => rsx! { SettingsScreen {} },
        Route::Help => rsx! { HelpScreen {} },
        Route::Review(id) => rsx! { review::ReviewScreen { id } },
        Route::Retry(id) => rsx! { review::RetryScreen { id } },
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

#[component]
pub(super) fn DeadEnd(title: String, text: String, children: Element) -> Element {
    rsx! {
        Page { title: t!("app-name"), back: Route::Home,
            Empty { icon: icons::WARNING, title, text, alert: true,
                {children}
                a { class: "button", href: Route::Home.href(), {t!("go-home")} }
            }
        }
    }
}
