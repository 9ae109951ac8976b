//! The first layer of the full 8x8 weights: four views and their four mirror images, all with the same
//! rows. A row holds values and then gates, and an activation is the product of the two.

use gusheh_rules::Size;

use super::{
    counts::{COUNT_ROWS, Counts},
    patterns::{Indices, Patterns, VIEWS},
    rows::{Activations, FULL_ACTIVATION, INPUTS, Row, RowParameters, WIDTH, add},
    shapes::{DISC_SHAPES, OFFSETS, SHAPES, TURNS_TO_MIRROR, mirror_images, room},
};
use crate::table::memory::{self, HugeArray};

/// The values in a row.
pub const VALUES: usize = WIDTH / 2;
/// A gate whose rows add up to nothing is this far open, and leaves its value as it is.
pub const OPEN_GATE: i16 = 64;

pub(super) struct Gated {
    /// Each pattern's row and its mirror image's, in one cache line. Every shape is symmetric, so the
    /// mirrored views need no lookups of their own.
    patterns: HugeArray<[Row; 2], { room(SHAPES) }>,
    counts: Box<CountRows>,
    digits: &'static Patterns,
}

#[repr(align(32))]
struct CountRows([Row; COUNT_ROWS]);

impl Gated {
    pub fn new(parameters: &RowParameters) -> Self {
        let mut patterns = HugeArray::zeroed();
        for (shape, &offset) in OFFSETS[..SHAPES].iter().enumerate() {
            let rows = parameters.of_shape(shape);
            for (index, image) in mirror_images(shape).into_iter().enumerate() {
                patterns.get_mut()[offset + index] = [rows[index], rows[usize::from(image)]];
            }
        }
        let counts = Box::new(CountRows(std::array::from_fn(|row| parameters.counts[row])));
        Self { patterns, counts, digits: Patterns::of(Size::Eight) }
    }

    #[inline(always)]
    pub fn prefetch(&self, discs: &Indices<DISC_SHAPES>) {
        for (shape, indices) in discs.iter().enumerate() {
            for &index in indices {
                memory::prefetch(self.rows(shape, index));
            }
        }
    }

    #[inline(always)]
    pub fn activations(&self, discs: &Indices<DISC_SHAPES>, counts: &Counts) -> Activations {
        let moves = self.digits.of_moves(counts.own_moves, counts.opp_moves);
        let mut shared = [0; WIDTH];
        for row in counts.shared {
            add(&mut shared, &self.counts.0[row]);
        }
        let mut activations = Activations([0; INPUTS]);
        for (view, activations) in activations.0.as_chunks_mut::<WIDTH>().0.iter_mut().enumerate() {
            let [mut upright, mut mirrored] = [shared; 2];
            add(&mut upright, &self.counts.0[counts.quadrants[view]]);
            add(&mut mirrored, &self.counts.0[counts.quadrants[(view + 1) % VIEWS]]);
            // The compiler unrolls only loops as short as these.
            self.add_shapes(0, &discs[..4], view, [&mut upright, &mut mirrored]);
            self.add_shapes(4, &discs[4..8], view, [&mut upright, &mut mirrored]);
            self.add_shapes(8, &discs[8..], view, [&mut upright, &mut mirrored]);
            self.add_shapes(DISC_SHAPES, &moves, view, [&mut upright, &mut mirrored]);
            for lane in 0..VALUES {
                activations[lane] = activation(upright[lane], upright[VALUES + lane]);
                activations[VALUES + lane] = activation(mirrored[lane], mirrored[VALUES + lane]);
            }
        }
        activations
    }

    #[inline(always)]
    fn add_shapes(&self, first: usize, shapes: &[[u16; VIEWS]], view: usize, sums: [&mut Row; 2]) {
        for (shape, indices) in (first..).zip(shapes) {
            add(sums[0], &self.rows(shape, indices[view])[0]);
            add(sums[1], &self.rows(shape, indices[(view + TURNS_TO_MIRROR[shape]) % VIEWS])[1]);
        }
    }

    #[inline(always)]
    fn rows(&self, shape: usize, index: u16) -> &[Row; 2] {
        &self.patterns.get()[OFFSETS[shape] + usize::from(index)]
    }
}

/// Values count in steps of two. A sum then seldom leaves a byte, and bytes add much faster.
#[inline(always)]
fn activation(value: i8, gate: i8) -> u8 {
    let value = u16::from(value.clamp(0, (FULL_ACTIVATION / 2 + 1) as i8) as u8);
    let gate = u16::from(gate.saturating_add(OPEN_GATE as i8).max(0) as u8);
    let half_open = OPEN_GATE as u16 / 2;
    (((value * gate + half_open / 2) / half_open) as u8).min(FULL_ACTIVATION as u8)
}
