use gusheh_coach::{Comparison, Judgement, Rating, Summary};
use gusheh_rules::Position;

use crate::candidate;

/// A move of Black's that scores `played`, where another scores `best`.
fn rated(best: i32, played: i32) -> Rating {
    let other = Some(candidate(&format!("~{best} e6")));
    let comparison = Comparison { played: candidate(&format!("~{played} f5")), other };
    Judgement::of(&Position::default(), &comparison).unwrap().rating()
}

#[test]
fn the_moments_are_those_that_decided_the_game_and_not_the_largest_losses() {
    let moves = [rated(0, 0), rated(5, -5), rated(62, 42), rated(-4, -12), rated(6, -6), rated(1, 0)];
    assert_eq!(Summary::of(&moves).moments, [2, 4, 5]);
    assert!(Summary::of(&[rated(0, 0), rated(1, 0)]).moments.is_empty());
}

#[test]
fn accuracy_leaves_out_forced_moves() {
    let forced = Comparison { played: candidate("~0 f5"), other: None };
    let forced = Judgement::of(&Position::default(), &forced).unwrap().rating();
    let accuracy = Summary::of(&[rated(0, 0), rated(8, 0), forced]).accuracy;
    assert_eq!((accuracy.black, accuracy.white), (Some(68), None));
}
