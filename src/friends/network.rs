//! The network that gives each legal move the probability that a person plays it.
//!
//! The position's facts are read once, into a gain and a shift for each of a move's features. Each move then costs
//! only its own facts and one small layer. Sums run in a fixed order, so every platform gets the same bits.

use std::{array, sync::LazyLock};

use shakmaty::{Move, Position};
use thiserror::Error;

use super::facts::{Facts, MOVE_ROWS, POSITION_ROWS, PositionContext};

pub const BOARD: usize = 128;
pub const FEATURES: usize = 64;
pub const JUDGES: usize = 32;

/// No weight is greater, so that a byte can hold it.
pub const WEIGHT_LIMIT: f32 = 0.5;
/// Scores need more room than that.
pub const SCORE_SCALE: f32 = 4.0;

/// The first byte of a file of weights. The rest is one signed byte for each weight.
const FORMAT: u8 = 1;
const STEPS: f32 = 127.0 / WEIGHT_LIMIT;

/// Rows of `WIDTH` weights, within the one list that holds them all.
#[derive(Clone, Copy)]
pub struct Matrix<const WIDTH: usize> {
    pub start: usize,
    pub end: usize,
}

impl<const WIDTH: usize> Matrix<WIDTH> {
    const fn after(start: usize, rows: usize) -> Self {
        Matrix { start, end: start + rows * WIDTH }
    }

    pub fn of(self, weights: &[f32]) -> &[[f32; WIDTH]] {
        weights[self.start..self.end].as_chunks().0
    }
}

pub const POSITION_FACTS: Matrix<BOARD> = Matrix::after(0, POSITION_ROWS);
pub const MOVE_FACTS: Matrix<FEATURES> = Matrix::after(POSITION_FACTS.end, MOVE_ROWS);
/// The last row of each of these layers is its bias.
pub const GAINS: Matrix<FEATURES> = Matrix::after(MOVE_FACTS.end, BOARD + 1);
pub const SHIFTS: Matrix<FEATURES> = Matrix::after(GAINS.end, BOARD + 1);
pub const JUDGING: Matrix<JUDGES> = Matrix::after(SHIFTS.end, FEATURES + 1);
pub const SCORING: Matrix<JUDGES> = Matrix::after(JUDGING.end, 1);
pub const WEIGHTS: usize = SCORING.end;

#[derive(Clone, Debug, PartialEq)]
pub struct Network {
    pub weights: Vec<f32>,
}

/// What the network makes of a position.
pub struct Outlook {
    pub board: [f32; BOARD],
    pub gains: [f32; FEATURES],
    pub shifts: [f32; FEATURES],
}

/// What it makes of a move.
pub struct Appraisal {
    pub sums: [f32; FEATURES],
    pub features: [f32; FEATURES],
    pub judges: [f32; JUDGES],
    pub score: f32,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Error)]
#[error("these are not weights for this version of the network")]
pub struct WrongWeights;

pub fn add_scaled<const N: usize>(sum: &mut [f32; N], row: &[f32; N], scale: f32) {
    sum.iter_mut().zip(row).for_each(|(sum, weight)| *sum += weight * scale);
}

/// Adds the two halves together until one number is left, which the compiler can do many lanes at a time.
pub fn dot<const N: usize>(a: &[f32; N], b: &[f32; N]) -> f32 {
    const { assert!(N.is_power_of_two()) };
    let mut terms: [f32; N] = array::from_fn(|it| a[it] * b[it]);
    for half in (0..N.ilog2()).rev().map(|power| 1 << power) {
        (0..half).for_each(|it| terms[it] += terms[it + half]);
    }
    terms[0]
}

fn sum_of<const N: usize>(table: &[[f32; N]], facts: &Facts) -> [f32; N] {
    let mut sum = [0.0; N];
    facts.rows().for_each(|row| add_scaled(&mut sum, &table[row], 1.0));
    sum
}

fn layer<const IN: usize, const OUT: usize>(table: &[[f32; OUT]], inputs: &[f32; IN]) -> [f32; OUT] {
    let mut sum = table[IN];
    table.iter().zip(inputs).for_each(|(row, &input)| add_scaled(&mut sum, row, input));
    sum
}

fn rectified(value: f32) -> f32 {
    if value > 0.0 { value } else { 0.0 }
}

/// Turns scores into probabilities.
pub fn softmax(scores: &[f32]) -> Vec<f32> {
    let top = scores.iter().copied().fold(f32::MIN, f32::max);
    let odds: Vec<f32> = scores.iter().map(|score| libm::expf(score - top)).collect();
    let total: f32 = odds.iter().sum();
    odds.into_iter().map(|one| one / total).collect()
}

impl Network {
    /// The weights lie in whichever program calls this, so the page must leave that to its worker.
    pub fn shipped() -> Result<&'static Network, WrongWeights> {
        static SHIPPED: LazyLock<Result<Network, WrongWeights>> =
            LazyLock::new(|| Network::from_bytes(include_bytes!("weights.bin")));
        SHIPPED.as_ref().map_err(|&error| error)
    }

    pub fn from_bytes(bytes: &[u8]) -> Result<Network, WrongWeights> {
        let steps = bytes.strip_prefix(&[FORMAT]).filter(|steps| steps.len() == WEIGHTS).ok_or(WrongWeights)?;
        Ok(Network { weights: steps.iter().map(|step| f32::from(step.cast_signed()) / STEPS).collect() })
    }

    pub fn to_bytes(&self) -> Vec<u8> {
        let steps = self.weights.iter().map(|weight| ((weight * STEPS).round() as i8).cast_unsigned());
        [FORMAT].into_iter().chain(steps).collect()
    }

    pub fn outlook(&self, facts: &Facts) -> Outlook {
        let board = sum_of(POSITION_FACTS.of(&self.weights), facts).map(rectified);
        let gains = layer(GAINS.of(&self.weights), &board).map(|gain| 1.0 + gain);
        Outlook { board, gains, shifts: layer(SHIFTS.of(&self.weights), &board) }
    }

    pub fn appraise(&self, outlook: &Outlook, facts: &Facts) -> Appraisal {
        let sums = sum_of(MOVE_FACTS.of(&self.weights), facts);
        let features = array::from_fn(|it| rectified(sums[it] * outlook.gains[it] + outlook.shifts[it]));
        let judges = layer(JUDGING.of(&self.weights), &features).map(rectified);
        Appraisal { sums, features, judges, score: SCORE_SCALE * dot(&judges, &SCORING.of(&self.weights)[0]) }
    }

    /// The legal moves, and their scores.
    pub fn scores(&self, context: &PositionContext, rating: u16) -> (Vec<Move>, Vec<f32>) {
        let outlook = self.outlook(&context.facts(rating));
        let scored = |legal| (legal, self.appraise(&outlook, &context.move_facts(legal)).score);
        context.position().legal_moves().into_iter().map(scored).unzip()
    }
}
