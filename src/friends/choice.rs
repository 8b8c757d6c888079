//! From the network's scores to a friend's move.

use fastrand::Rng;
use shakmaty::{Chess, Move, Position};

use super::{
    FriendSetting,
    facts::{PositionContext, recent},
    network::{Network, softmax},
    technique::{AHEAD, winning_moves},
};
use crate::chess::{Game, cornering, material_balance};

/// Added to a move's score, this all but settles the choice.
const DECISIVE: f32 = 12.0;

/// Taken off the score of a friend who is ahead.
const REPETITION: f32 = 4.0;

/// So much of [`cornering`] counts as one point of score.
const CORNERING_UNIT: f32 = 10.0;

/// Each legal move in the game's last position, and how likely a player of that rating is to make it.
pub fn predict(network: &Network, game: &Game, rating: u16) -> Vec<(Move, f32)> {
    let (moves, scores) =
        network.scores(&PositionContext::new(game.position(), recent(game, game.plies()), true), rating);
    moves.into_iter().zip(softmax(&scores)).collect()
}

/// The move in the game's last position, if there is a legal one.
pub fn choose(network: &Network, setting: FriendSetting, game: &Game, rng: &mut Rng) -> Option<Move> {
    let position = game.position();
    // A lone king has nothing to distract with.
    let is_hunting = cornering(position.board(), position.turn()).is_some();
    let mut notices = |misses: u8| rng.u8(..100) >= if is_hunting { misses / 4 } else { misses };
    let (sees_danger, sees_chances) = (notices(setting.misses_danger), notices(setting.misses_chances));
    let (moves, scores) =
        network.scores(&PositionContext::new(position, recent(game, game.plies()), sees_danger), setting.rating);
    let winning = winning_moves(game, setting.foresight);
    let is_open = |(made, _): &(Move, f32)| winning.as_ref().is_none_or(|winning| winning.contains(made));
    let (moves, scores): (Vec<_>, Vec<_>) = moves.into_iter().zip(scores).filter(is_open).unzip();
    let liking = |(&made, score): (&Move, f32)| {
        let after = position.clone().play(made).unwrap_or_default();
        let is_missed = !sees_chances && (made.is_capture() || after.is_checkmate());
        score / setting.temperature + if is_missed { -DECISIVE } else { will_to_win(game, &after, sees_danger) }
    };
    let chances = softmax(&moves.iter().zip(scores).map(liking).collect::<Vec<_>>());
    let mut ticket = rng.f32();
    let drawn = chances.iter().position(|chance| {
        ticket -= chance;
        ticket < 0.0
    });
    // Rounding may leave a sliver past the last move.
    moves.get(drawn.unwrap_or(0)).copied()
}

/// A nudge towards the win, which is all that a friend without foresight has.
fn will_to_win(game: &Game, after: &Chess, sees_danger: bool) -> f32 {
    let (before, us) = (game.position().board(), game.position().turn());
    if material_balance(before, us) < AHEAD {
        return 0.0;
    }
    let repeats = if game.positions().contains(after) { -REPETITION } else { 0.0 };
    match cornering(before, us).zip(cornering(after.board(), us)) {
        Some(_) if after.is_checkmate() => DECISIVE * 2.0,
        _ if sees_danger && after.is_stalemate() => -DECISIVE * 2.0,
        Some((was, is)) => repeats + ((is - was) as f32 / CORNERING_UNIT).min(REPETITION),
        None => repeats,
    }
}

#[cfg(test)]
mod tests {
    use proptest::{prop_assert, prop_assert_eq, proptest};

    use super::*;
    use crate::{
        chess::to_uci,
        friends::Friend,
        testing::{any_game, game, seeded},
    };

    fn network() -> &'static Network {
        Network::shipped().unwrap()
    }

    fn times(friend: Friend, game: &Game, uci: &str) -> usize {
        let chosen = |seed| to_uci(choose(network(), friend.setting(), game, &mut Rng::with_seed(seed)).unwrap());
        (0..40).filter(|&seed| chosen(seed) == uci).count()
    }

    #[test]
    fn people_open_with_the_kings_pawn_and_take_back() {
        let likeliest = |sans| {
            let moves = predict(network(), &game("", sans), 1_200).into_iter();
            to_uci(moves.max_by(|a, b| a.1.total_cmp(&b.1)).unwrap().0)
        };
        assert_eq!([likeliest(""), likeliest("e4 d5 exd5")], ["e2e4", "d8d5"]);
    }

    #[test]
    fn only_a_weak_friend_leaves_a_queen_untaken() {
        let game = game("", "e4 e5 Nf3 Qg5");
        assert_eq!(times(Friend::STRONGEST, &game, "f3g5"), 40);
        assert!((1..20).contains(&times(Friend::WEAKEST, &game, "f3g5")));
    }

    #[test]
    fn a_lone_king_is_mated_and_not_stalemated() {
        let game = game("7k/8/5K2/8/8/8/8/6Q1 w", "");
        assert_eq!(times(Friend::STRONGEST, &game, "g1g7"), 40);
        assert!(times(Friend::WEAKEST, &game, "g1g7") > 20);
    }

    #[test]
    fn there_is_no_move_after_mate() {
        assert_eq!(
            choose(network(), Friend::WEAKEST.setting(), &game("", "f3 e5 g4 Qh4#"), &mut Rng::with_seed(1)),
            None
        );
    }

    proptest! {
        #![proptest_config(seeded(24))]
        #[test]
        fn black_gets_whites_probabilities_on_the_mirrored_board(game in any_game(150), rating: u16) {
            let mut setup = game.position().to_setup(shakmaty::EnPassantMode::Legal);
            setup.mirror();
            let sorted = |position: Chess| {
                let mut chances: Vec<_> = predict(network(), &Game::new(position), rating).iter().map(|it| it.1).collect();
                chances.sort_by(f32::total_cmp);
                chances
            };
            let (own, mirrored) = (sorted(game.position().clone()), sorted(setup.position(shakmaty::CastlingMode::Standard).unwrap()));
            prop_assert_eq!(own.len(), game.position().legal_moves().len());
            prop_assert!(own.is_empty() || (own.iter().sum::<f32>() - 1.0).abs() < 0.001);
            prop_assert!(own.iter().zip(&mirrored).all(|(own, mirrored)| (own - mirrored).abs() < 0.001));
        }
    }
}
