//! How the low levels see the board. They play as well as they can by what they believe, and what
//! they believe is what learners do.

use crate::{
    board::{Bits, Board, DISC},
    kernel::{Kernel, NEIGHBORS},
    search::{Node, Searcher},
};

/// Beyond every value that a learner gives.
const UNBOUNDED: i32 = 1 << 24;
/// What a learner gives for each disc on the board now.
const GREED: i32 = DISC;

/// What a learner values, in sixteenths of a disc.
#[derive(Clone, Copy)]
pub(super) struct Learner {
    /// How many moves it looks ahead, its own included.
    pub sight: u8,
    /// For each corner.
    pub corner: i32,
    /// Against each disc beside an empty corner; an X-square counts double.
    pub caution: i32,
    /// For each disc of the light network's score, which knows about mobility, edges and parity.
    pub insight: i32,
    /// The most that chance adds to a move's value, so that games differ.
    pub noise: i32,
}

impl Learner {
    /// What a move is worth to this learner.
    pub fn value<K: Kernel>(&self, searcher: &Searcher<K>, node: &Node, square: u32) -> i32 {
        -self.look(searcher, &searcher.child(node, square), self.sight - 1, -UNBOUNDED, UNBOUNDED)
    }

    fn look<K: Kernel>(
        &self,
        searcher: &Searcher<K>,
        node: &Node,
        sight: u8,
        mut alpha: i32,
        beta: i32,
    ) -> i32 {
        if sight == 0 {
            return self.judge(searcher, node);
        }
        let moves = searcher.moves(node.board);
        if moves == 0 {
            if searcher.moves(node.board.passed()) == 0 {
                return UNBOUNDED / 128 * searcher.shared.geometry.final_score(node.board);
            }
            return -self.look(searcher, &node.passed(), sight, -beta, -alpha);
        }
        for square in Bits(moves) {
            alpha = alpha.max(-self.look(searcher, &searcher.child(node, square), sight - 1, -beta, -alpha));
            if alpha >= beta {
                break;
            }
        }
        alpha
    }

    fn judge<K: Kernel>(&self, searcher: &Searcher<K>, node: &Node) -> i32 {
        let geometry = &searcher.shared.geometry;
        let Board { own, opp } = node.board;
        let lead = |squares: u64| (own & squares).count_ones() as i32 - (opp & squares).count_ones() as i32;
        let open_corners = Bits(geometry.corners & geometry.empty(node.board));
        let loose = open_corners.fold(0, |all, corner| all | NEIGHBORS[corner as usize]);
        let insight = if self.insight == 0 { 0 } else { self.insight * searcher.evaluate(node) / DISC };
        insight + GREED * lead(u64::MAX) + self.corner * lead(geometry.corners)
            - self.caution * (lead(loose) + lead(loose & geometry.x_squares))
    }
}
