//! A room's people, rules, log and refusals in words.

use shakmaty::ByColor;

use crate::{
    browser::page,
    chess::Verdict,
    room::{
        Call, Dropped, Event, LogEntry, News, NextWhite, Nickname, Offer, OfferEnd, Refusal, RoomCommand, RoomResult,
        RoomTable, Rule, Seat,
    },
    text::Naming,
    ui::{
        widgets::help_name,
        words::{catalog, clock_name},
    },
};

/// One who has no nickname goes by their seat.
pub fn called(seat: Seat, name: &Nickname) -> String {
    match (name.as_str(), seat) {
        ("", Seat::Host) => t!("room-host"),
        ("", Seat::Guest) => t!("room-guest"),
        (name, _) => name.to_owned(),
    }
}

pub fn holder(table: &RoomTable, seat: Seat) -> String {
    called(seat, &table.chairs[seat].name)
}

/// Under the board there is no place for a long name.
pub fn opponent(table: &RoomTable, seat: Seat) -> String {
    let name = holder(table, seat);
    if name.chars().count() > 10 { t!("room-opponent") } else { name }
}

/// For the middle of a sentence.
pub fn called_inline(seat: Seat, name: &Nickname) -> String {
    match (name.as_str(), seat) {
        ("", Seat::Host) => t!("room-host-inline"),
        ("", Seat::Guest) => t!("room-guest-inline"),
        (name, _) => name.to_owned(),
    }
}

pub fn rule_value(rule: Rule) -> String {
    match rule {
        Rule::Help(_, level) => help_name(level),
        Rule::Clock(control) => clock_name(control),
        Rule::FirstWhite(Some(seat)) => called(seat, &Nickname::default()),
        Rule::FirstWhite(None) => t!("room-white-random"),
        Rule::NextWhite(NextWhite::Swap) => t!("room-next-swap"),
        Rule::NextWhite(NextWhite::Loser) => t!("room-next-loser"),
        Rule::NextWhite(NextWhite::Agreed) => t!("room-next-agreed"),
    }
}

pub fn rule_label(rule: Rule, table: &RoomTable) -> String {
    match rule {
        Rule::Help(seat, _) if !table.chairs[seat].taken => t!("room-rule-help", name = t!("room-guest-inline")),
        Rule::Help(seat, _) => t!("room-rule-help", name = called_inline(seat, &table.chairs[seat].name)),
        Rule::Clock(_) => t!("room-rule-clock"),
        Rule::FirstWhite(_) => t!("room-rule-first-white"),
        Rule::NextWhite(_) => t!("room-rule-next-white"),
    }
}

/// Why a game ended. Its result has the names.
pub fn ending(verdict: Verdict, result: Option<&RoomResult>) -> String {
    let names =
        result.map(|it| ByColor { white: it.white, black: !it.white }.map(|seat| called(seat, &it.names[seat])));
    catalog().ending(verdict, None, &Naming::new(names.unwrap_or_default(), None))
}

pub fn log_entry(entry: &LogEntry, result: Option<&RoomResult>) -> String {
    let (seat, nickname) = entry.about.clone().unwrap_or((Seat::Guest, Nickname::default()));
    let name = called(seat, &nickname);
    match &entry.event {
        Event::Sat { name, .. } => t!("room-log-sat", name = called(Seat::Guest, name)),
        Event::StoodUp => t!("room-log-stood-up", name = name),
        Event::Freed => t!("room-log-freed", name = called_inline(seat, &nickname)),
        Event::Renamed(_, new) => t!("room-log-renamed", name = name, new = called(seat, new)),
        Event::Started(_) => t!("room-log-started", game = entry.game, name = name),
        Event::TookBack(_) => t!("room-log-took-back", name = name),
        Event::Ended(None) => t!("room-log-unscored"),
        Event::Ended(Some(verdict)) if verdict.winner.is_none() => t!("room-log-draw", why = ending(*verdict, result)),
        Event::Ended(Some(verdict)) => t!("room-log-won", name = name, why = ending(*verdict, result)),
        Event::Changed { from, to } => {
            let id = match to {
                Rule::Help(..) => "room-log-help",
                Rule::Clock(_) => "room-log-clock",
                Rule::FirstWhite(_) => "room-log-first-white",
                Rule::NextWhite(_) => "room-log-next-white",
            };
            t!(id, name = called_inline(seat, &nickname), from = rule_value(*from), to = rule_value(*to))
        }
        Event::Locked => t!("room-log-locked"),
        Event::Present(..)
        | Event::Watching(_)
        | Event::Arrived(_)
        | Event::Moved(_)
        | Event::Offered(..)
        | Event::Declined(_)
        | Event::ClockRuns(_) => String::new(),
    }
}

