//! What the games show of one weakness: its count, what it has cost, and the moments behind it.

use super::{
    Played, Proportion, Weakness,
    digest::{Defeat, GamePhase, Lapse},
    weakness::family,
};
use crate::{
    game_id::GameId,
    review::{Mark, why::ReasonKind},
};

/// No game counts for more than the win chance that it began with.
const WHOLE_GAME: f64 = 50.0;

/// A weakness is told by the losses that it was in, once they are this many. Nor is a finding made of fewer games.
pub(super) const FEWEST_GAMES: u32 = 4;

/// A mate that costs less came in a position that was lost already, under 25 points of win chance.
const MATE_THAT_MATTERED: f64 = 23.0;

/// In standard deviations: 2.5%, one-sided.
const WITHIN_GAMES: f64 = 1.96;

/// A moment behind a finding.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Spot {
    pub game: GameId,
    /// `None` in a game that has no review to tell where.
    pub ply: Option<usize>,
}

/// What a count is out of.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Among {
    Losses,
    /// Losses and draws.
    Unwon,
    Games,
    Moves,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Evidence {
    pub weakness: Weakness,
    pub count: Proportion,
    pub among: Among,
    /// What the count is set against, if the weakness is a comparison.
    pub baseline: Option<Proportion>,
    /// Of the games with a mate, those that were lost before it was let in.
    pub already_lost: usize,
    /// Those that are counted, the newest game first.
    pub spots: Vec<Spot>,
    /// Points of win chance a game.
    pub cost: f64,
}

impl Weakness {
    fn is_shown_by(self, lapse: &Lapse) -> bool {
        let is_about = |reason| lapse.reason.map(family) == Some(family(reason));
        match self {
            Weakness::Allowed(reason) if family(reason) == ReasonKind::Mate => lapse.allows_mate,
            Weakness::Allowed(reason) => is_about(reason) && !lapse.is_missed,
            Weakness::Missed(reason) => is_about(reason) && lapse.is_missed,
            Weakness::Phase(phase) => lapse.phase == phase,
            Weakness::Haste => lapse.is_hasty,
            Weakness::Defeat(_) | Weakness::Colour(_) | Weakness::Opening(..) => false,
        }
    }

    const fn needs_review(self) -> bool {
        !matches!(self, Weakness::Colour(_) | Weakness::Opening(..))
    }

    /// Each with its cost.
    fn moments(self, game: &Played) -> Vec<(Option<u16>, f64)> {
        let (lapses, downfall) = game.own().map_or((&[][..], None), |own| (&own.lapses, own.downfall));
        let early = lapses.iter().find(|lapse| lapse.phase == GamePhase::Opening).map(|lapse| lapse.ply);
        let ply = match self {
            Weakness::Defeat(defeat) if downfall.is_none_or(|it| it.defeat != defeat) => return Vec::new(),
            Weakness::Colour(_) | Weakness::Opening(..) if self.count_in(game).count == 0 => return Vec::new(),
            Weakness::Phase(_) if game.opponent.is_machine() => return Vec::new(),
            Weakness::Defeat(_) | Weakness::Colour(_) => downfall.map(|it| it.ply),
            Weakness::Opening(..) => early.or(downfall.map(|it| it.ply)),
            Weakness::Allowed(_) | Weakness::Missed(_) | Weakness::Phase(_) | Weakness::Haste => {
                let shown = lapses.iter().filter(|lapse| self.is_shown_by(lapse));
                return shown.map(|lapse| (Some(lapse.ply), lapse.cost.into())).collect();
            }
        };
        vec![(ply, WHOLE_GAME)]
    }

    /// Whether the game has it, or how many of its moves do. A game that cannot tell is one of none.
    pub(super) fn count_in(self, game: &Played) -> Proportion {
        match (self, game.own()) {
            (Weakness::Colour(side), _) if game.side == side => Proportion::one(game.is_lost()),
            (Weakness::Opening(side, family), _) if game.side == side && game.opening == Some(family) => {
                Proportion::one(game.is_lost())
            }
            // A machine's errors say nothing of what is usual.
            (Weakness::Phase(phase), Some(own)) if !game.opponent.is_machine() => own.phases[phase as usize],
            (Weakness::Haste, Some(own)) => own.paces[0],
            (Weakness::Allowed(_) | Weakness::Missed(_) | Weakness::Defeat(_), Some(_)) => {
                Proportion::one(!self.moments(game).is_empty())
            }
            _ => Proportion::default(),
        }
    }

    fn baseline_in(self, game: &Played) -> Option<Proportion> {
        let loss_if = |is_alike: bool| is_alike.then(|| Proportion::one(game.is_lost()));
        let part = match self {
            Weakness::Allowed(_) | Weakness::Missed(_) | Weakness::Defeat(_) => return None,
            Weakness::Colour(side) => loss_if(game.side != side),
            Weakness::Opening(side, family) => loss_if(game.side == side && game.opening != Some(family)),
            Weakness::Phase(phase) => {
                let digest = game.digest.as_ref().filter(|_| !game.opponent.is_machine());
                digest.map(|digest| digest.0[!game.side].phases[phase as usize])
            }
            Weakness::Haste => game.own().map(|own| own.paces[1]),
        };
        Some(part.unwrap_or_default())
    }

