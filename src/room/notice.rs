//! Which one thing gets the place under the board.

use super::{GameStage, Offer, RoomCommand, RoomView, Seat};
use crate::chess::{HelpLevel, Millis};

/// The most pressing comes first.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum RoomNotice {
    /// The last game was an earlier guest's.
    NewGuest,
    Unscored,
    /// The line is in doubt, or something is unsent.
    Delivery,
    OpponentsOffer(Offer),
    Dropped,
    FreeSeat,
    /// For so long that the game may be ended.
    OpponentGone,
    OwnOffer(Offer),
    /// A link leads straight to the board, so a new guest is asked for a name, or offered the installed app, here.
    Greeting {
        is_nameless: bool,
    },
    /// The clock stands until the opponent has seen the game.
    OpponentAwaited,
    /// With how long they have to come back in.
    OpponentAway {
        minutes: u64,
    },
}

impl RoomView {
    pub fn notice(&self, is_connected: bool, offers_handover: bool, now: Millis) -> Option<RoomNotice> {
        let table = &self.table;
        Some(match (table.current.stage, table.offer, self.seat) {
            (GameStage::Over(_), ..) if !table.guest_has_played() => RoomNotice::NewGuest,
            (GameStage::Over(None), ..) => RoomNotice::Unscored,
            // The result has the place.
            (GameStage::Over(Some(_)), ..) => return None,
            _ if !is_connected || !self.outbox.unsent.is_empty() => RoomNotice::Delivery,
            (_, Some((asker, offer)), Some(seat)) if asker != seat => RoomNotice::OpponentsOffer(offer),
            _ if !self.outbox.dropped.is_empty() => RoomNotice::Dropped,
            (.., Some(seat)) => return self.players_notice(seat, offers_handover, now),
            (.., None) if table.chairs[Seat::Guest].taken => return None,
            (.., None) => RoomNotice::FreeSeat,
        })
    }

    fn players_notice(&self, seat: Seat, offers_handover: bool, now: Millis) -> Option<RoomNotice> {
        let (table, current) = (&self.table, &self.table.current);
        let is_nameless = table.chairs[seat].name.as_str().is_empty();
        Some(match table.offer {
            // The menu has all that these notices offer.
            Some((_, Offer::Draw)) | None if self.is_analysing() => return None,
            _ if self.allows(&RoomCommand::EndUnscored, now) => RoomNotice::OpponentGone,
            Some((_, offer)) => RoomNotice::OwnOffer(offer),
            None if self.is_newcomer(seat) && (is_nameless || offers_handover) => RoomNotice::Greeting { is_nameless },
            None if table.awaits(!seat) && current.is_under_way() && table.rules.clock.is_some() => {
                RoomNotice::OpponentAwaited
            }
            None => {
                let left = self.opponents_grace(now).filter(|_| current.mover() != seat)?;
                RoomNotice::OpponentAway { minutes: left.div_ceil(60_000).max(1) }
            }
        })
    }

    /// How many milliseconds an absent opponent has to come back in.
    pub fn opponents_grace(&self, now: Millis) -> Option<u64> {
        Some(self.table.may_end_at(self.seat?)?.since(self.server_time(now)))
    }

    fn has_analysis(&self, seat: Seat) -> bool {
        self.table.rules.help[seat] >= HelpLevel::Candidates
    }

    /// On one's own turn the place belongs to the analysis.
    fn is_analysing(&self) -> bool {
        self.seat.is_some_and(|seat| self.table.current.mover() == seat && self.has_analysis(seat))
    }

    /// The analysis then has the place where the offer would be shown.
    pub fn offers_draw_beside_analysis(&self) -> bool {
        self.is_analysing() && self.table.offer == self.seat.zip(Some(Offer::Draw))
    }

    /// A guest until their first move. With analysis there is no place before it, so White counts until just after.
    fn is_newcomer(&self, seat: Seat) -> bool {
        let current = &self.table.current;
        let is_early = current.game.plies() <= usize::from(current.white != seat || self.has_analysis(seat));
        seat == Seat::Guest && is_early && self.table.guest_since == Some(current.number)
    }
}

