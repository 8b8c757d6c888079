//! The guard's question. The board plays the loss through, and the pieces at stake are drawn large, so
//! that none of it has to be read.

use dioxus::prelude::*;
use gloo_timers::future::TimeoutFuture;
use shakmaty::{Chess, Color, Move, Piece, Position, Role};

use super::motifs::{motif_sentence, motif_shapes};
use crate::{
    browser::page,
    chess::Game,
    house::{Loss, Warning, cause},
    link::MethodPart,
    ui::{
        Route,
        board::{Diagram, Shape, Shown},
        widgets::{Dialog, Icon, IconButton, TapCover, Tone, icons},
        words::{catalog, piece_class, spoken_move},
    },
};

/// How long each move of the line stays on the board.
const BEAT_MS: u32 = 1_100;

/// `position` is the one before `chosen`.
#[component]
pub fn GuardDialog(
    position: Chess,
    chosen: Move,
    warning: Warning,
    orientation: Color,
    #[props(default)] in_room: bool,
    on_play: EventHandler,
    on_cancel: EventHandler,
) -> Element {
    let (start, moves) =
        (Game::new(position.clone()), Vec::from_iter([chosen].into_iter().chain(warning.line.iter().copied().skip(1))));
    let line = start.after(&moves).or_else(|_| start.after(&[chosen])).unwrap_or(start);
    let (mut playing, plies) = (use_signal(|| None), line.plies());
    let mut replay = use_future(move || async move {
        let is_unasked = playing.replace(Some(1)).is_none();
        if is_unasked && prefers_stillness() {
            return;
        }
        for ply in (2..=plies).chain([1]) {
            TimeoutFuture::new(BEAT_MS).await;
            playing.set(Some(ply));
        }
    });
    let ply = playing().unwrap_or(1);
    let loss = warning.loss(&position);
    let cause = cause(&line);
    let mut shapes = shapes_at(&line, ply);
    // A weakness is what the reply's own arrow and ring show.
    shapes.extend(cause.iter().filter(|motif| ply == 1 && !motif.is_against_mover()).flat_map(motif_shapes));
    let spoken: Vec<_> =
        line.positions().iter().zip(line.moves()).map(|(from, &made)| spoken_move(from, made)).collect();
    rsx! {
        Dialog {
            title: t!("guard-title"),
            class: "guard",
            on_close: on_cancel,
            buttons: rsx! {
                button { class: "button", onclick: move |_| on_play.call(()), {t!("guard-play")} }
                button { class: "button primary", onclick: move |_| on_cancel.call(()),
                    Icon { path: icons::UNDO }
                    {t!("guard-cancel")}
                }
                TapCover {}
            },
            div { class: "guard-loss",
                {loss_picture(&loss, position.turn())}
                p { class: "grow", {loss_sentence(&loss)} }
                IconButton { icon: icons::PLAY, label: t!("guard-replay"), onclick: move |()| replay.restart() }
            }
            div { class: "guard-board",
                Diagram { shown: Shown::of(&line, ply), orientation, label: spoken.join(". "), shapes }
            }
            if let Some(cause) = &cause {
                p { class: "guard-cause", {motif_sentence(cause)} }
            }
            p { class: "guard-caveat",
                {t!("guard-caveat")}
                if in_room {
                    " "
                    {t!("guard-in-room")}
                }
                " "
                a { href: Route::Method(Some(MethodPart::Guard)).href(), {t!("method-title")} }
            }
        }
    }
}

fn prefers_stillness() -> bool {
    page::window().match_media("(prefers-reduced-motion: reduce)").ok().flatten().is_some_and(|query| query.matches())
}

/// An arrow for the next move, and a cross where the player has just lost a man or been mated.
fn shapes_at(line: &Game, ply: usize) -> Vec<Shape> {
    let (player, position) = (line.start().turn(), line.position_at(ply));
    let tone = if position.turn() == player { Tone::Info } else { Tone::Bad };
    let mut shapes = Vec::new();
    if let Some(&next) = line.moves().get(ply) {
        if tone == Tone::Bad {
            let king = position.board().king_of(player).filter(|_| line.position_at(ply + 1).is_checkmate());
            let victim = king.or(Some(next.to()).filter(|&square| position.them().contains(square)));
            shapes.extend(victim.map(|square| Shape::Ring { square, tone }));
        }
        shapes.push(Shape::arrow(next, tone));
    }
    if position.turn() == player {
        let king = position.board().king_of(player).filter(|_| position.is_checkmate());
        let lost = king.or(line.move_into(ply).filter(|made| made.is_capture()).map(Move::to));
        shapes.extend(lost.map(|square| Shape::Badge { square, text: "✕", tone: Tone::Bad }));
    }
    shapes
}

/// The dearest man at stake, crossed out unless it is the opponent's new piece.
fn loss_picture(loss: &Loss, player: Color) -> Element {
    let piece = match loss {
        Loss::Mated => player.king(),
        Loss::Promotion(role) => role.of(!player),
        Loss::Material { lost, .. } => Piece { color: player, role: lost.first().copied().unwrap_or(Role::Pawn) },
    };
    rsx! {
        span { class: "guard-stake",
            span { class: piece_class(piece) }
            Icon { path: if piece.color == player { icons::CLOSE } else { icons::PLUS } }
        }
    }
}

fn loss_sentence(loss: &Loss) -> String {
    match loss {
        Loss::Mated => t!("guard-mated"),
        Loss::Promotion(role) => t!("guard-promotion", men = catalog().men(&[*role])),
        Loss::Material { lost, won } if won.is_empty() => t!("guard-loses", lost = catalog().men(lost)),
        Loss::Material { lost, won } => t!("guard-loses-for", lost = catalog().men(lost), won = catalog().men(won)),
    }
}
