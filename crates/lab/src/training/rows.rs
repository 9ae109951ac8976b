//! A network's first layer in floating point.

use fastrand::Rng;
use gusheh_engine::workbench::{self, COUNT_ROWS, RowParameters, SHAPES, VIEWS, WIDTH};
use gusheh_rules::Position;
use rayon::prelude::*;

use super::{
    shape::{Row, Shape},
    tensor::{DECAY, Tensor, add_scaled},
};

/// What tells one network's rows from another's.
#[derive(Clone, Copy)]
pub struct Layout {
    pub shapes: usize,
    /// How many of a view's counts it reads.
    pub counts: usize,
    /// The lanes that begin at random. The others are gates, which begin open.
    pub values: usize,
    /// The integer that stands for one.
    pub unit: f32,
}

/// The rows that one view of a position picks, and the slope of the loss along their sum.
#[derive(Clone, Copy)]
pub struct View {
    patterns: [u16; SHAPES],
    /// That of the empty squares first.
    counts: [usize; 4],
    pub slopes: Row,
}

impl View {
    pub const NONE: Self = Self { patterns: [0; SHAPES], counts: [0; 4], slopes: Row([0.0; WIDTH]) };

    pub fn all(position: &Position) -> [Self; VIEWS] {
        let (patterns, counts) = workbench::inputs(position);
        let [own, opp, stage] = counts.shared;
        std::array::from_fn(|view| Self {
            patterns: patterns.map(|views| views[view]),
            counts: [stage, own, opp, counts.quadrants[view]],
            ..Self::NONE
        })
    }
}

pub struct Rows {
    layout: Layout,
    shapes: Vec<Shape>,
    counts: Tensor,
}

impl Rows {
    pub fn new(layout: Layout, has_corrections: bool, rng: &mut Rng) -> Self {
        let mut random_rows = |count: usize| {
            let weight =
                |at| if at % WIDTH < layout.values { 0.03 * (2.0 * rng.f32() - 2.0 / 3.0) } else { 0.0 };
            Tensor::new((0..count * WIDTH).map(weight).collect(), layout.unit, 1.0)
        };
        let shapes =
            (0..layout.shapes).map(|number| Shape::new(number, has_corrections, &mut random_rows)).collect();
        Self { layout, shapes, counts: random_rows(COUNT_ROWS) }
    }

    pub fn load(&mut self, rows: &RowParameters) {
        self.shapes.iter_mut().for_each(|shape| shape.load(rows, self.layout.unit));
        self.counts.load(rows.counts.iter().flatten().copied());
    }

    pub fn settle(&mut self) {
        self.shapes.iter_mut().for_each(Shape::settle);
    }

    /// The corrections are far apart in memory, and arrive sooner when all are asked for together.
    #[inline(always)]
    pub fn prefetch(&self, views: &[View]) {
        for view in views {
            self.shapes.iter().zip(view.patterns).for_each(|(shape, index)| shape.prefetch(index));
        }
    }

    #[inline(always)]
    pub fn sum(&self, view: &View) -> [f32; WIDTH] {
        let mut sums = [0.0; WIDTH];
        for &row in &view.counts[..self.layout.counts] {
            add_scaled(&mut sums, &self.counts.rounded.as_chunks().0[row], 1.0);
        }
        for (shape, &index) in self.shapes.iter().zip(&view.patterns) {
            shape.add_row(index, self.layout.unit, &mut sums);
        }
        sums
    }

    pub fn learn(&mut self, views: &[&View], rate: f32, correction_rate: f32) {
        let shapes = || {
            self.shapes.par_iter_mut().enumerate().for_each(|(number, shape)| {
                let batch = views.iter().map(|view| (view.patterns[number], &view.slopes.0));
                shape.learn(batch, rate, correction_rate);
            });
        };
        let counts = || {
            for view in views {
                for &row in &view.counts[..self.layout.counts] {
                    add_scaled(&mut self.counts.gradient.as_chunks_mut().0[row], &view.slopes.0, 1.0);
                }
            }
            self.counts.step(rate, DECAY);
        };
        rayon::join(shapes, counts);
    }

    pub fn quantised(self) -> RowParameters {
        let mut rows =
            RowParameters { halves: Vec::new(), counts: self.counts.bytes(), corrections: Vec::new() };
        self.shapes.into_iter().for_each(|shape| shape.save(&mut rows, self.layout.unit));
        rows
    }
}

/// The slope behind a clip to between zero and `limit`.
#[inline(always)]
pub fn within(number: f32, limit: f32, slope: f32) -> f32 {
    if (0.0 < number) & (number < limit) { slope } else { 0.0 }
}
