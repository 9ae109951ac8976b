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
fn the_best_move_mends_a_mistake_and_the_mistake_does_not() {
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

/// Whether each move mends `mistake`, where the first of them is the best.
fn mends<const N: usize>(board: &str, mistake: &str, moves: [&str; N]) -> [bool; N] {
    let (position, mut engine) = (board.parse().unwrap(), engine());
    let mut judge = Judge::new(&mut engine, Query::default());
    let [mistake, best] = [mistake, moves[0]].map(|name| name.parse().unwrap());
    moves.map(|tried| judge.retry(&position, mistake, best, tried.parse().unwrap()).unwrap().right)
}

#[test]
fn a_move_that_really_is_better_mends_a_mistake() {
    // d6 wins by 12, a6 and f6 by 8, and e6 loses by 4.
    let board = "OXXXXOOXXXOOOXXXXOOXOXXOOOOOOO-XX--- X";
    assert_eq!(mends(board, "e6", ["d6", "a6", "f6", "e6"]), [true, true, true, false]);
    let [mistake, best, tried] = ["e6", "d6", "a6"].map(|name| name.parse().unwrap());
    let feedback =
        Judge::new(&mut engine(), Query::default()).retry(&board.parse().unwrap(), mistake, best, tried);
    let remark = feedback.unwrap().remark.unwrap();
    assert_eq!((remark.kind, remark.count, remark.wanted), (RemarkKind::Exact, 8, 12));

    // c8 wins by 22, b8 by 16 and c2 by 4; g2 draws, and g7 loses by 4.
    let trap: Position =
        "--OOOOO- ---OXO-- OOOOOXXX OOOXXXXX OOXOXXXX OOOXOXXX --XXXO-- ----OOO- X".parse().unwrap();
    let set = ["b7", "d8"].iter().fold(trap, |position, name| position.play(name.parse().unwrap()).unwrap());
    assert_eq!(mends(&set.to_string(), "g7", ["c8", "b8", "c2", "g2"]), [true, true, true, false]);
}

#[test]
fn a_move_that_is_a_little_better_but_still_a_mistake_does_not() {
    // f2 wins by 12; a2 loses by 4, b2 by 6 and f5 by 8.
    let board = "--XXXO --OXO- OOXOXX OOOXOO OOOXO- XXXXOO X";
    assert_eq!(mends(board, "f5", ["f2", "a2", "b2"]), [true, false, false]);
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
