//! Two 64-bit lanes: one looks along a line towards higher bits, and the other towards lower ones.

use std::{arch::aarch64::*, mem::transmute};

use super::{
    Kernel,
    rays::{INNER, RAYS, STEPS},
};
use crate::{
    board::Board,
    eval::{Activations, HIDDEN, Layer},
};

/// Exists only in builds for processors that all have NEON.
#[derive(Clone, Copy)]
pub(crate) struct Neon;

impl Kernel for Neon {
    #[inline(never)]
    fn enter<R>(self, work: impl FnOnce() -> R) -> R {
        work()
    }

    #[inline(always)]
    fn moves(self, board: Board) -> u64 {
        // SAFETY: the build's target has NEON.
        unsafe { moves(board) }
    }

    #[inline(always)]
    fn flips(self, board: Board, square: u32) -> u64 {
        // SAFETY: the build's target has NEON.
        unsafe { flips(board, square) }
    }

    #[inline(always)]
    fn dense(self, inputs: &Activations, layer: &Layer) -> [i32; HIDDEN] {
        // SAFETY: the build's target has NEON.
        unsafe { dense(inputs, layer) }
    }
}

#[inline]
#[target_feature(enable = "neon")]
fn lanes(up: u64, down: u64) -> uint64x2_t {
    vcombine_u64(vcreate_u64(up), vcreate_u64(down))
}

#[inline]
#[target_feature(enable = "neon")]
fn moves(board: Board) -> u64 {
    let (own, mut ends) = (vdupq_n_u64(board.own), vdupq_n_u64(0));
    for (step, inner) in STEPS.into_iter().zip(INNER) {
        // A negative count shifts to the right.
        let one = vreinterpretq_s64_u64(lanes(step.into(), u64::from(step).wrapping_neg()));
        let (two, inner) = (vaddq_s64(one, one), vdupq_n_u64(board.opp & inner));
        let mut run = vandq_u64(inner, vshlq_u64(own, one));
        run = vorrq_u64(run, vandq_u64(inner, vshlq_u64(run, one)));
        let pairs = vandq_u64(inner, vshlq_u64(inner, one));
        for _ in 0..2 {
            run = vorrq_u64(run, vandq_u64(pairs, vshlq_u64(run, two)));
        }
        ends = vorrq_u64(ends, vshlq_u64(run, one));
    }
    (vgetq_lane_u64::<0>(ends) | vgetq_lane_u64::<1>(ends)) & !(board.own | board.opp)
}

/// The second lane holds the board turned half round, so that both lanes look upwards.
#[inline]
#[target_feature(enable = "neon")]
fn flips(board: Board, square: u32) -> u64 {
    let square = square as usize % 64;
    let (own, opp) = (lanes(board.own, board.own.reverse_bits()), lanes(board.opp, board.opp.reverse_bits()));
    let mut flips = vdupq_n_u64(0);
    for (up, down) in RAYS[square].up.into_iter().zip(RAYS[63 - square].up) {
        let ray = lanes(up, down);
        let stops = vbicq_u64(ray, opp);
        let nearest = vbicq_u64(stops, vsubq_u64(stops, vdupq_n_u64(1)));
        let before_own = vqsubq_u64(vandq_u64(nearest, own), vdupq_n_u64(1));
        flips = vorrq_u64(flips, vandq_u64(before_own, ray));
    }
    vgetq_lane_u64::<0>(flips) | vgetq_lane_u64::<1>(flips).reverse_bits()
}

#[inline]
#[target_feature(enable = "neon")]
fn dense(inputs: &Activations, layer: &Layer) -> [i32; HIDDEN] {
    // Each vector holds two units, and each unit two partial sums.
    let mut sums = [vdupq_n_s32(0); HIDDEN / 2];
    // Four products fit in 16 bits, so the wider additions are needed only that often.
    for (sixteen, groups) in inputs.0.as_chunks::<16>().0.iter().zip(layer.0.as_chunks::<4>().0) {
        let mut partial = [vdupq_n_s16(0); HIDDEN / 2];
        for (four, weights) in sixteen.as_chunks::<4>().0.iter().zip(groups) {
            let four = vreinterpret_s8_u32(vdup_n_u32(u32::from_le_bytes(*four)));
            // SAFETY: both types are 64 bytes in which every value is valid.
            let weights: [int8x8_t; HIDDEN / 2] = unsafe { transmute(*weights) };
            for (partial, weights) in partial.iter_mut().zip(weights) {
                *partial = vmlal_s8(*partial, four, weights);
            }
        }
        for (sum, partial) in sums.iter_mut().zip(partial) {
            *sum = vpadalq_s16(*sum, partial);
        }
    }
    let units: [int32x4_t; HIDDEN / 4] = std::array::from_fn(|at| vpaddq_s32(sums[2 * at], sums[2 * at + 1]));
    // SAFETY: both types are 64 bytes in which every value is valid.
    unsafe { transmute(units) }
}
