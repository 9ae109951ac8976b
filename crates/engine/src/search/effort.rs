//! What a move will cost to prove good enough. A proof must answer every reply, so the best move is
//! often not the cheapest.
//!
//! An effort is the logarithm of a number of nodes, where 64 more means twice as many. It leaves out
//! what all moves of a node have in common.

use super::{Node, Searcher};
use crate::{
    board::{Bits, DISC},
    kernel::Kernel,
};

/// Once a move is so far ahead, being better still saves little.
const CLEAR_LEAD: i32 = 9 * DISC;
/// Proofs are worth a look ahead from about this many empty squares on.
const PLANNED_EMPTIES: i32 = 17;
const EFFORT_PER_EMPTY: i32 = 73;
/// A proof that is so much larger still is worth looking two moves further.
const SIZE_PER_ROUND: i32 = 600;
/// An answer that is so much cheaper than the move before it is not improved on.
const CHEAP_ENOUGH: i32 = 100;
/// From this effort on, no move is likely to be good enough, and all will have to be searched.
const HOPELESS: i32 = 300;
/// Puts the moves that were looked into before the others.
const CONTENDER_RANK: i32 = 4000;

impl<K: Kernel> Searcher<'_, K> {
    /// Ranks `moves` by how cheaply they can be shown to reach `beta`.
    #[inline(always)]
    pub(super) fn rank_by_effort(&mut self, node: &Node, moves: u64, beta: i32, ranks: &mut [i16; 64]) {
        let mut least = i32::MAX;
        for square in Bits(moves) {
            let effort = self.effort_on_sight(&self.child(node, square), beta);
            ranks[square as usize % 64] = -effort as i16;
            least = least.min(effort);
        }
        let size = (i32::from(node.empties) - PLANNED_EMPTIES) * EFFORT_PER_EMPTY + least.clamp(-300, 100);
        if size <= 0 || least >= HOPELESS {
            return;
        }
        // Only moves that come close to the cheapest are looked into.
        let most = least + 16 + size / 13;
        let effort_of = |ranks: &[i16; 64], square: u32| -i32::from(ranks[square as usize % 64]);
        let contenders =
            Bits(moves).fold(0, |set, square| set | u64::from(effort_of(ranks, square) <= most) << square);
        if contenders.count_ones() > 1 {
            // The look ahead cannot be stopped, so it must stay short.
            let rounds = (size / SIZE_PER_ROUND).min(2);
            for square in Bits(contenders) {
                let effort =
                    self.effort_ahead(&self.child(node, square), effort_of(ranks, square), beta, rounds);
                ranks[square as usize % 64] = (CONTENDER_RANK - effort) as i16;
            }
        }
    }

    /// The sum, over all replies, of the cheapest answer's effort.
    fn effort_ahead(&mut self, child: &Node, on_sight: i32, beta: i32, rounds: i32) -> i32 {
        self.kernel.enter(
            #[inline(always)]
            move || {
                let replies = self.moves(child.board);
                if replies == 0 {
                    return self.cheapest_answer(&child.passed(), on_sight, beta, rounds);
                }
                let mut nodes = 0;
                for square in Bits(replies) {
                    nodes += exp(self.cheapest_answer(&self.child(child, square), on_sight, beta, rounds));
                }
                log(nodes)
            },
        )
    }

    #[inline(always)]
    fn cheapest_answer(&mut self, node: &Node, before: i32, beta: i32, rounds: i32) -> i32 {
        let mut moves = self.moves(node.board);
        if moves == 0 {
            return self.effort_on_sight(&node.passed(), beta);
        }
        let (mut least, mut best) = (i32::MAX, 0);
        while moves != 0 && least >= before - CHEAP_ENOUGH {
            let square = self.take_likeliest(node, &mut moves);
            (least, best) =
                (least, best).min((self.effort_on_sight(&self.child(node, square), beta), square));
        }
        if rounds == 0 { least } else { self.effort_ahead(&self.child(node, best), least, beta, rounds - 1) }
    }

    #[inline(always)]
    fn effort_on_sight(&mut self, child: &Node, beta: i32) -> i32 {
        self.nodes += 1;
        self.effort(child, -self.evaluate(child) - beta)
    }

    /// Less for a move that leaves few replies, and that is expected to be `lead` better than it must be.
    #[inline(always)]
    pub(super) fn effort(&self, child: &Node, lead: i32) -> i32 {
        let replies = self.moves(child.board);
        let corners = (replies & self.shared.geometry.corners).count_ones() as i32;
        let breadth = REPLY_EFFORTS[(replies.count_ones() as usize).min(15)] + 6 * corners;
        breadth - (18 * lead.min(CLEAR_LEAD) + 5 * (lead - CLEAR_LEAD).max(0)) / 16
    }
}

/// 88 ln(1 + replies / 2) + 9 replies.
const REPLY_EFFORTS: [i32; 16] = [0, 45, 79, 108, 133, 155, 176, 195, 214, 231, 248, 264, 279, 294, 309, 323];

/// Keeps every effort that can occur above zero.
const OFFSET: i32 = 1024;

/// The nodes of an effort, in some unit. It runs straight between powers of two.
#[inline(always)]
fn exp(effort: i32) -> u64 {
    let raised = (effort + OFFSET).clamp(0, 3000) as u64;
    (64 + raised % 64) << (raised / 64)
}

#[inline(always)]
fn log(nodes: u64) -> i32 {
    let doublings = nodes.ilog2() - 6;
    (64 * doublings + (nodes >> doublings) as u32 % 64) as i32 - OFFSET
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn two_equal_efforts_add_up_to_one_doubling() {
        for effort in -1000..1900 {
            assert_eq!(log(exp(effort)), effort);
            assert_eq!(log(2 * exp(effort)), effort + 64);
        }
    }
}
