//! Backpropagation through [`Network`], for the cross entropy of the move that was played.

use std::array;

use shakmaty::Position;

use super::games::Sample;
use crate::friends::network::{
    BOARD, FEATURES, GAINS, JUDGING, MOVE_FACTS, Matrix, Network, POSITION_FACTS, SCORE_SCALE, SCORING, SHIFTS,
    add_scaled, dot, softmax,
};

fn rows<const N: usize>(table: Matrix<N>, gradient: &mut [f32]) -> &mut [[f32; N]] {
    gradient[table.start..table.end].as_chunks_mut().0
}

/// Adds a layer's share to `gradient`, and gives the slope at its inputs, which are rectified.
fn through<const IN: usize, const OUT: usize>(
    table: Matrix<OUT>,
    network: &Network,
    gradient: &mut [f32],
    inputs: &[f32; IN],
    slope: &[f32; OUT],
) -> [f32; IN] {
    let (weights, gradient) = (table.of(&network.weights), rows(table, gradient));
    add_scaled(&mut gradient[IN], slope, 1.0);
    let mut back = [0.0; IN];
    for input in (0..IN).filter(|&input| inputs[input] > 0.0) {
        add_scaled(&mut gradient[input], slope, inputs[input]);
        back[input] = dot(&weights[input], slope);
    }
    back
}

/// Adds the sample's gradient, and gives its loss. A move that is less likely than `negligible` is
/// left out, which saves most of the work.
pub fn add(network: &Network, sample: &Sample, negligible: f32, gradient: &mut [f32]) -> f32 {
    let (context, legal) = (sample.context(), sample.position.legal_moves());
    let position_facts = context.facts(sample.rating);
    let outlook = network.outlook(&position_facts);
    let facts: Vec<_> = legal.iter().map(|&made| context.move_facts(made)).collect();
    let appraisals: Vec<_> = facts.iter().map(|facts| network.appraise(&outlook, facts)).collect();
    let chances = softmax(&appraisals.iter().map(|it| it.score).collect::<Vec<_>>());
    let Some(played) = legal.iter().position(|&made| made == sample.played) else { return 0.0 };
    let mut errors: Vec<f32> = chances.iter().map(|&chance| if chance < negligible { 0.0 } else { chance }).collect();
    // They must add up to 0, or all scores drift upwards until the weights can hold no more.
    errors[played] -= errors.iter().sum::<f32>();
    let (mut at_gains, mut at_shifts) = ([0.0; FEATURES], [0.0; FEATURES]);
    for ((facts, appraisal), error) in facts.iter().zip(&appraisals).zip(errors).filter(|&(_, error)| error != 0.0) {
        let (slope, scoring) = (error * SCORE_SCALE, &SCORING.of(&network.weights)[0]);
        add_scaled(&mut rows(SCORING, gradient)[0], &appraisal.judges, slope);
        let at_judges = array::from_fn(|it| if appraisal.judges[it] > 0.0 { slope * scoring[it] } else { 0.0 });
        let at_features = through(JUDGING, network, gradient, &appraisal.features, &at_judges);
        add_scaled(&mut at_shifts, &at_features, 1.0);
        add_scaled(&mut at_gains, &array::from_fn(|it| at_features[it] * appraisal.sums[it]), 1.0);
        let at_sums = array::from_fn(|it| at_features[it] * outlook.gains[it]);
        let table = rows(MOVE_FACTS, gradient);
        facts.rows().for_each(|row| add_scaled(&mut table[row], &at_sums, 1.0));
    }
    let mut at_board: [f32; BOARD] = through(GAINS, network, gradient, &outlook.board, &at_gains);
    add_scaled(&mut at_board, &through(SHIFTS, network, gradient, &outlook.board, &at_shifts), 1.0);
    let table = rows(POSITION_FACTS, gradient);
    position_facts.rows().for_each(|row| add_scaled(&mut table[row], &at_board, 1.0));
    -libm::logf(chances[played].max(f32::MIN_POSITIVE))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{
        friends::{facts::recent, network::WEIGHTS},
        lab::friends::training::untrained,
        testing::game,
    };

    #[test]
    fn the_gradient_is_the_slope_of_the_loss_in_every_table() {
        let game = game("", "e4 d5 exd5 Qxd5 Nc3");
        let (position, played) = (game.position_at(4).clone(), game.moves()[4]);
        let sample = Sample { position, recent: recent(&game, 4), rating: 1_200, played, ply: 4 };
        let network = untrained(&mut fastrand::Rng::with_seed(1));
        let mut gradient = vec![0.0; WEIGHTS];
        add(&network, &sample, 0.0, &mut gradient);
        for table in [0, MOVE_FACTS.start, GAINS.start, SHIFTS.start, JUDGING.start, SCORING.start, WEIGHTS].windows(2)
        {
            let steepest =
                (table[0]..table[1]).max_by(|&a, &b| gradient[a].abs().total_cmp(&gradient[b].abs())).unwrap();
            let loss = |nudge: f32| {
                let mut nudged = network.clone();
                nudged.weights[steepest] += nudge;
                add(&nudged, &sample, 0.0, &mut vec![0.0; WEIGHTS])
            };
            let ratio = (loss(0.001) - loss(-0.001)) / 0.002 / gradient[steepest];
            assert!((0.9..1.1).contains(&ratio), "{ratio} in {table:?}");
        }
    }
}
