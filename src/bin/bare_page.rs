//! The least that Dioxus can start, which the start benchmark holds the app against.

use dioxus::prelude::*;

fn main() {
    dioxus::web::launch::launch_cfg(Counter, dioxus::web::Config::new());
}

#[component]
fn Counter() -> Element {
    let mut count = use_signal(|| 0);
    rsx! {
        button { onclick: move |_| count += 1, "{count}" }
    }
}
