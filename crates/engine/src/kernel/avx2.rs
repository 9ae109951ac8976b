//! One 64-bit lane for each of the four lines through a square.

use std::{arch::x86_64::*, mem::transmute};

use super::{
    Kernel,
    rays::{INNER, RAYS, STEPS},
};
use crate::{
    board::Board,
    eval::{Activations, HIDDEN, Layer, Reading},
};

/// Proof that the processor has AVX2 and the bit instructions of its generation.
#[derive(Clone, Copy)]
pub(crate) struct Avx2(());

impl Avx2 {
    pub fn detect() -> Option<Self> {
        let found = is_x86_feature_detected!("avx2")
            && is_x86_feature_detected!("bmi1")
            && is_x86_feature_detected!("bmi2")
            && is_x86_feature_detected!("lzcnt")
            && is_x86_feature_detected!("popcnt");
        found.then_some(Self(()))
    }
}

impl Kernel for Avx2 {
    #[inline(always)]
    fn enter<R>(self, work: impl FnOnce() -> R) -> R {
        #[target_feature(enable = "avx2,bmi1,bmi2,lzcnt,popcnt")]
        fn entered<R>(work: impl FnOnce() -> R) -> R {
            work()
        }
        // SAFETY: `detect` found these features, or there would be no `self`.
        unsafe { entered(work) }
    }

    #[inline(always)]
    fn enter_with<S, T>(
        self,
        searcher: S,
        board: Board,
        alpha: i32,
        more: T,
        work: impl FnOnce(S, Board, i32, T) -> i32,
    ) -> i32 {
        #[target_feature(enable = "avx2,bmi1,bmi2,lzcnt,popcnt")]
        fn entered<S, T>(
            searcher: S,
            board: Board,
            alpha: i32,
            more: T,
            work: impl FnOnce(S, Board, i32, T) -> i32,
        ) -> i32 {
            work(searcher, board, alpha, more)
        }
        // SAFETY: as in `enter`.
        unsafe { entered(searcher, board, alpha, more, work) }
    }

    #[inline(always)]
    fn moves(self, board: Board) -> u64 {
        // SAFETY: `self` proves AVX2.
        unsafe { moves(board) }
    }

    #[inline(always)]
    fn flips(self, board: Board, square: u32) -> u64 {
        // SAFETY: `self` proves AVX2.
        unsafe { flips(board, square) }
    }

    #[inline(always)]
    fn dense(self, inputs: &Activations, layer: &Layer) -> [i32; HIDDEN] {
        // SAFETY: `self` proves AVX2.
        unsafe { dense(inputs, layer) }
    }

    #[inline(always)]
    fn dot(self, inputs: &Activations, reading: &Reading) -> i32 {
        // SAFETY: `self` proves AVX2.
        unsafe { dot(inputs, reading) }
    }
}

#[inline(always)]
fn lanes(values: [u64; 4]) -> __m256i {
    // SAFETY: both types are 32 bytes in which every value is valid.
    unsafe { transmute(values) }
}

#[inline]
#[target_feature(enable = "avx2")]
fn steps(times: u32) -> __m256i {
    lanes(STEPS.map(|step| u64::from(step * times)))
}

#[inline]
#[target_feature(enable = "avx2")]
fn union(lines: __m256i) -> u64 {
    let halves = _mm_or_si128(_mm256_castsi256_si128(lines), _mm256_extracti128_si256::<1>(lines));
    _mm_cvtsi128_si64(_mm_or_si128(halves, _mm_unpackhi_epi64(halves, halves))) as u64
}

#[inline]
#[target_feature(enable = "avx2")]
fn moves(board: Board) -> u64 {
    let (one, two) = (steps(1), steps(2));
    let own = lanes([board.own; 4]);
    let inner = _mm256_and_si256(lanes([board.opp; 4]), lanes(INNER));
    let mut up = _mm256_and_si256(inner, _mm256_sllv_epi64(own, one));
    let mut down = _mm256_and_si256(inner, _mm256_srlv_epi64(own, one));
    up = _mm256_or_si256(up, _mm256_and_si256(inner, _mm256_sllv_epi64(up, one)));
    down = _mm256_or_si256(down, _mm256_and_si256(inner, _mm256_srlv_epi64(down, one)));
    let up_pairs = _mm256_and_si256(inner, _mm256_sllv_epi64(inner, one));
    let down_pairs = _mm256_srlv_epi64(up_pairs, one);
    for _ in 0..2 {
        up = _mm256_or_si256(up, _mm256_and_si256(up_pairs, _mm256_sllv_epi64(up, two)));
        down = _mm256_or_si256(down, _mm256_and_si256(down_pairs, _mm256_srlv_epi64(down, two)));
    }
    let ends = _mm256_or_si256(_mm256_sllv_epi64(up, one), _mm256_srlv_epi64(down, one));
    union(ends) & !(board.own | board.opp)
}

