//! The moves of a game, to read and to jump by.

use dioxus::prelude::*;
use shakmaty::{Chess, Move};

use super::{ScrollEnd, Tone};
use crate::{
    browser::page,
    chess::{Game, MoveNumber},
    ui::{
        hooks::use_listener,
        words::{san, spoken_move},
    },
};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct MoveMark {
    /// The value of `data-mark`.
    pub name: &'static str,
    pub glyph: &'static str,
    pub label: String,
    pub tone: Tone,
    pub provisional: bool,
}

/// `current` and `on_pick` count plies from 1; `marks[0]` belongs to the first move.
#[component]
pub fn MoveList(
    game: Game,
    current: usize,
    on_pick: EventHandler<usize>,
    #[props(default)] marks: Vec<Option<MoveMark>>,
) -> Element {
    use_effect(use_reactive!(|current| scroll_into_view(current)));
    use_listener(page::window, "resize", move |_| scroll_into_view(current));
    rsx! {
        div { class: "move-list scrolled", role: "group", aria_label: t!("move-list"),
            for (index, (position, &played)) in game.positions().iter().zip(game.moves()).enumerate() {
                ListedMove {
                    ply: index + 1,
                    position: position.clone(),
                    played,
                    is_current: index + 1 == current,
                    // The list is one stop for the Tab key; the arrow keys step through it.
                    is_tab_stop: index + 1 == current.max(1),
                    mark: marks.get(index).cloned().flatten(),
                    on_pick,
                }
            }
            ScrollEnd {}
        }
    }
}

fn scroll_into_view(ply: usize) {
    keep_in_view(".move-list", format!(".move-list [data-ply=\"{}\"]", ply.max(1)));
}

/// Scrolls `list` so that `current` is in its middle. It waits for the frame, whose layout is then done once.
pub fn keep_in_view(list: &'static str, current: String) {
    spawn(async move {
        page::next_frame().await;
        let has_focus = page::find(&format!("{list} :focus")).is_some();
        let Some((list, listed)) = page::find(list).zip(page::find(&current)) else { return };
        if has_focus {
            page::focus(&current);
        }
        let (outer, inner) = (list.get_bounding_client_rect(), listed.get_bounding_client_rect());
        list.scroll_by_with_x_and_y(
            inner.x() - outer.x() - (outer.width() - inner.width()) / 2.0,
            inner.y() - outer.y() - (outer.height() - inner.height()) / 2.0,
        );
    });
}

#[component]
fn ListedMove(
    ply: usize,
    position: Chess,
    played: Move,
    is_current: bool,
    is_tab_stop: bool,
    #[props(!optional)] mark: Option<MoveMark>,
    on_pick: EventHandler<usize>,
) -> Element {
    let number = MoveNumber::of(&position);
    let mut spoken = format!("{number} {}", spoken_move(&position, played));
    spoken.extend(mark.as_ref().map(|mark| format!(", {}", mark.label)));
    let mut class = vec![number.side.fold_wb("by-white", "by-black")];
    class.extend(mark.iter().flat_map(|mark| [mark.tone.class(), if mark.provisional { "provisional" } else { "" }]));
    rsx! {
        if number.side.is_white() || ply == 1 {
            span { class: "move-number", aria_hidden: true, "{number}" }
        }
        button {
            class: class.join(" "),
            "data-ply": ply,
            "data-mark": mark.as_ref().map(|mark| mark.name),
            aria_label: spoken,
            aria_current: is_current,
            tabindex: if is_tab_stop { 0 } else { -1 },
            onclick: move |_| on_pick.call(ply),
            {san(&position, played)}
            {mark.as_ref().map(|mark| mark.glyph)}
        }
    }
}
