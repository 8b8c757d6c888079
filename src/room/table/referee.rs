//! What a command, or the passing of time, leads to.

use shakmaty::Position;

use super::RoomTable;
use crate::{
    chess::{Ending, MAX_PLIES, Millis, Referee, TimeControl, Verdict, to_uci},
    room::{BySeat, Event, GameStage, Nickname, Offer, Refusal, RoomCommand, Rule, Seat},
};

/// How long an opponent must have been gone before the game may be ended unscored.
pub(super) const ABSENCE_MS: u64 = 5 * 60_000;
/// How long a clock waits for the player to move to get back in after a restart.
pub(super) const RETURN_MS: u64 = 30_000;
/// In one game. All of them stay in the log.
pub(super) const MAX_CHANGES: usize = 100;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Actor {
    Player(Seat),
    /// `sat_last` if the guest's seat was last theirs.
    Spectator {
        sat_last: bool,
    },
    /// A spectator who was the guest before the last one came, and had these half points then.
    EarlierGuest(BySeat<u32>),
}

type Decision = Result<Vec<Event>, Refusal>;

fn require(condition: bool, otherwise: Refusal) -> Result<(), Refusal> {
    if condition { Ok(()) } else { Err(otherwise) }
}

impl RoomTable {
    /// Changes nothing. Whatever is [`RoomTable::due`] must have been applied first.
    pub fn decide(&self, actor: Actor, command: &RoomCommand, now: Millis, rng: &mut fastrand::Rng) -> Decision {
        match (actor, command) {
            (Actor::Player(seat), _) => {
                let events = self.decide_for(seat, command, now)?;
                Ok(self.arrival(seat, command).into_iter().chain(events).collect())
            }
            (_, RoomCommand::Sit(name)) => {
                let again = actor == Actor::Spectator { sat_last: true } || self.is_last_guests_name(name);
                self.sit(actor, name, again, rng)
            }
            (_, RoomCommand::SitAs { name, again }) => self.sit(actor, name, *again && self.guest_since.is_some(), rng),
            _ => Err(Refusal::NotSeated),
        }
    }

    pub fn allows(&self, seat: Seat, command: &RoomCommand, now: Millis) -> bool {
        self.decide_for(seat, command, now).is_ok()
    }

    pub fn is_last_guests_name(&self, name: &Nickname) -> bool {
        !name.as_str().is_empty() && *name == self.chairs[Seat::Guest].name
    }

    /// An open socket shows nothing: the phone may be in a pocket. A move, an offer or an answer does.
    fn arrival(&self, seat: Seat, command: &RoomCommand) -> Option<Event> {
        let has_seen_game = match command {
            RoomCommand::Arrive(game) => *game == self.current.number,
            _ => matches!(command, RoomCommand::Move { .. } | RoomCommand::Offer(_) | RoomCommand::Accept(_)),
        };
        (has_seen_game && self.awaits(seat)).then_some(Event::Arrived(seat))
    }

    pub fn awaits(&self, seat: Seat) -> bool {
        self.current.stage == GameStage::Playing && self.current.awaited.contains(&seat)
    }

    /// When something next happens by itself.
    pub fn deadline(&self) -> Option<Millis> {
        let current = &self.current;
        let clock = current.clock.as_ref().filter(|_| current.is_under_way() && current.awaited.is_empty())?;
        Some(Millis(match current.running_since {
            Some(since) => since.0.saturating_add(clock.left(current.game.position().turn(), since)),
            None => self.chairs[current.mover()].away_since.map_or(0, |since| since.0.saturating_add(RETURN_MS)),
        }))
    }

    /// A flag that has fallen, or a clock that is to run after a restart or an arrival.
    pub fn due(&self, now: Millis) -> Option<Event> {
        self.deadline().filter(|&deadline| deadline <= now)?;
        match self.current.running_since {
            Some(_) => Some(Event::Ended(Some(Referee::flag(&self.current.game, &self.current.clock()?, now)?))),
            None => Some(Event::ClockRuns(true)),
        }
    }

    /// When `seat` may end the game unscored, if the opponent stays away.
    pub fn may_end_at(&self, seat: Seat) -> Option<Millis> {
        let since = self.chairs[!seat].away_since.filter(|_| self.current.stage == GameStage::Playing)?;
        Some(Millis(since.0.saturating_add(ABSENCE_MS)))
    }

