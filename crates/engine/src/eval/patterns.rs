//! Which pattern each shape shows, from each corner of the board.

use std::sync::OnceLock;

use gusheh_rules::Size;

use super::shapes::{self, DISC_SHAPES, MOVE_SHAPES};
use crate::board::Board;

/// The quarter turns of the board.
pub const VIEWS: usize = 4;

/// For each of `N` shapes, its pattern's number in each view.
pub type Indices<const N: usize> = [[u16; VIEWS]; N];

/// What some squares add to each index.
#[derive(Clone, Copy)]
#[repr(align(32))]
struct Sums<const N: usize>(Indices<N>);

impl<const N: usize> Sums<N> {
    const ZERO: Self = Self([[0; VIEWS]; N]);

    #[inline(always)]
    fn plus(mut self, other: &Self) -> Self {
        for (sum, &addend) in self.0.as_flattened_mut().iter_mut().zip(other.0.as_flattened()) {
            *sum = sum.wrapping_add(addend);
        }
        self
    }
}

/// The sums of every set of squares within each row of the grid, for `N` shapes.
struct Digits<const N: usize>(Box<[[Sums<N>; 256]; 8]>);

impl<const N: usize> Digits<N> {
    fn new(size: Size, first_shape: usize) -> Self {
        let rows = vec![[Sums::ZERO; 256]; 8].into_boxed_slice();
        let mut rows: Box<[[Sums<N>; 256]; 8]> = rows.try_into().ok().expect("the grid has eight rows");
        for feature in 0..N * VIEWS {
            let (shape, view) = (feature / VIEWS, feature % VIEWS);
            for (digit, bit) in (0..).zip(shapes::bits(size, first_shape + shape, view)) {
                for set in (0..256).filter(|set| set >> (bit % 8) & 1 == 1) {
                    rows[bit / 8][set].0[shape][view] += shapes::base(first_shape).pow(digit) as u16;
                }
            }
        }
        Self(rows)
    }

    /// Sixteen lookups are no slower than keeping the indices up to date move by move.
    #[inline(always)]
    fn indices(&self, ones: u64, twos: u64) -> Indices<N> {
        let twos = self.sum(twos);
        // Unless they go through memory, the compiler adds the indices up a few at a time.
        std::hint::black_box(self.sum(ones).plus(&twos).plus(&twos).0)
    }

    #[inline(always)]
    fn sum(&self, squares: u64) -> Sums<N> {
        let mut sum = Sums::ZERO;
        for (row, set) in squares.to_le_bytes().into_iter().enumerate() {
            sum = sum.plus(&self.0[row][usize::from(set)]);
        }
        sum
    }
}

pub(crate) struct Patterns {
    discs: Digits<DISC_SHAPES>,
    moves: Digits<MOVE_SHAPES>,
}

impl Patterns {
    pub fn of(size: Size) -> &'static Self {
        static BY_SIZE: [OnceLock<Patterns>; 2] = [const { OnceLock::new() }; 2];
        BY_SIZE[size as usize]
            .get_or_init(|| Self { discs: Digits::new(size, 0), moves: Digits::new(size, DISC_SHAPES) })
    }

    #[inline(always)]
    pub fn of_discs(&self, board: Board) -> Indices<DISC_SHAPES> {
        self.discs.indices(board.own, board.opp)
    }

    #[inline(always)]
    pub fn of_moves(&self, own_moves: u64, opp_moves: u64) -> Indices<MOVE_SHAPES> {
        self.moves.indices(own_moves, opp_moves)
    }
}
