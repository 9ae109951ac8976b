//! The engine's network in floating point. A batch is scored position by position and then learned
//! part by part, both on all threads, and the result does not depend on how many there are.

use fastrand::Rng;
use gusheh_engine::workbench::{
    self, COUNT_ROWS, OPEN_GATE, PHASES, PLAIN_SHAPES, Parameters, RowParameters, SHAPES, VIEWS, WIDTH,
};
use gusheh_rules::{Position, Size};
use rayon::prelude::*;

use super::{
    head::{Head, OUTPUT_DISCS, Pull, Signals},
    rows::{Row, Shape, joined, random_rows, unit},
    tensor::{DECAY, Tensor, add_scaled},
};

/// An error beyond this many discs pulls no harder: such labels are mostly tactics or luck.
const GREATEST_PULL: f32 = 8.0;
/// How hard the doubt pulls on the weights that it shares with the score.
const DOUBT_PULL: f32 = 0.04;
/// How far a gate opens for a sum of one.
const GATE_GAIN: f32 = unit(GATED) / OPEN_GATE as f32;
const WIDEST_GATE: f32 = i8::MAX as f32 / OPEN_GATE as f32;

/// The lanes of a row without gates, and with them.
pub const PLAIN: usize = WIDTH;
pub const GATED: usize = 2 * WIDTH;

pub struct Model<const LANES: usize> {
    shapes: Vec<Shape<LANES>>,
    counts: Tensor,
    heads: Vec<Head>,
    /// The mean error in discs lately, by empty squares.
    usual_errors: [f32; 64],
}

/// What one position has to teach.
#[derive(Clone)]
pub struct Lesson<const LANES: usize> {
    slopes: [Row<LANES>; VIEWS],
    patterns: [u16; VIEWS * SHAPES],
    counts: [[usize; 4]; VIEWS],
    empties: u32,
    signals: Signals,
    /// In discs.
    error: f32,
    pull: Pull,
}

impl<const LANES: usize> Lesson<LANES> {
    pub const NONE: Self = Self {
        slopes: [Row([0.0; LANES]); VIEWS],
        patterns: [0; VIEWS * SHAPES],
        counts: [[0; 4]; VIEWS],
        empties: 0,
        signals: Signals::NONE,
        error: 0.0,
        pull: Pull { score: 0.0, doubt: 0.0 },
    };
}

impl<const LANES: usize> Model<LANES> {
    const SHAPES: usize = if LANES == GATED { SHAPES } else { PLAIN_SHAPES };

    pub fn new(is_light: bool, rng: &mut Rng) -> Self {
        Self {
            shapes: (0..Self::SHAPES).map(|number| Shape::new(number, is_light, rng)).collect(),
            counts: random_rows::<LANES>(COUNT_ROWS, 0.03, rng),
            heads: (0..PHASES).map(|_| Head::new(rng)).collect(),
            usual_errors: [3.0; 64],
        }
    }

    /// Takes up the engine's form of some weights, to train them further.
    pub fn load(&mut self, parameters: &Parameters) {
        let parts: Vec<_> = [&parameters.values].into_iter().chain(&parameters.gates).collect();
        self.shapes.iter_mut().for_each(|shape| shape.load(&parts));
        self.counts.set((0..COUNT_ROWS).flat_map(|row| joined::<LANES>(&parts, |part| part.counts.get(row))));
        let is_widened = parts.len() * WIDTH < LANES;
        let load = if is_widened { Head::load_without_doubt } else { Head::load };
        self.heads.iter_mut().zip(&parameters.heads).for_each(|(head, parameters)| load(head, parameters));
    }

    pub fn settle(&mut self) {
        self.shapes.iter_mut().for_each(Shape::settle);
    }

