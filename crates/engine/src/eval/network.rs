//! The network's arithmetic, all in integers, so that every processor gives the same scores.

use super::{
    counts::Counts,
    file::Parameters,
    gated::Gated,
    hunches::Hunches,
    patterns::Indices,
    plain::Plain,
    rows::{FULL_ACTIVATION, INPUTS},
    shapes::DISC_SHAPES,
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

/// In gated weights this hidden unit tells how far off the score is likely to be.
pub const DOUBT_UNIT: usize = HIDDEN - 1;
/// What that unit gives for a position that is as hard to judge as most, in full activations.
pub const USUAL_DOUBT_LEVEL: i32 = 4;

/// What the network makes of a position.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Estimate {
    /// The expected score for the side to move.
    pub score: i32,
    /// The likely error, where [`USUAL_DOUBT`](Self::USUAL_DOUBT) is that of most positions at this stage.
    pub doubt: i32,
}

impl Estimate {
    pub const USUAL_DOUBT: i32 = 32;

    #[inline(always)]
    pub fn usual(score: i32) -> Self {
        Self { score, doubt: Self::USUAL_DOUBT }
    }
}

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
    pub hunches: Option<Hunches>,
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
            rows: if parameters.is_gated {
                Rows::Gated(Gated::new(&parameters.rows))
            } else {
                Rows::Plain(Plain::new(&parameters.rows))
            },
            heads: heads.collect::<Vec<_>>().try_into().ok().expect("parameters are complete"),
            spreads: parameters.spreads.clone(),
            hunches: parameters.hunches.as_ref().map(Hunches::new),
        }
    }

    /// Starts to load the rows that [`estimate`](Self::estimate) will add.
    #[inline(always)]
    pub fn prefetch(&self, discs: &Indices<DISC_SHAPES>) {
        match &self.rows {
            Rows::Plain(rows) => rows.prefetch(discs),
            Rows::Gated(rows) => rows.prefetch(discs),
        }
    }

    #[inline(always)]
    pub fn estimate(
        &self,
        kernel: impl Kernel,
        discs: &Indices<DISC_SHAPES>,
        counts: &Counts,
        empties: u32,
    ) -> Estimate {
        let activations = match &self.rows {
            Rows::Plain(rows) => rows.activations(discs, counts),
            Rows::Gated(rows) => rows.activations(discs, counts),
        };
        let head = &self.heads[phase(empties)];
        let sums = kernel.dense(&activations, &head.layer);
        let mut output: i32 = 1 << (OUTPUT_SHIFT - 1);
        for (unit, sum) in sums.into_iter().enumerate() {
            let floor = if unit == 0 { i32::MIN } else { 0 };
            let hidden = sum.wrapping_add(head.biases[unit]).max(floor);
            output = output.wrapping_add(hidden.wrapping_mul(head.outputs[unit]));
        }
        let score = output >> OUTPUT_SHIFT;
        match self.rows {
            Rows::Plain(_) => Estimate::usual(score),
            Rows::Gated(_) => {
                Estimate { score, doubt: doubt(sums[DOUBT_UNIT].wrapping_add(head.biases[DOUBT_UNIT])) }
            }
        }
    }
}

/// From half the usual doubt to twice as much.
#[inline(always)]
fn doubt(level: i32) -> i32 {
    const STEP: i32 = USUAL_DOUBT_LEVEL * FULL_ACTIVATION as i32 * FULL_WEIGHT as i32 / Estimate::USUAL_DOUBT;
    (level / STEP).clamp(Estimate::USUAL_DOUBT / 2, 2 * Estimate::USUAL_DOUBT)
}
