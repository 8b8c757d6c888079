//! A room's game as a scoresheet, for the game screen and for the library.

use dioxus::core::spawn_forever;
use shakmaty::ByColor;

use super::keys;
use crate::{
    library::{GameId, Origin},
    play::{HelpChange, Player, Sheet},
    room::{Phase, RoomCode, RoomView, Seat},
    ui::{Route, library::Library},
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
pub fn save(library: Library, code: RoomCode, view: &RoomView, then_review: bool) {
    if !is_worth_saving(view) {
        return;
    }
    let (number, sheet) = (view.table.round.number, sheet(view));
    let id = GameId::stable(&format!("room {code} {number}"));
    spawn_forever(async move {
        if library.game(id).await.is_err() {
            library.keep(id, sheet, Origin::Room);
        }
        // Reading it back waits for the write.
        if library.game(id).await.is_ok() && library.stores_on_disk() {
            keys::change(&code, |key| key.saved = key.saved.max(number));
        }
        if then_review {
            Route::Review(id.to_string()).go();
        }
    });
}
