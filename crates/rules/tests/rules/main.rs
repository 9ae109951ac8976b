//! The rules, held to worked cases and to a referee that shares no code with them.

mod board_strings;
mod history;
mod illegal;
mod move_lists;
mod properties;
mod referee;
mod samples;
mod stability;
mod worked_cases;

use gusheh_rules::{Bitboard, Game, Position, Square};

/// Black must pass after these sixteen moves.
const BLACK_MUST_PASS: &str = "e6f6c4c5c6d6g7f4g4g6e7h8h6g5g8f8";
/// Black has taken every disc after these nine.
const WIPEOUT: &str = "e6f4e3f6g5d6e7f5c5";

fn game(moves: &str) -> Game {
    moves.parse().unwrap()
}

fn after(moves: &str) -> Position {
    game(moves).position()
}

fn square(name: &str) -> Square {
    name.parse().unwrap()
}

fn squares(names: &str) -> Bitboard {
    names.split_whitespace().map(square).collect()
}
