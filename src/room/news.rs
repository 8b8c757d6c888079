//! What a room has to tell that its table does not show.

use super::{Call, Dropped, Event, LogEntry, Nickname, Offer, RoomResult, RoomTable, Seat};

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum News {
    SeatLost,
    /// The seat's secret lasts only as long as the page.
    SeatNotStored,
    /// An offer is gone through no choice of this player's. `opponent` is the other player.
    OfferGone {
        offer: Offer,
        end: OfferEnd,
        opponent: (Seat, Nickname),
    },
    /// With the result of the entry's game, if it has one.
    Logged(LogEntry, Option<RoomResult>),
    // The rest are for a player who is on another screen.
    /// With the other player.
    Call(Call, (Seat, Nickname)),
    MoveSent,
    Dropped(Dropped),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum OfferEnd {
    Declined,
    Withdrawn,
    /// By an offer of the opponent's.
    Replaced,
    /// At a move, a change of rules or a dropped line, or in a way that this device has not heard of.
    Lapsed,
}

/// `events` led from the one table to the other. After a dropped line they are not known.
pub(super) fn between(
    before: &RoomTable,
    after: &RoomTable,
    events: &[Event],
    seat: Option<Seat>,
    has_board: bool,
) -> Vec<News> {
    let offer = seat.and_then(|seat| offer_gone(before, after, events, seat));
    offer.into_iter().chain(logged(before, after, seat, has_board)).collect()
}

fn offer_gone(before: &RoomTable, after: &RoomTable, events: &[Event], seat: Seat) -> Option<News> {
    let (asker, offer) = before.offer.filter(|_| before.offer != after.offer)?;
    let outcome = |table: &RoomTable| (table.current.number, table.current.stage, table.current.takebacks);
    let end = match after.offer {
        // The board shows an offer that was accepted, and a game that has ended.
        _ if outcome(before) != outcome(after) => return None,
        _ if events.contains(&Event::Declined(seat)) => return None,
        _ if events.contains(&Event::Declined(!seat)) && asker == seat => OfferEnd::Declined,
        _ if events.contains(&Event::Declined(!seat)) => OfferEnd::Withdrawn,
        Some((next, _)) if next == seat => return None,
        Some(_) if asker == seat => OfferEnd::Replaced,
        Some(_) => OfferEnd::Withdrawn,
        None => OfferEnd::Lapsed,
    };
    Some(News::OfferGone { offer, end, opponent: (!seat, after.chairs[!seat].name.clone()) })
}

/// The latest of the log's new entries that somebody else is behind, and that the board does not show.
fn logged(before: &RoomTable, after: &RoomTable, seat: Option<Seat>, has_board: bool) -> Option<News> {
    let mut fresh = after.log.iter().rev().take_while(|&entry| Some(entry) != before.log.last());
    let entry = fresh.find(|entry| match entry.event {
        Event::Changed { .. } | Event::Locked | Event::Freed => seat != Some(Seat::Host),
        Event::Sat { .. } | Event::StoodUp => true,
        Event::Ended(_) => !has_board,
        _ => false,
    });
    entry.map(|entry| News::Logged(entry.clone(), after.result_of(entry.game).cloned()))
}
