use gusheh_engine::Query;
use gusheh_learn::{Judge, Rating, RemarkKind, Repetition};
use gusheh_rules::Position;

use crate::engine;

#[test]
fn a_rating_finds_the_players_strength() {
    let mut rating = Rating::default();
    for _ in 0..40 {
        rating = rating.after(rating.points(), rating.points() < 1500);
    }
    assert!(rating.points().abs_diff(1500) < 30, "{rating:?}");
}

#[test]
fn a_surprise_moves_the_rating_most() {
    let start = Rating::default();
    let points = |difficulty, solved| start.after(difficulty, solved).points();
    assert!(points(1600, true) > points(400, true) && points(400, true) > start.points());
    assert!(points(400, false) < points(1600, false) && points(1600, false) < start.points());
}

#[test]
fn a_mistake_comes_back_at_growing_intervals_and_a_miss_starts_again() {
    let (mut repetition, mut intervals) = (Repetition::default(), Vec::new());
    for right in [true, true, true, true, false, true, true] {
        let today = repetition.due();
        repetition = repetition.after(right, today);
        intervals.push(repetition.due() - today);
    }
    assert_eq!(intervals, [1, 3, 7, 16, 1, 1, 3]);
}

#[test]
fn a_mistake_is_mended_only_by_a_best_move() {
    let position: Position = "OOOOO- OXXOOO OXOXOX OOXOXX OXOX-X XXXXX- X".parse().unwrap();
    let [best, mistake] = ["f1", "e5"].map(|name| name.parse().unwrap());
    let mut engine = engine();
    let mut judge = Judge::new(&mut engine, Query::default());
    assert!(judge.retry(&position, mistake, best, best).unwrap().finished);
    let remark = judge.retry(&position, mistake, best, mistake).unwrap().remark.unwrap();
    assert_eq!((remark.kind, remark.count, remark.wanted), (RemarkKind::Exact, -8, 6));

    let limits = Query::default();
    limits.cancel.cancel();
    assert!(Judge::new(&mut engine, limits).retry(&position, mistake, best, best).is_err());
}

#[test]
fn the_move_that_a_review_advised_is_accepted_while_nothing_is_proven() {
    let position = "e6f6c4c5c6d6g7f4g4g6e7".parse::<gusheh_rules::Game>().unwrap().position();
    let (mistake, mut engine) = (position.legal_moves().first().unwrap(), engine());
    let mut judge = Judge::new(&mut engine, Query::default());
    for advised in position.legal_moves().into_iter().skip(1) {
        assert!(judge.retry(&position, mistake, advised, advised).unwrap().right, "{advised}");
    }
}
