//! «Importer»: games by user name, and PGN, FEN and links by paste, file, drop or the share sheet.

use dioxus::prelude::*;
use wasm_bindgen::JsCast;
use web_sys::DragEvent;

use super::{
    fetching::FetchCard,
    file_button::file_button,
    import_report::{outcome, progress},
    own_names::OwnNameList,
    prepare::PrepareCard,
};
use crate::{
    browser::{files, install::received_files, page},
    fetch::Site,
    services::import::importer,
    ui::{
        Route,
        hooks::use_listener,
        widgets::{Notice, Page, Tone},
    },
};

/// `asked` is a user name to fill in. With `is_preparation`, the games are another player's.
#[component]
pub fn ImportScreen(asked: Option<(Site, String)>, #[props(default)] is_preparation: bool) -> Element {
    let importer = importer();
    let mut text = use_signal(String::new);
    let form = use_signal(|| asked);
    let import_text = move |_| {
        // On an iPhone a link opens in Safari, and reaches the installed app only by being pasted.
        if let Some(link) = text.read().split_whitespace().find_map(|word| Some(&word[word.find("#/board?")?..])) {
            Route::parse(link).go();
        } else if !text.read().trim().is_empty() || importer.report.peek().is_none() {
            importer.start_as(is_preparation, Vec::from_iter(files::of_text(&text.read())));
        }
    };
    use_hook(|| spawn(async move { importer.start(received_files().await) }));
    use_listener(page::document, "dragover", |event| event.prevent_default());
    use_listener(page::document, "drop", move |event| {
        let dropped = files::listed(event.dyn_ref().and_then(DragEvent::data_transfer).and_then(|data| data.files()));
        if !dropped.is_empty() {
            event.prevent_default();
            importer.start_as(is_preparation, dropped);
        }
    });
    use_drop(move || {
        importer.dismiss();
        if importer.was_interrupted.cloned() {
            importer.forget_interruption();
        }
    });
    let running = use_memo(move || importer.report.read().as_ref().is_some_and(|report| report.running));
    use_effect(move || {
        if running() {
            page::window().scroll_to_with_x_and_y(0.0, 0.0);
        }
    });
    rsx! {
        Page { title: t!(if is_preparation { "prepare-title" } else { "import-title" }), back: Route::Games,
            if let Some(report) = &*importer.report.read() {
                {if report.running { progress(report) } else { outcome(report) }}
            } else if importer.was_interrupted.cloned() {
                Notice { tone: Tone::Warn, {t!("import-interrupted")} }
            }
            if is_preparation {
                PrepareCard { running: running() }
            } else {
                FetchCard { form, running: running() }
            }
            section { class: "card stack",
                h2 { {t!("import-from-text")} }
                label { class: "field",
                    {t!("import-paste")}
                    textarea {
                        class: "import-text",
                        rows: 3,
                        spellcheck: false,
                        autocapitalize: "off",
                        placeholder: t!("import-example"),
                        oninput: move |event| text.set(event.value()),
                    }
                }
                div { class: "buttons",
                    {file_button(t!("import-choose-file"), true, running(), Box::new(move |files| importer.start_as(is_preparation, files)))}
                    button { class: "button primary", disabled: running(), onclick: import_text, {t!("import-action")} }
                }
                p { class: "hint", {t!("import-hint")} }
            }
            if !is_preparation {
                OwnNameList {}
                a { class: "button quiet", href: Route::Prepare.href(), {t!("prepare-title")} }
            }
        }
    }
}
