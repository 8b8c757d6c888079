//! When to ask whether the line is alive, when to doubt it, when to give it up, and when to try again.

use super::{Refusal, RequestId, ToClient};
use crate::chess::Millis;

/// In milliseconds.
#[derive(Clone, Copy, Debug)]
pub struct Timeouts {
    /// An answer that is this late puts the line in doubt,
    pub doubt: u64,
    /// and this late, ends it.
    pub give_up: u64,
    /// For a new socket to bring its welcome.
    pub connect: u64,
    /// How long it may be quiet before a ping: while a clock runs on the screen,
    pub quiet_timed: u64,
    /// otherwise on the screen,
    pub quiet_untimed: u64,
    /// and out of sight, where the server's own beats are enough.
    pub quiet_unseen: u64,
    pub first_retry: u64,
    pub longest_retry: u64,
    /// After a refusal that passes.
    pub refused_retry: u64,
}

impl Timeouts {
    pub const APP: Timeouts = Timeouts {
        doubt: 2_500,
        give_up: 5_000,
        connect: 8_000,
        quiet_timed: 2_500,
        quiet_untimed: 7_500,
        quiet_unseen: 30_000,
        first_retry: 300,
        longest_retry: 4_000,
        refused_retry: 10_000,
    };
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Connection {
    /// For the first time.
    Connecting,
    Open,
    /// The socket is up, but an answer is late.
    Silent,
    /// It is tried again.
    Lost,
    /// For a reason that passes, so it is tried again.
    TurnedAway(Refusal),
    /// For good.
    Refused(Refusal),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Due {
    Dial,
    Ping,
    Doubt,
    GiveUp,
}

#[derive(Clone, Copy, Debug)]
enum SocketState {
    Down { retry_at: Option<Millis> },
    Dialling { since: Millis },
    Up { heard: Millis, pinged: Option<Millis>, posted: Option<(RequestId, Millis)> },
}

#[derive(Debug)]
pub(super) struct LineMonitor {
    pub timeouts: Timeouts,
    connection: Connection,
    state: SocketState,
    retry_after: u64,
    rng: fastrand::Rng,
}

impl LineMonitor {
    pub fn new(timeouts: Timeouts, rng: fastrand::Rng) -> LineMonitor {
        let state = SocketState::Down { retry_at: Some(Millis(0)) };
        LineMonitor { timeouts, connection: Connection::Connecting, state, retry_after: timeouts.first_retry, rng }
    }

    pub fn connection(&self) -> Connection {
        self.connection
    }

    pub fn is_up(&self) -> bool {
        matches!(self.state, SocketState::Up { .. })
    }

    /// The request that this socket has carried, and has had no answer to.
    pub fn posted(&self) -> Option<RequestId> {
        if let SocketState::Up { posted: Some((id, _)), .. } = self.state { Some(id) } else { None }
    }

    /// Since when an answer has been missing.
    fn asked(&self) -> Option<Millis> {
        let SocketState::Up { pinged, posted, .. } = self.state else { return None };
        pinged.into_iter().chain(posted.map(|(_, at)| at)).min()
    }

    /// What is to happen next if nothing is heard, and when.
    pub fn next(&self, quiet: u64) -> Option<(Millis, Due)> {
        let (since, wait, due) = match (self.state, self.asked()) {
            (SocketState::Down { retry_at }, _) => (retry_at?, 0, Due::Dial),
            (SocketState::Dialling { since }, _) => (since, self.timeouts.connect, Due::GiveUp),
            (SocketState::Up { heard, .. }, None) => (heard, quiet, Due::Ping),
            (_, Some(asked)) if self.connection == Connection::Open => (asked, self.timeouts.doubt, Due::Doubt),
            (_, Some(asked)) => (asked, self.timeouts.give_up, Due::GiveUp),
        };
        Some((Millis(since.0.saturating_add(wait)), due))
    }

    pub fn dial(&mut self, now: Millis) {
        self.state = SocketState::Dialling { since: now };
    }

    /// A welcome that was slow may be out of date.
    pub fn open(&mut self, now: Millis) {
        let is_late = matches!(self.state, SocketState::Dialling { since } if now.since(since) >= self.timeouts.doubt);
        self.connection = if is_late { Connection::Silent } else { Connection::Open };
        self.state = SocketState::Up { heard: now, pinged: None, posted: None };
        self.retry_after = self.timeouts.first_retry;
    }

    /// False if there is no socket, or a ping is on its way already.
    pub fn ping(&mut self, now: Millis) -> bool {
        let SocketState::Up { pinged: pinged @ None, .. } = &mut self.state else { return false };
        *pinged = Some(now);
        true
    }

    pub fn post(&mut self, id: RequestId, now: Millis) {
        if let SocketState::Up { posted, .. } = &mut self.state {
            *posted = Some((id, now));
        }
    }

    /// Only its own answer will do for a ping or a request: a line can be dead one way, or bring nothing but old news.
    pub fn hear(&mut self, message: &ToClient, now: Millis) {
        let SocketState::Up { heard, pinged, posted } = &mut self.state else { return };
        *heard = now;
        let was_asked_for = match message {
            ToClient::Beat(_) => pinged.take().is_some(),
            ToClient::Answer(receipt) => posted.take_if(|(id, _)| *id == receipt.id).is_some(),
            _ => false,
        };
        if was_asked_for && self.asked().is_none_or(|asked| now.since(asked) < self.timeouts.doubt) {
            self.connection = Connection::Open;
        }
    }

    pub fn doubt(&mut self) {
        self.connection = Connection::Silent;
    }

    /// The socket is gone, with the server's reason if it gave one.
    pub fn close(&mut self, refusal: Option<Refusal>, now: Millis) {
        use Refusal::{Damaged, Malformed, NoSuchRoom, Restarting, TooLarge, UnknownProtocol, WrongSecret};
        let wait;
        (self.connection, wait) = match refusal {
            Some(reason @ (NoSuchRoom | Damaged | UnknownProtocol | Malformed | TooLarge)) => {
                (Connection::Refused(reason), None)
            }
            Some(WrongSecret) if self.connection == Connection::Connecting => (self.connection, Some(self.retry_after)),
            Some(Restarting | WrongSecret) | None => (Connection::Lost, Some(self.retry_after)),
            Some(reason) => (Connection::TurnedAway(reason), Some(self.timeouts.refused_retry)),
        };
        self.retry_after = (self.retry_after * 2).min(self.timeouts.longest_retry);
        // Spread out, so that a server that has restarted is not met by everybody at once.
        let retry_at = wait.map(|wait| Millis(now.0.saturating_add(self.rng.u64(wait / 2..=wait))));
        self.state = SocketState::Down { retry_at };
    }

    /// Gives up a wait for the next attempt, or an attempt that began on a network that may be gone.
    pub fn hurry(&mut self, now: Millis) {
        if matches!(self.connection, Connection::Lost | Connection::TurnedAway(_)) {
            self.state = SocketState::Down { retry_at: Some(now) };
        }
    }

    pub fn start_over(&mut self, now: Millis) {
        (self.connection, self.state) = (Connection::Connecting, SocketState::Down { retry_at: Some(now) });
    }
}
