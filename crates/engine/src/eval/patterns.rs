//! Which squares make up each pattern, and their base-3 indices.

use std::sync::OnceLock;

use gusheh_rules::{Size, Square};

use crate::board::{Bits, Board, Geometry};

/// The quarter turns of the board.
pub const VIEWS: usize = 4;
/// The patterns in each view.
pub const SHAPES: usize = 10;
/// Weights without gates use only this many.
pub const PLAIN_SHAPES: usize = 8;
/// How many squares each shape has, on either size.
pub const LENGTHS: [u32; SHAPES] = [8, 8, 8, 8, 8, 9, 9, 10, 8, 9];
/// Where each shape's rows begin, and where the last one's end.
pub const OFFSETS: [usize; SHAPES + 1] = {
    let mut offsets = [0; SHAPES + 1];
    let mut shape = 0;
    while shape < SHAPES {
        offsets[shape + 1] = offsets[shape] + 3usize.pow(LENGTHS[shape]);
        shape += 1;
    }
    offsets
};

/// The shapes as seen from a1. Each half of a list is a compact group, because the halves also
/// have weights of their own.
const fn shapes(size: Size) -> [&'static str; SHAPES] {
    match size {
        Size::Eight => [
            "a2 b2 c2 d2 e2 f2 g2 h2",
            "a3 b3 c3 d3 e3 f3 g3 h3",
            "a4 b4 c4 d4 e4 f4 g4 h4",
            "a1 b2 c3 d4 e5 f6 g7 h8",
            "c1 d1 c2 d2 e1 f1 e2 f2",
            "a1 b1 c2 d3 e4 f5 g6 h7 h8",
            "c1 c2 c3 b3 a3 a1 b1 a2 b2",
            "a1 b1 c1 d1 b2 e1 f1 g1 h1 g2",
            "a1 c1 d2 e3 f4 g5 h6 h8",
            "d1 e2 f3 g4 h5 e1 f2 g3 h4",
        ],
        Size::Six => [
            "a1 a2 b2 c2 d2 e2 f2 f1",
            "a3 b3 c3 c2 d2 d3 e3 f3",
            "a1 b1 a2 b2 c3 d4 e5 f6",
            "b1 c1 b2 c2 d1 e1 d2 e2",
            "c1 d2 e3 f4 d1 e2 f3 f1",
            "a1 b1 c2 d3 e4 f5 f6 c3 d4",
            "c1 c2 c3 b3 a3 a1 b1 a2 b2",
            "a1 b1 c1 a2 b2 d1 e1 f1 e2 f2",
            "a1 b1 c1 d1 a2 b2 c2 d2",
            "b2 c2 d2 b3 c3 d3 b4 c4 d4",
        ],
    }
}

/// For each pattern of each view, the sum of the powers of three of some squares.
#[derive(Clone, Copy)]
#[repr(align(32))]
struct Sums([u16; VIEWS * SHAPES]);

impl Sums {
    const ZERO: Self = Self([0; VIEWS * SHAPES]);

    #[inline(always)]
    fn plus(mut self, other: &Self) -> Self {
        for feature in 0..VIEWS * SHAPES {
            self.0[feature] = self.0[feature].wrapping_add(other.0[feature]);
        }
        self
    }
}

/// Each pattern's index, view by view: a digit is 0 when empty, 1 for the mover, 2 for the other.
pub type Indices = [u16; VIEWS * SHAPES];

/// The sums of every set of squares within each row of the grid.
pub(crate) struct Patterns(Box<[[Sums; 256]; 8]>);

impl Patterns {
    pub fn of(size: Size) -> &'static Self {
        static BY_SIZE: [OnceLock<Patterns>; 2] = [const { OnceLock::new() }; 2];
        BY_SIZE[size as usize].get_or_init(|| Self::new(size))
    }

    fn new(size: Size) -> Self {
        let mut by_square = [Sums::ZERO; 64];
        for (shape, names) in shapes(size).into_iter().enumerate() {
            for (digit, name) in (0..).zip(names.split(' ')) {
                let square: Square = name.parse().expect("shapes list squares");
                let mut bit = Geometry::of(size).bits(square.into()).trailing_zeros() as usize;
                for view in 0..VIEWS {
                    by_square[bit].0[view * SHAPES + shape] = 3u16.pow(digit);
                    bit = bit % 8 * 8 + 7 - bit / 8;
                }
            }
        }
        let sum = |bits| Bits(bits).fold(Sums::ZERO, |sum, bit| sum.plus(&by_square[bit as usize]));
        let rows: Box<[_]> =
            (0..8).map(|row| std::array::from_fn(|set| sum((set as u64) << (8 * row)))).collect();
        Self(rows.try_into().ok().expect("the grid has eight rows"))
    }

    /// Sixteen lookups are no slower than keeping the indices up to date move by move.
    #[inline(always)]
    pub fn indices(&self, board: Board) -> Indices {
        let opp = self.sum(board.opp);
        self.sum(board.own).plus(&opp).plus(&opp).0
    }

    #[inline(always)]
    fn sum(&self, squares: u64) -> Sums {
        let mut sum = Sums::ZERO;
        for (row, set) in squares.to_le_bytes().into_iter().enumerate() {
            sum = sum.plus(&self.0[row][usize::from(set)]);
        }
        sum
    }
}
