//! Games from lichess and chess.com, one request at a time.

use dioxus::prelude::*;

use super::{Failure, Importer};
use crate::{
    browser::{page, request},
    chess::{Millis, pgn::Reader},
    fetch::{
        Account, FetchError, LeftOut, Link, PREPARED_PORTIONS, Pass, Sent, Site, UserName, Wanted, Window, chesscom,
        lichess,
    },
    library::batches::{Batch, MOST_ITEMS},
    services::{accounts::accounts, own_names::own_names, settings::settings},
};

/// Why a fetch did not reach its end.
enum Halt {
    Stopped,
    Failed(FetchError),
}

impl Importer {
    pub fn fetch(self, from: Vec<Account>, wanted: Wanted) {
        self.run(false, async move {
            for asked in from {
                let is_known = accounts().peek().find(&asked).is_some();
                if let Err(halt) = self.fetch_account(&asked, wanted).await {
                    self.note_halt(halt, asked.site, Some(asked.name), is_known);
                }
                self.note_own_names();
            }
        });
    }

    /// Another player's latest games. The name is not remembered, and does not become an own name.
    pub fn prepare_for(self, player: Account) {
        self.run(true, self.fetch_other(player));
    }

    async fn fetch_other(self, mut player: Account) {
        for _ in 0..PREPARED_PORTIONS {
            let mut pass = Pass::new(player.clone(), player.window(Wanted::Older));
            if let Err(halt) = self.fetch_pass(&player, &mut pass).await {
                return self.note_halt(halt, player.site, Some(player.name), player.fetched.is_some());
            }
            player = pass.finished();
            if !player.has_older {
                return;
            }
        }
    }

    pub(super) async fn follow(self, links: Vec<Link>) {
        for link in links {
            match link {
                Link::LichessGame(id) => {
                    if let Err(halt) = self.fetch_game(&id).await {
                        self.note_halt(halt, Site::Lichess, None, false);
                    }
                }
                Link::Player(site, name) if self.is_preparing() => self.fetch_other(Account::new(site, name)).await,
                other => self.note(|report| report.link = Some(other)),
            }
        }
    }

    fn note_halt(self, halt: Halt, site: Site, name: Option<UserName>, is_known: bool) {
        if let Halt::Failed(error) = halt {
            self.note(|report| report.failures.push(Failure { site, name, is_known, error }));
        }
    }

    async fn wait<T>(self, work: impl Future<Output = Result<T, FetchError>>) -> Result<T, Halt> {
        self.unless_stopped(work).await.ok_or(Halt::Stopped)?.map_err(Halt::Failed)
    }

    /// A site that has asked for a pause gets it, however often the button is tapped.
    async fn ask(self, site: Site, url: &str, accept: &str) -> Result<request::HttpAnswer, Halt> {
        self.note(|report| report.site = Some(site));
        if accounts().peek().is_paused(site, page::now()) {
            return Err(Halt::Failed(FetchError::TooOften));
        }
        let answer = self.wait(request::get(url, accept)).await;
        if matches!(answer, Err(Halt::Failed(FetchError::TooOften))) {
            accounts().change(|accounts| accounts.pause(site, page::now()));
        }
        answer
    }

    async fn whole(self, site: Site, url: &str, accept: &str) -> Result<Vec<u8>, Halt> {
        self.wait(self.ask(site, url, accept).await?.whole()).await
    }

    async fn fetch_game(self, id: &str) -> Result<(), Halt> {
        let answer = self.whole(Site::Lichess, &lichess::game_url(id), lichess::GAME_TYPE).await?;
        let pgn = lichess::read_game(&answer).map_err(Halt::Failed)?;
        self.take(&[Sent { time: Millis(0), pgn }], 0).await
    }

    async fn fetch_account(self, asked: &Account, wanted: Wanted) -> Result<(), Halt> {
        let account = || accounts().peek().find(asked).unwrap_or(asked).clone();
        for window in account().windows(wanted) {
            let mut pass = Pass::new(account(), window);
            let before = self.note(|report| {
                report.progress = None;
                report.arrived.len()
            });
            let fetched = self.fetch_pass(asked, &mut pass).await;
            if window.is_oldest_first() {
                self.note(|report| report.arrived[before..].reverse());
            }
            fetched?;
            self.remember(Some(pass.finished()));
        }
        self.note(|report| report.may_lag |= asked.site == Site::ChessCom && wanted == Wanted::New);
        Ok(())
    }

