//! The games that the puzzles come from. They are kept level, since a won game has no puzzles.

use fastrand::Rng;
use shakmaty::{Chess, Move};

use super::spotting::scores_above;
use crate::{
    chess::Game,
    friends::{network::Network, predict},
    house::{PAWN, PLIES},
    lab::Result,
};

const GAME_PLIES: usize = 160;

/// The first moves come again in game after game.
const OPENING_PLIES: usize = 10;

/// A move is tried as an error or a threat if the network gives it this chance.
const LIKELY: f32 = 0.01;

/// The game is given up when so many moves in a row lose too much.
const DRAWS: usize = 8;

fn draw(moves: &mut Vec<(Move, f32)>, rng: &mut Rng) -> Option<Move> {
    let mut ticket = rng.f32() * moves.iter().map(|it| it.1).sum::<f32>();
    let drawn = moves.iter().position(|(_, chance)| {
        ticket -= chance;
        ticket <= 0.0
    });
    drawn.map(|place| moves.swap_remove(place).0)
}

/// The friends' network plays itself, and draws again if the house engine finds that a move leaves it too far behind.
/// Gives the positions after the opening, and each move that it might well have played there as a game of its own,
/// both in random order.
pub fn likely_moves(seed: u64) -> Result<(Vec<Chess>, Vec<Game>)> {
    let (network, mut rng, mut game) = (Network::shipped()?, Rng::with_seed(seed), Game::default());
    let (rating, behind) = (rng.u16(1_000..=1_600), rng.i32(1..=4) * PAWN + PAWN / 2);
    let mut likely = Vec::new();
    while game.verdict().is_none() && game.plies() < GAME_PLIES {
        let mut moves = predict(network, &game, rating);
        if game.plies() >= OPENING_PLIES {
            for &(made, _) in moves.iter().filter(|it| it.1 >= LIKELY) {
                likely.push(Game::new(game.position().clone()).after(&[made])?);
            }
        }
        let mut drawn = (0..DRAWS).filter_map(|_| draw(&mut moves, &mut rng));
        let Some(made) = drawn.find(|&made| scores_above(game.position(), made, PLIES, -behind)) else { break };
        game.play(made)?;
    }
    rng.shuffle(&mut likely);
    let mut positions = Vec::from_iter(game.positions().iter().skip(OPENING_PLIES).cloned());
    rng.shuffle(&mut positions);
    Ok((positions, likely))
}
