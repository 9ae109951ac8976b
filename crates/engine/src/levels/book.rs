//! Moves that are proven to keep the value of the 6x6 game, where a solve would take too long.

use gusheh_rules::{Position, Square, Symmetry};

/// A line for each position, up to symmetry: its board string and the move.
pub const BOOK: &str = include_str!("../../weights/6x6-book.txt");

/// The book's move and, where the position is symmetric, its mirror images.
pub(super) fn best_moves(position: &Position) -> Option<impl Iterator<Item = Square>> {
    let canonical = position.canonical().0;
    let board = canonical.to_string();
    let entry = BOOK.lines().find_map(|line| line.strip_prefix(&board))?;
    let square: Square = entry.trim().parse().ok()?;
    let symmetries =
        Symmetry::ALL.into_iter().filter(move |&symmetry| position.transformed(symmetry) == canonical);
    Some(symmetries.map(move |symmetry| symmetry.inverse().square(square, position.size())))
}
