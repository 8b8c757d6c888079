//! A room's game as a `Scoresheet`, for the game screen and for the library.

use dioxus::prelude::*;
use shakmaty::ByColor;

use super::keys::room_keys;
use crate::{
    browser::page,
    library::{GameId, GameRecord, Origin},
    play::{HelpChange, Player, Scoresheet},
    room::{BySeat, Finished, GameStage, Nickname, RoomCode, RoomGame, RoomView, Seat},
    services::{library::library, lifetime::service},
};

/// What others call a player who has no nickname. The screens set it, since they know the language.
#[derive(Clone, Copy)]
pub struct StandInNames(pub Signal<BySeat<String>>);

pub fn stand_in_names() -> StandInNames {
    service(|| StandInNames(Signal::new(BySeat::default())))
}

pub fn sheet(view: &RoomView) -> Scoresheet {
    if let Some(current) = view.table.set_up_anew() {
        return sheet_of(current, &view.table.names(), view.seat);
    }
    Scoresheet {
        clock: view.clock(page::steady_now()),
        ..sheet_of(view.shown(), &view.table.names(), view.played_as())
    }
}

fn sheet_of(current: RoomGame, names: &BySeat<Nickname>, played_as: Option<Seat>) -> Scoresheet {
    let name = |seat: Seat| match names[seat].as_str() {
        "" if played_as != Some(seat) => stand_in_names().0.read()[seat].clone(),
        name => name.to_owned(),
    };
    let help = current.help.iter().map(|&(ply, seat, level)| HelpChange { ply, side: current.side_of(seat), level });
    Scoresheet {
        players: ByColor::new_with(|side| Player::Person { name: name(current.seat_of(side)) }),
        people: ByColor::default(),
        own_side: played_as.map(|seat| current.side_of(seat)),
        verdict: if let GameStage::Over(verdict) = current.stage { verdict } else { None },
        clock: current.clock(),
        help: help.collect(),
        takebacks: current.takebacks,
        game: current.game,
        times: Vec::new(),
        thinking: Default::default(),
    }
}

/// Puts a finished game in the library, unless it is there.
pub(super) async fn save(code: RoomCode, finished: Finished) -> GameId {
    let (library, number) = (library(), finished.game.number);
    let id = GameId::stable(&format!("room {code} {number}"));
    let times = room_keys().key(&code).map(|key| key.timing.times_of(&finished.game)).unwrap_or_default();
    let is_on_disk = match library.game(id).await {
        Ok(_) => library.problem().is_none(),
        Err(_) => {
            let sheet = Scoresheet { times, ..sheet_of(finished.game, &finished.names, finished.played_as) };
            library.keep(GameRecord::new(id, sheet, Origin::Room, page::now())).await.is_ok()
        }
    };
    if is_on_disk {
        room_keys().change(&code, |key| key.saved = key.saved.max(number));
    }
    id
}
