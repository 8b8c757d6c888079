//! «Slutt å hente», which may take the name and its games with it.

use dioxus::prelude::*;

use crate::{
    fetch::Account,
    services::{
        accounts::accounts,
        import::{
            forgetting::{Forgotten, forget, games_of},
            importer,
        },
        spawn_job,
    },
    ui::widgets::{Dialog, Notice, put_back, toast},
};

#[component]
pub fn StopFetching(account: Account, forgotten: Signal<Option<Forgotten>>, on_close: EventHandler) -> Element {
    let account = use_signal(|| account);
    let games = use_resource(move || async move { games_of(&account()).await });
    let stop = move |_| {
        accounts().change(|accounts| accounts.forget(&account()));
        on_close.call(());
    };
    let forget_all = move |_| {
        let forgetting = forget(account(), games.cloned().unwrap_or_default());
        importer().dismiss();
        on_close.call(());
        spawn_job(async move {
            match forgetting.await {
                // The screen may have been left meanwhile.
                Ok(done) => forgotten.try_write().into_iter().for_each(|mut shown| *shown = Some(done.clone())),
                Err(_) => toast(t!("trash-not-stored")),
            }
        });
    };
    // Nothing is shown before the count, so that no button moves.
    let Some(count) = games.read().as_ref().map(Vec::len) else { return rsx! {} };
    rsx! {
        Dialog { title: t!("fetch-stop-title", name = account().name.to_string()), on_close,
            p { {t!("fetch-stop-text")} }
            button { class: "button primary", onclick: stop, {t!("fetch-stop")} }
            button { class: "button danger", onclick: forget_all, {t!("fetch-forget-all", count = count)} }
        }
    }
}

#[component]
pub fn Undo(forgotten: Signal<Option<Forgotten>>) -> Element {
    let undo = move |_| {
        let Some(done) = forgotten.take() else { return };
        let deletion = done.deletion;
        done.remember_name();
        if let Some(deletion) = deletion {
            spawn_job(async move { _ = put_back(deletion).await });
        }
    };
    let Some(done) = forgotten().filter(|done| accounts().read().find(&done.account).is_none()) else { return rsx! {} };
    let told = if done.deletion.is_some() { "fetch-forgotten-with-games" } else { "fetch-forgotten" };
    rsx! {
        Notice {
            p { {t!(told, name = done.account.name.to_string())} }
            button { class: "button", onclick: undo, {t!("undo")} }
        }
    }
}
