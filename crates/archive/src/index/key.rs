//! What the index sorts by. Stored archives depend on every detail here.

use gusheh_records::Outcome;
use gusheh_rules::{Color, Position, Size, Square, Symmetry};
use xxhash_rust::xxh3::xxh3_64;

const NO_MOVE: u64 = 64;

/// From the top: 55 bits of a position's hash, 7 for the move made there and 2 for the game's result.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Key(pub(super) u64);

impl Key {
    pub(crate) const fn position(self) -> i64 {
        (self.0 >> 9).cast_signed()
    }

    /// The move, as [`View::square`] names it; `None` where the game stopped.
    pub(crate) const fn square(self) -> Option<Square> {
        Square::from_index((self.0 >> 2 & 0x7f) as u8)
    }

    /// 0 to 3: Black won, drawn, White won, no result.
    pub(crate) const fn result(self) -> usize {
        (self.0 & 3) as usize
    }
}

/// A position as the index sees it: the least of its eight images.
pub(crate) struct View {
    pub(crate) hash: i64,
    size: Size,
    /// Which of [`Symmetry::ALL`] give that image; several do if the position is symmetric.
    gives_image: [bool; 8],
}

impl View {
    pub(crate) fn of(position: &Position) -> Self {
        let size = position.size();
        let image =
            |symmetry: Symmetry| Color::ALL.map(|color| symmetry.squares(position.discs(color), size).0);
        let images = Symmetry::ALL.map(image);
        let least = images.into_iter().fold(images[0], Ord::min);
        let mut bytes = [0; 18];
        bytes[..8].copy_from_slice(&least[0].to_le_bytes());
        bytes[8..16].copy_from_slice(&least[1].to_le_bytes());
        bytes[16..].copy_from_slice(&[size.width(), u8::from(position.turn() == Color::White)]);
        Self {
            hash: (xxh3_64(&bytes) >> 9).cast_signed(),
            size,
            gives_image: images.map(|image| image == least),
        }
    }

    /// A move's name in the image. Moves that mirror each other get the same one.
    pub(crate) fn square(&self, square: Square) -> Square {
        let symmetries = Symmetry::ALL.into_iter().zip(self.gives_image).filter(|&(_, gives)| gives);
        symmetries.map(|(symmetry, _)| symmetry.square(square, self.size)).min().unwrap_or(square)
    }

    pub(super) fn key(&self, played: Option<Square>, outcome: Option<Outcome>) -> Key {
        let square = played.map_or(NO_MOVE, |square| self.square(square).index().into());
        let result = match outcome.map(|outcome| outcome.winner()) {
            Some(Some(Color::Black)) => 0,
            Some(None) => 1,
            Some(Some(Color::White)) => 2,
            None => 3,
        };
        Key(self.hash.cast_unsigned() << 9 | square << 2 | result)
    }
}
