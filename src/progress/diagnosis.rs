//! The findings: the few weaknesses that cost most, and whether they have got rarer.

use std::collections::{BTreeMap, BTreeSet};

use serde::{Deserialize, Serialize};
use shakmaty::{ByColor, Color};

use super::{Evidence, Played, Proportion, Trend, Weakness, digest::Defeat, evidence::FEWEST_GAMES};
use crate::{
    chess::{Millis, pgn::Date},
    review::practice::DAY,
};

/// With fewer reviewed games there are no findings.
pub const FEWEST_REVIEWED: usize = 20;
const MOST_FINDINGS: usize = 3;

/// An opening that has been played less often is not compared.
const FEWEST_IN_AN_OPENING: usize = 8;

/// What a finding must cost at least, in points of win chance a game.
const LEAST_COST: f64 = 1.0;

/// The risk that chance passes for a difference anywhere among the comparisons, and again among the follow-ups.
const RISK: f64 = 0.025;

/// A finding that is on show gives way only to one that costs this much more.
const STEADY: f64 = 1.5;

/// When a finding was first shown.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Sighting {
    pub at: Millis,
    /// Of the newest game then.
    pub newest: Option<Date>,
}

/// By the weakness's name.
pub type Sightings = BTreeMap<String, Sighting>;

impl Sighting {
    pub fn new(games: &[Played], now: Millis) -> Sighting {
        // The device's clock may have been set back since a game came.
        let at = games.iter().map(|game| game.added).fold(now, Millis::max);
        // A mistyped year must not make every later game an old one.
        let is_past = |date: &Date| u64::try_from(date.midnight()).unwrap_or(0) <= now.0.saturating_add(DAY);
        let newest = games.iter().filter_map(|game| game.date).filter(is_past).max_by_key(|date| date.midnight());
        Sighting { at, newest }
    }

    /// Old games that are fetched afterwards are not new ones.
    fn precedes(self, game: &Played) -> bool {
        game.added > self.at && game.date.zip(self.newest).is_none_or(|(date, then)| date.midnight() >= then.midnight())
    }
}

/// A finding in the games that have been played since it was first shown.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct FollowUp {
    pub before: Proportion,
    pub since: Proportion,
    pub is_rarer: bool,
}

