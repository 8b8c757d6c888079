//! One pass over a window of a player's games: which of them to take, and how far that brings the account.

use std::{cmp::Reverse, ops::Range};

use super::{Account, LeftOut, Sent, Span, Window};
use crate::chess::{Millis, pgn::Date};

const DAY_MS: u64 = 86_400_000;

pub struct Pass {
    account: Account,
    pub window: Window,
    /// What the account awaited within the window.
    asked: Vec<Millis>,
    /// How many games have been noted.
    pub count: usize,
    /// The months that may hold more games, each from when.
    gaps: Vec<Range<Millis>>,
}

fn bounds(month: Date) -> Range<Millis> {
    let start = |month: Date| Millis(month.midnight().max(0) as u64);
    start(month)..start(Date { month: month.month + 1, ..month })
}

impl Pass {
    pub fn new(mut account: Account, window: Window) -> Pass {
        let is_asked = |time: &mut Millis| matches!(window, Window::Awaited(_)) && window.holds(*time);
        let asked = account.awaited.extract_if(.., is_asked).collect();
        Pass { account, window, asked, count: 0, gaps: Vec::new() }
    }

    pub fn is_full(&self) -> bool {
        self.window.most().is_some_and(|most| self.count >= most)
    }

    /// For a game from lichess. Those between two awaited ones have been here before.
    pub fn wants(&self, game: &Sent) -> bool {
        !matches!(self.window, Window::Awaited(_)) || self.asked.contains(&game.time)
    }

    /// From when games are wanted of chess.com's `month`, if any are.
    fn wanted_from(&self, month: Date) -> Option<Millis> {
        let month = bounds(month);
        // A day to spare at each end, since the site's months need not follow UTC.
        let (start, end) = (Millis(month.start.0.saturating_sub(DAY_MS)), Millis(month.end.0 + DAY_MS));
        match self.window {
            Window::Latest => Some(start),
            Window::Before(oldest) => (start < oldest).then_some(start),
            Window::After(newest) => (end > newest).then(|| start.max(Millis(newest.0.saturating_add(1)))),
            Window::Awaited(_) => self.asked.iter().copied().filter(|time| month.contains(time)).min(),
        }
    }

    /// Those of chess.com's months to ask for, in order.
    pub fn months(&self, mut listed: Vec<Date>) -> Vec<Date> {
        listed.retain(|&month| self.wanted_from(month).is_some());
        listed.sort_by_key(|month| month.midnight());
        if !self.window.is_oldest_first() {
            listed.reverse();
        }
        listed
    }

    /// Those of a month's games to take, in order.
    pub fn of_month(&self, month: Date, mut games: Vec<Sent>) -> Vec<Sent> {
        let from = self.wanted_from(month).unwrap_or_default();
        games.retain(|game| game.time >= from && self.window.holds(game.time));
        games.sort_by_key(|game| Reverse(game.time));
        // Games of the same second go together, or the next window would pass one over.
        let last = self.window.most().and_then(|most| games.get(most.checked_sub(self.count + 1)?));
        if let Some(last) = last.map(|game| game.time) {
            games.retain(|game| game.time >= last);
        }
        if self.window.is_oldest_first() {
            games.reverse();
        }
        games
    }

    /// After `games` have been stored, or left out on purpose.
    pub fn note(&mut self, games: &[Sent]) {
        self.count += games.len();
        for &Sent { time, ref pgn } in games {
            let Span { oldest, newest } = self.account.fetched.unwrap_or(Span { oldest: time, newest: time });
            self.account.fetched = Some(Span { oldest: oldest.min(time), newest: newest.max(time) });
            self.account.awaited.extend(Some(time).filter(|_| *pgn == Err(LeftOut::InPlay)));
        }
    }

    /// As [`Pass::note`]. An archive may be hours old, so a month that has only just ended is asked for again.
    pub fn note_month(&mut self, month: Date, games: &[Sent], now: Millis) {
        self.note(games);
        if now.0 < bounds(month).end.0 + DAY_MS && !matches!(self.window, Window::Before(_)) {
            self.note_gap(month, games.iter().map(|game| Millis(game.time.0.saturating_add(1))).max());
        }
    }

    /// For a month that did not come, but may later.
    pub fn note_missing(&mut self, month: Date) {
        self.note_gap(month, None);
    }

    fn note_gap(&mut self, month: Date, from: Option<Millis>) {
        let (Range { start, end }, from) = (bounds(month), from.or(self.wanted_from(month)).unwrap_or_default());
        self.gaps.push(from.min(Millis(end.0.saturating_sub(1))).max(start)..end);
    }

    /// The account if the pass should end here, where the next one can go on from there.
    pub fn so_far(&self) -> Option<Account> {
        self.window.is_oldest_first().then(|| self.finished())
    }

    /// The account once the pass has reached its end.
    pub fn finished(&self) -> Account {
        let mut account = self.account.clone();
        // What lies after the newest game comes with the new ones anyway.
        let passed = self.gaps.iter().filter(|gap| self.account.fetched.is_some_and(|span| span.newest >= gap.end));
        account.awaited.extend(passed.map(|gap| gap.start));
        account.awaited.sort();
        account.awaited.dedup();
        account.has_older = self.window.most().map_or(account.has_older, |_| self.is_full());
        account
    }
}
