//! The results and the ratings of the player's games, added up.

use std::cmp::Reverse;

use shakmaty::{ByColor, Color};

use super::{Played, Pool, Trend};
use crate::play::Player;

/// How many openings and opponents are listed.
const COMMONEST: usize = 3;

/// Won, drawn and lost.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Results(pub [usize; 3]);

impl Results {
    pub fn games(self) -> usize {
        self.0.iter().sum()
    }

    fn add(&mut self, game: &Played) {
        self.0[1 + usize::from(game.is_lost()) - usize::from(game.is_won())] += 1;
    }
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Figures {
    pub by_colour: ByColor<Results>,
    /// The commonest first, by the family's English name.
    pub by_opening: Vec<((&'static str, Color), Results)>,
    /// The commonest first.
    pub by_opponent: Vec<(Player, Results)>,
}

/// The keys that are met more than once. Of two with as many games, the one met last comes first.
fn commonest<K: PartialEq>(games: &[Played], key: impl Fn(&Played) -> Option<K>) -> Vec<(K, Results)> {
    let mut rows: Vec<(K, Results)> = Vec::new();
    for (key, game) in games.iter().rev().filter_map(|game| Some((key(game)?, game))) {
        let place = rows.iter().position(|row| row.0 == key).unwrap_or_else(|| {
            rows.push((key, Results::default()));
            rows.len() - 1
        });
        rows[place].1.add(game);
    }
    rows.retain(|row| row.1.games() > 1);
    rows.sort_by_key(|row| Reverse(row.1.games()));
    rows.truncate(COMMONEST);
    rows
}

impl Figures {
    /// `games` come oldest first.
    pub fn of(games: &[Played]) -> Figures {
        let mut by_colour = ByColor::<Results>::default();
        games.iter().for_each(|game| by_colour[game.side].add(game));
        Figures {
            by_colour,
            by_opening: commonest(games, |game| Some((game.opening?, game.side))),
            by_opponent: commonest(games, |game| Some(game.opponent.clone()).filter(|it| *it != Player::UNNAMED)),
        }
    }
}

/// The player's rating where they have most rated games.
#[derive(Clone, Debug, PartialEq)]
pub struct RatingCurve {
    pub pool: Pool,
    pub trend: Trend,
}

impl RatingCurve {
    pub fn of(games: &[Played]) -> Option<RatingCurve> {
        let (pool, _) = *commonest(games, |game| game.rating.map(|_| game.pool)).first()?;
        let trend = Trend::of(games, |game| game.rating.filter(|_| game.pool == pool).map(f64::from));
        Some(RatingCurve { pool, trend })
    }

    pub fn latest(&self) -> Option<u16> {
        self.trend.values.last().map(|&rating| rating as u16)
    }
}
