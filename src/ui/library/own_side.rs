//! Which side of a game was the player's.

use dioxus::prelude::*;
use shakmaty::Color;

use crate::ui::{widgets::Choice, words::side_name};

const SIDES: [Option<Color>; 3] = [Some(Color::White), Some(Color::Black), None];

#[component]
pub fn OwnSideChoice(#[props(!optional)] side: Option<Color>, onchange: EventHandler<Option<Color>>) -> Element {
    rsx! {
        Choice {
            label: t!("games-own-side"),
            options: SIDES.map(|side| side.map_or_else(|| t!("games-neither-side"), side_name)).to_vec(),
            selected: SIDES.iter().position(|&option| option == side).unwrap_or_default(),
            onchange: move |index: usize| onchange.call(SIDES[index]),
        }
    }
}
