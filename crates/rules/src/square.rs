use std::{fmt, str::FromStr};

use crate::{Bitboard, Direction, Size, plain_text};

/// A square, named the same on both board sizes: columns from the left, rows from the top.
///
/// ```
/// use gusheh_rules::Square;
/// let square: Square = "F۵".parse()?;
/// assert_eq!((square.column(), square.row()), (5, 4));
/// assert_eq!(square.to_string(), "f5");
/// # Ok::<(), gusheh_rules::ParseSquareError>(())
/// ```
#[derive(Clone, Copy, PartialEq, Eq, Hash, PartialOrd, Ord)]
#[cfg_attr(
    feature = "ts",
    derive(ts_rs::TS),
    ts(type = r#"`${"a" | "b" | "c" | "d" | "e" | "f" | "g" | "h"}${1 | 2 | 3 | 4 | 5 | 6 | 7 | 8}`"#)
)]
pub struct Square(u8);

impl Square {
    /// The square in a column and row, both counted from 0 and below 8.
    pub const fn new(column: u8, row: u8) -> Option<Self> {
        if column < 8 && row < 8 { Some(Self(row * 8 + column)) } else { None }
    }

    /// The square with this [`index`](Self::index), if it is below 64.
    pub const fn from_index(index: u8) -> Option<Self> {
        if index < 64 { Some(Self(index)) } else { None }
    }

    /// `row * 8 + column` on either size: the square's bit in a [`Bitboard`].
    pub const fn index(self) -> u8 {
        self.0
    }

    /// The column; a is 0.
    pub const fn column(self) -> u8 {
        self.0 % 8
    }

    /// The row; 1 is 0.
    pub const fn row(self) -> u8 {
        self.0 / 8
    }

    /// The next square in a direction, unless this one is at that edge of the board.
    pub fn step(self, direction: Direction, size: Size) -> Option<Self> {
        (Bitboard::from(self).shift(direction) & size.squares()).first()
    }

    pub(crate) fn from_ascii(column: u8, row: u8) -> Option<Self> {
        Self::new(column.to_ascii_lowercase().wrapping_sub(b'a'), row.wrapping_sub(b'1'))
    }
}

impl fmt::Display for Square {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        const NAMES: &str = "a1b1c1d1e1f1g1h1a2b2c2d2e2f2g2h2a3b3c3d3e3f3g3h3a4b4c4d4e4f4g4h4\
                             a5b5c5d5e5f5g5h5a6b6c6d6e6f6g6h6a7b7c7d7e7f7g7h7a8b8c8d8e8f8g8h8";
        f.pad(&NAMES[usize::from(self.0) * 2..][..2])
    }
}

impl fmt::Debug for Square {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}

/// Text that does not name a square.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("a square is a letter from a to h and a digit from 1 to 8, such as f5")]
#[non_exhaustive]
pub struct ParseSquareError;

impl FromStr for Square {
    type Err = ParseSquareError;

    fn from_str(text: &str) -> Result<Self, ParseSquareError> {
        match *plain_text(text).trim().as_bytes() {
            [column, row] => Self::from_ascii(column, row).ok_or(ParseSquareError),
            _ => Err(ParseSquareError),
        }
    }
}

/// What a player does on their turn.
///
/// ```
/// use gusheh_rules::Move;
/// assert_eq!("PA".parse(), Ok(Move::Pass));
/// assert_eq!("F5".parse::<Move>().unwrap().to_string(), "f5");
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "ts", derive(ts_rs::TS), ts(type = r#"Square | "pass""#))]
pub enum Move {
    /// Put a disc on a square.
    Place(Square),
    /// Pass, which is legal only when nothing else is.
    Pass,
}

/// Spellings of a pass that cannot be mistaken for a separator, longest first.
pub(crate) const PASS_WORDS: [&str; 5] = ["pass", "@@@@", "پاس", "pa", "ps"];

impl From<Square> for Move {
    fn from(square: Square) -> Self {
        Self::Place(square)
    }
}

impl fmt::Display for Move {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Place(square) => square.fmt(f),
            Self::Pass => f.pad("pass"),
        }
    }
}

impl FromStr for Move {
    type Err = ParseSquareError;

    fn from_str(text: &str) -> Result<Self, ParseSquareError> {
        match plain_text(text).trim().to_ascii_lowercase().as_str() {
            "-" | "--" => Ok(Self::Pass),
            word if PASS_WORDS.contains(&word) => Ok(Self::Pass),
            word => word.trim_start_matches("p@").parse().map(Self::Place),
        }
    }
}
