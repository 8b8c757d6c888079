//! The player's games, added up.

use std::cmp::Reverse;

use shakmaty::{ByColor, Color};

use super::{
    digest::{ErrorRate, SideDigest},
    trend::{CLEAR, Trend},
};
use crate::{
    chess::{opening, pgn::Date},
    play::Player,
    review::why::ReasonKind,
};

/// With fewer reviewed games, nothing is named as the weakness.
pub const FEWEST_REVIEWED: usize = 5;

/// Nor does any part of the game stand out by fewer errors.
const FEWEST_ERRORS: u32 = 5;

/// How many openings and opponents are listed.
const COMMONEST: usize = 5;

/// A finished game of the player's own.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Played {
    pub side: Color,
    pub opponent: Player,
    pub winner: Option<Color>,
    /// The English name.
    pub opening: Option<String>,
    pub date: Option<Date>,
    /// The player's accuracy and errors.
    pub reviewed: Option<(u8, SideDigest)>,
}

/// Won, drawn and lost.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Results(pub [usize; 3]);

impl Results {
    pub fn games(self) -> usize {
        self.0.iter().sum()
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Weakness {
    pub reason: ReasonKind,
    /// How often the opponent was given the chance, and how often the player let their own go.
    pub allowed: usize,
    pub missed: usize,
    /// Points of win chance.
    pub loss: u64,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Figures {
    pub games: usize,
    pub by_colour: ByColor<Results>,
    /// The commonest first, by the family's English name.
    pub by_opening: Vec<((String, Color), Results)>,
    /// The commonest first.
    pub by_opponent: Vec<(Player, Results)>,
    /// The rest is from the reviewed games alone.
    pub accuracy: Trend,
    pub blunders: Trend,
    /// Of the first and the last that has one.
    pub dates: Option<[Date; 2]>,
    pub phases: [ErrorRate; 3],
    pub paces: [ErrorRate; 3],
    pub games_with_clocks: usize,
    /// The dearest first.
    pub weaknesses: Vec<Weakness>,
}

fn row<K: PartialEq>(rows: &mut Vec<(K, Results)>, key: K) -> &mut Results {
    let place = rows.iter().position(|row| row.0 == key).unwrap_or_else(|| {
        rows.push((key, Results::default()));
        rows.len() - 1
    });
    &mut rows[place].1
}

/// Of two with as many games, the one met last comes first.
fn keep_commonest<K>(rows: &mut Vec<(K, Results)>) {
    let mut kept = Vec::new();
    while let Some(place) =
        (0..rows.len()).max_by_key(|&place| rows[place].1.games()).filter(|_| kept.len() < COMMONEST)
    {
        kept.push(rows.remove(place));
    }
    *rows = kept;
}

impl Figures {
    /// `games` come oldest first.
    pub fn of(games: impl IntoIterator<Item = Played>) -> Figures {
        let mut figures = Figures::default();
        for game in games {
            let outcome = game.winner.map_or(1, |winner| if winner == game.side { 0 } else { 2 });
            figures.games += 1;
            figures.by_colour[game.side].0[outcome] += 1;
            if let Some(name) = &game.opening {
                row(&mut figures.by_opening, (opening::parts(name).family.to_owned(), game.side)).0[outcome] += 1;
            }
            if game.opponent != Player::UNNAMED {
                row(&mut figures.by_opponent, game.opponent).0[outcome] += 1;
            }
            if let Some((accuracy, record)) = game.reviewed {
                figures.add_review(accuracy, &record);
                figures.dates = game.date.map(|last| [figures.dates.map_or(last, |it| it[0]), last]).or(figures.dates);
            }
        }
        keep_commonest(&mut figures.by_opening);
        keep_commonest(&mut figures.by_opponent);
        figures.weaknesses.sort_by_key(|weakness| Reverse(weakness.loss));
        figures
    }

    fn add_review(&mut self, accuracy: u8, record: &SideDigest) {
        self.accuracy.0.push(accuracy.into());
        self.blunders.0.push(record.blunders.into());
        self.games_with_clocks += usize::from(record.paces.iter().any(|rate| rate.moves > 0));
        for part in 0..3 {
            self.phases[part].add(record.phases[part]);
            self.paces[part].add(record.paces[part]);
        }
        for cost in &record.costs {
            let place = self.weaknesses.iter().position(|it| it.reason == cost.reason).unwrap_or_else(|| {
                self.weaknesses.push(Weakness { reason: cost.reason, allowed: 0, missed: 0, loss: 0 });
                self.weaknesses.len() - 1
            });
            let weakness = &mut self.weaknesses[place];
            *(if cost.is_missed { &mut weakness.missed } else { &mut weakness.allowed }) += 1;
            weakness.loss += u64::from(cost.loss);
        }
    }

    pub fn reviewed(&self) -> usize {
        self.accuracy.0.len()
    }
}

/// The place of the rate that is clearly above the other two together.
pub fn standing_out(rates: &[ErrorRate; 3]) -> Option<usize> {
    let enough = (0..3).filter(|&place| rates[place].errors >= FEWEST_ERRORS);
    let worst = enough.max_by(|&a, &b| rates[a].share().total_cmp(&rates[b].share()))?;
    let (own, mut rest) = (rates[worst], rates[(worst + 1) % 3]);
    rest.add(rates[(worst + 2) % 3]);
    let mut all = rest;
    all.add(own);
    let doubt = all.share() * (1.0 - all.share()) * (1.0 / f64::from(own.moves) + 1.0 / f64::from(rest.moves));
    (own.share() - rest.share() > CLEAR * doubt.sqrt()).then_some(worst)
}
