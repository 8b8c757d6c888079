//! The home screen's line on whether the device can do without a network.

use dioxus::prelude::*;
use wasm_bindgen_futures::JsFuture;

use super::preparation::{download_progress, megabytes, problem, upgrade_offer};
use crate::{
    browser::{
        install::{self, is_controlled},
        page,
        stockfish::Build,
    },
    services::engine::{Preparation, engine},
    ui::widgets::{Icon, icons},
};

/// Whether the app itself is stored, or `None` where it never can be.
fn use_app_stored() -> Option<bool> {
    let mut stored = use_signal(is_controlled);
    let can_be_stored = use_hook(|| {
        let container = page::window().navigator().service_worker();
        // A worker is active only once it has stored the whole app. It may not control a page that loaded meanwhile.
        let active = (!container.is_undefined()).then(|| container.ready().ok())??;
        Some(spawn(async move { stored.set(JsFuture::from(active).await.is_ok()) }))
    });
    can_be_stored.map(|_| stored())
}

#[component]
pub fn OfflineCard() -> Element {
    let engine = engine();
    use_hook(|| engine.look_again());
    let app_stored = use_app_stored();
    let status = engine.status();
    if !status.known {
        return rsx! {};
    }
    let ready = status.searched && app_stored == Some(true);
    let install_first = install::is_ios() && !install::is_installed();
    let size = megabytes(Build::wanted().bytes());
    // The text, and whether there is anything to prepare.
    let (text, preparable) = match (app_stored, status.preparation) {
        (None, _) => (t!("offline-impossible"), false),
        _ if ready && install_first => (t!("offline-ready-in-tab"), false),
        _ if ready => (t!("offline-ready"), false),
        (_, Preparation::Downloading { .. }) => (t!("engine-downloading"), false),
        (_, Preparation::Testing) => (t!("offline-testing"), false),
        _ if status.searched => (t!("offline-app-missing"), false),
        _ if status.stored => (t!("offline-untested"), true),
        _ if status.build.is_some() => (t!("offline-not-stored"), true),
        _ if install_first => (t!("offline-install-first", size = size), true),
        _ => (t!("offline-engine-missing", size = size), true),
    };
    // An installed app may start with empty storage, and is expected to work anywhere.
    let leading = !status.searched && install::is_installed();
    rsx! {
        section {
            class: "offline-card",
            class: if !ready { "card" },
            class: if leading { "leading" },
            "data-offline": if ready { "ready" } else { "not-ready" },
            aria_label: t!("offline-title"),
            p { role: "status",
                Icon { path: if ready { icons::CHECK } else if preparable { icons::DOWNLOAD } else { icons::INFO } }
                span { "{text}" }
            }
            if ready {
                {upgrade_offer(engine)}
            } else if let Preparation::Downloading { bytes, total } = status.preparation {
                {download_progress(engine, bytes, total)}
            } else if preparable {
                if let Some(problem) = problem(status.preparation) {
                    p { class: "engine-problem", role: "alert", "{problem}" }
                }
                button {
                    class: "button",
                    class: if leading { "primary" },
                    onclick: move |_| engine.prepare(),
                    {t!("offline-prepare")}
                }
            }
        }
    }
}
