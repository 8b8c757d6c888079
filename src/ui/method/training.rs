//! Where the puzzles come from, and when «Fremgang» gives a verdict.

use dioxus::prelude::*;

use crate::progress::FEWEST_REVIEWED;

#[component]
pub fn Section() -> Element {
    rsx! {
        p { {t!("method-training-puzzles")} }
        p { {t!("method-training-level")} }
        p { {t!("progress-method-terms")} }
        p { {t!("progress-method-findings", fewest = FEWEST_REVIEWED)} }
    }
}