impl FollowUp {
    /// With as much behind it as the finding had, it is no longer too early to look for a difference.
    pub fn is_early(self) -> bool {
        self.since.of < self.before.of
    }
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Diagnosis {
    pub findings: Vec<(Evidence, Option<FollowUp>)>,
    /// Earlier findings that have got rarer, and are no longer among these.
    pub outgrown: Vec<(Weakness, FollowUp)>,
    /// The mean accuracy of the earlier and the later half of the games, if they differ beyond chance.
    pub accuracy_change: Option<[f64; 2]>,
}

/// Whether so many are reviewed that they can give a verdict.
pub fn are_enough(games: &[Played]) -> bool {
    games.iter().filter(|game| game.digest.is_some()).count() >= FEWEST_REVIEWED
}

fn candidates(games: &[Played]) -> Vec<Weakness> {
    let mut counts = BTreeMap::<_, ByColor<usize>>::new();
    for (family, side) in games.iter().filter_map(|game| Some((game.opening?, game.side))) {
        counts.entry(family).or_default()[side] += 1;
    }
    let openings = counts.into_iter().flat_map(|(family, counts)| {
        let common = Color::ALL.into_iter().filter(move |&side| counts[side] >= FEWEST_IN_AN_OPENING);
        common.map(move |side| Weakness::Opening(side, family))
    });
    let others = Weakness::others().filter(|&weakness| weakness != Weakness::Defeat(Defeat::Otherwise));
    Weakness::of_reasons().chain(others).chain(openings).collect()
}

/// The more exactly a finding says what to do, the more its cost weighs. A loss too many is a whole point.
const fn weight(weakness: Weakness) -> f64 {
    match weakness {
        Weakness::Defeat(Defeat::OneBlunder | Defeat::Slowly) => 0.5,
        Weakness::Phase(_) => 0.75,
        Weakness::Colour(_) | Weakness::Opening(..) => 2.0,
        _ => 1.0,
    }
}

impl Diagnosis {
    /// `games` come oldest first. Those of `shown` that are still findings keep their places.
    pub fn of(games: &[Played], sightings: &Sightings, shown: &[Weakness]) -> Diagnosis {
        let mut all = Vec::from_iter(candidates(games).into_iter().map(|weakness| Evidence::of(weakness, games)));
        // Bonferroni's correction. Accuracy may go either way, and so is two comparisons.
        let limit = RISK / (all.iter().filter(|evidence| evidence.baseline.is_some()).count() + 2) as f64;
        let accuracy_change = Trend::of_accuracy(games).change(limit);
        if !are_enough(games) {
            return Diagnosis { accuracy_change, ..Diagnosis::default() };
        }
        // A finding is chosen because it was high, and so tends to fall by itself. The limit is therefore that of
        // testing every weakness that could have been chosen, which holds whichever was.
        let later_limit = RISK / all.len() as f64;
        let follow_up = |weakness: Weakness| {
            let sighting = sightings.get(&weakness.to_string())?;
            let [before, since] = [false, true].map(|is_new| {
                let part = games.iter().filter(|game| sighting.precedes(game) == is_new);
                part.map(|game| weakness.count_in(game)).sum::<Proportion>()
            });
            let is_rarer = before.chance_above(since) <= later_limit;
            (since.of > 0 && before.of > 0).then_some(FollowUp { before, since, is_rarer })
        };
        // One that has got rarer is ranked by what it costs now.
        for evidence in &mut all {
            if let Some(FollowUp { before, since, is_rarer: true }) = follow_up(evidence.weakness) {
                evidence.cost *= since.rate() / (before + since).rate();
            }
        }
        let holds = |evidence: &&Evidence| {
            evidence.count.count >= FEWEST_GAMES
                && evidence.cost >= LEAST_COST
                && evidence.baseline.is_none_or(|baseline| evidence.count.chance_above(baseline) <= limit)
                && evidence.weakness.shows_within(games)
        };
        let holding = Vec::from_iter(all.iter().filter(holds));
        // A colour is not to blame for one of its openings, unless the others go badly too.
        let is_explained = |colour: &Evidence| {
            let openings = holding.iter().filter(
                |it| matches!(it.weakness, Weakness::Opening(side, _) if colour.weakness == Weakness::Colour(side)),
            );
            openings
                .filter_map(|it| it.baseline.zip(colour.baseline))
                .any(|(rest, other)| rest.chance_above(other) > limit)
        };
        let chosen = in_place(dearest(holding.iter().copied().filter(|it| !is_explained(it)).collect(), shown), shown);
        let others = all.iter().filter(|evidence| !chosen.contains(evidence)).map(|evidence| evidence.weakness);
        Diagnosis {
            outgrown: others.filter_map(|it| Some((it, follow_up(it).filter(|it| it.is_rarer)?))).collect(),
            findings: chosen.into_iter().map(|evidence| (evidence.clone(), follow_up(evidence.weakness))).collect(),
            accuracy_change,
        }
    }

    pub fn weaknesses(&self) -> Vec<Weakness> {
        self.findings.iter().map(|(evidence, _)| evidence.weakness).collect()
    }
}

/// One that mostly has the moments of a dearer one would say the same again.
fn dearest<'a>(mut holding: Vec<&'a Evidence>, shown: &[Weakness]) -> Vec<&'a Evidence> {
    let worth = |it: &Evidence| it.cost * weight(it.weakness) * if shown.contains(&it.weakness) { STEADY } else { 1.0 };
    holding.sort_by(|a, b| worth(b).total_cmp(&worth(a)));
    let mut chosen: Vec<&Evidence> = Vec::new();
    for evidence in holding {
        let repeats = |earlier: &&Evidence| {
            let told = BTreeSet::from_iter(earlier.spots.iter().map(|spot| (spot.game, spot.ply)));
            let again = evidence.spots.iter().filter(|spot| told.contains(&(spot.game, spot.ply))).count();
            3 * again > 2 * evidence.spots.len()
        };
        if chosen.len() < MOST_FINDINGS && !chosen.iter().any(repeats) {
            chosen.push(evidence);
        }
    }
    chosen
}

/// A newcomer takes the place of the one that went.
fn in_place<'a>(chosen: Vec<&'a Evidence>, shown: &[Weakness]) -> Vec<&'a Evidence> {
    let (kept, new): (Vec<_>, Vec<_>) = chosen.into_iter().partition(|it| shown.contains(&it.weakness));
    let mut new = new.into_iter();
    let place = |weakness: &Weakness| kept.iter().copied().find(|it| it.weakness == *weakness).or_else(|| new.next());
    let placed = Vec::from_iter(shown.iter().filter_map(place));
    placed.into_iter().chain(new).collect()
}
