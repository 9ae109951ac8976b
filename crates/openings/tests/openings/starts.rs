use std::collections::HashSet;

use gusheh_openings::EvenStart;
use gusheh_rules::{Color, MoveList, Size, Start};

use crate::*;

fn positions(size: Size) -> HashSet<Position> {
    let position = |start: EvenStart| {
        let game =
            start.moves.parse::<MoveList>().unwrap().replay(Position::start(size, Start::Standard)).unwrap();
        assert_eq!((game.plies().len(), game.position().turn()), (EvenStart::length(size), Color::Black));
        assert!(start.score.abs() <= 2.0);
        game.position().canonical().0
    };
    EvenStart::all(size).map(position).collect()
}

#[test]
fn there_are_many_and_no_two_are_alike() {
    for (size, least) in [(Size::Eight, 3000), (Size::Six, 100)] {
        let count = EvenStart::all(size).count();
        assert!(count >= least, "{count}");
        assert_eq!(positions(size).len(), count);
    }
}

#[test]
fn a_deal_is_a_listed_start_that_faces_any_way() {
    for size in Size::ALL {
        let listed = positions(size);
        for start in Start::ALL {
            let games: Vec<_> = (0..40).map(|seed| EvenStart::deal(size, start, seed)).collect();
            assert!(games.iter().all(|game| game.initial() == Position::start(size, start)));
            assert!(games.iter().all(|game| listed.contains(&game.position().canonical().0)));
            assert_eq!(games.iter().map(|game| game.plies()[0].square()).collect::<HashSet<_>>().len(), 4);
            assert!(
                games.iter().map(|game| game.position().canonical().0).collect::<HashSet<_>>().len() > 25
            );
        }
    }
}
