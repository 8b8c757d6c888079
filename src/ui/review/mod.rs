use dioxus::prelude::*;

pub fn provide_reviews() {}

#[component]
pub fn ReviewScreen(id: String) -> Element {
    rsx! { "{id}" }
}

#[component]
pub fn RetryScreen(id: String) -> Element {
    rsx! { "{id}" }
}

#[component]
pub fn PracticeScreen() -> Element {
    rsx! {}
}
