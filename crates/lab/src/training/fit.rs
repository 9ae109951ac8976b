//! Fitting a network to labelled positions.

use fastrand::Rng;
use gusheh_engine::workbench::Parameters;
use gusheh_rules::{Size, Symmetry};

use super::{model::Model, shard::Sample};
use crate::progress;

const BATCH: usize = 1024;
const RATE: f32 = 0.002;
const CORRECTION_RATE: f32 = 0.02;
const DECAY: f32 = 0.01;

/// Weights that are already good take smaller steps, so that they keep what they know.
const REFINING_PACE: f32 = 0.3;

/// Where a fit begins.
#[derive(Clone, Copy)]
pub enum Origin<'a> {
    Light,
    Full,
    Trained(&'a Parameters),
}

/// Shows the network `showings` positions, each turned or mirrored at random.
pub fn fit(size: Size, samples: &mut [Sample], showings: usize, origin: Origin) -> Parameters {
    let mut rng = Rng::with_seed(1);
    let mut model = Model::new(matches!(origin, Origin::Light), &mut rng);
    let mut top_pace = 1.0;
    if let Origin::Trained(parameters) = origin {
        model.load(parameters);
        top_pace = REFINING_PACE;
    }
    let bar = progress::bar("fitting", showings);
    let mut shown = 0;
    while shown < showings {
        rng.shuffle(samples);
        for batch in samples[..samples.len().min(showings - shown)].chunks(BATCH) {
            let done = shown as f32 / showings as f32;
            let pace = top_pace * (100.0 * done).min(1.0) * (1.0 - done);
            for sample in batch {
                let position = sample.position(size).transformed(Symmetry::ALL[rng.usize(0..8)]);
                model.backward(&model.forward(&position), sample.score(), CORRECTION_RATE * pace);
            }
            model.step(RATE * pace, DECAY);
            shown += batch.len();
            bar.set_position(shown as u64);
        }
    }
    model.quantised(size)
}
