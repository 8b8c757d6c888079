//! Where the puzzles come from, and when «Fremgang» gives a verdict.

use dioxus::prelude::*;

use crate::progress::{FEWEST_FOR_A_TREND, FEWEST_REVIEWED};

#[component]
pub fn Section() -> Element {
    rsx! {
        p { {t!("method-training-puzzles")} }
        p { {t!("method-training-level")} }
        p { {t!("method-training-errors")} }
        p { {t!("method-training-verdicts", fewest = FEWEST_REVIEWED, trend = FEWEST_FOR_A_TREND)} }
    }
}
