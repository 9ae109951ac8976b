use std::collections::HashSet;

use gusheh_openings::Opening;
use gusheh_rules::{Size, Start};

use crate::*;

#[test]
fn every_name_is_found_under_all_symmetries_and_from_its_board_alone() {
    assert_eq!(Opening::all().len(), 77);
    for opening in Opening::all() {
        let images = Symmetry::ALL.map(|symmetry| image(opening.game(), symmetry));
        assert_eq!(
            images.iter().filter(|game| game.initial().as_start() == Some(Start::Mirrored)).count(),
            4
        );
        for game in images {
            assert_eq!(Opening::of(&game), Some(opening));
            assert_eq!(Opening::of(&game.position().into()), Some(opening));
        }
    }
}

/// Every order in which the opening's squares can be played, as far as it ends in the same position.
fn orders(so_far: &mut Game, target: &Position, found: &mut Vec<Game>) {
    if so_far.position() == *target {
        found.push(so_far.clone());
    }
    for square in so_far.position().legal_moves() & !target.empties() {
        so_far.play(square).unwrap();
        orders(so_far, target, found);
        so_far.undo();
    }
}

#[test]
fn every_other_order_of_moves_gets_the_name() {
    let mut transpositions = 0;
    for opening in Opening::all().iter().filter(|opening| opening.game().plies().len() <= 10) {
        let mut games = Vec::new();
        orders(&mut Game::default(), &opening.game().position(), &mut games);
        assert!(games.iter().all(|game| Opening::of(game) == Some(opening)), "{}", opening.english());
        transpositions += games.len() - 1;
    }
    assert!(transpositions >= 10, "{transpositions}");
}

#[test]
fn a_game_keeps_the_last_name_that_it_passed() {
    let stephenson = game("f5d6c3d3c4f4f6g6");
    let along = Opening::along(&stephenson).map(|(played, opening)| (played, opening.english()));
    assert_eq!(along.collect::<Vec<_>>(), [(2, "Perpendicular Opening"), (5, "Tiger"), (7, "Stephenson")]);
    assert_eq!(Opening::of(&game("f5")), None);
    let mut small = Game::new(Size::Six, Start::Standard);
    for name in ["e4", "c5"] {
        small.play(square(name)).unwrap();
    }
    assert_eq!(Opening::of(&small), None);
}

#[test]
fn no_two_openings_share_a_name_and_each_follows_those_it_continues() {
    for name in [Opening::english, Opening::persian] {
        assert_eq!(Opening::all().iter().map(name).collect::<HashSet<_>>().len(), Opening::all().len());
    }
    for (index, opening) in Opening::all().iter().enumerate() {
        assert!(opening.persian().starts_with(|letter| ('آ'..='ی').contains(&letter)));
        assert!(Opening::along(opening.game()).all(|(_, passed)| Opening::all()[..=index].contains(passed)));
    }
}
