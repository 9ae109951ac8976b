//! A second, smaller network. It tells how much each move may gain without making any of them, so the
//! search evaluates only the few that could matter.

use super::{
    counts::stage_row,
    patterns::Indices,
    plain::PatternRows,
    rows::{Activations, INPUTS, Row, RowParameters, WIDTH, add},
    shapes::{DISC_SHAPES, HUNCH_SHAPES, room},
};
use crate::kernel::Kernel;

/// Its activations and its squares' weights stay within this, so that eight products fit in 16 bits.
pub const FULL_HUNCH: i8 = 63;
/// A square's sum is shifted right by this to give sixteenths of a disc.
pub const HUNCH_SHIFT: u32 = 6;

/// What is learned about moves.
#[derive(Clone, PartialEq)]
pub struct HunchParameters {
    /// Of the counts, only the number of empty squares is used.
    pub rows: RowParameters,
    /// Each square's weight for each activation.
    pub readings: [[i8; INPUTS]; 64],
    /// Each square's bias, in sixteenths of a disc.
    pub biases: [i16; 64],
}

#[repr(align(64))]
pub(crate) struct Reading(pub [i8; INPUTS]);

pub(crate) struct Hunches {
    patterns: PatternRows<HUNCH_SHAPES, { room(HUNCH_SHAPES) }>,
    counts: Vec<Row>,
    readings: Box<[Reading; 64]>,
    biases: [i16; 64],
}

impl Hunches {
    pub fn new(HunchParameters { rows, readings, biases }: &HunchParameters) -> Self {
        Self {
            patterns: PatternRows::new(rows),
            counts: rows.counts.clone(),
            readings: Box::new(readings.map(Reading)),
            biases: *biases,
        }
    }

    #[inline(always)]
    pub fn activations(&self, discs: &Indices<DISC_SHAPES>, empties: u8) -> Activations {
        let mut activations = Activations([0; INPUTS]);
        for (view, activations) in activations.0.as_chunks_mut::<WIDTH>().0.iter_mut().enumerate() {
            let mut sums = self.counts[stage_row(empties.into())];
            for shape in 0..HUNCH_SHAPES {
                add(&mut sums, self.patterns.row(discs, shape, view));
            }
            for (activation, sum) in activations.iter_mut().zip(sums) {
                *activation = sum.clamp(0, FULL_HUNCH) as u8;
            }
        }
        activations
    }

    /// The most that a move is likely to add to the evaluation of the position before it.
    #[inline(always)]
    pub fn gain(&self, kernel: impl Kernel, activations: &Activations, square: u32) -> i32 {
        let square = square as usize % 64;
        (kernel.dot(activations, &self.readings[square]) >> HUNCH_SHIFT) + i32::from(self.biases[square])
    }
}
