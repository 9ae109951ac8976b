//! The network's arithmetic, all in integers, so that every processor gives the same scores.

use super::{
    counts::Counts,
    file::Parameters,
    patterns::Features,
    rows::{Gated, INPUTS, Plain},
};
use crate::kernel::Kernel;

/// The hidden units. The first is linear, and the others are cut off at zero.
pub const HIDDEN: usize = 16;
/// The phases of the game that have a head of their own.
pub const PHASES: usize = 10;
/// The hidden layer's weights stay within this, so that four products fit in 16 bits.
pub const FULL_WEIGHT: i8 = 64;
/// The output is shifted right by this to give sixteenths of a disc.
pub const OUTPUT_SHIFT: u32 = 15;

/// The phase of a position with this many empty squares.
#[inline(always)]
pub fn phase(empties: u32) -> usize {
    (empties as usize / 6).min(PHASES - 1)
}

/// For each group of four inputs, the four weights of each hidden unit in turn.
#[repr(align(64))]
pub(crate) struct Layer(pub [[i8; 4 * HIDDEN]; INPUTS / 4]);

struct Head {
    layer: Layer,
    biases: [i32; HIDDEN],
    outputs: [i32; HIDDEN],
}

enum Rows {
    Plain(Plain),
    Gated(Gated),
}

/// The evaluation of one board size, ready for use.
pub(crate) struct Network {
    rows: Rows,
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
            rows: match &parameters.gates {
                None => Rows::Plain(Plain::new([&parameters.values])),
                Some(gates) => Rows::Gated(Gated::new([&parameters.values, gates])),
            },
            heads: heads.collect::<Vec<_>>().try_into().ok().expect("parameters are complete"),
            spreads: parameters.spreads.clone(),
        }
    }

    /// The expected score for the side to move.
    #[inline(always)]
    pub fn score(&self, kernel: impl Kernel, features: &Features, counts: &Counts, empties: u32) -> i32 {
        let activations = match &self.rows {
            Rows::Plain(rows) => rows.activations(features, counts),
            Rows::Gated(rows) => rows.activations(features, counts),
        };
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
