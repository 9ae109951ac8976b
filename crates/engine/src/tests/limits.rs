//! Each of these searches would run for ever if its limit failed.

use std::{
    sync::atomic::{AtomicU64, Ordering::Relaxed},
    time::Duration,
};

use gusheh_rules::{Move, Position};

use super::engine;
use crate::{Analysis, Query, kernel::AnyKernel, time_for_move};

fn assert_is_a_legal_estimate(analysis: &Analysis) {
    let [Move::Place(square), ..] = analysis.best().moves[..] else { panic!("there is no move") };
    assert!(Position::default().legal_moves().contains(square));
    assert!(!analysis.exact && !analysis.best().exact);
}

#[test]
fn a_node_limit_is_kept_closely() {
    for (threads, limit) in [(1, 0), (1, 300_000), (2, 300_000)] {
        let query = Query { nodes: Some(limit), ..Query::default() };
        let analysis = engine(AnyKernel::best(), threads).analyze(&Position::default(), &query);
        assert_is_a_legal_estimate(&analysis);
        assert!((limit..limit + 20_000).contains(&analysis.nodes), "{}", analysis.nodes);
    }
}

#[test]
fn a_time_limit_follows_the_callers_clock() {
    static TICKS: AtomicU64 = AtomicU64::new(0);
    let mut engine = engine(AnyKernel::best(), 1);
    engine.clock = || Duration::from_millis(TICKS.fetch_add(1, Relaxed));
    let query = Query { time: Some(Duration::from_millis(100)), ..Query::default() };
    let analysis = engine.analyze(&Position::default(), &query);
    assert_is_a_legal_estimate(&analysis);
    assert!((100..105).contains(&analysis.elapsed.as_millis()));
}

#[test]
fn cancelling_keeps_the_last_finished_pass() {
    for threads in [1, 2] {
        let query = Query::default();
        let cancel_at_ten = |so_far: &Analysis| {
            if so_far.depth == 10 {
                query.cancel.cancel();
            }
        };
        let analysis = engine(AnyKernel::best(), threads).analyze_with_progress(
            &Position::default(),
            &query,
            cancel_at_ten,
        );
        assert_is_a_legal_estimate(&analysis);
        assert_eq!(analysis.depth, 10);
    }
}

#[test]
fn a_whole_game_of_the_longest_moves_leaves_time_on_the_clock() {
    for (seconds, increment) in [(1, 0), (60, 0), (1, 5)] {
        let (mut position, mut remaining) = (Position::default(), Duration::from_secs(seconds));
        while let Some(square) = position.legal_moves().first() {
            let time = time_for_move(&position, remaining, Duration::from_secs(increment));
            assert!(!time.is_zero() && time < remaining);
            remaining = remaining - time + Duration::from_secs(increment);
            position = position.play(square).unwrap().settled();
        }
    }
}
