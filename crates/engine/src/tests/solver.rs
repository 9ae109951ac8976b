use fastrand::Rng;
use gusheh_rules::{Move, Position, Size};

use super::{engine, kernels, random_position, referee::Referee};
use crate::{Line, Query, kernel::AnyKernel};

fn assert_line_reaches_its_score(position: &Position, line: &Line) {
    let end = line.moves.iter().fold(*position, |position, played| match played {
        Move::Place(square) => position.play(*square).unwrap(),
        Move::Pass => position.pass().unwrap(),
    });
    assert!(line.exact && end.is_over(), "{position}");
    assert_eq!(end.margin(position.turn()) as f32, line.score, "{position}");
}

#[test]
fn the_solver_agrees_with_plain_minimax() {
    let mut rng = Rng::with_seed(7);
    for kernel in kernels() {
        let mut engine = engine(kernel, 1);
        for (size, round) in Size::ALL.into_iter().flat_map(|size| (0..300).map(move |round| (size, round))) {
            let position = random_position(size, round % 9, &mut rng);
            let referee = Referee::of(&position);
            let analysis =
                engine.analyze(&position, &Query { top: [1, 2, 99][round as usize % 3], ..Query::default() });
            assert_eq!(analysis.best().score, referee.minimax() as f32, "{position}");
            assert!(analysis.lines.is_sorted_by_key(|line| -line.score as i32));
            for line in &analysis.lines {
                assert_line_reaches_its_score(&position, line);
                if let [Move::Place(square), ..] = line.moves[..] {
                    assert_eq!(line.score, -referee.after(square).minimax() as f32, "{position} {square}");
                }
            }
        }
    }
}

/// Alpha-beta on the rules alone, for positions that are too large for minimax.
fn plain_search(position: &Position, mut alpha: i32, beta: i32) -> i32 {
    let mut children: Vec<_> =
        position.legal_moves().into_iter().map(|square| position.play(square).unwrap()).collect();
    if children.is_empty() {
        return position
            .pass()
            .map_or(position.margin(position.turn()), |next| -plain_search(&next, -beta, -alpha));
    }
    children.sort_by_cached_key(|child| child.legal_moves().count());
    for child in children {
        alpha = alpha.max(-plain_search(&child, -beta, -alpha));
        if alpha >= beta {
            break;
        }
    }
    alpha
}

#[test]
fn tables_and_pruning_passes_change_no_exact_score() {
    let (mut rng, mut engine) = (Rng::with_seed(8), engine(AnyKernel::best(), 1));
    for round in 0..32 {
        let position = random_position(Size::ALL[round as usize % 2], 11 + round / 5, &mut rng);
        let analysis = engine.analyze(&position, &Query::default());
        assert_eq!(analysis.best().score, plain_search(&position, -65, 65) as f32, "{position}");
        assert_line_reaches_its_score(&position, analysis.best());
    }
}

#[test]
fn threads_find_the_scores_that_one_thread_finds() {
    let mut rng = Rng::with_seed(9);
    let [mut alone, mut team] = [1, 3].map(|threads| engine(AnyKernel::best(), threads));
    for round in 0..24 {
        let position = random_position(Size::ALL[round % 2], 19, &mut rng);
        let analysis = team.analyze(&position, &Query::default());
        assert_eq!(
            analysis.best().score,
            alone.analyze(&position, &Query::default()).best().score,
            "{position}"
        );
        assert_line_reaches_its_score(&position, analysis.best());
    }
}

#[test]
fn after_a_wipe_out_is_found_no_other_move_is_searched() {
    let position = "e6f4e3f6g5d6e7f5".parse::<gusheh_rules::Game>().unwrap().position();
    let query = Query { nodes: Some(1_000_000), ..Query::default() };
    let analysis = engine(AnyKernel::best(), 1).analyze(&position, &query);
    assert_eq!((analysis.exact, analysis.best().score), (true, 64.0));
}
