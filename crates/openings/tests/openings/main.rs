//! The names, the built-in book and the starts, through the public interface.

mod book;
mod names;
mod repertoire;
mod starts;

use gusheh_rules::{Game, Position, Square, Symmetry};

fn game(moves: &str) -> Game {
    moves.parse().unwrap()
}

fn after(moves: &str) -> Position {
    game(moves).position()
}

fn square(name: &str) -> Square {
    name.parse().unwrap()
}

/// Four of the eight images begin from the standard start, and four from the mirrored one.
fn image(game: &Game, symmetry: Symmetry) -> Game {
    let mut image = Game::from(game.initial().transformed(symmetry));
    for ply in game.plies() {
        image.play(symmetry.square(ply.square(), game.initial().size())).unwrap();
    }
    image
}
