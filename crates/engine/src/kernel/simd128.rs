//! The hidden layer for WebAssembly, where the compiler does not find the dot product by itself.

use std::arch::wasm32::*;

use crate::eval::{Activations, HIDDEN, Layer};

#[inline(always)]
pub fn dense(inputs: &Activations, layer: &Layer) -> [i32; HIDDEN] {
    // Each vector holds two units, and each unit two partial sums.
    let mut sums = [i32x4_splat(0); HIDDEN / 2];
    for (four, weights) in inputs.0.as_chunks::<4>().0.iter().zip(&layer.0) {
        let four = u16x8_extend_low_u8x16(u32x4_splat(u32::from_le_bytes(*four)));
        for (sum, eight) in sums.iter_mut().zip(weights.as_chunks::<8>().0) {
            *sum = i32x4_add(*sum, i32x4_dot_i16x8(four, widened(eight)));
        }
    }
    std::array::from_fn(|unit| match (sums[unit / 2], unit % 2) {
        (sum, 0) => i32x4_extract_lane::<0>(sum) + i32x4_extract_lane::<1>(sum),
        (sum, _) => i32x4_extract_lane::<2>(sum) + i32x4_extract_lane::<3>(sum),
    })
}

#[inline(always)]
fn widened(bytes: &[i8; 8]) -> v128 {
    i16x8_extend_low_i8x16(u64x2_splat(u64::from_le_bytes(bytes.map(|byte| byte as u8))))
}
