//! «Åpninger»: what was played from each position in the stored games.
//!
//! Each game is a sorted list of its positions, so a step is one binary search in each, and a game comes or goes alone.

use std::{
    collections::{BTreeMap, BTreeSet},
    rc::Rc,
};

use shakmaty::{Chess, Color, Move, Position};

use super::{
    GameId, Standing, Summary,
    names::{People, is_called},
};
use crate::{
    chess::{Game, polyglot_key},
    openings::Whose,
    progress::Results,
};

/// The low bits of a step hold the move, or nothing where the game ended. The rest is the position's key.
const MOVE_BITS: u64 = 0xffff;

type Steps = Rc<[u64]>;

fn code(made: Move) -> u64 {
    made.from().map_or(0, u64::from) | u64::from(made.to()) << 6 | made.promotion().map_or(0, u64::from) << 12
}

fn steps_of(game: &Game) -> Steps {
    let codes = game.moves().iter().map(|&made| code(made)).chain([0]);
    let mut steps =
        Vec::from_iter(game.positions().iter().zip(codes).map(|(at, code)| polyglot_key(at) & !MOVE_BITS | code));
    steps.sort_unstable();
    steps.dedup();
    steps.into()
}

/// The games that have been read, each with the [`Summary::moves_hash`] that it had then.
#[derive(Default)]
pub struct ReadGames(BTreeMap<GameId, (u32, Steps)>);

impl ReadGames {
    /// Those that must be read before [`ReadGames::tree`] has them. A game in play is not counted.
    pub fn lacking<'a>(&self, listed: &'a [Summary]) -> Vec<&'a Summary> {
        listed.iter().filter(|game| is_counted(game) && self.steps(game).is_none()).collect()
    }

    pub fn add(&mut self, listed: &Summary, game: &Game) {
        self.0.insert(listed.id, (listed.moves_hash, steps_of(game)));
    }

    fn steps(&self, game: &Summary) -> Option<&Steps> {
        self.0.get(&game.id).filter(|(hash, _)| *hash == game.moves_hash).map(|(_, steps)| steps)
    }

    /// Of the games that are `listed` now, in their order. All others are forgotten.
    pub fn tree(&mut self, listed: Vec<Summary>) -> OpeningTree {
        let counted = listed.into_iter().filter(is_counted);
        let games = Vec::from_iter(counted.filter_map(|game| Some((self.steps(&game)?.clone(), Rc::new(game)))));
        self.0 = games.iter().map(|(steps, game)| (game.id, (game.moves_hash, steps.clone()))).collect();
        OpeningTree { games, side: Color::White }
    }
}

fn is_counted(game: &Summary) -> bool {
    game.plies > 0 && !matches!(game.standing(), Some(Standing::InPlay | Standing::Aborted))
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct OpeningTree {
    games: Vec<(Steps, Rc<Summary>)>,
    /// Whose results are told.
    side: Color,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Count {
    pub games: usize,
    /// Of those that have one.
    pub results: Results,
}

impl Count {
    fn add(&mut self, game: &Summary, side: Color) {
        self.games += 1;
        if let Some(verdict) = game.verdict {
            self.results.0[verdict.winner.map_or(1, |winner| if winner == side { 0 } else { 2 })] += 1;
        }
    }
}

/// A game that came here twice is among the `games` once, and counts once for each move that it tried.
#[derive(Debug, Default, PartialEq, Eq)]
pub struct Crossing<'a> {
    /// The most played first.
    pub moves: Vec<(Move, Count)>,
    pub games: Vec<&'a Summary>,
}

impl OpeningTree {
    /// The games in which that player had `side`. Of [`Whose::All`], `side` only turns the results.
    pub fn select(&self, whose: &Whose, side: Color) -> OpeningTree {
        let is_theirs = |game: &Summary| match whose {
            Whose::Own => game.own_side == Some(side),
            Whose::All => true,
            Whose::Named(name) => is_called(&game.players[side], name),
        };
        OpeningTree { games: self.games.iter().filter(|(_, game)| is_theirs(game)).cloned().collect(), side }
    }

    fn games(&self) -> impl Iterator<Item = &Summary> {
        self.games.iter().map(|(_, game)| &**game)
    }

    /// That player's games, with either colour, that are here only for preparation.
    pub fn prepared(&self, whose: &Whose) -> Vec<GameId> {
        let both = Color::ALL.map(|side| self.select(whose, side));
        let prepared = both.iter().flat_map(OpeningTree::games).filter(|game| game.is_preparation);
        BTreeSet::from_iter(prepared.map(|game| game.id)).into_iter().collect()
    }

    pub fn people(&self) -> People {
        let mut people = People::default();
        self.games().for_each(|game| people.count(game));
        people
    }

    pub fn at(&self, position: &Chess) -> Crossing<'_> {
        let (here, legal) = (polyglot_key(position) & !MOVE_BITS, position.legal_moves());
        let (codes, mut games) = (Vec::from_iter(legal.iter().map(|&made| code(made))), Vec::new());
        let mut moves = Vec::from_iter(legal.into_iter().map(|made| (made, Count::default())));
        for (steps, game) in &self.games {
            let from_here = &steps[steps.partition_point(|&step| step < here)..];
            let from_here = &from_here[..from_here.iter().take_while(|&step| step & !MOVE_BITS == here).count()];
            games.extend((!from_here.is_empty()).then_some(&**game));
            for place in from_here.iter().filter_map(|step| codes.iter().position(|&code| code == step & MOVE_BITS)) {
                moves[place].1.add(game, self.side);
            }
        }
        moves.retain(|(_, count)| count.games > 0);
        moves.sort_by_key(|(_, count)| std::cmp::Reverse(count.games));
        Crossing { moves, games }
    }
}
