//! The one game screen: against Ole, for two at a device, or in a room. Its owner referees.

use dioxus::prelude::*;
use shakmaty::{ByColor, Color, Move, Position};

use super::{
    celebration::Celebration,
    clock::RunningClock,
    dialogs::GameMenu,
    effects::GameEffects,
    guarding::use_guarded_input,
    result::{ResultNotice, mood, outcome_words, remark, short_result, won_words},
    strip::PlayerStrip,
    two::seated,
    typing::MoveField,
};
use crate::{
    chess::HelpLevel,
    play::{Control, MoveAttempt, MoveInput, Scoresheet},
    services::settings::settings,
    ui::{
        assist::{AnalysisPanel, GuardDialog},
        board::{Board, Shown, stalemate_shapes},
        navigation::use_remembered,
        people::PersonFace,
        widgets::{Avatar, BoardLayout, DialogAside, Icon, IconButton, MoveList, Stepper, TapCover, icons},
        words::{player_name, side_name, spoken_move},
    },
};

/// It shows the sheet's clock, and never starts, stops or calls it.
#[component]
pub fn GameView(
    sheet: ReadSignal<Scoresheet>,
    title: String,
    control: Control,
    /// A move that the player has made, and has stood by if the guard asked.
    on_move: EventHandler<Move>,
    /// The colour at the bottom where `control` names no side.
    #[props(default = Color::White)]
    bottom: Color,
    #[props(default)] in_room: bool,
    /// The player at the top sits across the table, and what concerns them is turned their way.
    #[props(default)]
    is_face_to_face: bool,
    /// A line under the result.
    #[props(default, !optional)]
    score: Option<Element>,
    /// A word or two beside each name.
    #[props(default)]
    notes: ByColor<String>,
    /// Takes the place of the line that says whose turn it is, and of the analysis.
    #[props(default, !optional)]
    notice: Option<Element>,
    /// Up to three `Action`s.
    actions: Element,
    /// The buttons in the notice of a finished game.
    afterwards: Element,
    /// More `MenuItem`s.
    menu: Option<Element>,
    /// Dialogs.
    children: Element,
) -> Element {
    let guarded = use_guarded_input(sheet, control, on_move);
    let mut input = guarded.input;
    let mut is_flipped = use_remembered("flipped", || false);
    let mut is_menu_open = use_signal(|| false);
    let shapes = use_signal(Vec::new);
    let look_at = use_callback(move |ply| input.write().look_at(ply));
    let was_live = use_hook(|| sheet.peek().verdict.is_none());
    // Decided once, since the board must keep its size.
    let class = use_hook(|| {
        let has_advice = Color::ALL.iter().any(|&side| sheet.peek().help_now(side) >= HelpLevel::Candidates);
        if has_advice { "game with-advice" } else { "game" }
    });
    let followed = sheet;
    use_context_provider(|| DialogAside(Callback::new(move |()| rsx! { RunningClock { sheet } })));

    let (sheet, now) = (sheet.read(), input.read());
    let own = if let Control::Side(side) = control { Some(side) } else { None };
    let is_own_win = control.has_won(&sheet);
    let orientation = own.unwrap_or(bottom) ^ is_flipped();
    let turn = sheet.game.position().turn();
    let far = is_face_to_face.then_some(!orientation);
    let is_turned = far.is_some() && far == sheet.to_move().or(sheet.winner());
    let class = match (is_face_to_face, is_turned) {
        (_, true) => format!("{class} face-to-face turned"),
        (true, _) => format!("{class} face-to-face"),
        _ => class.to_owned(),
    };
    let mover = now.mover(&sheet, control);
    let shown = shown(&sheet, &now);
    let analysis_level =
        Some(sheet.help_now(turn)).filter(|&level| mover == Some(turn) && level >= HelpLevel::Candidates);
    let set_premove = move |premove: Option<MoveAttempt>| {
        if input.peek().premove() != premove {
            input.write().set_premove(premove);
        }
    };
    let on_premove = Some(use_callback(set_premove)).filter(|_| own.is_some() && settings().read().premoves);
    let pair = seated(sheet.people);
    let face = |side: Color| match pair[side].clone() {
        Some(person) => rsx! { PersonFace { person, mood: mood(&sheet, side) } },
        None => rsx! { Avatar { player: sheet.players[side].clone(), side, mood: mood(&sheet, side) } },
    };
    let strip = |side: Color| {
        rsx! {
            PlayerStrip {
                side,
                face: face(side),
                name: player_name(&sheet.players[side], side, own),
                note: short_result(&sheet, side).filter(|_| far == Some(side)).unwrap_or_else(|| notes[side].clone()),
                help: sheet.help_now(side),
                board: shown.position.board().clone(),
                is_to_move: sheet.to_move() == Some(side),
                is_in_check: shown.position.turn() == side && shown.position.is_check() && !shown.position.is_checkmate(),
                clock: sheet.clock.clone(),
            }
        }
    };
    let is_analysing = analysis_level.is_some() && notice.is_none();
    let way_back = (now.is_looking_back() && sheet.verdict.is_none()).then(|| {
        rsx! {
            div { class: "turn-line way-back",
                button { class: "button primary", onclick: move |_| look_at(usize::MAX),
                    {t!("game-return")}
                    Icon { path: icons::LAST }
                }
            }
        }
    });
    let panel = || match (notice, sheet.verdict, analysis_level) {
        (Some(notice), ..) => notice,
        (_, Some(verdict), _) => rsx! {
                   ResultNotice {
                       verdict,
                       words: outcome_words(&sheet, verdict, own, in_room),
                       remark: remark(&sheet, verdict),
        score,
                       is_own_win,
                       {afterwards}
                   }
               },
        _ if now.is_looking_back() => rsx! {},
        (.., Some(level)) => rsx! {
            for stamp in [format!("{}-{}-{}", sheet.game.plies(), sheet.takebacks, u8::from(level))] {
                AnalysisPanel { key: "{stamp}", game: sheet.game.clone(), level, shapes }
            }
        },
        _ => rsx! {
            p { class: "turn-line", {turn_line(&sheet, control, &now)} }
        },
    };
    rsx! {
        BoardLayout {
            title,
            class,
            menu: rsx! {
                IconButton { icon: icons::FLIP, label: t!("game-flip"), onclick: move |()| is_flipped.toggle() }
                IconButton { icon: icons::MENU, label: t!("game-menu"), onclick: move |()| is_menu_open.set(true) }
            },
            top: strip(!orientation),
            bottom: strip(orientation),
            board: rsx! {
                Board {
                    shown: shown.clone(),
                    orientation,
                    mover,
                    on_move: move |chosen| guarded.offer(chosen),
                    premove: now.premove(),
                    on_premove,
                    shapes: match sheet.verdict {
                        Some(_) if shown.position.is_stalemate() => stalemate_shapes(shown.position.board(), shown.position.turn()),
                        _ if is_analysing => shapes(),
                        _ => Vec::new(),
                    },
                }
                if is_own_win && was_live {
                    Celebration {
                        beaten: sheet.counted_opponent(),
                        winner: sheet.winner().filter(|_| own.is_none()).map(|side| (face(side), won_words(&sheet, side))),
                    }
                }
            },
            panel: rsx! {
                {panel()}
                {way_back}
                if sheet.verdict.is_none() && control != Control::Nobody {
                    MoveField {
                        position: (mover == Some(turn)).then(|| sheet.game.position().clone()),
                        on_move: move |chosen| guarded.offer(chosen),
                    }
                }
            },
            moves: rsx! {
                MoveList { game: sheet.game.clone(), current: now.ply(), on_pick: look_at }
            },
            actions: rsx! {
                {actions}
                Stepper { current: now.ply(), last: sheet.game.plies(), on_pick: look_at }
            },
            p { class: "visually-hidden", role: "status", {announcement(&sheet, now.ply(), own, in_room)} }
            if sheet.verdict.is_some() && was_live {
                TapCover {}
            }
            GameEffects { sheet: followed, control }
            if let Some((chosen, warning)) = now.warning() {
                GuardDialog {
                    position: sheet.game.position().clone(),
                    chosen,
                    warning: warning.clone(),
                    orientation: orientation ^ is_turned,
                    in_room,
                    on_play: move |()| guarded.act(MoveInput::insist),
                    on_cancel: move |()| input.write().withdraw(),
                }
            }
            if is_menu_open() {
                GameMenu { on_close: move |()| is_menu_open.set(false), {menu} }
            }
            {children}
        }
    }
}

