use gusheh_engine::Line;
use gusheh_rules::{Bitboard, Color, Move, Position, Square};

use crate::{Kind, Theme};

/// A move, with the play that the engine expects after it.
#[derive(Clone, Debug, PartialEq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct Candidate {
    /// The final disc difference for the mover.
    pub score: f32,
    /// Whether the score is proven, and the moves are perfect play to the end.
    pub exact: bool,
    /// The move itself, then what follows, with passes.
    pub moves: Vec<Move>,
}

impl Candidate {
    pub(crate) fn square(&self) -> Option<Square> {
        match self.moves.first()? {
            Move::Place(square) => Some(*square),
            Move::Pass => None,
        }
    }
}

impl From<&Line> for Candidate {
    fn from(line: &Line) -> Self {
        Self { score: line.score, exact: line.exact, moves: line.moves.clone() }
    }
}

/// One respect in which a move differs from another. [`Kind`] says what each field means for it.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize), serde(rename_all = "camelCase"))]
#[cfg_attr(feature = "ts", derive(ts_rs::TS))]
#[non_exhaustive]
pub struct Reason {
    /// What is claimed.
    pub kind: Kind,
    /// The idea behind it.
    pub theme: Theme,
    /// The mover.
    pub color: Color,
    /// The move that is explained.
    #[cfg_attr(feature = "serde", serde(rename = "move"))]
    pub played: Square,
    /// How many discs that move flips.
    pub flips: u32,
    /// The move that it is compared with: the same one, if no other is legal.
    pub other: Square,
    /// The one square that the claim is about.
    pub square: Option<Square>,
    /// The squares to mark at the end of `line`.
    pub squares: Bitboard,
    /// The discs through which the claim works, such as those that open a square.
    pub discs: Bitboard,
    /// The moves that show the claim, with passes. They begin with one of the two moves.
    pub line: Vec<Move>,
    /// The moves that show the difference. They begin with the other of the two.
    pub contrast: Vec<Move>,
    /// What is counted in `line`.
    pub count: Option<u32>,
    /// The same count in `contrast`.
    pub contrast_count: Option<u32>,
    /// Whether the engine's scores and lines are perfect play, not estimates.
    pub exact: bool,
}

impl Reason {
    /// A reason with nothing to show but the two moves.
    pub(crate) fn bare(kind: Kind, position: &Position, played: Square, other: Square, exact: bool) -> Self {
        Self {
            kind,
            theme: kind.theme(),
            color: position.turn(),
            played,
            flips: position.flips(played).count(),
            other,
            square: None,
            squares: Bitboard::EMPTY,
            discs: Bitboard::EMPTY,
            line: vec![played.into()],
            contrast: vec![other.into()],
            count: None,
            contrast_count: None,
            exact,
        }
    }
}
