use std::ops::{Deref, DerefMut};

/// How fast weights shrink when nothing holds them.
pub const DECAY: f32 = 0.01;

/// Numbers that begin on a cache line, so that no vector load straddles two.
pub struct Aligned {
    buffer: Vec<f32>,
    start: usize,
}

impl Aligned {
    pub fn new(values: &[f32]) -> Self {
        const LINE: usize = 64;
        let mut buffer: Vec<f32> = Vec::with_capacity(values.len() + LINE);
        let start = buffer.as_ptr().align_offset(LINE).min(LINE);
        buffer.resize(start, 0.0);
        buffer.extend(values);
        Self { buffer, start }
    }
}

impl Deref for Aligned {
    type Target = [f32];

    fn deref(&self) -> &[f32] {
        &self.buffer[self.start..]
    }
}

impl DerefMut for Aligned {
    fn deref_mut(&mut self) -> &mut [f32] {
        &mut self.buffer[self.start..]
    }
}

/// Weights that Adam trains and that the engine will store as small integers.
///
/// The model computes with the rounded weights, so that it learns to live with the rounding.
pub struct Tensor {
    pub rounded: Aligned,
    pub gradient: Aligned,
    exact: Vec<f32>,
    mean: Vec<f32>,
    square: Vec<f32>,
    /// The integer that stands for one.
    scale: f32,
    limit: f32,
}

impl Tensor {
    pub fn new(exact: Vec<f32>, scale: f32, limit: f32) -> Self {
        let length = exact.len();
        let zeros = || vec![0.0; length];
        Self {
            rounded: Aligned::new(&exact),
            gradient: Aligned::new(&zeros()),
            exact,
            mean: zeros(),
            square: zeros(),
            scale,
            limit,
        }
    }

    /// The inverse of [`integers`](Self::integers).
    pub fn load(&mut self, integers: impl Iterator<Item = impl Into<i32>>) {
        for (exact, integer) in self.exact.iter_mut().zip(integers) {
            *exact = integer.into() as f32 / self.scale;
        }
        self.rounded.copy_from_slice(&self.exact);
    }

    /// One step of AdamW, which uses up the gradient.
    pub fn step(&mut self, rate: f32, decay: f32) {
        /// Large enough that rows which few positions use move slowly.
        const DAMPING: f32 = 0.01;
        let length = self.exact.len();
        let (rounded, gradient) = (&mut self.rounded[..length], &mut self.gradient[..length]);
        let (mean, square) = (&mut self.mean[..length], &mut self.square[..length]);
        let unit = self.scale.recip();
        for (index, weight) in self.exact.iter_mut().enumerate() {
            // The small addend keeps idle averages from sinking into slow subnormal numbers.
            let slope = std::mem::take(&mut gradient[index]) + 1e-12;
            mean[index] += 0.1 * (slope - mean[index]);
            square[index] += 0.004 * (slope * slope - square[index]);
            let change = mean[index] / (square[index].sqrt() + DAMPING) + decay * *weight;
            *weight = (*weight - rate * change).max(-self.limit).min(self.limit);
            rounded[index] = (*weight * self.scale).round_ties_even() * unit;
        }
    }

    pub fn integers(&self) -> Vec<i32> {
        self.rounded.iter().map(|weight| (weight * self.scale).round() as i32).collect()
    }

    /// The integers in rows of `N`.
    pub fn bytes<const N: usize>(&self) -> Vec<[i8; N]> {
        self.integers().as_chunks::<N>().0.iter().map(|row| row.map(|integer| integer as i8)).collect()
    }
}

#[inline(always)]
pub fn add_scaled<const N: usize>(sums: &mut [f32; N], addends: &[f32; N], factor: f32) {
    let addends = *addends;
    for (sum, addend) in sums.iter_mut().zip(addends) {
        *sum += addend * factor;
    }
}
