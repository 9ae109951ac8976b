//! The network's arithmetic, all in integers, so that every processor gives the same scores.

use super::{
    counts::{COUNT_ROWS, Counts},
    file::Parameters,
    patterns::{Features, LENGTHS, OFFSETS, SHAPES, VIEWS},
};
use crate::{kernel::Kernel, table::memory::HugeArray};

/// The weights in a row, which are the activations of one view.
pub const WIDTH: usize = 32;
/// The activations of all views.
pub const INPUTS: usize = VIEWS * WIDTH;
/// The hidden units. The first is linear, and the others are cut off at zero.
pub const HIDDEN: usize = 16;
/// The phases of the game that have a head of their own.
pub const PHASES: usize = 10;
/// Activations are clipped to between zero and this.
pub const FULL_ACTIVATION: i16 = 127;
/// The hidden layer's weights stay within this, so that four products fit in 16 bits.
pub const FULL_WEIGHT: i8 = 64;
/// The output is shifted right by this to give sixteenths of a disc.
pub const OUTPUT_SHIFT: u32 = 15;

/// The phase of a position with this many empty squares.
#[inline(always)]
pub fn phase(empties: u32) -> usize {
    (empties as usize / 6).min(PHASES - 1)
}

/// How many values the first and the second half of a shape's squares can take.
#[inline(always)]
pub const fn halves(shape: usize) -> (usize, usize) {
    (3usize.pow(LENGTHS[shape].div_ceil(2)), 3usize.pow(LENGTHS[shape] / 2))
}

#[derive(Clone, Copy, Default)]
#[repr(align(32))]
struct Row([i8; WIDTH]);

/// Room for any 16-bit index after the last offset, so that no lookup needs a bounds check.
const PATTERN_ROWS: usize = OFFSETS[SHAPES - 1] + (1 << 16);

#[repr(align(32))]
pub(crate) struct Activations(pub [u8; INPUTS]);

/// For each group of four inputs, the four weights of each hidden unit in turn.
#[repr(align(64))]
pub(crate) struct Layer(pub [[i8; 4 * HIDDEN]; INPUTS / 4]);

struct Head {
    layer: Layer,
    biases: [i32; HIDDEN],
    outputs: [i32; HIDDEN],
}

/// The evaluation of one board size, ready for use.
pub(crate) struct Network {
    patterns: HugeArray<Row, PATTERN_ROWS>,
    counts: Box<[Row; COUNT_ROWS]>,
    heads: Box<[Head; PHASES]>,
    pub spreads: Vec<[u8; 2]>,
}

impl Network {
    pub fn new(parameters: &Parameters) -> Self {
        let heads = parameters.heads.iter().map(|head| Head {
            layer: Layer(std::array::from_fn(|group| {
                std::array::from_fn(|lane| head.weights[lane / 4][4 * group + lane % 4])
            })),
            biases: head.biases,
            outputs: head.outputs.map(i32::from),
        });
        Self {
            patterns: pattern_rows(parameters),
            counts: boxed(parameters.counts.iter().copied().map(Row).collect()),
            heads: boxed(heads.collect()),
            spreads: parameters.spreads.clone(),
        }
    }

    /// The expected score for the side to move.
    #[inline(always)]
    pub fn score(&self, kernel: impl Kernel, features: &Features, counts: &Counts, empties: u32) -> i32 {
        let mut shared = [0; WIDTH];
        for row in counts.shared {
            add(&mut shared, &self.counts[row]);
        }
        let (rows, indices) = (self.patterns.get(), features.indices());
        let mut activations = Activations([0; INPUTS]);
        for view in 0..VIEWS {
            let mut sums = shared;
            add(&mut sums, &self.counts[counts.quadrants[view]]);
            for shape in 0..SHAPES {
                add(&mut sums, &rows[OFFSETS[shape] + usize::from(indices[view * SHAPES + shape])]);
            }
            for (activation, sum) in activations.0[view * WIDTH..][..WIDTH].iter_mut().zip(sums) {
                *activation = sum.clamp(0, FULL_ACTIVATION) as u8;
            }
        }

        let head = &self.heads[phase(empties)];
        let mut output: i32 = 1 << (OUTPUT_SHIFT - 1);
        for (unit, sum) in kernel.dense(&activations, &head.layer).into_iter().enumerate() {
            let floor = if unit == 0 { i32::MIN } else { 0 };
            let hidden = sum.wrapping_add(head.biases[unit]).max(floor);
            output = output.wrapping_add(hidden.wrapping_mul(head.outputs[unit]));
        }
        output >> OUTPUT_SHIFT
    }
}

#[inline(always)]
fn add(sums: &mut [i16; WIDTH], row: &Row) {
    for (sum, weight) in sums.iter_mut().zip(row.0) {
        *sum += i16::from(weight);
    }
}

/// A pattern's row is the rows of its two halves, plus its own correction if the file has one.
fn pattern_rows(parameters: &Parameters) -> HugeArray<Row, PATTERN_ROWS> {
    let mut rows = HugeArray::<Row, PATTERN_ROWS>::new();
    let mut unread = &parameters.halves[..];
    for (shape, (firsts, seconds)) in (0..SHAPES).map(halves).enumerate() {
        for (index, row) in rows.get_mut()[OFFSETS[shape]..OFFSETS[shape + 1]].iter_mut().enumerate() {
            let (first, second) = (unread[index % firsts], unread[firsts + index / firsts]);
            let correction = parameters.corrections.get(OFFSETS[shape] + index).unwrap_or(&[0; WIDTH]);
            for lane in 0..WIDTH {
                row.0[lane] = first[lane].saturating_add(second[lane]).saturating_add(correction[lane]);
            }
        }
        unread = &unread[firsts + seconds..];
    }
    rows
}

fn boxed<T, const N: usize>(items: Vec<T>) -> Box<[T; N]> {
    items.try_into().ok().expect("parameters are complete")
}
