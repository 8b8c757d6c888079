//! Fetching one's games from lichess or chess.com by user name.

use dioxus::prelude::*;

use super::stop_fetching::{StopFetching, Undo};
use crate::{
    browser::page,
    fetch::{Account, FetchError, LeftOut, Link, PORTION, Site, UserName, Wanted},
    services::{
        accounts::accounts,
        import::{Failure, importer},
    },
    ui::{
        Route,
        widgets::{Icon, IconButton, Notice, Tone, icons},
    },
};

fn fetch_new() {
    importer().fetch(accounts().peek().known.clone(), Wanted::New);
}

/// For other screens. Nothing until a name is known.
#[component]
pub fn FetchNew() -> Element {
    let fetch = |_| {
        fetch_new();
        Route::Import.go();
    };
    rsx! {
        if !accounts().read().known.is_empty() {
            button { class: "button", onclick: fetch,
                Icon { path: icons::DOWNLOAD }
                {t!("fetch-new")}
            }
        }
    }
}

/// `form` is the site that a name is being typed for, and the name so far.
#[component]
pub fn FetchCard(form: Signal<Option<(Site, String)>>, running: bool) -> Element {
    let known = accounts().read().known.clone();
    let (mut stopping, forgotten) = (use_signal(|| None), use_signal(|| None));
    let mut open = move |site| {
        form.set(Some((site, String::new())));
        spawn(async {
            page::next_frame().await;
            page::focus(".fetch-name");
        });
    };
    rsx! {
        section { class: "card stack",
            h2 { {t!("fetch-title")} }
            for account in known.clone() {
                KnownAccount { key: "{account.site.key()} {account.name}", account: account.clone(), running, stopping }
            }
            Undo { forgotten }
            if let Some((site, name)) = form() {
                NameForm { site, name, form, running }
            } else {
                if !known.is_empty() {
                    button { class: "button primary", disabled: running, onclick: |_| fetch_new(),
                        Icon { path: icons::DOWNLOAD }
                        {t!("fetch-new")}
                    }
                }
                div { class: "buttons",
                    for site in Site::ALL {
                        button { class: "button", class: if !known.is_empty() { "quiet" }, onclick: move |_| open(site),
                            Icon { path: icons::PLUS }
                            {site.name()}
                        }
                    }
                }
            }
        }
        if let Some(account) = stopping() {
            StopFetching { account, forgotten, on_close: move |()| stopping.set(None) }
        }
    }
}

#[component]
fn KnownAccount(account: Account, running: bool, stopping: Signal<Option<Account>>) -> Element {
    let account = use_memo(use_reactive!(|account| account));
    let Account { site, name, has_older, .. } = account();
    rsx! {
        div { class: "row account",
            span { class: "grow",
                strong { "{name}" }
                small { class: "muted", {site.name()} }
            }
            if has_older {
                button { class: "button quiet", disabled: running, onclick: move |_| importer().fetch(vec![account()], Wanted::Older),
                    {t!("fetch-older", count = PORTION)}
                }
            }
            IconButton {
                icon: icons::CLOSE,
                label: t!("fetch-forget", name = name.to_string(), site = site.name()),
                disabled: running,
                onclick: move |()| stopping.set(Some(account())),
            }
        }
    }
}

/// By a user name, or by a link to the player on either site.
pub fn account_named(site: Site, typed: &str) -> Option<Account> {
    match Link::all_in(typed).pop() {
        Some(Link::Player(site, name)) => Some(Account::new(site, name)),
        _ => Some(Account::new(site, UserName::try_from(typed.to_owned()).ok()?)),
    }
}

#[component]
fn NameForm(site: Site, name: String, form: Signal<Option<(Site, String)>>, running: bool) -> Element {
    let mut is_refused = use_signal(|| false);
    let mut asked = use_signal(|| None::<Account>);
    // It stays until the site has known the name, so that a slip can be mended.
    use_effect(move || {
        if asked.read().as_ref().is_some_and(|asked| accounts().read().find(asked).is_some()) {
            form.set(None);
        }
    });
    let typed = name.clone();
    let submit = move |event: FormEvent| {
        event.prevent_default();
        let Some(account) = account_named(site, &typed) else { return is_refused.set(true) };
        importer().fetch(vec![account.clone()], Wanted::New);
        asked.set(Some(account));
    };
    rsx! {
        form { class: "stack", onsubmit: submit,
            label { class: "field",
                {t!("fetch-name", site = site.name())}
                input {
                    class: "fetch-name",
                    autocapitalize: "off",
                    autocomplete: "off",
                    spellcheck: false,
                    value: name,
                    oninput: move |event| {
                        is_refused.set(false);
                        form.set(Some((site, event.value())));
                    },
                }
            }
            if is_refused() {
                Notice { tone: Tone::Bad, {t!("fetch-not-a-name")} }
            }
            p { class: "hint", {t!("fetch-hint", site = site.name(), count = PORTION)} }
            div { class: "buttons",
                button { class: "button", r#type: "button", onclick: move |_| form.set(None), {t!("cancel")} }
                button { class: "button primary", disabled: running, {t!("fetch-action")} }
            }
        }
    }
}

pub fn failure_text(Failure { site, name, is_known, error }: &Failure) -> String {
    let id = match (error, name) {
        (FetchError::Unknown | FetchError::Gone, Some(_)) => "fetch-unknown-name",
        (FetchError::Unknown | FetchError::Gone, None) => "fetch-unknown-game",
        (FetchError::TooOften, _) => "fetch-too-often",
        (FetchError::Offline, _) => "fetch-offline",
        (FetchError::NoAnswer, _) if *is_known => "fetch-no-answer",
        (FetchError::NoAnswer, Some(_)) => "fetch-no-answer-or-name",
        (FetchError::NoAnswer, None) => "fetch-no-answer-or-game",
        (FetchError::Cut, _) => "fetch-cut",
        (FetchError::Refused(status), _) => return t!("fetch-refused", site = site.name(), status = *status),
        (FetchError::Garbled, _) => "fetch-garbled",
    };
    t!(id, site = site.name(), name = name.as_ref().map(UserName::to_string).unwrap_or_default())
}

pub fn left_out_text(why: LeftOut, count: usize) -> String {
    let id = match why {
        LeftOut::Variant => "fetch-variants",
        LeftOut::Aborted => "fetch-aborted",
        LeftOut::InPlay => "fetch-in-play",
        LeftOut::Unreadable => "fetch-unreadable",
    };
    t!(id, count = count)
}

/// What to do with a link that leads to no game that can be fetched.
pub fn advice(link: &Link) -> Element {
    match link.clone() {
        Link::Player(site, name) => rsx! {
            Notice {
                p { {t!("fetch-link-player", site = site.name())} }
                button { class: "button", onclick: move |_| importer().fetch(vec![Account::new(site, name.clone())], Wanted::New),
                    {t!("fetch-for", name = name.to_string())}
                }
            }
        },
        Link::Page(Site::ChessCom) => rsx! { Notice { tone: Tone::Bad, {t!("fetch-link-chesscom")} } },
        Link::Page(Site::Lichess) | Link::LichessGame(_) => {
            rsx! { Notice { tone: Tone::Bad, {t!("fetch-link-lichess")} } }
        }
        Link::Elsewhere => rsx! { Notice { tone: Tone::Bad, {t!("fetch-link-elsewhere")} } },
    }
}
