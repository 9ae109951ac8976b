//! The search's view of a position. A 6x6 board is centred in the same 8x8 grid, so that one search
//! serves both sizes.

use gusheh_rules::{Bitboard, Position, Size, Square};

/// Search scores count sixteenths of a disc.
pub(crate) const DISC: i32 = 16;
/// Beyond every score.
pub(crate) const INFINITY: i32 = 65 * DISC;

/// The discs of the side to move and of its opponent.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Board {
    pub own: u64,
    pub opp: u64,
}

impl Board {
    pub fn of(position: &Position) -> Self {
        let geometry = Geometry::of(position.size());
        let discs = |color| geometry.bits(position.discs(color));
        Self { own: discs(position.turn()), opp: discs(!position.turn()) }
    }

    #[inline(always)]
    pub fn after(self, square: u32, flips: u64) -> Self {
        Self { own: self.opp ^ flips, opp: self.own ^ flips ^ 1 << square }
    }

    #[inline(always)]
    pub fn passed(self) -> Self {
        Self { own: self.opp, opp: self.own }
    }

    /// Only the high bits are well mixed.
    #[inline(always)]
    pub fn hash(self) -> u64 {
        let own = self.own.wrapping_mul(0x9e37_79b9_7f4a_7c15);
        own.wrapping_add(self.opp.swap_bytes().wrapping_mul(0xd6e8_feb8_6659_fd93))
    }
}

/// All that differs between the two sizes.
#[derive(Clone, Copy)]
pub(crate) struct Geometry {
    pub squares: u64,
    pub cells: i32,
    pub corners: u64,
    /// The first and last column.
    pub sides: u64,
    /// The first and last row.
    pub ends: u64,
    /// The squares that touch a corner diagonally.
    pub x_squares: u64,
    /// The edge squares beside a corner.
    pub c_squares: u64,
    /// How many bits a1 lies from the grid's own corner.
    margin: u32,
}

impl Geometry {
    pub const fn of(size: Size) -> Self {
        let (margin, sides, ends, x_squares) = match size {
            Size::Eight => (0, 0x8181_8181_8181_8181, 0xff00_0000_0000_00ff, 0x0042_0000_0000_4200),
            Size::Six => (9, 0x0042_4242_4242_4200, 0x007e_0000_0000_7e00, 0x0000_2400_0024_0000),
        };
        let squares = size.squares().0 << margin;
        let c_squares = (x_squares << 1 | x_squares >> 1) & sides | (x_squares << 8 | x_squares >> 8) & ends;
        let cells = squares.count_ones() as i32;
        Self { squares, cells, corners: sides & ends, sides, ends, x_squares, c_squares, margin }
    }

    pub fn bits(&self, squares: Bitboard) -> u64 {
        squares.0 << self.margin
    }

    pub fn square(&self, bit: u32) -> Square {
        Square::from_index((bit - self.margin) as u8).expect("the bit is on the board")
    }

    #[inline(always)]
    pub fn empty(&self, board: Board) -> u64 {
        self.squares & !(board.own | board.opp)
    }

    /// The board as a table key. The rim of a 6x6 board belongs to both sides, as on no 8x8 board.
    #[inline(always)]
    pub fn key(&self, board: Board) -> Board {
        Board { own: board.own | !self.squares, opp: board.opp | !self.squares }
    }

    /// The official difference in discs when neither side can move.
    #[inline(always)]
    pub fn final_score(&self, board: Board) -> i32 {
        let lead = board.own.count_ones() as i32 - board.opp.count_ones() as i32;
        lead + lead.signum() * self.empty(board).count_ones() as i32
    }
}

/// The four quarters of the grid, clockwise from a1.
pub(crate) const QUADRANTS: [u64; 4] = [0x0f0f_0f0f, 0xf0f0_f0f0, 0xf0f0_f0f0 << 32, 0x0f0f_0f0f << 32];

/// The indices of the set bits, lowest first.
pub(crate) struct Bits(pub u64);

impl Iterator for Bits {
    type Item = u32;

    #[inline(always)]
    fn next(&mut self) -> Option<u32> {
        if self.0 == 0 {
            return None;
        }
        let bit = self.0.trailing_zeros();
        self.0 &= self.0 - 1;
        Some(bit)
    }
}

/// Those of `squares` that are `wanted`, or all of them if none is.
#[inline(always)]
pub(crate) fn prefer(squares: u64, wanted: u64) -> u64 {
    std::hint::select_unpredictable(squares & wanted != 0, squares & wanted, squares)
}