#[inline]
#[target_feature(enable = "avx2")]
fn flips(board: Board, square: u32) -> u64 {
    let rays = &RAYS[square as usize % 64];
    let (own, opp) = (lanes([board.own; 4]), lanes([board.opp; 4]));

    // Upwards, a borrow runs through the opposing discs as far as the first square that stops them.
    let ray = lanes(rays.up);
    let stops = _mm256_andnot_si256(opp, ray);
    let reached = _mm256_xor_si256(stops, _mm256_add_epi64(stops, lanes([u64::MAX; 4])));
    let end = _mm256_and_si256(reached, _mm256_and_si256(own, ray));
    let is_open = _mm256_cmpeq_epi64(end, _mm256_setzero_si256());
    let up = _mm256_andnot_si256(is_open, _mm256_and_si256(reached, _mm256_and_si256(opp, ray)));

    // Downwards, each stop shades what lies behind it. The nearest stop is the highest bit, so it is
    // the mover's if the mover's stops make a greater number than the empty ones.
    let ray = lanes(rays.down);
    let stops = _mm256_andnot_si256(opp, ray);
    let is_closed = _mm256_cmpgt_epi64(_mm256_and_si256(own, ray), _mm256_andnot_si256(own, stops));
    let mut shade = stops;
    for times in [1, 2, 4] {
        shade = _mm256_or_si256(shade, _mm256_srlv_epi64(shade, steps(times)));
    }
    let down = _mm256_andnot_si256(shade, _mm256_and_si256(is_closed, ray));

    union(_mm256_or_si256(up, down))
}

#[inline]
#[target_feature(enable = "avx2")]
fn dense(inputs: &Activations, layer: &Layer) -> [i32; HIDDEN] {
    let mut sums = [_mm256_setzero_si256(); 2];
    for (eight, groups) in inputs.0.as_chunks::<8>().0.iter().zip(layer.0.as_chunks::<2>().0) {
        let mut partial = [_mm256_setzero_si256(); 2];
        for (four, weights) in eight.as_chunks::<4>().0.iter().zip(groups) {
            let four = _mm256_set1_epi32(i32::from_le_bytes(*four));
            // SAFETY: both types are 64 bytes in which every value is valid.
            let weights: [__m256i; 2] = unsafe { transmute(*weights) };
            for half in 0..2 {
                partial[half] = _mm256_add_epi16(partial[half], _mm256_maddubs_epi16(four, weights[half]));
            }
        }
        for half in 0..2 {
            sums[half] = _mm256_add_epi32(sums[half], _mm256_madd_epi16(partial[half], _mm256_set1_epi16(1)));
        }
    }
    // SAFETY: both types are 64 bytes in which every value is valid.
    unsafe { transmute(sums) }
}

#[inline]
#[target_feature(enable = "avx2")]
fn dot(inputs: &Activations, reading: &Reading) -> i32 {
    let mut partial = _mm256_setzero_si256();
    for (inputs, weights) in inputs.0.as_chunks::<32>().0.iter().zip(reading.0.as_chunks::<32>().0) {
        let products = _mm256_maddubs_epi16(bytemuck::cast(*inputs), bytemuck::cast(*weights));
        partial = _mm256_add_epi16(partial, products);
    }
    let eight = _mm256_madd_epi16(partial, _mm256_set1_epi16(1));
    let four = _mm_add_epi32(_mm256_castsi256_si128(eight), _mm256_extracti128_si256::<1>(eight));
    let two = _mm_add_epi32(four, _mm_unpackhi_epi64(four, four));
    _mm_cvtsi128_si32(_mm_add_epi32(two, _mm_srli_epi64::<32>(two)))
}
