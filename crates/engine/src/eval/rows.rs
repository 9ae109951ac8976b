//! The network's first layer: each pattern and count picks a row, and a view's rows are added up.

use super::{
    counts::{COUNT_ROWS, Counts},
    file::RowParameters,
    patterns::{Indices, LENGTHS, OFFSETS, PLAIN_SHAPES, SHAPES, VIEWS},
};
use crate::table::memory::{self, HugeArray};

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

type Row = [i8; WIDTH];

/// Room for any 16-bit index after the last offset, so that no lookup needs a bounds check.
const fn room(shapes: usize) -> usize {
    OFFSETS[shapes - 1] + (1 << 16)
}

pub(super) type Plain = Rows<1, PLAIN_SHAPES, { room(PLAIN_SHAPES) }>;
/// Beside each row, in the same cache line, lies one for the gates.
pub(super) type Gated = Rows<2, SHAPES, { room(SHAPES) }>;

pub(super) struct Rows<const PARTS: usize, const USED_SHAPES: usize, const ROOM: usize> {
    patterns: HugeArray<[Row; PARTS], ROOM>,
    counts: Box<CountRows<PARTS>>,
}

#[repr(align(64))]
struct CountRows<const PARTS: usize>([[Row; PARTS]; COUNT_ROWS]);

impl<const PARTS: usize, const USED_SHAPES: usize, const ROOM: usize> Rows<PARTS, USED_SHAPES, ROOM> {
    /// A pattern's row is the rows of its two halves, plus its own correction if the file has one.
    pub fn new(parts: [&RowParameters; PARTS]) -> Self {
        let mut patterns = HugeArray::<[Row; PARTS], ROOM>::zeroed();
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
                        rows[part][lane] =
                            first[lane].saturating_add(second[lane]).saturating_add(correction[lane]);
                    }
                }
                unread = &unread[firsts + seconds..];
            }
        }
        let counts = CountRows(std::array::from_fn(|row| parts.map(|part| part.counts[row])));
        Self { patterns, counts: Box::new(counts) }
    }

    #[inline(always)]
    pub fn prefetch(&self, indices: &Indices) {
        let rows = self.patterns.get();
        for view in indices.as_chunks::<SHAPES>().0 {
            for shape in 0..USED_SHAPES {
                memory::prefetch(&rows[OFFSETS[shape] + usize::from(view[shape])]);
            }
        }
    }

    #[inline(always)]
    fn add_up<S: Sums<PARTS>>(&self, indices: &Indices, counts: &Counts, mut shared: S) -> Activations {
        for row in counts.shared {
            shared.add(&self.counts.0[row]);
        }
        let rows = self.patterns.get();
        let mut activations = Activations([0; INPUTS]);
        for (view, activations) in activations.0.as_chunks_mut::<WIDTH>().0.iter_mut().enumerate() {
            let mut sums = shared;
            sums.add(&self.counts.0[counts.quadrants[view]]);
            for shape in 0..USED_SHAPES {
                sums.add(&rows[OFFSETS[shape] + usize::from(indices[view * SHAPES + shape])]);
            }
            for (lane, activation) in activations.iter_mut().enumerate() {
                *activation = sums.activation(lane);
            }
        }
        activations
    }
}

impl Plain {
    #[inline(always)]
    pub fn activations(&self, indices: &Indices, counts: &Counts) -> Activations {
        self.add_up(indices, counts, [0i16; WIDTH])
    }
}

impl Gated {
    #[inline(always)]
    pub fn activations(&self, indices: &Indices, counts: &Counts) -> Activations {
        self.add_up(indices, counts, [[0i8; WIDTH]; 2])
    }
}

/// One view's rows so far.
trait Sums<const PARTS: usize>: Copy {
    fn add(&mut self, rows: &[Row; PARTS]);
    fn activation(&self, lane: usize) -> u8;
}

impl Sums<1> for [i16; WIDTH] {
    #[inline(always)]
    fn add(&mut self, [row]: &[Row; 1]) {
        for (sum, &weight) in self.iter_mut().zip(row) {
            *sum += i16::from(weight);
        }
    }

    #[inline(always)]
    fn activation(&self, lane: usize) -> u8 {
        self[lane].clamp(0, FULL_ACTIVATION) as u8
    }
}

/// Gated values count in steps of two. A sum then seldom leaves a byte, and bytes add much faster.
impl Sums<2> for [Row; 2] {
    #[inline(always)]
    fn add(&mut self, rows: &[Row; 2]) {
        for (sum, &weight) in self.as_flattened_mut().iter_mut().zip(rows.as_flattened()) {
            *sum = sum.saturating_add(weight);
        }
    }

    #[inline(always)]
    fn activation(&self, lane: usize) -> u8 {
        let [values, gates] = self;
        let value = u16::from(values[lane].clamp(0, (FULL_ACTIVATION / 2 + 1) as i8) as u8);
        let gate = u16::from(gates[lane].saturating_add(OPEN_GATE as i8).max(0) as u8);
        let half_open = OPEN_GATE as u16 / 2;
        (((value * gate + half_open / 2) / half_open) as u8).min(FULL_ACTIVATION as u8)
    }
}
