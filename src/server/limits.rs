//! How much one socket and one address may ask for. docs/protocol.md states these figures.

use std::{
    collections::{HashMap, VecDeque},
    net::{IpAddr, Ipv6Addr},
    sync::{Arc, Mutex, MutexGuard, PoisonError},
    time::{Duration, Instant},
};

use axum::http::HeaderMap;
use tokio::sync::{Mutex as Queue, MutexGuard as Turn};

use crate::room::{Refusal, RoomCode};

pub const MAX_MESSAGE_BYTES: usize = 1_024;
pub const MAX_SPECTATORS: usize = 100;
pub const MAX_SOCKETS_A_SEAT: usize = 4;
const MAX_SOCKETS_AN_ADDRESS: usize = 500;

pub const MESSAGES: RateLimit = RateLimit { burst: 100, one_more_every: Duration::from_millis(100) };
const CONNECTIONS: RateLimit = RateLimit { burst: 600, one_more_every: Duration::from_millis(200) };
const NEW_ROOMS: RateLimit = RateLimit { burst: 60, one_more_every: Duration::from_secs(60) };
/// Four slips each for a class of thirty. It is the steady rate that makes guessing slow.
const WRONG_GUESSES: RateLimit = RateLimit { burst: 120, one_more_every: Duration::from_secs(20) };
/// How many of an address's latest wrong codes cost nothing the next time.
const REMEMBERED_GUESSES: usize = 32;

#[derive(Clone, Copy)]
pub struct RateLimit {
    burst: u32,
    one_more_every: Duration,
}

/// A token bucket, kept as the moment when it will be full again.
pub struct Allowance {
    rate: RateLimit,
    full_at: Instant,
}

impl Allowance {
    pub fn new(rate: RateLimit, now: Instant) -> Allowance {
        Allowance { rate, full_at: now }
    }

    fn has_one(&self, now: Instant) -> bool {
        self.full_at + self.rate.one_more_every <= now + self.rate.one_more_every * self.rate.burst
    }

    pub fn take(&mut self, now: Instant) -> bool {
        let granted = self.has_one(now);
        if granted {
            self.full_at = self.full_at.max(now) + self.rate.one_more_every;
        }
        granted
    }
}

struct Usage {
    sockets: usize,
    connections: Allowance,
    rooms: Allowance,
    guesses: Allowance,
    wrong_codes: VecDeque<RoomCode>,
    guessers: Arc<Queue<()>>,
}

#[derive(Clone, Default)]
pub struct Addresses(Arc<Mutex<HashMap<IpAddr, Usage>>>);

impl Addresses {
    fn lock(&self) -> MutexGuard<'_, HashMap<IpAddr, Usage>> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }

    pub fn admit(&self, address: IpAddr) -> Result<Ticket, Refusal> {
        let (network, now) = (network_of(address), Instant::now());
        let mut all = self.lock();
        let usage = all.entry(network).or_insert_with(|| Usage {
            sockets: 0,
            connections: Allowance::new(CONNECTIONS, now),
            rooms: Allowance::new(NEW_ROOMS, now),
            guesses: Allowance::new(WRONG_GUESSES, now),
            wrong_codes: VecDeque::new(),
            guessers: Arc::default(),
        });
        if usage.sockets >= MAX_SOCKETS_AN_ADDRESS || !usage.connections.take(now) {
            return Err(Refusal::TooManyConnections);
        }
        usage.sockets += 1;
        Ok(Ticket { addresses: self.clone(), network, guessers: Arc::clone(&usage.guessers) })
    }

    pub fn forget_idle(&self, now: Instant) {
        self.lock().retain(|_, usage| {
            usage.sockets > 0
                || [&usage.connections, &usage.rooms, &usage.guesses].iter().any(|used| used.full_at > now)
        });
    }
}

/// One open socket, counted against its address until it is dropped.
pub struct Ticket {
    addresses: Addresses,
    network: IpAddr,
    guessers: Arc<Queue<()>>,
}

impl Ticket {
    fn with<T: Default>(&self, change: impl FnOnce(&mut Usage) -> T) -> T {
        self.addresses.lock().get_mut(&self.network).map(change).unwrap_or_default()
    }