    /// Scores a position, and writes into `lesson` how each weight would bring that nearer to `target`.
    pub fn study(&self, position: &Position, target: f32, lesson: &mut Lesson<LANES>) -> f32 {
        let (patterns, counts) = workbench::inputs(position);
        let [own, opp, stage] = counts.shared;
        (lesson.patterns, lesson.counts) =
            (patterns, counts.quadrants.map(|quadrant| [own, opp, stage, quadrant]));
        lesson.empties = position.empties().count();

        let (mut values, mut gates) = ([[0.0; WIDTH]; VIEWS], [[1.0; WIDTH]; VIEWS]);
        for (view, sums) in self.sums(lesson).iter().enumerate() {
            for lane in 0..WIDTH {
                values[view][lane] = sums[lane].clamp(0.0, 1.0);
                if LANES == GATED {
                    gates[view][lane] =
                        (1.0 + GATE_GAIN * sums[LANES - WIDTH + lane]).clamp(0.0, WIDEST_GATE);
                }
                lesson.signals.activations[view * WIDTH + lane] =
                    (values[view][lane] * gates[view][lane]).min(1.0);
            }
        }
        let head = &self.heads[workbench::phase(lesson.empties)];
        let score = head.forward(&mut lesson.signals) * OUTPUT_DISCS;

        lesson.error = (score - target).abs();
        let true_doubt = (lesson.error / self.usual_errors[lesson.empties as usize]).min(4.0);
        lesson.pull = Pull {
            score: (score - target).clamp(-GREATEST_PULL, GREATEST_PULL) / OUTPUT_DISCS,
            doubt: if LANES == GATED { DOUBT_PULL * (lesson.signals.doubt() - true_doubt) } else { 0.0 },
        };
        let slopes = head.backward(&lesson.signals, lesson.pull);
        let within =
            |number: f32, limit: f32, slope: f32| if (0.0 < number) & (number < limit) { slope } else { 0.0 };
        for (view, Row(row)) in lesson.slopes.iter_mut().enumerate() {
            for lane in 0..WIDTH {
                let (value, gate) = (values[view][lane], gates[view][lane]);
                let slope = within(value * gate, 1.0, slopes[view * WIDTH + lane]);
                row[lane] = within(value, 1.0, slope * gate);
                if LANES == GATED {
                    row[LANES - WIDTH + lane] = within(gate, WIDEST_GATE, slope * value * GATE_GAIN);
                }
            }
        }
        score
    }

    #[inline(always)]
    fn sums(&self, lesson: &Lesson<LANES>) -> [[f32; LANES]; VIEWS] {
        let mut all = [[0.0; LANES]; VIEWS];
        let views = lesson.patterns.as_chunks::<SHAPES>().0;
        // The corrections are far apart in memory, and arrive sooner when all are asked for together.
        for patterns in views {
            self.shapes.iter().zip(patterns).for_each(|(shape, &index)| shape.prefetch(index));
        }
        for ((all, patterns), counts) in all.iter_mut().zip(views).zip(lesson.counts) {
            let mut sums = [0.0; LANES];
            for row in counts {
                add_scaled(&mut sums, &self.counts.rounded.as_chunks().0[row], 1.0);
            }
            for (shape, &index) in self.shapes.iter().zip(patterns) {
                shape.add_row(index, &mut sums);
            }
            *all = sums;
        }
        all
    }

    pub fn learn(&mut self, lessons: &[Lesson<LANES>], rate: f32, correction_rate: f32) {
        for lesson in lessons {
            let usual = &mut self.usual_errors[lesson.empties as usize];
            *usual += (lesson.error.max(0.01) - *usual) / 2000.0;
        }
        let views = || {
            lessons
                .iter()
                .flat_map(|lesson| (0..VIEWS).map(move |view| (lesson, view, &lesson.slopes[view].0)))
        };
        rayon::scope(|scope| {
            for (number, shape) in self.shapes.iter_mut().enumerate() {
                scope.spawn(move |_| {
                    let batch = views()
                        .map(|(lesson, view, slopes)| (lesson.patterns[view * SHAPES + number], slopes));
                    shape.learn(batch, rate, correction_rate);
                });
            }
            scope.spawn(|_| {
                for (lesson, view, slopes) in views() {
                    for row in lesson.counts[view] {
                        add_scaled(&mut self.counts.gradient.as_chunks_mut().0[row], slopes, 1.0);
                    }
                }
                self.counts.step(rate, DECAY);
            });
            self.heads.par_iter_mut().enumerate().for_each(|(phase, head)| {
                for lesson in lessons.iter().filter(|lesson| workbench::phase(lesson.empties) == phase) {
                    head.add_gradient(&lesson.signals, lesson.pull);
                }
                head.step(rate, DECAY);
            });
        });
    }

    /// The engine's form of these weights, with ProbCut still to be fitted.
    pub fn quantised(mut self, size: Size) -> Parameters {
        self.shapes.iter_mut().for_each(Shape::unsettle);
        let part = |first_lane: usize| {
            let rows = |tensor: &Tensor| -> Vec<[i8; WIDTH]> {
                let part = |row: &[i32]| std::array::from_fn(|lane| row[first_lane + lane] as i8);
                tensor.integers().chunks(LANES).map(part).collect()
            };
            let correction = |Row(row): &Row<LANES>| {
                std::array::from_fn(|lane| (row[first_lane + lane] * unit(LANES)).round() as i8)
            };
            RowParameters {
                halves: self.shapes.iter().flat_map(|shape| rows(&shape.halves)).collect(),
                counts: rows(&self.counts),
                corrections: self
                    .shapes
                    .iter()
                    .flat_map(|shape| &shape.corrections)
                    .map(correction)
                    .collect(),
            }
        };
        Parameters {
            values: part(0),
            gates: (LANES == GATED).then(|| part(WIDTH)),
            heads: self.heads.iter().map(Head::quantised).collect(),
            ..Parameters::blank(size)
        }
    }
}
