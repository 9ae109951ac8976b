//! The generations of training.

use gusheh_rules::Size;

use super::selfplay::{
    Effort,
    Ending::{self, Cut, Solved},
};

/// Each generation plays with the weights of the one before, and a network is fitted to it.
#[derive(Clone, Copy)]
pub struct Generation {
    /// Of a thousand games each.
    pub shards: usize,
    pub effort: Effort,
    /// How many generations' games the fit uses, this one included.
    pub memory: usize,
    /// How many times the fit sees each position.
    pub epochs: usize,
    pub fit: Fit,
}

#[derive(Clone, Copy)]
pub enum Fit {
    Anew,
    /// Goes on from the earlier weights, and so needs fewer games than a new network does.
    Refining,
    /// A new network with gates, the mirror and every shape.
    Gating,
    /// Goes on from gated weights and leaves their halves alone, which learn no more and take most of the time.
    Polishing,
}

impl Generation {
    const fn refining(self, curiosity: f32) -> Self {
        Self { fit: Fit::Refining, effort: Effort { curiosity, ..self.effort }, ..self }
    }

    const fn gating(self, curiosity: f32, sound_openings: f32) -> Self {
        Self { fit: Fit::Gating, effort: Effort { curiosity, sound_openings, ..self.effort }, ..self }
    }

    const fn polishing(self) -> Self {
        Self { fit: Fit::Polishing, ..self }
    }
}

/// The most empty squares at which a generation's positions still count. Cut games replace the
/// earlier labels of what they replay.
pub fn counts_up_to(later: &[Generation]) -> u32 {
    let cut = |generation: &Generation| match generation.effort.ending {
        Cut(empties) => empties,
        Solved(_) => u32::MAX,
    };
    later.iter().map(cut).min().unwrap_or(u32::MAX)
}

const fn generation(
    shards: usize,
    (depth, ending): (u32, Ending),
    (hindsight, slips): (f32, f32),
    (memory, epochs): (usize, usize),
) -> Generation {
    let effort = Effort { depth, ending, hindsight, slips, curiosity: 0.0, sound_openings: 0.0 };
    Generation { shards, effort, memory, epochs, fit: Fit::Anew }
}

/// What is known at the end travels only some ten moves towards the start in one generation, and the
/// opening would look too even. One generation therefore replays it alone, with long hindsight.
///
/// A search mostly scores positions that good play never reaches, so the last generations try
/// runners-up too. A curiosity of 0.5 and more made the play worse.
const EIGHT: &[Generation] = &[
    generation(20, (1, Solved(8)), (1.0, 1.0), (1, 3)),
    generation(20, (2, Solved(10)), (0.95, 1.0), (1, 4)),
    generation(40, (2, Solved(11)), (0.9, 1.0), (1, 5)),
    generation(80, (3, Solved(12)), (0.85, 1.0), (1, 5)),
    generation(200, (4, Solved(13)), (0.8, 1.0), (2, 5)),
    generation(400, (4, Solved(14)), (0.75, 1.0), (2, 6)),
    generation(200, (4, Cut(28)), (0.97, 0.25), (3, 5)),
    generation(300, (4, Solved(13)), (0.85, 0.7), (4, 7)),
    generation(140, (6, Solved(15)), (0.8, 0.5), (1, 1)).refining(0.0),
    generation(400, (4, Solved(13)), (0.4, 1.5), (2, 3)).refining(0.35),
    generation(700, (4, Solved(14)), (0.4, 1.5), (2, 2)).refining(0.3),
    generation(440, (6, Solved(15)), (0.5, 1.0), (4, 2)).gating(0.3, 0.6),
    generation(650, (7, Solved(16)), (0.6, 1.0), (1, 1)).gating(0.3, 0.6).polishing(),
];

const SIX: &[Generation] = &[
    generation(20, (1, Solved(8)), (1.0, 1.0), (1, 3)),
    generation(40, (2, Solved(10)), (0.9, 1.0), (1, 5)),
    generation(100, (4, Solved(12)), (0.8, 1.0), (1, 6)),
    generation(200, (4, Solved(12)), (0.9, 0.5), (1, 8)),
];

pub fn generations(size: Size) -> &'static [Generation] {
    match size {
        Size::Eight => EIGHT,
        Size::Six => SIX,
    }
}
