//! The table: everything in a room that all can see, and how events change it.

mod referee;

pub use referee::Actor;
use serde::{Deserialize, Serialize};

use super::{BySeat, Event, Finished, GameStage, NextWhite, Nickname, Offer, RoomGame, Rule, Rules, Seat};
use crate::chess::{Clock, Millis, Verdict};

const MAX_LOG: usize = 300;
const MAX_RESULTS: usize = 100;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Occupant {
    /// Of whoever sits there, or sat there last.
    pub name: Nickname,
    pub taken: bool,
    /// Unset while its holder is connected.
    pub away_since: Option<Millis>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct RoomResult {
    pub game: u32,
    pub white: Seat,
    pub names: BySeat<Nickname>,
    pub verdict: Option<Verdict>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct LogEntry {
    pub at: Millis,
    pub game: u32,
    /// Who the event is about, under the name that they had before it.
    pub about: Option<(Seat, Nickname)>,
    pub event: Event,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct RoomTable {
    pub chairs: BySeat<Occupant>,
    /// The first game that the latest guest has had a part in. Unset until the first one sits down.
    pub guest_since: Option<u32>,
    pub watching: usize,
    pub rules: Rules,
    #[serde(rename = "round")]
    pub current: RoomGame,
    /// The standing offer, and who made it.
    pub offer: Option<(Seat, Offer)>,
    pub results: Vec<RoomResult>,
    /// The running score between the host and the latest guest.
    pub half_points: BySeat<u32>,
    pub log: Vec<LogEntry>,
}

impl RoomTable {
    pub fn result_of(&self, game: u32) -> Option<&RoomResult> {
        self.results.iter().rfind(|result| result.game == game)
    }

    pub fn new(host: Nickname, now: Millis) -> RoomTable {
        let chair = |name, taken| Occupant { name, taken, away_since: Some(now) };
        let rules = Rules::default();
        RoomTable {
            chairs: BySeat([chair(host, true), chair(Nickname::default(), false)]),
            guest_since: None,
            watching: 0,
            rules,
            current: RoomGame::new(1, GameStage::Waiting, Seat::Host, &rules),
            offer: None,
            results: Vec::new(),
            half_points: BySeat::default(),
            log: Vec::new(),
        }
    }

    /// Readies a stored table. Nobody is connected to it, and nobody is charged, on the clock or as absence, for
    /// time before the server came up.
    pub fn wake(&mut self, server_up: Millis, now: Millis) {
        self.watching = 0;
        self.current.running_since = None;
        for chair in &mut self.chairs.0 {
            chair.away_since = Some(chair.away_since.unwrap_or(now).max(server_up));
        }
    }

    /// Who has White in a rematch, or `None` where that is for the players to agree.
    pub fn next_white(&self) -> Option<Seat> {
        match (self.rules.next_white, self.current.stage) {
            (NextWhite::Agreed, _) => None,
            (NextWhite::Loser, GameStage::Over(Some(Verdict { winner: Some(winner), .. }))) => {
                Some(self.current.seat_of(!winner))
            }
            _ => Some(!self.current.white),
        }
    }

    pub fn names(&self) -> BySeat<Nickname> {
        BySeat::new_with(|seat| self.chairs[seat].name.clone())
    }

    /// The game on the board, if it is over and has a move, with the names as they were when it ended.
    pub fn finished(&self, played_as: Option<Seat>) -> Option<Finished> {
        let result = self.results.last().filter(|_| self.current.is_over() && self.current.game.plies() > 0)?;
        Some(Finished { game: self.current.clone(), names: result.names.clone(), played_as })
    }

    /// The board set up for a guest who came after the last game, which was another's.
    pub fn set_up_anew(&self) -> Option<RoomGame> {
        let white = self.next_white().unwrap_or(!self.current.white);
        (self.current.is_over() && !self.guest_has_played())
            .then(|| RoomGame::new(self.upcoming_game(), GameStage::Waiting, white, &self.rules))
    }

    /// False if the latest guest came after the game on the board had ended.
    pub fn guest_has_played(&self) -> bool {
        self.guest_since.is_some_and(|first| first <= self.current.number)
    }

    /// Trusts that the event came from [`Self::decide`] or [`Self::due`]. Any other does no worse than nonsense.
    pub fn apply(&mut self, event: &Event, now: Millis) {
        let about = self.subject(event).map(|seat| (seat, self.chairs[seat].name.clone()));
        match event {
            Event::Sat { name, again, score } => self.seat_guest(name, *again, *score),
            Event::StoodUp | Event::Freed => self.unseat_guest(now),
            Event::Renamed(seat, name) => self.chairs[*seat].name = name.clone(),
            Event::Present(seat, present) => {
                self.chairs[*seat].away_since = (!present).then_some(now);
                // A game, and its clock, must not start while the one who offered it is looking elsewhere.
                self.offer.take_if(|offer| !present && offer.0 == *seat && matches!(offer.1, Offer::Rematch(_)));
            }
            Event::Watching(count) => self.watching = *count,
            Event::Started(white) => self.start(*white, now),
            Event::Arrived(seat) => self.current.awaited.retain(|awaited| awaited != seat),
            Event::Moved(uci) => {
                // A draw offer stands until the other side answers it with a move.
                self.offer = self.offer.filter(|&offer| offer == (self.current.mover(), Offer::Draw));
                self.current.play(uci, now);
            }
            Event::Offered(seat, offer) => self.offer = Some((*seat, *offer)),
            Event::Declined(_) => self.offer = None,
            Event::TookBack(seat) => {
                self.offer = None;
                self.current.take_back(*seat, now);
            }
            Event::Ended(verdict) => self.end(*verdict, now),
            Event::Changed { to, .. } => self.change(*to),
            Event::Locked => self.current.locked = true,
            Event::ClockRuns(true) => self.current.start_clock(now),
            Event::ClockRuns(false) => self.current.stop_clock(now),
        }
        if is_logged(event) {
            self.write_log(LogEntry { at: now, game: self.current.number, about, event: event.clone() });
        }
    }

    fn subject(&self, event: &Event) -> Option<Seat> {
        match *event {
            Event::StoodUp | Event::Freed => Some(Seat::Guest),
            Event::Renamed(seat, _) | Event::Started(seat) | Event::TookBack(seat) => Some(seat),
            Event::Changed { to: Rule::Help(seat, _), .. } => Some(seat),
            Event::Ended(verdict) => Some(self.current.seat_of(verdict?.winner?)),
            _ => None,
        }
    }

    fn seat_guest(&mut self, name: &Nickname, again: bool, score: Option<BySeat<u32>>) {
        self.chairs[Seat::Guest] = Occupant { name: name.clone(), taken: true, away_since: None };
        if !again {
            self.guest_since = Some(self.upcoming_game());
            self.half_points = score.unwrap_or_default();
        }
    }

    fn unseat_guest(&mut self, now: Millis) {
        let chair = &mut self.chairs[Seat::Guest];
        chair.taken = false;
        chair.away_since.get_or_insert(now);
        self.offer = None;
        if self.current.stage == GameStage::Playing && !self.current.is_under_way() {
            self.current.stage = GameStage::Waiting;
        }
    }

    /// The number of the game that is on, or of the next if it is over.
    fn upcoming_game(&self) -> u32 {
        self.current.number.saturating_add(self.current.is_over().into())
    }

    fn start(&mut self, white: Seat, now: Millis) {
        // A host who left to send the link has been absent from no game.
        for chair in &mut self.chairs.0 {
            chair.away_since = chair.away_since.map(|_| now);
        }
        let locked = self.current.locked && !self.current.is_over();
        self.current =
            RoomGame { locked, ..RoomGame::new(self.upcoming_game(), GameStage::Playing, white, &self.rules) };
        self.offer = None;
    }

    fn end(&mut self, verdict: Option<Verdict>, now: Millis) {
        self.current.stop_clock(now);
        self.current.stage = GameStage::Over(verdict);
        self.offer = None;
        if let Some(verdict) = verdict {
            for seat in Seat::ALL {
                let earned =
                    verdict.winner.map_or(1, |winner| if winner == self.current.side_of(seat) { 2 } else { 0 });
                self.half_points[seat] = self.half_points[seat].saturating_add(earned);
            }
        }
        if self.results.len() >= MAX_RESULTS {
            self.results.remove(0);
        }
        let names = self.names();
        self.results.push(RoomResult { game: self.current.number, white: self.current.white, names, verdict });
    }

    fn change(&mut self, rule: Rule) {
        self.rules.replace(rule);
        match rule {
            // A rematch was offered on the old terms.
            _ if self.current.is_over() => self.offer = None,
            Rule::Help(seat, level) => self.current.help.push((self.current.game.plies(), seat, level)),
            Rule::Clock(control) => self.current.clock = control.map(Clock::new),
            Rule::FirstWhite(Some(white)) => self.current.white = white,
            Rule::FirstWhite(None) | Rule::NextWhite(_) => {}
        }
    }

    /// The oldest entry makes way, but never a change to this game's rules: noise cannot push one out of sight.
    fn write_log(&mut self, entry: LogEntry) {
        let game = self.current.number;
        if self.log.len() >= MAX_LOG {
            self.log.remove(self.log.iter().position(|old| !old.concerns_rules_of(game)).unwrap_or_default());
        }
        self.log.push(entry);
    }
}

impl LogEntry {
    fn concerns_rules_of(&self, game: u32) -> bool {
        self.game == game && matches!(self.event, Event::Changed { .. } | Event::Locked)
    }
}

fn is_logged(event: &Event) -> bool {
    use Event::{Arrived, ClockRuns, Declined, Moved, Offered, Present, Watching};
    !matches!(event, Present(..) | Watching(_) | Arrived(_) | Moved(_) | Offered(..) | Declined(_) | ClockRuns(_))
}

#[cfg(test)]
mod properties;
#[cfg(test)]
mod tests;
