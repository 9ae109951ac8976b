use super::{
    Kernel,
    rays::{INNER, RAYS, STEPS},
};
use crate::{
    board::Board,
    eval::{Activations, HIDDEN, Layer},
};

/// Plain Rust, shaped so that the compiler can vectorise the network where it can.
#[derive(Clone, Copy)]
pub(crate) struct Portable;

impl Kernel for Portable {
    #[inline(never)]
    fn enter<R>(self, work: impl FnOnce() -> R) -> R {
        work()
    }

    #[inline(always)]
    fn moves(self, Board { own, opp }: Board) -> u64 {
        let mut ends = 0;
        for line in 0..4 {
            let (step, inner) = (STEPS[line], opp & INNER[line]);
            let (mut up, mut down) = (inner & own << step, inner & own >> step);
            up |= inner & up << step;
            down |= inner & down >> step;
            // Runs then grow two discs at a time, to the longest of six.
            let pairs = inner & inner << step;
            for _ in 0..2 {
                up |= pairs & up << (2 * step);
                down |= pairs >> step & down >> (2 * step);
            }
            ends |= up << step | down >> step;
        }
        ends & !(own | opp)
    }

    #[inline(always)]
    fn flips(self, Board { own, opp }: Board, square: u32) -> u64 {
        let rays = &RAYS[square as usize % 64];
        let mut flips = 0;
        for line in 0..4 {
            let stops = rays.up[line] & !opp;
            let end = stops & stops.wrapping_neg() & own;
            flips |= end.saturating_sub(1) & rays.up[line];

            let stops = rays.down[line] & !opp;
            let end = 1 << (stops | 1).ilog2() & own & stops;
            flips |= (end << 1).wrapping_neg() & rays.down[line];
        }
        flips
    }

    #[cfg(target_feature = "simd128")]
    #[inline(always)]
    fn dense(self, inputs: &Activations, layer: &Layer) -> [i32; HIDDEN] {
        super::simd128::dense(inputs, layer)
    }

    #[cfg(not(target_feature = "simd128"))]
    #[inline(always)]
    fn dense(self, inputs: &Activations, layer: &Layer) -> [i32; HIDDEN] {
        let mut sums = [0; 4 * HIDDEN];
        // Four products fit in 16 bits, so the wider additions are needed only that often.
        for (inputs, groups) in inputs.0.as_chunks::<16>().0.iter().zip(layer.0.as_chunks::<4>().0) {
            let mut partial = [0i16; 4 * HIDDEN];
            for (four, weights) in inputs.as_chunks::<4>().0.iter().zip(groups) {
                for lane in 0..4 * HIDDEN {
                    let product = i16::from(four[lane % 4]) * i16::from(weights[lane]);
                    partial[lane] = partial[lane].wrapping_add(product);
                }
            }
            for lane in 0..4 * HIDDEN {
                sums[lane] += i32::from(partial[lane]);
            }
        }
        std::array::from_fn(|unit| sums[4 * unit..][..4].iter().sum())
    }
}
