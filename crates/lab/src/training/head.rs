//! One phase's hidden layer and output in floating point, with its gradient.

use std::array;

use fastrand::Rng;
use gusheh_engine::workbench::{
    DOUBT_UNIT, FULL_ACTIVATION, FULL_WEIGHT, HIDDEN, HeadParameters, INPUTS, OUTPUT_SHIFT, SCORE_UNITS,
    USUAL_DOUBT_LEVEL,
};

use super::tensor::{Tensor, add_scaled};

/// The discs that an output of one stands for.
pub const OUTPUT_DISCS: f32 = 16.0;

pub struct Head {
    layer: Tensor,
    /// The same weights by input and then by unit, the order in which scoring adds them up.
    columns: Box<[[f32; HIDDEN]; INPUTS]>,
    biases: Tensor,
    outputs: Tensor,
}

/// The slopes of the loss along a head's score and along its doubt.
#[derive(Clone, Copy)]
pub struct Pull {
    pub score: f32,
    pub doubt: f32,
}

/// What went through a head for one position.
#[derive(Clone)]
pub struct Signals {
    pub activations: [f32; INPUTS],
    hidden: [f32; HIDDEN],
}

impl Signals {
    pub const NONE: Self = Self { activations: [0.0; INPUTS], hidden: [0.0; HIDDEN] };

    /// The likely error, as a multiple of the usual one.
    pub fn doubt(&self) -> f32 {
        self.hidden[DOUBT_UNIT] / USUAL_DOUBT_LEVEL as f32
    }

    /// The units that pass a slope on. The first is linear, and always does.
    fn active_units(&self) -> impl Iterator<Item = usize> {
        // Gathered as bits first, because a branch on each unit could not be predicted.
        let all = (0..HIDDEN).fold(1u32, |bits, unit| bits | u32::from(self.hidden[unit] > 0.0) << unit);
        std::iter::successors(Some(all), |bits| Some(bits & (bits - 1)).filter(|&rest| rest != 0))
            .map(|bits| bits.trailing_zeros() as usize)
    }
}

impl Head {
    pub fn new(has_doubt: bool, rng: &mut Rng) -> Self {
        let (activation, weight) = (f32::from(FULL_ACTIVATION), f32::from(FULL_WEIGHT));
        let output = OUTPUT_DISCS * SCORE_UNITS * (1 << OUTPUT_SHIFT) as f32 / (activation * weight);
        let mut random = |count, spread: f32| (0..count).map(|_| (2.0 * rng.f32() - 1.0) * spread).collect();
        let (layer, mut outputs): (Vec<f32>, Vec<f32>) = (random(HIDDEN * INPUTS, 0.12), random(HIDDEN, 0.4));
        let mut biases = vec![0.1; HIDDEN];
        if has_doubt {
            (biases[DOUBT_UNIT], outputs[DOUBT_UNIT]) = (USUAL_DOUBT_LEVEL as f32, 0.0);
        }
        let mut head = Self {
            layer: Tensor::new(layer, weight, 1.0),
            columns: Box::new([[0.0; HIDDEN]; INPUTS]),
            biases: Tensor::new(biases, activation * weight, 8.0),
            outputs: Tensor::new(outputs, output, 4.0),
        };
        head.arrange_columns();
        head
    }

    pub fn load(&mut self, parameters: &HeadParameters) {
        self.layer.load(parameters.weights.into_iter().flatten());
        self.biases.load(parameters.biases.into_iter());
        self.outputs.load(parameters.outputs.into_iter());
        self.arrange_columns();
    }

    /// The output for the activations in `signals`, to which it adds the hidden units.
    #[inline(always)]
    pub fn forward(&self, signals: &mut Signals) -> f32 {
        // Four running sums, because one would wait for each addition.
        let mut sums = [[0.0; HIDDEN]; 4];
        for (columns, activations) in
            self.columns.as_chunks::<4>().0.iter().zip(signals.activations.as_chunks::<4>().0)
        {
            for lane in 0..4 {
                add_scaled(&mut sums[lane], &columns[lane], activations[lane]);
            }
        }
        let mut hidden = self.biases.rounded.as_chunks::<HIDDEN>().0[0];
        sums.iter().for_each(|sums| add_scaled(&mut hidden, sums, 1.0));
        hidden[1..].iter_mut().for_each(|unit| *unit = unit.max(0.0));
        signals.hidden = hidden;
        hidden.iter().zip(self.outputs.rounded.iter()).map(|(unit, weight)| unit * weight).sum()
    }

    /// The slope of the loss along each activation.
    #[inline(always)]
    pub fn backward(&self, signals: &Signals, pull: Pull) -> [f32; INPUTS] {
        let mut slopes = [0.0; INPUTS];
        for unit in signals.active_units() {
            add_scaled(&mut slopes, &self.layer.rounded.as_chunks().0[unit], self.slope(unit, pull));
        }
        slopes
    }

    #[inline(always)]
    fn slope(&self, unit: usize, pull: Pull) -> f32 {
        pull.score * self.outputs.rounded[unit] + if unit == DOUBT_UNIT { pull.doubt } else { 0.0 }
    }

    pub fn add_gradient(&mut self, signals: &Signals, pull: Pull) {
        for unit in signals.active_units() {
            let slope = self.slope(unit, pull);
            self.outputs.gradient[unit] += pull.score * signals.hidden[unit];
            self.biases.gradient[unit] += slope;
            add_scaled(&mut self.layer.gradient.as_chunks_mut().0[unit], &signals.activations, slope);
        }
    }

    pub fn step(&mut self, rate: f32, decay: f32) {
        self.layer.step(rate, decay);
        self.biases.step(rate, 0.0);
        self.outputs.step(rate, 0.0);
        self.arrange_columns();
    }

    fn arrange_columns(&mut self) {
        let units = self.layer.rounded.as_chunks::<INPUTS>().0;
        for (input, column) in self.columns.iter_mut().enumerate() {
            *column = array::from_fn(|unit| units[unit][input]);
        }
    }

    pub fn quantised(&self) -> HeadParameters {
        let (layer, biases, outputs) = (self.layer.bytes(), self.biases.integers(), self.outputs.integers());
        HeadParameters {
            weights: array::from_fn(|unit| layer[unit]),
            biases: array::from_fn(|unit| biases[unit]),
            outputs: array::from_fn(|unit| outputs[unit] as i16),
        }
    }
}
