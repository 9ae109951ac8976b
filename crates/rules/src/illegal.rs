use crate::{Bitboard, Direction, Position, Square};

/// The unbroken opposing discs that lie next to a square in one direction.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "ts", derive(ts_rs::TS))]
pub struct Run {
    /// The opposing discs; never empty.
    pub discs: Bitboard,
    /// The disc of the run that is farthest from the square.
    pub last: Square,
    /// The square after the run: the mover's disc, an empty square, or `None` at the edge.
    pub end: Option<Square>,
}

/// Why a move is not allowed, with the squares that show it.
///
/// ```
/// use gusheh_rules::{IllegalMove, Position};
/// let start = Position::default();
/// assert_eq!(start.play("a1".parse().unwrap()), Err(IllegalMove::NoNeighbor));
/// ```
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[cfg_attr(
    feature = "serde",
    derive(serde::Serialize, serde::Deserialize),
    serde(tag = "kind", rename_all = "kebab-case")
)]
#[cfg_attr(feature = "ts", derive(ts_rs::TS))]
pub enum IllegalMove {
    /// Neither side can move.
    #[error("the game is over")]
    GameOver,
    /// The square is outside a 6x6 board.
    #[error("the square is not on this board")]
    OffBoard,
    /// The square holds a disc.
    #[error("the square is taken")]
    Taken,
    /// No opposing disc is next to the square.
    #[error("the square touches no opposing disc")]
    NoNeighbor,
    /// Nothing is enclosed, and at least one run stops at an empty square.
    #[error("the run of opposing discs meets an empty square")]
    MeetsEmpty {
        /// Every run from the square, including any that reach the edge.
        runs: Vec<Run>,
    },
    /// Every run reaches the edge of the board.
    #[error("the run of opposing discs reaches the edge")]
    ReachesEdge {
        /// Every run from the square.
        runs: Vec<Run>,
    },
    /// A pass by a side that can move.
    #[error("a player who has a legal move may not pass")]
    PassWithMoves {
        /// The moves that it has.
        legal: Bitboard,
    },
}

impl Position {
    /// The runs that the side to move would enclose, and so flip, by playing on `square`.
    ///
    /// ```
    /// let runs = gusheh_rules::Position::default().enclosed_runs("f5".parse().unwrap());
    /// assert_eq!(runs.len(), 1);
    /// assert_eq!(runs[0].end, "d5".parse().ok());
    /// ```
    pub fn enclosed_runs(&self, square: Square) -> Vec<Run> {
        let flips = self.flips(square);
        self.runs(square).filter(|run| flips.contains(run.last)).collect()
    }

    fn runs(&self, square: Square) -> impl Iterator<Item = Run> {
        Direction::ALL.into_iter().filter_map(move |direction| {
            let (mut discs, mut last) = (Bitboard::EMPTY, None);
            let mut end = square.step(direction, self.size());
            while let Some(disc) = end.filter(|&next| self.discs(!self.turn()).contains(next)) {
                discs |= disc;
                last = Some(disc);
                end = disc.step(direction, self.size());
            }
            last.map(|last| Run { discs, last, end })
        })
    }

    /// The reason that a move on `square`, which flips nothing, is refused.
    pub(crate) fn refusal(&self, square: Square) -> IllegalMove {
        if self.is_over() {
            return IllegalMove::GameOver;
        }
        if !self.size().squares().contains(square) {
            return IllegalMove::OffBoard;
        }
        if !self.empties().contains(square) {
            return IllegalMove::Taken;
        }
        let runs: Vec<Run> = self.runs(square).collect();
        if runs.is_empty() {
            IllegalMove::NoNeighbor
        } else if runs.iter().any(|run| run.end.is_some()) {
            IllegalMove::MeetsEmpty { runs }
        } else {
            IllegalMove::ReachesEdge { runs }
        }
    }
}
