//! Which move to search next.

use super::{Draft, Node, Searcher, hopes::Hopes};
use crate::{
    board::{Bits, DISC, INFINITY},
    eval::Estimate,
    kernel::Kernel,
    table::NO_MOVE,
};

/// An estimate tries a move at once, and ranks no others, if it leads by this for each move of depth.
const CONVINCING_LEAD: i32 = DISC;
/// It also tries a move before the others are evaluated, if it comes this near to the best of their hopes.
const EAGERNESS: i32 = DISC;

/// The moves of a node that are still to be searched.
pub(super) struct MoveOrder {
    /// The table's move. It often ends the node, and then the others need no ranking.
    first: u32,
    unranked: Hopes,
    ranked: u64,
    ranks: [i16; 64],
    postponed: u64,
    /// The most that the moves which were pruned unsearched are likely to give.
    pub pruned: i32,
}

impl MoveOrder {
    #[inline(always)]
    pub fn new(moves: u64, first: u32) -> Self {
        let unranked = if first == NO_MOVE { moves } else { moves ^ 1 << first };
        Self {
            first,
            unranked: Hopes::new(unranked),
            ranked: 0,
            ranks: [0; 64],
            postponed: 0,
            pruned: -INFINITY,
        }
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

    /// The highest rank, and its move if any is ranked.
    #[inline(always)]
    fn best(&self) -> (i32, u32) {
        let mut best = i32::MIN;
        for square in Bits(self.ranked) {
            best = best.max(i32::from(self.ranks[square as usize % 64]) << 6 | square as i32);
        }
        (best >> 6, best as u32 % 64)
    }

    #[inline(always)]
    fn take_best(&mut self) -> Option<u32> {
        let square = (self.ranked != 0).then_some(self.best().1)?;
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
    ) -> Option<u32> {
        if order.first != NO_MOVE {
            return Some(std::mem::replace(&mut order.first, NO_MOVE));
        }
        if order.ranked == 0 && order.unranked.moves.count_ones() == 1 {
            order.ranked = std::mem::take(&mut order.unranked.moves);
        }
        if order.unranked.moves != 0 && draft.is_proof(alpha, beta) {
            order.ranked = std::mem::take(&mut order.unranked.moves);
            self.rank_by_effort(node, order.ranked, beta, &mut order.ranks);
        }
        while order.unranked.moves != 0 {
            let ((square, hope), is_solve) =
                (self.most_hopeful(node, &mut order.unranked), draft.depth == node.empties);
            if beta == alpha + 1
                && hope < alpha
                && let Some(bound) = self.presume_unseen(node, hope, beta, draft)
            {
                (order.pruned, order.unranked.moves) = (order.pruned.max(bound), 0);
                break;
            }
            if !is_solve && order.best().0 > hope - EAGERNESS {
                break;
            }
            order.unranked.take(square);
            let child = self.child(node, square);
            self.nodes += 1;
            let estimate = self.estimate(&child);
            if beta == alpha + 1
                && let Some(bound) = self.presume(&child, estimate, -beta, draft.below())
            {
                if -bound >= beta {
                    return Some(square);
                }
                order.pruned = order.pruned.max(-bound);
                continue;
            }
            let rank = if is_solve {
                -self.effort(&child, -estimate.score - beta)
            } else if -estimate.score >= beta + CONVINCING_LEAD * i32::from(draft.depth) {
                return Some(square);
            } else {
                -estimate.score - self.moves(child.board).count_ones() as i32
            };
            order.ranked |= 1 << square;
            order.ranks[square as usize % 64] = rank as i16;
        }
        order.take_best()
    }

    /// A bound below `beta`, if a move would be pruned even with the evaluation that is hoped for.
    #[inline(always)]
    fn presume_unseen(&self, node: &Node, hope: i32, beta: i32, draft: Draft) -> Option<i32> {
        let (child, estimate) =
            (Node { empties: node.empties - 1, ..*node }, Estimate { score: -hope, ..self.estimate(node) });
        self.presume(&child, estimate, -beta, draft.below()).map(|bound| -bound).filter(|&bound| bound < beta)
    }
}