    pub fn take_room(&self) -> bool {
        self.with(|usage| usage.rooms.take(Instant::now()))
    }

    /// While it is held, no other socket from this address has one.
    pub async fn turn(&self) -> Turn<'_, ()> {
        self.guessers.lock().await
    }

    pub fn may_guess(&self) -> bool {
        self.with(|usage| usage.guesses.has_one(Instant::now()))
    }

    /// Whether the address may be told that the code is wrong. To hear it again teaches nothing, and is free.
    pub fn count_wrong(&self, code: &RoomCode) -> bool {
        self.with(|usage| {
            if usage.wrong_codes.contains(code) {
                return true;
            }
            let granted = usage.guesses.take(Instant::now());
            if granted {
                usage.wrong_codes.truncate(REMEMBERED_GUESSES - 1);
                usage.wrong_codes.push_front(code.clone());
            }
            granted
        })
    }
}

impl Drop for Ticket {
    fn drop(&mut self) {
        self.with(|usage| usage.sockets -= 1);
    }
}

/// One household has a whole /64 of IPv6.
fn network_of(address: IpAddr) -> IpAddr {
    match address.to_canonical() {
        IpAddr::V6(address) => IpAddr::V6(Ipv6Addr::from_bits(address.to_bits() >> 64 << 64)),
        address => address,
    }
}

/// Each trusted proxy vouches for the hop before it. Whatever stands further left is the client's own claim.
pub fn client_address(peer: IpAddr, headers: &HeaderMap, trusted: &[IpAddr]) -> IpAddr {
    let lines = headers.get_all("x-forwarded-for").iter();
    let mut hops = lines.flat_map(|line| line.as_bytes().split(|&byte| byte == b',')).rev();
    let mut address = peer.to_canonical();
    while trusted.contains(&address) {
        match hops.next().and_then(|hop| str::from_utf8(hop).ok()?.trim().parse::<IpAddr>().ok()) {
            Some(hop) => address = hop.to_canonical(),
            None => break,
        }
    }
    address
}

#[cfg(test)]
mod tests {
    use super::*;

    fn ip(text: &str) -> IpAddr {
        text.parse().unwrap()
    }

    #[test]
    fn an_allowance_gives_its_burst_and_then_its_rate() {
        let start = Instant::now();
        let mut allowance = Allowance::new(WRONG_GUESSES, start);
        let mut granted = |seconds| (0..999).filter(|_| allowance.take(start + Duration::from_secs(seconds))).count();
        assert_eq!([granted(0), granted(19), granted(60), granted(86_400)], [120, 0, 3, 120]);
    }

    #[test]
    fn only_a_trusted_proxy_is_believed() {
        let mut headers = HeaderMap::new();
        headers.insert("x-forwarded-for", "192.0.2.1, 192.0.2.2".parse().unwrap());
        let proxy = ip("127.0.0.1");
        assert_eq!(client_address(proxy, &headers, &[]), proxy);
        assert_eq!(client_address(ip("::ffff:127.0.0.1"), &headers, &[proxy]), ip("192.0.2.2"));
        assert_eq!(client_address(proxy, &headers, &[proxy, ip("192.0.2.2")]), ip("192.0.2.1"));
        assert_eq!(client_address(proxy, &HeaderMap::new(), &[proxy]), proxy);
    }

    #[test]
    fn sockets_are_counted_by_network_until_they_close() {
        let addresses = Addresses::default();
        let admit = |number| addresses.admit(ip(&format!("2001:db8::{number:x}")));
        let mut open: Vec<_> = (0..MAX_SOCKETS_AN_ADDRESS).map(|number| admit(number).unwrap()).collect();
        assert_eq!(admit(0).err(), Some(Refusal::TooManyConnections));
        assert!(addresses.admit(ip("2001:db8:0:1::")).is_ok());
        open.pop();
        assert!(admit(0).is_ok());
        addresses.forget_idle(Instant::now() + Duration::from_secs(3_600));
        assert_eq!(addresses.lock().len(), 1);
    }
}
