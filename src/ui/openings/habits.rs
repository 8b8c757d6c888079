//! Where the player keeps going wrong early.

use dioxus::prelude::*;

use crate::{
    chess::opening,
    link::OpeningsLink,
    progress::Habit,
    ui::{
        widgets::{Icon, icons},
        words::{numbered, opening_name, san},
    },
};

const MOST_SHOWN: usize = 5;

fn written(habit: &Habit) -> String {
    numbered(habit.way.position(), habit.played) + habit.mark.glyph()
}

pub fn habit_advice(habit: &Habit) -> String {
    t!("habit-advice", played = written(habit), count = habit.games, better = san(habit.way.position(), habit.better))
}

/// Nothing if there are none.
pub fn habit_links(habits: &[Habit], class: &str) -> Element {
    rsx! {
        if !habits.is_empty() {
            section { class: "habits {class}",
                h2 { {t!("habit-title")} }
                for habit in habits.iter().take(MOST_SHOWN) {
                    a { class: "row", href: OpeningsLink::own(habit.way.clone(), habit.side).route().href(),
                        span { class: "grow",
                            b { {t!("habit-played", played = written(habit), count = habit.games)} }
                            " "
                            span { class: "hint", {opening::name(&habit.way).map(opening_name)} }
                        }
                        Icon { path: icons::NEXT }
                    }
                }
            }
        }
    }
}
