//! A room's game as a `Sheet`, for the game screen and for the library.

use shakmaty::ByColor;

use super::keys::room_keys;
use crate::{
    browser::page,
    library::{GameId, GameRecord, Origin},
    play::{HelpChange, Player, Sheet},
    room::{Phase, RoomCode, RoomView, Seat},
    services::library::library,
};

/// With names as they were when the game ended, if it has.
pub fn sheet(view: &RoomView) -> Sheet {
    let round = view.shown();
    let outcome = view.table.results.last().filter(|_| round.is_over());
    let name = |seat: Seat| outcome.map_or(&view.table.chairs[seat].name, |outcome| &outcome.names[seat]);
    let help = round.help.iter().map(|&(ply, seat, level)| HelpChange { ply, side: round.side_of(seat), level });
    Sheet {
        players: ByColor::new_with(|side| Player::Person { name: name(round.seat_of(side)).as_str().to_owned() }),
        own_side: view.played_as().map(|seat| round.side_of(seat)),
        verdict: if let Phase::Over(verdict) = round.stage { verdict } else { None },
        clock: round.clock(),
        help: help.collect(),
        takebacks: round.takebacks,
        game: round.game,
    }
}

pub fn is_worth_saving(view: &RoomView) -> bool {
    view.table.round.is_over() && view.table.round.game.plies() > 0
}

/// Puts a finished game in the library, unless it is there.
pub(super) async fn save(code: RoomCode, view: RoomView) -> GameId {
    let (library, number) = (library(), view.table.round.number);
    let id = GameId::stable(&format!("room {code} {number}"));
    let is_on_disk = match library.game(id).await {
        Ok(_) => library.problem().is_none(),
        Err(_) => library.keep(GameRecord::new(id, sheet(&view), Origin::Room, page::now())).await.is_ok(),
    };
    if is_on_disk {
        room_keys().change(&code, |key| key.saved = key.saved.max(number));
    }
    id
}
