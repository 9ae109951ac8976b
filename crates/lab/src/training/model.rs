//! The engine's network in floating point, with its gradient.

use std::array;

use fastrand::Rng;
use gusheh_engine::workbench::{
    self, COUNT_ROWS, FULL_ACTIVATION, FULL_WEIGHT, HIDDEN, HeadParameters, INPUTS, OFFSETS, OUTPUT_SHIFT,
    PHASES, Parameters, SCORE_UNITS, SHAPES, VIEWS, WIDTH, halves,
};
use gusheh_rules::{Position, Size};

use super::tensor::Tensor;

/// The discs that an output of one stands for.
const OUTPUT_DISCS: f32 = 16.0;
/// An error beyond this many discs pulls no harder: such labels are mostly tactics or luck.
const GREATEST_PULL: f32 = 8.0;

/// Where each shape's halves begin among the shared rows. The counts' rows follow the last.
const HALF_OFFSETS: [usize; SHAPES + 1] = {
    let mut offsets = [0; SHAPES + 1];
    let mut shape = 0;
    while shape < SHAPES {
        offsets[shape + 1] = offsets[shape] + halves(shape).0 + halves(shape).1;
        shape += 1;
    }
    offsets
};
/// The shared rows of one view: two halves of each shape, and four counts.
const VIEW_ROWS: usize = 2 * SHAPES + 4;

#[derive(Clone, Copy)]
#[repr(align(64))]
struct Row([f32; WIDTH]);

pub struct Model {
    rows: Tensor,
    layers: Tensor,
    biases: Tensor,
    outputs: Tensor,
    /// Trained by plain gradient descent, under which a pattern that is rare stays near its halves.
    corrections: Vec<Row>,
}

/// What scoring a position computed on the way.
pub struct Pass {
    rows: [[usize; VIEW_ROWS]; VIEWS],
    patterns: [[usize; SHAPES]; VIEWS],
    phase: usize,
    activations: [f32; INPUTS],
    hidden: [f32; HIDDEN],
    pub score: f32,
}

impl Model {
    pub fn new(is_light: bool, rng: &mut Rng) -> Self {
        let (activation, weight) = (f32::from(FULL_ACTIVATION), f32::from(FULL_WEIGHT));
        let output = OUTPUT_DISCS * SCORE_UNITS * (1 << OUTPUT_SHIFT) as f32 / (activation * weight);
        Self {
            rows: Tensor::random((HALF_OFFSETS[SHAPES] + COUNT_ROWS) * WIDTH, 0.03, activation, 1.0, rng)
                .offset(0.01),
            layers: Tensor::random(PHASES * HIDDEN * INPUTS, 0.12, weight, 1.0, rng),
            biases: Tensor::random(PHASES * HIDDEN, 0.0, activation * weight, 8.0, rng).offset(0.1),
            outputs: Tensor::random(PHASES * HIDDEN, 0.4, output, 4.0, rng),
            corrections: vec![Row([0.0; WIDTH]); if is_light { 0 } else { OFFSETS[SHAPES] }],
        }
    }

    pub fn forward(&self, position: &Position) -> Pass {
        let (indices, counts) = workbench::inputs(position);
        let phase = workbench::phase(position.empties().count());
        let (mut rows, mut patterns) = ([[0; VIEW_ROWS]; VIEWS], [[0; SHAPES]; VIEWS]);
        let mut activations = [0.0; INPUTS];
        for view in 0..VIEWS {
            for shape in 0..SHAPES {
                let (index, first) = (usize::from(indices[view * SHAPES + shape]), halves(shape).0);
                patterns[view][shape] = OFFSETS[shape] + index;
                rows[view][2 * shape] = HALF_OFFSETS[shape] + index % first;
                rows[view][2 * shape + 1] = HALF_OFFSETS[shape] + first + index / first;
            }
            let [own, opp, stage] = counts.shared;
            let counted = [own, opp, stage, counts.quadrants[view]].map(|row| HALF_OFFSETS[SHAPES] + row);
            rows[view][2 * SHAPES..].copy_from_slice(&counted);

            let mut sums = [0.0; WIDTH];
            for correction in patterns[view].iter().filter_map(|&row| self.corrections.get(row)) {
                add_scaled(&mut sums, &correction.0, 1.0);
            }
            for row in rows[view] {
                add_scaled(&mut sums, &self.rows.rounded.as_chunks().0[row], 1.0);
            }
            activations.as_chunks_mut::<WIDTH>().0[view] = array::from_fn(|lane| sums[lane].clamp(0.0, 1.0));
        }
        let (mut hidden, mut output) = ([0.0; HIDDEN], 0.0);
        for (unit, at) in (phase * HIDDEN..).take(HIDDEN).enumerate() {
            let sum = dot(&self.layers.rounded.as_chunks().0[at], &activations) + self.biases.rounded[at];
            hidden[unit] = if unit == 0 { sum } else { sum.max(0.0) };
            output += hidden[unit] * self.outputs.rounded[at];
        }
        Pass { rows, patterns, phase, activations, hidden, score: output * OUTPUT_DISCS }
    }

