//! The board's geometry as players speak of it, on either size.

use gusheh_rules::{Bitboard, Color, Position, Size, Square};

/// The four edges, corners included.
pub(crate) fn edges(size: Size) -> [Bitboard; 4] {
    let last = size.width() - 1;
    let (row, column) = (0xff, 0x0101_0101_0101_0101);
    [row, row << (8 * last), column, column << last].map(|bits| Bitboard(bits) & size.squares())
}

pub(crate) fn rim(size: Size) -> Bitboard {
    edges(size).into_iter().fold(Bitboard::EMPTY, |all, edge| all | edge)
}

pub(crate) fn around(square: Square) -> Bitboard {
    Bitboard::from(square).neighbors()
}

pub(crate) fn empty_corners(position: &Position) -> Bitboard {
    position.size().corners() & position.empties()
}

/// The empty corner that `square` touches: it is then a C-square on the rim, or an X-square inside.
pub(crate) fn empty_corner_beside(position: &Position, square: Square) -> Option<Square> {
    (empty_corners(position) & around(square)).first()
}

/// The discs of `color` that touch an empty square.
pub(crate) fn frontier(position: &Position, color: Color) -> Bitboard {
    position.discs(color) & position.empties().neighbors()
}

pub(crate) fn moves_of(position: &Position, color: Color) -> Bitboard {
    position.with_turn(color).legal_moves()
}

/// The groups of empty squares that touch each other, diagonally too.
pub(crate) fn regions(position: &Position) -> Vec<Bitboard> {
    let (mut left, mut regions) = (position.empties(), Vec::new());
    while let Some(seed) = left.first() {
        let (mut region, mut grown) = (Bitboard::EMPTY, Bitboard::from(seed));
        while grown != region {
            region = grown;
            grown = (region | region.neighbors()) & left;
        }
        left ^= region;
        regions.push(region);
    }
    regions
}

/// The two opposing edge discs that the disc on `square` sits between, if it does.
pub(crate) fn wedge(position: &Position, square: Square) -> Option<Bitboard> {
    let opposing = position.discs(!position.disc_at(square)?);
    let edge = edges(position.size()).into_iter().find(|edge| edge.contains(square))?;
    Some(edge & around(square) & opposing).filter(|sides| sides.count() == 2)
}

/// Each edge that `color` fills but for both corners and one C-square, with that C-square.
pub(crate) fn unbalanced_edges(position: &Position, color: Color) -> Vec<(Bitboard, Square)> {
    let corners = position.size().corners();
    let unbalanced = |edge: Bitboard| {
        let (own, empty) = (edge & position.discs(color), edge & position.empties());
        let gap = empty & !corners;
        let shaped = (own | empty) == edge && empty.count() == 3 && gap.count() == 1;
        (gap & corners.neighbors()).first().filter(|_| shaped).map(|gap| (own, gap))
    };
    edges(position.size()).into_iter().filter_map(unbalanced).collect()
}

/// The quarter of the board that holds `square`.
pub(crate) fn quarter(size: Size, square: Square) -> Bitboard {
    let half = size.width() / 2;
    let side = |square: Square| (square.column() < half, square.row() < half);
    size.squares().into_iter().filter(|&other| side(other) == side(square)).collect()
}
