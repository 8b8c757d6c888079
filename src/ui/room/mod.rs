use dioxus::prelude::*;

#[component]
pub fn RoomScreen(code: String) -> Element {
    rsx! { "{code}" }
}

#[component]
pub fn RoomCard() -> Element {
    rsx! {}
}
