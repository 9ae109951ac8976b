use std::{fmt, ops};

use crate::{Direction, Square};

/// A set of squares, one bit each at [`Square::index`]. Iterates from a1, row by row.
///
/// ```
/// use gusheh_rules::Size;
/// let names: Vec<String> = Size::Six.corners().into_iter().map(|s| s.to_string()).collect();
/// assert_eq!(names, ["a1", "f1", "a6", "f6"]);
/// ```
#[derive(Clone, Copy, Default, PartialEq, Eq, Hash, PartialOrd, Ord)]
#[cfg_attr(feature = "ts", derive(ts_rs::TS), ts(type = "Array<Square>"))]
pub struct Bitboard(pub u64);

impl Bitboard {
    /// No squares.
    pub const EMPTY: Self = Self(0);

    /// Whether the set has no squares.
    pub const fn is_empty(self) -> bool {
        self.0 == 0
    }

    /// The number of squares.
    pub const fn count(self) -> u32 {
        self.0.count_ones()
    }

    /// Whether the square is in the set.
    pub const fn contains(self, square: Square) -> bool {
        self.0 >> square.index() & 1 != 0
    }

    /// The square nearest to a1 in reading order.
    pub const fn first(self) -> Option<Square> {
        Square::from_index(self.0.trailing_zeros() as u8)
    }

    /// Moves every square one step. Squares that leave the 8x8 grid are dropped.
    #[inline]
    pub const fn shift(self, direction: Direction) -> Self {
        let not_h = self.0 & 0x7f7f_7f7f_7f7f_7f7f;
        let not_a = self.0 & 0xfefe_fefe_fefe_fefe;
        Self(match direction {
            Direction::North => self.0 >> 8,
            Direction::NorthEast => not_h >> 7,
            Direction::East => not_h << 1,
            Direction::SouthEast => not_h << 9,
            Direction::South => self.0 << 8,
            Direction::SouthWest => not_a << 7,
            Direction::West => not_a >> 1,
            Direction::NorthWest => not_a >> 9,
        })
    }

    /// Every square of the 8x8 grid that touches one in the set.
    pub fn neighbors(self) -> Self {
        Direction::ALL.into_iter().fold(Self::EMPTY, |all, direction| all | self.shift(direction))
    }
}

macro_rules! set_operator {
    ($operator:ident $method:ident, $assign:ident $assign_method:ident) => {
        impl<T: Into<Bitboard>> ops::$operator<T> for Bitboard {
            type Output = Self;

            #[inline]
            fn $method(self, other: T) -> Self {
                Self(ops::$operator::$method(self.0, other.into().0))
            }
        }

        impl<T: Into<Bitboard>> ops::$assign<T> for Bitboard {
            #[inline]
            fn $assign_method(&mut self, other: T) {
                ops::$assign::$assign_method(&mut self.0, other.into().0);
            }
        }
    };
}

set_operator!(BitAnd bitand, BitAndAssign bitand_assign);
set_operator!(BitOr bitor, BitOrAssign bitor_assign);
set_operator!(BitXor bitxor, BitXorAssign bitxor_assign);

impl ops::Not for Bitboard {
    type Output = Self;

    fn not(self) -> Self {
        Self(!self.0)
    }
}

impl From<Square> for Bitboard {
    fn from(square: Square) -> Self {
        Self(1 << square.index())
    }
}

impl FromIterator<Square> for Bitboard {
    fn from_iter<I: IntoIterator<Item = Square>>(squares: I) -> Self {
        squares.into_iter().fold(Self::EMPTY, |set, square| set | square)
    }
}

impl IntoIterator for Bitboard {
    type Item = Square;
    type IntoIter = Squares;

    fn into_iter(self) -> Squares {
        Squares(self)
    }
}

impl fmt::Debug for Bitboard {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_set().entries(*self).finish()
    }
}

/// The squares of a [`Bitboard`], from a1, row by row.
#[derive(Clone, Debug)]
pub struct Squares(Bitboard);

impl Iterator for Squares {
    type Item = Square;

    #[inline]
    fn next(&mut self) -> Option<Square> {
        let square = self.0.first()?;
        self.0 ^= square;
        Some(square)
    }

    fn size_hint(&self) -> (usize, Option<usize>) {
        let left = self.0.count() as usize;
        (left, Some(left))
    }
}

impl ExactSizeIterator for Squares {}
