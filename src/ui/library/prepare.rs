//! Fetching another player's games, to prepare against them.

use dioxus::prelude::*;

use super::fetching::account_named;
use crate::{
    fetch::{PORTION, PREPARED_PORTIONS, Site},
    services::import::importer,
    ui::widgets::{Choice, Notice, Tone},
};

#[component]
pub fn PrepareCard(running: bool) -> Element {
    let (mut site, mut typed, mut is_refused) =
        (use_signal(|| Site::Lichess), use_signal(String::new), use_signal(|| false));
    let submit = move |event: FormEvent| {
        event.prevent_default();
        match account_named(site(), &typed.read()) {
            Some(player) => importer().prepare_for(player),
            None => is_refused.set(true),
        }
    };
    rsx! {
        p { class: "muted", {t!("prepare-lead")} }
        form { class: "card stack", onsubmit: submit,
            Choice {
                label: t!("prepare-site"),
                options: Site::ALL.map(|site| site.name().to_owned()).to_vec(),
                selected: site() as usize,
                onchange: move |index: usize| site.set(Site::ALL[index]),
            }
            label { class: "field",
                {t!("fetch-name", site = site().name())}
                input {
                    autocapitalize: "off",
                    autocomplete: "off",
                    spellcheck: false,
                    oninput: move |event| {
                        is_refused.set(false);
                        typed.set(event.value());
                    },
                }
            }
            if is_refused() {
                Notice { tone: Tone::Bad, {t!("fetch-not-a-name")} }
            }
            p { class: "hint", {t!("fetch-hint", site = site().name(), count = PORTION * PREPARED_PORTIONS)} }
            button { class: "button primary", disabled: running, {t!("fetch-action")} }
        }
    }
}