    async fn fetch_pass(self, account: &Account, pass: &mut Pass) -> Result<(), Halt> {
        match account.site {
            Site::Lichess => self.fetch_from_lichess(account, pass).await,
            Site::ChessCom => self.fetch_from_chesscom(account, pass).await,
        }
    }

    /// What is only in memory must be fetched again.
    fn remember(self, account: Option<Account>) {
        if let Some(account) =
            account.filter(|_| self.note(|report| report.refusal.is_none() && !report.is_preparation))
        {
            accounts().change(|accounts| accounts.remember(account));
        }
    }

    fn note_progress(self, pass: &Pass) {
        self.note(|report| report.progress = pass.window.most().map(|most| pass.count as f64 / most as f64));
        self.remember(pass.so_far());
    }

    async fn fetch_from_lichess(self, account: &Account, pass: &mut Pass) -> Result<(), Halt> {
        let url = lichess::games_url(&account.name, pass.window);
        let answer = self.ask(Site::Lichess, &url, lichess::GAMES_TYPE).await?;
        let (mut received, mut has_more) = (Vec::new(), true);
        while has_more {
            has_more = self.wait(answer.receive(&mut received)).await?;
            let lines = lichess::take_games(&mut received, !has_more);
            let games: Vec<_> = lines.iter().map_while(|line| line.clone().ok()).filter(|it| pass.wants(it)).collect();
            if !games.is_empty() {
                self.welcome(account);
                self.take(&games, pass.count).await?;
                pass.note(&games);
                self.note_progress(pass);
            }
            lines.into_iter().try_for_each(|line| line.map(drop)).map_err(Halt::Failed)?;
        }
        self.welcome(account);
        Ok(())
    }

    async fn fetch_from_chesscom(self, account: &Account, pass: &mut Pass) -> Result<(), Halt> {
        let answer = self.whole(Site::ChessCom, &chesscom::months_url(&account.name), chesscom::TYPE).await?;
        let months = pass.months(chesscom::read_months(&answer).map_err(Halt::Failed)?);
        self.welcome(account);
        let mut was_silent = false;
        for month in months {
            if pass.is_full() {
                break;
            }
            let answer = self.whole(Site::ChessCom, &chesscom::month_url(&account.name, month), chesscom::TYPE).await;
            let is_silent = matches!(answer, Err(Halt::Failed(FetchError::NoAnswer)));
            match answer {
                // A refusal may look like silence, but two in a row are taken for a dead line.
                Err(Halt::Failed(error @ (FetchError::Unknown | FetchError::Gone | FetchError::NoAnswer)))
                    if !(is_silent && was_silent) =>
                {
                    if error != FetchError::Gone {
                        pass.note_missing(month);
                    }
                    if !matches!(pass.window, Window::Awaited(_)) {
                        self.note(|report| report.missing_months.push(month));
                    }
                }
                answer => {
                    let games = pass.of_month(month, chesscom::read_month(&answer?).map_err(Halt::Failed)?);
                    self.take(&games, pass.count).await?;
                    pass.note_month(month, &games, page::now());
                    self.note_progress(pass);
                }
            }
            was_silent = is_silent;
        }
        Ok(())
    }

    /// So many games have come `before` them.
    async fn take(self, games: &[Sent], before: usize) -> Result<(), Halt> {
        let (own_names, mut number) = (settings().peek().own_names.clone(), before);
        for some in games.chunks(MOST_ITEMS) {
            let mut batch = Batch::default();
            for game in some {
                number += 1;
                match game
                    .pgn
                    .as_deref()
                    .map_err(|&why| why)
                    .and_then(|pgn| Reader::new(pgn).next().ok_or(LeftOut::Unreadable))
                {
                    Ok(read) => batch.add(&read, number, &own_names, page::now()),
                    Err(why) => self.note(|report| *report.left_out.entry(why).or_default() += 1),
                }
            }
            self.store(batch, "").await;
            if self.is_cut_short() {
                return Err(Halt::Stopped);
            }
        }
        Ok(())
    }

    /// Once the site has answered for a name, it is remembered and becomes an own name. That happens only once, so
    /// that one can follow a friend's games and take the name off again.
    fn welcome(self, account: &Account) {
        if !self.is_preparing() && accounts().peek().find(account).is_none() {
            accounts().change(|accounts| accounts.remember(account.clone()));
            own_names().set(account.name.to_string(), true);
        }
    }
}