/// The app offers only what the table allows, so most refusals mean that the table changed on the way.
pub fn refusal(refusal: Refusal) -> String {
    t!(match refusal {
        Refusal::NotPlaying => "room-refused-not-playing",
        Refusal::NotSeated => "room-refused-not-seated",
        Refusal::Locked => "room-refused-locked",
        Refusal::TooManyChanges => "room-refused-changes",
        Refusal::SeatTaken => "room-refused-seat-taken",
        Refusal::StillHere => "room-refused-still-here",
        Refusal::NotStored | Refusal::Restarting => "room-refused-not-stored",
        Refusal::TooManyMessages | Refusal::TooManyConnections => "room-refused-too-much",
        Refusal::TooManyRooms => "room-refused-rooms",
        Refusal::TooManyGuesses => "room-refused-guesses",
        Refusal::NoSuchRoom => "room-refused-no-such-room",
        Refusal::RoomFull => "room-refused-room-full",
        Refusal::ServerFull => "room-refused-server-full",
        Refusal::Damaged => "room-refused-damaged",
        Refusal::UnknownProtocol | Refusal::Malformed | Refusal::TooLarge | Refusal::Other => "room-refused-version",
        _ => "room-refused-stale",
    })
}

/// Why no server answered, as far as the device can tell.
pub fn no_answer() -> String {
    t!(if page::window().navigator().on_line() { "room-no-server" } else { "room-offline" })
}

pub fn news(news: News) -> String {
    match news {
        News::SeatLost => t!("room-seat-lost"),
        News::SeatNotStored => t!("room-seat-not-stored"),
        News::OfferGone { offer, end, opponent: (seat, name) } => {
            let id = match end {
                OfferEnd::Declined => "room-declined",
                OfferEnd::Withdrawn => "room-withdrawn",
                OfferEnd::Replaced => "room-replaced",
                OfferEnd::Lapsed => "room-lapsed",
            };
            t!(id, name = called(seat, &name), offer = offer_key(offer))
        }
        News::Logged(entry, result) => log_entry(&entry, result.as_ref()),
        News::Call(wanted, (seat, name)) => call(wanted, seat, &name),
        News::MoveSent => t!("room-move-sent"),
        News::Dropped(lost) => dropped(&lost),
    }
}

/// The seat and the name are the opponent's.
pub fn call(call: Call, seat: Seat, name: &Nickname) -> String {
    match call {
        Call::Answer(Offer::Draw) => t!("room-draw-offered", name = called(seat, name)),
        Call::Answer(Offer::Takeback) => t!("room-takeback-asked", name = called(seat, name)),
        Call::Answer(Offer::Rematch(_)) => t!("room-call-rematch", name = called(seat, name)),
        Call::Arrive => t!("room-call-arrive", name = called_inline(seat, name)),
        Call::Move => t!("room-call-move", name = called_inline(seat, name)),
    }
}

pub fn dropped(lost: &Dropped) -> String {
    t!("room-dropped", command = command_name(&lost.request.command), why = refusal(lost.reason))
}

pub fn offer_key(offer: Offer) -> &'static str {
    match offer {
        Offer::Draw => "draw",
        Offer::Takeback => "takeback",
        Offer::Rematch(_) => "rematch",
    }
}

/// What the player did, as the subject of a sentence.
pub fn command_name(command: &RoomCommand) -> String {
    t!(match command {
        RoomCommand::Move { .. } => "room-command-move",
        RoomCommand::Resign => "room-command-resign",
        RoomCommand::Offer(Offer::Draw) => "room-command-draw",
        RoomCommand::Offer(Offer::Takeback) => "room-command-takeback",
        RoomCommand::Offer(Offer::Rematch(_)) => "room-command-rematch",
        RoomCommand::Accept(_) | RoomCommand::Decline | RoomCommand::Dismiss(..) => "room-command-answer",
        RoomCommand::Set(_) | RoomCommand::Lock => "room-command-rule",
        RoomCommand::Rename(_) => "room-command-name",
        RoomCommand::EndUnscored => "room-command-end",
        RoomCommand::Sit(_)
        | RoomCommand::SitAs { .. }
        | RoomCommand::StandUp
        | RoomCommand::FreeSeat
        | RoomCommand::Arrive(_) => "room-command-seat",
    })
}
