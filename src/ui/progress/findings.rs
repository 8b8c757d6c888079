//! The findings. Each leads to its moments, and to a round on it.

use dioxus::prelude::*;

use super::wording::{basis, follow_up, sentence, weakness_name};
use crate::{
    progress::{Diagnosis, Played, Selection},
    ui::{
        Route,
        widgets::{Notice, Tone},
    },
};

pub fn findings(diagnosis: &Diagnosis, games: &[Played], selection: Selection) -> Element {
    rsx! {
        if !diagnosis.findings.is_empty() {
            section { class: "card stack findings",
                h2 { {t!("progress-costs")} }
                for (evidence, later) in &diagnosis.findings {
                    div { key: "{evidence.weakness}", class: "finding", "data-finding": "{evidence.weakness}",
                        p { id: "about-{evidence.weakness}", {sentence(evidence)} }
                        if let Some(later) = *later {
                            p { class: "hint", class: if later.is_rarer { "rarer" }, {follow_up(evidence.weakness, later)} }
                        }
                        div { class: "buttons",
                            for (route, label) in [(Route::Moments(evidence.weakness, selection), "finding-see"), (Route::Weakness(evidence.weakness), "progress-train")] {
                                a { class: "button", href: route.href(), aria_describedby: "about-{evidence.weakness}", {t!(label)} }
                            }
                        }
                    }
                }
                p { class: "hint",
                    {basis(games)}
                    if diagnosis.findings.iter().all(|(_, later)| later.is_none()) {
                        " "
                        {t!("finding-come-back")}
                    }
                }
            }
        }
        if let Some(&(weakness, later)) = diagnosis.outgrown.first() {
            Notice { tone: Tone::Good,
                b { {weakness_name(weakness)} ". " }
                {follow_up(weakness, later)}
            }
        }
    }
}