    /// Moves are not dealt out at random between games, so a comparison of moves has to show within games too.
    pub(super) fn shows_within(self, games: &[Played]) -> bool {
        let pairs = games.iter().filter_map(|game| Some((self.count_in(game), self.baseline_in(game)?)));
        self.unit() != Among::Moves || Proportion::deviations_within(pairs) >= WITHIN_GAMES
    }

    /// What [`Weakness::count_in`] counts.
    pub const fn unit(self) -> Among {
        if matches!(self, Weakness::Phase(_) | Weakness::Haste) { Among::Moves } else { Among::Games }
    }

    /// The moments that could be set as exercises, the newest game first. What a player allows and misses of one
    /// reason is trained together.
    pub fn exercises(self, games: &[Played]) -> Vec<(GameId, usize)> {
        let other = if let Weakness::Allowed(reason) = self { Some(Weakness::Missed(reason)) } else { None };
        let of_game = |weakness: Weakness, game: &Played| {
            let lapses = game.own().into_iter().flat_map(|own| &own.lapses);
            let explained = lapses.filter(|it| it.reason.is_some() && f64::from(it.cost) >= Mark::Mistake.threshold());
            let moments = weakness.moments(game);
            let shown = explained.filter(|lapse| moments.iter().any(|&(ply, _)| ply == Some(lapse.ply)));
            Vec::from_iter(shown.map(|lapse| (game.id, usize::from(lapse.ply))))
        };
        let of_all = |weakness| games.iter().rev().flat_map(move |game| of_game(weakness, game));
        [self].into_iter().chain(other).flat_map(of_all).collect()
    }

    /// Every moment that shows it, the newest game first.
    pub fn spots<'a>(self, games: impl IntoIterator<Item = &'a Played, IntoIter: DoubleEndedIterator>) -> Vec<Spot> {
        let spots = |game: &Played| {
            let game_id = game.id;
            self.moments(game).into_iter().map(move |(ply, _)| Spot { game: game_id, ply: ply.map(usize::from) })
        };
        games.into_iter().rev().flat_map(spots).collect()
    }
}

impl Evidence {
    /// `games` come oldest first.
    pub fn of(weakness: Weakness, games: &[Played]) -> Evidence {
        let games = Vec::from_iter(games.iter().filter(|game| game.digest.is_some() || !weakness.needs_review()));
        let count = |games: &[&Played]| games.iter().map(|game| weakness.count_in(game)).sum::<Proportion>();
        let those = |is_kept: fn(&Played) -> bool| Vec::from_iter(games.iter().copied().filter(|game| is_kept(game)));
        let losses = those(Played::is_lost);
        let (among, counted) = match weakness {
            Weakness::Defeat(Defeat::LetGo) => (Among::Unwon, those(|game| !game.is_won())),
            Weakness::Defeat(_) => (Among::Losses, losses),
            Weakness::Allowed(_) if count(&losses).count >= FEWEST_GAMES => (Among::Losses, losses),
            _ => (weakness.unit(), games.clone()),
        };
        let was_lost = |game: &Played| {
            let dearest = || weakness.moments(game).into_iter().map(|(_, cost)| cost).reduce(f64::max);
            weakness == Weakness::Allowed(ReasonKind::Mate) && dearest().is_some_and(|cost| cost < MATE_THAT_MATTERED)
        };
        // An error costs less in a game that is won all the same, or was lost already.
        let cost = |game: &&Played| {
            let sum: f64 = weakness.moments(game).iter().map(|&(_, cost)| cost).sum();
            sum.min(WHOLE_GAME) * if game.is_won() || was_lost(game) { 0.5 } else { 1.0 }
        };
        let count = count(&counted);
        let baseline: Option<Proportion> = games.iter().map(|game| weakness.baseline_in(game)).sum();
        let baseline = baseline.filter(|_| !games.is_empty());
        // Of a comparison, only what is over the baseline.
        let excess = baseline.map_or(1.0, |baseline| (1.0 - baseline.rate() / count.rate()).max(0.0));
        Evidence {
            already_lost: counted.iter().filter(|game| was_lost(game)).count(),
            weakness,
            count,
            among,
            baseline,
            spots: weakness.spots(counted),
            cost: excess * games.iter().map(cost).sum::<f64>() / games.len().max(1) as f64,
        }
    }

    /// The reasons that have been met, the dearest first.
    pub fn of_reasons(games: &[Played]) -> Vec<Evidence> {
        let all = Weakness::of_reasons().map(|weakness| Evidence::of(weakness, games));
        let mut met = Vec::from_iter(all.filter(|evidence| !evidence.spots.is_empty()));
        met.sort_by(|a, b| b.cost.total_cmp(&a.cost));
        met
    }

    /// The ways in which games have not been won.
    pub fn of_defeats(games: &[Played]) -> Vec<Evidence> {
        let all = Defeat::ALL.map(|defeat| Evidence::of(Weakness::Defeat(defeat), games));
        all.into_iter().filter(|evidence| !evidence.spots.is_empty()).collect()
    }
}
