use fastrand::Rng;
use gusheh_engine::workbench::{self, Parameters};
use gusheh_rules::{Position, Size, Start};

use super::{
    engine,
    fit::{Origin, fit},
    hunches,
    model::{Lesson, Model},
    selfplay::any_move,
    shard::Sample,
    unpack,
};

const FULL: &[u8] = include_bytes!("../../../engine/weights/8x8.bin");
const LIGHT: &[u8] = include_bytes!("../../../engine/weights/8x8-light.bin");

/// Positions of random games, labelled with the mover's lead in discs.
fn samples(seed: u64) -> Vec<Sample> {
    let mut rng = Rng::with_seed(seed);
    let mut game = || {
        let next = |position: &Position| {
            Some(position.play(any_move(position, &mut rng)).ok()?.settled()).filter(|next| !next.is_over())
        };
        std::iter::successors(Some(Position::start(Size::Eight, Start::Standard)), next).collect::<Vec<_>>()
    };
    let lead = |position: &Position| {
        position.counts()[position.turn()] as f32 - position.counts()[!position.turn()] as f32
    };
    (0..20).flat_map(|_| game()).map(|position| Sample::new(&position, lead(&position))).collect()
}

fn on_threads<T: Send>(threads: usize, work: impl FnOnce() -> T + Send) -> T {
    rayon::ThreadPoolBuilder::new().num_threads(threads).build().unwrap().install(work)
}

fn error(parameters: &Parameters, samples: &[Sample]) -> f32 {
    let mut engine = engine(&unpack(&parameters.encode()).unwrap());
    let error = |sample: &Sample| {
        (workbench::evaluate(&mut engine, &sample.position(Size::Eight)) - sample.score()).abs()
    };
    samples.iter().map(error).sum()
}

#[test]
fn a_new_gated_network_learns_the_same_on_any_number_of_threads() {
    let fitted = |threads| on_threads(threads, || fit(Size::Eight, &mut samples(1), 5000, Origin::Gated));
    let parameters = fitted(2);
    assert!(parameters == fitted(1));
    let untrained = fit(Size::Eight, &mut [], 0, Origin::Gated);
    let [before, after] = [untrained, parameters].map(|parameters| error(&parameters, &samples(1)));
    assert!(after < 0.99 * before, "{before} {after}");
}

#[test]
fn the_engine_scores_as_the_fit_does() {
    fn mean_gap<const IS_GATED: bool>(file: &[u8]) -> f32 {
        let (mut model, mut engine) =
            (Model::<IS_GATED>::new(true, &mut Rng::with_seed(1)), engine(&unpack(file).unwrap()));
        model.load(&Parameters::decode(file).unwrap());
        let gap = |sample: &Sample| {
            let position = sample.position(Size::Eight);
            (model.study(&position, 0.0, &mut { Lesson::NONE }) - workbench::evaluate(&mut engine, &position))
                .abs()
        };
        samples(2).iter().map(gap).sum::<f32>() / samples(2).len() as f32
    }
    let gaps = [mean_gap::<false>(LIGHT), mean_gap::<true>(FULL)];
    assert!(gaps.iter().all(|&gap| gap < 0.3), "{gaps:?}");
}

#[test]
fn a_settled_fit_learns_and_leaves_the_halves_alone() {
    let before = Parameters { hunches: None, ..Parameters::decode(FULL).unwrap() };
    let after = fit(Size::Eight, &mut samples(1), 5000, Origin::Settled(&before));
    assert!(after.rows.halves == before.rows.halves);
    let [before, after] = [before, after].map(|parameters| error(&parameters, &samples(1)));
    assert!(after < 0.99 * before, "{before} {after}");
}

#[test]
fn hunches_learn_that_a_corner_gains_more_than_the_square_before_it_on_any_number_of_threads() {
    let light = Parameters::decode(LIGHT).unwrap();
    let fitted = |threads| on_threads(threads, || hunches::fit(&samples(1), 6000, &light).unwrap());
    let hunches = fitted(2);
    assert!(hunches == fitted(1));
    for (corner, x_square) in [(0, 9), (7, 14), (56, 49), (63, 54)] {
        assert!(hunches.biases[corner] > hunches.biases[x_square], "{:?}", hunches.biases);
    }
}
