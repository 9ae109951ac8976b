//! Fitting the hunches. They learn from the evaluation itself, so the games give only their positions.

use anyhow::Result;
use fastrand::Rng;
use gusheh_engine::{
    Engine,
    workbench::{
        self, FULL_HUNCH, HUNCH_SHAPES, HUNCH_SHIFT, HunchParameters, INPUTS, Parameters, SCORE_UNITS, VIEWS,
        WIDTH,
    },
};
use gusheh_rules::{Position, Size};
use rayon::prelude::*;

use super::{
    engine,
    rows::{Layout, Rows, View, within},
    schedule::{self, BATCH},
    shard::Sample,
    tensor::{DECAY, Tensor, add_scaled},
    unpack,
};

const LAYOUT: Layout = Layout { shapes: HUNCH_SHAPES, counts: 1, values: WIDTH, unit: FULL_HUNCH as f32 };
const RATE: f32 = 0.003;
const CORRECTION_RATE: f32 = 0.035;
/// The discs that an output of one stands for.
const OUTPUT_DISCS: f32 = 8.0;
/// A hunch that is too low hides a move from the search, so that side of an error gets this share of the pull.
const HOPEFULNESS: f32 = 0.87;
/// In discs. All moves that lose more than this are alike, and no error pulls harder than the second.
const WORST_GAIN: f32 = -12.0;
const GREATEST_PULL: f32 = 4.0;
/// The parts of a batch, each with an engine of its own.
const PARTS: usize = 8;

struct Model {
    rows: Rows,
    readings: Tensor,
    biases: Tensor,
}

#[derive(Clone)]
struct Lesson {
    views: [View; VIEWS],
    activations: [f32; INPUTS],
    /// Each move's square, and the slope of the loss along its hunch.
    pulls: Vec<(usize, f32)>,
}

/// Hunches about the evaluation that `parameters` give.
pub fn fit(samples: &[Sample], showings: usize, parameters: &Parameters) -> Result<HunchParameters> {
    // The solver takes the last moves, and a search spends little on games that are decided.
    let is_searched =
        |sample: &&Sample| sample.score().abs() < 30.0 && sample.position(Size::Eight).empties().count() > 7;
    let mut samples: Vec<Sample> = samples.iter().filter(is_searched).copied().collect();
    let weights = unpack(&parameters.encode())?;
    let mut model = Model::new(&mut Rng::with_seed(1));
    let mut engines: Vec<Engine> = (0..PARTS).map(|_| engine(&weights)).collect();
    let blank = Lesson { views: [View::NONE; VIEWS], activations: [0.0; INPUTS], pulls: Vec::new() };
    let mut lessons = vec![blank; BATCH];
    schedule::show(Size::Eight, &mut samples, showings, |batch| {
        let lessons = &mut lessons[..batch.count()];
        lessons.par_chunks_mut(BATCH / PARTS).zip(&mut engines).enumerate().for_each(
            |(part, (lessons, engine))| {
                for (at, lesson) in (part * BATCH / PARTS..).zip(lessons) {
                    model.study(&batch.get(at).0, engine, lesson);
                }
            },
        );
        model.learn(lessons, batch.pace);
    });
    Ok(model.quantised())
}

impl Model {
    fn new(rng: &mut Rng) -> Self {
        let scale = OUTPUT_DISCS * SCORE_UNITS * (1 << HUNCH_SHIFT) as f32 / LAYOUT.unit;
        let readings = (0..64 * INPUTS).map(|_| 0.1 * (2.0 * rng.f32() - 1.0)).collect();
        Self {
            rows: Rows::new(LAYOUT, true, rng),
            readings: Tensor::new(readings, scale, f32::from(FULL_HUNCH) / scale),
            biases: Tensor::new(vec![0.0; 64], OUTPUT_DISCS * SCORE_UNITS, 4.0),
        }
    }

    fn study(&self, position: &Position, engine: &mut Engine, lesson: &mut Lesson) {
        lesson.views = View::all(position);
        self.rows.prefetch(&lesson.views);
        let gains = workbench::gains(engine, position);
        for (activations, view) in lesson.activations.as_chunks_mut().0.iter_mut().zip(&lesson.views) {
            *activations = self.rows.sum(view).map(|sum| sum.clamp(0.0, 1.0));
        }
        let mut slopes = [0.0; INPUTS];
        lesson.pulls.clear();
        for (square, gain) in gains {
            let reading = &self.readings.rounded.as_chunks::<INPUTS>().0[square];
            let hunch = (dot(reading, &lesson.activations) + self.biases.rounded[square]) * OUTPUT_DISCS;
            if hunch.max(gain) > WORST_GAIN {
                let error =
                    (hunch - gain.max(WORST_GAIN)).clamp(-GREATEST_PULL, GREATEST_PULL) / OUTPUT_DISCS;
                let pull = 2.0 * error * if error < 0.0 { HOPEFULNESS } else { 1.0 - HOPEFULNESS };
                add_scaled(&mut slopes, reading, pull);
                lesson.pulls.push((square, pull));
            }
        }
        for (at, view) in lesson.views.iter_mut().enumerate() {
            let slope = |input: usize| within(lesson.activations[input], 1.0, slopes[input]);
            view.slopes.0 = std::array::from_fn(|lane| slope(at * WIDTH + lane));
        }
    }

    fn learn(&mut self, lessons: &[Lesson], pace: f32) {
        let views: Vec<&View> = lessons.iter().flat_map(|lesson| &lesson.views).collect();
        let squares = || {
            for lesson in lessons {
                for &(square, pull) in &lesson.pulls {
                    add_scaled(
                        &mut self.readings.gradient.as_chunks_mut().0[square],
                        &lesson.activations,
                        pull,
                    );
                    self.biases.gradient[square] += pull;
                }
            }
            self.readings.step(RATE * pace, DECAY);
            self.biases.step(RATE * pace, 0.0);
        };
        rayon::join(|| self.rows.learn(&views, RATE * pace, CORRECTION_RATE * pace), squares);
    }

    fn quantised(self) -> HunchParameters {
        let (readings, biases) = (self.readings.bytes(), self.biases.integers());
        HunchParameters {
            rows: self.rows.quantised(),
            readings: std::array::from_fn(|square| readings[square]),
            biases: std::array::from_fn(|square| biases[square] as i16),
        }
    }
}

#[inline(always)]
fn dot(left: &[f32; INPUTS], right: &[f32; INPUTS]) -> f32 {
    // Several running sums, so that the compiler may add them side by side.
    let mut sums = [0.0; 8];
    for (left, right) in left.as_chunks::<8>().0.iter().zip(right.as_chunks::<8>().0) {
        (0..8).for_each(|lane| sums[lane] += left[lane] * right[lane]);
    }
    sums.iter().sum()
}