#[cfg(test)]
mod tests {
    use super::{RoomNotice::*, *};
    use crate::{
        chess::{Ending, TimeControl, Verdict},
        room::{self, BoardVersion, Event, Nickname, Refusal, RequestId, RoomRequest, RoomTable, Rule, Seat::*},
    };

    fn sat(name: &str) -> Event {
        Event::Sat { name: Nickname::new(name), again: false, score: None }
    }

    fn set(to: Rule) -> Event {
        Event::Changed { from: to, to }
    }

    fn e4() -> Event {
        Event::Moved("e2e4".into())
    }

    /// The host has White, against a guest with no name.
    fn view(seat: Option<Seat>, events: &[Event]) -> RoomView {
        let mut table = RoomTable::new(Nickname::new("Mor"), Millis(0));
        let start = [Event::Present(Host, true), sat(""), Event::Started(Host)];
        start.iter().chain(events).for_each(|event| table.apply(event, Millis(0)));
        RoomView::new(table, seat, Millis(0), Millis(0))
    }

    #[test]
    fn each_state_of_the_table_has_its_notice() {
        let clock = set(Rule::Clock(Some(TimeControl { minutes: 5, increment: 0 })));
        let analysis = set(Rule::Help(Host, HelpLevel::Candidates));
        let (away, draw) = (Event::Present(Guest, false), Event::Offered(Host, Offer::Draw));
        let result = Event::Ended(Some(Verdict::draw(Ending::Agreement)));
        for (seat, events, minutes, notice) in [
            (Some(Host), vec![], 0, None),
            (Some(Guest), vec![e4()], 0, Some(Greeting { is_nameless: true })),
            (Some(Guest), vec![e4(), Event::Moved("e7e5".into())], 0, None),
            (Some(Guest), vec![draw.clone()], 0, Some(OpponentsOffer(Offer::Draw))),
            (Some(Host), vec![draw.clone()], 0, Some(OwnOffer(Offer::Draw))),
            (Some(Host), vec![analysis.clone(), draw.clone()], 0, None),
            (Some(Host), vec![analysis, draw.clone(), e4()], 0, Some(OwnOffer(Offer::Draw))),
            (Some(Host), vec![clock, e4()], 0, Some(OpponentAwaited)),
            (Some(Host), vec![away.clone()], 2, None),
            (Some(Host), vec![away.clone(), e4()], 2, Some(OpponentAway { minutes: 3 })),
            (Some(Host), vec![away, draw.clone()], 5, Some(OpponentGone)),
            (None, vec![draw], 0, None),
            (None, vec![e4(), Event::StoodUp], 0, Some(FreeSeat)),
            (None, vec![Event::Ended(None)], 0, Some(Unscored)),
            (Some(Host), vec![result.clone()], 0, None),
            (Some(Host), vec![result, Event::StoodUp, sat("Tante")], 0, Some(NewGuest)),
        ] {
            assert_eq!(
                view(seat, &events).notice(true, false, Millis(minutes * 60_000)),
                notice,
                "{seat:?} {events:?}"
            );
        }
    }

    #[test]
    fn a_guest_with_a_name_is_greeted_only_with_the_installed_app() {
        let view = view(Some(Guest), &[Event::Renamed(Guest, Nickname::new("Åse"))]);
        let notices = [false, true].map(|offers_handover| view.notice(true, offers_handover, Millis(0)));
        assert_eq!(notices, [None, Some(Greeting { is_nameless: false })]);
    }

    #[test]
    fn the_line_comes_before_an_offer_and_an_offer_before_what_was_dropped() {
        let mut view = view(Some(Host), &[Event::Offered(Guest, Offer::Draw)]);
        let request =
            RoomRequest { id: RequestId(1), seen: BoardVersion::of(&view.table.current), command: RoomCommand::Lock };
        view.outbox.dropped.push(room::Dropped { request: request.clone(), reason: Refusal::Locked });
        assert_eq!(view.notice(false, false, Millis(0)), Some(Delivery));
        assert_eq!(view.notice(true, false, Millis(0)), Some(OpponentsOffer(Offer::Draw)));
        view.table.offer = None;
        assert_eq!(view.notice(true, false, Millis(0)), Some(Dropped));
        view.outbox.unsent.push(request);
        assert_eq!(view.notice(true, false, Millis(0)), Some(Delivery));
    }
}