/// A move that the guard holds is shown as made, so that the piece slides while the guard thinks.
fn shown(sheet: &Scoresheet, input: &MoveInput) -> Shown {
    let mut shown = Shown::of(&sheet.game, input.ply());
    if let Some(position) = input.held().and_then(|held| shown.position.clone().play(held).ok()) {
        shown = Shown { position, last_move: input.held() };
    }
    shown
}

fn turn_line(sheet: &Scoresheet, control: Control, input: &MoveInput) -> String {
    let turn = sheet.game.position().turn();
    let name = player_name(&sheet.players[turn], turn, None);
    match control {
        Control::Side(side) if side == turn && sheet.game.plies() < 2 => t!("game-your-first-turn"),
        Control::Side(side) if side == turn => t!("game-your-turn"),
        Control::Side(_) if input.premove().is_some() => t!("game-premove-set"),
        Control::Side(_) => t!("game-thinking", name = name),
        Control::Both | Control::Nobody => t!("game-turn", name = name),
    }
}

/// What a screen reader says as the game goes on, and as one steps through it.
fn announcement(sheet: &Scoresheet, ply: usize, own: Option<Color>, in_room: bool) -> String {
    let mut sentences = Vec::new();
    if let Some(played) = sheet.game.move_into(ply) {
        let before = sheet.game.position_at(ply - 1);
        let mover = before.turn();
        let name = if own.is_none() { player_name(&sheet.players[mover], mover, None) } else { side_name(mover) };
        sentences.push(format!("{name}: {}", spoken_move(before, played)));
    }
    if let Some(verdict) = sheet.verdict.filter(|_| ply == sheet.game.plies()) {
        sentences.extend(outcome_words(sheet, verdict, own, in_room).into_iter().rev());
    }
    sentences.join(". ")
}
