use fastrand::Rng;
use gusheh_rules::{Bitboard, Color, Position, Size};

use crate::{
    after,
    samples::{games, positions, strewn},
    squares,
};

#[test]
fn no_stable_disc_flips_in_the_rest_of_a_game() {
    let mut called_stable = 0;
    for game in games(250) {
        let mut stable = Bitboard::EMPTY;
        for ply in game.plies() {
            assert_eq!(ply.flips() & stable, Bitboard::EMPTY, "{} in {}", ply.square(), ply.before());
            stable |= ply.after().stable();
            called_stable += ply.after().stable().count();
        }
    }
    assert!(called_stable > 100_000, "only {called_stable} discs were tried");
}

/// Every disc that flips in any future, even if the sides move out of turn.
fn ever_flipped(position: Position) -> Bitboard {
    let mut flipped = Bitboard::EMPTY;
    for position in Color::ALL.map(|color| position.with_turn(color)) {
        for square in position.legal_moves() {
            flipped |= position.flips(square) | ever_flipped(position.play(square).unwrap());
        }
    }
    flipped
}

#[test]
fn no_stable_disc_flips_in_any_future() {
    let mut rng = Rng::with_seed(3);
    let played = games(40).into_iter().filter_map(|game| {
        game.plies().iter().map(|ply| ply.after()).find(|position| position.empties().count() == 5)
    });
    let set_up = (0..600).map(|number| strewn(Size::ALL[number % 2], 1 + number % 5, &mut rng));
    for position in played.chain(set_up) {
        assert_eq!(position.stable() & ever_flipped(position), Bitboard::EMPTY, "{position}");
    }
}

#[test]
fn corners_and_full_boards_are_stable_and_empty_squares_are_not() {
    for position in positions() {
        let (stable, empties) = (position.stable(), position.empties());
        let corners = position.size().corners() & !empties;
        assert_eq!(stable & corners, corners, "{position}");
        assert_eq!(stable & (empties | !position.size().squares()), Bitboard::EMPTY, "{position}");
        assert!(!empties.is_empty() || stable == position.size().squares(), "{position}");
    }
}

#[test]
fn stable_groups_grow_from_a_corner() {
    assert_eq!(after("f5d6c3").stable(), Bitboard::EMPTY);
    let staircase: Position = "XXXO-- XX---- X-X--- ------ ------ ----O- X".parse().unwrap();
    assert_eq!(staircase.stable(), squares("a1 b1 c1 a2 b2 a3"));
    let full_edge: Position = "XOXOOX ------ --XO-- --OX-- ------ ------ X".parse().unwrap();
    assert_eq!(full_edge.stable(), squares("a1 b1 c1 d1 e1 f1"));
}
