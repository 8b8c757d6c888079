//! What a review says of the repertoire.

use dioxus::prelude::*;
use shakmaty::Color;

use super::explorer::use_repertoires;
use crate::{
    chess::Game,
    link::OpeningsLink,
    openings::Departure,
    ui::{
        widgets::{LinkRow, badge, icons},
        words::{catalog, numbered, san},
    },
};

/// Nothing unless the player has a repertoire for `side`.
#[component]
pub fn RepertoireNote(game: Game, side: Color) -> Element {
    let repertoires = use_repertoires();
    let departure = repertoires.read().iter().flat_map(|both| &both[side]).find_map(|it| it.departure(&game));
    let Some(departure) = departure.filter(|it| *it != Departure::End { ply: 0 }) else { return rsx! {} };
    let written = |ply| game.move_into(ply + 1).map(|made| numbered(game.position_at(ply), made)).unwrap_or_default();
    let (title, detail) = match departure {
        Departure::Own { ply, ref kept } => {
            let moves = kept.iter().map(|&made| san(game.position_at(ply), made)).collect();
            (t!("departure-own", played = written(ply)), t!("departure-kept", kept = catalog().list(moves)))
        }
        Departure::Opponent { ply } => (t!("departure-opponent", played = written(ply)), t!("departure-unanswered")),
        Departure::End { ply } => (t!("departure-end"), t!("departure-until", played = written(ply - 1))),
    };
    // The other side's move is shown, since that is what needs an answer.
    let plies = departure.ply() + usize::from(matches!(departure, Departure::Opponent { .. }));
    rsx! {
        LinkRow { route: OpeningsLink::own(game.up_to(plies), side).route(), title, detail, {badge(icons::BOOK)} }
    }
}
