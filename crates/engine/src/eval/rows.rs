//! The network's first layer: each pattern and count picks a row, and a view's rows are added up.

use super::{
    counts::{COUNT_ROWS, Counts},
    file::RowParameters,
    patterns::{Features, LENGTHS, OFFSETS, PLAIN_SHAPES, SHAPES, VIEWS},
};
use crate::table::memory::HugeArray;

/// The weights in a row, which are the activations of one view.
pub const WIDTH: usize = 32;
/// The activations of all views.
pub const INPUTS: usize = VIEWS * WIDTH;
/// Activations are clipped to between zero and this.
pub const FULL_ACTIVATION: i16 = 127;
/// A gate whose rows add up to nothing is this far open, and leaves its activation as it is.
pub const OPEN_GATE: i16 = 64;

/// How many values the first and the second half of a shape's squares can take.
#[inline(always)]
pub const fn halves(shape: usize) -> (usize, usize) {
    (3usize.pow(LENGTHS[shape].div_ceil(2)), 3usize.pow(LENGTHS[shape] / 2))
}

#[repr(align(32))]
pub(crate) struct Activations(pub [u8; INPUTS]);

#[derive(Clone, Copy, Default)]
#[repr(align(32))]
struct Row([i8; WIDTH]);

/// Room for any 16-bit index after the last offset, so that no lookup needs a bounds check.
const fn room(shapes: usize) -> usize {
    OFFSETS[shapes - 1] + (1 << 16)
}

pub(super) type Plain = Rows<1, PLAIN_SHAPES, { room(PLAIN_SHAPES) }>;
/// Beside each row, in the same cache line, lies one for the gates.
pub(super) type Gated = Rows<2, SHAPES, { room(SHAPES) }>;

pub(super) struct Rows<const PARTS: usize, const USED_SHAPES: usize, const ROOM: usize> {
    patterns: HugeArray<[Row; PARTS], ROOM>,
    counts: Box<[[Row; PARTS]; COUNT_ROWS]>,
}

impl<const PARTS: usize, const USED_SHAPES: usize, const ROOM: usize> Rows<PARTS, USED_SHAPES, ROOM> {
    /// A pattern's row is the rows of its two halves, plus its own correction if the file has one.
    pub fn new(parts: [&RowParameters; PARTS]) -> Self {
        let mut patterns = HugeArray::<_, ROOM>::filled([Row::default(); PARTS]);
        for (part, parameters) in parts.into_iter().enumerate() {
            let mut unread = &parameters.halves[..];
            for (shape, (firsts, seconds)) in (0..USED_SHAPES).map(halves).enumerate() {
                for (index, rows) in
                    patterns.get_mut()[OFFSETS[shape]..OFFSETS[shape + 1]].iter_mut().enumerate()
                {
                    let (first, second) = (unread[index % firsts], unread[firsts + index / firsts]);
                    let correction =
                        parameters.corrections.get(OFFSETS[shape] + index).unwrap_or(&[0; WIDTH]);
                    for lane in 0..WIDTH {
                        rows[part].0[lane] =
                            first[lane].saturating_add(second[lane]).saturating_add(correction[lane]);
                    }
                }
                unread = &unread[firsts + seconds..];
            }
        }
        Self {
            patterns,
            counts: Box::new(std::array::from_fn(|row| parts.map(|part| Row(part.counts[row])))),
        }
    }

    #[inline(always)]
    pub fn activations(&self, features: &Features, counts: &Counts) -> Activations {
        let mut shared = Sums { values: [0; WIDTH], gates: [0; WIDTH] };
        for row in counts.shared {
            shared.add(&self.counts[row]);
        }
        let (rows, indices) = (self.patterns.get(), features.indices());
        let mut activations = Activations([0; INPUTS]);
        for (view, activations) in activations.0.as_chunks_mut::<WIDTH>().0.iter_mut().enumerate() {
            let mut sums = shared;
            sums.add(&self.counts[counts.quadrants[view]]);
            for shape in 0..USED_SHAPES {
                sums.add(&rows[OFFSETS[shape] + usize::from(indices[view * SHAPES + shape])]);
            }
            for (lane, activation) in activations.iter_mut().enumerate() {
                let value = sums.values[lane].clamp(0, FULL_ACTIVATION);
                let gate = i16::from(sums.gates[lane].saturating_add(OPEN_GATE as i8).max(0));
                *activation =
                    ((value * gate + OPEN_GATE / 2) >> OPEN_GATE.ilog2()).min(FULL_ACTIVATION) as u8;
            }
        }
        activations
    }
}

#[derive(Clone, Copy)]
struct Sums {
    values: [i16; WIDTH],
    /// A gate is shut or wide open at half of a byte's range, so bytes are enough, and much faster.
    gates: [i8; WIDTH],
}

impl Sums {
    #[inline(always)]
    fn add<const PARTS: usize>(&mut self, rows: &[Row; PARTS]) {
        for (sum, weight) in self.values.iter_mut().zip(rows[0].0) {
            *sum += i16::from(weight);
        }
        if let Some(gates) = rows.get(1) {
            for (sum, weight) in self.gates.iter_mut().zip(gates.0) {
                *sum = sum.saturating_add(weight);
            }
        }
    }
}
