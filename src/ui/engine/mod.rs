use dioxus::prelude::*;

pub fn provide_engine() {}

#[component]
pub fn OfflineCard() -> Element {
    rsx! {}
}
