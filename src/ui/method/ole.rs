use dioxus::prelude::*;

#[component]
pub fn Section() -> Element {
    rsx! {}
}
