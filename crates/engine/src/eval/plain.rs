//! The first layer of the light weights and those of 6x6: four views, each a clipped sum of rows.

use super::{
    counts::Counts,
    patterns::Indices,
    rows::{Activations, FULL_ACTIVATION, INPUTS, Row, RowParameters, WIDTH},
    shapes::{DISC_SHAPES, OFFSETS, PLAIN_SHAPES, room},
};
use crate::table::memory::{self, HugeArray};

/// The rows of the first shapes, which every view looks up alike.
pub(super) struct PatternRows<const SHAPES: usize, const ROOM: usize>(HugeArray<Row, ROOM>);

impl<const SHAPES: usize, const ROOM: usize> PatternRows<SHAPES, ROOM> {
    pub fn new(parameters: &RowParameters) -> Self {
        let mut rows = HugeArray::zeroed();
        for shape in 0..SHAPES {
            rows.get_mut()[OFFSETS[shape]..OFFSETS[shape + 1]].copy_from_slice(&parameters.of_shape(shape));
        }
        Self(rows)
    }

    #[inline(always)]
    pub fn row(&self, discs: &Indices<DISC_SHAPES>, shape: usize, view: usize) -> &Row {
        &self.0.get()[OFFSETS[shape] + usize::from(discs[shape][view])]
    }
}

pub(super) struct Plain {
    patterns: PatternRows<PLAIN_SHAPES, { room(PLAIN_SHAPES) }>,
    counts: Vec<Row>,
}

impl Plain {
    pub fn new(parameters: &RowParameters) -> Self {
        Self { patterns: PatternRows::new(parameters), counts: parameters.counts.clone() }
    }

    #[inline(always)]
    pub fn prefetch(&self, discs: &Indices<DISC_SHAPES>) {
        for (shape, views) in discs[..PLAIN_SHAPES].iter().enumerate() {
            (0..views.len()).for_each(|view| memory::prefetch(self.patterns.row(discs, shape, view)));
        }
    }

    #[inline(always)]
    pub fn activations(&self, discs: &Indices<DISC_SHAPES>, counts: &Counts) -> Activations {
        let mut shared = [0; WIDTH];
        for row in counts.shared {
            add_widely(&mut shared, &self.counts[row]);
        }
        let mut activations = Activations([0; INPUTS]);
        for (view, activations) in activations.0.as_chunks_mut::<WIDTH>().0.iter_mut().enumerate() {
            let mut sums = shared;
            add_widely(&mut sums, &self.counts[counts.quadrants[view]]);
            for shape in 0..PLAIN_SHAPES {
                add_widely(&mut sums, self.patterns.row(discs, shape, view));
            }
            for (activation, sum) in activations.iter_mut().zip(sums) {
                *activation = sum.clamp(0, FULL_ACTIVATION) as u8;
            }
        }
        activations
    }
}

#[inline(always)]
fn add_widely(sums: &mut [i16; WIDTH], row: &Row) {
    for (sum, &weight) in sums.iter_mut().zip(row) {
        *sum += i16::from(weight);
    }
}
