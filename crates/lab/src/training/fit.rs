//! Fitting a network to labelled positions.

use fastrand::Rng;
use gusheh_engine::workbench::Parameters;
use gusheh_rules::{Size, Symmetry};
use rayon::prelude::*;

use super::{
    model::{GATED, Lesson, Model, PLAIN},
    shard::Sample,
};
use crate::progress;

const BATCH: usize = 1024;
const RATE: f32 = 0.002;
const CORRECTION_RATE: f32 = 0.014;

/// Weights that are already good take smaller steps, so that they keep what they know.
const REFINING_PACE: f32 = 0.3;

/// Where a fit begins.
#[derive(Clone, Copy)]
pub enum Origin<'a> {
    Light,
    Full,
    Trained(&'a Parameters),
    /// These weights, with gates and the further shapes if they have none yet.
    Gated(&'a Parameters),
    /// These gated weights, whose halves stay as they are.
    Settled(&'a Parameters),
}

/// Shows the network `showings` positions, each turned or mirrored at random.
pub fn fit(size: Size, samples: &mut [Sample], showings: usize, origin: Origin) -> Parameters {
    match origin {
        Origin::Gated(_) | Origin::Settled(_) => fit_lanes::<GATED>(size, samples, showings, origin),
        _ => fit_lanes::<PLAIN>(size, samples, showings, origin),
    }
}

fn fit_lanes<const LANES: usize>(
    size: Size,
    samples: &mut [Sample],
    showings: usize,
    origin: Origin,
) -> Parameters {
    let mut rng = Rng::with_seed(1);
    let mut model = Model::<LANES>::new(matches!(origin, Origin::Light), &mut rng);
    let mut top_pace = 1.0;
    if let Origin::Trained(parameters) | Origin::Gated(parameters) | Origin::Settled(parameters) = origin {
        model.load(parameters);
        top_pace = REFINING_PACE;
    }
    if let Origin::Settled(_) = origin {
        model.settle();
    }
    let bar = progress::bar("fitting", showings);
    let (mut shown, mut lessons) = (0, vec![Lesson::NONE; BATCH]);
    while shown < showings {
        rng.shuffle(samples);
        for batch in samples[..samples.len().min(showings - shown)].chunks(BATCH) {
            let (lessons, symmetry) = (&mut lessons[..batch.len()], rng.usize(0..8));
            lessons.par_iter_mut().zip(batch).enumerate().with_min_len(64).for_each(
                |(at, (lesson, sample))| {
                    let position = sample.position(size).transformed(Symmetry::ALL[(symmetry + at) % 8]);
                    model.study(&position, sample.score(), lesson);
                },
            );
            let done = shown as f32 / showings as f32;
            let pace = top_pace * (100.0 * done).min(1.0) * (1.0 - done);
            model.learn(lessons, RATE * pace, CORRECTION_RATE * pace);
            shown += batch.len();
            bar.set_position(shown as u64);
        }
    }
    model.quantised(size)
}

#[cfg(test)]
mod tests {
    use gusheh_engine::workbench;
    use gusheh_rules::{Position, Start};

    use super::*;
    use crate::training::{engine, selfplay::any_move};

    /// Positions of random games, labelled with the mover's lead in discs.
    fn samples(seed: u64) -> Vec<Sample> {
        let mut rng = Rng::with_seed(seed);
        let mut game = || {
            let next = |position: &Position| {
                Some(position.play(any_move(position, &mut rng)).ok()?.settled())
                    .filter(|next| !next.is_over())
            };
            std::iter::successors(Some(Position::start(Size::Eight, Start::Standard)), next)
                .collect::<Vec<_>>()
        };
        let lead = |position: &Position| {
            position.counts()[position.turn()] as f32 - position.counts()[!position.turn()] as f32
        };
        (0..20).flat_map(|_| game()).map(|position| Sample::new(&position, lead(&position))).collect()
    }

    fn fitted(threads: usize) -> Parameters {
        let light = Parameters::decode(include_bytes!("../../../engine/weights/8x8-light.bin")).unwrap();
        let pool = rayon::ThreadPoolBuilder::new().num_threads(threads).build().unwrap();
        pool.install(|| fit(Size::Eight, &mut samples(1), 5000, Origin::Gated(&light)))
    }

    #[test]
    fn the_threads_do_not_change_the_weights_and_the_engine_scores_as_the_fit_does() {
        let parameters = fitted(2);
        assert!(parameters == fitted(1));
        assert!(parameters.gates.as_ref().unwrap().corrections.iter().any(|row| *row != [0; 32]));

        let mut model = Model::<GATED>::new(false, &mut Rng::with_seed(1));
        model.load(&parameters);
        let (mut engine, others) = (engine(&parameters.encode()).unwrap(), samples(2));
        let gap = |sample: &Sample| {
            let position = sample.position(Size::Eight);
            (model.study(&position, 0.0, &mut { Lesson::NONE }) - workbench::evaluate(&mut engine, &position))
                .abs()
        };
        let mean_gap = others.iter().map(gap).sum::<f32>() / others.len() as f32;
        assert!(mean_gap < 0.3, "{mean_gap}");
    }

    #[test]
    fn a_settled_fit_learns_and_leaves_the_halves_alone() {
        let before = Parameters::decode(include_bytes!("../../../engine/weights/8x8.bin")).unwrap();
        let after = fit(Size::Eight, &mut samples(1), 5000, Origin::Settled(&before));
        assert!(after.values.halves == before.values.halves);
        let [before, after] = [before, after].map(|parameters| {
            let mut engine = engine(&parameters.encode()).unwrap();
            let error = |sample: &Sample| {
                (workbench::evaluate(&mut engine, &sample.position(Size::Eight)) - sample.score()).abs()
            };
            samples(1).iter().map(error).sum::<f32>()
        });
        assert!(after < 0.99 * before, "{before} {after}");
    }
}
