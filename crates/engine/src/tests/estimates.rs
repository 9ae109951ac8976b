use fastrand::Rng;
use gusheh_rules::{Position, Size};

use super::{engine, random_position};
use crate::{Engine, Query, board::DISC, engine::with_searcher, eval::Estimate, kernel::AnyKernel};

fn estimate(engine: &mut Engine, position: &Position) -> Estimate {
    with_searcher!(engine, position, (searcher, node) => searcher.estimate(&node))
}

#[test]
fn the_evaluation_errs_more_where_it_has_more_doubt() {
    let (mut rng, mut engine) = (Rng::with_seed(11), engine(AnyKernel::best(), 1));
    let mut judged: Vec<(i32, f32)> = (0..900)
        .map(|_| {
            let position = random_position(Size::Eight, 11, &mut rng);
            let Estimate { score, doubt } = estimate(&mut engine, &position);
            let truth = engine.analyze(&position, &Query::default()).best().score;
            (doubt, (score as f32 / DISC as f32 - truth).abs())
        })
        .collect();
    judged.sort_by_key(|&(doubt, _)| doubt);
    let error = |third: &[(i32, f32)]| third.iter().map(|&(_, error)| error).sum::<f32>() / 300.0;
    let (surest, least_sure) = (error(&judged[..300]), error(&judged[600..]));
    assert!(least_sure > 1.3 * surest, "{surest} {least_sure}");
}

#[test]
fn the_last_pruned_solve_is_nearer_the_truth_than_the_last_estimate() {
    let (mut rng, mut engine) = (Rng::with_seed(12), engine(AnyKernel::best(), 1));
    let (mut of_estimates, mut of_solves) = (0.0, 0.0);
    for _ in 0..40 {
        let position = random_position(Size::Eight, 18, &mut rng);
        let (mut estimated, mut solved) = (0.0, 0.0);
        let exact = engine.analyze_with_progress(&position, &Query::default(), |pass| match pass.depth {
            ..18 => estimated = pass.best().score,
            _ if !pass.exact => solved = pass.best().score,
            _ => {}
        });
        of_estimates += (estimated - exact.best().score).abs();
        of_solves += (solved - exact.best().score).abs();
    }
    assert!(of_solves < 0.7 * of_estimates, "{of_solves} {of_estimates}");
}