    fn decide_for(&self, seat: Seat, command: &RoomCommand, now: Millis) -> Decision {
        let guest = &self.chairs[Seat::Guest];
        let event = match command {
            RoomCommand::Move { game, ply, uci } => return self.play(seat, *game, *ply, uci),
            RoomCommand::Set(rule) => return self.set(seat, *rule),
            RoomCommand::Rename(name) if *name == self.chairs[seat].name => return Ok(Vec::new()),
            RoomCommand::Rename(name) => Event::Renamed(seat, name.clone()),
            RoomCommand::Resign => {
                self.require_playing()?;
                Event::Ended(Some(Verdict::win(self.current.side_of(!seat), Ending::Resignation)))
            }
            RoomCommand::Offer(offer) => self.offer(seat, *offer)?,
            RoomCommand::Accept(offer) => {
                require(self.offer == Some((!seat, *offer)), Refusal::Stale)?;
                agreed(!seat, *offer)
            }
            RoomCommand::Decline => {
                require(self.offer.is_some(), Refusal::Stale)?;
                Event::Declined(seat)
            }
            RoomCommand::Dismiss(asker, offer) => {
                require(self.offer == Some((*asker, *offer)), Refusal::Stale)?;
                Event::Declined(seat)
            }
            RoomCommand::Arrive(_) => return Ok(Vec::new()),
            RoomCommand::EndUnscored => {
                self.require_playing()?;
                require(self.may_end_at(seat).is_some_and(|from| from <= now), Refusal::StillHere)?;
                Event::Ended(None)
            }
            RoomCommand::Lock => {
                self.require_open_rules(seat)?;
                require(!self.current.is_over(), Refusal::NotPlaying)?;
                Event::Locked
            }
            RoomCommand::Sit(_) | RoomCommand::SitAs { .. } => return Err(Refusal::SeatTaken),
            RoomCommand::StandUp => {
                require(seat == Seat::Guest, Refusal::GuestOnly)?;
                Event::StoodUp
            }
            RoomCommand::FreeSeat => {
                require(seat == Seat::Host, Refusal::HostOnly)?;
                require(guest.taken, Refusal::SeatEmpty)?;
                require(guest.away_since.is_some(), Refusal::StillHere)?;
                Event::Freed
            }
        };
        Ok(vec![event])
    }

    fn require_playing(&self) -> Result<(), Refusal> {
        require(self.current.stage == GameStage::Playing, Refusal::NotPlaying)
    }

    fn require_open_rules(&self, seat: Seat) -> Result<(), Refusal> {
        require(seat == Seat::Host, Refusal::HostOnly)?;
        require(!self.current.locked, Refusal::Locked)
    }

    /// One who sits down in the middle of a game takes it over.
    fn sit(&self, actor: Actor, name: &Nickname, again: bool, rng: &mut fastrand::Rng) -> Decision {
        require(!self.chairs[Seat::Guest].taken, Refusal::SeatTaken)?;
        let score = match actor {
            Actor::EarlierGuest(score) if !again => Some(score),
            _ => None,
        };
        let mut events = vec![Event::Sat { name: name.clone(), again, score }];
        if self.current.stage == GameStage::Waiting {
            let drawn = if rng.bool() { Seat::Host } else { Seat::Guest };
            // Standing up and sitting down again is no way to another colour.
            let settled = self.guest_since.map(|_| self.current.white);
            events.push(Event::Started(settled.or(self.rules.first_white).unwrap_or(drawn)));
        }
        Ok(events)
    }

    fn play(&self, seat: Seat, number: u32, ply: usize, uci: &str) -> Decision {
        self.require_playing()?;
        require(number == self.current.number && ply == self.current.game.plies(), Refusal::Stale)?;
        require(self.current.mover() == seat, Refusal::NotYourTurn)?;
        let mut game = self.current.game.clone();
        let played = game.play_uci(uci).map_err(|_| Refusal::IllegalMove)?;
        let mut events = vec![Event::Moved(to_uci(played))];
        let verdict = game.verdict();
        if verdict.is_some() || game.plies() >= MAX_PLIES {
            events.push(Event::Ended(verdict));
        } else if self.current.clock.is_some() && self.awaits(!seat) {
            // Any move starts the clock, and this one must not.
            events.push(Event::ClockRuns(false));
        }
        Ok(events)
    }

    fn offer(&self, seat: Seat, offer: Offer) -> Result<Event, Refusal> {
        require(self.chairs[!seat].taken, Refusal::SeatEmpty)?;
        match offer {
            Offer::Draw => self.require_playing()?,
            Offer::Takeback => {
                self.require_playing()?;
                require(self.current.can_take_back(seat), Refusal::NothingToTakeBack)?;
            }
            Offer::Rematch(white) => {
                require(self.current.is_over(), Refusal::GameUnderWay)?;
                require(self.next_white().is_none_or(|ruled| ruled == white), Refusal::Stale)?;
            }
        }
        // Two requests for a takeback are about different moves. Other offers that cross are an agreement.
        let crossed = offer != Offer::Takeback && self.offer == Some((!seat, offer));
        Ok(if crossed { agreed(!seat, offer) } else { Event::Offered(seat, offer) })
    }

    fn set(&self, seat: Seat, to: Rule) -> Decision {
        self.require_open_rules(seat)?;
        match to {
            Rule::Clock(control) => {
                require(!self.current.is_under_way(), Refusal::GameUnderWay)?;
                require(control.is_none_or(TimeControl::is_playable), Refusal::BadClock)?;
            }
            Rule::FirstWhite(_) => require(self.current.stage == GameStage::Waiting, Refusal::GameUnderWay)?,
            Rule::Help(..) | Rule::NextWhite(_) => {}
        }
        let changes = self.log.iter().filter(|entry| entry.concerns_rules_of(self.current.number)).count();
        require(changes < MAX_CHANGES, Refusal::TooManyChanges)?;
        let from = { self.rules }.replace(to);
        Ok(if from == to { Vec::new() } else { vec![Event::Changed { from, to }] })
    }
}

fn agreed(asker: Seat, offer: Offer) -> Event {
    match offer {
        Offer::Draw => Event::Ended(Some(Verdict::draw(Ending::Agreement))),
        Offer::Takeback => Event::TookBack(asker),
        Offer::Rematch(white) => Event::Started(white),
    }
}
