//! What players choose before a game: the board, the start and the scoring.

use std::{fmt, str::FromStr};

use crate::{Bitboard, Color, plain_text};

/// The size of the board. A 6x6 board is a1-f6.
///
/// ```
/// use gusheh_rules::Size;
/// assert_eq!("6".parse(), Ok(Size::Six));
/// assert_eq!(Size::Six.squares().count(), 36);
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, PartialOrd, Ord)]
#[cfg_attr(feature = "ts", derive(ts_rs::TS), ts(type = "6 | 8"))]
pub enum Size {
    /// 6x6.
    Six,
    /// 8x8.
    #[default]
    Eight,
}

impl Size {
    /// Both sizes, the usual one first.
    pub const ALL: [Self; 2] = [Self::Eight, Self::Six];

    /// The size with this many squares along an edge, if it is supported.
    pub const fn from_width(width: u8) -> Option<Self> {
        match width {
            6 => Some(Self::Six),
            8 => Some(Self::Eight),
            _ => None,
        }
    }

    /// The number of squares along an edge.
    pub const fn width(self) -> u8 {
        match self {
            Self::Six => 6,
            Self::Eight => 8,
        }
    }

    /// Every square of the board.
    pub const fn squares(self) -> Bitboard {
        match self {
            Self::Six => Bitboard(0x3f3f_3f3f_3f3f),
            Self::Eight => Bitboard(u64::MAX),
        }
    }

    /// The four corners.
    pub const fn corners(self) -> Bitboard {
        match self {
            Self::Six => Bitboard(0x2100_0000_0021),
            Self::Eight => Bitboard(0x8100_0000_0000_0081),
        }
    }
}

/// Which diagonal of the centre Black starts on.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize), serde(rename_all = "lowercase"))]
#[cfg_attr(feature = "ts", derive(ts_rs::TS))]
pub enum Start {
    /// Black on d5 and e4 (6x6: c4 and d3), as in tournaments.
    #[default]
    Standard,
    /// Black on d4 and e5 (6x6: c3 and d4), as Persian printed guides teach.
    Mirrored,
}

impl Start {
    /// Both starts, the usual one first.
    pub const ALL: [Self; 2] = [Self::Standard, Self::Mirrored];
}

/// How a finished game is recorded. The winner is the same under all three.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize), serde(rename_all = "lowercase"))]
#[cfg_attr(feature = "ts", derive(ts_rs::TS))]
pub enum Scoring {
    /// Count the discs.
    Discs,
    /// Count the discs, but taking every disc scores the whole board.
    Wipeout,
    /// Empty squares go to the winner, and are shared in a draw.
    Official,
}

/// A word that is not one of an option's values.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("expected {expected}")]
pub struct ParseOptionError {
    expected: &'static str,
}

/// `Display` and `FromStr` from one list, so that the two cannot drift apart.
macro_rules! named {
    ($option:ty, $expected:literal, $($value:ident = $name:literal),+) => {
        impl fmt::Display for $option {
            fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
                f.pad(match self { $(Self::$value => $name),+ })
            }
        }

        impl FromStr for $option {
            type Err = ParseOptionError;

            fn from_str(text: &str) -> Result<Self, ParseOptionError> {
                match plain_text(text).trim().to_ascii_lowercase().as_str() {
                    $($name => Ok(Self::$value),)+
                    _ => Err(ParseOptionError { expected: $expected }),
                }
            }
        }
    };
}

named!(Color, "black or white", Black = "black", White = "white");
named!(Size, "6 or 8", Six = "6", Eight = "8");
named!(Start, "standard or mirrored", Standard = "standard", Mirrored = "mirrored");
named!(Scoring, "discs, wipeout or official", Discs = "discs", Wipeout = "wipeout", Official = "official");
