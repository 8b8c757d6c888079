//! «Spill videre herfra»: a game from any position, against any opponent.

use dioxus::prelude::*;
use shakmaty::{Color, Position};

use crate::{
    chess::{Game, to_fen},
    link::{NewGame, SideChoice},
    play::{Machine, ladder},
    services::{library::Library, settings::settings},
    text::Naming,
    ui::{
        board::{Diagram, Shown},
        hooks::use_stored,
        widgets::{Choice, Dialog, Notice, SidePicker, Tone},
        words::{InWords, ending_reason, machine_name, numbered, side_name},
    },
};

/// From the end of `game` or, at first if `takes_back`, from before its last move. `own_side` and `opponent`
/// are those of the game that it comes from.
#[component]
pub fn PlayOn(
    game: Game,
    #[props(default)] takes_back: bool,
    #[props(default, !optional)] own_side: Option<Color>,
    #[props(default, !optional)] opponent: Option<Machine>,
    on_close: EventHandler,
) -> Element {
    let mut is_before = use_signal(|| takes_back || game.verdict().is_some());
    let mut side = use_signal(|| own_side);
    let mut picked = use_signal(|| None);
    let Some(statistics) = use_stored(Library::statistics).cloned() else { return rsx! {} };
    let last = game.move_into(game.plies()).map(|last| numbered(game.position_at(game.plies() - 1), last));
    let shown = Shown::of(&game, game.plies() - usize::from(is_before() && last.is_some()));
    let own = side().unwrap_or(shown.position.turn());
    let suggested = opponent
        .filter(|it| ladder::rungs().contains(it))
        .unwrap_or(statistics.suggestion(&settings().read()).opponent);
    let opponent = picked().unwrap_or(Some(suggested));
    let terms = NewGame::read_start(&to_fen(&shown.position)).map(|start| NewGame {
        opponent,
        side: own.fold_wb(SideChoice::White, SideChoice::Black),
        help: settings().read().help,
        start: Some(start),
        ..NewGame::FOR_TWO
    });
    let ending =
        Game::new(shown.position.clone()).verdict().map(|it| ending_reason(it, &shown.position, &Naming::default()));
    let to_move = ending.unwrap_or_else(|| t!("import-position", side = side_name(shown.position.turn())));
    rsx! {
        Dialog { title: t!("play-on"), class: "play-on", on_close,
            div { class: "import-position",
                Diagram { shown, orientation: own, label: to_move.as_str() }
                div { class: "stack",
                    p { "{to_move}" }
                    p { class: "hint", {t!("play-on-uncounted")} }
                }
            }
            if let Some(last) = last {
                Choice {
                    label: t!("play-on-from"),
                    options: vec![t!("play-on-before", written = last.as_str()), t!("play-on-after", written = last.as_str())],
                    selected: usize::from(!is_before()),
                    onchange: move |index| is_before.set(index == 0),
                }
            }
            div { class: "field-row",
                label { class: "field",
                    {t!("play-on-opponent")}
                    select { onchange: move |event| picked.set(Some(event.value().parse().ok().and_then(|at: usize| ladder::rungs().get(at).copied()))),
                        for (at, &machine) in ladder::rungs().iter().enumerate() {
                            option { value: at, selected: opponent == Some(machine), {machine_name(machine)} }
                        }
                        option { value: "", selected: opponent.is_none(), {t!("two-title")} }
                    }
                }
                if opponent.is_some() {
                    SidePicker { label: t!("chooser-side"), side: own, onchange: move |chosen| side.set(Some(chosen)) }
                }
            }
            match terms {
                Ok(terms) => rsx! {
                    a { class: "button primary large", href: terms.route().href(),
                        {opponent.map_or_else(|| t!("two-start"), |machine| t!("chooser-play", name = machine_name(machine)))}
                    }
                },
                Err(error) => rsx! { Notice { tone: Tone::Warn, {error.in_words()} } },
            }
        }
    }
}
