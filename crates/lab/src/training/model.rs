//! The engine's network in floating point, with its gradient.

use std::array;

use fastrand::Rng;
use gusheh_engine::workbench::{
    self, COUNT_ROWS, FULL_ACTIVATION, FULL_WEIGHT, HIDDEN, HeadParameters, INPUTS, OFFSETS, OUTPUT_SHIFT,
    PHASES, Parameters, SCORE_UNITS, SHAPES, VIEWS, WIDTH, halves,
};
use gusheh_rules::{Position, Size};

use super::tensor::{Aligned, Tensor};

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
/// How many values each shape's first half takes, and 2^32 over that, rounded up.
const HALF_RECIPROCALS: [(usize, usize); SHAPES] = {
    let mut all = [(0, 0); SHAPES];
    let mut shape = 0;
    while shape < SHAPES {
        all[shape] = (halves(shape).0, (1 << 32) / halves(shape).0 + 1);
        shape += 1;
    }
    all
};
/// The shared rows of one view: two halves of each shape, and four counts.
const VIEW_ROWS: usize = 2 * SHAPES + 4;

#[derive(Clone, Copy)]
#[repr(align(64))]
struct Row([f32; WIDTH]);

pub struct Model {
    rows: Tensor,
    layers: Tensor,
    /// The same weights by input and then by unit, the order in which scoring adds them up.
    columns: Aligned,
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
            columns: Aligned::new(&[0.0; PHASES * INPUTS * HIDDEN]),
            biases: Tensor::random(PHASES * HIDDEN, 0.0, activation * weight, 8.0, rng).offset(0.1),
            outputs: Tensor::random(PHASES * HIDDEN, 0.4, output, 4.0, rng),
            corrections: vec![Row([0.0; WIDTH]); if is_light { 0 } else { OFFSETS[SHAPES] }],
        }
    }

    /// Takes up the engine's form of some weights, to train them further.
    pub fn load(&mut self, parameters: &Parameters) {
        let Parameters { halves, counts, heads, corrections, .. } = parameters;
        self.rows.load(halves.iter().chain(counts).flatten().copied());
        self.layers.load(heads.iter().flat_map(|head| head.weights).flatten());
        self.biases.load(heads.iter().flat_map(|head| head.biases));
        self.outputs.load(heads.iter().flat_map(|head| head.outputs));
        for (row, correction) in self.corrections.iter_mut().zip(corrections) {
            row.0 = correction.map(|weight| f32::from(weight) / f32::from(FULL_ACTIVATION));
        }
        self.arrange_columns();
    }

    pub fn forward(&self, position: &Position) -> Pass {
        let (indices, counts) = workbench::inputs(position);
        let phase = workbench::phase(position.empties().count());
        let (mut rows, mut patterns) = ([[0; VIEW_ROWS]; VIEWS], [[0; SHAPES]; VIEWS]);
        let mut activations = [0.0; INPUTS];
        for (view, indices) in indices.as_chunks::<SHAPES>().0.iter().enumerate() {
            for (shape, index) in indices.map(usize::from).into_iter().enumerate() {
                // A multiplication stands in for the division, and is exact for 16-bit indices.
                let second = (index * HALF_RECIPROCALS[shape].1) >> 32;
                let firsts = HALF_RECIPROCALS[shape].0;
                patterns[view][shape] = OFFSETS[shape] + index;
                rows[view][2 * shape] = HALF_OFFSETS[shape] + index - second * firsts;
                rows[view][2 * shape + 1] = HALF_OFFSETS[shape] + firsts + second;
            }
            let [own, opp, stage] = counts.shared;
            for (row, count) in
                rows[view][2 * SHAPES..].iter_mut().zip([own, opp, stage, counts.quadrants[view]])
            {
                *row = HALF_OFFSETS[SHAPES] + count;
            }
        }
        // The corrections are far apart in memory, and arrive sooner when all are asked for together.
        let mut sums = [[0.0; WIDTH]; VIEWS];
        if !self.corrections.is_empty() {
            for (sums, patterns) in sums.iter_mut().zip(&patterns) {
                *sums = sum_rows(*sums, patterns.iter().map(|&row| &self.corrections[row].0));
            }
        }
        for (view, activations) in activations.as_chunks_mut::<WIDTH>().0.iter_mut().enumerate() {
            *activations =
                sum_rows(sums[view], rows[view].iter().map(|&row| &self.rows.rounded.as_chunks().0[row]));
        }
        for activation in &mut activations {
            *activation = activation.clamp(0.0, 1.0);
        }
        let columns = &self.columns.as_chunks::<HIDDEN>().0[phase * INPUTS..][..INPUTS];
        // Four running sums, because one would wait for each addition.
        let mut sums = [[0.0; HIDDEN]; 4];
        for (columns, activations) in columns.as_chunks::<4>().0.iter().zip(activations.as_chunks::<4>().0) {
            for lane in 0..4 {
                add_scaled(&mut sums[lane], &columns[lane], activations[lane]);
            }
        }
        let mut hidden = self.biases.rounded.as_chunks::<HIDDEN>().0[phase];
        sums.iter().for_each(|sums| add_scaled(&mut hidden, sums, 1.0));
        hidden[1..].iter_mut().for_each(|unit| *unit = unit.max(0.0));
        let outputs = &self.outputs.rounded[phase * HIDDEN..];
        let output: f32 = hidden.iter().zip(outputs).map(|(unit, weight)| unit * weight).sum();
        Pass { rows, patterns, phase, activations, hidden, score: output * OUTPUT_DISCS }
    }

    /// Moves the corrections towards `target` at once, and adds to the gradient of the rest.
    pub fn backward(&mut self, pass: &Pass, target: f32, correction_rate: f32) {
        let error = (pass.score - target).clamp(-GREATEST_PULL, GREATEST_PULL) / OUTPUT_DISCS;
        let mut slopes = [0.0; INPUTS];
        // Gathered as bits first, because a branch on each unit could not be predicted.
        let mut active =
            (0..HIDDEN).fold(1u32, |bits, unit| bits | u32::from(pass.hidden[unit] > 0.0) << unit);
        while active != 0 {
            let unit = active.trailing_zeros() as usize;
            let at = pass.phase * HIDDEN + unit;
            active &= active - 1;
            let slope = error * self.outputs.rounded[at];
            self.outputs.gradient[at] += error * pass.hidden[unit];
            self.biases.gradient[at] += slope;
            add_scaled(&mut self.layers.gradient.as_chunks_mut().0[at], &pass.activations, slope);
            add_scaled(&mut slopes, &self.layers.rounded.as_chunks().0[at], slope);
        }
        for (slope, activation) in slopes.iter_mut().zip(pass.activations) {
            *slope = if (0.0 < activation) & (activation < 1.0) { *slope } else { 0.0 };
        }
        for (view, slopes) in slopes.as_chunks::<WIDTH>().0.iter().enumerate() {
            let (gradient, slopes) = (self.rows.gradient.as_chunks_mut().0, &{ *slopes });
            for &row in &pass.rows[view] {
                add_scaled(&mut gradient[row], slopes, 1.0);
            }
            for &row in &pass.patterns[view] {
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
        self.arrange_columns();
    }

    fn arrange_columns(&mut self) {
        let layers = self.layers.rounded.as_chunks::<INPUTS>().0;
        for (at, column) in self.columns.as_chunks_mut::<HIDDEN>().0.iter_mut().enumerate() {
            *column = array::from_fn(|unit| layers[at / INPUTS * HIDDEN + unit][at % INPUTS]);
        }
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
fn sum_rows<'a>(mut sums: [f32; WIDTH], rows: impl Iterator<Item = &'a [f32; WIDTH]>) -> [f32; WIDTH] {
    for row in rows {
        add_scaled(&mut sums, row, 1.0);
    }
    sums
}

#[inline(always)]
fn add_scaled<const N: usize>(sums: &mut [f32; N], addends: &[f32; N], factor: f32) {
    let addends = *addends;
    for (sum, addend) in sums.iter_mut().zip(addends) {
        *sum += addend * factor;
    }
}
