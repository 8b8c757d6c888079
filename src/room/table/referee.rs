//! What a command, or the passing of time, leads to.

use shakmaty::Position;

use super::Table;
use crate::{
    chess::{Ending, MAX_PLIES, Millis, Referee, TimeControl, Verdict, to_uci},
    room::{BySeat, Command, Event, Name, Offer, Phase, Refusal, Rule, Seat},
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

impl Table {
    /// Changes nothing. Whatever is [`Table::due`] must have been applied first.
    pub fn decide(&self, actor: Actor, command: &Command, now: Millis, rng: &mut fastrand::Rng) -> Decision {
        match (actor, command) {
            (Actor::Player(seat), _) => {
                let events = self.decide_for(seat, command, now)?;
                Ok(self.arrival(seat, command).into_iter().chain(events).collect())
            }
            (_, Command::Sit(name)) => {
                let again = actor == Actor::Spectator { sat_last: true } || self.is_last_guests_name(name);
                self.sit(actor, name, again, rng)
            }
            (_, Command::SitAs { name, again }) => self.sit(actor, name, *again && self.guest_since.is_some(), rng),
            _ => Err(Refusal::NotSeated),
        }
    }

    pub fn allows(&self, seat: Seat, command: &Command, now: Millis) -> bool {
        self.decide_for(seat, command, now).is_ok()
    }

    pub fn is_last_guests_name(&self, name: &Name) -> bool {
        !name.as_str().is_empty() && *name == self.chairs[Seat::Guest].name
    }

    /// An open socket shows nothing: the phone may be in a pocket. A move, an offer or an answer does.
    fn arrival(&self, seat: Seat, command: &Command) -> Option<Event> {
        let has_seen_game = match command {
            Command::Arrive(game) => *game == self.round.number,
            _ => matches!(command, Command::Move { .. } | Command::Offer(_) | Command::Accept(_)),
        };
        (has_seen_game && self.awaits(seat)).then_some(Event::Arrived(seat))
    }

    pub fn awaits(&self, seat: Seat) -> bool {
        self.round.stage == Phase::Playing && self.round.awaited.contains(&seat)
    }

    /// When something next happens by itself.
    pub fn deadline(&self) -> Option<Millis> {
        let round = &self.round;
        let clock = round.clock.as_ref().filter(|_| round.is_under_way() && round.awaited.is_empty())?;
        Some(Millis(match round.running_since {
            Some(since) => since.0.saturating_add(clock.left(round.game.position().turn(), since)),
            None => self.chairs[round.mover()].away_since.map_or(0, |since| since.0.saturating_add(RETURN_MS)),
        }))
    }

    /// A flag that has fallen, or a clock that is to run after a restart or an arrival.
    pub fn due(&self, now: Millis) -> Option<Event> {
        self.deadline().filter(|&deadline| deadline <= now)?;
        match self.round.running_since {
            Some(_) => Some(Event::Ended(Some(Referee::flag(&self.round.game, &self.round.clock()?, now)?))),
            None => Some(Event::ClockRuns(true)),
        }
    }

    /// When `seat` may end the game unscored, if the opponent stays away.
    pub fn may_end_at(&self, seat: Seat) -> Option<Millis> {
        let since = self.chairs[!seat].away_since.filter(|_| self.round.stage == Phase::Playing)?;
        Some(Millis(since.0.saturating_add(ABSENCE_MS)))
    }

    fn decide_for(&self, seat: Seat, command: &Command, now: Millis) -> Decision {
        let guest = &self.chairs[Seat::Guest];
        let event = match command {
            Command::Move { game, ply, uci } => return self.play(seat, *game, *ply, uci),
            Command::Set(rule) => return self.set(seat, *rule),
            Command::Rename(name) if *name == self.chairs[seat].name => return Ok(Vec::new()),
            Command::Rename(name) => Event::Renamed(seat, name.clone()),
            Command::Resign => {
                self.require_playing()?;
                Event::Ended(Some(Verdict::win(self.round.side_of(!seat), Ending::Resignation)))
            }
            Command::Offer(offer) => self.offer(seat, *offer)?,
            Command::Accept(offer) => {
                require(self.offer == Some((!seat, *offer)), Refusal::Stale)?;
                agreed(!seat, *offer)
            }
            Command::Decline => {
                require(self.offer.is_some(), Refusal::Stale)?;
                Event::Declined(seat)
            }
            Command::Dismiss(asker, offer) => {
                require(self.offer == Some((*asker, *offer)), Refusal::Stale)?;
                Event::Declined(seat)
            }
            Command::Arrive(_) => return Ok(Vec::new()),
            Command::EndUnscored => {
                self.require_playing()?;
                require(self.may_end_at(seat).is_some_and(|from| from <= now), Refusal::StillHere)?;
                Event::Ended(None)
            }
            Command::Lock => {
                self.require_open_rules(seat)?;
                require(!self.round.is_over(), Refusal::NotPlaying)?;
                Event::Locked
            }
            Command::Sit(_) | Command::SitAs { .. } => return Err(Refusal::SeatTaken),
            Command::StandUp => {
                require(seat == Seat::Guest, Refusal::GuestOnly)?;
                Event::StoodUp
            }
            Command::FreeSeat => {
                require(seat == Seat::Host, Refusal::HostOnly)?;
                require(guest.taken, Refusal::SeatEmpty)?;
                require(guest.away_since.is_some(), Refusal::StillHere)?;
                Event::Freed
            }
        };
        Ok(vec![event])
    }

    fn require_playing(&self) -> Result<(), Refusal> {
        require(self.round.stage == Phase::Playing, Refusal::NotPlaying)
    }

    fn require_open_rules(&self, seat: Seat) -> Result<(), Refusal> {
        require(seat == Seat::Host, Refusal::HostOnly)?;
        require(!self.round.locked, Refusal::Locked)
    }

    /// One who sits down in the middle of a game takes it over.
    fn sit(&self, actor: Actor, name: &Name, again: bool, rng: &mut fastrand::Rng) -> Decision {
        require(!self.chairs[Seat::Guest].taken, Refusal::SeatTaken)?;
        let score = match actor {
            Actor::EarlierGuest(score) if !again => Some(score),
            _ => None,
        };
        let mut events = vec![Event::Sat { name: name.clone(), again, score }];
        if self.round.stage == Phase::Waiting {
            let drawn = if rng.bool() { Seat::Host } else { Seat::Guest };
            // Standing up and sitting down again is no way to another colour.
            let settled = self.guest_since.map(|_| self.round.white);
            events.push(Event::Started(settled.or(self.rules.first_white).unwrap_or(drawn)));
        }
        Ok(events)
    }

    fn play(&self, seat: Seat, number: u32, ply: usize, uci: &str) -> Decision {
        self.require_playing()?;
        require(number == self.round.number && ply == self.round.game.plies(), Refusal::Stale)?;
        require(self.round.mover() == seat, Refusal::NotYourTurn)?;
        let mut game = self.round.game.clone();
        let played = game.play_uci(uci).map_err(|_| Refusal::IllegalMove)?;
        let mut events = vec![Event::Moved(to_uci(played))];
        let verdict = game.verdict();
        if verdict.is_some() || game.plies() >= MAX_PLIES {
            events.push(Event::Ended(verdict));
        } else if self.round.clock.is_some() && self.awaits(!seat) {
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
                require(self.round.can_take_back(seat), Refusal::NothingToTakeBack)?;
            }
            Offer::Rematch(white) => {
                require(self.round.is_over(), Refusal::GameUnderWay)?;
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
                require(!self.round.is_under_way(), Refusal::GameUnderWay)?;
                require(control.is_none_or(TimeControl::is_playable), Refusal::BadClock)?;
            }
            Rule::FirstWhite(_) => require(self.round.stage == Phase::Waiting, Refusal::GameUnderWay)?,
            Rule::Help(..) | Rule::NextWhite(_) => {}
        }
        let changes = self.log.iter().filter(|entry| entry.concerns_rules_of(self.round.number)).count();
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
