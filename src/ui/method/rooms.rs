//! What the server in a room does and does not vouch for.

use crate::room::IDLE_DAYS;
use dioxus::prelude::*;

#[component]
pub fn Section() -> Element {
    rsx! {
        p { {t!("method-rooms-agreement")} }
        p { {t!("method-rooms-private")} }
        p { {t!("method-rooms-trust")} }
        p { {t!("method-rooms-referee", days = IDLE_DAYS)} }
    }
}
