//! Games from lichess and chess.com, one request at a time.

use dioxus::prelude::*;

use super::{Failure, Importer};
use crate::{
    browser::{page, request},
    chess::{Millis, pgn::Reader},
    fetch::{Account, FetchError, LeftOut, Link, Sent, Site, UserName, Wanted, Window, chesscom, lichess},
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
        self.run(async move {
            for asked in from {
                let known = accounts().peek().find(&asked).cloned();
                let (is_known, mut account) = (known.is_some(), known.unwrap_or(asked));
                let window = account.window(wanted);
                match self.fetch_games(&account, window).await {
                    // What is only in memory must be fetched again.
                    Ok(_) if self.report.peek().as_ref().is_some_and(|report| report.refusal.is_some()) => {}
                    Ok(times) => {
                        account.note_fetched(window, &times);
                        accounts().change(|accounts| accounts.remember(account));
                    }
                    Err(halt) => self.note_halt(halt, account.site, Some(account.name), is_known),
                }
                self.note_own_names();
            }
        });
    }

    pub(super) async fn follow(self, links: Vec<Link>) {
        for link in links {
            match link {
                Link::LichessGame(id) => {
                    if let Err(halt) = self.fetch_game(&id).await {
                        self.note_halt(halt, Site::Lichess, None, false);
                    }
                }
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
    async fn ask(self, site: Site, url: &str, accept: &str) -> Result<request::Answer, Halt> {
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
        self.take(&[Sent { time: Millis(0), pgn }], Window::Latest, &mut Vec::new()).await
    }

    /// Gives the time of each game that was sent.
    async fn fetch_games(self, account: &Account, window: Window) -> Result<Vec<Millis>, Halt> {
        let (Account { site, name, .. }, mut times) = (account, Vec::new());
        self.note(|report| report.progress = None);
        match site {
            Site::Lichess => {
                let answer = self.ask(*site, &lichess::games_url(name, window), lichess::GAMES_TYPE).await?;
                let (mut received, mut has_more) = (Vec::new(), true);
                while has_more {
                    has_more = self.wait(answer.receive(&mut received)).await?;
                    let lines = lichess::take_games(&mut received, !has_more);
                    let games: Vec<_> = lines.iter().map_while(|line| line.clone().ok()).collect();
                    if !games.is_empty() {
                        welcome(account);
                    }
                    self.take(&games, window, &mut times).await?;
                    lines.into_iter().try_for_each(|line| line.map(drop)).map_err(Halt::Failed)?;
                }
                welcome(account);
            }
            Site::ChessCom => {
                let answer = self.whole(*site, &chesscom::months_url(name), chesscom::TYPE).await?;
                let months = chesscom::read_months(&answer, window).map_err(Halt::Failed)?;
                welcome(account);
                for month in months {
                    if window.most().is_some_and(|most| times.len() >= most) {
                        break;
                    }
                    let answer = self.whole(*site, &chesscom::month_url(name, month), chesscom::TYPE).await?;
                    let games = chesscom::read_month(&answer, window, times.len()).map_err(Halt::Failed)?;
                    self.take(&games, window, &mut times).await?;
                }
            }
        }
        Ok(times)
    }

    async fn take(self, games: &[Sent], window: Window, times: &mut Vec<Millis>) -> Result<(), Halt> {
        let own_names = settings().peek().own_names.clone();
        for some in games.chunks(MOST_ITEMS) {
            let mut batch = Batch::default();
            for game in some {
                times.push(game.time);
                match game
                    .pgn
                    .as_deref()
                    .map_err(|&why| why)
                    .and_then(|pgn| Reader::new(pgn).next().ok_or(LeftOut::Unreadable))
                {
                    Ok(read) => batch.add(&read, times.len(), &own_names, page::now()),
                    Err(why) => self.note(|report| *report.left_out.entry(why).or_default() += 1),
                }
            }
            self.store(batch, "").await;
            self.note(|report| report.progress = window.most().map(|most| times.len() as f64 / most as f64));
            if self.is_cut_short() {
                return Err(Halt::Stopped);
            }
        }
        Ok(())
    }
}

/// Once the site has answered for a name, it is remembered and becomes an own name. That happens only once, so
/// that one can follow a friend's games and take the name off again.
fn welcome(account: &Account) {
    if accounts().peek().find(account).is_none() {
        accounts().change(|accounts| accounts.remember(account.clone()));
        own_names().set(account.name.to_string(), true);
    }
}
