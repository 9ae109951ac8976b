//! Perfect moves for the first turns on 6x6, where a solve would take too long.

use gusheh_rules::{Position, Square};

/// A line for each position, up to symmetry: its board string, a best move, and the exact score.
pub const BOOK: &str = include_str!("../../weights/6x6-book.txt");

pub(super) fn best_move(position: &Position) -> Option<Square> {
    let (canonical, symmetry) = position.canonical();
    let board = canonical.to_string();
    let entry = BOOK.lines().find_map(|line| line.strip_prefix(&board))?;
    let square = entry.split_whitespace().next()?.parse().ok()?;
    Some(symmetry.inverse().square(square, position.size()))
}
