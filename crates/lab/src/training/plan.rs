//! The generations that made the built-in weights.

use gusheh_rules::Size;

use super::selfplay::Effort;

/// Each generation plays with the weights of the one before, and a new network is fitted to it.
#[derive(Clone, Copy)]
pub struct Generation {
    /// Of a thousand games each.
    pub shards: usize,
    pub effort: Effort,
    /// How many generations' games the fit uses, this one included.
    pub memory: usize,
    /// How many times the fit sees each position.
    pub epochs: usize,
}

const fn generation(
    shards: usize,
    depth: u32,
    solves: u32,
    hindsight: f32,
    memory: usize,
    epochs: usize,
) -> Generation {
    Generation { shards, effort: Effort { depth, solves, hindsight }, memory, epochs }
}

const EIGHT: &[Generation] = &[
    generation(20, 1, 8, 1.0, 1, 3),
    generation(20, 2, 10, 0.95, 1, 4),
    generation(40, 2, 11, 0.9, 1, 5),
    generation(80, 3, 12, 0.85, 1, 5),
    generation(200, 4, 13, 0.8, 2, 5),
    generation(400, 4, 14, 0.75, 2, 6),
];

const SIX: &[Generation] =
    &[generation(20, 1, 8, 1.0, 1, 3), generation(40, 2, 10, 0.9, 1, 5), generation(100, 4, 12, 0.8, 1, 6)];

pub fn generations(size: Size) -> &'static [Generation] {
    match size {
        Size::Eight => EIGHT,
        Size::Six => SIX,
    }
}