    /// Moves the corrections towards `target` at once, and adds to the gradient of the rest.
    pub fn backward(&mut self, pass: &Pass, target: f32, correction_rate: f32) {
        let error = (pass.score - target).clamp(-GREATEST_PULL, GREATEST_PULL) / OUTPUT_DISCS;
        let mut slopes = [0.0; INPUTS];
        for (unit, at) in (pass.phase * HIDDEN..).take(HIDDEN).enumerate() {
            if unit == 0 || pass.hidden[unit] > 0.0 {
                let slope = error * self.outputs.rounded[at];
                self.outputs.gradient[at] += error * pass.hidden[unit];
                self.biases.gradient[at] += slope;
                add_scaled(&mut self.layers.gradient.as_chunks_mut().0[at], &pass.activations, slope);
                add_scaled(&mut slopes, &self.layers.rounded.as_chunks().0[at], slope);
            }
        }
        for (slope, activation) in slopes.iter_mut().zip(pass.activations) {
            *slope = if (0.0 < activation) & (activation < 1.0) { *slope } else { 0.0 };
        }
        for (view, slopes) in slopes.as_chunks::<WIDTH>().0.iter().enumerate() {
            for row in pass.rows[view] {
                add_scaled(&mut self.rows.gradient.as_chunks_mut().0[row], slopes, 1.0);
            }
            for row in pass.patterns[view] {
                if let Some(correction) = self.corrections.get_mut(row) {
                    add_scaled(&mut correction.0, slopes, -correction_rate);
                }
            }
        }
    }

    pub fn step(&mut self, rate: f32, decay: f32) {
        self.rows.step(rate, decay);
        self.layers.step(rate, decay);
        self.biases.step(rate, 0.0);
        self.outputs.step(rate, 0.0);
    }

    /// The engine's form of these weights, with ProbCut still to be fitted.
    pub fn quantised(&self, size: Size) -> Parameters {
        let small =
            |tensor: &Tensor| tensor.integers().into_iter().map(|weight| weight as i8).collect::<Vec<_>>();
        let (rows, layers) = (small(&self.rows), small(&self.layers));
        let (biases, outputs) = (self.biases.integers(), self.outputs.integers());
        let (halves, counts) = rows.as_chunks().0.split_at(HALF_OFFSETS[SHAPES]);
        let head = |phase: usize| HeadParameters {
            weights: array::from_fn(|unit| layers.as_chunks().0[phase * HIDDEN + unit]),
            biases: array::from_fn(|unit| biases[phase * HIDDEN + unit]),
            outputs: array::from_fn(|unit| outputs[phase * HIDDEN + unit] as i16),
        };
        let correction = |row: &Row| row.0.map(|weight| (weight * f32::from(FULL_ACTIVATION)).round() as i8);
        Parameters {
            halves: halves.to_vec(),
            counts: counts.to_vec(),
            heads: (0..PHASES).map(head).collect(),
            corrections: self.corrections.iter().map(correction).collect(),
            ..Parameters::blank(size)
        }
    }
}

#[inline(always)]
fn add_scaled<const N: usize>(sums: &mut [f32; N], addends: &[f32; N], factor: f32) {
    let addends = *addends;
    for (sum, addend) in sums.iter_mut().zip(addends) {
        *sum += addend * factor;
    }
}

/// Summed in lanes, because the compiler may not reorder one running sum to vectorise it.
#[inline(always)]
fn dot(left: &[f32; INPUTS], right: &[f32; INPUTS]) -> f32 {
    let mut lanes = [0.0; 16];
    for (left, right) in left.as_chunks::<16>().0.iter().zip(right.as_chunks::<16>().0) {
        for lane in 0..16 {
            lanes[lane] += left[lane] * right[lane];
        }
    }
    for half in [8, 4, 2, 1] {
        for lane in 0..half {
            lanes[lane] += lanes[lane + half];
        }
    }
    lanes[0]
}
