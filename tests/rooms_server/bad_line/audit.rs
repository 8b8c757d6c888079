//! Holds what the phones did and showed against every state that the server stored. It reads no receipt.

use rusqlite::Connection;
use shakmaty::ByColor;
use sjakk::{
    chess::{Clock, Ending, Millis, Verdict, to_uci},
    room::{
        BoardVersion, BySeat, DAY_MS, GameStage, IDLE_DAYS, Offer, RoomCode, RoomCommand, RoomRequest, RoomTable, Rule,
        Seat,
    },
    server::Result,
};

use super::phone::{Diary, Glance};

/// Makes the server's own database keep each state of a room that has a guest.
pub const KEEP_HISTORY: &str = "
    CREATE TABLE history (code TEXT, expires INTEGER, state TEXT);
    CREATE TRIGGER keep AFTER UPDATE ON rooms WHEN new.guest_key NOT NULL BEGIN
        INSERT INTO history VALUES (new.code, new.expires, new.state);
    END";

pub struct History(pub Vec<(Millis, RoomTable)>);

/// A command, as far as two states in a row show it.
#[derive(Debug, PartialEq)]
enum Deed {
    Move(BoardVersion, String),
    /// To make an offer or to accept it. Offers that cross are an agreement.
    Want(u32, Offer),
    Resign(u32),
    Rename(String),
    Set(Rule),
}

/// `None` for turning down an offer, where the states do not show who did it.
fn deed_of(request: &RoomRequest) -> Option<Deed> {
    Some(match &request.command {
        RoomCommand::Move { uci, .. } => Deed::Move(request.seen, uci.clone()),
        RoomCommand::Offer(offer) | RoomCommand::Accept(offer) => Deed::Want(request.seen.game, *offer),
        RoomCommand::Resign => Deed::Resign(request.seen.game),
        RoomCommand::Rename(name) => Deed::Rename(name.as_str().to_owned()),
        RoomCommand::Set(rule) => Deed::Set(*rule),
        _ => return None,
    })
}

fn deed_between(before: &RoomTable, after: &RoomTable) -> Option<(Seat, Deed)> {
    let (old, new) = (&before.current, &after.current);
    let agreement = || before.offer.map(|(asker, offer)| (!asker, Deed::Want(old.number, offer)));
    if let Some(seat) = Seat::ALL.into_iter().find(|&seat| before.chairs[seat].name != after.chairs[seat].name) {
        return Some((seat, Deed::Rename(after.chairs[seat].name.as_str().to_owned())));
    }
    match new.stage {
        _ if before.rules != after.rules => {
            Some((Seat::Host, Deed::Set(Rule::Help(Seat::Guest, after.rules.help[Seat::Guest]))))
        }
        _ if new.number != old.number || new.takebacks != old.takebacks => agreement(),
        _ if new.game != old.game => {
            Some((old.mover(), Deed::Move(BoardVersion::of(old), to_uci(*new.game.moves().last()?))))
        }
        GameStage::Over(Some(Verdict { ending, winner })) if !old.is_over() => match ending {
            Ending::Agreement => agreement(),
            Ending::Resignation => Some((old.seat_of(!winner?), Deed::Resign(old.number))),
            _ => None,
        },
        _ => after.offer.filter(|_| after.offer != before.offer).map(|(asker, it)| (asker, Deed::Want(old.number, it))),
    }
}

impl History {
    pub fn read(database: &Connection, code: &RoomCode) -> Result<History> {
        let mut query = database.prepare("SELECT expires, state FROM history WHERE code = ?1 ORDER BY rowid")?;
        let rows = query.query_map([code.as_str()], |row| <(i64, String)>::try_from(row))?.map(|row| {
            let (expires, state) = row?;
            let table = RoomTable { watching: 0, ..serde_json::from_str(&state)? };
            Ok((Millis(expires as u64 - IDLE_DAYS * DAY_MS), table))
        });
        rows.collect::<Result<_>>().map(History)
    }

    /// Each player's commands that were not reported as dropped happened once and in order, and nothing else did.
    pub fn check_commands(&self, diaries: BySeat<&Diary>) {
        let steps = || self.0.windows(2).map(|pair| (&pair[0].1, &pair[1].1));
        let mut dismissals = 0;
        for seat in Seat::ALL {
            let Diary { written, reported_dropped, .. } = diaries[seat];
            let delivered = || written.iter().filter(|request| !reported_dropped.contains(request));
            let happened = steps().filter_map(|(before, after)| deed_between(before, after));
            let happened: Vec<_> = happened.filter(|(by, _)| *by == seat).map(|(_, deed)| deed).collect();
            assert_eq!(delivered().filter_map(deed_of).collect::<Vec<_>>(), happened, "{seat:?}");
            dismissals += delivered().count() - happened.len();
        }
        let dismissed =
            steps().filter(|&(old, new)| old.offer.is_some() && RoomTable { offer: None, ..old.clone() } == *new);
        assert_eq!(dismissals, dismissed.count());
    }

    /// For how long the clock in a glance had been out of date. `None` if the server never had such a clock.
    pub fn age_of(&self, glance: &Glance, restarts: &[Millis]) -> Option<u64> {
        let is_shown = |clock: &Clock| {
            clock.running() == glance.running && ByColor::new_with(|it| clock.left(it, glance.believed)) == glance.left
        };
        let known = self.0.partition_point(|(at, _)| at.0 <= glance.at.0 + 2);
        (0..known).rev().find_map(|index| {
            let (since, table) = &self.0[index];
            let until = self.0.get(index + 1).map_or(glance.at, |(at, _)| *at);
            let mut clock = table.current.clock()?;
            let is_as_stored = is_shown(&clock);
            // A server that has been killed gives back the time spent on this move.
            clock.stop(Millis(0));
            let was_restarted = restarts.iter().any(|at| (*since..=until).contains(at));
            (is_as_stored || was_restarted && is_shown(&clock)).then(|| glance.at.since(until))
        })
    }
}
