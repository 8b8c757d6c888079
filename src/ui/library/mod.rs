use dioxus::prelude::*;

pub fn provide_library() {}

#[component]
pub fn GamesScreen() -> Element {
    rsx! {}
}

#[component]
pub fn ImportScreen() -> Element {
    rsx! {}
}

#[component]
pub fn EnterScreen() -> Element {
    rsx! {}
}

#[component]
pub fn DataScreen() -> Element {
    rsx! {}
}

#[component]
pub fn StorageNotice() -> Element {
    rsx! {}
}
