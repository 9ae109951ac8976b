use crate::{Bitboard, Size, Square};

/// One of the eight ways to turn or mirror a board onto itself.
///
/// ```
/// use gusheh_rules::{Size, Square, Symmetry};
/// let square: Square = "b1".parse().unwrap();
/// for symmetry in Symmetry::ALL {
///     let image = symmetry.square(square, Size::Six);
///     assert_eq!(symmetry.inverse().square(image, Size::Six), square);
/// }
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Symmetry(u8);

const MIRROR_COLUMNS: u8 = 1;
const MIRROR_ROWS: u8 = 2;
const THEN_TRANSPOSE: u8 = 4;

impl Symmetry {
    /// All eight, the identity first.
    pub const ALL: [Self; 8] = [Self(0), Self(1), Self(2), Self(3), Self(4), Self(5), Self(6), Self(7)];

    /// The symmetry that undoes this one.
    pub const fn inverse(self) -> Self {
        match self.0 {
            // The two quarter turns undo each other; the rest undo themselves.
            5 => Self(6),
            6 => Self(5),
            _ => self,
        }
    }

    /// Where a square goes. One that is off the board stays where it is.
    pub fn square(self, square: Square, size: Size) -> Square {
        self.squares(square.into(), size).first().unwrap_or(square)
    }

    /// Where the board's squares among `squares` go.
    pub fn squares(self, squares: Bitboard, size: Size) -> Bitboard {
        // Centred in the 8x8 grid, a smaller board has the same symmetries.
        let margin = (8 - size.width()) / 2 * 9;
        let mut bits = (squares & size.squares()).0 << margin;
        if self.0 & MIRROR_COLUMNS != 0 {
            bits = bits.reverse_bits().swap_bytes();
        }
        if self.0 & MIRROR_ROWS != 0 {
            bits = bits.swap_bytes();
        }
        if self.0 & THEN_TRANSPOSE != 0 {
            bits = transpose(bits);
        }
        Bitboard(bits >> margin)
    }
}

/// Swaps the off-diagonal blocks of 1x1, 2x2 and 4x4 squares.
fn transpose(mut bits: u64) -> u64 {
    for (distance, blocks) in
        [(7, 0x00aa_00aa_00aa_00aa), (14, 0x0000_cccc_0000_cccc), (28, 0x0000_0000_f0f0_f0f0)]
    {
        let differing = (bits ^ bits >> distance) & blocks;
        bits ^= differing | differing << distance;
    }
    bits
}
