//! The order in which a fit sees its positions, and how large its steps are on the way.

use fastrand::Rng;
use gusheh_rules::{Position, Size, Symmetry};

use super::shard::Sample;
use crate::progress;

pub const BATCH: usize = 1024;

pub struct Batch<'a> {
    samples: &'a [Sample],
    size: Size,
    first_symmetry: usize,
    /// Rises quickly to one, and then falls to nothing by the end of the fit.
    pub pace: f32,
}

impl Batch<'_> {
    pub fn count(&self) -> usize {
        self.samples.len()
    }

    /// A position, turned or mirrored at random, and its score.
    pub fn get(&self, at: usize) -> (Position, f32) {
        let (sample, symmetry) = (self.samples[at], Symmetry::ALL[(self.first_symmetry + at) % 8]);
        (sample.position(self.size).transformed(symmetry), sample.score())
    }
}

/// Hands `learn` so many positions in all.
pub fn show(size: Size, samples: &mut [Sample], showings: usize, mut learn: impl FnMut(Batch)) {
    let (bar, mut rng, mut shown) = (progress::bar("fitting", showings), Rng::with_seed(2), 0);
    while shown < showings {
        rng.shuffle(samples);
        for samples in samples[..samples.len().min(showings - shown)].chunks(BATCH) {
            let done = shown as f32 / showings as f32;
            let pace = (100.0 * done).min(1.0) * (1.0 - done);
            learn(Batch { samples, size, first_symmetry: rng.usize(0..8), pace });
            shown += samples.len();
            bar.set_position(shown as u64);
        }
    }
}
