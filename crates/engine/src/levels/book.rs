//! Perfect moves for the first turns on 6x6, where a solve would take too long.

use gusheh_rules::{Position, Square, Symmetry};

/// A line for each position, up to symmetry: its board string, a best move, and the exact score.
pub const BOOK: &str = include_str!("../../weights/6x6-book.txt");

/// The book's move and, where the position is symmetric, its mirror images.
pub(super) fn best_moves(position: &Position) -> Option<impl Iterator<Item = Square>> {
    let canonical = position.canonical().0;
    let board = canonical.to_string();
    let entry = BOOK.lines().find_map(|line| line.strip_prefix(&board))?;
    let square: Square = entry.split_whitespace().next()?.parse().ok()?;
    let symmetries =
        Symmetry::ALL.into_iter().filter(move |&symmetry| position.transformed(symmetry) == canonical);
    Some(symmetries.map(move |symmetry| symmetry.inverse().square(square, position.size())))
}
