//! The board's geometry as players speak of it, on either size.

use gusheh_rules::{Bitboard, Color, Direction, Position, Size, Square};

/// The four edges, corners included.
pub(crate) fn edges(size: Size) -> [Bitboard; 4] {
    let last = size.width() - 1;
    let (row, column) = (0xff, 0x0101_0101_0101_0101);
    [row, row << (8 * last), column, column << last].map(|bits| Bitboard(bits) & size.squares())
}

/// The edge that `square` lies on; for a corner, one of its two.
pub(crate) fn edge_of(size: Size, square: Square) -> Option<Bitboard> {
    edges(size).into_iter().find(|edge| edge.contains(square))
}

/// The two lines from corner to corner.
pub(crate) fn diagonals(size: Size) -> [Bitboard; 2] {
    let last = size.width() - 1;
    let squares = || size.squares().into_iter();
    [
        squares().filter(|square| square.column() == square.row()).collect(),
        squares().filter(|square| square.column() + square.row() == last).collect(),
    ]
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

/// The moves of `color` that open no corner to the other side, and are on no X-square of an empty corner.
pub(crate) fn safe_moves(position: &Position, color: Color) -> Bitboard {
    let (position, corners) = (position.with_turn(color), empty_corners(position));
    let shut = corners & !moves_of(&position, !color);
    let x_squares = corners.neighbors() & !rim(position.size());
    let opens_none =
        |&square: &Square| position.play(square).is_ok_and(|after| (after.legal_moves() & shut).is_empty());
    (position.legal_moves() & !x_squares).into_iter().filter(opens_none).collect()
}

/// What a move flips, direction by direction.
pub(crate) fn runs(position: &Position, square: Square) -> Vec<Bitboard> {
    let flips = position.flips(square);
    let run = |direction| {
        let ray = std::iter::successors(Some(square), |last| last.step(direction, position.size()));
        ray.skip(1).take_while(|&disc| flips.contains(disc)).collect::<Bitboard>()
    };
    Direction::ALL.into_iter().map(run).filter(|run| !run.is_empty()).collect()
}

/// The longest straight row of frontier discs of `color` that holds one of `discs`, and is no edge.
pub(crate) fn wall(position: &Position, color: Color, discs: Bitboard) -> Bitboard {
    let outer = frontier(position, color);
    let along = |disc, way: Direction| grown(disc, outer, |row| row.shift(way) | row.shift(way.opposite()));
    let inner = (discs & outer & !rim(position.size())).into_iter();
    let walls = inner.flat_map(|disc| [along(disc, Direction::North), along(disc, Direction::East)]);
    walls.max_by_key(|wall| wall.count()).unwrap_or_default()
}

/// All of `within` that `step` reaches from `seed`.
fn grown(seed: Square, within: Bitboard, step: impl Fn(Bitboard) -> Bitboard) -> Bitboard {
    let (mut group, mut larger) = (Bitboard::EMPTY, Bitboard::from(seed));
    while larger != group {
        group = larger;
        larger = (group | step(group)) & within;
    }
    group
}

/// The groups of empty squares that touch each other, diagonally too.
pub(crate) fn regions(position: &Position) -> Vec<Bitboard> {
    let (mut left, mut regions) = (position.empties(), Vec::new());
    while let Some(seed) = left.first() {
        let region = grown(seed, left, Bitboard::neighbors);
        left ^= region;
        regions.push(region);
    }
    regions
}

/// The two opposing edge discs that the disc on `square` sits between, if it does.
pub(crate) fn wedge(position: &Position, square: Square) -> Option<Bitboard> {
    let opposing = position.discs(!position.disc_at(square)?);
    let edge = edge_of(position.size(), square)?;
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

/// Where a fight over `square` shows in the end: its quarter, and the two edges that meet there.
pub(crate) fn zone(size: Size, square: Square) -> Bitboard {
    let quarter = quarter(size, square);
    edges(size).into_iter().filter(|&edge| !(edge & quarter).is_empty()).fold(quarter, |all, edge| all | edge)
}
