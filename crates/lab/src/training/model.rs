//! The evaluation in floating point. A batch is scored position by position and then learned
//! part by part, both on all threads, and the result does not depend on how many there are.

use fastrand::Rng;
use gusheh_engine::workbench::{
    self, FULL_ACTIVATION, INPUTS, OPEN_GATE, PHASES, PLAIN_SHAPES, Parameters, SHAPES, VALUES, VIEWS, WIDTH,
};
use gusheh_rules::{Position, Size, Symmetry};
use rayon::prelude::*;

use super::{
    head::{Head, OUTPUT_DISCS, Pull, Signals},
    rows::{Layout, Rows, View, within},
    tensor::DECAY,
};

/// An error beyond this many discs pulls no harder: such labels are mostly tactics or luck.
const GREATEST_PULL: f32 = 8.0;
/// How hard the doubt pulls on the weights that it shares with the score.
const DOUBT_PULL: f32 = 0.04;

const PLAIN: Layout = Layout { shapes: PLAIN_SHAPES, counts: 4, values: WIDTH, unit: FULL_ACTIVATION as f32 };
const GATED: Layout = Layout { shapes: SHAPES, counts: 4, values: VALUES, unit: PLAIN.unit / 2.0 };
/// How far a gate opens for a sum of one.
const GATE_GAIN: f32 = GATED.unit / OPEN_GATE as f32;
const WIDEST_GATE: f32 = i8::MAX as f32 / OPEN_GATE as f32;
/// Swaps left and right.
const MIRROR: Symmetry = Symmetry::ALL[1];

pub struct Model<const IS_GATED: bool> {
    pub rows: Rows,
    heads: Vec<Head>,
    /// The mean error in discs lately, by empty squares.
    usual_errors: [f32; 64],
}

/// What one position has to teach.
#[derive(Clone)]
pub struct Lesson {
    /// In a gated network, each view is followed by its mirror image.
    views: [View; 2 * VIEWS],
    empties: u32,
    signals: Signals,
    /// In discs.
    error: f32,
    pull: Pull,
}

impl Lesson {
    pub const NONE: Self = Self {
        views: [View::NONE; 2 * VIEWS],
        empties: 0,
        signals: Signals::NONE,
        error: 0.0,
        pull: Pull { score: 0.0, doubt: 0.0 },
    };
}

impl<const IS_GATED: bool> Model<IS_GATED> {
    const LAYOUT: Layout = if IS_GATED { GATED } else { PLAIN };
    const VIEWS: usize = INPUTS / Self::LAYOUT.values;

    pub fn new(has_corrections: bool, rng: &mut Rng) -> Self {
        Self {
            rows: Rows::new(Self::LAYOUT, has_corrections, rng),
            heads: (0..PHASES).map(|_| Head::new(IS_GATED, rng)).collect(),
            usual_errors: [3.0; 64],
        }
    }

    /// Takes up the engine's form of some weights, to train them further.
    pub fn load(&mut self, parameters: &Parameters) {
        self.rows.load(&parameters.rows);
        self.heads.iter_mut().zip(&parameters.heads).for_each(|(head, parameters)| head.load(parameters));
    }

    /// Scores a position, and writes into `lesson` how each weight would bring that nearer to `target`.
    pub fn study(&self, position: &Position, target: f32, lesson: &mut Lesson) -> f32 {
        let (views, width) = (&mut lesson.views[..Self::VIEWS], Self::LAYOUT.values);
        Self::look(position, views);
        self.rows.prefetch(views);
        let (mut values, mut gates) = ([0.0; INPUTS], [1.0; INPUTS]);
        for (at, view) in views.iter().enumerate() {
            let sums = self.rows.sum(view);
            for lane in 0..width {
                values[at * width + lane] = sums[lane].clamp(0.0, 1.0);
                if IS_GATED {
                    gates[at * width + lane] =
                        (1.0 + GATE_GAIN * sums[VALUES + lane]).clamp(0.0, WIDEST_GATE);
                }
            }
        }
        lesson.signals.activations = std::array::from_fn(|input| (values[input] * gates[input]).min(1.0));
        lesson.empties = position.empties().count();
        let head = &self.heads[workbench::phase(lesson.empties)];
        let score = head.forward(&mut lesson.signals) * OUTPUT_DISCS;

        lesson.error = (score - target).abs();
        let true_doubt = (lesson.error / self.usual_errors[lesson.empties as usize]).min(4.0);
        lesson.pull = Pull {
            score: (score - target).clamp(-GREATEST_PULL, GREATEST_PULL) / OUTPUT_DISCS,
            doubt: if IS_GATED { DOUBT_PULL * (lesson.signals.doubt() - true_doubt) } else { 0.0 },
        };
        let slopes = head.backward(&lesson.signals, lesson.pull);
        for (at, view) in views.iter_mut().enumerate() {
            for lane in 0..width {
                let (value, gate) = (values[at * width + lane], gates[at * width + lane]);
                let slope = within(value * gate, 1.0, slopes[at * width + lane]);
                view.slopes.0[lane] = within(value, 1.0, slope * gate);
                if IS_GATED {
                    view.slopes.0[VALUES + lane] = within(gate, WIDEST_GATE, slope * value * GATE_GAIN);
                }
            }
        }
        score
    }

    #[inline(always)]
    fn look(position: &Position, views: &mut [View]) {
        let upright = View::all(position);
        if !IS_GATED {
            return views.copy_from_slice(&upright);
        }
        // In a mirror the views turn the other way.
        let mirrored = View::all(&position.transformed(MIRROR));
        for (turns, pair) in views.as_chunks_mut().0.iter_mut().enumerate() {
            *pair = [upright[turns], mirrored[(VIEWS - turns) % VIEWS]];
        }
    }

    pub fn learn(&mut self, lessons: &[Lesson], rate: f32, correction_rate: f32) {
        for lesson in lessons {
            let usual = &mut self.usual_errors[lesson.empties as usize];
            *usual += (lesson.error.max(0.01) - *usual) / 2000.0;
        }
        let views: Vec<&View> = lessons.iter().flat_map(|lesson| &lesson.views[..Self::VIEWS]).collect();
        let heads = || {
            self.heads.par_iter_mut().enumerate().for_each(|(phase, head)| {
                for lesson in lessons.iter().filter(|lesson| workbench::phase(lesson.empties) == phase) {
                    head.add_gradient(&lesson.signals, lesson.pull);
                }
                head.step(rate, DECAY);
            });
        };
        rayon::join(|| self.rows.learn(&views, rate, correction_rate), heads);
    }

    /// The engine's form of these weights, with ProbCut still to be fitted.
    pub fn quantised(self, size: Size) -> Parameters {
        Parameters {
            rows: self.rows.quantised(),
            is_gated: IS_GATED,
            heads: self.heads.iter().map(Head::quantised).collect(),
            ..Parameters::blank(size)
        }
    }
}
