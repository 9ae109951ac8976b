//! Which move to search next.

use super::{Draft, Node, Searcher, Stop};
use crate::{
    board::{Bits, DISC, INFINITY},
    kernel::Kernel,
    table::NO_MOVE,
};

const CLEAR_LEAD: i32 = 6 * DISC;

/// The moves of a node that are still to be searched.
pub(super) struct MoveOrder {
    /// The table's move. It often ends the node, and then the others need no ranking.
    first: u32,
    unranked: u64,
    ranked: u64,
    ranks: [i16; 64],
    postponed: u64,
}

impl MoveOrder {
    #[inline(always)]
    pub fn new(moves: u64, first: u32) -> Self {
        let unranked = if first == NO_MOVE { moves } else { moves ^ 1 << first };
        Self { first, unranked, ranked: 0, ranks: [0; 64], postponed: 0 }
    }

    /// Puts a move back behind the others, unless it has been there before.
    #[inline(always)]
    pub fn postpone(&mut self, square: u32) -> bool {
        let is_new = self.postponed & 1 << square == 0;
        if is_new {
            self.postponed |= 1 << square;
            self.ranked |= 1 << square;
            self.ranks[square as usize % 64] = i16::MIN + 64 - self.postponed.count_ones() as i16;
        }
        is_new
    }

    #[inline(always)]
    fn take_best(&mut self) -> Option<u32> {
        let mut best = i32::MIN;
        for square in Bits(self.ranked) {
            best = best.max(i32::from(self.ranks[square as usize % 64]) << 6 | square as i32);
        }
        let square = (self.ranked != 0).then_some(best as u32 % 64)?;
        self.ranked ^= 1 << square;
        Some(square)
    }
}

impl<K: Kernel> Searcher<'_, K> {
    #[inline(always)]
    pub(super) fn next_move(
        &mut self,
        order: &mut MoveOrder,
        node: &Node,
        alpha: i32,
        beta: i32,
        draft: Draft,
    ) -> Result<Option<u32>, Stop> {
        if order.first != NO_MOVE {
            return Ok(Some(std::mem::replace(&mut order.first, NO_MOVE)));
        }
        let unranked = std::mem::take(&mut order.unranked);
        order.ranked |= unranked;
        if unranked.count_ones() > 1 {
            for square in Bits(unranked) {
                order.ranks[square as usize % 64] = self.rank(node, square, alpha, beta, draft)? as i16;
            }
        }
        Ok(order.take_best())
    }

    /// Higher for a move that is likely to reach `beta`, and that leaves few replies to refute.
    #[inline(always)]
    fn rank(&mut self, node: &Node, square: u32, alpha: i32, beta: i32, draft: Draft) -> Result<i32, Stop> {
        let flips = self.kernel.flips(node.board, square);
        let replies = self.moves(node.board.after(square, flips));
        let width = (replies.count_ones() + (replies & self.shared.geometry.corners).count_ones()) as i32;
        if draft.depth < node.empties {
            let score = match draft.depth.saturating_sub(11).min(6) / 2 {
                0 => -self.visit_leaf(node, square, flips),
                ahead => self.glance(&self.child_by(node, square, flips), alpha, beta, ahead)?,
            };
            return Ok(score - width * DISC / 5);
        }
        let ahead = (node.empties.saturating_sub(15) / 3).min(8);
        let lead = self.glance(&self.child_by(node, square, flips), alpha, beta, ahead)? - beta;
        // Once a move is clearly good enough, being better still saves little.
        let promise = lead.min(CLEAR_LEAD) + (lead - CLEAR_LEAD).max(0) * 3 / 8;
        Ok(promise - LOG_WIDTH[(width as usize).min(31)] * 3 / 2 - width * DISC / 2)
    }

    /// A quick score for the move that led to `child`, precise only near the window.
    #[inline(always)]
    fn glance(&mut self, child: &Node, alpha: i32, beta: i32, depth: u8) -> Result<i32, Stop> {
        if depth == 0 {
            self.nodes += 1;
            // A solve seldom meets a position again.
            return Ok(-self.evaluate_afresh(child));
        }
        let (low, high) = ((alpha - 8 * DISC).max(-INFINITY), (beta + 16 * DISC).min(INFINITY));
        Ok(-self.search_from_outside(child, -high, -low, Draft::estimate(depth))?)
    }
}

/// 64 ln(1 + width / 2).
const LOG_WIDTH: [i32; 32] = [
    0, 26, 44, 59, 70, 80, 89, 96, 103, 109, 115, 120, 125, 129, 133, 137, 141, 144, 147, 150, 153, 156, 159,
    162, 164, 167, 169, 171, 173, 175, 177, 179,
];
