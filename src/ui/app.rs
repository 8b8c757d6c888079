//! The root: the screen for each route.

use std::rc::Rc;

use dioxus::prelude::*;

use super::{
    Route, analysis, appearance,
    device::DeviceScreen,
    effort::EffortScreen,
    game,
    help::HelpScreen,
    home::{HomeScreen, PlayScreen},
    hooks::use_listener,
    ladder, learn, library, method,
    navigation::use_route,
    openings,
    people::PeopleScreen,
    progress, review,
    settings::SettingsScreen,
    training,
    widgets::{Banners, DeadEnd, Toasts},
};
use crate::{
    browser::{page, sound, taps},
    exercise::Topic,
    library::{LoadError, people::PersonId},
    services::{self, error_log, people::people, settings::settings},
};

pub fn launch() {
    std::panic::set_hook(Box::new(|panic| {
        page::report_panic(&panic.to_string());
        error_log::add(panic);
    }));
    taps::guard();
    // The first paint from index.html gives way to the app.
    if let Some(root) = page::find("#main") {
        root.set_text_content(None);
    }
    dioxus::web::launch::launch_cfg(App, dioxus::web::Config::new());
}

#[component]
fn App() -> Element {
    let people = people();
    rsx! {
        for person in people.met() {
            Services { key: "{person}", person }
        }
        // A list of one, so that nothing on the screen outlives a switch.
        for person in [people.current()] {
            Turn { key: "{person}", person }
        }
    }
}

#[component]
fn Services(person: PersonId) -> Element {
    services::use_as_home_of(person);
    rsx! {}
}

#[component]
fn Turn(person: PersonId) -> Element {
    services::use_on_behalf_of(person);
    use_hook(services::resume);
    appearance::apply();
    use_sound_from_taps();
    #[cfg(feature = "rooms")]
    super::room::use_room_news();
    let screen = use_route();
    rsx! {
        // A list of one, so that the key gives each visit a fresh screen.
        for (key, route) in [screen] {
            Screen { key: "{key}", route: route.clone() }
        }
        Toasts {}
    }
}

/// On every screen, so that the tap which starts a game gives it sound.
fn use_sound_from_taps() {
    use_hook(|| {
        let settings = settings();
        Rc::new(taps::on_each(move || settings.peek().sound.then(sound::unlock).unwrap_or_default()))
    });
    use_listener(page::document, "visibilitychange", |_| sound::expect_lock());
}

#[component]
fn Screen(route: Route) -> Element {
    use_context_provider(|| {
        let route = route.clone();
        Banners(Callback::new(move |place| rsx! { library::StorageNotice { route: route.clone(), place } }))
    });
    match route {
        Route::Home => rsx! { HomeScreen {} },
        Route::Play => rsx! { PlayScreen {} },
        Route::Effort => rsx! { EffortScreen {} },
        Route::Ole => rsx! { ladder::ChooserScreen {} },
        Route::TwoPlayers => rsx! { game::TwoPlayersScreen {} },
        Route::New(query) => rsx! { game::NewGameScreen { query } },
        Route::Game(id) => rsx! { game::GameScreen { id } },
        Route::People => rsx! { PeopleScreen {} },
        Route::Settings => rsx! { SettingsScreen {} },
        Route::Help => rsx! { HelpScreen {} },
        Route::Review(id) => rsx! { review::ReviewScreen { id } },
        Route::ReviewAt(id, ply) => rsx! { review::ReviewScreen { id, ply } },
        Route::Retry(id) => rsx! { training::RetryScreen { id } },
        Route::Board(query) => rsx! { analysis::AnalysisScreen { query } },
        Route::Setup(fen) => rsx! { analysis::SetupScreen { fen } },
        Route::Learn(Some(id)) => rsx! { learn::LevelScreen { id } },
        Route::Learn(None) => rsx! { learn::PathScreen {} },
        Route::Practice => rsx! { training::PracticeScreen {} },
        Route::Weakness(weakness) => rsx! { training::MixedRound { topic: Topic::About(weakness) } },
        Route::Daily => rsx! { training::MixedRound { topic: Topic::Daily } },
        Route::Puzzles(theme) => rsx! { training::PuzzlesScreen { theme } },
        Route::Progress => rsx! { progress::ProgressScreen {} },
        Route::Moments(weakness, selection) => rsx! { progress::MomentsScreen { weakness, selection } },
        Route::Openings(query) => rsx! { openings::OpeningsScreen { query } },
        Route::Repertoire(None) => rsx! { openings::RepertoireScreen {} },
        Route::Repertoire(Some(side)) => rsx! { training::DrillScreen { side } },
        Route::Studies(id) => rsx! { openings::StudiesScreen { id } },
        Route::Prepare => rsx! { library::ImportScreen { is_preparation: true } },
        Route::Games => rsx! { library::GamesScreen {} },
        Route::Import => rsx! { library::ImportScreen {} },
        Route::Fetch(site, name) => rsx! { library::ImportScreen { asked: (site, name) } },
        Route::Enter => rsx! { library::EnterScreen {} },
        Route::Correct(id) => rsx! { library::CorrectScreen { id } },
        Route::Trash => rsx! { library::TrashScreen {} },
        Route::Device => rsx! { DeviceScreen {} },
        Route::Data => rsx! { library::DataScreen {} },
        #[cfg(feature = "rooms")]
        Route::Room(code) => rsx! { super::room::RoomScreen { code } },
        #[cfg(not(feature = "rooms"))]
        Route::Room(_) => rsx! { DeadEnd { title: t!("without-rooms-title"), text: t!("without-rooms-text") } },
        Route::Method(section) => rsx! { method::MethodScreen { section } },
        Route::Caveats => rsx! { method::CaveatsScreen {} },
        Route::Credits => rsx! { method::CreditsScreen {} },
        Route::UnknownGame => rsx! { library::LoadFailure { error: LoadError::Unknown } },
        Route::UnknownRoom => rsx! { DeadEnd { title: t!("room-not-found"), text: t!("room-bad-code") } },
        Route::Unknown => rsx! { DeadEnd { title: t!("unknown-title"), text: t!("unknown-text") } },
    }
}
