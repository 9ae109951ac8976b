//! The inputs that are counted: mobility, the stage of the game, and each quadrant's parity.

use super::patterns::VIEWS;
use crate::board::QUADRANTS;

const MOBILITIES: usize = 24;
const STAGES: usize = 61;
/// A quadrant's empty squares; from eight on, only whether they are odd.
const ROOMS: usize = 10;
/// One side's moves in a quadrant, up to three, and whether its corner is one of them.
const REACHES: usize = 8;

/// How many rows of weights the counts choose from.
pub const COUNT_ROWS: usize = 2 * MOBILITIES + STAGES + ROOMS * REACHES * REACHES;

/// The rows that a position's counts choose.
pub struct Counts {
    /// Added to every view.
    pub shared: [usize; 3],
    /// Each view's own quadrant.
    pub quadrants: [usize; VIEWS],
    /// The moves that were counted, which gated weights also read as patterns.
    pub(super) own_moves: u64,
    pub(super) opp_moves: u64,
}

impl Counts {
    #[inline(always)]
    pub(crate) fn new(empty: u64, own_moves: u64, opp_moves: u64, corners: u64) -> Self {
        let shared = [
            count(own_moves).min(MOBILITIES - 1),
            MOBILITIES + count(opp_moves).min(MOBILITIES - 1),
            stage_row(count(empty)),
        ];
        let mut quadrants = [0; VIEWS];
        for (row, quadrant) in quadrants.iter_mut().zip(QUADRANTS) {
            let room = count(empty & quadrant);
            let room = room.min(8 + room % 2);
            let (own, opp) = (reach(own_moves & quadrant, corners), reach(opp_moves & quadrant, corners));
            *row = 2 * MOBILITIES + STAGES + (room * REACHES + own) * REACHES + opp;
        }
        Self { shared, quadrants, own_moves, opp_moves }
    }
}

/// The row for so many empty squares.
#[inline(always)]
pub(super) fn stage_row(empties: usize) -> usize {
    2 * MOBILITIES + empties.min(STAGES - 1)
}

#[inline(always)]
fn reach(moves: u64, corners: u64) -> usize {
    count(moves).min(3) * 2 + usize::from(moves & corners != 0)
}

#[inline(always)]
fn count(squares: u64) -> usize {
    squares.count_ones() as usize
}
