//! Fitting the evaluation to labelled positions.

use fastrand::Rng;
use gusheh_engine::workbench::Parameters;
use gusheh_rules::Size;
use rayon::prelude::*;

use super::{
    model::{Lesson, Model},
    schedule::{self, BATCH},
    shard::Sample,
};

const RATE: f32 = 0.002;
const CORRECTION_RATE: f32 = 0.014;

/// Weights that are already good take smaller steps, so that they keep what they know.
const REFINING_PACE: f32 = 0.3;

/// Where a fit begins.
#[derive(Clone, Copy)]
pub enum Origin<'a> {
    Light,
    Full,
    Gated,
    Trained(&'a Parameters),
    /// These weights, whose halves stay as they are.
    Settled(&'a Parameters),
}

/// Shows the network `showings` positions.
pub fn fit(size: Size, samples: &mut [Sample], showings: usize, origin: Origin) -> Parameters {
    let is_gated = match origin {
        Origin::Light | Origin::Full => false,
        Origin::Gated => true,
        Origin::Trained(parameters) | Origin::Settled(parameters) => parameters.is_gated,
    };
    let fit = if is_gated { fit_model::<true> } else { fit_model::<false> };
    fit(size, samples, showings, origin)
}

fn fit_model<const IS_GATED: bool>(
    size: Size,
    samples: &mut [Sample],
    showings: usize,
    origin: Origin,
) -> Parameters {
    let mut model = Model::<IS_GATED>::new(!matches!(origin, Origin::Light), &mut Rng::with_seed(1));
    let mut top_pace = 1.0;
    if let Origin::Trained(parameters) | Origin::Settled(parameters) = origin {
        model.load(parameters);
        top_pace = REFINING_PACE;
    }
    if let Origin::Settled(_) = origin {
        model.rows.settle();
    }
    let mut lessons = vec![Lesson::NONE; BATCH];
    schedule::show(size, samples, showings, |batch| {
        let (lessons, pace) = (&mut lessons[..batch.count()], top_pace * batch.pace);
        lessons.par_iter_mut().enumerate().with_min_len(64).for_each(|(at, lesson)| {
            let (position, score) = batch.get(at);
            model.study(&position, score, lesson);
        });
        model.learn(lessons, RATE * pace, CORRECTION_RATE * pace);
    });
    model.quantised(size)
}
