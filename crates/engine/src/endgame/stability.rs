//! The opponent's stable discs limit the score.

use super::{NOT_A, NOT_H};
use crate::{
    board::{Board, Geometry},
    kernel::Kernel,
    search::Searcher,
};

impl<K: Kernel> Searcher<'_, K> {
    /// An upper bound of at most `alpha`, if stable discs give one.
    #[inline(always)]
    pub fn ceiling(&self, board: Board, alpha: i32, empties: u32) -> Option<i32> {
        let geometry = &self.shared.geometry;
        // Counting is wasted unless the opponent has discs to spare, and more so early on.
        let spare = 2 * board.opp.count_ones() as i32 - (geometry.cells - alpha);
        if spare < 3 * empties as i32 {
            return None;
        }
        let ceiling =
            geometry.cells - 2 * stable(geometry, board.opp, geometry.empty(board)).count_ones() as i32;
        (ceiling <= alpha).then_some(ceiling)
    }
}

/// Those of `discs` that have, on each of their four lines, an edge or a stable neighbour of their
/// own colour beside them, or no empty square.
#[inline(always)]
pub(crate) fn stable(geometry: &Geometry, discs: u64, empty: u64) -> u64 {
    let rim = geometry.sides | geometry.ends;
    let row = geometry.sides | !(spread(empty, 1, NOT_A, NOT_H));
    let column = geometry.ends | !spread(empty, 8, u64::MAX, u64::MAX);
    let falling = rim | !spread(empty, 9, NOT_A, NOT_H);
    let rising = rim | !spread(empty, 7, NOT_H, NOT_A);

    // A shift wraps only onto the sides, where those lines are safe anyway.
    let mut stable = discs & row & column & falling & rising;
    loop {
        let beside = |step: u32| stable << step | stable >> step;
        let grown =
            discs & (row | beside(1)) & (column | beside(8)) & (falling | beside(9)) & (rising | beside(7));
        if grown == stable {
            return stable;
        }
        stable = grown;
    }
}

/// The whole lines, of one direction, through `squares`. The masks hold the squares that a step up
/// and a step down can land on.
#[inline(always)]
fn spread(squares: u64, step: u32, mut up_mask: u64, mut down_mask: u64) -> u64 {
    let (mut up, mut down) = (squares, squares);
    for distance in [step, 2 * step, 4 * step] {
        up |= up_mask & up << distance;
        down |= down_mask & down >> distance;
        up_mask &= up_mask << distance;
        down_mask &= down_mask >> distance;
    }
    up | down
}
