//! The solver's level, and the puzzles that suit it.

use std::collections::BTreeMap;

use fastrand::Rng;
use serde::{Deserialize, Serialize};

use super::{
    collection::{Collection, Listing, PuzzleId},
    difficulty::{Difficulty, LEVEL},
    theme::Theme,
};
use crate::chess::Millis;

/// A puzzle this much above the level is expected to be solved one time in `1 + e`.
const SPREAD: f32 = 35.0;

/// The most that one answer moves the level: much at first, and less as the answers add up.
const FIRST_STEP: f32 = 70.0;
const LEAST_STEP: f32 = 16.0;

/// Puzzles are drawn from this far below the level, where about seven in ten should be solved.
const COMFORT: std::ops::Range<u16> = 10..50;

/// Stored under its puzzle's id. The latest counts.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Attempt {
    pub at: Millis,
    pub difficulty: Difficulty,
    /// Every move at the first try, and without a hint.
    pub is_unaided: bool,
}

/// When a puzzle was last passed over without a try. It then waits as a tried one does, and the level stays.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Skip(pub Millis);

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Solver {
    pub attempts: BTreeMap<PuzzleId, Attempt>,
    pub skips: BTreeMap<PuzzleId, Skip>,
}

impl Solver {
    pub fn solved(&self) -> usize {
        self.attempts.values().filter(|attempt| attempt.is_unaided).count()
    }

    /// The difficulty of which they solve half. It follows from the attempts, so two devices' can be joined.
    pub fn skill(&self, start: Difficulty) -> Difficulty {
        let mut attempts: Vec<_> = self.attempts.values().collect();
        attempts.sort_by_key(|attempt| attempt.at);
        let answered = |skill: f32, (count, attempt): (usize, &Attempt)| {
            let expected = 1.0 / (1.0 + libm::expf((f32::from(attempt.difficulty.0) - skill) / SPREAD));
            let step = (FIRST_STEP - 3.0 * count as f32).max(LEAST_STEP);
            // A miss costs at most one level, or a bad start would look like a collapse.
            let change = (step * (f32::from(attempt.is_unaided) - expected)).max(-f32::from(LEVEL));
            (skill + change).max(0.0)
        };
        Difficulty(attempts.into_iter().enumerate().fold(f32::from(start.0), answered) as u16)
    }

    /// Up to `count` different puzzles near the level, of the themes that are `wanted`. None comes again while
    /// there is an untried one within reach; then those tried longest ago come first.
    pub fn choose<'a>(
        &self,
        collection: &'a Collection,
        start: Difficulty,
        wanted: &dyn Fn(Theme) -> bool,
        count: usize,
        rng: &mut Rng,
    ) -> Vec<&'a Listing> {
        let aim = self.skill(start).0.saturating_sub(rng.u16(COMFORT));
        let distance = |listing: &Listing| listing.difficulty.0.abs_diff(aim);
        let mut bands: Vec<Vec<&Listing>> = Vec::new();
        for listing in collection.0.iter().filter(|listing| wanted(listing.theme)) {
            let band = usize::from(distance(listing) / 10);
            if band >= bands.len() {
                bands.resize_with(band + 1, Vec::new);
            }
            bands[band].push(listing);
        }
        // The file is ordered by theme. Most bands are never reached.
        let mut near = bands.into_iter().flat_map(|mut band| {
            rng.shuffle(&mut band);
            band
        });
        let nearest = Vec::from_iter(near.by_ref().take(count.saturating_add(1)));
        let reach = nearest.get(count).map_or(u16::MAX, |listing| distance(listing).saturating_add(2 * SPREAD as u16));
        let (mut fresh, mut tried) = (Vec::new(), BTreeMap::new());
        for listing in nearest.into_iter().chain(near).take_while(|listing| distance(listing) <= reach) {
            let Some(id) = listing.puzzle().map(|puzzle| puzzle.id()) else { continue };
            match self.attempts.get(&id).map(|attempt| attempt.at).max(self.skips.get(&id).map(|skip| skip.0)) {
                Some(seen) => drop(tried.insert((seen, id), listing)),
                None => fresh.push(listing),
            }
            if fresh.len() == count {
                break;
            }
        }
        fresh.into_iter().chain(tried.into_values()).take(count).collect()
    }
}
