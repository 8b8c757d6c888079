//! The notice of a finished game.

use dioxus::prelude::*;
use shakmaty::Color;

use crate::{
    chess::Verdict,
    play::{Machine, Scoresheet},
    ui::{
        widgets::{Mood, Scroller},
        words::{ending_reason, naming, player_name},
    },
};

/// The headline and the reason. `own` is the side played on this device, if just one is.
pub fn outcome_words(sheet: &Scoresheet, verdict: Verdict, own: Option<Color>, in_room: bool) -> [String; 2] {
    if !in_room && verdict.is_abort(sheet.game.plies()) {
        return [t!("result-aborted"), t!("result-aborted-why")];
    }
    let headline = match verdict.winner {
        None => t!("result-draw"),
        winner if winner == own => t!("result-you-won"),
        Some(winner) if own.is_none() && !in_room => won_words(sheet, winner),
        Some(winner) => t!("result-won", name = player_name(&sheet.players[winner], winner, None)),
    };
    [headline, ending_reason(verdict, sheet.game.position(), &naming(sheet, own))]
}

pub fn won_words(sheet: &Scoresheet, winner: Color) -> String {
    t!("two-won", name = player_name(&sheet.players[winner], winner, None))
}

/// For the strip of a player who has the notice upside down.
pub fn short_result(sheet: &Scoresheet, side: Color) -> Option<String> {
    Some(match sheet.winner() {
        _ if sheet.verdict?.is_abort(sheet.game.plies()) => t!("result-aborted"),
        None => t!("result-draw"),
        Some(winner) if winner == side => t!("result-you-won"),
        Some(_) => t!("two-lost"),
    })
}

/// What a game against a machine has earned, or a kind word.
pub fn remark(sheet: &Scoresheet, verdict: Verdict) -> Option<String> {
    let machine_side = sheet.machine_side().filter(|_| !verdict.is_abort(sheet.game.plies()))?;
    if verdict.winner? == machine_side {
        return Some(t!("result-kind"));
    }
    Some(match sheet.counted_opponent().map(|machine| (machine, machine.grown())) {
        Some((_, Some(Machine::Ole { age, .. }))) => t!("result-grown", age = age.years()),
        Some((Machine::Ole { odds: Some(_), .. }, _)) => t!("result-at-odds"),
        Some(_) => t!("result-trophy"),
        None => t!("result-uncounted"),
    })
}

/// How the player on `side` takes the game as it stands.
pub fn mood(sheet: &Scoresheet, side: Color) -> Mood {
    match sheet.winner() {
        None => Mood::Calm,
        Some(winner) if winner == side => Mood::Glad,
        Some(_) => Mood::Amazed,
    }
}

#[component]
pub fn ResultNotice(
    verdict: Verdict,
    words: [String; 2],
    #[props(!optional)] remark: Option<String>,
    #[props(!optional)] score: Option<Element>,
    is_own_win: bool,
    children: Element,
) -> Element {
    let [headline, reason] = words;
    rsx! {
        div { class: "result", class: if is_own_win { "tone-good" }, "data-result": verdict.result(),
            Scroller {
                div { class: "result-text",
                    h2 { "{headline}" }
                    p { "{reason}" }
                }
                if let Some(remark) = remark {
                    p { class: "remark", "{remark}" }
                }
                {score}
            }
            div { class: "buttons", {children} }
        }
    }
}
