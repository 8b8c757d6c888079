use dioxus::prelude::*;

#[component]
pub fn MethodScreen(section: String) -> Element {
    rsx! { "{section}" }
}

#[component]
pub fn CaveatsScreen() -> Element {
    rsx! {}
}

#[component]
pub fn CreditsScreen() -> Element {
    rsx! {}
}

#[component]
pub fn Footer() -> Element {
    rsx! {}
}
