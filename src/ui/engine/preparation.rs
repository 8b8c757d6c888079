//! The parts that show a download, wherever it was asked for.

use dioxus::prelude::*;

use crate::{
    browser::stockfish::{Build, DownloadError},
    services::engine::{Engine, Preparation},
    ui::{widgets::Progress, words::tenths},
};

pub fn megabytes(bytes: u32) -> String {
    tenths((bytes + 50_000) / 100_000)
}

/// Why the latest attempt did not end with a working engine.
pub fn problem(preparation: Preparation) -> Option<String> {
    Some(match preparation {
        Preparation::DownloadFailed(DownloadError::Unreachable) => t!("engine-unreachable"),
        Preparation::DownloadFailed(DownloadError::Refused(status)) => t!("engine-refused", status = status),
        Preparation::DownloadFailed(DownloadError::Cut) => t!("engine-cut"),
        Preparation::DownloadFailed(DownloadError::Corrupt) => t!("engine-corrupt"),
        Preparation::TestFailed => t!("engine-test-failed"),
        _ => return None,
    })
}

pub fn download_progress(engine: Engine, bytes: u32, total: u32) -> Element {
    rsx! {
        div { class: "engine-progress",
            Progress { label: t!("engine-downloading"), done: u64::from(bytes), total: u64::from(total) }
            span { class: "hint", {t!("engine-progress", done = megabytes(bytes), total = megabytes(total))} }
            button { class: "button quiet", onclick: move |_| engine.cancel_download(), {t!("engine-cancel")} }
        }
    }
}

/// The offer of the threaded build, where that would be faster. It is never fetched unasked.
pub fn upgrade_offer(engine: Engine) -> Element {
    let status = engine.status();
    if !status.can_upgrade() {
        return rsx! {};
    }
    if let Preparation::Downloading { bytes, total } = status.preparation {
        return download_progress(engine, bytes, total);
    }
    rsx! {
        if let Some(problem) = problem(status.preparation) {
            p { class: "engine-problem", role: "alert", "{problem}" }
        }
        button { class: "button quiet engine-upgrade", onclick: move |_| engine.upgrade(),
            {t!("engine-upgrade", size = megabytes(Build::Threaded.bytes()))}
        }
    }
}
