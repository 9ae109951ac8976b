use gusheh_coach::{Comparison, Course, Judgement, Rating, Summary, Theme};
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

#[test]
fn a_takeaway_names_the_mistake_after_which_a_side_stayed_behind() {
    let story = |moves: &[Rating]| Summary::of(moves).takeaways.black.map(|taken| (taken.course, taken.turn));
    assert_eq!(story(&[rated(0, -9), rated(4, -8), rated(-8, -40)]), Some((Course::Threw, Some(2))));
    assert_eq!(story(&[rated(0, -3), rated(-3, -6), rated(-6, -20)]), Some((Course::Slipped, None)));
    assert_eq!(story(&[rated(0, -9), rated(8, 8), rated(8, 8)]), Some((Course::Outplayed, None)));
    assert_eq!(story(&[rated(0, 0), rated(0, 0), rated(9, 0)]), Some((Course::Level, None)));
    assert_eq!(story(&[rated(64, 64)]), None);
    assert_eq!(story(&[]), None);
}

#[test]
fn the_habit_is_the_idea_that_cost_most() {
    let position = "------ ------ --OO-- --XX-- ------ ------ X".parse().unwrap();
    let x_square = Comparison { played: candidate("~-20 b2"), other: Some(candidate("~0 d2")) };
    let x_square = Judgement::of(&position, &x_square).unwrap().rating();
    let taken = Summary::of(&[x_square, rated(0, 0), x_square]).takeaways.black.unwrap();
    assert_eq!((taken.habit, taken.times, taken.cause), (Some(Theme::XSquare), 2, Some(Theme::XSquare)));
}
