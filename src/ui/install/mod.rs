use dioxus::prelude::*;

pub fn provide_install() {}

#[component]
pub fn InstallCard() -> Element {
    rsx! {}
}

#[component]
pub fn UpdateNotice() -> Element {
    rsx! {}
}
